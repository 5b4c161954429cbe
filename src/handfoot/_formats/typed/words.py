"""Text as words, each with all that it may mean. Later steps choose among the senses."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from handfoot._basics.arguments import wrong_type
from handfoot._basics.errors import ParseError
from handfoot._cards.card_text import LONGEST_TEXT, mention, rank_named, split
from handfoot._cards.cards import ALL_CARDS, Card, Rank, Suit
from handfoot._formats.typed.vocabulary import SIGNS, Plural, Role, Sense, spelling, vocabulary
from handfoot._language.catalogue import ENGLISH, Translator

Faces: TypeAlias = tuple[Card, ...]
"""The cards that would answer to a name: four for `king`, and one for `KH`."""

MOST_WORDS = 1_000  # The longest legal move, with 20 decks, has about half as many.
_LONGEST_PHRASE = 7
_SIGN = re.compile(f"([{re.escape(''.join(SIGNS))}])")
_DIGITS = "-?[0-9]{1,18}"
_WILDS = tuple(card for card in ALL_CARDS if card.is_wild)
_OF_RANK = {str(rank): tuple(card for card in ALL_CARDS if card.rank is rank) for rank in Rank}


class Word(NamedTuple):
    """A word, a phrase such as `pick up`, or a sign.

    Attributes:
        text: As it was typed.
        roles: Its parts in a sentence.
        singular: Each card that it may name.
        plural: The cards that it names if it is a plural.
        number: Its value as a count.
        meld: The meld that it names, as `#2` does.
        suit: The suit that it names.
        repeats: How many cards it stands for: three for `kkk`.
    """

    text: str
    roles: Role = Role.NONE
    singular: tuple[Faces, ...] = ()
    plural: Faces = ()
    number: int | None = None
    meld: int | None = None
    suit: Suit | None = None
    repeats: int = 1

    def has(self, roles: Role) -> bool:
        """Whether it has any of these roles."""
        return bool(self.roles._value_ & roles._value_)  # `&` on flags is ten times as slow.

    @property
    def faces(self) -> Faces:
        """The cards that it names in its plainest sense. Empty if it names none."""
        return self.singular[0] if self.singular else self.plural


_NO_WORD = Word("")


def word_at(words: Sequence[Word], place: int) -> Word:
    """The word at a place, or one that means nothing if that is before or after them all."""
    return words[place] if 0 <= place < len(words) else _NO_WORD


def read_words(say: Translator, text: str) -> list[Word]:
    """The words that matter, without those such as `please`."""
    if not isinstance(text, str):
        raise wrong_type("text", "a str", text)
    typed = [] if len(text) > LONGEST_TEXT else _split(say, text)
    if len(text) > LONGEST_TEXT or len(typed) > MOST_WORDS:
        raise ParseError(say("That is too long to be a move."))
    return [word for word in _looked_up(typed, vocabulary(say)) if word.roles != Role.FILLER]


def _split(say: Translator, text: str) -> list[str]:
    text = re.sub(r"#\s+", "#", text.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'"))
    text = re.sub(r"(?i)(?<=[0-9jqka])-(?=[0-9jqka]+\b)", " ", text)  # `8-8-8`
    # `jacks x4` is `4x jacks`. But X1 and X2 are jokers to other programs, and `split` asks which.
    text = re.sub(r"(?i)\b(\w{1,9}) ?x([3-9])\b", r"\2x \1", text)
    try:
        parts = _SIGN.split(text.strip())
        return [word for part in parts for word in ([part] if part in SIGNS else split(part))]
    except ParseError:
        if say is ENGLISH:
            raise
        problem = say("That cannot be read as a move. Write out each card, as in KH KS JK.")
        raise ParseError(problem) from None


def _looked_up(typed: list[str], known: Mapping[str, list[Sense]]) -> Iterator[Word]:
    """Each word, or the longest known phrase that starts with it."""
    spelt, place = list(map(spelling, typed)), 0
    while place < len(typed):
        end = min(place + _LONGEST_PHRASE, len(typed))
        while end > place + 1 and "_".join(spelt[place:end]) not in known:
            end -= 1
        word = _as_a_code(" ".join(typed[place:end]))
        for sense in known.get("_".join(spelt[place:end]), ()):
            word = _with_sense(word, sense)
        yield word
        place = end


@lru_cache(maxsize=1024)
def _as_a_code(text: str) -> Word:
    """What a word means in any language: `KH`, `7`, `7s`, `kkk`, `3x` or `#2`."""
    word = Word(text)
    with suppress(ParseError):
        word = word._replace(singular=(mention(text).cards,))
    if found := re.fullmatch(f"({_DIGITS})[xX]?", text):
        word = word._replace(number=int(found[1]))
    if found := re.fullmatch(f"#({_DIGITS})", text):
        word = word._replace(meld=int(found[1]))
    if (found := re.fullmatch("(.+?)'?[sS]", text)) and (rank := rank_named(found[1])):
        word = word._replace(plural=_OF_RANK[rank])
    if found := re.fullmatch(r"([2-9JQKA])\1+", text.upper()):
        word = word._replace(singular=(_OF_RANK[found[1]],), repeats=len(text))
    return word


def _with_sense(word: Word, sense: Sense) -> Word:
    match sense:
        case Role.WILD:
            return _naming(word, _WILDS)
        case Role.WILDS:
            return word._replace(plural=_WILDS)
        case Role.PAIR | Role.TRIO:
            return word._replace(roles=word.roles | sense, number=2 if sense is Role.PAIR else 3)
        case Role():
            return word._replace(roles=word.roles | sense)
        case Rank():
            return _naming(word, _OF_RANK[sense])
        case Plural():
            return word._replace(plural=_OF_RANK[sense])
        case Suit():
            return word._replace(suit=sense)
    counted = word._replace(number=sense)
    return _naming(counted, _OF_RANK[str(sense)]) if sense > 1 else counted


def _naming(word: Word, faces: Faces) -> Word:
    return word if faces in word.singular else word._replace(singular=(*word.singular, faces))
