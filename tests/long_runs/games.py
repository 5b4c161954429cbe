"""Play whole basic games, and rounds under generated rules, checking every state on the way.

python -m tests.long_runs.games [--games 1000] [--rounds 5000] [--seed 0]
"""

import argparse
import time
from collections import Counter
from itertools import count, islice

import handfoot as hf
from handfoot import testing
from handfoot.bots import HeuristicBot, RandomBot
from tests.properties.games import EXTREMES, checked_rounds, examples
from tests.properties.invariants import END_GAME, milestones


def basic_rounds(games, bot, seed):
    for game in range(games):
        yield from checked_rounds(hf.Rules(), seed + game, bot)


def house_rounds(seed):
    """Up to three rounds at each table, so that no long game crowds out the other rules."""
    seeds = count(seed)
    while True:
        for fixed in EXTREMES.values():
            for rules in examples(testing.rules(**fixed), 60, next(seeds))[1:]:
                yield from islice(checked_rounds(rules, next(seeds), HeuristicBot), 3)


def tally(rounds):
    """In how many of the rounds each part of the game was reached."""
    seen, tables = Counter(), set()
    for states in rounds:
        seen.update({"rounds", *(name for state in states for name in milestones(state))})
        seen["states"] += len(states)
        tables.add(states[0].rules)
    return seen + Counter({"sets of rules": len(tables)})


def run(games, rounds, seed):
    seed *= 1_000_000
    results = {
        "random": tally(basic_rounds(games // 2, RandomBot, seed)),
        "goal-directed": tally(basic_rounds(games - games // 2, HeuristicBot, seed + games)),
        "house rules": tally(islice(house_rounds(seed), rounds)),
    }
    for name in ("goal-directed", "house rules"):
        missed = END_GAME - set(results[name])
        assert not (results[name] and missed), f"{name}: never reached {missed}"
    return results


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=1000, help="basic: half random, half not")
    parser.add_argument("--rounds", type=int, default=5000, help="under generated rules")
    parser.add_argument("--seed", type=int, default=0)
    results = run(**vars(parser.parse_args()))
    print(" " * 24 + "".join(f"{name:>16}" for name in results))
    for row in sorted(set().union(*results.values())):
        print(f"{row:24}" + "".join(f"{seen[row]:16,}" for seen in results.values()))
    print(f"No stuck state and no lost card, in {time.process_time():.0f} s of CPU.")
