"""The melding moves that a hand has the cards for, before any look-ahead."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeAlias

from handfoot._cards.cards import JOKER, TWO, WILD
from handfoot._cards.meld_rules import NO_MELD, SHORTEST_MELD, MeldRules, Shape
from handfoot._cards.shapes import Way, all_ways
from handfoot._engine.rules.melds import rules_for
from handfoot._engine.rules.quotas import Melds
from handfoot._house.rulebook import Rulebook

Block: TypeAlias = tuple[int | None, int, Sequence[Way]]
"""The moves onto one meld: its index (None for a new one), its kind, and the ways to play."""

_Entry: TypeAlias = tuple[tuple[Way, ...], bool]
_MOST_WAYS = 4000


class _WayTable(dict[tuple[Shape, int], _Entry]):
    """For a hand with given wilds: by a meld's shape and the naturals held, the ways to add to
    it, and whether it bars another of its rank.

    It stops growing at a fixed size. Threads that fill in the same entry write the same value.
    """

    def __init__(self, rules: MeldRules, twos: int, jokers: int) -> None:
        self._rules, self._wilds, self._size = rules, (twos, jokers), 0

    def __missing__(self, key: tuple[Shape, int]) -> _Entry:
        ways = all_ways(self._rules, *key, *self._wilds)
        entry = ways, self._rules.bars_another(self._rules.book(*key[0]))
        if self._size + len(ways) < _MOST_WAYS:
            self._size += len(ways) + 1
            self[key] = entry
        return entry


_way_table = lru_cache(maxsize=128)(_WayTable)


def blocks(book: Rulebook, hand: Sequence[int], melds: Melds, opened: bool) -> list[Block]:
    """The additions to each meld in turn, then the new melds by rank.

    Black threes that go out are not among them, since they keep none of the usual shapes.
    """
    twos, jokers = hand[TWO], hand[JOKER]
    usual, unusual = _way_table(book.usual, twos, jokers), book.unusual
    wilds = twos + jokers
    found: list[Block] = []
    barred = []
    for index, (kind, shape) in enumerate(melds):
        held = hand[kind]
        if not (held or wilds):
            continue
        table = usual
        if kind in unusual:
            if kind not in book.naturals:
                continue
            table = _way_table(rules_for(book, melds, index, kind), twos, jokers)
        ways, bars = table[shape, held]
        if ways:
            found.append((index, kind, ways))
        if bars:
            barred.append(kind)
    if melds and not opened and book.opens_with_one:
        return found
    fewest = book.fewest_naturals if wilds else SHORTEST_MELD
    for kind in book.naturals:
        if hand[kind] >= fewest and kind not in barred:
            table = usual
            if kind in unusual:
                table = _way_table(rules_for(book, melds, None, kind), twos, jokers)
            if ways := table[NO_MELD, hand[kind]][0]:
                found.append((None, kind, ways))
    if wilds and book.usual.wild_melds and WILD not in barred and (ways := usual[NO_MELD, 0][0]):
        found.append((None, WILD, ways))
    return found
