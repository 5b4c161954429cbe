"""The most points that a hand can still put on the table.

Ranks compete only for the wilds. So each rank has a small table of what it would leave in the
hand for each number of wilds that it is given, and the tables are merged one by one.
"""

from collections.abc import KeysView, Sequence
from functools import lru_cache, reduce
from itertools import accumulate
from operator import add, sub
from typing import NamedTuple, TypeAlias

from handfoot._cards.cards import JOKER, TWO, WILD
from handfoot._cards.meld_rules import SHORTEST_MELD, MeldRules, Shape
from handfoot._cards.shapes import Way, fullest_growths
from handfoot._engine.lookahead.ledger import ledger_for, members
from handfoot._engine.lookahead.outlook import Outlook
from handfoot._engine.lookahead.spreading import Question, Spread
from handfoot._engine.rules.melds import rules_for

_Losses: TypeAlias = tuple[int, ...]
"""By the exact number of wilds used, the least value of naturals left unmelded."""

_NEVER = 1 << 60


def reach(outlook: Outlook) -> int:
    """The most points that an opening can still lay."""
    return _best_meld(outlook) if outlook.rulebook.opens_with_one else Prospects(outlook).reach


def _best_meld(outlook: Outlook) -> int:
    """The most points that can join the team's one meld, or start it."""
    rulebook, hand, melds = outlook.rulebook, outlook.hand, outlook.melds
    wilds = [rulebook.values[kind] for kind in (TWO, JOKER) for _ in range(hand[kind])]
    dearest = list(accumulate(sorted(wilds, reverse=True), initial=0))
    places: list[tuple[int | None, int]] = [(at, kind) for at, (kind, _) in enumerate(melds)]
    best = 0
    for index, kind in places or [(None, kind) for kind in (*rulebook.naturals, WILD)]:
        rules, shape = rules_for(rulebook, melds, index, kind), outlook.shape(index)
        for naturals, wild in fullest_growths(rules, shape, hand[kind], len(wilds)):
            best = max(best, naturals * rulebook.values[kind] + dearest[wild])
    return best


def leaves_two_free(outlook: Outlook) -> bool:
    """A quick test that settles most hands: every opening leaves two cards that no ban names."""
    rulebook, hand, waiting = outlook.rulebook, outlook.hand, outlook.waiting
    fewest = rulebook.fewest_naturals if hand[TWO] or hand[JOKER] else SHORTEST_MELD
    melded, left = dict(outlook.melds), 0
    for kind in range(TWO):
        if kind not in rulebook.bans:
            if (hand[kind] < fewest and kind not in melded) or kind not in rulebook.naturals:
                left += hand[kind]
            if waiting:
                left += waiting[kind]
            if left > 1:
                return True
    return False


class Choice(NamedTuple):
    """All that decides what a move onto one meld costs the opening.

    Attributes:
        had: The shape of that meld.
        beside: The other melds of its rank.
        held: The naturals of its rank in the hand, or None for a meld of wilds.
        others: The table of all other ranks together.
    """

    rules: MeldRules
    had: Shape
    beside: tuple[Shape, ...]
    held: int | None
    value: int
    twos: int
    jokers: int
    two_value: int
    joker_value: int
    others: _Losses

    def loss(self, way: Way) -> int:
        """The least value that stays in the hand if the player begins with this move."""
        rules, had, beside, held, value, twos, jokers, two_value, joker_value, others = self
        melds = (*beside, (had[0] + way[0], had[1] + way[1] + way[2]))
        held, twos, jokers = held and held - way[0], twos - way[1], jokers - way[2]
        merged = _merged(_losses(rules, melds, held, value, twos + jokers), others)
        return _least(merged, twos, jokers, two_value, joker_value)


@lru_cache(maxsize=8192)
def losses_by_way(choice: Choice, ways: Sequence[Way]) -> tuple[int, ...]:
    """The loss of each of a few ways. The same choices come up in hand after hand."""
    return tuple(map(choice.loss, ways))


class Prospects:
    """What a hand can meld in any number of melds, with no thought for the cards that it must keep.

    Attributes:
        points: The value of the wilds, and of the naturals whose rank has a meld or may start one.
        reach: The value of the best set of melding moves.
    """

    __slots__ = ("_losses", "_outlook", "_shapes", "points", "reach")

    def __init__(self, outlook: Outlook) -> None:
        rulebook, hand = outlook.rulebook, outlook.hand
        values, rules = rulebook.values, rulebook.melds
        shapes, twos, jokers = outlook.shapes(), hand[TWO], hand[JOKER]
        points = twos * values[TWO] + jokers * values[JOKER]
        losses = {WILD: _losses(rules[WILD], shapes.get(WILD, ()), None, 0, twos + jokers)}
        fewest = rulebook.fewest_naturals if twos or jokers else SHORTEST_MELD
        for kind in rulebook.naturals:
            if hand[kind] >= fewest or kind in shapes:
                points += hand[kind] * values[kind]
                melds = shapes.get(kind, ())
                losses[kind] = _losses(rules[kind], melds, hand[kind], values[kind], twos + jokers)
        self._outlook, self._shapes, self.points, self._losses = outlook, shapes, points, losses
        merged = reduce(_merged, losses.values())
        self.reach = points - _least(merged, twos, jokers, values[TWO], values[JOKER])

    def fewest_wilds(self, owed: int) -> int | None:
        """The fewest wilds with which the hand can lay so many points, if it can."""
        hand, values = self._outlook.hand, self._outlook.rulebook.values
        wilds = [values[TWO]] * hand[TWO] + [values[JOKER]] * hand[JOKER]
        naturals = self.points - sum(wilds)
        dearest = accumulate(sorted(wilds, reverse=True), initial=0)
        losses = reduce(_merged, self._losses.values())
        totals = map(sub, dearest, losses)
        return next((used for used, more in enumerate(totals) if naturals + more >= owed), None)

    def kinds(self) -> KeysView[int]:
        """The kinds of meld that the hand has a use for."""
        return self._losses.keys()

    def choice(self, index: int | None, kind: int) -> Choice:
        """The question of what to play onto one meld, or onto a new one."""
        rulebook, hand = self._outlook.rulebook, self._outlook.hand
        values, twos, jokers = rulebook.values, hand[TWO], hand[JOKER]
        tables = self._losses.copy()
        del tables[kind]
        others = reduce(_merged, tables.values()) if tables else (0, *[_NEVER] * (twos + jokers))
        had, beside = self._outlook.shape(index), self._shapes.get(kind, ())
        if index is not None:
            place = beside.index(had)
            beside = beside[:place] + beside[place + 1 :]
        held = None if kind == WILD else hand[kind]
        wilds = (twos, jokers, values[TWO], values[JOKER])
        return Choice(rulebook.melds[kind], had, beside, held, values[kind], *wilds, others)


@lru_cache(maxsize=8192)
def _losses(
    rules: MeldRules, melds: tuple[Shape, ...], naturals: int | None, value: int, wilds: int
) -> _Losses:
    """The table of one rank. With None for its naturals, that of the melds of wilds alone."""
    cards = wilds if naturals is None else naturals
    question = Question(rules, ledger_for(wilds), naturals is None, melds, cards, None, cards)
    losses = [_NEVER] * (wilds + 1)
    for melded, tallies in Spread(question).table:
        for used in members(tallies):
            losses[used] = (cards - melded) * value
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
