"""A whole turn's judgements put in order, for any weights."""

from collections.abc import Iterable, Iterator

from handfoot._engine.hints.plans import plan_going_out, plan_opening
from handfoot._engine.lookahead.finishing import could_go_out
from handfoot._engine.lookahead.outlook import outlook_of
from handfoot._engine.moves.by_options import outlook_after
from handfoot._engine.moves.legality import check
from handfoot._engine.moves.listing import legal_moves
from handfoot._engine.rules.turn import Turn
from handfoot._model.moves import Add, Ask, Deal, Discard, Draw, Lay, Move, Take
from handfoot._model.table import ANSWER, DRAW, PLAY
from handfoot._model.view import View
from handfoot.bots._bot import seat_to_act
from handfoot.bots._choice import Choice, Why, because
from handfoot.bots._discarding import discards
from handfoot.bots._ending import answer, why_play_on
from handfoot.bots._holding import why_hold, why_unable, why_wait
from handfoot.bots._meld_moves import choices_of, why_open
from handfoot.bots._melding import NO_PLAN, best_plan, turns_melding
from handfoot.bots._pile import draw_or_take, only_a_draw
from handfoot.bots._reading import KEEP, Reading
from handfoot.bots._weights import Weights, suited_to
from handfoot.bots._worth import Worth


def best_choice(view: View, seed: int, weights: Weights) -> Choice:
    """The legal move that these weights like best, and why."""
    seat = seat_to_act(view)
    weights = suited_to(view.rules, weights)
    if view.phase is PLAY:
        return first_legal(view, _plays(Worth(Reading(view, seat, weights)), seed))
    if view.phase is DRAW:
        starts = [move for move in legal_moves(view) if isinstance(move, Draw | Take)]
        if starts == [Draw()]:
            return only_a_draw(view)
        return draw_or_take(Reading(view, seat, weights), starts)
    if view.phase is ANSWER:
        return answer(Worth(Reading(view, seat, weights)))
    return Choice(Deal(), because("deal"))


def first_legal(view: View, choices: Iterable[Choice]) -> Choice:
    return next(choice for choice in choices if check(view, choice.move) is None)


def _plays(worth: Worth, seed: int) -> Iterator[Choice]:
    """Moves after the draw, best first. At least one of them is legal."""
    reading, view = worth.reading, worth.reading.view
    held_back: Why | None = None
    if (
        reading.in_foot
        and view.permission is not False
        and could_go_out(turn := Turn(view), outlook_of(turn))
    ):
        held_back = None if view.permission else why_play_on(worth)
        if held_back is None:
            yield from _going_out(worth, turn)
        yield from choices_of(worth, best_plan(worth, keep=KEEP))
    else:
        plan = turns_melding(worth)
        yield from choices_of(worth, plan)
        if plan.steps or plan is NO_PLAN:  # The rules may allow an opening that it did not see.
            yield from _opening(worth)
        if plan is NO_PLAN:
            held_back = why_unable(worth)
        elif not plan.steps:
            held_back = why_hold(worth) if reading.team.opened else why_wait(worth)
    for choice in discard_or_what_is_owed(worth, seed):
        if held_back and isinstance(choice.move, Discard) and not _says_more(choice, held_back):
            yield Choice(choice.move, held_back)
        else:
            yield choice


def _says_more(discard: Choice, held_back: Why) -> bool:
    """Two reasons for holding back last many turns, so they give way to any that is news."""
    return held_back.code in ("keep_wild", "cannot_open") and discard.why.code != "discard_single"


def discard_or_what_is_owed(worth: Worth, seed: int) -> Iterator[Choice]:
    """A discard, or else the melding that the turn cannot end without. One of them is legal."""
    view = worth.reading.view
    yield from discards(worth, seed)
    yield from _opening(worth)
    if view.permission:
        yield from (_way_out(view, move) for move in (plan_going_out(view) or ())[:1])
    moves = legal_moves(view)
    melds = [move for move in moves if isinstance(move, Lay | Add)]
    melds.sort(key=lambda move: (sum(card.is_wild for card in move.cards), len(move.cards)))
    yield from (Choice(move, because("must_meld")) for move in melds)
    yield Choice(Ask(), because("ask"))


def _opening(worth: Worth) -> Iterator[Choice]:
    """The first move of the engine's own opening, if there is one to make."""
    melds = [move for move in plan_opening(worth.reading.view) or () if isinstance(move, Lay | Add)]
    if melds:
        wilds = sum(card.is_wild for move in melds for card in move.cards)
        yield Choice(melds[0], why_open(worth, melds[0].cards, wilds))


def _going_out(worth: Worth, turn: Turn) -> Iterator[Choice]:
    """The moves that go out. Before asking it melds only what it would anyway, in case of a no."""
    reading, view = worth.reading, worth.reading.view

    def on_course(worth: Worth, keep: int) -> Iterator[Move]:
        for move, _ in choices_of(worth, best_plan(worth, keep=keep)):
            if not isinstance(move, Lay | Add) or check(view, move) is not None:
                continue
            if len(move.cards) < len(view.hand):
                if could_go_out(turn, outlook_after(turn, move)):
                    yield move
            elif reading.rules.final_discard != "required" and not turn.lacks_permission:
                yield move  # Otherwise the empty hand would only float.

    if turn.lacks_permission:
        yield from (Choice(move, because("ask.meld_first")) for move in on_course(worth, KEEP))
        yield Choice(Ask(), because("ask"))
    last = Worth(Reading(view, reading.seat, reading.weights, last_turn=True))
    keep = int(reading.rules.final_discard == "required")
    yield from (_way_out(view, move) for move in on_course(last, keep))
    yield from (_way_out(view, move) for move in (plan_going_out(view) or ())[:1])


def _way_out(view: View, move: Move) -> Choice:
    if view.out_seat is not None:
        return Choice(move, because("go_out.last_turn"))
    left = len(view.hand) - (len(move.cards) if isinstance(move, Lay | Add) else 1)
    return Choice(move, because("go_out.meld", count=left) if left else because("go_out"))
