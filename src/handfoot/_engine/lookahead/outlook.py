"""A turn reduced to counts, on which moves can be tried cheaply. Suits never matter to a meld."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from operator import add
from typing import NamedTuple

from handfoot._cards.cards import JOKER, RED_THREES, THREE, TWO, WILD, Card, count_kinds
from handfoot._cards.meld_rules import NO_MELD, Shape
from handfoot._cards.shapes import Way
from handfoot._engine.rules.claims import split
from handfoot._engine.rules.pile import Pickup, must_wait
from handfoot._engine.rules.quotas import Melds
from handfoot._engine.rules.scoring import meld_points
from handfoot._engine.rules.threes import arriving
from handfoot._engine.rules.turn import Turn
from handfoot._house.rulebook import Rulebook

# An outlook counts cards in *slots*: one for each kind, and then three that are never melded.
RED_THREE = WILD + 1
"""Red threes, where only black ones are melded. Under other rules all threes share a slot."""
UNSEEN = WILD + 2
"""Cards still to come from a packet or the stock. They are held, and may be discarded."""
KEPT = WILD + 3
"""Cards that the look-ahead has set aside, to be held when the melding is done."""


class Outlook(NamedTuple):
    """What a player would have after some melding moves, as far as they can know.

    Attributes:
        hand: The cards held, by slot.
        melds: The team's melds, as kind and shape.
        owed: The points still to lay, or None once the team has opened.
        waiting: The cards, by slot, that join the hand when it opens. Empty if there are none.
        next_size: The cards in the next packet. It is 0 in the foot, and once a packet has come.
        books_owed: The books still to close for that packet. None if an empty hand brings it.
    """

    rulebook: Rulebook
    hand: tuple[int, ...]
    melds: Melds
    owed: int | None
    waiting: tuple[int, ...]
    next_size: int
    books_owed: int | None

    def after(self, index: int | None, kind: int, way: Way) -> "Outlook":
        """The outlook once these cards have joined a meld, or started one."""
        rulebook, cards, melds, owed, waiting, next_size, books_owed = self
        naturals, twos, jokers = way
        hand = list(cards)
        hand[kind] -= naturals
        hand[TWO] -= twos
        hand[JOKER] -= jokers
        had = self.shape(index)
        grown = (had[0] + naturals, had[1] + twos + jokers)
        place = len(melds) if index is None else index
        melds = (*melds[:place], (kind, grown), *melds[place + 1 :])
        if books_owed is not None:
            books_owed -= sum(had) < rulebook.melds[kind].book_size <= sum(grown)
        if owed is not None:
            owed -= points_of(rulebook, kind, way)
            if owed > 0:
                return Outlook(rulebook, tuple(hand), melds, owed, waiting, next_size, books_owed)
        if waiting:
            hand = list(map(add, hand, waiting))
        if not any(hand) if books_owed is None else books_owed <= 0:
            hand[UNSEEN] += next_size
            next_size, books_owed = 0, None
        return Outlook(rulebook, tuple(hand), melds, None, (), next_size, books_owed)

    def playing(self, cards: tuple[Card, ...], index: int | None) -> "Outlook":
        """`after`, for sorted cards that fit the meld."""
        return self.after(index, meld_kind(self.melds, cards, index), way_of(cards))

    def shape(self, index: int | None) -> Shape:
        return NO_MELD if index is None else self.melds[index][1]

    def shapes(self) -> Mapping[int, tuple[Shape, ...]]:
        """The shapes of the team's melds, by kind."""
        return _by_kind(self.melds)

    def pool(self) -> tuple[int, ...]:
        """The cards held and those that wait, together."""
        return tuple(map(add, self.hand, self.waiting)) if self.waiting else self.hand

    def keeping(self, slots: Iterable[int]) -> "Outlook":
        """The outlook with a card of each slot set aside: a waiting one, which cannot open."""
        hand, waiting = list(self.hand), list(self.waiting)
        for slot in slots:
            cards = waiting if waiting and waiting[slot] else hand
            cards[slot] -= 1
            cards[KEPT] += 1
        return Outlook(self.rulebook, tuple(hand), self.melds, self.owed, tuple(waiting), *self[5:])


@lru_cache(maxsize=16)  # One table is asked about once for each card that might be kept.
def _by_kind(melds: Melds) -> Mapping[int, tuple[Shape, ...]]:
    shapes: dict[int, tuple[Shape, ...]] = {}
    for kind, shape in melds:
        shapes[kind] = (*shapes.get(kind, ()), shape)
    return shapes


def way_of(cards: tuple[Card, ...]) -> Way:
    kinds = [card._kind for card in cards]
    twos, jokers = kinds.count(TWO), kinds.count(JOKER)
    return len(cards) - twos - jokers, twos, jokers


def meld_kind(melds: Melds, cards: tuple[Card, ...], index: int | None) -> int:
    """The kind of the meld that sorted cards join, or start."""
    if index is not None:
        return melds[index][0]
    return WILD if cards[0].is_wild else cards[0]._kind


def slot_of(turn: Turn, card: Card) -> int | None:
    """Where a card is counted. None for a red three that is laid, and so never held."""
    if card in turn.rulebook.laid_threes:
        return None
    return RED_THREE if turn.rulebook.threes_go_out and card in RED_THREES else card._kind


def kind_in(slot: int) -> int:
    """The kind of the cards in a slot, as bans know it. Unseen cards are of no banned kind."""
    return THREE if slot == RED_THREE else slot


def points_of(rulebook: Rulebook, kind: int, way: Way) -> int:
    values = rulebook.values
    return way[0] * values[kind] + way[1] * values[TWO] + way[2] * values[JOKER]


def _slots(rulebook: Rulebook, cards: tuple[Card, ...], unseen: int = 0) -> tuple[int, ...]:
    counts = count_kinds(cards)
    red = (
        sum(map(RED_THREES.__contains__, cards)) if rulebook.threes_go_out and counts[THREE] else 0
    )
    counts[THREE] -= red
    return (*counts, red, unseen, 0)


def _arriving(turn: Turn, from_pile: tuple[Card, ...], from_stock: int) -> tuple[int, ...]:
    """The cards that a pickup brings. A laid red three brings an unseen card, or none."""
    kept, replacements = arriving(turn.rules, from_pile, "pile")
    unseen = from_stock + replacements
    return _slots(turn.rulebook, kept, unseen) if kept or unseen else ()


def outlook_of(turn: Turn) -> Outlook:
    team, lock = turn.team, turn.lock
    waits = turn.claimed or turn.fill_due
    return Outlook(
        turn.rulebook,
        _slots(turn.rulebook, turn.hand),
        team._shapes,
        None if team.opened else team.minimum - meld_points(turn.rules, team.melds),
        _arriving(turn, turn.claimed, turn.fill_due) if waits else (),
        turn.next_size,
        None if lock is None else lock.needed - lock.made,
    )


def outlook_with_pile(turn: Turn, pickup: Pickup, cards: tuple[Card, ...]) -> Outlook:
    """The outlook once the pile is taken, with the cards that are melded at once in the hand."""
    at_once, others = split(pickup, cards)
    now = outlook_of(turn)
    hand = list(now.hand)
    hand[pickup.claimed._kind] += len(at_once)
    now = now._replace(hand=tuple(hand), waiting=_arriving(turn, others, pickup.from_stock))
    if must_wait(turn.rules, turn.team.opened):
        return now
    return now._replace(hand=now.pool(), waiting=())
