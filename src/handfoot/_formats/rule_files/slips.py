"""A parser's error as people can use it: the line, and the slip that most likely caused it."""

import json
import re
import tomllib

from handfoot._basics.arguments import shown
from handfoot._basics.errors import HandFootError, ParseError
from handfoot._formats.json.syntax import json_slip
from handfoot._house.problems import InvalidRulesError
from handfoot._language.catalogue import marked
from handfoot._language.phrases import Text, on_line, phrase, placed, sentences

# Each pattern is looked for in the faulty line, and the first that is there gives the advice.
_IN_EITHER = {
    r"^(\{\\rtf|%PDF|<|```)": marked(
        "Save the file as plain text, with nothing around the settings."
    ),
    r"\x1b": marked("Remove the terminal's colour codes."),
    r"[\u2018-\u201f\xab\xbb]": marked('Replace the curly quotes with straight ones (").'),
    r"[\ufffd\uff01-\uff5e]": marked(
        "Type it again with plain letters, digits, spaces and quotes."
    ),
    r"\d[,.]\d{3}\b": marked("Write numbers without thousands separators, and lists as [50, 90]."),
}
_IN_TOML = {
    r"^\[\s*\{": marked("Rules in JSON are one object, and not a list."),
    # Python 3.15 reads these two, and the versions before it read neither.
    r",\s*\}": marked("Remove the comma before the closing brace."),
    r"\{[^}]*$": marked(
        "A table in braces must be on one line. Or give each entry a line of its own, "
        "as in card_values.A = 20."
    ),
    r"(^|\s);|//|/\*": marked("A comment starts with #."),
    **_IN_EITHER,
    r"^[^=]*:": marked("Write name = value, with an equals sign."),
    r"^[^=]*\.(?i:toml|json|txt)$": marked("To read a file by its name, use load_rules."),
    r"=\s*(?i:none|null|nil)$": marked('Words need quotes; an option with no value is "unset".'),
    r"=$": marked("The value is missing."),
    r"^[^=]*=[^\[{]*,": marked("A list goes in square brackets, as in [50, 90]."),
    r"=[\s\[]*[^\W\d]": marked('Words need quotes, as in preset = "family".'),
}
_ANY_OTHER = marked("Check the quotes, brackets and commas, here and on the line before.")
_REPEATS = re.compile("Cannot (overwrite|declare|redefine|mutate)|Duplicate")  # As `tomllib` says.


def repeated(key: str, place: Text = "") -> InvalidRulesError:
    text = phrase("{name} is given more than once.", name=shown(key))
    return InvalidRulesError(placed(place, text), [key])


def zero_bytes(text: str) -> ParseError:
    fault = phrase(
        "There are zero bytes here. Either the file is damaged, as by a crash while saving, or it "
        "is not plain text."
    )
    return ParseError(fault, on_line(text.count("\n", 0, text.index("\0")) + 1))


def toml_error(error: tomllib.TOMLDecodeError, text: str) -> HandFootError:
    lines = text.rstrip().split("\n")
    # The error has no `lineno` before Python 3.14, and at the end of the text it names no line.
    place = re.search(r"\(at line (\d+), column \d+\)$", str(error))
    number = min(int(place[1]), len(lines)) if place else len(lines)
    line = lines[number - 1].strip()
    if _REPEATS.match(str(error)):
        key = re.findall(r"'(.*?)'", str(error)) or [line.partition("=")[0].strip()]
        return repeated(key[-1], on_line(number))
    cause = _slip(line, _IN_TOML) or _ANY_OTHER
    fault = phrase("{text} is not valid TOML.", text=shown(line))
    return ParseError(sentences(fault, phrase(cause)), on_line(number))


def json_error(error: json.JSONDecodeError) -> ParseError:
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :].lstrip()
    # JSON is often one long line, so only what is near the fault is quoted.
    near = (before[-20:].rpartition("\n")[2] + after[:20].partition("\n")[0]).strip()
    cause = json_slip(error) or _slip(near, _IN_EITHER) or _ANY_OTHER
    if not after:
        cause = marked("The text ends too early.")
    fault = phrase("This is not valid JSON near {text}.", text=shown(near))
    return ParseError(sentences(fault, phrase(cause)), on_line(error.lineno))


def _slip(line: str, advice: dict[str, str]) -> str | None:
    return next((how for slip, how in advice.items() if re.search(slip, line[:200])), None)
