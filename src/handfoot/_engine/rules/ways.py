"""The melding moves that a hand has the cards for, before any look-ahead."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeAlias

from handfoot._cards.cards import JOKER, TWO, WILD
from handfoot._cards.meld_rules import NO_MELD, SHORTEST_MELD, MeldRules, Shape
from handfoot._cards.shapes import Way, all_ways
from handfoot._engine.rules.melds import bar_on, rules_for
from handfoot._engine.rules.quotas import Melds
from handfoot._house.rulebook import Rulebook

Block: TypeAlias = tuple[int | None, int, Sequence[Way]]
"""The moves onto one meld: its index (None for a new one), its kind, and the ways to play."""

_MOST_WAYS = 4000


class _WayTable(dict[tuple[Shape, int], tuple[Way, ...]]):
    """For a hand with given wilds: the ways to add to a meld, by its shape and the naturals held.

    It stops growing at a fixed size. Threads that fill in the same entry write the same value.
    """

    def __init__(self, rules: MeldRules, twos: int, jokers: int) -> None:
        self._rules, self._wilds, self._size = rules, (twos, jokers), 0

    def __missing__(self, key: tuple[Shape, int]) -> tuple[Way, ...]:
        ways = all_ways(self._rules, *key, *self._wilds)
        if self._size + len(ways) < _MOST_WAYS:
            self._size += len(ways) + 1
            self[key] = ways
        return ways


_way_table = lru_cache(maxsize=128)(_WayTable)


def blocks(rulebook: Rulebook, hand: Sequence[int], melds: Melds, opened: bool) -> list[Block]:
    """The additions to each meld in turn, then the new melds by rank.

    Black threes that go out are not among them, since they keep none of the usual shapes.
    """
    twos, jokers = hand[TWO], hand[JOKER]
    usual, unusual = _way_table(rulebook.usual, twos, jokers), rulebook.unusual
    wilds = twos + jokers
    found: list[Block] = []
    for index, (kind, shape) in enumerate(melds):
        if hand[kind] or wilds:
            table = usual
            if kind in unusual:
                if kind not in rulebook.naturals:
                    continue
                table = _way_table(rules_for(rulebook, melds, index, kind), twos, jokers)
            if ways := table[shape, hand[kind]]:
                found.append((index, kind, ways))
    fewest = rulebook.fewest_naturals if wilds else SHORTEST_MELD
    for kind in rulebook.naturals:
        if hand[kind] >= fewest:
            table = usual
            if kind in unusual:
                table = _way_table(rules_for(rulebook, melds, None, kind), twos, jokers)
            if (ways := table[NO_MELD, hand[kind]]) and not bar_on(rulebook, melds, kind, opened):
                found.append((None, kind, ways))
    if wilds and (ways := usual[NO_MELD, 0]) and not bar_on(rulebook, melds, WILD, opened):
        found.append((None, WILD, ways))
    return found
