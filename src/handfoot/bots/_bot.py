"""What a bot is, and the loop that lets bots play."""

from collections.abc import Iterator, Sequence
from typing import Protocol, runtime_checkable

from handfoot._basics.arguments import wrong_type
from handfoot._basics.errors import IllegalMoveError, InvalidStateError
from handfoot._engine.moves.applying import apply, state_argument
from handfoot._engine.reports.views import view, view_argument
from handfoot._model.moves import Move
from handfoot._model.state import State
from handfoot._model.view import View


@runtime_checkable
class Bot(Protocol):
    """Anything with a `choose` method. There is no need to inherit from this class."""

    def choose(self, view: View, /) -> Move:
        """A legal move, given the view of the seat to act."""
        ...


def valid_bot(name: str, bot: Bot) -> Bot:
    if isinstance(bot, type):
        raise TypeError(f"{name} must be a bot, not the class {bot.__name__} (call it)")
    if not callable(getattr(bot, "choose", None)):
        raise wrong_type(name, "a bot, with a choose(view) method", bot)
    return bot


def seat_to_act(seen: View) -> int:
    """The seat whose view it is, provided that it has a move."""
    view_argument(seen)
    if seen.to_act is None:
        raise InvalidStateError("there is no move to choose: the game is over")
    if seen.seat != seen.to_act:
        whose = "a spectator's" if seen.seat is None else f"seat {seen.seat}'s"
        raise InvalidStateError(
            f"there is no move to choose: seat {seen.to_act} is to act, and this is {whose} view"
        )
    return seen.to_act


def play(state: State, bots: Sequence[Bot]) -> Iterator[tuple[Move, State]]:
    """Let bots play to the end of the game, yielding each move with the state after it.

    Each move is chosen only when it is asked for, so leaving the loop stops the game.

    Args:
        state: Where to start: a new game, or any moment of one.
        bots: One bot for each seat. It is shown that seat's view and nothing else.

    Raises:
        InvalidStateError: At once, if there is not one bot for each seat.
        IllegalMoveError: If a bot chooses an illegal move. A note on the error names the bot.
    """
    seats = len(state_argument(state).players)
    if isinstance(bots, str) or not isinstance(bots, Sequence):
        raise wrong_type("bots", "a list with one bot for each seat", bots)
    seated = [valid_bot(f"bots[{seat}]", bot) for seat, bot in enumerate(bots)]
    if len(seated) != seats:
        raise InvalidStateError(f"{seats} seats need {seats} bots, not {len(seated)}", "bots")
    return _moves(state, seated)


def _moves(state: State, bots: list[Bot]) -> Iterator[tuple[Move, State]]:
    while (seat := state.to_act) is not None:
        move = bots[seat].choose(view(state, seat))
        try:
            state = apply(state, move)
        except (IllegalMoveError, TypeError) as error:
            error.add_note(f"Chosen by {type(bots[seat]).__name__} in seat {seat}.")
            raise
        yield move, state
