"""The conditions for going out."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple, Protocol

from handfoot._engine.rules.quotas import missing_books
from handfoot._house.rulebook import Rulebook
from handfoot._house.rules import Rules
from handfoot._model.state import State
from handfoot._model.table import Team
from handfoot._model.view import View


class Obstacle(Enum):
    """What keeps a last card from going out, in the order in which refusals name them."""

    PACKET = auto()
    OPENING = auto()
    BOOKS = auto()
    PARTNER = auto()
    DISCARD = auto()
    PERMISSION = auto()


class Unready(NamedTuple):
    """A seat that has not yet done with its foot what `partner_foot` asks."""

    seat: int
    in_foot: bool


if TYPE_CHECKING:

    class Standing(Protocol):
        """How far a player, or a whole team, has got. A `Turn` is one."""

        @property
        def rules(self) -> Rules: ...
        @property
        def rulebook(self) -> Rulebook: ...
        @property
        def team(self) -> Team: ...
        @property
        def in_foot(self) -> bool: ...
        @property
        def unready(self) -> tuple[Unready, ...]: ...
        @property
        def lacks_permission(self) -> bool: ...


def obstacles(now: "Standing", *, discarding: bool) -> Iterator[Obstacle]:
    """All that would keep the last card, discarded or melded, from going out as things stand."""
    if not now.in_foot:
        yield Obstacle.PACKET
    if not now.team.opened:
        yield Obstacle.OPENING
    if missing_books(now.rulebook, now.team._shapes):
        yield Obstacle.BOOKS
    if now.unready:
        yield Obstacle.PARTNER
    if not discarding and now.rules.final_discard == "required":
        yield Obstacle.DISCARD
    if now.lacks_permission:
        yield Obstacle.PERMISSION


def unready_seats(at: State | View, seat: int, but: int | None = None) -> tuple[Unready, ...]:
    """The seats of this seat's team that keep their partners from going out."""
    sides, asked = len(at.teams), at.rules.partner_foot
    found: tuple[Unready, ...] = ()
    for each in range(seat % sides, len(at.players), sides):
        if each != but and asked != "ignored":
            player = at.players[each]
            if not (player.played_from_foot if asked == "played" else player.in_foot):
                found += (Unready(each, player.in_foot),)
    return found
