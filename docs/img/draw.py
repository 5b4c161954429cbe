"""Draw the manual's pictures again: `python docs/img/draw.py`."""

from pathlib import Path

import handfoot as hf
from handfoot import render

NAMES = ["Ana", "Bo", "Cy", "Dee"]
KINGS = "KC KC KD KH KH KS KS"
NINES = "9C 9D 9H 9H 9S 2D JK"


def pictures() -> dict[str, str]:
    """Each picture, by the name of its file."""
    table = hf.position(
        hands={0: "3H 6C 6S 10D QS AC AH 2S"},
        feet={2: ""},
        melds={0: [KINGS, NINES, "QC QD QH QH", "5D 5S 2C"], 1: ["AD AS JK", "8C 8D 8H 8S"]},
        pile="4D 3S 7H",
        stock_size=90,
    )
    opening = hf.position(hands={0: "3S 4D 5C 5H 5S 7D 9C JH QS KH KS AC 2C"})
    going_out = hf.position(
        hands={0: "4C 8D 8H 8S"},
        feet={0: ""},
        melds={0: [KINGS, "6C 6D 6D 6H 6H 6S 6S", NINES, "JC JC JD JH JS JS 2H"], 1: ["AD AS JK"]},
        pile="3S",
        stock_size=46,
        phase="answer",
    )
    states = {
        "table": table,
        "opening": hf.apply(opening, hf.Lay("5C 5H 5S")),
        "going-out": going_out,
    }
    return {
        f"{name}.svg": render.svg(hf.view(state, 0), names=NAMES) + "\n"
        for name, state in states.items()
    }


if __name__ == "__main__":
    for name, picture in pictures().items():
        Path(__file__).with_name(name).write_text(picture, encoding="utf-8", newline="\n")
