"""What stands above the moves of a record as text: its own settings, and a rule file.

The seed and the packs are secret, and an error about a rule file quotes its line. So the settings
are picked out first, and the rest is then read as rules.
"""

import re
import tomllib
from collections.abc import Iterator
from typing import Any, NamedTuple, cast

import attrs

from handfoot._basics.arguments import whole
from handfoot._basics.errors import InvalidStateError, ParseError
from handfoot._cards.cards import spelled
from handfoot._engine.history.record import Record
from handfoot._formats.json.stored_layouts import SEED, VERSION
from handfoot._formats.migration import with_last_entry
from handfoot._formats.rule_files.files import parse_rules
from handfoot._formats.rule_files.template import toml_lines, toml_string
from handfoot._formats.stored import FORMAT, LONGEST_OTHER, within
from handfoot._house.custom import custom_data
from handfoot._house.rules import OPTIONS, Rules
from handfoot._language.phrases import Phrase, on_line, phrase, placed, sentences

_TITLE = "# A game of Hand and Foot. The seed gives away every card: keep it from the players."
_STRING = r""" "(?:\\.|[^"\\\n])*+" | '[^'\n]*+' """
_SETTING = re.compile(
    rf"""^[^\S\n]*+ \[custom\b .*+ (?: \n (?! [^\S\n]*+ \[ ) .*+ )*+  # Any name may be a field.
    | ^[^\S\n]*+ (format|seed|names|packs|last_entry) [^\S\n]*+ = [^\S\n]*+
    ( (?: \[ (?: {_STRING} | \#.*+ | [\s,] )*+ \] )?+  # A list may take several lines.
      (?: {_STRING} | [^\#\n] )*+ ) .*""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
_EXAMPLES = {"names": '["Ana", "Bo"]', "packs": '["KH KS 2C", "AH AS"]'}
_LONG_NUMBER = re.compile(r"^[^#=\n]*?\d{10}", re.MULTILINE)
_CARD = "(?:(?:[2-9JQKA]|10)[CDHS]|JK)"
_LOOSE_CARDS = re.compile(rf"^[^#=\n]*?\b{_CARD},? {_CARD}\b", re.MULTILINE)


class Setting(NamedTuple):
    """What follows the equals sign, without any quotes around it, and where it stands."""

    text: str
    line: Phrase


def format_head(record: Record) -> Iterator[str]:
    yield from (_TITLE, f"format = {FORMAT}", f"seed = {record.seed}")
    yield f"names = [{', '.join(map(toml_string, record.names))}]"
    yield f"packs = [{', '.join(toml_string(spelled(top)) for top in record.packs)}]"
    yield ""
    for option in OPTIONS:
        yield from toml_lines(option.name, getattr(record.rules, option.name))
    yield from toml_lines("custom", custom_data(record.rules.custom))


def settings_in(head: str) -> dict[str, Setting]:
    """The settings by name, once the format is known to be one that this release reads."""
    found: dict[str, Setting] = {}
    for setting in _SETTING.finditer(with_last_entry(head)):
        if setting[1] is None:
            continue
        name, line = setting[1].lower(), line_of(setting)
        if name in found:
            raise ParseError(phrase("{name} is given more than once.", name=name), line)
        found[name] = Setting(re.sub(r'^"(.*)"$', r"\1", setting[2].strip()), line)
        if name == "format":
            _check_format(found[name])
    for name, example in ("format", f"format = {FORMAT}"), ("seed", "seed = 7"):
        if name not in found:
            raise ParseError(
                phrase("a record needs a line such as '{line}' above its moves", line=example)
            )
    SEED.load(*found["seed"])
    return found


def _check_format(written: Setting) -> None:
    if not re.fullmatch("[0-9]{1,9}", written.text):
        raise ParseError(
            phrase("the format is a whole number, such as {format}", format=FORMAT), written.line
        )
    VERSION.load(int(written.text), written.line)


def parse_head(head: str, settings: dict[str, Setting]) -> Record:
    """The record before its first move."""
    lists = {name: _strings(name, settings[name]) for name in _EXAMPLES if name in settings}
    record = Record(_rules(head), whole("seed", SEED.load(*settings["seed"])), ())
    for name, strings in lists.items():
        try:
            record = attrs.evolve(record, **cast("dict[str, Any]", {name: strings}))
        except (InvalidStateError, ParseError) as error:
            raise ParseError(placed(error._place, error._text), settings[name].line) from None
    return record


def _strings(name: str, written: Setting) -> list[str]:
    within(LONGEST_OTHER, written.text)
    try:
        strings = tomllib.loads(f"it = {written.text}")["it"]
    except (ValueError, RecursionError):
        strings = None
    if not isinstance(strings, list) or not all(isinstance(it, str) for it in strings):
        how = phrase(
            "{name} is a list of texts in straight quotes, as in {example}.",
            name=name,
            example=_EXAMPLES[name],
        )
        quote = phrase('A quote inside a name is written \\".') if name == "names" else ""
        raise ParseError(sentences(how, quote), written.line)
    return strings


def _rules(head: str) -> Rules:
    text = _SETTING.sub(_left_for_the_rules, head)
    if stray := _LONG_NUMBER.search(text):  # An error about the rules would quote it.
        cause = phrase("no rule has so long a number. If it is the seed, keep that on its one line")
        raise ParseError(cause, line_of(stray))
    if stray := _LOOSE_CARDS.search(text):  # Stacked cards are as secret as the seed.
        cause = phrase(
            "cards go in a line such as packs = {example}, and moves below '[moves]'",
            example=_EXAMPLES["packs"],
        )
        raise ParseError(cause, line_of(stray))
    return parse_rules(text)


def _left_for_the_rules(setting: re.Match[str]) -> str:
    """The rules need the format, which says what they start from, and their lines' numbers."""
    if setting[1] is None:
        return setting[0]
    is_format = setting[1].lower() == "format"
    return f"format = {setting[2].strip()}" if is_format else "\n" * setting[0].count("\n")


def line_of(found: re.Match[str]) -> Phrase:
    return on_line(found.string.count("\n", 0, found.start()) + 1)
