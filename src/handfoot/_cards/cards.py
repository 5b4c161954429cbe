"""Cards, and the small numbers by which the engine counts them."""

from __future__ import annotations

from bisect import bisect_left, bisect_right, insort
from collections.abc import Callable, Iterable
from enum import StrEnum
from operator import attrgetter

import attrs

from handfoot._basics.arguments import wrong_type
from handfoot._basics.errors import ParseError
from handfoot._basics.immutable import immutable


class Rank(StrEnum):
    """A card's rank. The values are the keys of `Rules.card_values`; ranks order as listed."""

    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    TEN = "10"
    JACK = "J"
    QUEEN = "Q"
    KING = "K"
    ACE = "A"
    JOKER = "joker"

    # As text, "10" would come before "2" and the king before the queen.
    def __lt__(self, other: str) -> bool:
        return _PLACE[self] < _PLACE[other] if other in _PLACE else NotImplemented

    def __le__(self, other: str) -> bool:
        return _PLACE[self] <= _PLACE[other] if other in _PLACE else NotImplemented

    def __gt__(self, other: str) -> bool:
        return _PLACE[self] > _PLACE[other] if other in _PLACE else NotImplemented

    def __ge__(self, other: str) -> bool:
        return _PLACE[self] >= _PLACE[other] if other in _PLACE else NotImplemented


class Suit(StrEnum):
    """A card's suit. It matters only in telling red threes from black ones."""

    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"


_SIGNS = dict(zip(Suit, "♣♦♥♠", strict=True))
_PLACE: dict[str, int] = {rank: place for place, rank in enumerate(Rank)}

# A *kind* is a rank as a list index, in the order in which a hand is sorted: threes, the ranks
# that can be melded, then the wilds. WILD is the kind of a meld of wilds; no card has it.
RANK_OF_KIND = (*list(Rank)[1:-1], Rank.TWO, Rank.JOKER)
THREE = 0
NATURALS = range(1, 12)
TWO = 12
JOKER = 13
WILD = 14


@immutable
@attrs.frozen(init=False, eq=False, repr=False)
class Card:
    """One card. `str` gives `KH`, `10S`, `2C` or `JK`; cards sort as in a hand, wilds last.

    Attributes:
        rank: Its rank.
        suit: Its suit, or None for a joker.
        is_wild: Whether it is a two or a joker.
    """

    rank: Rank
    suit: Suit | None
    is_wild: bool = attrs.field(init=False)
    _kind: int = attrs.field(init=False)
    _order: int = attrs.field(init=False)

    # There is one object for each of the 53 cards. Equal cards are therefore identical, which
    # makes comparing and hashing hands quick.
    def __new__(cls, rank: Rank, suit: Suit | None = None) -> Card:
        if not isinstance(rank, Rank):
            raise wrong_type("rank", "a Rank (parse_card reads text)", rank)
        if suit is not None and not isinstance(suit, Suit):
            raise wrong_type("suit", "a Suit or None", suit)
        if (rank, suit) not in _CARDS:
            raise ParseError("a joker has no suit, and every other card has one")
        return _CARDS[rank, suit]

    @property
    def symbol(self) -> str:
        """The card for a screen, as in `K♥`. A joker is `JK`. `parse_card` reads it back."""
        return str(self) if self.suit is None else f"{self.rank}{_SIGNS[self.suit]}"

    @property
    def is_red(self) -> bool:
        """Whether it is a heart or a diamond. A joker is not red."""
        return self.suit in (Suit.DIAMONDS, Suit.HEARTS)

    def __reduce__(self) -> tuple[type[Card], tuple[Rank, Suit | None]]:
        return Card, (self.rank, self.suit)

    def __lt__(self, other: Card) -> bool:
        return self._order < other._order if isinstance(other, Card) else NotImplemented

    def __le__(self, other: Card) -> bool:
        return self._order <= other._order if isinstance(other, Card) else NotImplemented

    def __str__(self) -> str:
        return "JK" if self.suit is None else f"{self.rank}{self.suit}"

    def __repr__(self) -> str:
        return f"<Card {self}>"


def _mint() -> Iterable[Card]:
    faces = [(rank, suit) for rank in RANK_OF_KIND[:JOKER] for suit in Suit]
    for order, (rank, suit) in enumerate([*faces, (Rank.JOKER, None)]):
        card, kind = object.__new__(Card), order // len(Suit)
        values = (rank, suit, kind >= TWO, kind, order)
        for name, value in zip(attrs.fields_dict(Card), values, strict=True):
            object.__setattr__(card, name, value)
        yield card


ALL_CARDS = tuple(_mint())
_CARDS = {(card.rank, card.suit): card for card in ALL_CARDS}
RED_THREES = frozenset({Card(Rank.THREE, Suit.DIAMONDS), Card(Rank.THREE, Suit.HEARTS)})

in_order: Callable[[Card], int] = attrgetter("_order")
_kind_of: Callable[[Card], int] = attrgetter("_kind")


def pack(decks: int, jokers_per_deck: int) -> tuple[Card, ...]:
    """Every card in play, deck after deck. Seeded deals depend on this order."""
    return (ALL_CARDS[:-1] + ALL_CARDS[-1:] * jokers_per_deck) * decks


def count_kinds(cards: Iterable[Card]) -> list[int]:
    """How many of the cards are of each kind."""
    counts = [0] * (WILD + 1)
    for card in cards:
        counts[card._kind] += 1
    return counts


def up_to_suit(card: Card) -> tuple[int, bool]:
    """All that the rules can tell cards apart by: the kind, and a three's colour."""
    return card._kind, card in RED_THREES


def alike_groups(cards: Iterable[Card]) -> list[list[Card]]:
    """The cards in groups, within which they differ only by suit."""
    groups: dict[tuple[int, bool], list[Card]] = {}
    for card in cards:
        groups.setdefault(up_to_suit(card), []).append(card)
    return list(groups.values())


def in_hand_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=in_order))


def of_kind(hand: tuple[Card, ...], kind: int) -> tuple[Card, ...]:
    """The cards of one kind in a sorted hand."""
    return hand[bisect_left(hand, kind, key=_kind_of) : bisect_right(hand, kind, key=_kind_of)]


def holds(hand: tuple[Card, ...], cards: tuple[Card, ...]) -> bool:
    """Whether a sorted hand has all these sorted cards.

    It goes by identity: `in` and `==` are slow for a class that defines its own order.
    """
    unread = iter(hand)
    for card in cards:
        for held in unread:
            if held is card:
                break
        else:
            return False
    return True


def holds_one(hand: tuple[Card, ...], card: Card) -> bool:
    place = bisect_left(hand, card._order, key=in_order)
    return place < len(hand) and hand[place] is card


def distinct(hand: tuple[Card, ...]) -> list[Card]:
    """One of each card in a sorted hand. This takes half as long as `dict.fromkeys`."""
    found, last = [], None
    for card in hand:
        if card is not last:
            found.append(card)
            last = card
    return found


def joined(hand: tuple[Card, ...], cards: Iterable[Card]) -> tuple[Card, ...]:
    """A sorted hand with a few more cards."""
    more = list(hand)
    for card in cards:
        insort(more, card, key=in_order)
    return tuple(more)


def without(hand: tuple[Card, ...], cards: tuple[Card, ...]) -> tuple[Card, ...]:
    """A sorted hand less some cards that it holds."""
    rest = list(hand)
    for card in cards:
        del rest[bisect_left(rest, card._order, key=in_order)]
    return tuple(rest)


def without_one(hand: tuple[Card, ...], card: Card) -> tuple[Card, ...]:
    place = bisect_left(hand, card._order, key=in_order)
    return hand[:place] + hand[place + 1 :]


def spelled(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def cards_repr(cards: tuple[Card, ...]) -> str:
    return repr(spelled(cards))
