"""A seat's view, and how it would look after some moves."""

from collections.abc import Iterable

import attrs

from handfoot._basics.arguments import flag, numbered, wrong_type
from handfoot._basics.errors import IllegalMoveError
from handfoot._basics.reasons import Reason
from handfoot._engine.moves.applying import listed_moves, require_legal, state_argument
from handfoot._engine.moves.seeing import seen_by
from handfoot._engine.moves.staging import is_undoable, staged
from handfoot._engine.rules.turn import Turn
from handfoot._model.moves import Move
from handfoot._model.state import State
from handfoot._model.table import PLAY
from handfoot._model.view import View
from handfoot._wording.refusals import refusal


def view(state: State, seat: int | None) -> View:
    """What one seat may see, or a spectator if `seat` is None. It is safe to send to them.

    Raises:
        InvalidStateError: If there is no such seat.
    """
    players = state_argument(state).players
    viewer = None if seat is None else numbered("seat", seat, len(players))
    return seen_by(state, viewer)


def view_argument(seen: View) -> View:
    if not isinstance(seen, View):
        raise wrong_type("view", "a View, as from view(state, seat)", seen)
    return seen


def preview(view: View, moves: Iterable[Move], *, assume_permission: bool = False) -> View:
    """The view after some moves that can be undone, for a client that stages them.

    Send the same moves to `apply_all` once the player is sure.

    Args:
        view: The view of the seat to act.
        moves: The moves, in order.
        assume_permission: Judge them as if the partners had said yes, provided that they have
            not been asked. The view that comes back then has that yes as its `permission`, and
            its `ply` counts the question and the answers.

    Raises:
        IllegalMoveError: For the first move that is illegal, or that cannot be undone and so
            cannot be shown without the state (`move_after_reveal`). Its place is the `index`.
    """
    seen, batch = view_argument(view), listed_moves(moves)
    if flag("assume_permission", assume_permission):
        seen = with_a_yes(seen) or seen
    for index, move in enumerate(batch):
        require_legal(seen, move, None, index)
        if not is_undoable(seen, move):
            raise IllegalMoveError(refusal(Reason.MOVE_AFTER_REVEAL), index)
        seen = staged(seen, move)
    return seen


def with_a_yes(seen: View) -> View | None:
    """The view as it would be after a yes, or None if that is not for this player to ask now."""
    if seen.phase is not PLAY or seen.permission is not None or seen.seat != seen.turn:
        return None
    turn = Turn(seen)
    if not (turn.asks and turn.in_foot):
        return None
    # A custom rule may read `ply`, so count the question and each partner's answer.
    team_size = len(seen.players) // len(seen.teams)
    return attrs.evolve(seen, permission=True, ply=seen.ply + team_size)
