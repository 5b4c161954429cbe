"""Every way to spread one rank's cards over its melds, old and new, found at once.

Ranks affect each other only through the wilds that they use and the books that they make. So a
*tally* of those is all that one rank hands to the next, and a set of tallies is the bits of one
integer: a shift then tries a meld on all of them together.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from handfoot._engine.rules.shapes import growths
from handfoot._model.meld_rules import NO_MELD, BookKind, MeldRules, Shape


class Ledger:
    """The layout of a set of tallies: wilds left, then the books counted towards each quota."""

    __slots__ = ("_counters", "start", "stride", "wilds")

    def __init__(self, wilds: int, quotas: Iterable[tuple[int, tuple[BookKind, ...]]] = ()) -> None:
        """Each quota is a number of books, with the colours that count towards it."""
        steps, stride = [], 1
        for quota, colours in quotas:
            steps.append((stride, quota, colours))
            stride *= quota + 1
        self.wilds = wilds
        self.stride = stride
        self.start = 1 << (wilds * stride)
        self._counters = [
            (colours, step, _repeated((1 << step * quota) - 1, step * (quota + 1), wilds, stride))
            for step, quota, colours in steps
            if quota
        ]

    def spend(self, tallies: int, fewest: int, most: int) -> int:
        """Use any number of wilds in a range. Tallies that have too few drop off the end."""
        tallies >>= fewest * self.stride
        covered = 1
        while covered <= most - fewest:
            step = min(covered, most - fewest + 1 - covered)
            tallies |= tallies >> (step * self.stride)
            covered += step
        return tallies

    def is_met(self, tallies: int, wilds: int) -> bool:
        """Whether one of the tallies meets every quota with exactly so many wilds left."""
        return bool(tallies >> ((wilds + 1) * self.stride - 1) & 1)

    def count(self, tallies: int, book: BookKind | None) -> int:
        """Count a meld towards any one quota that it may fill, or towards none."""
        result = tallies
        for colours, step, unfilled in self._counters:
            if book in colours:
                result |= (tallies & unfilled) << step
        return result


def _repeated(pattern: int, period: int, wilds: int, stride: int) -> int:
    return pattern * (((1 << (wilds + 1) * stride) - 1) // ((1 << period) - 1))


class _Run(NamedTuple):
    """Growths of a meld that differ only in how many wilds they use."""

    cards: int
    fewest_wilds: int
    most_wilds: int
    book: BookKind | None
    bars: bool


def _find_runs(
    rules: MeldRules, meld: Shape, cards: int, wilds: int, all_wild: bool
) -> tuple[_Run, ...]:
    runs: list[_Run] = []
    options = growths(rules, meld, 0, cards) if all_wild else growths(rules, meld, cards, wilds)
    for naturals, wild in options if meld == NO_MELD else [NO_MELD, *options]:
        book = rules.book(meld[0] + naturals, meld[1] + wild)
        used, wild = (wild, 0) if all_wild else (naturals, wild)
        if runs and runs[-1][::3] == (used, book) and runs[-1].most_wilds == wild - 1:
            runs[-1] = runs[-1]._replace(most_wilds=wild)
        else:
            runs.append(_Run(used, wild, wild, book, rules.bars_another(book)))
    return tuple(runs)


_runs = lru_cache(maxsize=1024)(_find_runs)


def place(
    rules: MeldRules,
    melds: tuple[Shape, ...],
    cards: int,
    tallies: int,
    ledger: Ledger,
    *,
    all_wild: bool = False,
) -> list[int]:
    """The tallies that can follow, for each number of this rank's cards that is left over.

    For melds of wilds alone, `cards` are the wilds, and the ledger's own are not used.
    """
    free = [0] * cards + [tallies]  # Where another meld of the rank may still be started.
    barred = [0] * (cards + 1)
    for meld in melds:
        before = free, barred
        free, barred = [0] * (cards + 1), [0] * (cards + 1)
        runs = _runs(rules, meld, cards, ledger.wilds, all_wild)
        for left in range(cards + 1):
            _grow(before[0][left], left, runs, ledger, free, barred)
            _grow(before[1][left], left, runs, ledger, barred, barred)
    if cards:
        runs = _runs(rules, NO_MELD, cards, ledger.wilds, all_wild)
        for left in range(cards, 0, -1):  # Downwards, so that new melds follow one another.
            _grow(free[left], left, runs, ledger, free, barred)
    return [either | other for either, other in zip(free, barred, strict=True)]


def _grow(
    tallies: int,
    left: int,
    runs: tuple[_Run, ...],
    ledger: Ledger,
    free: list[int],
    barred: list[int],
) -> None:
    if not tallies:
        return
    counted = {book: ledger.count(tallies, book) for book in (None, *BookKind)}
    for cards, fewest, most, book, bars in runs:
        if cards > left:
            break
        (barred if bars else free)[left - cards] |= ledger.spend(counted[book], fewest, most)
