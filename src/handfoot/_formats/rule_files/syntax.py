"""From the bytes of a rule file to its keys and values, however it was saved."""

import json
import re
import tomllib
from collections import Counter
from itertools import accumulate

from handfoot._basics.arguments import shown
from handfoot._basics.errors import ParseError
from handfoot._formats.json.syntax import json_slip

LARGEST_FILE = 1_000_000
_DEEPEST = 8
_MOST_MARKS = 8_000  # Every option, with the longest lists and 100 rounds, takes under 6,000.
_MOST_REREAD = 200_000  # Characters parsed again to find further bad lines.
_MOST_BAD_LINES = 20
_TOO_DEEP = "The rules are nested too deeply: no option has so many lists or tables in one another."

_DOCUMENTS = {
    "PK\x03\x04": "a Word, Excel or other zipped document",
    "\xd0\xcf\x11": "a Word or Excel document",
    "{\\rtf": "a rich text document",
    "%PDF": "a PDF document",
    "<": "a web page or an XML document",
    "```": "Markdown, with ``` fences",
}
# What e-mail, web pages and word processors put in the place of plain characters.
_LOOKALIKES = {
    **dict.fromkeys(map(ord, "\xa0\u2007\u2009\u202f\u3000"), " "),
    **dict.fromkeys(map(ord, "\u2010\u2011\u2013\u2212"), "-"),
    **dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\ufeff"), ""),
    **dict.fromkeys(map(ord, "\v\f"), "\n"),
    **{code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)},  # Full-width forms.
}
# Line ends to a word processor, but to TOML ordinary characters that a comment may hold.
_SOFT_BREAK = re.compile("[\x85\u2028\u2029]")
_SETTING_AFTER_BREAK = re.compile(rf"{_SOFT_BREAK.pattern}[ \t]*+(?:\w[\w \t.-]*+=|\[\w)")
# Closing quotes are optional, so that a match never fails and the scan is linear.
_STRING_OR_COMMENT = re.compile(
    r'''("""(?:\\.|[^"\\]|"(?!""))*+"{0,5}|"(?:\\[^\n]|[^"\\\n])*+"?'''
    r"""|'''(?:[^']|'(?!''))*+'{0,5}|'[^'\n]*+'?)|#[^\n]*""",
    re.DOTALL,
)
_BARE_KEY = re.compile(r"^[ \t]*+(\[[ \t]*+)?(\w[\w \t.-]*+)(?=[=\]])", re.MULTILINE)
_ANY_CASE_BOOLEAN = re.compile(r"=[ \t]*+(?:true|false)\b", re.IGNORECASE)
_JSON_START = re.compile(r"\s*+(?:(?://[^\n]*+\s*+|/\*[^{]*+)*+\{|\[\s*+[{\]\d])")
_THOUSANDS = {
    r"\d[,.]\d{3}\b": "Write numbers without thousands separators, and lists as [50, 90].",
}
_TOML_MISTAKES = {
    r"\x1b": "Remove the terminal's colour codes.",
    r"[\u2018-\u201f\xab\xbb]": 'Replace the curly quotes with straight ones (").',
    r"(?:^|\s);|//|/\*": "A comment starts with #.",
    **_THOUSANDS,
    # Python 3.15 reads both of these, and the versions before it read neither.
    r",\s*\}": "Remove the comma before the closing }.",
    r"\{[^}]*$": "A table in { } must be on one line. Or give each entry a line of its own, as in "
    "card_values.A = 20.",
    r"^[^=]*:": "Write name = value, with an equals sign.",
    r"^[^=]*\.(?i:toml|json|txt)\s*$": "To read a file by its name, use load_rules.",
    r"=\s*(?i:none|null|nil)\s*$": 'Words need quotes; an option with no value is "unset".',
    r"=\s*$": "The value is missing.",
    r"^[^=]*=[^\[{]*,": "A list goes in square brackets, as in [50, 90].",
    r"=[\s\[]*[^\W\d]": 'Words need quotes, as in preset = "family".',
}


def _check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise ParseError("The rules are too large: a rule file has at most 1 MB.")


def decoded(data: bytes) -> str:
    """Text in UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, or in Windows-1252."""
    _check_size(len(data))
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        # Rules are ASCII, so a wrong guess can spoil only a comment, or a word that is refused.
        if encoding.startswith("utf-8"):
            return data.removeprefix(b"\xef\xbb\xbf").decode("cp1252", "replace")
        return data.decode(encoding, "replace")


def document(text: str) -> tuple[dict[str, object], list[ParseError]]:
    """The keys and values in TOML or JSON, and the faults of any lines that had to be skipped.

    A repeated key is kept, with white space after it, for the caller to report.

    Raises:
        ParseError: If nothing can be made of the text.
    """
    _check_size(len(text))
    text = re.sub(r"\r{0,2}\n|\r", "\n", text).translate(_LOOKALIKES).rstrip("\x1a")
    if not text.strip():  # More likely a failed save than a wish for the basic game.
        raise ParseError("The file is empty.")
    for start, kind in _DOCUMENTS.items():
        if text.lstrip().startswith(start):
            raise ParseError(f"This is {kind}. Save the rules as plain text, in TOML or JSON.")
    if "\0" in text:
        cause = "Either the file is damaged, as by a crash while saving, or it is binary data."
        line = text.count("\n", 0, text.index("\0")) + 1
        raise ParseError(f"There are zero bytes here. {cause}", f"line {line}")
    if "\n" not in text.strip() and _SETTING_AFTER_BREAK.search(text):
        text = _SOFT_BREAK.sub("\n", text)  # They are the only line ends that this file has.
    text = _SOFT_BREAK.sub("\n", _STRING_OR_COMMENT.sub(r"\1", text))
    _check_shape(text)
    try:
        return (_json(text), []) if _JSON_START.match(text) else _toml(text)
    except RecursionError:  # In case a parser finds brackets where the check saw a string.
        raise ParseError(_TOO_DEEP) from None


def _check_shape(text: str) -> None:
    """Refuse what would make a parser recurse or crawl."""
    bare = _STRING_OR_COMMENT.sub("", text)
    steps = (1 if mark in "[{" else -1 for mark in re.findall(r"[][{}]", bare))
    # A stray closing bracket must not make room for one more opening one.
    depths = accumulate(steps, lambda depth, step: max(depth + step, 0), initial=0)
    dotted = re.search(rf"(?:\.[\w \t-]*+){{{_DEEPEST}}}", bare)
    if dotted or any(depth > _DEEPEST for depth in depths):
        raise ParseError(_TOO_DEEP)
    if sum(map(bare.count, "=:,[{")) > _MOST_MARKS:
        raise ParseError(f"The rules have too many entries: over {_MOST_MARKS:,}.")
    if re.search(r"(?<![\d_])[\d_]{100}", bare):
        raise ParseError("The rules have a number that is far too long.")


def _decimal(text: str) -> float | str:
    """`10.000` is ten thousand in Brazil and ten elsewhere, so it stays text and is refused."""
    return text if re.fullmatch(r"[^.]+\.\d{3}", text) else float(text)


def _apart(key: str, seen: Counter[str]) -> str:
    """The key, with the number of its earlier uses after it, in binary written as white space."""
    key = key.rstrip()
    earlier = f"{seen[key]:b}".lstrip("0").replace("0", "\t").replace("1", " ")
    seen[key] += 1
    return key + earlier


def _with_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    seen = Counter[str]()
    return {_apart(key, seen): value for key, value in pairs}


def _json(text: str) -> dict[str, object]:
    try:
        data = json.loads(text, object_pairs_hook=_with_repeats, parse_float=_decimal)
    except json.JSONDecodeError as error:
        before, after = text[: error.pos].rstrip(), text[error.pos :].lstrip()
        nearby = before[-30:].rpartition("\n")[2] + after[:30].partition("\n")[0]
        cause = json_slip(error) or _mistake(nearby, _THOUSANDS) or f"{error.msg}."
        if not after:
            cause = "The text ends too early."
        message = f"This is not valid JSON near {shown(nearby.strip())}. {cause}"
        raise ParseError(message, f"line {error.lineno}") from None
    if not isinstance(data, dict):
        raise ParseError('Rules in JSON are one object, such as {"players": 6}, and not a list.')
    return data


def _toml(text: str) -> tuple[dict[str, object], list[ParseError]]:
    typed, lines = text.split("\n"), _strict_toml(text).split("\n")
    faults: list[ParseError] = []
    while True:
        try:
            return tomllib.loads("\n".join(lines), parse_float=_decimal), faults
        except tomllib.TOMLDecodeError as error:
            reason, _, place = str(error).rpartition(" (at ")
        number = re.match(r"line (\d+)", place)
        index = int(number[1]) - 1 if number else "\n".join(lines).rstrip().count("\n")
        line = typed[index].strip()
        cause = _mistake(line[:200], _TOML_MISTAKES) or f"{reason[:80]}."
        faults.append(ParseError(f"{shown(line)} is not valid TOML. {cause}", f"line {index + 1}"))
        enough = len(faults) == _MOST_BAD_LINES or len(faults) * len(text) > _MOST_REREAD
        if enough or not _stands_alone(lines, index):
            return {}, faults
        lines[index] = ""
        _check_shape("\n".join(lines))  # That line may have opened a string, which hid the rest.


def _strict_toml(text: str) -> str:
    """Quote the keys, which lets them have spaces, and put `True` in lower case."""
    seen = Counter[str]()

    def quoted(key: re.Match[str]) -> str:
        ends_a_list = not key[1] and text[key.end()] == "]"
        if ends_a_list:
            return key[0]
        parts = [part.strip() for part in key[2].split(".")]
        if len(parts) == 1:
            parts = [_apart(key[2], seen)]
        return (key[1] or "") + ".".join(f'"{part}"' for part in parts)

    return _ANY_CASE_BOOLEAN.sub(lambda word: word[0].lower(), _BARE_KEY.sub(quoted, text))


def _stands_alone(lines: list[str], index: int) -> bool:
    """Whether the other lines mean the same without this one, so that reading can go on."""
    before, line = "".join(lines[:index]), lines[index]
    closed = all(part.count("[") == part.count("]") for part in (before, line))
    return closed and "{" not in line and not line.lstrip().startswith("[")


def _mistake(text: str, advice: dict[str, str]) -> str | None:
    return next((how for pattern, how in advice.items() if re.search(pattern, text)), None)
