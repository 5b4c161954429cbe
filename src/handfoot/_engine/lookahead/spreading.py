"""Every way to spread one rank's cards over its melds, old and new, found at once.

Whatever several moves make of a meld, one move can too. So a meld grows in one *step*, or in two
where cards wait for the team to open: the *first* cards go down up to the opening, and the *later*
ones after it. The melds are taken in turn, and all that one hands to the next is a small `_Stage`.
"""

from collections.abc import Iterator
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple, TypeAlias

from handfoot._engine.lookahead.ledger import Ledger, has
from handfoot._model.meld_rules import NO_MELD, BookKind, MeldRules, Shape
from handfoot._model.shapes import growths, shape_fault

_RED = BookKind.RED

Table: TypeAlias = tuple[tuple[int, int], ...]
"""Numbers of naturals melded first, the largest first, each with the tallies new to it."""


class Rank(NamedTuple):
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


class Growth(NamedTuple):
    """What a meld is at the opening and at the end. A new one is `NO_MELD` until it is laid."""

    first: Shape
    later: Shape


class _Step(NamedTuple):
    """Growths that differ only in that the last of their moves may use `more_wilds` more."""

    first: int
    later: int
    growth: Growth
    more_wilds: int
    tally: int
    colour: BookKind | None
    bars_first: bool
    bars_later: bool
    marks: int


_Stage: TypeAlias = tuple[int, int, int, int, bool, bool, bool, int]
"""What is still to do, as a plain tuple, since very many are made.

In order: the old melds left; exactly how many first cards, and later cards, are to be placed; the
places still to fill; whether a book is still needed; whether a meld may still start first, and
later; and the marks.
"""


# Marks, for a rank whose wilds need a red book beside them. Its last red book can never be
# turned black, so such a book need only be there once the first or the later cards are down.
_WILD_FIRST, _RED_FIRST, _WILD_LATER, _RED_LATER = 1, 2, 4, 8
# With `refuses`: a meld that would take a wild if there were a red book beside it.
_OTHER_TAKES, _RED_TAKES, _TWO_REDS = 16, 32, 64
_MARKS_NEED = ((_WILD_FIRST, _RED_FIRST), (_WILD_LATER, _RED_LATER))
_MARKS_EXCLUDE = (_OTHER_TAKES | _RED_LATER, _RED_TAKES | _TWO_REDS)


class Spread:
    """The answer for one rank, in `table`, and the working behind it."""

    def __init__(self, rank: Rank) -> None:
        self._rank = rank
        # A stage says exactly how many cards it places, so its tallies hold for any size of hand.
        # Once only new melds are left, they also hold for every rank with like rules.
        like = rank._replace(first=0, later=rank.later and 0, cards=0, exhaust=False)
        self._known = _shared_working(like)
        self._known_of_new = _shared_working(like._replace(melds=()))
        self._steps: dict[int, tuple[_Step, ...]] = {}
        self.table = self._table()

    def _table(self) -> Table:
        rank, found, seen = self._rank, [], 0
        for first in range(rank.first, -1, -1):
            tallies = 0
            for start, own in self._starts(first):
                tallies |= rank.ledger.add(self._tallies(start), own)
            if fresh := tallies & ~seen:
                found.append((0 if rank.all_wild else first, fresh))
                seen |= fresh
        return tuple(found)

    def growths(self, first: int, tally: int) -> list[Growth]:
        """The melds behind a tally in the table's row for `first`: the old ones, then the new."""
        firsts = range(self._rank.first + 1) if self._rank.all_wild else [first]
        stage, tally = next(
            (start, tally - own)
            for count in firsts
            for start, own in self._starts(count)
            if has(self._tallies(start), tally - own)
        )
        found = []
        while not self._is_done(stage):
            # With the fewest wilds, an open meld becomes the red book that others need beside them.
            options = sorted(self._ways_on(stage, tally), key=lambda way: _wilds_in(way[0]))
            growth, stage, tally = options[0]
            found.append(growth)
        return found

    def _starts(self, first: int) -> Iterator[tuple[_Stage, int]]:
        """The first stage for each number of later cards, and what its own wilds tally."""
        rank, ledger = self._rank, self._rank.ledger
        left = rank.cards - first
        may_start = ledger.starts.most > 0 or not ledger.starts.unit
        for later in range(left if rank.exhaust else 0, min(left, rank.later or 0) + 1):
            own = first * ledger.first.unit + later * ledger.later.unit if rank.all_wild else 0
            yield (
                (len(rank.melds), first, later, rank.places, rank.needs_book, may_start, True, 0),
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
                tallies = int(not places and not needs_book and (not marks or _marks_fit(marks)))
            else:
                ledger = self._rank.ledger
                last = ledger.first if self._rank.later is None else ledger.later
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
        ledger, in_one = self._rank.ledger, self._rank.later is None
        unit = (ledger.first if in_one else ledger.later).unit
        for step, rest, counts in self._moves(stage):
            first, (naturals, wilds) = step.growth
            for more in range(step.more_wilds + 1):
                for count in counts:
                    left = tally - step.tally - more * unit - count
                    if has(self._tallies(rest), left):
                        later = (naturals, wilds + more)
                        yield Growth(later if in_one else first, later), rest, left

    def _moves(self, stage: _Stage) -> Iterator[tuple[_Step, _Stage, tuple[int, ...]]]:
        """The steps open to the next meld, each with the next stage and what its book may tally."""
        rank = self._rank
        old, first, later, places, needs_book, may_start_first, may_start_later, marks = stage
        is_new = not old
        if is_new and not may_start_later:
            return
        for step in self._steps_with(old):
            if step.first > first:
                break
            if step.later > later or (is_new and step.first and not may_start_first):
                continue
            is_own = step.colour in rank.own_books
            fills = is_own and places > 0
            rest = (
                old - (not is_new),
                first - step.first,
                later - step.later,
                places - fills,
                needs_book and not is_own,
                may_start_first and not step.bars_first,
                may_start_later and not step.bars_later,
                marks | step.marks | (_TWO_REDS if marks & step.marks & _RED_LATER else 0),
            )
            plain = step.colour is None or fills
            yield step, rest, (0,) if plain else rank.counts[_PLACE_OF[step.colour]]

    def _steps_with(self, old: int) -> tuple[_Step, ...]:
        """The steps of the next meld, when so many old ones are left."""
        if old not in self._steps:
            rank = self._rank
            meld = rank.melds[-old] if old else NO_MELD
            sizes = (rank.first, rank.later)
            self._steps[old] = _steps(
                rank.rules, rank.ledger, rank.all_wild, meld, *sizes, rank.refuses
            )
        return self._steps[old]


_PLACE_OF: dict[BookKind | None, int] = {colour: place for place, colour in enumerate(BookKind)}


@lru_cache(maxsize=128)
def _shared_working(like: Rank) -> dict[_Stage, int]:
    """Threads that fill in the same entry write the same value."""
    return {}


spread_of = lru_cache(maxsize=128)(Spread)


def _wilds_in(growth: Growth) -> tuple[int, int]:
    return growth.first[1], growth.later[1]


def _marks_fit(marks: int) -> bool:
    covered = all(marks & red for wild, red in _MARKS_NEED if marks & wild)
    return covered and not any(marks & both == both for both in _MARKS_EXCLUDE)


def _shapes(rules: MeldRules, all_wild: bool, meld: Shape, cards: int, wilds: int) -> list[Shape]:
    """The meld as it is, and each shape that one move can give it."""
    if all_wild:
        added = growths(rules, meld, 0, cards)
    else:
        added = growths(rules, meld, cards, wilds) if cards or meld != NO_MELD else iter(())
    return [meld, *((meld[0] + naturals, meld[1] + wild) for naturals, wild in added)]


@lru_cache(maxsize=1024)
def _steps(
    rules: MeldRules,
    ledger: Ledger,
    all_wild: bool,
    meld: Shape,
    first: int,
    later: int | None,
    refuses: Shape | None,
) -> tuple[_Step, ...]:
    """The steps of one meld, those with the fewest first cards first."""
    steps: list[_Step] = []
    last_unit = (ledger.first if later is None else ledger.later).unit
    for opening in _shapes(rules, all_wild, meld, first, ledger.first.most):
        ends = [opening]
        if later is not None:
            ends = _shapes(rules, all_wild, opening, later, ledger.later.most)
        for end in ends:
            if step := _step(rules, ledger, all_wild, meld, Growth(opening, end), refuses):
                steps.append(step)
    # A run of steps that are alike, but for one more wild each, is tried in a few shifts.
    runs: list[list[_Step]] = []
    for step in steps:
        last = runs[-1][-1] if runs else None
        if last and last_unit and step.tally == last.tally + last_unit and _alike(step, last):
            runs[-1].append(step)
        else:
            runs.append([step])
    return tuple(run[0]._replace(more_wilds=len(run) - 1) if run[1:] else run[0] for run in runs)


_effects = attrgetter("first", "later", "colour", "bars_first", "bars_later", "marks")


def _alike(one: _Step, other: _Step) -> bool:
    return bool(_effects(one) == _effects(other))


def _step(
    rules: MeldRules,
    ledger: Ledger,
    all_wild: bool,
    meld: Shape,
    growth: Growth,
    refuses: Shape | None,
) -> _Step | None:
    opening, end = growth
    if end == NO_MELD:
        return None
    early, colour = rules.book(*opening), rules.book(*end)
    takes = refuses is not None and shape_fault(rules, end, *refuses) is None
    if takes and not (rules.wilds_need_book and refuses == (0, 1)):
        return None
    first, later = opening[0] - meld[0], end[0] - opening[0]
    first_wilds, later_wilds = opening[1] - meld[1], end[1] - opening[1]
    tally = ledger.starts.unit if meld == NO_MELD != opening else 0
    if all_wild:
        first, later = first_wilds, later_wilds
    else:
        tally += first_wilds * ledger.first.unit + later_wilds * ledger.later.unit
    marks = 0
    if rules.wilds_need_book:
        marks = _WILD_FIRST * bool(first_wilds) | _WILD_LATER * bool(later_wilds)
        marks |= _RED_FIRST * (early is _RED) | _RED_LATER * (colour is _RED)
        marks |= (_RED_TAKES if colour is _RED else _OTHER_TAKES) * takes
    # The melds that are started first come before those that are not.
    bars_first = opening == NO_MELD or rules.bars_another(early)
    return _Step(
        first, later, growth, 0, tally, colour, bars_first, rules.bars_another(colour), marks
    )
