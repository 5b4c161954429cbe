"""The books that going out needs, against those on the table."""

from collections.abc import Mapping
from typing import TypeAlias

from handfoot._basics.frozen_map import Table
from handfoot._cards.meld_rules import Shape
from handfoot._house.rulebook import Rulebook

Melds: TypeAlias = tuple[tuple[int, Shape], ...]
"""A team's melds, each as its kind and its shape."""

_COLOURS = ("red_books", "black_books", "wild_books")


def missing_books(rulebook: Rulebook, melds: Melds) -> dict[str, int]:
    """The places that these melds leave empty, by the name of each quota that has any."""
    spare = [(kind, rulebook.melds[kind].book(*shape)) for kind, shape in melds]
    missing = {}
    for name, places, fills, _ in rulebook.quotas:
        fitting = [each for each in spare if each in fills][:places]
        for each in fitting:
            spare.remove(each)
        if len(fitting) < places:
            missing[name] = places - len(fitting)
    return missing


def by_colour(missing: Mapping[str, int]) -> dict[str, int]:
    """The missing red, black and wild books, as `Facts` and `Needs` name them."""
    return {name: missing.get(name, 0) for name in _COLOURS}


def by_rank(missing: Mapping[str, int]) -> Mapping[str, int]:
    return Table({name: count for name, count in missing.items() if name not in _COLOURS})


def book_count(rulebook: Rulebook, melds: Melds) -> int:
    return sum(rulebook.melds[kind].book(*shape) is not None for kind, shape in melds)


def has_rank_book(rulebook: Rulebook, kind: int, melds: Melds) -> bool:
    for other, shape in melds:
        if other == kind and rulebook.is_rank_book(kind, rulebook.melds[kind].book(*shape)):
            return True
    return False


def too_few_for_books(rulebook: Rulebook, books: int, melds: Melds, cards: int) -> bool:
    """A quick test that settles most hands: even ideal cards could not make so many books."""
    size = rulebook.usual.book_size
    largest = sorted([naturals + wilds for _, (naturals, wilds) in melds], reverse=True)[:books]
    return books * size - sum([min(length, size) for length in largest]) > cards
