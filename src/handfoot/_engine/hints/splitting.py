"""Which cards of a laid-out turn go down first, to open before the waiting cards arrive."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from operator import le, sub
from typing import TypeAlias

from handfoot._cards.cards import Card, count_kinds, in_hand_order
from handfoot._engine.hints.holding_back import HoldingBack, Stop
from handfoot._engine.hints.parts import Part, dearest, parts_of
from handfoot._engine.hints.schedule import Group, Schedule
from handfoot._engine.lookahead.outlook import Outlook, meld_kind, way_of

Split: TypeAlias = tuple[list[Group], list[Group]]
"""The groups, or parts of groups, that go down up to the opening, and the rest."""


class Splitter:
    """The splits of one laid-out turn whose groups each fit their melds."""

    def __init__(self, now: Outlook, hand: tuple[Card, ...], groups: Sequence[Group]) -> None:
        assert now.owed is not None
        self._now, self._owed = now, max(now.owed, 0)
        laid_out = Counter(card for group in groups for card in group.cards)
        self._held = Counter(hand) & laid_out
        self._waiting = count_kinds(tuple((laid_out - self._held).elements()))
        self._groups = sorted(groups, key=lambda group: (self._kind(group), group.cards))
        self._parts = {group: parts_of(now, group, self._held) for group in self._groups}

    def splits(self) -> Iterator[Split]:
        """If any split makes a legal turn, one of these does. The plainest come first."""
        for parts in self._singles() if self._now.rulebook.opens_with_one else self._choices():
            laid = [part for part in parts if any(part.way)]
            if laid and sum(part.points for part in laid) >= self._owed:
                yield self._split(laid, self._groups)

    def _kind(self, group: Group) -> int:
        return meld_kind(self._now.melds, group.cards, group.meld)

    def _singles(self) -> Iterator[Sequence[Part]]:
        """For an opening that is one meld: the dearest part of each sort that a group has."""
        sorts: dict[object, Part] = {}
        for part in sorted(chain(*self._parts.values()), key=dearest):
            sorts.setdefault(
                (part.group.meld, part.group.cards, part.held_back[-1], part.traits), part
            )
        return ([part] for part in sorts.values())

    def _choices(self) -> Iterator[Sequence[Part]]:
        yield self._greedily(whole_only=True)
        yield self._greedily(whole_only=False)
        rulebook, kinds = self._now.rulebook, list(map(self._kind, self._groups))
        stops = [
            Stop(kind, self._parts[group], ends_rank=kind != following)
            for group, kind, following in zip(self._groups, kinds, [*kinds[1:], None], strict=False)
        ]
        search = HoldingBack(stops, rulebook.values, self._waiting, self._can_be_ordered)
        spare = sum(rulebook.values[card._kind] for card in self._held.elements()) - self._owed
        if rulebook.waits_for_books:  # A book that brings a packet has to be the last move.
            yield search.parts(spare, books=1)
        yield search.parts(spare, books=0)

    def _greedily(self, *, whole_only: bool) -> list[Part]:
        parts, held = [], self._held.copy()
        for group in self._groups:
            cards = Counter(group.cards)
            free = way_of(in_hand_order((cards & held).elements()))
            if not whole_only or cards <= held:
                parts.append(next(it for it in self._parts[group] if all(map(le, it.way, free))))
                held -= Counter(_taken(parts[-1], held))
        return parts

    def _can_be_ordered(self, parts: Sequence[Part]) -> bool:
        """Whether one rank's parts can all be made, and then the rest of its groups."""
        schedule = Schedule(self._now._replace(owed=None))
        stages = [[_stand_in(part, later) for part in parts] for later in (False, True)]
        return not any(schedule.play(group for group in stage if group.cards) for stage in stages)

    def _split(self, parts: Sequence[Part], groups: Sequence[Group]) -> Split:
        held, rest = self._held.copy(), {group: list(group.cards) for group in groups}
        first: dict[Group, list[Card]] = {}
        owed = []
        for part in parts:
            first[part.group] = _taken(part, held)
            held -= Counter(first[part.group])
            for card in first[part.group]:
                rest[part.group].remove(card)
            owed += [(part.group, sort) for sort in _sorts_lacking(part, first[part.group])]
        for group, sort in owed:
            # Two groups want the one copy of a card that is in the hand, so they trade suits.
            mine = next(card for card in rest[group] if _sort(card) == sort)
            other = next(card for card in held.elements() if card._kind == mine._kind)
            giver = next(cards for cards in rest.values() if other in cards)
            rest[group].remove(mine)
            giver[giver.index(other)] = mine
            first[group].append(other)
            held[other] -= 1
        return _regrouped(first), _regrouped(rest)


def _regrouped(cards: dict[Group, list[Card]]) -> list[Group]:
    return [group._replace(cards=in_hand_order(each)) for group, each in cards.items() if each]


def _sort(card: Card) -> int:
    """The place in a way at which a card is counted."""
    return way_of((card,)).index(1)


def _taken(part: Part, held: Counter[Card]) -> list[Card]:
    """A part's cards, as far as the group's own are in the hand."""
    own = list((Counter(part.group.cards) & held).elements())
    by_sort = ([card for card in own if _sort(card) == sort] for sort in range(len(part.way)))
    return [card for cards, count in zip(by_sort, part.way, strict=True) for card in cards[:count]]


def _sorts_lacking(part: Part, taken: list[Card]) -> list[int]:
    lacking = map(sub, part.way, way_of(tuple(taken)))
    return [sort for sort, count in enumerate(lacking) for _ in range(count)]


def _stand_in(part: Part, later: bool) -> Group:
    """A part, or the rest of its group, with no thought for which suits are in the hand."""
    cards = Counter(part.group.cards)
    first = Counter(_taken(part, cards))
    return part.group._replace(cards=in_hand_order((cards - first if later else first).elements()))
