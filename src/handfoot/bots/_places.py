"""Where a team can put each kind of card. It is cached, since most moves leave the melds alone."""

from functools import lru_cache
from typing import NamedTuple

from handfoot._cards.cards import THREE, WILD
from handfoot._cards.meld_rules import NO_MELD, MeldRules, Shape
from handfoot._engine.rules.melds import rules_for
from handfoot._engine.rules.quotas import Melds, missing_books
from handfoot._house.rulebook import Rulebook
from handfoot._house.supply import most_wilds


class Place(NamedTuple):
    """Where a team can put the cards of one kind.

    Attributes:
        meld: The index of its open meld that is nearest to closing, or None.
        shape: That meld's shape, or `NO_MELD`.
        rules: The shapes that this meld, or a new one, may have. None if there can be neither.
        book: The index of a book that still takes such cards, or None.
    """

    meld: int | None
    shape: Shape
    rules: MeldRules | None
    book: int | None

    @property
    def takes_a_card(self) -> bool:
        """Whether a single card of the kind has somewhere to go."""
        return self.meld is not None or self.book is not None


books_lacking = lru_cache(maxsize=128)(missing_books)
wilds_in_a_book = lru_cache(maxsize=256)(most_wilds)


@lru_cache(maxsize=16)
def _empty_table(rulebook: Rulebook) -> tuple[Place, ...]:
    places = [Place(None, NO_MELD, rules.clean, None) for rules in rulebook.melds]
    if THREE not in rulebook.naturals:
        places[THREE] = Place(None, NO_MELD, None, None)
    return tuple(places)


@lru_cache(maxsize=128)
def places_among(rulebook: Rulebook, melds: Melds) -> tuple[Place, ...]:
    """The place for each kind."""
    places = list(_empty_table(rulebook))
    for index, (kind, shape) in enumerate(melds):
        place, colour = places[kind], rulebook.melds[kind].book(*shape)
        if colour:
            rules = rules_for(rulebook, melds, None, kind)
            takes = index if rules.book_takes(colour, wilds=kind == WILD) else place.book
            barred = rules.bars_another(colour)
            places[kind] = Place(place.meld, place.shape, None if barred else rules, takes)
        elif sum(shape) > sum(place.shape):
            places[kind] = Place(index, shape, place.rules, place.book)
    return tuple(places)
