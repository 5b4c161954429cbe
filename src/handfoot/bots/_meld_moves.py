"""A plan as moves, each with the part of the plan's gain that it is made for."""

from collections.abc import Iterator
from typing import TypeAlias

from handfoot._cards.cards import RANK_OF_KIND, THREE, WILD, Card, of_kind
from handfoot._cards.meld_rules import NO_MELD, BookKind
from handfoot._engine.rules.scoring import book_bonus, card_points
from handfoot._model.moves import Add, Lay
from handfoot.bots._choice import Choice, Why, because
from handfoot.bots._melding import Plan, Step, dearest_first, owed_by
from handfoot.bots._worth import Worth

Melding: TypeAlias = Lay | Add


def choices_of(worth: Worth, plan: Plan) -> Iterator[Choice]:
    """A plan's moves, any of which may come first."""
    for step in in_playing_order(worth, plan):
        move = move_of(worth, step, worth.reading.view.hand)
        yield Choice(move, _why(worth, plan, step, move.cards))


def in_playing_order(worth: Worth, plan: Plan) -> list[Step]:
    """Steps with wilds go last, since an earlier one may bring a packet that changes the plan."""
    size = worth.reading.rulebook.usual.book_size

    def turn_to_go(step: Step) -> tuple[bool, bool]:
        had = 0 if step.meld is None else sum(worth.melds[step.meld][1])
        return step.wilds > 0, not had < size <= had + step.naturals + step.wilds

    return sorted(plan.steps, key=turn_to_go)


def move_of(worth: Worth, step: Step, hand: tuple[Card, ...]) -> Melding:
    """A step with the cards that would cost most if they stayed in the hand."""
    alike = of_kind(hand, step.kind)
    naturals = sorted(alike, key=worth.penalty, reverse=True) if step.kind == THREE else alike
    wilds = [card for kind in dearest_first(worth) for card in of_kind(hand, kind)]
    cards = [*naturals[: step.naturals], *wilds[: step.wilds]]
    return Lay(cards) if step.meld is None else Add(cards, step.meld)


def _why(worth: Worth, plan: Plan, step: Step, cards: tuple[Card, ...]) -> Why:
    reading, kind = worth.reading, step.kind
    rules = reading.rulebook.melds[kind]
    before = NO_MELD if step.meld is None else worth.melds[step.meld][1]
    after = (before[0] + step.naturals, before[1] + step.wilds)
    closes = None if rules.book(*before) else rules.book(*after)
    wilds = tuple(card for card in cards if card.is_wild)

    if closes and reading.lock and reading.lock.made + 1 >= reading.lock.needed:
        return because("unlock_packet", ranks=kind)
    if plan.empties_hand and not (closes and (kind == WILD or not wilds)):
        return _why_hurry(len(reading.view.hand) - len(cards), wilds)
    if not reading.team.opened:
        return why_open(worth, cards, _wilds_to_open(worth, plan))
    if closes:
        return _why_close(worth, kind, closes, wilds)
    if rules.book(*before):
        return because("add_to_book", ranks=kind, count=card_points(reading.rules, cards))
    gap = rules.book_size - sum(after)
    if kind == WILD:
        needed = "wild_books" in reading.missing
        return because("meld_wilds.needed" if needed else "meld_wilds", count=gap)
    if worth.time_is_short and (wilds or step.meld is None):
        return because("meld_in_time")
    if wilds:
        key = "spend_wild" if step.naturals else "spend_wild.alone"
        return because(key, wilds=wilds, ranks=kind, count=gap)
    return because("start_meld" if step.meld is None else "grow_meld", ranks=kind, count=gap)


def _why_hurry(left: int, wilds: tuple[Card, ...]) -> Why:
    if not left:
        return because("reach_packet.now")
    return because("reach_packet.wilds" if wilds else "reach_packet", wilds=wilds, count=left)


def _wilds_to_open(worth: Worth, plan: Plan) -> int:
    """The wilds in a plan that would not reach the minimum without them."""
    values = worth.reading.rulebook.values
    natural = sum(step.naturals * values[step.kind] for step in plan.steps if not step.wilds)
    return plan.wilds if natural < owed_by(worth.reading) else 0


def why_open(worth: Worth, cards: tuple[Card, ...], wilds: int) -> Why:
    """The reason for one move of an opening that takes so many wilds in all."""
    reading = worth.reading
    points, owed = card_points(reading.rules, cards), owed_by(reading)
    if reading.team.melds:
        return because("finish_opening", count=owed, points=points)
    if wilds:
        late = worth.time_to_open < 1 / 2
        return because("open_with_wilds.late" if late else "open_with_wilds", count=wilds)
    key = "open" if points >= owed else "open.first"
    return because(key, count=points, minimum=reading.team.minimum)


def _why_close(worth: Worth, kind: int, colour: BookKind, wilds: tuple[Card, ...]) -> Why:
    reading = worth.reading
    bonus = book_bonus(reading.rules, None if kind == WILD else RANK_OF_KIND[kind], colour)
    needed = any(
        quota.name in reading.missing and (kind, colour) in quota.fills
        for quota in reading.rulebook.quotas
    )
    if kind == WILD or not wilds:
        return because("close_book.needed" if needed else "close_book", ranks=kind, count=bonus)
    case = ".late" if worth.time_is_short else ".needed" if needed else ""
    return because("close_with_wilds" + case, ranks=kind, wilds=wilds, count=bonus)
