"""A view as a picture: the viewer sits at the near side of the table."""

from collections.abc import Sequence
from html import escape

from handfoot._cards.meld_rules import BookKind
from handfoot._cards.words import card_count
from handfoot._language.catalogue import marked
from handfoot._language.lang import Lang
from handfoot._model.table import Meld
from handfoot._model.view import View
from handfoot.render import _cards
from handfoot.render._captions import PILE_SHOWN, Captions
from handfoot.render._drawing import (
    CHALK,
    FAINT,
    GOLD,
    Piece,
    box,
    column,
    document,
    flow,
    label,
    row,
    tag,
)

_WIDTH = 860
_RAIL = 12
_MARGIN = 30
_ROOM = _WIDTH - 2 * _MARGIN
_GAP = 12
_SEAT = (_ROOM - 3 * _GAP) // 4
_LONGEST_HOLDING = 26  # Letters on a line of a seat's plate.
_FELT, _SHADE, _PLATE, _WOOD = "#1e6b45", "#17573a", "#12432d", "#5b3a22"
_TEAM_COLOURS = (
    *("#7cc4ff", "#ffa65c", "#d9a6ff", "#b6e86b", "#ff8fa8", "#66e3d4"),
    *("#f5f5f5", "#c9a27a", "#8f9bff", "#ff6b57", "#f2ee7a", "#9fb0b5"),
)
_BOOKS = {
    # Translators: Under a book in the picture, as in "#2 red".
    BookKind.RED: marked("#{index} red"),
    BookKind.BLACK: marked("#{index} black"),
    BookKind.WILD: marked("#{index} wild"),
}


def svg(
    view: View, *, names: Sequence[str] = (), team_names: Sequence[str] = (), lang: Lang = "en"
) -> str:
    """The table as an SVG document, which can also be put straight into a page.

    The same view always gives the same text. It needs no style sheet, script or special font.
    It is 860 pixels wide and shrinks to fit its container. Its layout may change between releases.

    The viewer sits at the bottom and the others run clockwise. A dot gives a seat's team, and a
    gold outline marks who must move. Wilds are yellow. Packets that are still down lie crosswise.
    The pile shows its top seven cards, or all that a pickup can claim.

    Args:
        view: What one seat, or a spectator, may see.
        names: Names by seat. They are escaped, control characters are replaced, and long names
            are cut at 20 characters. A seat with none is `Seat 2`.
        team_names: Names by team, treated alike.
        lang: `"en"`, `"pt"` or a gettext catalogue.
    """
    captions = Captions(view, names, team_names, lang)
    near = view.seat or 0  # A spectator stands behind seat 0.
    home = view.rules.team_of(near)
    plates = _seats(captions)
    seats = [plates[seat] for seat in _after(near, len(view.players))]
    parts = [
        _centred(seats, _ROOM),
        _teams(captions, _after(home, len(view.teams))),
        _middle(captions),
        _teams(captions, [home]),
        _hand(captions),
        plates[near],
        _left(captions),
    ]
    table = column(parts, _GAP, centred=True)
    height = table.height + 2 * _MARGIN
    felt = box(
        _WIDTH - 2 * _RAIL,
        height - 2 * _RAIL,
        24,
        _FELT,
        x=_RAIL,
        y=_RAIL,
        stroke="#3a2414",
        stroke_width=3,
    )
    game = captions.say("Hand and Foot")
    title = tag("title", escape(f"{game}. {captions.round()}. {captions.status()}"))
    markup = title + box(_WIDTH, height, 34, _WOOD) + felt + table.at(_MARGIN, _MARGIN)
    return document(markup, _WIDTH, height, f"0 0 {_WIDTH} {height}", "max-width:100%;height:auto")


def _after(first: int, count: int) -> list[int]:
    """The other seats or teams, clockwise."""
    return [(first + step) % count for step in range(1, count)]


def _centred(pieces: list[Piece], room: int) -> Piece:
    rows = flow(pieces, room, _GAP, centred=True)
    return Piece(room, rows.height, rows.at((room - rows.width) // 2, 0))


def _badge(team: int) -> Piece:
    return Piece(10, 10, tag("circle", cx=5, cy=5, r=5, fill=_TEAM_COLOURS[team]))


def _seats(captions: Captions) -> list[Piece]:
    """A plate for each seat, all of one height."""
    contents = [_seat(captions, seat) for seat in range(len(captions.seats))]
    height = max(content.height for content in contents) + 14
    plates = []
    for seat, content in enumerate(contents):
        ink, width = (GOLD, 2) if seat == captions.view.to_act else (None, None)
        plate = box(_SEAT, height, 12, _PLATE, stroke=ink, stroke_width=width)
        plates.append(Piece(_SEAT, height, plate + content.markup))
    return plates


def _seat(captions: Captions, seat: int) -> Piece:
    view, player = captions.view, captions.view.players[seat]
    role = label(captions.say("dealer") if seat == view.dealer else "", 11, FAINT, room=48)
    ink = GOLD if seat == view.to_act else CHALK
    name = label(captions.seats[seat], 14, ink, bold=True, room=_SEAT - 82 - role.width)
    heading = row([_badge(view.rules.team_of(seat)), name, role], 6)
    room, lock = _SEAT - 58, captions.lock(seat)
    whole = captions.holding(seat)
    lines = whole.rsplit(", ", 1) if len(whole) > _LONGEST_HOLDING else [whole]
    holding = [label(line, 12, FAINT, room=room) for line in lines]
    words = column([heading, *holding, label(lock, 12, GOLD, room=room)], 2)
    down = len(player.packet_sizes) + bool(player.foot_size)
    cards = _cards.packets(player.hand_size, down, locked=bool(lock))
    return Piece(_SEAT, max(words.height, cards.height), cards.at(10, 7) + words.at(52, 8))


def _teams(captions: Captions, teams: list[int]) -> Piece:
    """Each team's part of the table: two abreast, if there are more than two."""
    abreast = 2 if len(teams) > 2 else 1
    rows = []
    for start in range(0, len(teams), abreast):
        beside = teams[start : start + abreast]
        width = (_ROOM + _GAP) // len(beside) - _GAP
        contents = [_team(captions, team, width - 2 * _GAP) for team in beside]
        height = max(content.height for content in contents)
        rows.append(row((_mat(content, width, height) for content in contents), _GAP))
    return column(rows, _GAP)


def _mat(content: Piece, width: int, content_height: int) -> Piece:
    height = content_height + 2 * _GAP
    return Piece(width, height, box(width, height, 12, _SHADE) + content.at(_GAP, _GAP))


def _team(captions: Captions, team: int, room: int) -> Piece:
    side = captions.view.teams[team]
    name = row([_badge(team), label(captions.teams[team], 14, bold=True)], 6)
    goal = label(captions.goal(team), 13, FAINT if side.opened else GOLD, room=room)
    heading = flow([name, label(captions.points(team)), goal], room, _GAP, line_gap=2)
    laid = [_meld(captions, index, meld, room) for index, meld in enumerate(side.melds)]
    if side.red_threes:
        laid.append(_captioned(_cards.spread(side.red_threes, room), captions.say("red threes")))
    return column([heading, _centred(laid, room)], 8)


def _meld(captions: Captions, index: int, meld: Meld, room: int) -> Piece:
    if meld.book is None:
        return _captioned(_cards.spread(meld.cards, room), f"#{index}")
    # Translators: One letter for "wild", on the face of a wild book.
    face = meld.rank or captions.say("W")[:2]
    book = _cards.book(meld, meld.book, face).titled(captions.meld(meld))
    return _captioned(book, captions.say(_BOOKS[meld.book], index=index))


def _captioned(cards: Piece, caption: str) -> Piece:
    return column([cards, label(caption, 12, centred=True)], 3, centred=True)


def _middle(captions: Captions) -> Piece:
    view, say = captions.view, captions.say
    stock = _cards.stock() if view.stock_size else _cards.space()
    pile = _cards.fan(view.pile[-PILE_SHOWN:]) if view.pile else _cards.space()
    stock = _captioned(stock, say("stock {size}", size=view.stock_size))
    cards = row([stock, _captioned(pile, say("pile {size}", size=len(view.pile)))], 2 * _GAP)
    status = label(captions.status(), 18, GOLD, bold=True, room=_ROOM - cards.width - 3 * _GAP)
    middle = row([cards, column([label(captions.round(), 13, FAINT), status], 3)], 3 * _GAP)
    claim = _captioned(_cards.spread(view.claimed, _ROOM), captions.claim())
    under = captions.pile()[:-PILE_SHOWN]
    deeper = _captioned(_cards.spread(under, _ROOM), say("deeper in the pile") if under else "")
    return column([middle, deeper, claim], _GAP, centred=True)


def _hand(captions: Captions) -> Piece:
    """The viewer's cards, half as large again as those on the table."""
    if captions.view.round_is_over or not captions.view.hand:
        return Piece(0, 0)
    cards = _cards.spread(captions.view.hand, _ROOM * 2 // 3)
    enlarged = tag("g", cards.markup, transform="scale(1.5)")
    return Piece(cards.width * 3 // 2, cards.height * 3 // 2, enlarged)


def _left(captions: Captions) -> Piece:
    """The cards that each seat was caught with, once the round is over."""
    room, say = _ROOM - 2 * _GAP, captions.say
    caught = [
        _captioned(_cards.spread(player.left, room), f"{name}: {card_count(say, len(player.left))}")
        for name, player in zip(captions.seats, captions.view.players, strict=True)
        if player.left
    ]
    if not caught:
        return Piece(0, 0)
    content = column([label(say("Cards left"), 14, bold=True), _centred(caught, room)], 8)
    return _mat(content, _ROOM, content.height)
