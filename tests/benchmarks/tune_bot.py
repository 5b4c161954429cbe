"""Tune the expert's weights by self-play, with CMA-ES.

    python -m tests.benchmarks.tune_bot --generations 100 --games 200

Each candidate plays single rounds against the weights in `_weights.py`, on the same paired deals
as the rest of its generation. The result is printed, with its lead on fresh deals. Copy it into
`Weights` only if that lead's interval is above zero. A round's lead is noisy, so a gain of 20
points takes some 10,000 rounds to see.
"""

import argparse
import math
from concurrent.futures import ProcessPoolExecutor
from contextlib import nullcontext
from functools import partial

import attrs
import cma

import handfoot as hf
from handfoot.bots import simulate
from handfoot.bots._turn import best_move
from handfoot.bots._weights import EXPERT, Weights

# The rest decide how it treats a partner, or keep it sound under rules that no preset has.
FIXED = ("worth_a_no", "needed_rank_book", "special_card")
TUNED = [f.name for f in attrs.fields(Weights) if f.type is float and f.name not in FIXED]
OUT_RATE = 0.85  # Self-play alone would let rounds run to the end of the stock where that pays.
SHORTFALL_COST = 20


@attrs.frozen
class Weighted:
    weights: Weights
    seed: int

    def choose(self, view):
        return best_move(view, self.seed, self.weights)


def weights_at(point):
    """Each coordinate scales one weight, which so keeps its sign and its units."""
    scaled = zip(TUNED, point, strict=True)
    return attrs.evolve(EXPERT, **{name: getattr(EXPERT, name) * math.exp(x) for name, x in scaled})


def one_round(preset, number):
    """A round at the minimum of any round. Others are still to come, as they mostly are."""
    rules = hf.preset(preset)
    minimum = rules.opening_minimums[number % len(rules.opening_minimums)]
    changes = {"opening_minimums": [minimum], "opening_thresholds": [], "target_score": None}
    return attrs.evolve(rules, rounds=1, **changes)


def match(weights, rules, games, seed, executor):
    """The result against the expert. Neither minds losing the game, which is only this round."""
    bots = [partial(Weighted, attrs.evolve(w, minds_the_end=False)) for w in (weights, EXPERT)]
    return simulate(rules, bots, games=games, seed=seed, executor=executor)


def fitness(weights, presets, generation, games, executor):
    """The lead, in red books, less a charge for rounds that nobody ends."""
    total = 0
    for preset in presets:
        rules = one_round(preset, generation)
        result = match(weights, rules, games, -2 - generation, executor)
        total += result.standings[0].mean_lead.value / rules.red_book_bonus
        total -= SHORTFALL_COST * max(OUT_RATE - result.out_rate.value, 0)
    return total / len(presets)


def tune(presets, generations, population, games, step, executor=None):
    settings = {"popsize": population, "CMA_diagonal": True, "seed": 1, "verbose": -9}
    search = cma.CMAEvolutionStrategy([0] * len(TUNED), step, settings | {"verb_log": 0})
    for generation in range(generations):
        points = search.ask()
        found = [fitness(weights_at(x), presets, generation, games, executor) for x in points]
        search.tell(points, [-each for each in found])
        print(f"Generation {generation + 1}: mean fitness {sum(found) / len(found):+.2f}")
    # The mean of the search, since its best candidate is mostly the luckiest.
    return weights_at(search.result.xfavorite)


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--presets", nargs="+", choices=hf.PRESETS, default=hf.PRESETS)
    parser.add_argument("--generations", type=int, default=100)
    parser.add_argument("--population", type=int, default=24)
    parser.add_argument("--games", type=int, default=200, help="for each candidate and preset")
    parser.add_argument("--check", type=int, default=2000, help="games for the last comparison")
    parser.add_argument("--step", type=float, default=0.2, help="the first, as a part of a weight")
    parser.add_argument("--workers", type=int, help="by default, one for each core")
    args = parser.parse_args(arguments)

    with nullcontext() if args.workers == 1 else ProcessPoolExecutor(args.workers) as pool:
        best = tune(args.presets, args.generations, args.population, args.games, args.step, pool)
        for name in TUNED:
            print(f"{name}: float = {getattr(best, name):.4g}")
        for preset in args.presets:
            result = match(best, one_round(preset, 1), args.check, -1, pool)
            lead = result.standings[0].mean_lead
            print(f"{preset}: lead {lead:+.0f}, ended by going out {result.out_rate:.0%}")


if __name__ == "__main__":
    main()
