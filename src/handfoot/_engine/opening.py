"""The most points that a hand can still put on the table.

Ranks compete only for the wilds. So each rank has a small table of what it would leave in the
hand for each number of wilds that it is given, and the tables are merged one by one.
"""

from collections.abc import Callable
from functools import lru_cache, reduce
from itertools import accumulate
from operator import add
from typing import TypeAlias

from handfoot._engine.outlook import Outlook
from handfoot._engine.placing import Ledger, place
from handfoot._engine.shapes import Way
from handfoot._model.cards import JOKER, NATURALS, TWO, WILD
from handfoot._model.meld_rules import FEWEST_NATURALS, MeldRules, Shape

_Losses: TypeAlias = tuple[int, ...]
"""By the exact number of wilds used, the least value of naturals left unmelded."""

_NEVER = 1 << 60


class Prospects:
    """What a hand can meld, with no thought for the cards that it must keep.

    Attributes:
        reach: The value of the best set of melding moves.
    """

    __slots__ = ("_losses", "_outlook", "_points", "_shapes", "reach")

    def __init__(self, outlook: Outlook) -> None:
        hand, values, rules = outlook.hand, outlook.rules._values, outlook.rules._melds
        shapes, twos, jokers = outlook.shapes(), hand[TWO], hand[JOKER]
        points = twos * values[TWO] + jokers * values[JOKER]
        losses = {WILD: _losses(rules, shapes.get(WILD, ()), None, 0, twos + jokers)}
        for kind in NATURALS:
            if hand[kind] >= FEWEST_NATURALS or kind in shapes:
                points += hand[kind] * values[kind]
                melds = shapes.get(kind, ())
                losses[kind] = _losses(rules, melds, hand[kind], values[kind], twos + jokers)
        self._outlook, self._shapes, self._points, self._losses = outlook, shapes, points, losses
        merged = reduce(_merged, losses.values())
        self.reach = points - _least(merged, twos, jokers, values[TWO], values[JOKER])

    def judge(self, index: int | None, kind: int, owed: int) -> Callable[[Way], bool]:
        """A test of whether so many points are still in reach after a move onto one meld."""
        outlook = self._outlook
        hand, values, rules = outlook.hand, outlook.rules._values, outlook.rules._melds
        tables = [table for other, table in self._losses.items() if other != kind]
        others = reduce(_merged, tables) if tables else (0, *[_NEVER] * (hand[TWO] + hand[JOKER]))
        had, beside = outlook.shape(index), self._shapes.get(kind, ())
        if index is not None:
            place = beside.index(had)
            beside = beside[:place] + beside[place + 1 :]
        affordable = self._points - owed

        def in_reach(way: Way) -> bool:
            naturals, twos, jokers = way
            melds = (*beside, (had[0] + naturals, had[1] + twos + jokers))
            held = None if kind == WILD else hand[kind] - naturals
            twos, jokers = hand[TWO] - twos, hand[JOKER] - jokers
            merged = _merged(_losses(rules, melds, held, values[kind], twos + jokers), others)
            return _least(merged, twos, jokers, values[TWO], values[JOKER]) <= affordable

        return in_reach


@lru_cache(maxsize=8192)
def _losses(
    rules: MeldRules, melds: tuple[Shape, ...], naturals: int | None, value: int, wilds: int
) -> _Losses:
    """The table of one rank. With None for its naturals, that of the melds of wilds alone."""
    if naturals is None:
        by_left = place(rules, melds, wilds, 1, Ledger(0), all_wild=True)
        return tuple(0 if possible else _NEVER for possible in reversed(by_left))
    ledger = Ledger(wilds)
    losses, seen = [_NEVER] * (wilds + 1), 0
    for left, tallies in enumerate(place(rules, melds, naturals, ledger.start, ledger)):
        if fresh := tallies & ~seen:
            seen |= fresh
            for used in range(wilds + 1):
                if ledger.is_met(fresh, wilds - used):
                    losses[used] = left * value
    return tuple(losses)


@lru_cache(maxsize=8192)
def _merged(first: _Losses, second: _Losses) -> _Losses:
    """The table of two ranks together, for as many wilds as the first one covers."""
    backwards = second[len(first) - 1 :: -1]
    return tuple(
        min(_NEVER, *map(add, first, backwards[start:])) for start in reversed(range(len(first)))
    )


@lru_cache(maxsize=8192)
def _least(losses: _Losses, twos: int, jokers: int, two: int, joker: int) -> int:
    """The least value left in the hand, when the wilds that stay unused are the cheapest."""
    unused = accumulate(sorted([two] * twos + [joker] * jokers), initial=0)
    return min(lost + spare for lost, spare in zip(reversed(losses), unused, strict=True))
