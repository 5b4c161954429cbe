"""Pieces of SVG, and ways to put them side by side.

There is no id, class or style sheet anywhere, so pictures that share a page cannot affect it or
each other. Sizes are whole numbers, so the output is the same on every platform.
"""

import unicodedata
from collections.abc import Iterable
from html import escape
from typing import NamedTuple

CHALK = "#f4f1e6"
FAINT = "#bfdcc8"
GOLD = "#ffd666"


class Piece(NamedTuple):
    """Markup that is drawn with its top left corner at the origin."""

    width: int
    height: int
    markup: str = ""

    def at(self, x: int, y: int) -> str:
        if not self.markup or x == y == 0:
            return self.markup
        return tag("g", self.markup, transform=f"translate({x} {y})")

    def titled(self, title: str) -> "Piece":
        """The same, with words for a tooltip."""
        return self._replace(markup=tag("g", tag("title", escape(title)) + self.markup))


def tag(name: str, inner: str = "", **attributes: str | float | None) -> str:
    """An element around some markup. `font_size` gives `font-size`, and None gives nothing."""
    spelt = "".join(
        f' {key.replace("_", "-")}="{escape(str(value))}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{spelt}>{inner}</{name}>" if inner else f"<{name}{spelt}/>"


def document(markup: str, width: int, height: int, view_box: str, style: str | None = None) -> str:
    return tag(
        "svg",
        markup,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=view_box,
        width=width,
        height=height,
        style=style,
        role="img",
        font_family="Helvetica, Arial, sans-serif",
    )


def box(width: int, height: int, radius: int, fill: str, **attributes: str | float | None) -> str:
    return tag("rect", "", width=width, height=height, rx=radius, fill=fill, **attributes)


def label(
    words: str,
    size: int = 13,
    fill: str = CHALK,
    *,
    bold: bool = False,
    room: int | None = None,
    centred: bool = False,
) -> Piece:
    """A line of text, squeezed if it would be wider than `room`."""
    natural = sum(map(_letter_width, words)) * size * (112 if bold else 100) // 10_000
    width = natural if room is None else min(natural, room)
    markup = tag(
        "text",
        escape(words),
        x=width // 2 if centred else None,
        y=size,
        text_anchor="middle" if centred else None,
        font_size=size,
        fill=fill,
        font_weight="bold" if bold else None,
        textLength=width if width < natural else None,
        lengthAdjust="spacingAndGlyphs" if width < natural else None,
    )
    return Piece(width, size * 4 // 3, markup) if words else Piece(0, 0)


def _letter_width(letter: str) -> int:
    """In hundredths of the font size. The reader's machine picks the font, so this errs wide."""
    if letter in "MW@%mw" or unicodedata.east_asian_width(letter) in "WF":
        return 100
    if letter in " .,:;'!fijlrtI":
        return 34
    return 74 if letter.isupper() or letter in "#+" else 63


def row(pieces: Iterable[Piece], gap: int) -> Piece:
    """Pieces from left to right, with their middles level."""
    shown = [piece for piece in pieces if piece.markup]
    height = max((piece.height for piece in shown), default=0)
    x, markup = 0, ""
    for piece in shown:
        markup += piece.at(x, (height - piece.height) // 2)
        x += piece.width + gap
    return Piece(max(x - gap, 0), height, markup)


def column(pieces: Iterable[Piece], gap: int, *, centred: bool = False) -> Piece:
    """Pieces from top to bottom."""
    shown = [piece for piece in pieces if piece.markup]
    width = max((piece.width for piece in shown), default=0)
    y, markup = 0, ""
    for piece in shown:
        markup += piece.at((width - piece.width) // 2 if centred else 0, y)
        y += piece.height + gap
    return Piece(width, max(y - gap, 0), markup)


def flow(
    pieces: Iterable[Piece], room: int, gap: int, *, line_gap: int = 10, centred: bool = False
) -> Piece:
    """Pieces in as many rows as it takes to keep within `room`."""
    rows: list[list[Piece]] = [[]]
    for piece in pieces:
        if sum(placed.width + gap for placed in rows[-1]) + piece.width > room:
            rows.append([])
        rows[-1].append(piece)
    return column((row(line, gap) for line in rows), line_gap, centred=centred)
