"""Set up a puzzle with `position`, show why tempting moves are refused, and solve it."""

import handfoot as hf
from handfoot import render

PUZZLE = hf.position(
    hands={0: "4C 5H 8H 8S QH QS 2C JK"},
    feet={0: ""},
    melds={
        0: ["KC KC KD KH KH KS KS", "9C 9D 9H 9H 9S 2D 2H", "QC QC QD QD QH", "5C 5D 5D 5S 2S"],
    },
    permission=True,
)
TEMPTING: list[hf.Move] = [hf.Add("QH QS 2C", 2), hf.Lay("8H 8S 2C JK"), hf.Add("JK", 1)]


def solve(state: hf.State, dead_ends: set[hf.State]) -> list[hf.Move]:
    """Moves that end the round in this turn, if there are any."""
    for move in hf.legal_moves(state):
        after = hf.apply(state, move)
        if after.finished_rounds:
            return [move]
        if after.turn == state.turn and after not in dead_ends:
            if rest := solve(after, dead_ends):
                return [move, *rest]
            dead_ends.add(after)
    return []


def main() -> None:
    print(render.text(hf.view(PUZZLE, 0)))
    print("\nYour partner has said yes. Can you go out in this turn?")
    for move in TEMPTING:
        print(f"\n{move}?\n  {hf.check(PUZZLE, move)}")
    answer = solve(PUZZLE, set())
    print("\nYes:" if answer else "\nNo.", *answer, sep="\n  ")


if __name__ == "__main__":
    main()
