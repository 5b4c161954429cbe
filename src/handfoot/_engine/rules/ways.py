"""The melding moves that a hand has the cards for, before any look-ahead."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TypeAlias

from handfoot._engine.rules.shapes import Way, all_ways
from handfoot._model.cards import JOKER, NATURALS, TWO, WILD
from handfoot._model.meld_rules import FEWEST_NATURALS, NO_MELD, MeldRules, Shape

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


def blocks(
    rules: MeldRules, hand: Sequence[int], melds: Iterable[tuple[int, Shape]]
) -> list[Block]:
    """The additions to each meld in turn, then the new melds by rank."""
    table = _way_table(rules, hand[TWO], hand[JOKER])
    found: list[Block] = []
    may_start = [True] * len(hand)
    for index, (kind, shape) in enumerate(melds):
        ways, bars = table[shape, hand[kind]]
        if ways:
            found.append((index, kind, ways))
        if bars:
            may_start[kind] = False
    for kind in NATURALS:
        held = hand[kind]
        if held >= FEWEST_NATURALS and may_start[kind] and (ways := table[NO_MELD, held][0]):
            found.append((None, kind, ways))
    if rules.wild_melds and may_start[WILD] and (ways := table[NO_MELD, 0][0]):
        found.append((None, WILD, ways))
    return found
