"""A turn reduced to counts, on which moves can be tried cheaply. Suits never matter to a meld."""

from __future__ import annotations

from collections.abc import Iterable
from operator import add
from typing import NamedTuple

from handfoot._engine.rules.scoring import meld_points
from handfoot._engine.rules.shapes import Way
from handfoot._engine.turn import Turn
from handfoot._model.cards import JOKER, RED_THREES, THREE, TWO, WILD, Card, count_kinds
from handfoot._model.meld_rules import NO_MELD, Shape
from handfoot._model.rules import Rules

UNSEEN = WILD
"""Where a hand counts cards still to come from the foot or the stock: held, but never melded."""


class Outlook(NamedTuple):
    """What a player would have after some melding moves, as far as they can know.

    Attributes:
        hand: The cards held, by kind.
        melds: The team's melds, as kind and shape.
        owed: The points still to lay, or None once the team has opened.
        waiting: The cards, by kind, that join the hand when it opens. Empty if there are none.
        foot_size: The cards in the foot, or 0 once it is picked up.
    """

    rules: Rules
    hand: tuple[int, ...]
    melds: tuple[tuple[int, Shape], ...]
    owed: int | None
    waiting: tuple[int, ...]
    foot_size: int

    def after(self, index: int | None, kind: int, way: Way) -> Outlook:
        """The outlook once these cards have joined a meld, or started one."""
        rules, cards, melds, owed, waiting, foot_size = self
        naturals, twos, jokers = way
        hand = list(cards)
        hand[kind] -= naturals
        hand[TWO] -= twos
        hand[JOKER] -= jokers
        if index is None:
            melds += ((kind, (naturals, twos + jokers)),)
        else:
            had = melds[index][1]
            grown = (kind, (had[0] + naturals, had[1] + twos + jokers))
            melds = (*melds[:index], grown, *melds[index + 1 :])
        if owed is not None:
            values = rules._values
            owed -= naturals * values[kind] + twos * values[TWO] + jokers * values[JOKER]
        if owed is not None and owed > 0:
            return Outlook(rules, tuple(hand), melds, owed, waiting, foot_size)
        if waiting:
            hand = list(map(add, hand, waiting))
        if not any(hand):
            hand[UNSEEN], foot_size = foot_size, 0
        return Outlook(rules, tuple(hand), melds, None, (), foot_size)

    def shape(self, index: int | None) -> Shape:
        return NO_MELD if index is None else self.melds[index][1]

    def shapes(self) -> dict[int, tuple[Shape, ...]]:
        """The shapes of the team's melds, by kind."""
        shapes: dict[int, tuple[Shape, ...]] = {}
        for kind, shape in self.melds:
            shapes[kind] = (*shapes.get(kind, ()), shape)
        return shapes

    def keeping(self, kind: int) -> Outlook:
        """The outlook with one card of a kind set aside, so that it is held but not melded."""
        hand = list(self.hand)
        hand[kind] -= 1
        hand[THREE] += 1
        return self._replace(hand=tuple(hand))

    def collected(self) -> Outlook:
        """The outlook with the waiting cards in the hand."""
        if not self.waiting:
            return self
        return self._replace(hand=tuple(map(add, self.hand, self.waiting)), waiting=())


def arriving(rules: Rules, from_pile: Iterable[Card], from_stock: int) -> tuple[int, ...]:
    """The kinds of the cards that a pickup brings. A laid red three brings an unseen card."""
    cards = list(from_pile)
    seen = [card for card in cards if card not in RED_THREES or rules.red_threes == "held"]
    counts = count_kinds(seen)
    counts[UNSEEN] = from_stock + len(cards) - len(seen)
    return tuple(counts) if any(counts) else ()


def outlook_of(turn: Turn) -> Outlook:
    rules, team = turn.rules, turn.team
    waits = turn.claimed or turn.fill_due
    return Outlook(
        rules,
        tuple(count_kinds(turn.hand)),
        team._shapes,
        None if team.opened else team.minimum - meld_points(rules, team.melds),
        arriving(rules, turn.claimed, turn.fill_due) if waits else (),
        turn.foot_size,
    )
