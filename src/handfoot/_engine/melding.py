"""The melding moves that a hand has the cards for, before any look-ahead."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from handfoot._engine.shapes import Way, all_ways, remembered_ways
from handfoot._model.cards import JOKER, NATURALS, TWO, WILD
from handfoot._model.meld_rules import FEWEST_NATURALS, NO_MELD, SHORTEST_MELD, MeldRules, Shape

Block: TypeAlias = tuple[int | None, int, Sequence[Way]]
"""The moves onto one meld: its index (None for a new one), its kind, and the ways to play."""

_ORDINARY_HAND = 48
_ORDINARY_WILDS = 10


def blocks(
    rules: MeldRules, hand: Sequence[int], melds: Iterable[tuple[int, Shape]]
) -> list[Block]:
    """The additions to each meld in turn, then the new melds by rank."""
    twos, jokers = hand[TWO], hand[JOKER]
    wilds = twos + jokers
    ordinary = wilds <= _ORDINARY_WILDS and sum(hand) <= _ORDINARY_HAND
    ways_for = remembered_ways if ordinary else all_ways
    found: list[Block] = []
    barred = []
    for index, (kind, shape) in enumerate(melds):
        naturals = 0 if kind == WILD else hand[kind]
        if (naturals or wilds) and (ways := ways_for(rules, shape, naturals, twos, jokers)):
            found.append((index, kind, ways))
        if (naturals >= FEWEST_NATURALS or kind == WILD) and rules.bars_another(rules.book(*shape)):
            barred.append(kind)
    fewest = FEWEST_NATURALS if wilds else SHORTEST_MELD
    for kind in NATURALS:
        if hand[kind] >= fewest and kind not in barred:
            found.append((None, kind, ways_for(rules, NO_MELD, hand[kind], twos, jokers)))
    if rules.wild_melds and WILD not in barred:
        found.append((None, WILD, ways_for(rules, NO_MELD, 0, twos, jokers)))
    return found
