"""How a turn starts: with a draw, or with cards from the pile."""

from collections.abc import Sequence
from typing import NamedTuple

from handfoot._basics.reasons import Reason
from handfoot._cards.cards import RED_THREES, THREE, Card, count_kinds, without
from handfoot._engine.moves.legality import check
from handfoot._engine.rules.claims import fitting_claims, offers, split
from handfoot._engine.rules.pile import check_pickup, depths, must_wait, pickup_of
from handfoot._engine.rules.scoring import card_points, red_three_points
from handfoot._engine.rules.threes import arriving
from handfoot._engine.rules.turn import Turn
from handfoot._model.moves import Draw, Take
from handfoot._model.view import View
from handfoot._model.violation import Violation
from handfoot.bots._choice import Choice, Why, because
from handfoot.bots._melding import best_plan, owed_by, turns_melding
from handfoot.bots._reading import Reading
from handfoot.bots._worth import Worth

_MOST_WEIGHED = 16  # With every depth allowed, a long pile can be taken in hundreds of ways.
_WORTH_SAYING = 40  # A smaller part of a start's worth is not given as the reason.


class Start(NamedTuple):
    """One way to start a turn, weighed.

    Attributes:
        worth: That of the hand and the melds afterwards, once the hand is melded.
        for_it: The largest part of that worth, as the reason to make this move.
        against_it: The largest cost in it, as the reason not to.
    """

    move: Draw | Take
    worth: float
    for_it: Why
    against_it: Why


def draw_or_take(reading: Reading, moves: Sequence[Draw | Take]) -> Choice:
    """The start that is worth most. A plain draw is explained by the best start that it beat."""
    if len(moves) > _MOST_WEIGHED:
        takes = sorted((m for m in moves if isinstance(m, Take)), key=_wilds_and_depth)
        moves = [*(m for m in moves if isinstance(m, Draw)), *takes[:_MOST_WEIGHED]]
    best, *others = sorted((weighed(reading, m) for m in moves), key=lambda start: -start.worth)
    if Draw() not in moves:
        return Choice(best.move, because("must_take"))
    return Choice(best.move, others[0].against_it if best.move == Draw() else best.for_it)


def only_a_draw(view: View) -> Choice:
    """The draw of a player who has no other start, and what keeps them from the pile."""
    return Choice(Draw(), _why_no_pile(view))


def _why_no_pile(view: View) -> Why:
    turn = Turn(view)
    if not turn.stock_size:
        return because("draw.empty_stock")
    if not (turn.pile and turn.rulebook.pickup_size):
        return because("draw", count=min(turn.rulebook.draw_count, turn.stock_size))
    top, pickup = turn.pile[-1], check_pickup(turn, None)
    if isinstance(pickup, Violation):
        if pickup.reason is Reason.PILE_BLOCKED and pickup.facts.count is None:
            return because("cannot_take.blocked", card=top)
        if pickup.reason is Reason.PICKUP_BEFORE_OPENING:
            return because("cannot_take.unopened")
    elif claims := [Take(cards, meld, depth) for depth, _, cards, meld in fitting_claims(turn)]:
        reasons = {refusal.reason for claim in claims if (refusal := check(view, claim))}
        if reasons == {Reason.OPENING_OUT_OF_REACH}:
            return because("cannot_take.minimum", count=turn.team.minimum)
        if Reason.CUSTOM_RULE in reasons:
            return because("cannot_take.custom")
    elif turn.rules.pickup_card == "deepest" and len(depths(turn)) > 1:
        pass  # Each depth has its own card to claim, so there is no one card to name.
    elif not any(offers(turn, pickup)):
        if turn.rules.pickup_with == ("natural_pair",):
            return because("cannot_take.pair", ranks=pickup.claimed._kind)
        return because("cannot_take.claim", card=pickup.claimed)
    return because("cannot_take")


def _wilds_and_depth(move: Take) -> tuple[int, bool, int]:
    return sum(card.is_wild for card in move.cards), move.depth is not None, -(move.depth or 0)


def weighed(reading: Reading, move: Draw | Take) -> Start:
    return _take(reading, move) if isinstance(move, Take) else _draw(reading, move)


def _draw(reading: Reading, move: Draw) -> Start:
    shown = reading.view.pile[-1:] if move.from_pile else ()
    worth = Worth(reading, count_kinds(reading.view.hand + shown))
    unseen = reading.weights.unseen_card * (reading.rulebook.draw_count - len(shown))
    melding = max(turns_melding(worth).gain, 0)
    total = worth.of_everything() + melding + unseen + _arrivals(worth, shown)
    return Start(
        move, total, because("draw_discard", cards=shown), because("leave_pile.top", cards=shown)
    )


def _take(reading: Reading, move: Take) -> Start:
    view, rules, weights = reading.view, reading.rules, reading.weights
    pickup = pickup_of(rules, reading.rulebook, view.pile, view.stock_size, move.depth)
    at_once, others = split(pickup, move.cards)
    melded, hand = (*move.cards, *at_once), without(view.hand, move.cards)
    melds, closes = Worth(reading).after_melding(melded, move.meld)

    kept, replaced = arriving(rules, others, "pile")
    had, laid = len(reading.team.red_threes), len(others) - len(kept)
    bonus = red_three_points(rules, had + laid) - red_three_points(rules, had)
    worth = Worth(reading, count_kinds((*hand, *kept)), melds)
    points = card_points(rules, melded)
    plan = best_plan(worth, keep=min(reading.keep, len(hand) + len(kept))).gain
    total = worth.of_everything() + plan + closes + worth.point * points + bonus
    total += _arrivals(worth, kept) + weights.unseen_card * (pickup.from_stock + replaced)
    opening, spent = 0.0, sum(card.is_wild for card in move.cards)
    if not reading.team.opened:
        opener = Worth(reading, count_kinds(hand), melds) if must_wait(rules, False) else worth
        forced = best_plan(opener, owed=max(owed_by(reading) - points, 0), refilled=True)
        free = best_plan(opener, refilled=True)
        opening, spent = worth.of_opening(), spent + max(forced.wilds - free.wilds, 0)
        total += forced.gain - free.gain + opening

    taken, (kind, _) = len(pickup.others) + 1, melds[-1 if move.meld is None else move.meld]
    wilds = tuple(card for card in (*at_once, *kept) if card.is_wild)
    threes = [card for card in kept if card._kind == THREE]
    dead_threes = threes if THREE not in reading.rulebook.naturals else []
    caught = sum(map(worth.penalty, kept))
    gains = [
        (closes, because("take_pile.book", ranks=kind)),
        (worth.wild_price * len(wilds), because("take_pile.wilds", wilds=wilds)),
        (bonus, because("take_pile.red_threes", count=bonus)),
        (opening, because("take_pile.opening")),
    ]
    costs = [
        (-_arrivals(worth, dead_threes), because("leave_pile.threes", count=len(dead_threes))),
        (worth.wild_price * spent, because("leave_pile.wilds", count=spent)),
        (reading.risk * caught, because("leave_pile.late", count=caught)),
        (-opening, because("leave_pile.opening")),
    ]
    usually = because("take_pile", count=taken, card=pickup.claimed)
    return Start(
        move, total, _largest(gains, usually), _largest(costs, because("leave_pile", count=taken))
    )


def _largest(parts: Sequence[tuple[float, Why]], otherwise: Why) -> Why:
    points, why = max(parts, key=lambda part: part[0])
    return why if points >= _WORTH_SAYING else otherwise


def _arrivals(worth: Worth, cards: Sequence[Card]) -> float:
    """What pile cards bring besides their part in books: each costs points if it is still held."""
    reading = worth.reading
    red = sum(card in RED_THREES for card in (*reading.view.hand, *cards))
    black = sum(card._kind == THREE for card in cards) - sum(card in RED_THREES for card in cards)
    total = 0.0
    for card in cards:
        if card._kind == THREE:
            total += worth.of_holding(card, red if card in RED_THREES else black)
        else:
            total += reading.weights.pile_card - reading.risk * worth.penalty(card)
    return total
