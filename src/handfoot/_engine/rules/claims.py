"""Which hand cards claim the pile, by the rulebook's `claims`, and where they may go."""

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
    alike_groups,
    in_hand_order,
    joined,
    of_kind,
)
from handfoot._cards.meld_rules import NO_MELD
from handfoot._cards.shapes import PickupTarget, target_of
from handfoot._engine.rules.melds import check_index, check_meld
from handfoot._engine.rules.pile import Pickup, check_pickup, depths
from handfoot._engine.rules.turn import Turn
from handfoot._house.rulebook import ClaimCards, Rulebook
from handfoot._model.table import Team
from handfoot._model.violation import Violation
from handfoot._wording.refusals import refusal

_WILDS = frozenset(card for card in ALL_CARDS if card.is_wild)
_TARGETS = len(get_args(PickupTarget))


def freezes(
    rulebook: Rulebook, team: Team, pile: tuple[Card, ...], claimed: Card | None = None
) -> bool:
    """Whether anything but the claimed card freezes the pile for a team."""
    causes = rulebook.freeze_causes
    if not causes:
        return False
    if "unopened" in causes and not team.opened:
        return True
    if "red_three" in causes and _holds_another(pile, RED_THREES, claimed):
        return True
    return "wild" in causes and _holds_another(pile, _WILDS, claimed)


def _holds_another(pile: tuple[Card, ...], sort: frozenset[Card], claimed: Card | None) -> bool:
    if claimed not in sort:
        return not sort.isdisjoint(pile)
    return sum(card in sort for card in pile) > 1


def _claims(turn: Turn, claimed: Card) -> tuple[ClaimCards, ...]:
    rulebook = turn.rulebook
    return rulebook.claims[claimed.is_wild, freezes(rulebook, turn.team, turn.pile, claimed)]


def might_claim(turn: Turn) -> bool:
    """False if the hand has too few cards like the top one for any claim, as in most draws.

    Asking this before `fitting_claims` saves up to a fifth of the time of a random game.
    """
    if turn.rules.pickup_card != "top":
        return True
    top = turn.pile[-1]
    if top._kind in turn.rulebook.claimable:
        held = len(of_kind(turn.hand, top._kind))
        for claim in _claims(turn, top):
            if claim.alike <= held:
                return True
    return False


def fitting_claims(turn: Turn) -> Iterator[tuple[int | None, Pickup, tuple[Card, ...], int | None]]:
    """Each depth with its pickup, hand cards and meld, for which only the look-ahead is left."""
    for depth in depths(turn):
        pickup = check_pickup(turn, depth)
        if isinstance(pickup, Violation):
            continue
        for cards in dict.fromkeys(offers(turn, pickup)):
            # A wild by itself may join any meld. Otherwise the cards say which rank.
            lowest = cards[0] if pickup.claimed.is_wild and cards else pickup.claimed
            kind = lowest._kind if not lowest.is_wild else WILD if cards else None
            places = [at for at, meld in enumerate(turn.team._shapes) if kind in (None, meld[0])]
            for index in (None, *places):
                fits = _suits_claim(turn, pickup, cards, index)
                if fits and not check_placing(turn, pickup, cards, index):
                    yield depth, pickup, cards, index


def offers(turn: Turn, pickup: Pickup) -> list[tuple[Card, ...]]:
    """Each choice of hand cards, up to suits, that claims the card. It may come more than once."""
    hand = turn.hand
    alike = of_kind(hand, pickup.claimed._kind)
    found: list[tuple[Card, ...]] = []
    for claim in _claims(turn, pickup.claimed):
        if len(alike) < claim.alike or (claim.from_pile and pickup.second is None):
            continue
        is_three = pickup.claimed._kind == THREE
        for own in _choices(alike, claim.alike) if is_three else [alike[: claim.alike]]:
            if claim.naturals:
                for kind in turn.rulebook.naturals:
                    found += _choices(of_kind(hand, kind), claim.naturals)
            elif claim.wilds:
                wilds = of_kind(hand, TWO) + of_kind(hand, JOKER)
                found += [own + some for some in _choices(wilds, claim.wilds)]
            else:
                found.append(own)
    return found


def _choices(cards: tuple[Card, ...], count: int) -> Iterator[tuple[Card, ...]]:
    """Each choice of so many cards. A two is not a joker, nor is a red three a black one."""
    sorts = alike_groups(cards)
    for chosen in combinations_with_replacement(range(len(sorts)), count):
        some = [card for sort, alike in enumerate(sorts) for card in alike[: chosen.count(sort)]]
        if len(some) == count:
            yield in_hand_order(some)


def split(pickup: Pickup, cards: tuple[Card, ...]) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
    """The pile cards that are melded at once with these hand cards, and those that are not."""
    others = pickup.others
    if len(cards) != 1 or (at := pickup.second) is None:  # Only `natural_and_pile` has one.
        return (pickup.claimed,), others
    return (pickup.claimed, others[at]), others[:at] + others[at + 1 :]


def melded_at_once(pickup: Pickup, cards: tuple[Card, ...]) -> tuple[Card, ...]:
    """The hand cards of a claim, with the pile cards that join them."""
    return joined(cards, split(pickup, cards)[0])


def _suits_claim(turn: Turn, pickup: Pickup, cards: tuple[Card, ...], index: int | None) -> bool:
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
    if offered and _suits_claim(turn, pickup, cards, index):
        return None
    claims = tuple(claim.name for claim in _claims(turn, pickup.claimed))
    frozen = freezes(turn.rulebook, turn.team, turn.pile, pickup.claimed)
    return refusal(Reason.PICKUP_CLAIM, cards=(pickup.claimed,), claims=claims, frozen=frozen)


def _kinds(cards: tuple[Card, ...]) -> list[int]:
    return [card._kind for card in cards]


def check_placing(
    turn: Turn, pickup: Pickup, cards: tuple[Card, ...], index: int | None
) -> Violation | None:
    """Why hand cards that do claim the pile cannot go to that meld with the claimed card."""
    melded, team = melded_at_once(pickup, cards), turn.team
    return _check_target(turn, pickup, len(melded), index) or check_meld(
        turn.rulebook, team._shapes, melded, index, opened=team.opened
    )


def _check_target(turn: Turn, pickup: Pickup, count: int, index: int | None) -> Violation | None:
    """Why `pickup_onto` keeps so many cards, the claimed one among them, from going there."""
    if len(turn.rules.pickup_onto) == _TARGETS:
        return None
    if violation := check_index(turn.team._shapes, index):
        return violation
    kind, shape = (WILD, NO_MELD) if index is None else turn.team._shapes[index]
    rules = turn.rulebook.melds[kind]
    if target_of(rules, shape, count) in turn.rules.pickup_onto:
        return None
    colour = rules.book(*shape)
    return refusal(Reason.PICKUP_TARGET, cards=(pickup.claimed,), meld=index, book=colour)
