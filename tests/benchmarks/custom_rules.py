"""The cost of a step under each rule of examples/custom_rules.py, against one without it.

python -m tests.benchmarks.custom_rules [--games 20]

A step lists the legal moves, picks one uniformly and plays it. Both sides have the same options,
and take turns game by game. Then come single calls on hands that make the search work hard.
Times are CPU time.
"""

import argparse
import random
import sys
import time
from functools import partial

import attrs

import handfoot as hf
from examples.custom_rules import RULES, MostOpenMelds
from tests.benchmarks.big_hands import cold, hands, situations

MOST = 100


def timed_game(rules, seed):
    """The seconds of each step."""
    rng, state, steps = random.Random(seed), hf.new_game(rules, seed=seed), []
    while not state.is_over:
        start = time.process_time()
        state = hf.apply(state, rng.choice(hf.legal_moves(state)))
        steps.append(time.process_time() - start)
    return steps


def hard_hands():
    """150 cards at random, and then a hand that could go out, if it had room for one more meld."""
    rules = hf.Rules(custom=RULES.custom)
    states = [state for _, state in situations(rules, next(hands(rules, 150)))]
    slowest = max(cold(partial(hf.legal_moves, state)) for state in states)
    print(f"legal_moves, 150 cards under every rule: {slowest:.0f} ms")
    books = ["JH JS JD JC JH JS JD", "QH QS QD QC QH QS QD"]
    books += ["KH KS KD KC KH KS 2H", "AH AS AD AC AH AS 2S"]
    hand = "6H 6S 6D 7H 7S 7D 8H 8S 8D 8C 9H 9S 9D 9C 2C JK 4H"
    for cards in (hand, f"{hand} 10H 10S 10D 7C 2D"):
        rules = hf.Rules(custom=[MostOpenMelds()])
        state = hf.position(rules, hands={0: cards}, feet={0: "", 2: ""}, melds={0: books})
        spent = cold(partial(hf.plan_going_out, state))
        print(f"plan_going_out, {len(cards.split())} cards that cannot: {spent:.0f} ms")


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
    hard_hands()
    sys.exit(worst >= MOST)


if __name__ == "__main__":
    main()
