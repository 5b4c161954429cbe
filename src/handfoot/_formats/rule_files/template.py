"""Writing house rules as a TOML file, for people to edit."""

import json
import re
import textwrap
from collections.abc import Mapping
from itertools import groupby

from handfoot._formats.rule_files.values import UNSET, as_written
from handfoot._formats.stored import FORMAT
from handfoot._house.custom import CustomRule, custom_data, line_of
from handfoot._house.options import LONGEST_LIST, Option
from handfoot._house.rules import OPTIONS, Rules, valid_rules
from handfoot._language.catalogue import Translator, translator
from handfoot._language.lang import Lang
from handfoot._language.words import one_of

_WIDTH = 88
_LONGEST_INLINE = 60


def format_rules(rules: Rules, *, lang: Lang = "en") -> str:
    """The rules as TOML, with a comment in `lang` on each option. `parse_rules` reads it back.

    Every option is written out, so the file depends on no default and no preset.
    """
    valid_rules(rules)
    say = translator(lang)
    title = say("House rules for Hand and Foot.")
    blocks = [f"# {title}\nformat = {FORMAT}"]
    for group, options in groupby(OPTIONS, lambda option: option.group):
        blocks.append(_heading(say(group)))
        for option in options:
            lines = toml_lines(option.name, getattr(rules, option.name))
            comment = _commented(option.help(lang), f"({allowed(say, option)})")
            blocks.append("\n".join([*comment, *lines]))
    if rules.custom:
        blocks += [_heading(say("Custom rules")), *(_custom(say, rule) for rule in rules.custom)]
    return "\n\n".join(blocks) + "\n"


def _heading(words: str) -> str:
    return "# " + f" {words} ".center(_WIDTH - 2, "-")


def _commented(*paragraphs: str) -> list[str]:
    return [f"# {line}" for text in paragraphs for line in textwrap.wrap(text, _WIDTH - 2)]


def _custom(say: Translator, rule: CustomRule) -> str:
    [(name, fields)] = custom_data([rule]).items()
    return "\n".join([*_commented(line_of(say, rule)), *toml_lines(f"custom.{name}", fields)])


def toml_lines(key: str, value: object) -> list[str]:
    """One setting. A long table has a line for each entry, such as `card_values.A = 20`.

    Left inline, it would tempt people to wrap it, which only Python 3.15 and later can read.
    Under a heading, it would swallow any line added after it.
    """
    line = f"{key} = {toml_value(value)}"
    if len(line) <= _LONGEST_INLINE or not (isinstance(value, Mapping) and value):
        return [line]
    return [it for name, entry in value.items() for it in toml_lines(f"{key}.{_key(name)}", entry)]


def toml_value(value: object) -> str:
    if isinstance(value, Mapping):
        entries = ", ".join(f"{_key(key)} = {toml_value(entry)}" for key, entry in value.items())
        return f"{{ {entries} }}" if entries else "{}"
    if isinstance(value, str):
        return toml_string(value)
    return json.dumps(UNSET if value is None else value)


def toml_string(text: str) -> str:
    """Letters stay readable, and what is invisible or ends a line is escaped."""
    quoted = json.dumps(text, ensure_ascii=False)
    return "".join(it if it.isprintable() else f"\\U{ord(it):08X}" for it in quoted)


def _key(name: str) -> str:
    return name if re.fullmatch(r"\w+", name, re.ASCII) else toml_string(name)


def allowed(say: Translator, option: Option) -> str:
    """The values that an option may have in a file, in a few words."""
    words = [toml_value(word) for word in as_written(option).choices]
    span = say("{low} to {high}", low=str(option.minimum), high=str(option.maximum))
    match option.kind:
        case "boolean":
            return say("true or false")
        case "choice":
            return one_of(say, words)
        case "integer":
            return one_of(say, [span, *words])
        case "choices":
            return say("a list of any of {words}", words=", ".join(words))
        case "sequence":
            return say("a list, in order, of {words}", words=one_of(say, words))
        case "integers":
            most = option.longest or LONGEST_LIST
            numbers = say("a list of up to {most} numbers from {span}", most=most, span=span)
            return one_of(say, [numbers, *words])
    keys = say("any of {words}", words=", ".join(option.choices))
    if "1" in option.choices:
        keys = say("any number from 1 to {high}", high=option.choices[-1])
    return say("{entry} for {keys}", entry=_allowed_entry(say, option) or span, keys=keys)


def _allowed_entry(say: Translator, table: Option) -> str | None:
    """What a table holds, unless that is numbers."""
    words = [toml_value(word) for word in table.words]
    match table.kind:
        case "choice_table":
            return one_of(say, words)
        case "choices_table":
            return say("a list of any of {words}", words=", ".join(words))
        case "round_table":
            return say("a table of any of {words}", words=", ".join(table.words))
    return None
