"""Sets of tallies, kept as the bits of one integer.

Ranks affect each other only through a few counts: the wilds that they use and the books that they
make. One value for each count is a *tally*. Written as the digits of a number, a tally is a bit's
place, so adding the same counts to every tally in a set is a single shift.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple


class Digit(NamedTuple):
    """One count in a tally: what 1 of it adds to the bit's place, and the most that it may be."""

    unit: int
    most: int


class Ledger:
    """The layout of the tallies of one question. A tally that overruns a digit is dropped.

    Attributes:
        places: For each quota that several ranks fill, the books counted towards it.
        short: The books counted towards a quota that must stay unfilled.
        starts: The melds started for an opening that is one meld.
        later: The wilds melded after the opening.
        first: The wilds melded up to the opening, or in all if nothing waits for it.
        filled: The set of the tallies in which every one of `places` is at its most.
    """

    __slots__ = ("_valid", "filled", "first", "later", "places", "short", "starts")

    def __init__(
        self,
        first: int,
        later: int = 0,
        places: tuple[int, ...] = (),
        short: int | None = None,
        starts: int | None = None,
    ) -> None:
        """Each argument is the most for its digit. With None, that count is not kept."""
        digits, unit = [], 1
        self._valid = self.filled = 1
        for place, most in enumerate((*places, short, starts, later or None, first)):
            digits.append(Digit(0, 0) if most is None else Digit(unit, most))
            if most is not None:
                counts = range(most + 1)
                wanted = counts[-1:] if place < len(places) else counts
                self._valid = sum(self._valid << count * unit for count in counts)
                self.filled = sum(self.filled << count * unit for count in wanted)
                unit *= 2 * most + 2  # Room for the sum of two counts, so that none carries.
        *self.places, self.short, self.starts, self.later, self.first = digits

    def add(self, tallies: int, tally: int) -> int:
        """Add one tally to each of a set."""
        return (tallies << tally) & self._valid

    def add_up_to(self, tallies: int, digit: Digit, most: int) -> int:
        """Add 0, 1 and so on up to `most` to a digit. Each pass doubles the range covered."""
        covered = 1
        while covered <= most:
            step = min(covered, most + 1 - covered)
            tallies |= self.add(tallies, step * digit.unit)
            covered += step
        return tallies

    def sums(self, some: int, others: int) -> int:
        """Each tally of one set added to each of another."""
        if some.bit_count() < others.bit_count():
            some, others = others, some
        result = 0
        for tally in members(others):
            result |= some << tally
        return result & self._valid

    def wilds(self, tally: int) -> tuple[int, int]:
        """The wilds that a tally melds first and later."""
        first, rest = divmod(tally, self.first.unit)
        return first, rest // self.later.unit if self.later.unit else 0


ledger_for = lru_cache(maxsize=128)(Ledger)
"""Equal layouts share one ledger, which cached tables then know by its identity."""


def members(tallies: int) -> Iterator[int]:
    """The tallies of a set, the smallest first."""
    while tallies:
        lowest = tallies & -tallies
        yield lowest.bit_length() - 1
        tallies ^= lowest


def has(tallies: int, tally: int) -> bool:
    return tally >= 0 and bool(tallies >> tally & 1)
