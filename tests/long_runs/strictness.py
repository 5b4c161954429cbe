"""Damage JSON, and check that 0.1.0 and this code load or refuse it alike, at the same path.

python -m tests.long_runs.strictness [--count 100000] [--seed 0]

An example of each sort of difference is printed, to be read. 0.1.0 refuses `1.0` for `1`, so it
is given the text with such numbers written plainly.
"""

import argparse
import json
import random
import re
import sys
from collections import Counter
from contextlib import suppress

import handfoot as hf
from tests.benchmarks.released import RELEASES, Interpreter
from tests.formats.games import TABLES, refusals
from tests.long_runs import mutations
from tests.long_runs.verdicts import verdicts

BATCH = 500
KINDS = ["State"] * 5 + ["View", "View", "Rules", "Record", "Move", "Event", "Score", "Violation"]
STRING_OR_NUMBER = re.compile(r'"(?:[^"\\]|\\.)*+"|(?<![\w.+-])(-?(?:0|[1-9]\d*+)[.eE][\w.+-]++)')


def value_of(kind, record, state, rng):
    move = record.moves[min(state.ply, len(record.moves) - 1)]
    if kind == "Event" and not state.is_over:
        return rng.choice(hf.events(state, move, viewer=state.turn))
    return {
        "View": lambda: hf.view(state, rng.choice([state.turn, state.turn, 1, None])),
        "Rules": lambda: state.rules,
        "Record": lambda: hf.Record(record.rules, record.seed, record.moves[: rng.randrange(30)]),
        "Move": lambda: move,
        "Score": lambda: hf.score(state),
        "Violation": lambda: rng.choice([v for v in refusals(state) if not v.facts.alone]),
    }.get(kind, lambda: state)()


def without_points(text):
    def plainly(found):
        with suppress(TypeError, ValueError):
            if (number := json.loads(found[1])).is_integer():
                return str(int(number))
        return found[0]

    return STRING_OR_NUMBER.sub(plainly, text)


def sort_of(message):
    return re.sub(r"'.*'|\d+", "_", message.rpartition(": ")[2])


def outcome_of(then, now):
    if then == now:
        return "loaded alike" if now[0] == "loaded" else "refused alike"
    if then[:2] == now[:2] and now[0] != "loaded":
        return "refused in other words"
    two_melds = all("an impossible meld" in verdict[2] for verdict in (then, now))
    if two_melds or (then[1], now[1]) == ("claimed", "fill_due"):
        return "refused for another of its faults"
    path = then[1].replace("facts.claims", "pickup_with")
    for option in hf.OPTIONS:
        if option.name in path and any(f": {c!r} is not one" in then[2] for c in option.choices):
            return "uses a choice that was added since"
    return "DIFFERENT"


def compare(count, seed):
    rng, groups = random.Random(seed), mutations.moments_by_sort(TABLES.values())
    outcomes, examples = Counter(), {}
    with Interpreter(RELEASES["0.1.0"]) as first_release:
        for _ in range(count // BATCH):
            inputs = []
            for kind in rng.choices(KINDS, k=BATCH):
                value = value_of(kind, *rng.choice(rng.choice(groups)), rng)
                inputs.append((kind, mutations.damaged_json(value, rng)))
            before = first_release.call(verdicts, [(k, without_points(t)) for k, t in inputs])
            for then, now in zip(before, verdicts(inputs), strict=True):
                outcome = outcome_of(then, now)
                outcomes[outcome] += 1
                if then != now:
                    examples.setdefault((outcome, sort_of(then[2])), (then, now))
    return outcomes, examples


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--count", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=0)
    outcomes, examples = compare(**vars(parser.parse_args()))
    for (outcome, *_), (then, now) in sorted(examples.items()):
        print(f"{outcome}\n  0.1.0: {then[0]}: {then[2]:.200}\n  now:   {now[0]}: {now[2]:.200}")
    for outcome, number in outcomes.most_common():
        print(f"{number:8,} {outcome}")
    sys.exit(outcomes["DIFFERENT"] > 0)


if __name__ == "__main__":
    main()
