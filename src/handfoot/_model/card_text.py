"""Cards as people type them."""

import re
from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from handfoot._model.arguments import shown, wrong_type
from handfoot._model.cards import ALL_CARDS, Card, Rank, Suit, in_hand_order
from handfoot._model.errors import ParseError

Cards: TypeAlias = str | Card | Iterable[Card | str]
"""Wherever cards are passed: text such as `"KH KS 2C"`, or `Card` values."""

LONGEST_TEXT = 20_000  # Twenty whole decks, with commas and spaces, take under a third of this.

_RANKS = {rank.upper(): rank for rank in Rank} | {"T": Rank.TEN, "JK": Rank.JOKER}
_BARE_RANKS = _RANKS | {rank.name: rank for rank in Rank}
_SUITS = {
    sign: suit
    for suit, signs in zip(Suit, ("C♣♧", "D♦♢", "H♥♡", "S♠♤"), strict=True)
    for sign in signs
}
_COLORS = {"R": (Suit.DIAMONDS, Suit.HEARTS), "B": (Suit.CLUBS, Suit.SPADES)}
_EXACT = {str(card): card for card in ALL_CARDS}
_ONLY_CARDS = frozenset({Card})
_HOW = "Write a rank and a suit, as in KH, 10S or 2C, or JK for a joker."


class Mention(NamedTuple):
    """A typed word, and the cards that it may mean: one, unless the suit was left out."""

    word: str
    cards: tuple[Card, ...]


def words(text: str) -> list[str]:
    """Split at spaces and commas, dropping the mark that phones put after a suit symbol."""
    if not isinstance(text, str):
        raise wrong_type("text", "a str", text)
    if len(text) > LONGEST_TEXT:
        raise ParseError(f"the text is too long: over {LONGEST_TEXT:,} characters")
    text = re.sub("[\ufe0e\ufe0f\ufeff]", "", text)
    text = re.sub(r"(?i)\b(?:(r)ed|(b)lack)[ _-]*(?:3|three)\b", r"3\1\2", text)
    return text.replace(",", " ").split()


def mention(word: str) -> Mention:
    """Read `KH`, a bare rank such as `k` or `king`, or a three by its colour (`3R`, `3B`)."""
    upper = word.upper()
    rank, last = _RANKS.get(upper[:-1]), upper[-1:]
    if bare := _BARE_RANKS.get(upper):
        return Mention(word, tuple(card for card in ALL_CARDS if card.rank is bare))
    if rank is not None and rank is not Rank.JOKER and last in _SUITS:
        return Mention(word, (Card(rank, _SUITS[last]),))
    if rank is Rank.THREE and last in _COLORS:
        return Mention(word, tuple(Card(rank, suit) for suit in _COLORS[last]))
    raise ParseError(f"{shown(word)} is not a card. {_HOW}")


def exact_card(word: str) -> Card:
    if word in _EXACT:
        return _EXACT[word]
    card, *others = mention(word).cards
    if others:
        raise ParseError(f"{shown(word)} needs a suit, as in {card}.")
    return card


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read cards such as `"KH, t♠ joker"`, in the order written.

    Any letter case, `T` or `10`, suit symbols, `joker`, commas and stray spaces are accepted.

    Raises:
        ParseError: If a word is not a card.
    """
    return tuple(map(exact_card, words(text)))


def parse_card(text: str) -> Card:
    """Read one card, in any form that `parse_cards` accepts.

    Raises:
        ParseError: If the text is not exactly one card.
    """
    cards = parse_cards(text)
    if len(cards) != 1:
        raise ParseError(f"{shown(text)} is not one card. {_HOW}")
    return cards[0]


def one_card(card: Card | str) -> Card:
    if isinstance(card, Card):
        return card
    if isinstance(card, str):
        return parse_card(card)
    raise wrong_type("a card", "a Card or text such as 'KH'", card)


def card_items(cards: Cards) -> Iterable[Card | str]:
    """The separate cards or words in anything that may be passed as cards."""
    if isinstance(cards, str):
        return words(cards)
    if isinstance(cards, Card):
        return (cards,)
    if isinstance(cards, bytes) or not isinstance(cards, Iterable):
        raise wrong_type("cards", "text such as 'KH KS 2C', or Card values", cards)
    return cards


def listed_cards(cards: Cards) -> tuple[Card, ...]:
    """Cards in the order given."""
    if type(cards) is tuple and _ONLY_CARDS.issuperset(map(type, cards)):
        return cards
    return tuple(map(one_card, card_items(cards)))


def sorted_cards(cards: Cards) -> tuple[Card, ...]:
    """Cards in the order of a hand."""
    return in_hand_order(listed_cards(cards))
