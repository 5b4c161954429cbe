"""A whole turn's judgements put in order, for any weights."""

from collections.abc import Iterable, Iterator
from functools import partial

from handfoot._engine.hints.plans import plan_going_out, plan_opening
from handfoot._engine.moves.by_options import check_in_turn
from handfoot._engine.moves.listing import legal_moves
from handfoot._engine.moves.search import position_at
from handfoot._engine.rules.turn import Turn
from handfoot._model.moves import Add, Ask, Deal, Discard, Draw, Lay, Take
from handfoot._model.table import ANSWER, DRAW, PLAY
from handfoot._model.view import View
from handfoot.bots._bot import seat_to_act
from handfoot.bots._choice import Choice, Why, because
from handfoot.bots._discarding import discards
from handfoot.bots._ending import answer, why_play_on
from handfoot.bots._going_out import can_go_out, going_out, way_out
from handfoot.bots._holding import why_barred, why_hold, why_unable, why_wait
from handfoot.bots._meld_moves import choices_of, why_open
from handfoot.bots._melding import NO_PLAN, Plan, best_plan, turns_melding
from handfoot.bots._pile import draw_or_take, only_a_draw
from handfoot.bots._reading import KEEP, Reading
from handfoot.bots._rehearsal import rehearsed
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
    """The first legal choice, after the draw."""
    turn = Turn(view)
    allowed = (choice for choice in choices if not check_in_turn(turn, choice.move))
    if not turn.rulebook.forbidding:
        return next(allowed)
    # One search serves them all. `check` would prove anew for each that the rules are waived.
    position = position_at(view)
    return next(choice for choice in allowed if not position.objection(choice.move))


def _plays(worth: Worth, seed: int) -> Iterator[Choice]:
    """Moves after the draw, best first. At least one of them is legal."""
    reading, view = worth.reading, worth.reading.view
    held_back: Why | None = None
    if reading.in_foot and view.permission is not False and can_go_out(view, reading.weights):
        held_back = None if view.permission else why_play_on(worth)
        if held_back is None:
            yield from going_out(worth)
        yield from choices_of(worth, rehearsed(worth, partial(best_plan, keep=KEEP)))
    else:
        plan = rehearsed(worth, turns_melding)
        yield from choices_of(worth, plan)
        if plan.steps or plan is NO_PLAN:  # The rules may allow an opening that it did not see.
            yield from _opening(worth)
        if not plan.steps:
            held_back = why_barred(worth) or _why_no_meld(worth, plan)
    for choice in discard_or_what_is_owed(worth, seed):
        if held_back and isinstance(choice.move, Discard) and not _says_more(choice, held_back):
            yield Choice(choice.move, held_back)
        else:
            yield choice


def _why_no_meld(worth: Worth, plan: Plan) -> Why | None:
    if plan is NO_PLAN:
        return why_unable(worth)
    return why_hold(worth) if worth.reading.team.opened else why_wait(worth)


def _says_more(discard: Choice, held_back: Why) -> bool:
    """Some reasons for holding back last many turns, so they give way to any that is news."""
    is_lasting = held_back.code in ("keep_wild", "cannot_open", "cannot_meld")
    return is_lasting and discard.why.code != "discard_single"


def discard_or_what_is_owed(worth: Worth, seed: int) -> Iterator[Choice]:
    """A discard, or else the melding that the turn cannot end without. One of them is legal."""
    view = worth.reading.view
    yield from discards(worth, seed)
    yield from _opening(worth)
    if view.permission:
        yield from (way_out(view, move) for move in (plan_going_out(view) or ())[:1])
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
