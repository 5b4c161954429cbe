"""Reading house rules from a file, from its contents, or from a form."""

import os
import stat
from collections.abc import Mapping

from handfoot._basics.arguments import wrong_type
from handfoot._basics.errors import ParseError
from handfoot._formats.rule_files.syntax import LARGEST_FILE, document
from handfoot._formats.rule_files.values import read_rules
from handfoot._house.rules import Rules
from handfoot._language.phrases import phrase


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
        raise ParseError(phrase("This is a device or a pipe, and not an ordinary file."))
    with open(path, "rb") as file:
        return file.read(LARGEST_FILE + 1)


def parse_rules(
    text_or_mapping: str | bytes | Mapping[str, object], *, players: int | None = None
) -> Rules:
    """Read rules from TOML, JSON or a mapping: an optional `preset`, then what differs from it.

    Names and words may be in any letter case, with hyphens or spaces for underscores. Whole
    numbers and booleans may be text, as a form sends them. None is written `"unset"`.
    `custom` names custom rules that the program has registered, each with a table of its fields.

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
