"""A view as plain text."""

import textwrap
from collections.abc import Iterator, Sequence

from handfoot._model.arguments import whole
from handfoot._model.cards import spelled
from handfoot._model.view import View
from handfoot._model.wording import counted
from handfoot.render._captions import PILE_SHOWN, Captions

_NARROWEST = 20


def text(
    view: View, *, names: Sequence[str] = (), team_names: Sequence[str] = (), width: int = 80
) -> str:
    """The table as plain text, with cards and melds written as `parse_move` reads them.

    It holds no colour codes, and is ASCII unless a name is not.

    Args:
        view: What one seat, or a spectator, may see.
        names: Names by seat. Control characters are replaced, and long names are cut.
        team_names: Names by team, treated alike.
        width: The most characters on a line. Anything under 20 counts as 20.
    """
    say = Captions(view, names, team_names)
    room = max(whole("width", width), _NARROWEST)
    blocks = [
        [f"{say.round()}. {say.status()}"],
        *(_team(say, team) for team in range(len(view.teams))),
        _middle(say),
    ]
    return "\n\n".join(
        "\n".join(textwrap.fill(line, room, subsequent_indent=" " * 6) for line in block)
        for block in blocks
    )


def _team(say: Captions, team: int) -> Iterator[str]:
    view, side = say.view, say.view.teams[team]
    yield f"{say.teams[team]}: " + "; ".join(filter(None, [say.points(team), say.goal(team)]))
    for seat in view.rules.seats_of(team):
        mark = ">" if seat == view.to_act else " "
        roles = [role for role, at in (("you", view.seat), ("dealer", view.dealer)) if at == seat]
        who = say.seats[seat] + (f" ({', '.join(roles)})" if roles else "")
        if not view.round_is_over:
            yield f"{mark} {who}: {say.holding(seat)}"
        else:
            yield f"{mark} {who}: left with {spelled(view.players[seat].left) or 'nothing'}"
    for index, meld in enumerate(side.melds):
        yield f"  #{index:<2} {meld}"
    if side.red_threes:
        yield f"  Red threes: {spelled(side.red_threes)}"


def _middle(say: Captions) -> Iterator[str]:
    view = say.view
    yield f"Stock: {counted(view.stock_size, 'card')}"
    if view.pile:
        *under, top = view.pile[-PILE_SHOWN:]
        over = f", then {spelled(reversed(under))}" if under else ""
        more = " ..." if len(view.pile) > PILE_SHOWN else ""
        yield f"Pile: {counted(len(view.pile), 'card')}, {top} on top{over}{more}"
    else:
        yield "Pile: empty"
    if claim := say.claim():
        yield f"{claim}: {spelled(view.claimed)}" if view.claimed else claim
    if view.seat is not None and not view.round_is_over:
        yield f"Your hand: {spelled(view.hand) or 'empty'}"
