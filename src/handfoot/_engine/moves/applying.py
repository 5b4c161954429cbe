"""Making moves, one at a time or in a batch."""

from collections.abc import Iterable, Iterator

from handfoot._basics.arguments import numbered, ordered, wrong_type
from handfoot._basics.errors import IllegalMoveError
from handfoot._basics.reasons import Reason
from handfoot._engine.moves.effects import advance
from handfoot._engine.moves.legality import check
from handfoot._engine.moves.staging import is_undoable
from handfoot._model.moves import Move, not_a_move
from handfoot._model.state import State
from handfoot._model.view import View
from handfoot._wording.refusals import refusal


def state_argument(state: State) -> State:
    if not isinstance(state, State):
        hint = " (preview stages moves on a View)" if isinstance(state, View) else ""
        raise wrong_type("state", f"a State{hint}", state)
    return state


def require_legal(
    at: State | View, move: Move, seat: int | None = None, index: int | None = None
) -> None:
    if violation := check(at, move, seat=seat):
        raise IllegalMoveError(violation, index)


def apply(state: State, move: Move, *, seat: int | None = None) -> State:
    """The state after a move, which is always checked. The old state is unchanged.

    Args:
        state: The state before it.
        move: The move.
        seat: Who sent it. If given, anyone but the seat to act is refused.

    Raises:
        IllegalMoveError: If `check` would refuse it.
    """
    if type(state) is not State:
        state_argument(state)
    if violation := check(state, move, seat=seat):
        raise IllegalMoveError(violation)
    return advance(state, move)


def listed_moves(moves: Iterable[Move]) -> tuple[Move, ...]:
    if isinstance(moves, str | bytes) or not isinstance(moves, Iterable):
        raise wrong_type("moves", "a list of moves (parse_move reads text)", moves)
    batch = tuple(ordered("moves", moves))
    for move in batch:
        if not isinstance(move, Move):
            raise not_a_move(move)
    return batch


def apply_all(state: State, moves: Iterable[Move], *, seat: int | None = None) -> State:
    """The state after several moves, all or nothing.

    Only the last may be one that cannot be undone (see `can_undo`). What follows such a move is
    refused as `move_after_reveal` unseen, since a verdict on it could tell what was drawn.

    Raises:
        IllegalMoveError: For the first move refused, whose place is its `index`.
    """
    steps = list(states_after(state_argument(state), moves, seat))
    return steps[-1][1] if steps else state


def states_after(
    state: State, moves: Iterable[Move], seat: int | None
) -> Iterator[tuple[Move, State]]:
    """Each move of a batch, with the state after it."""
    if seat is not None:
        numbered("seat", seat, len(state.players))
    batch = listed_moves(moves)
    for index, move in enumerate(batch):
        require_legal(state, move, seat, index)
        if index + 1 < len(batch) and not is_undoable(state, move):
            raise IllegalMoveError(refusal(Reason.MOVE_AFTER_REVEAL), index + 1)
        state = advance(state, move)
        yield move, state


def can_undo(at: State | View, move: Move) -> bool:
    """Whether a move is legal and could be taken back without anyone having learnt a card.

    That is a melding move that brings nobody an unseen card, and leaves the turn going.
    """
    return check(at, move) is None and is_undoable(at, move)
