"""The search for parts that open, while they hold back every card that waits for the opening."""

from collections.abc import Callable, Sequence
from operator import add, le, mul, sub
from typing import NamedTuple, TypeAlias

from handfoot._cards.cards import JOKER, TWO
from handfoot._engine.hints.parts import Part, together

_Counts: TypeAlias = tuple[int, ...]
"""Naturals, twos, jokers and closings of a book, as in `Part.held_back`."""


class Stop(NamedTuple):
    """One group, as the search meets it. The groups of a rank stand together.

    Attributes:
        parts: Its parts, the dearest first.
        ends_rank: Whether it is the last of its rank.
    """

    kind: int
    parts: Sequence[Part]
    ends_rank: bool


class HoldingBack:
    """A search that goes group by group, and remembers where it has failed.

    All that matters about the earlier groups is how many cards are still due to be held back, the
    traits of this rank's parts, and the points to spare. So it never tries every combination.
    """

    def __init__(
        self,
        stops: Sequence[Stop],
        values: Sequence[int],
        waiting: Sequence[int],
        can_be_ordered: Callable[[Sequence[Part]], bool],
    ) -> None:
        """`values` and `waiting` are by kind. `can_be_ordered` judges the parts of one rank."""
        self._values, self._waiting, self._can_be_ordered = values, waiting, can_be_ordered
        self._stops = [stop._replace(parts=self._distinct(stop)) for stop in stops]
        self._ordered: dict[tuple[int, int], bool] = {}
        self._failed: dict[tuple[int, _Counts, int], int] = {}
        # From each stop on, the most that can be held back: all that the groups have.
        self._most: list[_Counts] = [(0, 0, 0, 0)]
        for stop in reversed(stops):
            after = (0, *self._most[0][1:]) if stop.ends_rank else self._most[0]
            self._most.insert(0, tuple(map(add, after, stop.parts[-1].held_back)))

    def parts(self, spare: int, books: int) -> Sequence[Part]:
        """A part of each group, or none at all if the search fails.

        Args:
            spare: The points of cards in the hand that the opening can do without.
            books: How many books have to close after the opening.
        """
        due = (self._naturals_due(0), self._waiting[TWO], self._waiting[JOKER], books)
        return self._search((), due, 0, spare) or ()

    def _search(
        self, chosen: tuple[Part, ...], due: _Counts, traits: int, spare: int
    ) -> tuple[Part, ...] | None:
        at = len(chosen)
        if not all(map(le, due, self._most[at])) or spare <= self._failed.get(
            (at, due, traits), -1
        ):
            return None
        if at == len(self._stops):
            return chosen if any(any(part.way) for part in chosen) else None
        kind, parts, ends_rank = self._stops[at]
        values = (self._values[kind], self._values[TWO], self._values[JOKER])
        for part in parts:
            so_far, joint = (*chosen, part), together(traits, part.traits)
            short = tuple(map(sub, due, part.held_back))
            still = tuple([max(count, 0) for count in short])
            # Cards that are held back beyond those due are in the hand, and their points are lost.
            left = spare - sum(map(mul, map(sub, still, short), values))
            if ends_rank:
                if still[0] or not self._has_order(so_far, joint):
                    continue
                still, joint = (self._naturals_due(at + 1), *still[1:]), 0
            if left >= 0 and (found := self._search(so_far, still, joint, left)):
                return found
        self._failed[at, due, traits] = spare
        return None

    def _naturals_due(self, at: int) -> int:
        return self._waiting[self._stops[at].kind] if at < len(self._stops) else 0

    def _has_order(self, chosen: tuple[Part, ...], traits: int) -> bool:
        """Whether the rank that has just been finished can be played. Its traits decide that."""
        kind = self._stops[len(chosen) - 1].kind
        if (kind, traits) not in self._ordered:
            own = [it for it, stop in zip(chosen, self._stops, strict=False) if stop.kind == kind]
            self._ordered[kind, traits] = self._can_be_ordered(own)
        return self._ordered[kind, traits]

    def _distinct(self, stop: Stop) -> list[Part]:
        """The dearest of each set of parts that do the same for the search."""
        useful = (self._waiting[stop.kind], self._waiting[TWO], self._waiting[JOKER], 1)
        found: dict[tuple[_Counts, int], Part] = {}
        for part in stop.parts:
            found.setdefault((tuple(map(min, part.held_back, useful)), part.traits), part)
        return list(found.values())
