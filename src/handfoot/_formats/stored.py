"""What all stored games share, as JSON or as text: a format version and size limits."""

import re

from handfoot._basics.arguments import wrong_type
from handfoot._basics.errors import ParseError
from handfoot._basics.text import as_text

FORMAT = 2
MOST_MOVES = 1_000_000
LONGEST_RECORD = 50_000_000
LONGEST_OTHER = 2_000_000

MOVES_HEADING = re.compile(r"^[^\S\n]*+\[moves\][^\S\n]*+(?:#.*)?$", re.IGNORECASE | re.MULTILINE)


def within(longest: int, text: str | bytes) -> None:
    if len(text) > longest:
        unit = "characters" if isinstance(text, str) else "bytes"
        raise ParseError(f"the text is too long: over {longest:,} {unit}")


def decoded(text: str | bytes, longest: int) -> str:
    """Text of a bearable length, without a byte-order mark."""
    if not isinstance(text, str | bytes):
        raise wrong_type("text", "a str or bytes, such as a file's contents", text)
    within(longest, text)
    text = as_text(text)
    if re.fullmatch(r'[^\n"{=]{1,255}\.(?i:json|txt)', text):
        raise ParseError("this looks like a file's name: pass its contents")
    return text
