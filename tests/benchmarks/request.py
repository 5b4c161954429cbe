"""A stateless request, beside plain JSON: `python -m tests.benchmarks.request`.

A request loads a save and a move, applies the move, writes the new save, and then writes each
seat's view and events. The requests are spread over whole games at several tables, and come in
shuffled order. The floor is `json.loads` and `json.dumps` of the same data, and nothing else.
Times are CPU time. The two take turns, and each figure is the median of the runs.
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


def paired_run(batch):
    """Short turns, so that a change in the machine's speed falls on both."""
    spent = Counter()
    for start in range(0, len(batch), TURN):
        turn = batch[start : start + TURN]
        spent += seconds(turn)
        spent["plain JSON"] += floor(turn)
    return spent


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--preset", default="family", choices=hf.PRESETS)
    parser.add_argument("--requests", type=int, default=200, help="in one run")
    parser.add_argument("--runs", type=int, default=9)
    args = parser.parse_args()

    batch = requests(args.preset, args.requests)
    runs = [paired_run(batch) for _ in range(args.runs)]
    size = statistics.mean(len(save) for save, _ in batch)
    print(f"{platform.python_implementation()} {platform.python_version()}, {args.runs} runs")
    print(f"{args.preset}: {args.requests} requests, with saves of {size:,.0f} characters")
    for part in (*PARTS, "the request", "plain JSON"):
        each = statistics.median(run[part] for run in runs) / len(batch)
        print(f"{part:20}{1000 * each:8.3f} ms")
    ratios = [run["the request"] / run["plain JSON"] for run in runs]
    spread = f"{min(ratios):.2f} to {max(ratios):.2f}"
    print(f"A request costs {statistics.median(ratios):.2f} times plain JSON ({spread}).")


if __name__ == "__main__":
    main()
