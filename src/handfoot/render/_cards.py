"""Pictures of cards: faces, backs, fans and books."""

from collections.abc import Sequence
from html import escape

from handfoot._cards.card_text import one_card
from handfoot._cards.cards import Card, Suit, spelled
from handfoot._cards.meld_rules import BookKind
from handfoot._model.table import Meld
from handfoot.render._drawing import FAINT, GOLD, Piece, box, column, document, tag

WIDTH, HEIGHT = 46, 64
_CORNER = 19  # How much of a covered card shows.
_STACKED = 4  # How far the cards under a stack stick out.
_RED, _BLACK, _PURPLE, _BLUE = "#c4202f", "#20242b", "#6b35a8", "#27498f"
_PAPER, _WILD_PAPER, _EDGE = "#fff", "#fff0bf", "#7d8580"
_BOOKS = {BookKind.RED: _RED, BookKind.BLACK: _BLACK, BookKind.WILD: _PURPLE}
_LOZENGE = "M23 10l14 22-14 22L9 32zM23 21l7 11-7 11-7-11z"
_BACK_PATTERN = tag("path", d=_LOZENGE, fill="none", stroke="#a9bdea", stroke_width=1.5)
_PADLOCK = "M11 29h1v-1.5a3.5 3.5 0 0 1 7 0V29h1v6h-9zm2.5 0h4v-1.5a2 2 0 0 0-4 0z"

# Suits are outlines, 12 units across, because fonts differ and phones turn the signs into emoji.
_PIPS = {
    Suit.CLUBS: (
        _BLACK,
        "M-2 6l1.3-3.5a2.8 2.8 0 1 1-1.7-4.2a2.8 2.8 0 1 1 4.8 0a2.8 2.8 0 1 1-1.7 4.2L2 6z",
    ),
    Suit.DIAMONDS: (_RED, "M0-6.3L4.8 0 0 6.3-4.8 0z"),
    Suit.HEARTS: (_RED, "M0 6C-11-3-3-9 0-3 3-9 11-3 0 6z"),
    Suit.SPADES: (_BLACK, "M0-6C-10 2-4 6-.6 2.5L-2 6h4L.6 2.5C4 6 10 2 0-6z"),
    None: (_PURPLE, "M0-6L3.6 5-5.8-1.8H5.8L-3.6 5z"),
}


def _centred(words: str, x: int, y: int, size: int, fill: str | None = None) -> str:
    return tag("text", escape(words), x=x, y=y, font_size=size, fill=fill)


def _printed(markup: str) -> str:
    """Cards in their bold, centred type, which is set once for all to keep the picture small."""
    return tag("g", markup, text_anchor="middle", font_weight="bold")


def _face(card: Card, x: int, *, covered: bool) -> str:
    ink, pip = _PIPS[card.suit]
    rank = "JK" if card.suit is None else card.rank.value
    markup = (
        box(WIDTH, HEIGHT, 5, _WILD_PAPER if card.is_wild else _PAPER, stroke=_EDGE)
        + _centred(rank, 10, 17, 15 if len(rank) == 1 else 12)
        + tag("path", d=pip, transform="translate(10 27)")
        + ("" if covered else tag("path", d=pip, transform="matrix(2 0 0 2 29 45)"))
    )
    return tag("g", markup, fill=ink, transform=f"translate({x})")


def fan(cards: Sequence[Card], step: int = _CORNER) -> Piece:
    """Cards face up, each over the one before."""
    last = len(cards) - 1
    faces = "".join(_face(card, n * step, covered=n < last) for n, card in enumerate(cards))
    return Piece(last * step + WIDTH, HEIGHT, _printed(faces)).titled(spelled(cards))


def spread(cards: Sequence[Card], room: int) -> Piece:
    """Any number of cards, in fans of like length that keep within `room`."""
    if not cards:
        return Piece(0, 0)
    most = (room - WIDTH) // _CORNER + 1
    rows = -(-len(cards) // most)
    each = -(-len(cards) // rows)
    return column((fan(cards[n : n + each]) for n in range(0, len(cards), each)), 6, centred=True)


def _stack(colour: str, print_on_top: str) -> Piece:
    edges = "".join(
        box(WIDTH, HEIGHT, 5, _PAPER, stroke=_EDGE, x=x) for x in (_STACKED, _STACKED // 2, 0)
    )
    return Piece(WIDTH + _STACKED, HEIGHT, edges + _inlay(colour) + _printed(print_on_top))


def _inlay(colour: str) -> str:
    return box(WIDTH - 6, HEIGHT - 6, 3, colour, x=3, y=3)


def book(meld: Meld, kind: BookKind, face: str) -> Piece:
    """A closed meld, squared up under its colour."""
    wilds = sum(card.is_wild for card in meld.cards)
    naturals = len(meld.cards) - wilds
    count = f"{naturals}+{wilds}" if naturals and wilds else str(len(meld.cards))
    rank = _centred(face, WIDTH // 2, 35, 25, _PAPER)
    return _stack(_BOOKS[kind], rank + _centred(count, WIDTH // 2, 53, 12, GOLD))


def stock() -> Piece:
    return _stack(_BLUE, _BACK_PATTERN)


def card_svg(card: Card | str | None) -> str:
    """One card as an SVG document, or the back of one for None. It can go straight into a page.

    It is 48 by 66 pixels unless CSS gives it another size. A face's title is its `symbol`.
    """
    if card is None:
        border = box(WIDTH, HEIGHT, 5, _PAPER, stroke=_EDGE)
        markup = border + _inlay(_BLUE) + _BACK_PATTERN
    else:
        face = one_card(card)
        markup = tag("title", face.symbol) + _printed(_face(face, 0, covered=False))
    width, height = WIDTH + 2, HEIGHT + 2  # Half of the outline lies outside the card.
    return document(markup, width, height, f"-1 -1 {width} {height}")


def space() -> Piece:
    """Where cards would lie."""
    outline = box(WIDTH, HEIGHT, 5, "none", stroke=FAINT, stroke_dasharray="4 4", opacity=0.6)
    return Piece(WIDTH, HEIGHT, outline)


def packets(hand_size: int, down: int, *, locked: bool) -> Piece:
    """A seat's hidden cards in miniature: the hand fanned, and the packets lying crosswise."""
    backs = "".join(box(16, 23, 2, _BLUE, x=4 * n) for n in range(min(hand_size, 5)))
    layers = range(down, -1, -1) if down else ()
    under = "".join(box(23, 16, 2, _BLUE, x=4 + 3 * n // down, y=20 + 2 * n) for n in layers)
    markup = tag("g", under + backs, stroke=_PAPER, transform=f"translate(0 {0 if down else 7})")
    padlock = tag("path", d=_PADLOCK, fill=GOLD)
    return Piece(32, 36 + 2 * max(down, 1), markup + padlock * locked)
