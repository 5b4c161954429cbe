"""Whether the mistakes that `review` reports lose points, and what a review costs.

    python -m tests.benchmarks.mistakes --games 150

A beginner sits among experts. For each of its costliest mistakes the unseen cards are dealt at
random, and experts finish the round twice on that deal: after its moves, and after the better ones.
"""

import argparse
import time
from statistics import mean

import handfoot as hf
from handfoot.bots import HeuristicBot, play, review
from handfoot.bots._statistics import Ratio

EXPERT = HeuristicBot()
PRESETS = ("basic", "family", "pagat")


def lead_after(state, moves):
    """Team 0's points in this round less the mean of the others', once experts have finished it."""
    state = hf.apply_all(state, moves)
    while not state.round_is_over:
        state = hf.apply(state, EXPERT.choose(hf.view(state, state.to_act)))
    ours, *theirs = (team.total for team in state.finished_rounds[-1].teams)
    return ours - mean(theirs)


def losses(state, mistake, seeds):
    for seed in seeds:
        dealt = hf.sample_state(hf.view(state, 0), seed=seed)
        yield round(lead_after(dealt, mistake.better) - lead_after(dealt, mistake.played))


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=150, help=f"shared among {PRESETS}")
    parser.add_argument("--costliest", type=int, default=3, help="mistakes tried in each game")
    parser.add_argument("--deals", type=int, default=4, help="for each mistake")
    args = parser.parse_args(arguments)

    lost, estimates, playing, reviewing = Ratio(), [], 0.0, 0.0
    for seed in range(args.games):
        rules = hf.preset(PRESETS[seed % len(PRESETS)])
        start, began = hf.new_game(rules, seed=seed), time.process_time()
        bots = [HeuristicBot(seed, "beginner"), *[EXPERT] * (rules.players - 1)]
        moves, states = zip(*play(start, bots), strict=True)
        played = time.process_time()
        mistakes = review(hf.Record(rules, seed, moves), 0)[: args.costliest]
        playing, reviewing = playing + played - began, reviewing + time.process_time() - played

        seeds = range(seed * args.deals, (seed + 1) * args.deals)
        found = [x for it in mistakes for x in losses((start, *states)[it.ply], it, seeds)]
        if found:  # One game's mistakes are not independent, so the interval counts games.
            lost.add(sum(found), len(found))
        estimates += [mistake.cost for mistake in mistakes]

    print(f"{len(estimates):,} mistakes in {args.games:,} games, {lost.count:,} paired playouts")
    print(f"Points lost by a mistake: {lost.mean():,.0f}. Estimated: {mean(estimates):,.0f}")
    print(f"A review takes {reviewing / playing:.2f} times as long as playing the game")


if __name__ == "__main__":
    main()
