"""A whole turn's judgements put in order, for any weights."""

from collections.abc import Iterator

from handfoot._engine.hints.plans import plan_going_out, plan_opening
from handfoot._engine.lookahead.finishing import could_go_out
from handfoot._engine.lookahead.outlook import outlook_of
from handfoot._engine.moves.legality import check, outlook_after
from handfoot._engine.moves.listing import legal_moves
from handfoot._engine.rules.turn import Turn
from handfoot._model.moves import Add, Answer, Ask, Deal, Draw, Lay, Move, Take
from handfoot._model.table import ANSWER, DRAW, PLAY
from handfoot._model.view import View
from handfoot.bots._bot import seat_to_act
from handfoot.bots._discarding import discards
from handfoot.bots._ending import lets_partner_out, plays_on
from handfoot.bots._melding import NO_PLAN, Melding, best_plan, moves_of, turns_melding
from handfoot.bots._pile import draw_or_take
from handfoot.bots._reading import KEEP, Reading
from handfoot.bots._weights import Weights, suited_to
from handfoot.bots._worth import Worth


def best_move(view: View, seed: int, weights: Weights) -> Move:
    """The legal move that these weights like best."""
    seat = seat_to_act(view)
    weights = suited_to(view.rules, weights)
    if view.phase is PLAY:
        wanted = _plays(Worth(Reading(view, seat, weights)), seed)
        return next(move for move in wanted if check(view, move) is None)
    if view.phase is DRAW:
        starts = [move for move in legal_moves(view) if isinstance(move, Draw | Take)]
        return draw_or_take(Reading(view, seat, weights), starts) if starts[1:] else starts[0]
    if view.phase is ANSWER:
        return Answer(lets_partner_out(Worth(Reading(view, seat, weights))))
    return Deal()


def _plays(worth: Worth, seed: int) -> Iterator[Move]:
    """Moves after the draw, best first. At least one of them is legal."""
    reading, view = worth.reading, worth.reading.view
    if (
        reading.in_foot
        and view.permission is not False
        and could_go_out(turn := Turn(view), outlook_of(turn))
    ):
        if view.permission or not plays_on(worth):
            yield from _going_out(worth, turn)
        yield from moves_of(worth, best_plan(worth, keep=KEEP))
    else:
        plan = turns_melding(worth)
        yield from moves_of(worth, plan)
        if plan.steps or plan is NO_PLAN:  # The rules may allow an opening that it did not see.
            yield from (plan_opening(view) or ())[:1]
    yield from discard_or_what_is_owed(worth, seed)


def discard_or_what_is_owed(worth: Worth, seed: int) -> Iterator[Move]:
    """A discard, or else the melding that the turn cannot end without. One of them is legal."""
    view = worth.reading.view
    yield from discards(worth, seed)
    yield from (plan_opening(view) or ())[:1]
    if view.permission:
        yield from (plan_going_out(view) or ())[:1]
    moves = legal_moves(view)
    melds = [move for move in moves if isinstance(move, Lay | Add)]
    yield from sorted(melds, key=lambda move: (sum(c.is_wild for c in move.cards), len(move.cards)))
    yield from moves


def _going_out(worth: Worth, turn: Turn) -> Iterator[Move]:
    """The moves that go out. Before asking it melds only what it would anyway, in case of a no."""
    reading, view = worth.reading, worth.reading.view

    def stays_on_course(move: Melding) -> bool:
        if check(view, move) is not None:
            return False
        if len(move.cards) == len(view.hand):  # An empty hand that does not go out only floats.
            return reading.rules.final_discard == "optional" and not turn.lacks_permission
        return could_go_out(turn, outlook_after(turn, move))

    if turn.lacks_permission:
        yield from filter(stays_on_course, moves_of(worth, best_plan(worth, keep=KEEP)))
        yield Ask()
    last = Worth(Reading(view, reading.seat, reading.weights, last_turn=True))
    keep = int(reading.rules.final_discard == "required")
    yield from filter(stays_on_course, moves_of(last, best_plan(last, keep=keep)))
    yield from (plan_going_out(view) or ())[:1]
