"""Which cards of a laid-out turn go down first, to open before the waiting cards arrive."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, product
from operator import add, le, sub
from typing import NamedTuple, TypeAlias

from handfoot._engine.hints.schedule import Group, Schedule
from handfoot._engine.lookahead.outlook import Outlook, meld_kind, points_of, way_of
from handfoot._model.cards import JOKER, TWO, Card, in_hand_order
from handfoot._model.meld_rules import BookKind
from handfoot._model.shapes import Way, shape_fault

Split: TypeAlias = tuple[list[Group], list[Group]]
"""The groups, or parts of groups, that go down up to the opening, and the rest."""

_NOTHING: Way = (0, 0, 0)


class _Part(NamedTuple):
    """Cards of one group that could go down first, and what its meld then is."""

    group: Group
    way: Way
    points: int
    colour: BookKind | None
    closes: bool


class Splitter:
    """The splits of one laid-out turn whose groups each fit their melds."""

    def __init__(self, now: Outlook, hand: tuple[Card, ...], groups: Sequence[Group]) -> None:
        assert now.owed is not None
        self._now, self._owed = now, max(now.owed, 0)
        self._held = Counter(hand) & Counter(card for group in groups for card in group.cards)
        self._groups = sorted(groups, key=lambda group: (self._kind(group), group.cards))
        self._parts = {group: self._parts_of(group) for group in self._groups}

    def splits(self) -> Iterator[Split]:
        """If any split makes a legal turn, one of these does. The plainest come first."""
        if self._now.book.opens_with_one:
            singles = [part for parts in self._parts.values() for part in parts]
            chosen: Iterator[Sequence[_Part]] = ([it] for it in sorted(singles, key=_dearest))
        else:
            chosen = self._choices()
        for parts in chosen:
            laid = [part for part in parts if any(part.way)]
            if laid and sum(part.points for part in laid) >= self._owed:
                yield self._split(laid, self._groups)

    def _kind(self, group: Group) -> int:
        return meld_kind(self._now.melds, group.cards, group.meld)

    def _parts_of(self, group: Group) -> list[_Part]:
        """Each part that the hand holds and the meld takes, and after which it takes the rest."""
        book, kind, had = self._now.book, self._kind(group), self._now.shape(group.meld)
        rules, whole = book.melds[kind], way_of(group.cards)
        held = way_of(in_hand_order((Counter(group.cards) & self._held).elements()))
        parts = [_Part(group, _NOTHING, 0, rules.book(*had), False)]
        for naturals, twos, jokers in product(*(range(count + 1) for count in held)):
            way, made = (naturals, twos, jokers), (had[0] + naturals, had[1] + twos + jokers)
            rest = (whole[0] - naturals, whole[1] + whole[2] - twos - jokers)
            if shape_fault(rules, had, naturals, twos + jokers) or bool(made[0]) < bool(whole[0]):
                continue
            goes_out = naturals and kind not in book.naturals  # Such threes come last, and whole.
            if not goes_out and not (any(rest) and shape_fault(rules, made, *rest)):
                colour = rules.book(*made)
                closes = colour is not None and rules.book(*had) is None
                parts.append(_Part(group, way, points_of(book, kind, way), colour, closes))
        return sorted(parts, key=_dearest)

    def _budget(self, kind: int) -> Way:
        held = Counter(card._kind for card in self._held.elements())
        return held[kind], held[TWO], held[JOKER]

    def _choices(self) -> Iterator[Sequence[_Part]]:
        yield self._greedily(whole_only=True)
        yield self._greedily(whole_only=False)
        yield from self._thoroughly()

    def _greedily(self, *, whole_only: bool) -> list[_Part]:
        parts, held = [], self._held.copy()
        for group in self._groups:
            cards = Counter(group.cards)
            free = way_of(in_hand_order((cards & held).elements()))
            if not whole_only or cards <= held:
                parts.append(next(it for it in self._parts[group] if all(map(le, it.way, free))))
                held -= Counter(_taken(parts[-1], held))
        return parts

    def _thoroughly(self) -> Iterator[Sequence[_Part]]:
        """The dearest choice for each number of books closed, since a book may bring a packet."""
        best: dict[tuple[int, int, int], tuple[_Part, ...]] = {(0, 0, 0): ()}
        for kind, groups in groupby(self._groups, self._kind):
            _, twos, jokers = self._budget(kind)
            choices = product(best.values(), self._for_rank(kind, list(groups)))
            best = {}
            for parts in sorted((one + other for one, other in choices), key=_worth, reverse=True):
                use = _use(parts)
                if use[0] <= twos and use[1] <= jokers:
                    best.setdefault(use, parts)
        by_books = {closed: parts for (_, _, closed), parts in reversed(best.items())}
        yield from (by_books[closed] for closed in sorted(by_books))

    def _for_rank(self, kind: int, groups: list[Group]) -> list[tuple[_Part, ...]]:
        """The dearest choice of parts for each use of wilds and books, of those with an order."""
        budget, size = self._budget(kind), self._now.book.melds[kind].book_size
        found: dict[object, tuple[_Part, ...]] = {None: ()}
        for group in groups:
            before, found = found, {}
            for earlier, part in product(before.values(), self._parts[group]):
                parts = (*earlier, part)
                used = tuple(map(sum, zip(*(it.way for it in parts), strict=True)))
                if all(map(le, used, budget)):
                    # Choices that agree in all this may be made in the same orders.
                    traits = frozenset(_traits(it, size) for it in parts)
                    left_open = sum(any(it.way) and not it.colour for it in parts)
                    found.setdefault((used, _use(parts), traits, min(left_open, 2)), parts)
        best: dict[tuple[int, int, int], tuple[_Part, ...]] = {}
        for parts in sorted(found.values(), key=_worth, reverse=True):
            if _use(parts) not in best:
                schedule = Schedule(self._now._replace(owed=None))
                if not any(map(schedule.play, self._split(parts, groups))):
                    best[_use(parts)] = parts
        return list(best.values())

    def _split(self, parts: Sequence[_Part], groups: Sequence[Group]) -> Split:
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


def _taken(part: _Part, held: Counter[Card]) -> list[Card]:
    """A part's cards, as far as the group's own are in the hand."""
    own = list((Counter(part.group.cards) & held).elements())
    by_sort = ([card for card in own if _sort(card) == sort] for sort in range(len(part.way)))
    return [card for cards, count in zip(by_sort, part.way, strict=True) for card in cards[:count]]


def _sorts_lacking(part: _Part, taken: list[Card]) -> list[int]:
    lacking = map(sub, part.way, way_of(tuple(taken)))
    return [sort for sort, count in enumerate(lacking) for _ in range(count)]


def _dearest(part: _Part) -> tuple[int, int]:
    return -part.points, -sum(part.way)


def _worth(parts: Sequence[_Part]) -> tuple[int, int]:
    return sum(part.points for part in parts), sum(sum(part.way) for part in parts)


def _use(parts: Sequence[_Part]) -> tuple[int, int, int]:
    """The twos and jokers that parts use, and the books that they close."""
    twos = jokers = closed = 0
    for part in parts:
        twos, jokers, closed = map(add, (twos, jokers, closed), (*part.way[1:], part.closes))
    return twos, jokers, closed


def _traits(part: _Part, book_size: int) -> tuple[object, ...]:
    """All that the order of a rank's melds can depend on."""
    cards, wilds = part.group.cards, sum(part.way[1:])
    later_wilds = sum(card.is_wild for card in cards) > wilds
    is_new, ends_open = part.group.meld is None, len(cards) < book_size
    name = None if is_new else part.group.name
    return name, ends_open, any(part.way), part.colour, wilds > 0, later_wilds
