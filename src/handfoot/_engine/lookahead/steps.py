"""The steps by which one meld can grow, as the look-ahead tries them."""

from collections.abc import Iterator
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from handfoot._cards.meld_rules import NO_MELD, BookKind, MeldRules, Shape
from handfoot._cards.shapes import growths, shape_fault
from handfoot._engine.lookahead.ledger import Ledger

_RED = BookKind.RED

# *Marks* are bits that a rank's melds pass on to one another, as they are tried in turn.
#
# Where wilds need a red book of their rank beside them, these four say that wilds were melded, and
# that there is a red book: by the time of the opening (first), and at the end (later). It is enough
# to look at those two moments, because a rank's only red book can never be turned black.
_WILD_FIRST, _RED_FIRST, _WILD_LATER, _RED_LATER = 1, 2, 4, 8
# Where a wild is to be discarded as unplayable, no meld may be able to take it. These say that a
# meld could, given a red book beside it. If that meld is itself red, it takes a second red book.
_OTHER_TAKES, _RED_TAKES, _TWO_REDS = 16, 32, 64
# This one says that some book takes any number of the rank's cards. Spare cards may as well go
# there, so the melds after it are tried only *lean*: with no card that they could do without.
TAKES_SURPLUS = 128
_MARKS_NEED = ((_WILD_FIRST, _RED_FIRST), (_WILD_LATER, _RED_LATER))
_MARKS_EXCLUDE = (_OTHER_TAKES | _RED_LATER, _RED_TAKES | _TWO_REDS)


class Growth(NamedTuple):
    """What a meld is at the opening and at the end. A new one is `NO_MELD` until it is laid."""

    first: Shape
    later: Shape


class Step(NamedTuple):
    """One way for a meld to grow, and the same way with up to `more_wilds` more wilds at the end.

    Attributes:
        first: The rank's cards that it takes up to the opening.
        later: Those that it takes after the opening.
        tally: The wilds that it uses, and the meld that it starts, in the ledger's units.
        colour: Its colour at the end, or None if it is still open.
        bars_first: Whether it keeps another meld of its rank from starting before the opening.
        bars_later: Whether it keeps one from starting at all.
    """

    first: int
    later: int
    growth: Growth
    more_wilds: int
    tally: int
    colour: BookKind | None
    bars_first: bool
    bars_later: bool
    marks: int


def with_marks(marks: int, step: Step) -> int:
    return marks | step.marks | (_TWO_REDS if marks & step.marks & _RED_LATER else 0)


def marks_fit(marks: int) -> bool:
    covered = all(marks & red for wild, red in _MARKS_NEED if marks & wild)
    return covered and not any(marks & both == both for both in _MARKS_EXCLUDE)


@lru_cache(maxsize=64)
def _shapes(rules: MeldRules, all_wild: bool, meld: Shape, cards: int, wilds: int) -> list[Shape]:
    """The meld as it is, and each shape that one move can give it."""
    if all_wild:
        added = growths(rules, meld, 0, cards)
    else:
        added = growths(rules, meld, cards, wilds) if cards or meld != NO_MELD else iter(())
    return [meld, *((meld[0] + naturals, meld[1] + wild) for naturals, wild in added)]


@lru_cache(maxsize=1024)
def steps_of(
    rules: MeldRules,
    ledger: Ledger,
    all_wild: bool,
    meld: Shape,
    first: int,
    later: int | None,
    refuses: Shape | None,
    lean: bool,
) -> tuple[Step, ...]:
    """The steps of one meld, those with the fewest first cards first."""
    steps: list[Step] = []
    last_unit = (ledger.first if later is None else ledger.later).unit
    # Spare cards cannot simply be heaped on one book if some have to go down before the opening
    # and some after it, or if the melds have to be too full to take the discard.
    surplus = TAKES_SURPLUS if later is None and refuses is None else 0
    openings = _shapes(rules, all_wild, meld, first, ledger.first.most)
    for opening in _lean(rules, all_wild, openings) if lean else openings:
        ends = [opening]
        if later is not None:
            ends = _shapes(rules, all_wild, opening, later, ledger.later.most)
        for end in ends:
            if step := _step(rules, ledger, all_wild, meld, Growth(opening, end), refuses, surplus):
                steps.append(step)
    # Steps that differ only by one more wild each become one, which `Ledger.add_up_to` expands.
    runs: list[list[Step]] = []
    for step in steps:
        last = runs[-1][-1] if runs else None
        if last and last_unit and step.tally == last.tally + last_unit and _alike(step, last):
            runs[-1].append(step)
        else:
            runs.append([step])
    return tuple(run[0]._replace(more_wilds=len(run) - 1) if run[1:] else run[0] for run in runs)


def _lean(rules: MeldRules, all_wild: bool, shapes: list[Shape]) -> Iterator[Shape]:
    """The shapes, less each book that would be one of them with a card of its rank fewer."""
    possible = set(shapes)
    for naturals, wilds in shapes:
        smaller = (naturals, wilds - 1) if all_wild else (naturals - 1, wilds)
        if smaller not in possible or rules.book(*smaller) is None:
            yield naturals, wilds


_effects = attrgetter("first", "later", "colour", "bars_first", "bars_later", "marks")


def _alike(one: Step, other: Step) -> bool:
    return bool(_effects(one) == _effects(other))


def _step(
    rules: MeldRules,
    ledger: Ledger,
    all_wild: bool,
    meld: Shape,
    growth: Growth,
    refuses: Shape | None,
    surplus: int,
) -> Step | None:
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
    marks = surplus if colour and rules.book_takes(colour, all_wild) else 0
    if rules.wilds_need_book:
        marks |= _WILD_FIRST * bool(first_wilds) | _WILD_LATER * bool(later_wilds)
        marks |= _RED_FIRST * (early is _RED) | _RED_LATER * (colour is _RED)
        marks |= (_RED_TAKES if colour is _RED else _OTHER_TAKES) * takes
    # To try each set of new melds in one order only, none starts before the opening once one has
    # been left until after it.
    bars_first = opening == NO_MELD or rules.bars_another(early)
    return Step(
        first, later, growth, 0, tally, colour, bars_first, rules.bars_another(colour), marks
    )
