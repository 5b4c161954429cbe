"""The size of saves and records, and how their cost grows: `python -m tests.benchmarks.saving`."""

import time
import tracemalloc
from collections import deque
from functools import partial
from itertools import cycle

import handfoot as hf
from handfoot.bots import HeuristicBot, play

GAMES = {
    "basic": hf.Rules(),
    "40 rounds": hf.Rules(rounds=40),
    "12 players alone, 100 rounds": hf.Rules(players=12, teams="solo", rounds=100),
}


def cost(job):
    """The least CPU time of five runs, and the peak memory of another."""
    times = []
    for _ in range(5):
        start = time.process_time()
        job()
        times.append(time.process_time() - start)
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return f"{min(times) * 1000:9.1f} ms {peak / 1e6:7.2f} MB"


def report(name, rules):
    moves = []
    bots = [HeuristicBot(seat) for seat in range(rules.players)]
    for move, state in play(hf.new_game(rules, seed=1), bots):  # noqa: B007
        moves.append(move)
    record = hf.Record(rules, 1, moves)
    save, as_json, as_text = hf.to_json(state), hf.to_json(record), hf.format_record(record)
    print(f"{name}: {len(moves):,} moves")
    print(f"  characters: save {len(save):,}, record {len(as_json):,}, as text {len(as_text):,}")
    # Copies take turns, since much of the last state's text is kept for its views.
    copies = cycle([hf.from_json(hf.State, save) for _ in range(2)])
    jobs = {
        "to_json(state)": lambda: hf.to_json(next(copies)),
        "from_json(State)": partial(hf.from_json, hf.State, save),
        "to_json(record)": partial(hf.to_json, record),
        "from_json(Record)": partial(hf.from_json, hf.Record, as_json),
        "format_record": partial(hf.format_record, record),
        "parse_record": partial(hf.parse_record, as_text),
        "replay": lambda: deque(hf.replay(record), maxlen=0),
    }
    for label, job in jobs.items():
        print(f"  {label:20}{cost(job)}")


if __name__ == "__main__":
    for game in GAMES.items():
        report(*game)
