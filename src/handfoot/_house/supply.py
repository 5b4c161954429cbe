"""The most that one team could make, if it were given every card in the decks.

Which melds are possible is asked of `shapes.py`, as in play. The books are not counted with the
look-ahead's search, though: that finds every way to spread a hand, and on a whole pack takes 15 to
700 times as long as finding the fewest wilds does here. A test holds the two to the same answer.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import TYPE_CHECKING, TypeAlias

from handfoot._cards.cards import JOKER, RANK_OF_KIND, THREE, TWO, WILD, Suit
from handfoot._cards.meld_rules import NO_MELD, BookKind, MeldRules
from handfoot._cards.shapes import fullest_growths, shape_fault
from handfoot._house.rulebook import Quota

if TYPE_CHECKING:
    from handfoot._house.rules import Rules

_RED, _BLACK, _WILD = BookKind
_NO_QUOTA = Quota("", 0, frozenset())

_Costs: TypeAlias = dict[tuple[int, int], int]
"""The fewest wilds that fill so many red places and so many black ones."""


def copies(rules: Rules, kind: int) -> int:
    """How many cards of a kind can reach a meld."""
    if kind == WILD:
        return copies(rules, TWO) + copies(rules, JOKER)
    laid = len(rules._rulebook.laid_threes) if kind == THREE else 0
    return rules.deck_count * (rules.jokers_per_deck if kind == JOKER else len(Suit) - laid)


def can_be(melds: MeldRules, naturals: int, wilds: int) -> bool:
    """Whether a meld can come to have these cards."""
    return shape_fault(melds, NO_MELD, naturals, wilds) is None


@lru_cache(maxsize=256)
def most_wilds(melds: MeldRules) -> int:
    """The most wilds in a book of naturals at the moment that it closes."""
    size = melds.book_size
    return max(w for w in range(size) if can_be(melds, size - w, w))


def wilds_in_own_book(rules: Rules, kind: int) -> int:
    """The most wilds that may stand in for a kind's cards, in a book that counts as its own."""
    rulebook = rules._rulebook
    return most_wilds(rulebook.melds[kind]) if rulebook.is_rank_book(kind, _BLACK) else 0


def best_meld(rules: Rules) -> int:
    """The points of the best meld that a team can make as its first."""
    rulebook = rules._rulebook
    wilds = [rulebook.values[kind] for kind in (TWO, JOKER) for _ in range(copies(rules, kind))]
    best_wilds = list(accumulate(sorted(wilds, reverse=True), initial=0))
    # Of the ranks that are alike in all but their value, only the dearest matters.
    by_value = sorted(rulebook.naturals, key=rulebook.values.__getitem__)
    ranks = {(rulebook.melds[k].beside(()), copies(rules, k)): rulebook.values[k] for k in by_value}
    points = [
        naturals * value + best_wilds[wild]
        for (melds, held), value in ranks.items()
        for naturals, wild in fullest_growths(melds, NO_MELD, held, len(wilds))
    ]
    if rules.wild_melds:
        endless = rulebook.usual.book_takes(_WILD, wilds=True)
        points.append(best_wilds[len(wilds) if endless else min(len(wilds), rules.book_size)])
    return max(points, default=0)


def can_fill(rules: Rules, quotas: Sequence[Quota], cards: Mapping[int, int] | None = None) -> bool:
    """Whether the books can be made from every card, or from so many of each natural and `WILD`."""
    rulebook = rules._rulebook
    kinds = (*rulebook.naturals, WILD)
    held = tuple(
        (k, rulebook.melds[k], copies(rules, k) if cards is None else cards[k]) for k in kinds
    )
    return _can_fill(held, tuple(quotas))


def can_make_books(rules: Rules, rank: str, books: int) -> bool:
    """Whether one team could make so many books of a rank, or of `wild`."""
    rulebook = rules._rulebook
    kind = WILD if rank == "wild" else RANK_OF_KIND.index(rank)
    if kind != WILD and kind not in rulebook.naturals:
        return False
    return can_fill(rules, [rulebook.rank_quota(kind, books)])


@lru_cache(maxsize=128)
def _can_fill(held: tuple[tuple[int, MeldRules, int], ...], quotas: tuple[Quota, ...]) -> bool:
    """Ranks affect each other only through the wilds that they use.

    So this keeps the cheapest way to fill each number of red and black places, and takes the
    ranks in one at a time.
    """
    named = {quota.name: quota for quota in quotas}
    red, black = named.get("red_books", _NO_QUOTA), named.get("black_books", _NO_QUOTA)
    own = {quota.kind: quota for quota in quotas if quota.kind is not None}
    own[WILD] = named.get("wild_books", _NO_QUOTA)
    spares = red.fills <= black.fills
    wilds = held[-1][2]

    cheapest: _Costs = {(0, 0): 0}
    for kind, melds, cards in sorted(held, key=lambda each: each[0] not in own):
        if kind not in own and (red.places, black.places) in cheapest:
            break
        ways = _undominated(
            _places_filled(kind, melds, cards, own.get(kind, _NO_QUOTA), red, black)
        )
        cheapest = _undominated(
            (min(r + r2, red.places), min(b + b2 + spare * spares, black.places), spent + cost)
            for (r, b), spent in cheapest.items()
            for (r2, b2), cost in ways.items()
            if spent + cost <= wilds
            for spare in [max(r + r2 - red.places, 0)]
        )
    return (red.places, black.places) in cheapest


def _undominated(ways: Iterable[tuple[int, int, int]]) -> _Costs:
    """The fewest wilds for each number of places, unless as few wilds would fill a place more."""
    costs: _Costs = {}
    for red, black, cost in ways:
        if cost < costs.get((red, black), cost + 1):
            costs[red, black] = cost
    return {
        (red, black): cost
        for (red, black), cost in costs.items()
        if costs.get((red + 1, black), cost + 1) > cost < costs.get((red, black + 1), cost + 1)
    }


def _places_filled(
    kind: int, melds: MeldRules, cards: int, own: Quota, red: Quota, black: Quota
) -> Iterator[tuple[int, int, int]]:
    """The red and black places that one kind can fill once its own quota is met, and the wilds."""
    colours = (_WILD, _WILD) if kind == WILD else (_RED, _BLACK)
    books = [(kind, colour) for colour in colours]
    in_own, in_red, in_black = ([book in q.fills for book in books] for q in (own, red, black))
    clean, dirty = (
        own.places * in_own[n] + red.places * in_red[n] + black.places * in_black[n] for n in (0, 1)
    )
    if kind == WILD:
        ways = _wild_books(melds, clean)
    else:  # One clean book may be needed only so that wilds can join the others.
        ways = _natural_books(melds, cards, max(clean, 1), dirty)
    for clean, dirty, wilds in ways:
        owed = own.places - dirty * in_own[1]
        if clean * in_own[0] < owed:
            continue
        clean -= max(owed, 0)
        to_black = clean * (in_black[0] and not in_red[0]) + dirty * in_black[1]
        yield clean * in_red[0], to_black, wilds


def _wild_books(melds: MeldRules, wanted: int) -> tuple[tuple[int, int, int], ...]:
    most = (1 if melds.bars_another(_WILD) else wanted) if melds.wild_melds else 0
    return tuple((books, 0, books * melds.book_size) for books in range(most + 1))


@lru_cache(maxsize=256)
def _natural_books(
    melds: MeldRules, naturals: int, most_clean: int, most_dirty: int
) -> tuple[tuple[int, int, int], ...]:
    """Each number of clean and dirty books that one rank can make, with the fewest wilds."""
    size = melds.book_size
    ways = []
    for clean in range(min(most_clean, naturals // size) + 1):
        length, room = _dirty_book(melds.beside([(size, 0)] * clean))
        for dirty in range(most_dirty + 1):
            wilds = max(dirty, clean * size + dirty * length - naturals)
            if wilds > dirty * room or (clean + dirty > 1 and melds.bars_another(_RED)):
                break
            ways.append((clean, dirty, wilds))
    return tuple(ways)


def _dirty_book(melds: MeldRules) -> tuple[int, int]:
    """The cards in the shortest black book, and how many of them can be wilds."""
    size, most = melds.book_size, most_wilds(melds)
    if most:
        return size, most
    # No meld takes a wild before it closes, but perhaps a red book can be turned black.
    naturals = max(size, melds.min_naturals)
    return naturals + 1, int(can_be(melds, naturals, 1))
