"""The moves that go out. Whether the bot wants to is in `_ending.py`."""

from collections.abc import Iterator
from functools import partial

from handfoot._engine.hints.plans import plan_going_out
from handfoot._engine.lookahead.finishing import could_go_out
from handfoot._engine.lookahead.outlook import outlook_of
from handfoot._engine.moves.by_options import outlook_after
from handfoot._engine.moves.legality import check
from handfoot._engine.moves.staging import is_undoable, staged
from handfoot._engine.reports.views import with_a_yes
from handfoot._engine.rules.turn import Turn
from handfoot._model.moves import Add, Ask, Lay, Move
from handfoot._model.view import View
from handfoot.bots._choice import Choice, because
from handfoot.bots._meld_moves import choices_of
from handfoot.bots._melding import best_plan
from handfoot.bots._reading import KEEP, Reading
from handfoot.bots._rehearsal import rehearsed
from handfoot.bots._weights import Weights
from handfoot.bots._worth import Worth

_QUICK_TO_SEARCH = 5  # Cards in the hand.


def can_go_out(view: View, weights: Weights) -> bool:
    """Whether the bot sees a way to go out in this turn, if the partners said yes."""
    turn = Turn(view)
    if not could_go_out(turn, outlook_of(turn)):
        return False
    if not turn.rulebook.forbidding:
        return True
    # Proving that custom rules leave a large hand no way out can take seconds. The bot looks again
    # after each meld, so it loses little by searching only where its own plan comes close.
    if len(view.hand) > _QUICK_TO_SEARCH:
        last = _on_a_last_turn(with_a_yes(view) or view, weights)
        if len(view.hand) - rehearsed(last, best_plan).cards > 1:
            return False
    return plan_going_out(view) is not None


def _on_a_last_turn(view: View, weights: Weights) -> Worth:
    return Worth(Reading(view, view.turn, weights, last_turn=True))


def going_out(worth: Worth) -> Iterator[Choice]:
    """The moves that go out. Before asking it melds only what it would anyway, in case of a no."""
    reading, view = worth.reading, worth.reading.view
    turn = Turn(view)
    if turn.lacks_permission:
        anyway = rehearsed(worth, partial(best_plan, keep=KEEP))
        for move, why in choices_of(worth, anyway):
            if _stays_on_course(reading, move):
                yield Choice(move, because("ask.meld_first") if len(anyway.steps) == 1 else why)
        yield Choice(Ask(), because("ask"))
    last = _on_a_last_turn(view, reading.weights)
    keep = int(reading.rules.final_discard == "required")
    for move, _ in choices_of(last, rehearsed(last, partial(best_plan, keep=keep))):
        if _stays_on_course(reading, move):
            yield way_out(view, move)
    yield from (way_out(view, move) for move in (plan_going_out(view) or ())[:1])


def _stays_on_course(reading: Reading, move: Move) -> bool:
    """Whether a meld is legal, and goes out or leaves a way to."""
    view = reading.view
    if not isinstance(move, Lay | Add) or check(view, move) is not None:
        return False
    turn = Turn(view)
    if len(move.cards) == len(view.hand):  # Otherwise the empty hand would only float.
        return view.rules.final_discard != "required" and not turn.lacks_permission
    if turn.rulebook.forbidding:
        return is_undoable(view, move) and can_go_out(staged(view, move), reading.weights)
    return could_go_out(turn, outlook_after(turn, move))


def way_out(view: View, move: Move) -> Choice:
    if view.out_seat is not None:
        return Choice(move, because("go_out.last_turn"))
    left = len(view.hand) - (len(move.cards) if isinstance(move, Lay | Add) else 1)
    return Choice(move, because("go_out.meld", count=left) if left else because("go_out"))
