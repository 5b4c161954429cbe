"""Compare the engine with the naive search, in as many positions as there is time for.

python -m tests.long_runs.oracle [--minutes 10] [--seed 0] [--budget 100000]
"""

import argparse
import random
import sys
import time
import traceback
from collections import Counter
from itertools import count

import handfoot as hf
from handfoot import testing
from tests.oracle.comparison import compare
from tests.properties.exploring import constructed, dealt
from tests.properties.games import EXTREMES, examples
from tests.properties.invariants import milestones

LARGEST_HAND = 60  # Merely listing the candidate moves of a far larger hand can take gigabytes.


def tables(seed):
    for batch in count(seed * 1_000_000):
        yield from map(hf.preset, hf.PRESETS * 2)
        for fixed in EXTREMES.values():
            yield from examples(testing.rules(**fixed), 30, batch)[1:]  # The first never varies.


def run(minutes, seed, budget):
    rng, seen = random.Random(seed), Counter()
    for rules in tables(seed):
        seen["tables"] += 1
        for state in [*constructed(rules, rng, 12), *dealt(rules, rng, 6)]:
            if len(state.players[state.turn].hand) > LARGEST_HAND:
                seen["hands too large, skipped"] += 1
                continue
            try:
                seen.update(milestones(state))
                seen.update(compare(state, rng, budget))
            except AssertionError:
                seen["DISAGREEMENTS"] += 1
                print(traceback.format_exc(limit=-1), hf.to_json(state), sep="\n", file=sys.stderr)
        if time.process_time() > 60 * minutes:
            return seen
    raise AssertionError("there is always another table")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--minutes", type=float, default=10, help="of CPU time")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--budget", type=int, default=100_000, help="melds tried in a position")
    results = run(**vars(parser.parse_args()))
    for name, number in sorted(results.items()):
        print(f"{name:30}{number:12,}")
    print(f"{results['DISAGREEMENTS']} disagreements in {results['positions']:,} positions.")
    sys.exit(bool(results["DISAGREEMENTS"]))
