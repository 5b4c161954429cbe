"""The most points that a hand can still put on the table."""

from functools import lru_cache
from typing import TypeAlias

from handfoot._engine.outlook import Outlook
from handfoot._engine.placing import Ledger, place
from handfoot._model.cards import JOKER, NATURALS, TWO
from handfoot._model.cards import WILD as WILD_MELDS
from handfoot._model.meld_rules import FEWEST_NATURALS, MeldRules, Shape

_Holding: TypeAlias = tuple[int, int, tuple[Shape, ...]]
"""One rank: the value of a card, how many are held, and the team's melds of it."""

_Table: TypeAlias = tuple[tuple[int, int], ...]
"""For each number of wilds that can be used, the most that naturals add with exactly so many."""


def reach(outlook: Outlook) -> int:
    """The value of the best set of melding moves, with no thought for the cards to keep."""
    hand, values, rules = outlook.hand, outlook.rules._values, outlook.rules._melds
    shapes = outlook.shapes()
    holdings = [
        (values[kind], hand[kind], shapes.get(kind, ()))
        for kind in NATURALS
        if hand[kind] >= FEWEST_NATURALS or kind in shapes
    ]
    holdings.sort()  # Ranks of equal value are alike, so that many hands share one table.
    twos, jokers = hand[TWO], hand[JOKER]
    table = _table(rules, tuple(holdings), shapes.get(WILD_MELDS, ()), twos + jokers)
    (low, _), (high, highs) = sorted([(values[TWO], twos), (values[JOKER], jokers)])
    return max([points + used * low + min(used, highs) * (high - low) for used, points in table])


@lru_cache(maxsize=16384)
def _table(
    rules: MeldRules, holdings: tuple[_Holding, ...], wild_melds: tuple[Shape, ...], wilds: int
) -> _Table:
    if not holdings:
        left = place(rules, wild_melds, wilds, 1, Ledger(0), all_wild=True)
        return tuple((used, 0) for used in range(wilds + 1) if left[wilds - used])
    value, naturals, melds = holdings[-1]
    others = _table(rules, holdings[:-1], wild_melds, wilds)
    best: dict[int, int] = {}
    for used, placed in _most_placed(rules, melds, naturals, wilds):
        for more, points in others:
            if used + more > wilds:
                break
            if points + placed * value > best.get(used + more, -1):
                best[used + more] = points + placed * value
    return tuple(sorted(best.items()))


@lru_cache(maxsize=4096)
def _most_placed(rules: MeldRules, melds: tuple[Shape, ...], naturals: int, wilds: int) -> _Table:
    ledger = Ledger(wilds)
    most: dict[int, int] = {}
    seen = 0
    for left, tallies in enumerate(place(rules, melds, naturals, ledger.start, ledger)):
        if fresh := tallies & ~seen:
            most |= {wilds - w: naturals - left for w in range(wilds + 1) if fresh >> w & 1}
            seen |= fresh
    return tuple(most.items())
