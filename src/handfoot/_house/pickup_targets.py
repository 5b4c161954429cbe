"""Whether a claim on the pile could ever put the claimed card where `pickup_onto` allows."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from handfoot._cards.meld_rules import NO_MELD, BookKind, MeldRules, Shape
from handfoot._cards.shapes import shape_fault, target_of
from handfoot._house.rulebook import ClaimCards, Rulebook
from handfoot._house.supply import can_be

if TYPE_CHECKING:
    from handfoot._cards.shapes import PickupTarget
    from handfoot._house.rules import Rules


def can_take_pile(rules: Rules) -> bool:
    """Whether any of the rulebook's claims has a target."""
    rulebook = rules._rulebook
    return any(
        not _targets_of(rulebook, claim, on_a_wild).isdisjoint(rules.pickup_onto)
        for (on_a_wild, frozen), claims in rulebook.claims.items()
        if rulebook.freeze_causes or not frozen
        for claim in claims
        if rulebook.pickup_size == "all" or claim.from_pile < rulebook.pickup_size
    )


def _targets_of(rulebook: Rulebook, claim: ClaimCards, on_a_wild: bool) -> set[PickupTarget]:
    alike = 1 + claim.alike + claim.from_pile
    cards = (claim.naturals, alike + claim.wilds) if on_a_wild else (alike, claim.wilds)
    targets = set() if cards[0] else set(_targets(rulebook.usual, cards, of_wilds=True))
    if cards[0] or cards[1] == 1:  # Three wilds go only to a meld of wilds.
        kinds = [kind for kind in rulebook.naturals if on_a_wild or kind in rulebook.claimable]
        for melds in {rulebook.melds[kind] for kind in kinds}:
            alone = melds.bars_another(BookKind.RED)
            targets |= _targets(melds.clean if alone else melds, cards, of_wilds=False)
    return targets


@lru_cache(maxsize=256)
def _targets(melds: MeldRules, cards: Shape, of_wilds: bool) -> frozenset[PickupTarget]:
    # A meld that is longer than these takes nothing new.
    longest = max(melds.book_size, melds.min_naturals) + 1
    shapes = (
        (naturals, wilds)
        for naturals in ([0] if of_wilds else range(1, longest + 1))
        for wilds in range(longest - naturals + 1)
        if can_be(melds, naturals, wilds)
    )
    new = [NO_MELD] if of_wilds != bool(cards[0]) else []
    return frozenset(
        target_of(melds, meld, sum(cards))
        for meld in (*new, *shapes)
        if shape_fault(melds, meld, *cards) is None
    )
