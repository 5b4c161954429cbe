"""How a meld may start or grow, as counts. Checking, listing and look-ahead all ask here."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, TypeAlias

from handfoot._basics.reasons import Reason
from handfoot._cards.meld_rules import NO_MELD, SHORTEST_MELD, BookKind, MeldRules, Shape

PickupTarget: TypeAlias = Literal["new_meld", "open_meld", "closing_meld", "book"]

Way: TypeAlias = tuple[int, int, int]
"""The cards of a melding move, as naturals, twos and jokers."""


@lru_cache(maxsize=8192)
def shape_fault(rules: MeldRules, meld: Shape, naturals: int, wilds: int) -> Reason | None:
    """Why these cards may not join a meld in one move. A new meld is `NO_MELD`.

    Whatever several moves can make of a meld, one move can too. The look-ahead relies on that.
    """
    after = (meld[0] + naturals, meld[1] + wilds)
    if after[1] and not after[0] and not rules.wild_melds:
        return Reason.WILD_MELD_NOT_ALLOWED
    if after == meld or sum(after) < SHORTEST_MELD:
        return Reason.MELD_TOO_SHORT
    book = rules.book(*meld)
    if book is not None:
        if not rules.book_takes(book, wilds > 0):
            return Reason.BOOK_CLOSED
    elif sum(after) > rules.book_size and not any(_closings(rules, meld, after)):
        return Reason.MELD_TOO_LONG
    return Reason.TOO_MANY_WILDS if too_wild(rules, meld, after) else None


def too_wild(rules: MeldRules, meld: Shape, after: Shape) -> Shape | None:
    """The shape that has too many wilds, be it the result or the book on the way to it."""
    if not _balanced(rules, after):
        return after
    overshoots = sum(meld) < rules.book_size < sum(after)
    if overshoots and not any(_balanced(rules, book) for book in _closings(rules, meld, after)):
        return next(_closings(rules, meld, after))
    return None


def _balanced(rules: MeldRules, meld: Shape) -> bool:
    return rules.wilds_allowed(*meld) == meld[1]


def _closings(rules: MeldRules, meld: Shape, after: Shape) -> Iterator[Shape]:
    """The books that an open meld could close into, and that would then take the other cards."""
    for wilds in range(meld[1], min(after[1], rules.book_size) + 1):
        naturals = rules.book_size - wilds
        same_rank = bool(naturals) == bool(after[0])
        on_the_way = same_rank and meld[0] <= naturals <= after[0]
        if on_the_way and rules.book_takes(rules.book(naturals, wilds), wilds < after[1]):
            yield naturals, wilds


def growths(rules: MeldRules, meld: Shape, naturals: int, wilds: int) -> Iterator[Shape]:
    """Every number of naturals and wilds, up to those held, that a meld takes in one move.

    With no naturals held, a new meld is one of wilds. With some, it is one of their rank.
    Fewer naturals come first, and then fewer wilds.
    """
    if meld != NO_MELD and not meld[0]:
        naturals = 0
    room = rules.book_size - sum(meld)
    if rules.book_takes(BookKind.RED, wilds=False):
        room = naturals + wilds
    for added in range(int(meld == NO_MELD and naturals > 0), min(naturals, room) + 1):
        allowed = rules.wilds_allowed(meld[0] + added, meld[1] + wilds) - meld[1]
        for wild in range(min(allowed, room - added) + 1):
            if shape_fault(rules, meld, added, wild) is None:
                yield added, wild


@lru_cache(maxsize=1024)
def fullest_growths(rules: MeldRules, meld: Shape, naturals: int, wilds: int) -> tuple[Shape, ...]:
    """A few of `growths`, among which is the one with most naturals for each number of wilds."""
    # A meld takes every natural there is, or else stops when it closes.
    room = rules.book_size - sum(meld)
    tries = ((added, wild) for wild in range(wilds + 1) for added in (naturals, room - wild))
    fewest = int(meld == NO_MELD and naturals > 0)
    return tuple(
        (added, wild)
        for added, wild in tries
        if fewest <= added <= naturals and shape_fault(rules, meld, added, wild) is None
    )


def all_ways(
    rules: MeldRules, meld: Shape, naturals: int, twos: int, jokers: int
) -> tuple[Way, ...]:
    """`growths`, with the wilds told apart. A way comes before any that has one card more."""
    return tuple(
        (added, wild - joker, joker)
        for added, wild in growths(rules, meld, naturals, twos + jokers)
        for joker in range(max(0, wild - twos), min(wild, jokers) + 1)
    )


def target_of(melds: MeldRules, meld: Shape, cards: int) -> PickupTarget:
    """The word in `pickup_onto` for a meld that takes so many cards."""
    if meld == NO_MELD:
        return "new_meld"
    if melds.book(*meld):
        return "book"
    return "closing_meld" if sum(meld) + cards >= melds.book_size else "open_meld"
