"""A bot that searches the end of a round with `sample_state`, measured against the heuristic."""

import argparse
import random
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from statistics import mean, stdev

import handfoot as hf
from handfoot.bots import HeuristicBot, play, simulate

ALTERNATIVES = 2  # Moves tried beside the heuristic's own.
TURNS_LEFT = 2
FEW_CARDS = 2


class SearchBot:
    """Plays as the heuristic does, unless another move does clearly better in imagined deals."""

    def __init__(self, seed: int, samples: int = 10) -> None:
        self.habit = HeuristicBot(seed)
        self.random = random.Random(seed)
        self.samples = samples

    def choose(self, view: hf.View) -> hf.Move:
        usual = self.habit.choose(view)
        # Early in a round a playout is long, and its result is nearly all luck.
        if isinstance(usual, hf.Lay | hf.Add) or not near_the_end(view):
            return usual
        # A sampled hand ignores that its holder asked to go out, so it cannot judge an answer.
        if isinstance(usual, hf.Answer):
            return usual
        others = [move for move in hf.legal_moves(view) if move != usual]
        if not others:
            return usual
        # Its discards are much alike, so moves of other kinds are tried first.
        others.sort(key=lambda move: (isinstance(move, hf.Discard), self.random.random()))

        # Every move is tried on the same deals, so that the luck of the cards cancels.
        seeds = [self.random.getrandbits(64) for _ in range(self.samples)]
        deals = [hf.sample_state(view, seed=seed) for seed in seeds]
        to_beat = list(self.leads(deals, usual))

        def sure_gain(move: hf.Move) -> float:
            gains = [a - b for a, b in zip(self.leads(deals, move), to_beat, strict=True)]
            return mean(gains) - stdev(gains) / sqrt(len(gains))

        gains = {usual: 0.0} | {move: sure_gain(move) for move in others[:ALTERNATIVES]}
        return max(gains, key=gains.__getitem__)

    def leads(self, deals: list[hf.State], move: hf.Move) -> Iterator[int]:
        """The mover's lead in each deal, after this move and heuristic play to the round's end."""
        for deal in deals:
            state = hf.apply(deal, move)
            rest = play(state, [self.habit] * deal.rules.players)
            while state.finished_rounds == deal.finished_rounds:
                _, state = next(rest)
            totals = list(hf.score(state).totals)
            yield totals.pop(deal.rules.team_of(deal.turn)) - max(totals)


def near_the_end(view: hf.View) -> bool:
    """Whether the stock is low, or somebody has the books to go out and hardly any cards."""
    rules = view.rules
    if view.stock_size < TURNS_LEFT * rules.players * rules.draw_count:
        return True
    seats = [s for s, p in enumerate(view.players) if p.in_foot and p.hand_size <= FEW_CARDS]
    lacks = (hf.needs(view, rules.team_of(seat)) for seat in seats)
    return any(not (n.red_books or n.black_books or n.wild_books) for n in lacks)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10, help="games of one basic round")
    parser.add_argument("--samples", type=int, default=10, help="imagined deals for a decision")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--workers", type=int, help="by default, one for each core")
    args = parser.parse_args()
    if args.games < 1 or args.samples < 2 or (args.workers is not None and args.workers < 1):
        parser.error("--games and --workers must be at least 1, and --samples at least 2")

    with ProcessPoolExecutor(args.workers) as pool:
        result = simulate(
            hf.Rules(rounds=1),
            [partial(SearchBot, samples=args.samples), HeuristicBot],
            games=args.games,
            seed=args.seed,
            executor=pool,
            progress=lambda done, total: print(f"\r{done} of {total} games", end="", flush=True),
        )
    print(f"\n\n{result}")


if __name__ == "__main__":
    main()
