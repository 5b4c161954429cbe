"""How a turn starts: with a draw, or with cards from the pile."""

from collections.abc import Sequence

from handfoot._cards.cards import RED_THREES, THREE, TWO, WILD, Card, count_kinds, without
from handfoot._cards.meld_rules import NO_MELD
from handfoot._engine.rules.claims import split
from handfoot._engine.rules.pile import must_wait, pickup_of
from handfoot._engine.rules.quotas import Melds
from handfoot._engine.rules.scoring import card_points, red_three_points
from handfoot._engine.rules.threes import arriving
from handfoot._model.moves import Draw, Take
from handfoot.bots._melding import best_plan, owed_by, turns_melding
from handfoot.bots._reading import Reading
from handfoot.bots._worth import Worth

_MOST_WEIGHED = 16  # With every depth allowed, a long pile can be taken in hundreds of ways.


def draw_or_take(reading: Reading, starts: Sequence[Draw | Take]) -> Draw | Take:
    """The start after which the hand, once melded, is worth most."""
    if len(starts) > _MOST_WEIGHED:
        takes = sorted((m for m in starts if isinstance(m, Take)), key=_wilds_and_depth)
        starts = [*(m for m in starts if isinstance(m, Draw)), *takes[:_MOST_WEIGHED]]
    return max(
        starts,
        key=lambda move: _take(reading, move) if isinstance(move, Take) else _draw(reading, move),
    )


def _wilds_and_depth(move: Take) -> tuple[int, bool, int]:
    return sum(card.is_wild for card in move.cards), move.depth is not None, -(move.depth or 0)


def _draw(reading: Reading, move: Draw) -> float:
    shown = reading.view.pile[-1:] if move.from_pile else ()
    worth = Worth(reading, count_kinds(reading.view.hand + shown))
    unseen = reading.weights.unseen_card * (reading.rulebook.draw_count - len(shown))
    melding = max(turns_melding(worth).gain, 0)
    return worth.of_everything() + melding + unseen + _arrivals(worth, shown)


def _take(reading: Reading, move: Take) -> float:
    view, rules, weights = reading.view, reading.rules, reading.weights
    pickup = pickup_of(rules, reading.rulebook, view.pile, view.stock_size, move.depth)
    at_once, others = split(pickup, move.cards)
    melded, hand = (*move.cards, *at_once), without(view.hand, move.cards)
    melds, closes = _with_cards(reading, melded, move.meld)

    kept, replaced = arriving(rules, others, "pile")
    had, laid = len(reading.team.red_threes), len(others) - len(kept)
    worth = Worth(reading, count_kinds((*hand, *kept)), melds)
    points = card_points(rules, melded)
    plan = best_plan(worth, keep=min(reading.keep, len(hand) + len(kept))).gain
    total = worth.of_everything() + plan + closes + worth.point * points
    total += _arrivals(worth, kept) + weights.unseen_card * (pickup.from_stock + replaced)
    total += red_three_points(rules, had + laid) - red_three_points(rules, had)
    if not reading.team.opened:
        opener = Worth(reading, count_kinds(hand), melds) if must_wait(rules, False) else worth
        opening = best_plan(opener, owed=max(owed_by(reading) - points, 0), refilled=True)
        total += opening.gain - best_plan(opener, refilled=True).gain + worth.of_opening()
    return total


def _with_cards(reading: Reading, cards: Sequence[Card], index: int | None) -> tuple[Melds, float]:
    """The team's melds once these cards are down, and the worth of the book that they make."""
    melds = list(reading.team._shapes)
    wilds = sum(card.is_wild for card in cards)
    if index is None:
        index, lowest = len(melds), min(card._kind for card in cards)
        melds.append((lowest if lowest < TWO else WILD, NO_MELD))
    kind, shape = melds[index]
    grown = (shape[0] + len(cards) - wilds, shape[1] + wilds)
    melds[index] = (kind, grown)
    worth, colour = Worth(reading), reading.rulebook.melds[kind].book
    before, after = colour(*shape), colour(*grown)
    if before and after:
        return tuple(melds), worth.of_book(kind, after) - worth.of_book(kind, before)
    return tuple(melds), worth.of_closing(kind, after) if after else 0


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
