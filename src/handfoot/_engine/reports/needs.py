"""What a team still lacks, for a screen to show."""

from handfoot._engine.lookahead.playing_out import missing_books
from handfoot._engine.moves.legality import not_a_table
from handfoot._engine.rules.scoring import meld_points
from handfoot._engine.turn import foot_is_ready
from handfoot._model.needs import Needs
from handfoot._model.state import State
from handfoot._model.view import View


def needs(at: State | View, team: int) -> Needs:
    """The points that a team still needs to open, and what it lacks for going out.

    It uses public facts only, so anyone's view will do.

    Raises:
        InvalidStateError: If there is no such team.
    """
    if not isinstance(at, State | View):
        raise not_a_table(at)
    rules = at.rules
    seats = rules.seats_of(team)
    side = at.teams[team]
    red, black, wild = missing_books(rules, [meld._shape for meld in side.melds])
    unready = [seat for seat in seats if not foot_is_ready(rules, at.players[seat])]
    return Needs(
        opened=side.opened,
        points=0 if side.opened else side.minimum - meld_points(rules, side.melds),
        red_books=red,
        black_books=black,
        wild_books=wild,
        foot=not any(at.players[seat].in_foot for seat in seats),
        waiting_for=unready if len(seats) > 1 else (),
        permission=rules._asks and not (at.permission and at.turn in seats),
    )
