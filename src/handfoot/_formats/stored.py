"""What all stored games share, as JSON or as text: a format version, a seed and size limits."""

import json
import re

from handfoot._formats.json.forms import JSON, Form, Schema
from handfoot._formats.json.objects import Mark
from handfoot._model.arguments import SEED_BITS, shown, wrong_type
from handfoot._model.errors import ParseError

FORMAT = 1
MOST_MOVES = 1_000_000
LONGEST_RECORD = 50_000_000
LONGEST_OTHER = 2_000_000

_DIGITS = f"0|-?[1-9][0-9]{{0,{len(str(2**SEED_BITS)) - 1}}}"


class _Version(Mark):
    def _read(self, data: int, path: str) -> object:
        if data > FORMAT:
            newer = f"this is in a newer format ({shown(data)}) than {FORMAT}"
            raise ParseError(f"{newer}; upgrade handfoot to read it", path)
        return super()._read(data, path)


def read_seed(digits: str, path: str) -> int:
    if not re.fullmatch(_DIGITS, digits) or int(digits).bit_length() > SEED_BITS:
        wanted = f"a whole number of at most {SEED_BITS} bits, in plain digits"
        raise ParseError(f"a seed is {wanted}", path)
    return int(digits)


class _Seed(Form):
    """Digits in a string, which JavaScript cannot round."""

    json_type = "a string"

    def dump(self, value: int) -> JSON:
        return str(value)

    def _read(self, data: str, path: str) -> int:
        return read_seed(data, path)

    def schema(self, defs: Schema) -> Schema:
        return {"type": "string", "pattern": f"^({_DIGITS})$"}


VERSION = _Version(FORMAT)
SEED = _Seed()


def within(longest: int, text: str | bytes) -> None:
    if len(text) > longest:
        unit = "characters" if isinstance(text, str) else "bytes"
        raise ParseError(f"the text is too long: over {longest:,} {unit}")


def decoded(text: str | bytes, longest: int) -> str:
    """Text of a bearable length, without a byte-order mark."""
    if not isinstance(text, str | bytes):
        raise wrong_type("text", "a str or bytes, such as a file's contents", text)
    within(longest, text)
    if isinstance(text, bytes):
        # What is written is ASCII, so a stray byte spoils only a comment or a word that is refused.
        text = text.decode(json.detect_encoding(text), "replace")
    if re.fullmatch(r'[^\n"{=]{1,255}\.(?i:json|txt)', text):
        raise ParseError("this looks like a file's name: pass its contents")
    return text.removeprefix("\ufeff")
