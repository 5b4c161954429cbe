"""The pattern for a search: try each move on the same imagined deals, and compare the results."""

import argparse
from collections.abc import Mapping
from statistics import mean, stdev

import handfoot as hf
from handfoot.bots import HeuristicBot, play


def leads(view: hf.View, move: hf.Move, samples: int, known: Mapping[int, str]) -> list[int]:
    """The mover's lead in each imagined deal, after this move and the rest of the round."""
    found = []
    for seed in range(samples):  # Every move gets the same seeds, so the luck largely cancels.
        state = hf.apply(hf.sample_state(view, seed=seed, known=known), move)
        rest = play(state, [HeuristicBot()] * view.rules.players)
        while not state.round_is_over:
            _, state = next(rest)
        totals = list(hf.score(state).totals)
        found.append(totals.pop(view.rules.team_of(view.turn)) - max(totals))
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--samples", type=int, default=20, help="imagined deals for each move")
    samples = parser.parse_args().samples
    if samples < 2:
        parser.error("--samples must be at least 2")

    state = hf.position(
        hands={0: "4C 9D KH"}, feet={0: ""}, melds={0: ["KC KC KD KD KS KS"]}, stock_size=3
    )
    view = hf.view(state, 0)
    known = {1: "9H 9S"}  # Say that seat 1 was seen to take these from the pile.
    results = {move: leads(view, move, samples, known) for move in hf.legal_moves(view)}
    print("Mean lead at the end of the round, and its standard error:")
    for move, found in sorted(results.items(), key=lambda each: -mean(each[1])):
        print(f"{move!s:12}  {mean(found):+6.0f}  ({stdev(found) / samples**0.5:.0f})")


if __name__ == "__main__":
    main()
