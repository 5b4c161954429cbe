"""What claims the pile. Checking and listing both read `offers`."""

from collections.abc import Iterator
from itertools import combinations_with_replacement
from typing import get_args

from handfoot._basics.reasons import Reason
from handfoot._cards.cards import (
    ALL_CARDS,
    JOKER,
    RED_THREES,
    THREE,
    TWO,
    WILD,
    Card,
    holds_pair,
    in_hand_order,
    of_kind,
)
from handfoot._cards.meld_rules import NO_MELD
from handfoot._cards.shapes import PickupTarget, target_of
from handfoot._engine.rules.melds import check_index
from handfoot._engine.rules.pile import Pickup, blocks_pile
from handfoot._engine.rules.turn import Turn
from handfoot._house.topics.pile import Claim
from handfoot._model.violation import Violation
from handfoot._wording.refusals import refusal

_WILDS = frozenset(card for card in ALL_CARDS if card.is_wild)
_TARGETS = len(get_args(PickupTarget))
_OF_NATURALS = frozenset({"natural_pair", "natural_and_wild", "existing_meld", "natural_and_pile"})
_OF_WILDS_WHEN_FROZEN = frozenset({"mixed_wilds"})
_OF_WILDS = frozenset({"wild_to_meld", "wild_with_pair", "mixed_wilds"})


def _is_frozen(turn: Turn, claimed: Card) -> bool:
    """Whether anything but the claimed card freezes the pile."""
    if not turn.rules.pickup_freeze:
        return False
    causes = turn.rules.freeze_causes
    if "unopened" in causes and not turn.team.opened:
        return True
    if "red_three" in causes and not RED_THREES.isdisjoint(turn.pile):
        return True
    if "wild" not in causes or _WILDS.isdisjoint(turn.pile):
        return False
    return not claimed.is_wild or sum(card.is_wild for card in turn.pile) > 1


def _claims(turn: Turn, pickup: Pickup) -> list[Claim]:
    """The ways to claim this card. For a wild, the natural pair is two more of the same."""
    rules, frozen = turn.rules, _is_frozen(turn, pickup.claimed)
    if not pickup.claimed.is_wild:
        return ["natural_pair"] if frozen else [c for c in rules.pickup_with if c in _OF_NATURALS]
    allowed = _OF_WILDS_WHEN_FROZEN if frozen else _OF_WILDS
    pair: list[Claim] = ["natural_pair"] if rules.pickup_wilds else []
    return pair + [claim for claim in rules.pickup_with if claim in allowed]


def is_plainly_out_of_reach(turn: Turn) -> bool:
    """A quick test that settles most draws: the top card blocks, or nothing could claim it."""
    rules, top = turn.rules, turn.pile[-1]
    if rules.pickup_card != "top":
        return False
    if rules.pickup_with == ("natural_pair",):
        return top._kind == THREE or not holds_pair(turn.hand, top._kind)
    if blocks_pile(rules, top):
        return True
    return not top.is_wild and not holds_pair(turn.hand, top._kind) and _is_frozen(turn, top)


def offers(turn: Turn, pickup: Pickup) -> list[tuple[Card, ...]]:
    """Each choice of hand cards, up to suits, that claims the card. It may come more than once."""
    hand = turn.hand
    alike = of_kind(hand, pickup.claimed._kind)
    found: list[tuple[Card, ...]] = []
    for claim in _claims(turn, pickup):
        if claim == "natural_pair":
            if len(alike) > 1:
                found.append(alike[:2])
        elif claim == "natural_and_wild":
            if alike and hand[-1].is_wild:
                for wild in of_kind(hand, TWO)[:1] + of_kind(hand, JOKER)[:1]:
                    found.append((alike[0], wild))
        elif claim == "natural_and_pile":
            if alike and _second_card(pickup) is not None:
                found.append(alike[:1])
        elif claim == "wild_with_pair":
            for kind in turn.book.naturals:
                found += _pairs(of_kind(hand, kind))
        elif claim == "mixed_wilds":
            found += _pairs(of_kind(hand, TWO) + of_kind(hand, JOKER))
        else:  # The card joins a meld by itself.
            found.append(())
    return found


def _pairs(cards: tuple[Card, ...]) -> Iterator[tuple[Card, ...]]:
    """One pair of each sort. A two is not a joker, and a red three is not a black one."""
    sorts: dict[tuple[int, bool], list[Card]] = {}
    for card in cards:
        sorts.setdefault((card._kind, card in RED_THREES), []).append(card)
    for first, second in combinations_with_replacement(sorts.values(), 2):
        pair = first[:2] if first is second else [first[0], second[0]]
        if len(pair) == 2:
            yield in_hand_order(pair)


def _second_card(pickup: Pickup) -> int | None:
    """The place, among the other cards taken, of the highest one of the claimed card's rank."""
    places = [at for at, card in enumerate(pickup.others) if card._kind == pickup.claimed._kind]
    return places[-1] if places else None


def split(pickup: Pickup, cards: tuple[Card, ...]) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
    """The pile cards that are melded at once with these hand cards, and those that are not."""
    others = pickup.others
    if len(cards) != 1 or (at := _second_card(pickup)) is None:  # Only `natural_and_pile` has one.
        return (pickup.claimed,), others
    return (pickup.claimed, others[at]), others[:at] + others[at + 1 :]


def suits_claim(turn: Turn, pickup: Pickup, cards: tuple[Card, ...], index: int | None) -> bool:
    """Whether an offer may go there: no cards need a meld, and three wilds a meld of wilds."""
    if not cards:
        return index is not None
    if not (pickup.claimed.is_wild and cards[0].is_wild):
        return True
    melds = turn.team.melds
    return index not in range(len(melds)) or melds[index or 0]._kind == WILD


def check_claim(
    turn: Turn, pickup: Pickup, cards: tuple[Card, ...], index: int | None
) -> Violation | None:
    """Why these cards, which are held, do not claim the pile."""
    found = offers(turn, pickup)
    offered = cards in found or _kinds(cards) in map(_kinds, found)
    if offered and suits_claim(turn, pickup, cards, index):
        return None
    claims, frozen = tuple(_claims(turn, pickup)), _is_frozen(turn, pickup.claimed)
    return refusal(Reason.PICKUP_CLAIM, cards=(pickup.claimed,), claims=claims, frozen=frozen)


def _kinds(cards: tuple[Card, ...]) -> list[int]:
    return [card._kind for card in cards]


def check_target(turn: Turn, pickup: Pickup, count: int, index: int | None) -> Violation | None:
    """Why `pickup_onto` keeps so many cards, the claimed one among them, from going there."""
    if len(turn.rules.pickup_onto) == _TARGETS:
        return None
    if violation := check_index(turn.team._shapes, index):
        return violation
    kind, shape = (WILD, NO_MELD) if index is None else turn.team._shapes[index]
    rules = turn.book.melds[kind]
    if target_of(rules, shape, count) in turn.rules.pickup_onto:
        return None
    colour = rules.book(*shape)
    return refusal(Reason.PICKUP_TARGET, cards=(pickup.claimed,), meld=index, book=colour)
