"""Names that players chose, made safe to show."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from typing import TypeAlias

from handfoot._basics.arguments import wrong_type

Namer: TypeAlias = Callable[[int], str]

LONGEST_NAME = 100

# Escapes, changes of writing direction, halves of a character, and ends of lines and paragraphs.
_UNSAFE = ("Cc", "Cf", "Cs", "Zl", "Zp")
_NOT_XML = "\ufffe\uffff"
_JOINERS = "\u200c\u200d"  # Invisible too, but Persian and Indic names are spelt with them.
# Scotland's and the like are a black flag, then the region's code in invisible letters.
_FLAG = "(\U0001f3f4[\U000e0030-\U000e007a]{3,6}\U000e007f)"
_TYPOGRAPHY = "\u00ad\u061c\u200b\u200e\u200f\u2060"  # Marks of direction, and where lines break.


def namer(
    argument: str, names: Sequence[str], default: Namer, longest: int = LONGEST_NAME
) -> Namer:
    """What to call each seat or team: one line of plain text, or the default if it has no name."""
    if isinstance(names, str | bytes) or not isinstance(names, Sequence):
        raise wrong_type(argument, "a list of names, such as ['Ana', 'Bo']", names)

    def name_of(number: int) -> str:
        given = names[number] if 0 <= number < len(names) else ""
        if not isinstance(given, str):
            raise wrong_type(f"each of {argument}", "a str", given)
        return _safe(given, longest) or default(number)

    return name_of


def _safe(name: str, longest: int) -> str:
    name = " ".join(name.split(maxsplit=longest))
    if len(name) > longest:
        name = name[: longest - 3] + "..."
    pieces = re.split(_FLAG, name)  # Every second piece is a flag.
    pieces[::2] = ("".join("?" if _is_unsafe(it) else it for it in text) for text in pieces[::2])
    return "".join(pieces)


def is_plain(text: str) -> bool:
    """Whether a translation is one line that a terminal or an SVG can hold as it is."""
    return not any(_is_unsafe(letter) and letter not in _TYPOGRAPHY for letter in text)


def made_plain(text: str) -> str:
    """A sentence as one such line, with a question mark for each character that cannot stay."""
    line = " ".join(text.splitlines()).replace("\t", " ").strip()
    return line if line.isprintable() else "".join(it if is_plain(it) else "?" for it in line)


def _is_unsafe(letter: str) -> bool:
    return letter in _NOT_XML or (
        unicodedata.category(letter) in _UNSAFE and letter not in _JOINERS
    )
