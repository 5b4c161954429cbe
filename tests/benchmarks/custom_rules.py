"""The cost of a step under each rule of examples/custom_rules.py, against one without it.

python -m tests.benchmarks.custom_rules [--games 20]

A step lists the legal moves, picks one uniformly and plays it. Both sides have the same options,
and take turns game by game. Times are CPU time.
"""

import argparse
import random
import sys
import time

import attrs

import handfoot as hf
from examples.custom_rules import RULES

MOST = 100


def timed_game(rules, seed):
    """The seconds of each step."""
    rng, state, steps = random.Random(seed), hf.new_game(rules, seed=seed), []
    while not state.is_over:
        start = time.process_time()
        state = hf.apply(state, rng.choice(hf.legal_moves(state)))
        steps.append(time.process_time() - start)
    return steps


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=20, help="of one round, for each rule")
    games, worst = parser.parse_args().games, 0
    plain = attrs.evolve(RULES, custom=())
    tables = {type(rule).__name__: [rule] for rule in RULES.custom} | {"All": RULES.custom}
    print(f"{'':20}{'plain, µs':>11}{'custom, µs':>12}{'ratio':>7}{'slowest, ms':>13}")
    for name, custom in tables.items():
        rules, without, under = attrs.evolve(RULES, custom=custom), [], []
        for seed in range(games):
            without += timed_game(plain, seed)
            under += timed_game(rules, seed)
        base, mean = (1e6 * sum(steps) / len(steps) for steps in (without, under))
        print(f"{name:20}{base:11.0f}{mean:12.0f}{mean / base:7.1f}{1000 * max(under):13.1f}")
        worst = max(worst, mean / base)
    sys.exit(worst >= MOST)


if __name__ == "__main__":
    main()
