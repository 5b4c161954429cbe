"""The parts of a laid-out group that could go down before the team has opened."""

from collections import Counter
from itertools import product
from operator import sub
from typing import NamedTuple

from handfoot._cards.cards import Card, in_hand_order
from handfoot._cards.meld_rules import NO_MELD, BookKind, MeldRules, Shape
from handfoot._cards.shapes import Way, shape_fault
from handfoot._engine.hints.schedule import Group
from handfoot._engine.lookahead.outlook import Outlook, meld_kind, points_of, way_of

# The traits of a part, as bits. Two rules make the order of a rank's melds matter. Under one, an
# open meld bars a new one. Under the other, wilds need a red book beside them.
_STARTS_FIRST, _STARTS_LATER, _OLD_OPEN, _NEW_OPEN, _TWO_NEW_OPEN, _NEVER_CLOSES = (
    1,
    2,
    4,
    8,
    16,
    32,
)
_WILDS_FIRST, _RED_FIRST, _CLOSES_WITH_WILDS = 64, 128, 256


class Part(NamedTuple):
    """Cards of one group that go down first. The rest of the group follows the opening.

    Attributes:
        held_back: The naturals, twos and jokers that follow, and then 1 if they close a book.
        traits: All that decides whether the melds of its rank can be put in order.
    """

    group: Group
    way: Way
    points: int
    held_back: tuple[int, ...]
    traits: int


def parts_of(now: Outlook, group: Group, held: Counter[Card]) -> list[Part]:
    """Each part that the hand holds, and that lets the rest follow. The dearest come first."""
    rulebook, kind, had = (
        now.rulebook,
        meld_kind(now.melds, group.cards, group.meld),
        now.shape(group.meld),
    )
    rules, whole = rulebook.melds[kind], way_of(group.cards)
    end = (had[0] + whole[0], had[1] + whole[1] + whole[2])

    def fits(naturals: int, wilds: int) -> bool:
        made = (had[0] + naturals, had[1] + wilds)
        if shape_fault(rules, had, naturals, wilds) or bool(made[0]) < bool(whole[0]):
            return False
        if naturals and kind not in rulebook.naturals:
            return False  # Black threes that go out come last, and whole.
        return made == end or not shape_fault(rules, made, *map(sub, end, made))

    parts = []
    most = way_of(in_hand_order((Counter(group.cards) & held).elements()))
    for naturals, wilds in product(range(most[0] + 1), range(most[1] + most[2] + 1)):
        if naturals == wilds == 0 or fits(naturals, wilds):
            made = (had[0] + naturals, had[1] + wilds)
            closes_later = int(sum(made) < rules.book_size <= sum(end))
            traits = _traits(rules, had, made, end)
            for twos in range(max(wilds - most[2], 0), min(wilds, most[1]) + 1):
                way = (naturals, twos, wilds - twos)
                held_back = (*map(sub, whole, way), closes_later)
                parts.append(Part(group, way, points_of(rulebook, kind, way), held_back, traits))
    return sorted(parts, key=dearest)


def dearest(part: Part) -> tuple[int, int]:
    return -part.points, -sum(part.way)


def _traits(rules: MeldRules, had: Shape, made: Shape, end: Shape) -> int:
    """The traits of a meld that goes from `had` to `made` before the opening, and then to `end`."""
    traits, is_open = 0, made != NO_MELD and rules.book(*made) is None
    if rules.bars_another(None):
        if had == NO_MELD:
            traits |= _STARTS_LATER if made == NO_MELD else _STARTS_FIRST
        if is_open:
            traits |= _NEW_OPEN if had == NO_MELD else _OLD_OPEN
            traits |= _NEVER_CLOSES * (rules.book(*end) is None)
    if rules.wilds_need_book:
        traits |= _WILDS_FIRST * (made[1] > had[1])
        traits |= _RED_FIRST * (rules.book(*made) is BookKind.RED)
        traits |= _CLOSES_WITH_WILDS * (is_open and end[1] > made[1])
    return traits


def together(traits: int, more: int) -> int:
    """The traits of several parts of one rank."""
    return traits | more | (_TWO_NEW_OPEN if traits & more & _NEW_OPEN else 0)
