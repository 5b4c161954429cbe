"""A stateless request, beside 0.1.0's and plain JSON: `python -m tests.benchmarks.request`.

A request loads a save and a move, applies the move, writes the new save, and then writes each
seat's view and events. The requests are spread over whole games at several tables, and come in
shuffled order. The floor is `json.loads` and `json.dumps` of the same data, and nothing else.
Times are CPU time. The versions take turns, and each figure is the median of the runs.
"""

import argparse
import json
import platform
import random
import statistics
import time
from collections import Counter

import attrs

import handfoot as hf
from handfoot.bots import HeuristicBot, play
from tests.benchmarks.released import RELEASES, Interpreter

TABLES = 8
TURN = 25
PARTS = ("from_json(State)", "the move", "to_json(state)", "the views", "the events")


def requests(preset, count):
    """Saves with their next moves. No two tables have the same rules."""
    found = []
    for table in range(TABLES):
        rules = attrs.evolve(hf.preset(preset), going_out_bonus=100 + table)
        before = hf.new_game(rules, seed=2**200 + table)
        for move, state in play(before, [HeuristicBot(seat) for seat in range(rules.players)]):
            found.append((before, move))
            before = state
    return [tuple(map(hf.to_json, pair)) for pair in random.Random(0).sample(found, count)]


def answer(save, sent, lap=lambda: None):
    state = hf.from_json(hf.State, save)
    lap()
    move = hf.from_json(hf.Move, sent)
    after = hf.apply(state, move)
    lap()
    stored = hf.to_json(after)
    lap()
    seats = range(len(state.players))
    views = [hf.to_json(hf.view(after, seat)) for seat in seats]
    lap()
    events = [hf.to_json(hf.events(state, move, viewer=seat)) for seat in seats]
    lap()
    return [stored, *views, *events]


def answers(batch):
    return [answer(*request) for request in batch]


def seconds(batch):
    spent = Counter()
    for request in batch:
        laps = [time.process_time()]
        answer(*request, lambda laps=laps: laps.append(time.process_time()))
        spent.update({part: laps[n + 1] - laps[n] for n, part in enumerate(PARTS)})
        spent["the request"] += laps[-1] - laps[0]
    return spent


def floor(batch):
    replies = [list(map(json.loads, texts)) for texts in answers(batch)]
    start = time.process_time()
    for request, values in zip(batch, replies, strict=True):
        for text in request:
            json.loads(text)
        for value in values:
            json.dumps(value, separators=(",", ":"))
    return time.process_time() - start


def paired_run(old, new, batch):
    """Short turns, so that a change in the machine's speed falls on both."""
    before, now, plain = Counter(), Counter(), 0
    for start in range(0, len(batch), TURN):
        turn = batch[start : start + TURN]
        before += old.call(seconds, turn)
        now += new.call(seconds, turn)
        plain += floor(turn)
    return before, now, plain


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--preset", default="family", help="one of 0.1.0's")
    parser.add_argument("--requests", type=int, default=200, help="in one run")
    parser.add_argument("--runs", type=int, default=9)
    args = parser.parse_args()

    with Interpreter(RELEASES["0.1.0"]) as old, Interpreter() as new:
        batch = old.call(requests, args.preset, args.requests)
        assert new.call(answers, batch) == old.call(answers, batch), "the versions disagree"
        runs = [paired_run(old, new, batch) for _ in range(args.runs)]

    def ms(totals):
        return f"{1000 * statistics.median(totals) / len(batch):8.3f}"

    size = statistics.mean(len(save) for save, _ in batch)
    print(f"{platform.python_implementation()} {platform.python_version()}, {args.runs} runs")
    print(f"{args.preset}: {args.requests} requests, with saves of {size:,.0f} characters")
    print(f"{'ms':20}{'0.1.0':>8}{'now':>8}{'ratio':>8}{'lowest':>8}{'highest':>8}")
    for part in (*PARTS, "the request"):
        times = "".join(ms(run[side][part] for run in runs) for side in (0, 1))
        ratios = [before[part] / now[part] for before, now, _ in runs]
        spread = "".join(f"{pick(ratios):8.2f}" for pick in (statistics.median, min, max))
        print(f"{part:20}{times}{spread}")
    print(f"{'plain JSON':28}{ms(run[2] for run in runs)}")


if __name__ == "__main__":
    main()
