"""Names that players chose, made safe to show."""

import unicodedata
from collections.abc import Sequence

from handfoot._model.arguments import wrong_type

_LONGEST = 20
_UNSAFE = ("Cc", "Cf", "Cs")  # Escapes, changes of writing direction, halves of a character.
_NOT_XML = "\ufffe\uffff"
_JOINERS = "\u200c\u200d"  # Invisible too, but Persian and Indic names are spelt with them.


def safe_names(argument: str, names: Sequence[str], defaults: Sequence[str]) -> list[str]:
    """One short line of plain text for each default, which stands in for a missing name."""
    if isinstance(names, str | bytes) or not isinstance(names, Sequence):
        raise wrong_type(argument, "a list of names, such as ['Ana', 'Bo']", names)
    given = [*names[: len(defaults)], *[""] * len(defaults)]
    return [_safe(argument, given[number]) or name for number, name in enumerate(defaults)]


def _safe(argument: str, name: str) -> str:
    if not isinstance(name, str):
        raise wrong_type(f"each of {argument}", "a str", name)
    name = " ".join(name.split(maxsplit=_LONGEST))
    if len(name) > _LONGEST:
        name = name[: _LONGEST - 3] + "..."
    return "".join("?" if _is_unsafe(letter) else letter for letter in name)


def _is_unsafe(letter: str) -> bool:
    return letter in _NOT_XML or (
        unicodedata.category(letter) in _UNSAFE and letter not in _JOINERS
    )
