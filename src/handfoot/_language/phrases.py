"""Words that are put together now and said later, once the reader's language is known.

An error is raised long before anyone asks for it in Portuguese, so it holds a `Phrase`.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple, TypeAlias

from handfoot._basics.arguments import closest, plain, shown
from handfoot._basics.frozen_map import FrozenMap
from handfoot._language.catalogue import Translator, translator
from handfoot._language.lang import Lang


class Phrase(NamedTuple):
    """A call that lacks only its `Translator`. It is data, so it can be compared and pickled."""

    words: Callable[..., str]
    arguments: tuple[object, ...]

    def said(self, say: Translator) -> str:
        return self.words(say, *(_said(say, argument) for argument in self.arguments))

    def line(self, lang: Lang = "en") -> str:
        return self.said(translator(lang))

    def __str__(self) -> str:
        return self.line()


Text: TypeAlias = str | Phrase
"""A plain `str` is the same in every language."""


def said(say: Translator, text: Text) -> str:
    return text if isinstance(text, str) else text.said(say)


def phrase(text: str, /, **blanks: Text | int) -> Phrase:
    """`say(text, **blanks)`, for later."""
    return later(_single, text, FrozenMap(blanks))


def plural_phrase(one: str, many: str, count: int, /, **blanks: Text | int) -> Phrase:
    """`say.plural(one, many, count, **blanks)`, for later."""
    return later(_plural, one, many, count, FrozenMap(blanks))


def later(words: Callable[..., str], *arguments: object) -> Phrase:
    """`words(say, *arguments)`, for later. Phrases among them, or in a tuple, are said first."""
    return Phrase(words, arguments)


def sentences(*texts: Text) -> Phrase:
    """Several sentences in a row. Empty ones are left out."""
    return later(_in_a_row, texts)


def lines(*texts: Text) -> Phrase:
    return later(_one_below_another, texts)


def quoted(value: object) -> Text:
    """Untrusted input, as `shown` quotes it."""
    if value is None or isinstance(plain(value), str | int | float):
        return shown(value)
    return phrase("a value of type {type}", type=type(value).__name__)


def on_line(number: int) -> Phrase:
    # Translators: Where a fault is in a file.
    return phrase("line {number}", number=str(number))


def placed(place: Text, text: Text) -> Text:
    """A fault, after where it is, if that is known."""
    return later(_after_a_colon, place, text) if place else text


def did_you_mean(word: object, known: Iterable[str]) -> Text:
    """The question, or nothing if no known word is close."""
    close = closest(word, known) if isinstance(word, str) else None
    return phrase("Did you mean {word}?", word=repr(close)) if close else ""


def _said(say: Translator, argument: object) -> object:
    if isinstance(argument, Phrase):
        return argument.said(say)
    if isinstance(argument, tuple):
        return [_said(say, item) for item in argument]
    if isinstance(argument, FrozenMap):
        return {name: _said(say, blank) for name, blank in argument.items()}
    return argument


def _single(say: Translator, text: str, blanks: Mapping[str, str | int]) -> str:
    return say(text, **blanks)


def _plural(
    say: Translator, one: str, many: str, count: int, blanks: Mapping[str, str | int]
) -> str:
    return say.plural(one, many, count, **blanks)


def _after_a_colon(say: Translator, place: str, text: str) -> str:
    return f"{place}: {text}"


def _one_below_another(say: Translator, texts: Iterable[str]) -> str:
    return "\n".join(texts)


def _in_a_row(say: Translator, texts: Iterable[str]) -> str:
    return " ".join(filter(None, texts))
