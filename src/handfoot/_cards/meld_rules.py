"""What shape a meld may have. Every route to the table asks here."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from enum import StrEnum
from functools import lru_cache
from typing import TypeAlias

Shape: TypeAlias = tuple[int, int]
"""A meld as its numbers of naturals and of wilds."""

NO_MELD: Shape = (0, 0)
SHORTEST_MELD = 3
ENDLESS = 10_000
"""A length that no meld reaches."""


class BookKind(StrEnum):
    """The colour of a closed meld. Later versions may add kinds."""

    RED = "red"
    """No wilds: a clean book."""
    BLACK = "black"
    """Naturals and at least one wild: a dirty book."""
    WILD = "wild"
    """Wilds alone."""


class MeldRules:
    """The options that decide the shape of a rank's melds, and key the engine's tables.

    It compares by identity, which is quick. `meld_rules` gives equal options the same object.
    """

    __slots__ = (
        "_options",
        "add_to_book",
        "bars_while_under",
        "book_size",
        "clean",
        "max_wilds",
        "min_naturals",
        "second_meld",
        "wild_melds",
        "wild_ratio",
        "wilds_need_book",
    )

    def __init__(
        self,
        book_size: int,
        wild_ratio: str,
        max_wilds: int | None,
        min_naturals: int,
        wild_melds: bool,
        add_to_book: str,
        second_meld: str,
        wilds_need_book: bool,
    ) -> None:
        self.book_size = book_size
        self.wild_ratio = wild_ratio
        self.max_wilds = max_wilds
        self.min_naturals = min_naturals
        self.wild_melds = wild_melds
        self.add_to_book = add_to_book
        self.second_meld = second_meld
        self.wilds_need_book = wilds_need_book
        # A meld with fewer cards than this stops its team from starting another of its rank.
        self.bars_while_under = {"never": ENDLESS + 1, "after_book": book_size}.get(second_meld, 0)
        rest = (min_naturals, wild_melds, add_to_book, second_meld)
        self._options = (book_size, wild_ratio, max_wilds, *rest, wilds_need_book)
        # What holds until that book is made.
        self.clean = meld_rules(book_size, wild_ratio, 0, *rest, False) if wilds_need_book else self

    def __reduce__(self) -> tuple[Callable[..., MeldRules], tuple[object, ...]]:
        return _unpickled, self._options

    def beside(self, others: Iterable[Shape]) -> MeldRules:
        """The rules for one meld, given the team's other melds of its rank."""
        if self.wilds_need_book and any(self.book(*meld) is BookKind.RED for meld in others):
            return self
        return self.clean

    def book(self, naturals: int, wilds: int) -> BookKind | None:
        """The colour of a meld, or None while it is open."""
        if naturals + wilds < self.book_size:
            return None
        if not naturals:
            return BookKind.WILD
        return BookKind.BLACK if wilds else BookKind.RED

    def wilds_allowed(self, naturals: int, wilds: int) -> int:
        """How many of `wilds` a meld with this many naturals may hold."""
        if not naturals:
            return wilds if self.wild_melds else 0
        if naturals < self.min_naturals:
            return 0
        if self.max_wilds is not None:
            wilds = min(wilds, self.max_wilds)
        match self.wild_ratio:
            case "fewer":
                return min(wilds, naturals - 1)
            case "equal":
                return min(wilds, naturals)
            case "half":
                return min(wilds, naturals // 2)
        return wilds

    def book_takes(self, book: BookKind | None, wilds: bool) -> bool:
        """Whether a book takes more cards, with or without wilds among them."""
        match self.add_to_book:
            case "never":
                return False
            case "naturals":
                return not wilds
            case "red_only":
                return not wilds and book is BookKind.RED
            case "keep_color":
                return not wilds or book is not BookKind.RED
        return True

    def bars_another(self, book: BookKind | None) -> bool:
        """Whether a meld, open or closed, stops its team from starting another of its rank."""
        return (self.book_size if book else 0) < self.bars_while_under


meld_rules = lru_cache(maxsize=256)(MeldRules)


def _unpickled(*options: int | str | None) -> MeldRules:
    return meld_rules(*options)
