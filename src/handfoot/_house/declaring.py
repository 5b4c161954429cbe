"""How a topic declares its options.

Most take one call: `switch`, `number` or `choice`. A list or a table is an `attrs.field` with
`metadata=about(...)`, since type checkers read what it accepts from that field's converter.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING, Required, TypeAlias, TypedDict, TypeVar, Unpack

import attrs

from handfoot._cards.cards import NATURALS, RANK_OF_KIND, Rank
from handfoot._house.options import DECLARATIONS, Declaration, Option, OptionKind, Topic
from handfoot._language.catalogue import Translator

if TYPE_CHECKING:
    from handfoot._house.rules import Rules

MOST_POINTS = 1_000_000
ANY_POINTS = (-MOST_POINTS, MOST_POINTS)

RANKS = tuple(rank.value for rank in Rank)
NATURAL_RANKS = tuple(RANK_OF_KIND[kind].value for kind in NATURALS)
BOOK_RANKS = ("3", *NATURAL_RANKS)

_T = TypeVar("_T")
_Words: TypeAlias = Mapping[str, str | None] | tuple[str, ...]
"""Words with their labels. One that has none, such as a rank, is labelled by `key_label`."""


class _About(TypedDict, total=False):
    """What any option may say of itself. `Declaration` describes each."""

    label: Required[str]
    help: Required[str]
    unset: str
    applies: Callable[["Rules"], bool]
    also_called: tuple[str, ...]
    key_label: Callable[[Translator, str], str]


def switch(*, default: bool, **said: Unpack[_About]) -> bool:
    return attrs.field(default=default, metadata=about("boolean", **said))


def number(
    *, default: _T, span: tuple[int, int], choices: _Words = (), **said: Unpack[_About]
) -> _T:
    """A whole number, or one of `choices` in place of it."""
    return attrs.field(
        default=default, metadata=about("integer", span=span, choices=choices, **said)
    )


def choice(*, default: _T, choices: _Words, **said: Unpack[_About]) -> _T:
    return attrs.field(default=default, metadata=about("choice", choices=choices, **said))


def about(
    kind: OptionKind,
    *,
    span: tuple[int, int] | tuple[None, None] = (None, None),
    choices: _Words = (),
    words: _Words = (),
    longest: int | None = None,
    **said: Unpack[_About],
) -> dict[str, object]:
    """A field's metadata. `Option` describes the kinds, and what each makes of these."""
    labelled = [each for each in (choices, words) if isinstance(each, Mapping)]
    labels = {word: label for each in labelled for word, label in each.items() if label}
    declaration = Declaration(labels=labels, **said)
    option = {
        "kind": kind,
        "description": declaration.help,
        "minimum": span[0],
        "maximum": span[1],
        "choices": tuple(choices),
        "nullable": declaration.unset is not None,
        "words": tuple(words),
        "longest": longest,
    }
    return {"option": option, "declaration": declaration}


def declared(topic: type[Topic], heading: str) -> Iterator[Option]:
    """The options of a topic. From now on each finds its `Declaration` by its name."""
    for field in attrs.fields(topic):
        DECLARATIONS[field.name] = field.metadata["declaration"]
        yield Option(
            name=field.name, group=heading, default=field.default, **field.metadata["option"]
        )
