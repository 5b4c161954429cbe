"""The little Markdown that the sheet is made of.

Sentences come from catalogues, so each is escaped here, and only `**bold**` keeps its meaning.
"""

import re
from collections.abc import Iterable
from itertools import chain

from handfoot._basics.names import made_plain

_BOLD = re.compile(r"\*\*([^*\s](?:[^*]*[^*\s])?)\*\*")
# Signs that mean something anywhere in a line, and those by which a bare address becomes a link.
_SIGN = re.compile(r"[\\`*_\[\]<>&|~#{}$@]|:(?=//)|(?<=www)\.", re.IGNORECASE)
# Signs that make a list or a ruled line when a sentence starts with them.
_OPENER = re.compile(r"^(\d*)((?<!\d)[-+=]|(?<=\d)[.)](?= |$))")


class Block(str):
    """Finished Markdown. Any other text in a `document` is a paragraph, still to be escaped."""

    __slots__ = ()


def document(title: str, sections: Iterable[tuple[str, list[str]]]) -> str:
    """The title and each section that is not empty, under its heading."""
    blocks = [f"# {_inline(title)}"]
    for heading, parts in sections:
        if any(parts):
            blocks.append(f"## {_inline(heading)}")
            blocks += (part if isinstance(part, Block) else _line(part) for part in parts)
    return "\n\n".join(blocks) + "\n"


def bullets(*groups: Iterable[str]) -> Block:
    return Block("\n".join(f"- {_line(sentence)}" for sentence in chain(*groups)))


def table(left: str, right: str, rows: Iterable[tuple[str, str]]) -> Block:
    lines = [(left, right), ("---", "---:"), *rows]
    return Block("\n".join(f"| {_inline(label)} | {_inline(points)} |" for label, points in lines))


def _line(text: str) -> str:
    return _OPENER.sub(lambda found: found[1] + _entity(found[2]), _inline(text))


def _inline(text: str) -> str:
    pieces = _BOLD.split(made_plain(text))  # Every second piece is bold.
    return "**".join(_SIGN.sub(lambda found: _entity(found[0]), piece) for piece in pieces)


def _entity(sign: str) -> str:
    """Every dialect of Markdown reads this as text. Not all do so for a sign after a backslash."""
    return f"&#{ord(sign)};"
