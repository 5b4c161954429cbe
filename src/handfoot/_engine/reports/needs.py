"""What a team still lacks, for a screen to show."""

from collections.abc import Sequence
from typing import NamedTuple

from handfoot._engine.moves.legality import not_a_table
from handfoot._engine.rules.claims import freezes
from handfoot._engine.rules.going_out import Obstacle, Unready, obstacles, unready_seats
from handfoot._engine.rules.packets import Lock, lock_on
from handfoot._engine.rules.quotas import by_colour, by_rank, missing_books
from handfoot._engine.rules.scoring import meld_points
from handfoot._house.rulebook import Rulebook, rulebook_of
from handfoot._house.rules import Rules
from handfoot._model.needs import Needs
from handfoot._model.state import Player, State
from handfoot._model.table import Team
from handfoot._model.view import PlayerView, View


class _TeamStanding(NamedTuple):
    """A whole team's standing. It is in the foot if any of its players is."""

    rules: Rules
    rulebook: Rulebook
    team: Team
    in_foot: bool
    unready: tuple[Unready, ...]
    lacks_permission: bool


def needs(at: State | View, team: int) -> Needs:
    """The points that a team still needs to open, and what it lacks for going out.

    It uses public facts only, so anyone's view will do. Once a round is over, it tells how
    the team stood at the end, and nobody needs permission.

    Raises:
        InvalidStateError: If there is no such team.
    """
    if not isinstance(at, State | View):
        raise not_a_table(at)
    rules, rulebook = at.rules, rulebook_of(at)
    seats = rules.seats_of(team)
    side = at.teams[seats[0]]
    asks = rulebook.asks and at.out_seat is None and not at.round_is_over
    standing = _TeamStanding(
        rules,
        rulebook,
        side,
        in_foot=any(at.players[seat].in_foot for seat in seats),
        unready=() if rulebook.alone else unready_seats(at, seats[0]),
        lacks_permission=asks and not (at.permission and at.turn in seats),
    )
    lacks, missing = (
        set(obstacles(standing, discarding=True)),
        missing_books(rulebook, side._shapes),
    )
    players: Sequence[Player | PlayerView] = at.players
    return Needs(
        opened=Obstacle.OPENING not in lacks,
        points=0 if side.opened else side.minimum - meld_points(rules, side.melds),
        **by_colour(missing),
        rank_books=by_rank(missing),
        foot=Obstacle.PACKET in lacks,
        waiting_for=[seat for seat, _ in standing.unready],
        permission=Obstacle.PERMISSION in lacks,
        pile_frozen=bool(at.pile) and freezes(rulebook, side, at.pile),
        packet_books=[
            _books_awaited(lock_on(rulebook, player, side)) if seat in seats else 0
            for seat, player in enumerate(players)
        ],
    )


def _books_awaited(lock: Lock | None) -> int:
    return max(lock.needed - lock.made, 0) if lock else 0
