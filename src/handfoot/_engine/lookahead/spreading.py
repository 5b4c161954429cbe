"""Every way to spread one rank's cards over its melds, old and new, found at once.

Whatever several moves make of a meld, one move can too. So a meld grows in one *step*, or in two
where cards wait for the team to open: the *first* cards go down up to the opening, and the *later*
ones after it. The melds are taken in turn, and all that one hands to the next is a small `_Stage`.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from handfoot._cards.meld_rules import NO_MELD, BookKind, MeldRules, Shape
from handfoot._engine.lookahead.ledger import Ledger, has
from handfoot._engine.lookahead.steps import (
    TAKES_SURPLUS,
    Growth,
    Step,
    marks_fit,
    steps_of,
    with_marks,
)

Table: TypeAlias = tuple[tuple[int, int], ...]
"""Numbers of naturals melded first, the largest first, each with the tallies new to it."""


class Question(NamedTuple):
    """The question that is put to one rank. For melds of wilds alone, its cards are the wilds.

    Attributes:
        melds: Its melds on the table.
        first: The most cards that may be melded first.
        later: The most that may be melded later, or None if nothing is.
        cards: The most in all.
        exhaust: Whether all of them must be melded.
        places: The rank's own books that its quota takes.
        needs_book: Whether it must end with such a book, in a quota or not.
        own_books: The colours that make such a book.
        counts: For each colour, what any other book may add to the tally.
        refuses: One more card, as naturals and wilds, that no meld may be able to take.
    """

    rules: MeldRules
    ledger: Ledger
    all_wild: bool
    melds: tuple[Shape, ...]
    first: int
    later: int | None
    cards: int
    exhaust: bool = False
    places: int = 0
    needs_book: bool = False
    own_books: tuple[BookKind, ...] = ()
    counts: tuple[tuple[int, ...], ...] = ((0,),) * len(BookKind)
    refuses: Shape | None = None


_Stage: TypeAlias = tuple[int, int, int, int, bool, bool, bool, int]
"""What is still to do, as a plain tuple, since very many are made.

In order: the old melds left; exactly how many first cards, and later cards, are to be placed; the
places still to fill; whether a book is still needed; whether a meld may still start first, and
later; and the marks.
"""


class Spread:
    """The answer for one rank, in `table`, and the working behind it."""

    def __init__(self, question: Question) -> None:
        self._question = question
        # What can be done from a stage does not depend on how many cards the hand began with, so
        # hands of every size share their working. Once only new melds are left, it does not depend
        # on the table either.
        like = question._replace(first=0, later=question.later and 0, cards=0, exhaust=False)
        self._known = _shared_working(like)
        self._known_of_new = _shared_working(like._replace(melds=()))
        self._steps: dict[tuple[int, bool], tuple[Step, ...]] = {}
        self.table = self._table()

    def _table(self) -> Table:
        question, found, seen = self._question, [], 0
        for first in range(question.first, -1, -1):
            tallies = 0
            for start, own in self._starts(first):
                tallies |= question.ledger.add(self._tallies(start), own)
            if fresh := tallies & ~seen:
                found.append((0 if question.all_wild else first, fresh))
                seen |= fresh
        return tuple(found)

    def growths(self, first: int, tally: int) -> list[Growth]:
        """The melds behind a tally in the table's row for `first`: the old ones, then the new."""
        firsts = range(self._question.first + 1) if self._question.all_wild else [first]
        stage, tally = next(
            (start, tally - own)
            for count in firsts
            for start, own in self._starts(count)
            if has(self._tallies(start), tally - own)
        )
        found = []
        while not self._is_done(stage):
            # Prefer the fewest wilds: later melds may take wilds only beside this one's red book.
            options = sorted(self._ways_on(stage, tally), key=lambda way: _wilds_in(way[0]))
            growth, stage, tally = options[0]
            found.append(growth)
        return found

    def _starts(self, first: int) -> Iterator[tuple[_Stage, int]]:
        """The first stage for each number of later cards, and what its own wilds tally."""
        question, ledger = self._question, self._question.ledger
        left = question.cards - first
        may_start = ledger.starts.most > 0 or not ledger.starts.unit
        for later in range(left if question.exhaust else 0, min(left, question.later or 0) + 1):
            own = first * ledger.first.unit + later * ledger.later.unit if question.all_wild else 0
            yield (
                (
                    len(question.melds),
                    first,
                    later,
                    question.places,
                    question.needs_book,
                    may_start,
                    True,
                    0,
                ),
                own,
            )

    def _is_done(self, stage: _Stage) -> bool:
        return stage[:3] == (0, 0, 0)

    def _tallies(self, stage: _Stage) -> int:
        """The tallies with which the rank can be finished from a stage."""
        known = self._known if stage[0] else self._known_of_new
        tallies = known.get(stage)
        if tallies is None:
            tallies = 0
            if self._is_done(stage):
                _, _, _, places, needs_book, _, _, marks = stage
                tallies = int(not places and not needs_book and (not marks or marks_fit(marks)))
            else:
                ledger = self._question.ledger
                last = ledger.first if self._question.later is None else ledger.later
                for step, rest, counts in self._moves(stage):
                    if after := self._tallies(rest):
                        if step.tally:
                            after = ledger.add(after, step.tally)
                        if step.more_wilds:
                            after = ledger.add_up_to(after, last, step.more_wilds)
                        for count in counts:
                            tallies |= ledger.add(after, count) if count else after
            known[stage] = tallies
        return tallies

    def _ways_on(self, stage: _Stage, tally: int) -> Iterator[tuple[Growth, _Stage, int]]:
        """The growths of the next meld after which the rest of this tally can still be had."""
        ledger, in_one = self._question.ledger, self._question.later is None
        unit = (ledger.first if in_one else ledger.later).unit
        for step, rest, counts in self._moves(stage):
            first, (naturals, wilds) = step.growth
            for more in range(step.more_wilds + 1):
                for count in counts:
                    left = tally - step.tally - more * unit - count
                    if has(self._tallies(rest), left):
                        later = (naturals, wilds + more)
                        yield Growth(later if in_one else first, later), rest, left

    def _moves(self, stage: _Stage) -> Iterator[tuple[Step, _Stage, tuple[int, ...]]]:
        """The steps open to the next meld, each with the next stage and what its book may tally."""
        question = self._question
        old, first, later, places, needs_book, may_start_first, may_start_later, marks = stage
        is_new = not old
        if is_new and not may_start_later:
            return
        for step in self._steps_with(old, bool(marks & TAKES_SURPLUS)):
            if step.first > first:
                break
            if step.later > later or (is_new and step.first and not may_start_first):
                continue
            is_own = step.colour in question.own_books
            fills = is_own and places > 0
            rest = (
                old - (not is_new),
                first - step.first,
                later - step.later,
                places - fills,
                needs_book and not is_own,
                may_start_first and not step.bars_first,
                may_start_later and not step.bars_later,
                with_marks(marks, step) if step.marks else marks,
            )
            plain = step.colour is None or fills
            yield step, rest, (0,) if plain else question.counts[_PLACE_OF[step.colour]]

    def _steps_with(self, old: int, lean: bool) -> tuple[Step, ...]:
        """The steps of the next meld, when so many old ones are left."""
        if (old, lean) not in self._steps:
            question = self._question
            meld = question.melds[-old] if old else NO_MELD
            # Large counts are rounded up, so that ranks share the long lists that they need.
            first = question.first if question.first < 8 else (1 << question.first.bit_length()) - 1
            sizes = (first, question.later)
            self._steps[old, lean] = steps_of(
                question.rules,
                question.ledger,
                question.all_wild,
                meld,
                *sizes,
                question.refuses,
                lean,
            )
        return self._steps[old, lean]


_PLACE_OF: dict[BookKind | None, int] = {colour: place for place, colour in enumerate(BookKind)}


@lru_cache(maxsize=128)
def _shared_working(like: Question) -> dict[_Stage, int]:
    """Threads that fill in the same entry write the same value."""
    return {}


spread_of = lru_cache(maxsize=128)(Spread)


def _wilds_in(growth: Growth) -> tuple[int, int]:
    return growth.first[1], growth.later[1]
