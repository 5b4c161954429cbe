"""Whether a state or a view that came from outside is one that can be played on.

Messages name where the fault is, and never a card that is hidden from anyone.
"""

from handfoot._basics.arguments import valid_seed
from handfoot._basics.errors import InvalidStateError
from handfoot._engine.moves.packs import check_packs
from handfoot._engine.reports.views import view
from handfoot._engine.validation.card_checks import is_whole_pack, validate_cards
from handfoot._engine.validation.seat_checks import validate_hand, validate_players
from handfoot._engine.validation.team_checks import validate_result, validate_rounds, validate_teams
from handfoot._engine.validation.turn_checks import (
    validate_last_turns,
    validate_seats,
    validate_turn,
)
from handfoot._model.state import State
from handfoot._model.view import View


def validate_state(state: State) -> State:
    """Raise `InvalidStateError`, with a path, unless play can go on from this state."""
    valid_seed(state.seed)
    check_packs(state.rules, state.packs)
    validate_seats(state)
    for seat, player in enumerate(state.players):
        validate_hand(state.rules, player.hand, f"players[{seat}].hand")
    seen, whole = view(state, state.turn), is_whole_pack(state)
    validate_players(seen)
    if not whole:  # What a view shows of a whole pack is right, and need not be counted again.
        validate_cards(seen)
    _validate_play(seen)
    if not whole:
        raise InvalidStateError("the cards are not those of the decks in play")
    return state


def validate_view(seen: View) -> View:
    """Raise `InvalidStateError`, with a path, unless a game could look like this."""
    validate_seats(seen)
    validate_players(seen)
    validate_cards(seen)
    _validate_play(seen)
    return seen


def _validate_play(seen: View) -> None:
    validate_rounds(seen)
    validate_teams(seen)
    validate_last_turns(seen)
    validate_turn(seen)
    if seen.round_is_over:
        validate_result(seen)
