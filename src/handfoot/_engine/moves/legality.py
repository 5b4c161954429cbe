"""Whether a move is legal: by its seat and phase, then the options, then the custom rules."""

from handfoot._basics.arguments import numbered, wrong_type
from handfoot._basics.reasons import Reason
from handfoot._engine.moves.by_options import check_in_turn
from handfoot._engine.moves.search import position_at
from handfoot._engine.rules.turn import Turn
from handfoot._model.moves import Add, Answer, Ask, Deal, Discard, Draw, Lay, Move, Take, not_a_move
from handfoot._model.state import State
from handfoot._model.table import ANSWER, DRAW, GAME_OVER, PLAY, ROUND_OVER, Phase
from handfoot._model.view import View
from handfoot._model.violation import Violation
from handfoot._wording.refusals import addressed, refusal

_PHASE_OF: dict[type, Phase] = {
    **dict.fromkeys([Draw, Take], DRAW),
    **dict.fromkeys([Lay, Add, Discard, Ask], PLAY),
    Answer: ANSWER,
    Deal: ROUND_OVER,
}


def not_a_table(got: object) -> TypeError:
    return wrong_type("at", "a State or a View", got)


def may_act(at: State | View) -> bool:
    """Whether moves are judged for the seat to act: a view of any other seat has none."""
    if isinstance(at, State):
        return True
    if not isinstance(at, View):
        raise not_a_table(at)
    return at.seat == at.to_act


def check(at: State | View, move: Move, *, seat: int | None = None) -> Violation | None:
    """Why a move is illegal, or None if it is legal.

    Args:
        at: The state, or the view of the player who wants to move.
        move: The move.
        seat: Who sent it. If given, anyone but the seat to act is refused.

    Raises:
        InvalidStateError: If there is no such seat.
    """
    acting = type(at) is State or may_act(at)
    phase = _PHASE_OF.get(type(move))
    if phase is None:
        raise not_a_move(move)
    if seat is not None and numbered("seat", seat, len(at.players)) != at.to_act:
        acting = False
    if phase is at.phase and acting:
        rulebook = at.rules._rulebook
        plain_draw = type(move) is Draw and not move.from_pile
        if not plain_draw and (violation := check_in_turn(Turn(at), move)):
            return addressed(violation, rulebook.alone)
        return position_at(at).objection(move) if rulebook.forbidding else None
    if at.phase is GAME_OVER:
        return refusal(Reason.GAME_OVER)
    if not acting:
        return refusal(Reason.NOT_YOUR_TURN, seat=at.to_act)
    return refusal(Reason.WRONG_PHASE, phase=at.phase)
