"""Whether a claim on the pile could ever put the claimed card where `pickup_onto` allows."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from handfoot._cards.cards import NATURALS
from handfoot._cards.meld_rules import NO_MELD, BookKind, MeldRules, Shape
from handfoot._cards.shapes import shape_fault, target_of
from handfoot._house.supply import can_be

if TYPE_CHECKING:
    from handfoot._cards.shapes import PickupTarget
    from handfoot._house.rules import Rules
    from handfoot._house.topics.pile import Claim

# The naturals and wilds that each claim melds, the claimed card included.
_MELDED: dict[Claim, Shape] = {
    "natural_pair": (3, 0),
    "natural_and_wild": (2, 1),
    "existing_meld": (1, 0),
    "natural_and_pile": (3, 0),
    "wild_to_meld": (0, 1),
    "wild_with_pair": (2, 1),
    "mixed_wilds": (0, 3),
}


def can_take_pile(rules: Rules) -> bool:
    """Whether any claim has a target."""
    claims = set(rules.pickup_with)
    if rules.pickup_size == 1:
        claims.discard("natural_and_pile")  # It takes a second card from the pile.
    if rules.pickup_freeze and rules.freeze_causes:
        claims.add("natural_pair")  # It claims a frozen pile, whatever `pickup_with` says.
    if rules.pickup_wilds:
        claims.add("mixed_wilds")  # Two more of the same wild go wherever any two would.
    return any(not _targets_of(rules, claim).isdisjoint(rules.pickup_onto) for claim in claims)


def _targets_of(rules: Rules, claim: Claim) -> set[PickupTarget]:
    book, cards = rules._rulebook, _MELDED[claim]
    targets = set() if cards[0] else set(_targets(book.usual, cards, of_wilds=True))
    if claim != "mixed_wilds":
        # A three is never claimed, but a wild may join a meld of them.
        kinds = book.naturals if claim.startswith("wild") else NATURALS
        for melds in {book.melds[kind] for kind in kinds}:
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
