"""From a rule file or a score pad to its keys and values. `tomllib` and `json` do the parsing."""

import json
import re
import tomllib
from collections import Counter

from handfoot._basics.errors import HandFootError, ParseError
from handfoot._basics.text import as_text
from handfoot._formats.rule_files.slips import json_error, repeated, toml_error, zero_bytes
from handfoot._formats.rule_files.spelling import PASTED
from handfoot._language.phrases import phrase

LARGEST_FILE = 1_000_000
_MOST_DOTS = 120  # On one line. The time that `tomllib` takes over a.b.c grows with their square.
_TOO_DEEP = phrase("The file has too many lists or tables inside one another.")

# TOML's four kinds of string. Closing quotes are optional, so that the scan never backtracks.
_STRING = (
    r'''(?P<string>"""(?:\\[\s\S]|[^"\\]|"(?!""))*+"{0,5}|"(?:\\.|[^"\\\n])*+"?'''
    r"""|'''(?:[^']|'(?!''))*+'{0,5}|'[^'\n]*+'?)"""
)
_COMMENT_OR_PASTED = re.compile(rf"{_STRING}|#.*|(?P<foreign>[^\0-\x7f]+)")
_KEY = r"\w[\w \t.-]*+"
_LOOSE_TOML = re.compile(
    rf"{_STRING}|(?P<boolean>=[ \t]*+(?i:true|false)\b)"
    rf"|^[ \t]*+(?:(?P<brackets>\[\[?)[ \t]*+(?={_KEY}\])|(?={_KEY}=))(?P<key>{_KEY})",
    re.MULTILINE,
)


def document(data: str | bytes) -> dict[str, object]:
    """The keys and values in a file of TOML or JSON.

    Raises:
        ParseError: If the file is empty, too large, damaged, or neither of those.
        InvalidRulesError: If it gives a key twice.
    """
    if len(data) > LARGEST_FILE:
        raise ParseError(phrase("The file is too large: over 1 MB."))
    text = _with_plain_line_ends(as_text(data).rstrip("\x1a"))  # DOS ends a file with Ctrl-Z.
    if not text.translate(PASTED).strip():  # More likely a failed save than the basic game.
        raise ParseError(phrase("The file is empty."))
    if "\0" in text:  # Checked here, since the parsers never see the comments.
        raise zero_bytes(text)
    text = _COMMENT_OR_PASTED.sub(_tidied, text)
    try:
        return _json(text) if text.lstrip().startswith("{") else _toml(text)
    except RecursionError:
        pass  # Raising here would keep its thousand frames, too many for Dask to pickle.
    except HandFootError:
        raise
    except ValueError:  # Python itself refuses to convert thousands of digits.
        raise ParseError(phrase("The file has a number that is far too long.")) from None
    raise ParseError(_TOO_DEEP)


def _with_plain_line_ends(text: str) -> str:
    """Unicode's rarer line ends count only in a file that has no others: a comment may hold one."""
    lines = re.split(r"\r{0,2}\n|[\r\v\f]", text.rstrip())
    return "\n".join(lines if len(lines) > 1 else text.splitlines())


def _tidied(found: re.Match[str]) -> str:
    """A comment goes, so it may hold anything. A string stays as it is, since it may be a name."""
    return found["string"] or (found["foreign"] or "").translate(PASTED)


def _decimal(text: str) -> float | str:
    """`10.000` is ten thousand in Brazil and ten elsewhere, so it stays text and is refused."""
    return text if re.fullmatch(r"[^.]+\.\d{3}", text) else float(text)


def _json(text: str) -> dict[str, object]:
    try:
        data: dict[str, object] = json.loads(text, object_pairs_hook=_object, parse_float=_decimal)
    except json.JSONDecodeError as error:
        raise json_error(error) from None
    return data


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """Left to itself, `json` would keep the last value of a repeated key."""
    for key, count in Counter(key for key, _ in pairs).items():
        if count > 1:
            raise repeated(key)
    return dict(pairs)


def _toml(text: str) -> dict[str, object]:
    if any(line.count(".") > _MOST_DOTS for line in re.sub(_STRING, "", text).split("\n")):
        raise ParseError(_TOO_DEEP)
    try:
        return tomllib.loads(_LOOSE_TOML.sub(_strict, text), parse_float=_decimal)
    except tomllib.TOMLDecodeError as error:
        raise toml_error(error, text) from None


def _strict(found: re.Match[str]) -> str:
    """The two spellings that we accept and TOML does not: `True`, and a key with spaces."""
    if found["key"]:
        parts = (f'"{part.strip()}"' for part in found["key"].split("."))
        return (found["brackets"] or "") + ".".join(parts)
    return found["string"] or found["boolean"].lower()
