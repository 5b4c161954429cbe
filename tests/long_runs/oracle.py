"""Compare the engine with the naive search, and count how often each option decides a verdict.

python -m tests.long_runs.oracle [--moves 1000000] [--seed 0] [--budget 30000] [--custom]
"""

import argparse
import random
import sys
import time
import traceback
from collections import Counter
from itertools import count, cycle

import handfoot as hf
from handfoot import testing
from tests.oracle.comparison import compare
from tests.oracle.deciding import DECIDING, DECISIONS, changed_options, decided_by
from tests.properties.custom_rules import SORTS
from tests.properties.exploring import constructed, dealt, hand_size
from tests.properties.games import examples
from tests.properties.invariants import milestones, options_of
from tests.properties.tables import THEMES, custom_table, house_rules

LARGEST_HAND = 25  # Beyond this, one position costs as much as hundreds and is mostly wilds.
LARGEST_CUSTOM_HAND = 14  # Custom rules are searched move by move, which costs far more.
OPTIONS_TRIED = 4  # In each position, of those that are not at their default.


def tables(rng):
    for batch in count(rng.getrandbits(32)):
        yield from map(hf.preset, hf.PRESETS)
        yield from examples(testing.rules(), 21, batch)[1:]  # The first never varies.
        yield from (house_rules(rng, theme) for _ in range(10) for theme in THEMES)


def with_custom_rules(tables, rng, seen):
    for rules, sort in zip(tables, cycle([*SORTS, *["realistic rules", "rules by hash"] * 2])):
        table = custom_table(rng, sort, rules)
        seen.update([f"tables: {sort}", f"tables: {len(table.custom)} custom"])
        yield table


def run(moves, seed, budget, custom):
    rng, seen, decided = random.Random(seed), Counter(), Counter()
    largest = LARGEST_CUSTOM_HAND if custom else LARGEST_HAND
    for rules in with_custom_rules(tables(rng), rng, seen) if custom else tables(rng):
        seen["tables"] += 1
        options = changed_options(rules)
        is_preset = options_of(rules) in map(hf.preset, hf.PRESETS)
        for state in constructed(rules, rng, 8, largest) + (
            dealt(rules, rng, 20) if rng.random() < 0.1 else []
        ):
            if hand_size(state) > largest:
                seen["hands too large, skipped"] += 1
                continue
            judged = {}
            try:
                seen.update(milestones(state))
                seen.update(compare(state, rng, budget, judged))
            except AssertionError:
                seen["DISAGREEMENTS"] += 1
                print(traceback.format_exc(limit=-1), hf.to_json(state), sep="\n", file=sys.stderr)
                continue
            seen["moves under generated rules"] += 0 if is_preset else len(judged)
            # The end of a round is rare, and it is where the scoring and dealing options decide.
            ends = {m: v for m, v in judged.items() if getattr(v, "round_is_over", m == hf.Deal())}
            tried = rng.sample(options, min(len(options), OPTIONS_TRIED))
            for option in options if ends else tried:
                decided += decided_by(option, state, judged if option in tried else ends, budget)
        if seen["tables"] % 50 == 0:
            print(f"{seen['moves']:,} moves in {time.process_time():.0f} s", file=sys.stderr)
        if seen["moves under generated rules"] >= moves:
            return seen, decided
    raise AssertionError("there is always another table")


def report(seen, decided):
    """Print the counts, and return the options that never decided anything."""
    for name, number in sorted(seen.items()):
        print(f"{name:30}{number:12,}")
    columns = ("tried", *DECISIONS)
    print("\nMoves judged again with an option at its default, and what that changed:")
    print(" " * 24 + "".join(f"{column:>10}" for column in columns))
    for name in DECIDING:
        print(f"{name:24}" + "".join(f"{decided[name, column]:10,}" for column in columns))
    vacuous = [name for name in DECIDING if not any(decided[name, what] for what in DECISIONS)]
    print(f"Options that decided nothing: {', '.join(vacuous) or 'none'}.")
    print(f"{seen['DISAGREEMENTS']} disagreements, in {time.process_time():.0f} s of CPU.")
    return vacuous


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--moves", type=int, default=1_000_000, help="under generated rules")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--budget", type=int, default=30_000, help="melds tried in a position")
    parser.add_argument("--custom", action="store_true", help="one to three such rules a table")
    totals, decisions = run(**vars(parser.parse_args()))
    sys.exit(bool(report(totals, decisions) or totals["DISAGREEMENTS"]))
