"""A view as a picture: the viewer sits at the near side of the table."""

from collections.abc import Sequence
from html import escape

from handfoot._model.table import Meld
from handfoot._model.view import View
from handfoot._model.wording import counted
from handfoot.render import _cards
from handfoot.render._captions import PILE_SHOWN, Captions
from handfoot.render._drawing import CHALK, FAINT, GOLD, Piece, box, column, flow, label, row, tag

_WIDTH = 860
_RAIL = 12
_MARGIN = 30
_ROOM = _WIDTH - 2 * _MARGIN
_GAP = 12
_SEAT = (_ROOM - 3 * _GAP) // 4
_FELT, _SHADE, _WOOD = "#1e6b45", "#17573a", "#5b3a22"
_TEAM_COLOURS = (
    *("#7cc4ff", "#ffa65c", "#d9a6ff", "#b6e86b", "#ff8fa8", "#66e3d4"),
    *("#f5f5f5", "#c9a27a", "#8f9bff", "#ff6b57", "#f2ee7a", "#9fb0b5"),
)


def svg(view: View, *, names: Sequence[str] = (), team_names: Sequence[str] = ()) -> str:
    """The table as an SVG document, which can also be put straight into a page.

    The same view always gives the same text. It needs no style sheet, script or special font.

    Args:
        view: What one seat, or a spectator, may see.
        names: Names by seat. They are escaped, control characters are replaced, and long names
            are cut.
        team_names: Names by team, treated alike.
    """
    say = Captions(view, names, team_names)
    near = view.seat or 0  # A spectator stands behind seat 0.
    home = view.rules.team_of(near)
    seats = [_seat(say, seat) for seat in _after(near, len(view.players))]
    parts = [
        _centred(seats, _ROOM),
        _teams(say, _after(home, len(view.teams))),
        _middle(say),
        _teams(say, [home]),
        _hand(say),
        _seat(say, near),
        _left(say),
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
    title = tag("title", escape(f"Hand and Foot. {say.round()}. {say.status()}"))
    return tag(
        "svg",
        title + box(_WIDTH, height, 34, _WOOD) + felt + table.at(_MARGIN, _MARGIN),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {_WIDTH} {height}",
        width=_WIDTH,
        height=height,
        style="max-width:100%;height:auto",
        role="img",
        font_family="Helvetica, Arial, sans-serif",
    )


def _after(first: int, count: int) -> list[int]:
    """The other seats or teams, clockwise."""
    return [(first + step) % count for step in range(1, count)]


def _centred(pieces: list[Piece], room: int) -> Piece:
    rows = flow(pieces, room, _GAP, centred=True)
    return Piece(room, rows.height, rows.at((room - rows.width) // 2, 0))


def _badge(team: int) -> Piece:
    return Piece(10, 10, tag("circle", cx=5, cy=5, r=5, fill=_TEAM_COLOURS[team]))


def _seat(say: Captions, seat: int) -> Piece:
    view, player = say.view, say.view.players[seat]
    acts = seat == view.to_act
    role = label("dealer" if seat == view.dealer else "", 11, FAINT)
    room = _SEAT - 80 - role.width
    name = label(say.seats[seat], 14, GOLD if acts else CHALK, bold=True, room=room)
    heading = row([_badge(view.rules.team_of(seat)), name, role], 6)
    words = column([heading, label(say.holding(seat), 12, FAINT)], 2)
    plate = box(
        _SEAT, 52, 12, "#12432d", stroke=GOLD if acts else None, stroke_width=2 if acts else None
    )
    cards = _cards.packets(player.hand_size, player.foot_size)
    return Piece(_SEAT, 52, plate + cards.at(10, 7) + words.at(52, 8))


def _teams(say: Captions, teams: list[int]) -> Piece:
    """Each team's part of the table: two abreast, if there are more than two."""
    abreast = 2 if len(teams) > 2 else 1
    rows = []
    for start in range(0, len(teams), abreast):
        beside = teams[start : start + abreast]
        width = (_ROOM + _GAP) // len(beside) - _GAP
        contents = [_team(say, team, width - 2 * _GAP) for team in beside]
        height = max(content.height for content in contents)
        rows.append(row((_mat(content, width, height) for content in contents), _GAP))
    return column(rows, _GAP)


def _mat(content: Piece, width: int, content_height: int) -> Piece:
    height = content_height + 2 * _GAP
    return Piece(width, height, box(width, height, 12, _SHADE) + content.at(_GAP, _GAP))


def _team(say: Captions, team: int, room: int) -> Piece:
    side = say.view.teams[team]
    name = row([_badge(team), label(say.teams[team], 14, bold=True)], 6)
    goal = label(say.goal(team), 13, FAINT if side.opened else GOLD, room=room)
    heading = flow([name, label(say.points(team)), goal], room, _GAP, line_gap=2)
    laid = [_meld(index, meld) for index, meld in enumerate(side.melds)]
    if side.red_threes:
        laid.append(_captioned(_cards.spread(side.red_threes, room), "red threes"))
    return column([heading, _centred(laid, room)], 8)


def _meld(index: int, meld: Meld) -> Piece:
    if meld.book is None:
        return _captioned(_cards.fan(meld.cards), f"#{index}")
    return _captioned(_cards.book(meld, meld.book), f"#{index} {meld.book}")


def _captioned(cards: Piece, caption: str) -> Piece:
    return column([cards, label(caption, 12)], 3, centred=True)


def _middle(say: Captions) -> Piece:
    view = say.view
    stock = _cards.stock() if view.stock_size else _cards.space()
    pile = _cards.fan(view.pile[-PILE_SHOWN:]) if view.pile else _cards.space()
    cards = row(
        [_captioned(stock, f"stock {view.stock_size}"), _captioned(pile, f"pile {len(view.pile)}")],
        2 * _GAP,
    )
    status = label(say.status(), 18, GOLD, bold=True, room=_ROOM - cards.width - 3 * _GAP)
    middle = row([cards, column([label(say.round(), 13, FAINT), status], 3)], 3 * _GAP)
    claim = _captioned(_cards.spread(view.claimed, _ROOM), say.claim())
    return column([middle, claim], _GAP, centred=True)


def _hand(say: Captions) -> Piece:
    """The viewer's cards, half as large again as those on the table."""
    if say.view.round_is_over or not say.view.hand:
        return Piece(0, 0)
    cards = _cards.spread(say.view.hand, _ROOM * 2 // 3)
    enlarged = tag("g", cards.markup, transform="scale(1.5)")
    return Piece(cards.width * 3 // 2, cards.height * 3 // 2, enlarged)


def _left(say: Captions) -> Piece:
    """The cards that each seat was caught with, once the round is over."""
    room = _ROOM - 2 * _GAP
    caught = [
        _captioned(_cards.spread(player.left, room), f"{name}: {counted(len(player.left), 'card')}")
        for name, player in zip(say.seats, say.view.players, strict=True)
        if player.left
    ]
    if not caught:
        return Piece(0, 0)
    content = column([label("Cards left", 14, bold=True), _centred(caught, room)], 8)
    return _mat(content, _ROOM, content.height)
