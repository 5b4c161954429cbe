"""Cards as people type them."""

import re
from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from handfoot._basics.arguments import ordered, shown, whole, wrong_type
from handfoot._basics.errors import ParseError
from handfoot._cards.cards import ALL_CARDS, Card, Rank, Suit, in_hand_order
from handfoot._language.phrases import phrase, sentences

Cards: TypeAlias = str | Card | Iterable[Card | str]
"""Wherever cards are passed: text such as `"KH KS 2C"`, `Card` values, or a mapping of counts."""

LONGEST_TEXT = 20_000  # Twenty whole decks, with commas and spaces, take under a third of this.
_MOST_COUNTED = LONGEST_TEXT // 2  # As many cards as the longest text can name.

_RANKS = {rank.upper(): rank for rank in Rank if rank is not Rank.JOKER} | {"T": Rank.TEN}
_SUITED_RANKS = _RANKS | {"0": Rank.TEN}  # Card-image services write the ten of spades as 0S.
_NUMBERED_JOKERS = ("X1", "X2")
_BARE_RANKS = (
    _RANKS
    | {rank.name: rank for rank in Rank}
    | dict.fromkeys(("JK", "JKR", *_NUMBERED_JOKERS, "🃏", "🂿", "🃟"), Rank.JOKER)
)
_SUITS = {
    sign: suit
    for suit, signs in zip(Suit, ("C♣♧", "D♦♢", "H♥♡❤", "S♠♤"), strict=True)
    for sign in signs
}
_SUIT_SYMBOL = f"[{''.join(sign for sign in _SUITS if not sign.isascii())}]"
_COLORS = {"R": (Suit.DIAMONDS, Suit.HEARTS), "B": (Suit.CLUBS, Suit.SPADES)}
# Unicode has a picture of each card, ace to king. Its knight, after the jack, is not in this pack.
_PICTURES = {
    chr(ord(ace) + place): rank + suit
    for ace, suit in zip("🃑🃁🂱🂡", Suit, strict=True)
    for place, rank in enumerate("A23456789TJ-QK")
    if rank != "-"
}
_EXACT = {str(card): card for card in ALL_CARDS}
_ONLY_CARDS = frozenset({Card})
_SPELT = "|".join(rank.name for rank in Rank)
_NUMBER = "[2-9]|10|two|three|four|five|six|seven|eight|nine|ten"
# Each is a list of two cards to a program, and something else to a person. A comma settles it.
_COUNTED = re.compile(rf"\b((?i:{_NUMBER})) +(?i:[2-9]|10|[jqkat])s\b")
_ARTICLE = re.compile(rf"(?i)(?:^|,|\b(?:{_SPELT})) *+\b(a +(?:{_SPELT}|red|black))\b")
_HOW = phrase("Write a rank and a suit, as in KH, 10S or 2C, or JK for a joker.")


class Mention(NamedTuple):
    """A typed word, and the cards that it may mean: one, unless the suit was left out."""

    word: str
    cards: tuple[Card, ...]


def words(text: str) -> list[str]:
    """The words of a list of cards, unless it could be read in two ways."""
    found = split(text)
    if counted := _COUNTED.search(text):
        doubt = phrase(
            "Is {word} a card or a count, in {text}? Write out each card, with commas between.",
            word=shown(counted[1]),
            text=shown(counted[0]),
        )
        raise ParseError(doubt)
    if article := _ARTICLE.search(text):
        doubt = phrase(
            "Is 'a' an ace, in {text}? Write 'ace', or leave it out.", text=shown(article[1])
        )
        raise ParseError(doubt)
    return found


def split(text: str) -> list[str]:
    """Split at spaces and commas, so that each card is one word however it was written."""
    if not isinstance(text, str):
        raise wrong_type("text", "a str", text)
    if len(text) > LONGEST_TEXT:
        raise ParseError(phrase("the text is too long: over {most} characters", most=LONGEST_TEXT))
    if not text.isascii():
        text = _symbols_as_words(text)
    text = re.sub(r"\[\s*([^\s\[\]]{1,5})\s*\]", _unbracketed, text)
    text = re.sub(r"(?i)\b(\w{1,5})[ _-]+of[ _-]+(club|diamond|heart|spade)s?\b", _named, text)
    text = re.sub(r"(?i)\b(?:(r)ed|(b)lack)[ _-]*(?:3|three)\b", r"3\1\2", text)
    text = re.sub(r"(?i)\b(?:red|black)[ _-]*joker\b", "JK", text)
    found = text.replace(",", " ").split()
    if "X" in text.upper():
        _refuse_multipliers(found)
    return found


def _symbols_as_words(text: str) -> str:
    """Undo what phones and card libraries do: `K♥️`, `K ♥`, `K♥Q♠` and `🂾🂭`."""
    text = re.sub("[\ufe0e\ufe0f\ufeff]", "", text)
    text = re.sub(rf"(?<=\w) (?={_SUIT_SYMBOL}(?!\w))", "", text)
    text = re.sub(rf"(?<=\w{_SUIT_SYMBOL})(?=\w)", " ", text)
    return re.sub("[🂡-🃟]", lambda found: f" {_PICTURES.get(found[0], found[0])} ", text)


def _unbracketed(found: re.Match[str]) -> str:
    """`[KH]` as `KH`. Other words keep their brackets, so that an error quotes what was typed."""
    try:
        return f" {mention(found[1]).word} "
    except ParseError:
        return found[0]


def _named(found: re.Match[str]) -> str:
    """`Ace of Spades` as `AS`."""
    rank = rank_named(found[1])
    return found[0] if rank in (None, Rank.JOKER) else f"{rank}{found[2][0].upper()}"


def _refuse_multipliers(found: list[str]) -> None:
    """`X2` is a joker to a card service, but a person who types `k x2` means two kings."""
    for beside, word in [*pairwise(found), *pairwise(reversed(found))]:
        by_a_rank = rank_named(beside) not in (None, Rank.JOKER)
        if word.upper() in _NUMBERED_JOKERS and (word.islower() or by_a_rank):
            doubt = phrase(
                "Is {word} a joker or a count? Write JK for a joker, or write out each card.",
                word=shown(word),
            )
            raise ParseError(doubt)


def rank_named(word: str) -> Rank | None:
    """The rank that a word such as `k`, `T` or `seven` names, if it names one."""
    return _BARE_RANKS.get(word.upper())


def mention(word: str) -> Mention:
    """Read `KH` or `HK`, a bare rank such as `k` or `king`, or a three by its colour (`3R`)."""
    upper = word.upper()
    if bare := rank_named(word):
        return Mention(word, tuple(card for card in ALL_CARDS if card.rank is bare))
    for rank, suit in ((upper[:-1], upper[-1:]), (upper[1:], upper[:1])):
        if rank in _SUITED_RANKS and suit in _SUITS:
            return Mention(word, (Card(_SUITED_RANKS[rank], _SUITS[suit]),))
    if upper[:-1] == Rank.THREE and upper[-1] in _COLORS:
        return Mention(word, tuple(Card(Rank.THREE, suit) for suit in _COLORS[upper[-1]]))
    raise ParseError(sentences(phrase("{word} is not a card.", word=shown(word)), _HOW))


def exact_card(word: str) -> Card:
    if word in _EXACT:
        return _EXACT[word]
    card, *others = mention(word).cards
    if others:
        raise ParseError(
            phrase("{word} needs a suit, as in {card}.", word=shown(word), card=str(card))
        )
    return card


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read cards such as `"KH, t♠ joker"`, in the order written.

    Any letter case, `T` or `10`, suit symbols, `joker`, commas and stray spaces are accepted,
    and so are the spellings of other programs: `0S`, `SA`, `X1`, `JKR`, `[K♥]`, `Ace of Spades`.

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
        raise ParseError(sentences(phrase("{text} is not one card.", text=shown(text)), _HOW))
    return cards[0]


def one_card(card: Card | str) -> Card:
    if isinstance(card, Card):
        return card
    if isinstance(card, str):
        return _EXACT.get(card) or parse_card(card)
    raise wrong_type("a card", "a Card or text such as 'KH'", card)


def card_items(cards: Cards) -> Iterable[Card | str]:
    """The separate cards or words in anything that may be passed as cards."""
    if isinstance(cards, str):
        return words(cards)
    if isinstance(cards, Card):
        return (cards,)
    if isinstance(cards, Mapping):
        return _counted(cards)
    if isinstance(cards, bytes) or not isinstance(cards, Iterable):
        raise wrong_type("cards", "text such as 'KH KS 2C', or Card values", cards)
    return cards


def _counted(counts: Mapping[Card | str, object]) -> list[Card | str]:
    items: list[Card | str] = []
    for item, given in counts.items():
        card = str(item) if isinstance(item, Card) else shown(item)
        count = whole(f"the count of {card}", given)
        if count < 0:
            raise ParseError(
                phrase(
                    "the count of {card} must be 0 or more, not {given}",
                    card=card,
                    given=shown(count),
                )
            )
        if len(items) + count > _MOST_COUNTED:
            raise ParseError(phrase("there are too many cards: over {most}", most=_MOST_COUNTED))
        items += [item] * count
    return items


def _card_tuple(cards: Cards) -> tuple[Card, ...]:
    if type(cards) is tuple and _ONLY_CARDS.issuperset(map(type, cards)):
        return cards
    return tuple(map(one_card, card_items(cards)))


def listed_cards(cards: Cards) -> tuple[Card, ...]:
    """Cards in the order given, as in a pile."""
    if isinstance(cards, set | frozenset):
        ordered("the cards of a pile or a stock", cards)
    return _card_tuple(cards)


def sorted_cards(cards: Cards) -> tuple[Card, ...]:
    """Cards in the order of a hand."""
    return in_hand_order(_card_tuple(cards))
