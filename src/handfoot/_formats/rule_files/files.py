"""House rules as a TOML or JSON file."""

import json
import os
import stat
import textwrap
from collections.abc import Mapping
from itertools import groupby

from handfoot._basics.arguments import wrong_type
from handfoot._basics.errors import ParseError
from handfoot._formats.rule_files.syntax import LARGEST_FILE, document
from handfoot._formats.rule_files.values import UNSET, as_written, read_rules
from handfoot._formats.stored import FORMAT
from handfoot._house.options import Option
from handfoot._house.rules import OPTIONS, Rules, valid_rules
from handfoot._language.catalogue import ENGLISH
from handfoot._language.words import one_of

_WIDTH = 88
_LONGEST_INLINE = 60


def load_rules(path: str | os.PathLike[str], *, players: int | None = None) -> Rules:
    """Read a rule file, as `parse_rules` does. Its extension and its encoding do not matter.

    Raises:
        OSError: If the file cannot be opened.
        ParseError: If it is not a file of TOML or JSON, or is empty or over 1 MB.
        InvalidRulesError: If anything in it is unknown, repeated, out of range or unplayable.
    """
    return parse_rules(contents(path), players=players)


def contents(path: str | os.PathLike[str]) -> bytes:
    """A file's bytes, or enough of them to show that it is too large."""
    if not isinstance(path, str | os.PathLike):
        raise wrong_type("path", "a str or a Path (parse_rules takes a file's contents)", path)
    mode = os.stat(path).st_mode
    if not (stat.S_ISREG(mode) or stat.S_ISDIR(mode)):  # Opening a pipe can wait for ever.
        raise ParseError("A rule file must be an ordinary file, and this is a device or a pipe.")
    with open(path, "rb") as file:
        return file.read(LARGEST_FILE + 1)


def parse_rules(
    text_or_mapping: str | bytes | Mapping[str, object], *, players: int | None = None
) -> Rules:
    """Read rules from TOML, JSON or a mapping: an optional `preset`, then what differs from it.

    Names and words may be in any letter case, with hyphens or spaces for underscores. Whole
    numbers and booleans may be text, as a form sends them. None is written `"unset"`.

    Args:
        text_or_mapping: A file's contents, or a form's answers. Pass JSON as it came: once it is
            parsed, `5.000` is 5, and a repeated key is lost.
        players: How many play, if the rules do not say. The preset is fitted to the number of
            players, as by `preset`.

    Raises:
        ParseError: If the text is not TOML or JSON, is empty or over 1 MB, or is in a
            newer format.
        InvalidRulesError: If anything is unknown, repeated, out of range or unplayable. The
            message has a line for every problem.
    """
    if isinstance(text_or_mapping, str | bytes):
        return read_rules(document(text_or_mapping), players)
    if not isinstance(text_or_mapping, Mapping):
        wanted = "TOML or JSON text, or a mapping (load_rules takes a path)"
        raise wrong_type("text_or_mapping", wanted, text_or_mapping)
    return read_rules(text_or_mapping, players)


def format_rules(rules: Rules) -> str:
    """The rules as TOML, with a comment on each option. `parse_rules` reads it back.

    Every option is written out, so the file depends on no default and no preset.
    """
    valid_rules(rules)
    blocks = [f"# House rules for Hand and Foot.\nformat = {FORMAT}"]
    for group, options in groupby(OPTIONS, lambda option: option.group):
        blocks.append(f"# {f' {group} '.center(_WIDTH - 2, '-')}")
        for option in options:
            lines = toml_lines(option.name, getattr(rules, option.name))
            blocks.append("\n".join([_comment(option), *lines]))
    return "\n\n".join(blocks) + "\n"


def _comment(option: Option) -> str:
    lines = [
        *textwrap.wrap(option.help(), _WIDTH - 2),
        *textwrap.wrap(f"({allowed(option)})", _WIDTH - 2),
    ]
    return "\n".join(f"# {line}" for line in lines)


def toml_lines(key: str, value: object) -> list[str]:
    """One setting. A long table has a line for each entry, such as `card_values.A = 20`.

    Left inline, it would tempt people to wrap it, which only Python 3.15 and later can read.
    Under a heading, it would swallow any line added after it.
    """
    line = f"{key} = {toml_value(value)}"
    if len(line) <= _LONGEST_INLINE or not (isinstance(value, Mapping) and value):
        return [line]
    return [line for name, entry in value.items() for line in toml_lines(f"{key}.{name}", entry)]


def toml_value(value: object) -> str:
    if isinstance(value, Mapping):
        entries = ", ".join(f"{key} = {toml_value(entry)}" for key, entry in value.items())
        return f"{{ {entries} }}" if entries else "{}"
    return json.dumps(UNSET if value is None else value)


def allowed(option: Option) -> str:
    """The values that an option may have in a file, in a few words."""
    words = [toml_value(word) for word in as_written(option).choices]
    span = f"{option.minimum} to {option.maximum}"
    entries = [toml_value(word) for word in option.words]
    keys = f"any of {', '.join(option.choices)}"
    if "1" in option.choices:
        keys = f"any number from 1 to {option.choices[-1]}"
    match option.kind:
        case "boolean":
            return "true or false"
        case "choices":
            return f"a list of any of {', '.join(words)}"
        case "sequence":
            return f"a list, in order, of {one_of(ENGLISH, words)}"
        case "integers":
            most = f"up to {option.longest} " if option.longest else ""
            return ", or ".join([f"a list of {most}numbers from {span}", *words])
        case "table":
            return f"{span} for {keys}"
        case "choice_table":
            return f"{one_of(ENGLISH, entries)} for {keys}"
        case "choices_table":
            return f"a list of any of {', '.join(entries)} for {keys}"
        case "round_table":
            return f"a table of any of {', '.join(option.words)} for {keys}"
    return one_of(ENGLISH, words if option.kind == "choice" else [span, *words])
