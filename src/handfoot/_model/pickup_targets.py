"""Whether a claim on the pile could ever put the claimed card where `pickup_onto` allows."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import TYPE_CHECKING

from handfoot._model.cards import NATURALS
from handfoot._model.meld_rules import NO_MELD, SHORTEST_MELD, MeldRules, Shape

if TYPE_CHECKING:
    from handfoot._model.option_words import Claim, PickupTarget
    from handfoot._model.rules import Rules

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


def has_target(rules: Rules, claim: Claim) -> bool:
    if claim == "natural_and_pile" and rules.pickup_size == 1:
        return False  # It takes a second card from the pile.
    book, cards = rules._book, _MELDED[claim]
    targets = set() if cards[0] else set(_targets(book.usual, cards, of_wilds=True))
    if claim != "mixed_wilds":
        # A three is never claimed, but a wild may join a meld of them.
        kinds = book.naturals if claim.startswith("wild") else NATURALS
        for melds in {book.melds[kind] for kind in kinds}:
            melds = melds.clean if rules.second_meld == "never" else melds
            targets |= _targets(melds, cards, of_wilds=False)
    return not targets.isdisjoint(rules.pickup_onto)


@lru_cache(maxsize=256)
def _targets(melds: MeldRules, cards: Shape, of_wilds: bool) -> frozenset[PickupTarget]:
    found: set[PickupTarget] = set()
    for meld in _shapes(melds, of_wilds):
        after = (meld[0] + cards[0], meld[1] + cards[1])
        if sum(after) < SHORTEST_MELD or melds.wilds_allowed(*after) < after[1]:
            continue
        if of_wilds == bool(after[0]):
            continue
        was, becomes = melds.book(*meld), melds.book(*after)
        if meld == NO_MELD:
            found.add("new_meld")
        elif becomes is None:
            found.add("open_meld")
        elif was is not None:
            found.update(["book"] if melds.book_takes(was, cards[1] > 0) else [])
        elif sum(after) == melds.book_size or melds.book_takes(becomes, of_wilds):
            found.add("closing_meld")
    return frozenset(found)


def _shapes(melds: MeldRules, of_wilds: bool) -> Iterator[Shape]:
    """No meld, and every meld up to a length past which none takes anything new."""
    yield NO_MELD
    counts = range(max(melds.book_size, melds.min_naturals) + 2)
    for naturals, wilds in product(counts, counts):
        sound = melds.wilds_allowed(naturals, wilds) == wilds and of_wilds != bool(naturals)
        if sound and SHORTEST_MELD <= naturals + wilds < len(counts):
            yield naturals, wilds
