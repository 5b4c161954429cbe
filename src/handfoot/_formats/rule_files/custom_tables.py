"""The table `custom` of a rule file: by each custom rule's name, its fields.

A name is only ever looked up among the rules that the program has registered.
"""

from collections.abc import Collection, Iterator, Mapping
from itertools import islice
from typing import cast

from handfoot._formats.rule_files import spelling
from handfoot._formats.rule_files.fields import Fields, Repeated, fields_of, is_blank, nested
from handfoot._formats.rule_files.guesses import KEYS
from handfoot._house.custom import CustomData, CustomRule, custom_rules, field_types, registered
from handfoot._house.problems import MOST_PROBLEMS, InvalidRulesError, Problem
from handfoot._language.phrases import Text, phrase, quoted

_EXAMPLE = "custom = { most_open_melds = { limit = 2 } }"


def read_custom(written: object, problems: list[Problem]) -> list[CustomRule]:
    """The rules that can be read. The others add to the problems."""
    rules: list[CustomRule] = []
    try:
        if isinstance(written, list | tuple) and all(isinstance(it, CustomRule) for it in written):
            return list(custom_rules(written))  # A program added its own to a form's answers.
        for name, given in islice(_entries("custom", _table(written), registered()), MOST_PROBLEMS):
            try:
                rules += custom_rules(cast("CustomData", {name: _fields(name, given)}))
            except InvalidRulesError as error:
                problems += error.problems
    except InvalidRulesError as error:
        problems += error.problems
    return rules


def _table(written: object) -> Fields:
    if is_blank(written):
        return Fields()
    if not isinstance(written, Mapping | Fields):
        raise _refused(phrase("Give each custom rule by its name: {example}", example=_EXAMPLE))
    return nested(fields_of(written), lambda _: True)


def _fields(rule: str, given: object) -> object:
    """A rule's fields, each as its own type. What is wrong is left for `custom_rules` to refuse."""
    if rule not in registered() or not isinstance(given, Mapping | Fields):
        return given
    types, fields = field_types(rule), {}
    for name, value in _entries(f"custom.{rule}", fields_of(given), types):
        if types.get(name) is bool:
            value = spelling.boolean(value)
        elif types.get(name) is int:
            value = spelling.number(value)
        fields[name] = value
    return fields


def _entries(table: str, fields: Fields, names: Collection[str]) -> Iterator[tuple[str, object]]:
    """A table's keys, spelt as in `names` where they are among them, with their values."""
    seen = set[str]()
    for key, value in fields:
        name = str(key) if key in names else spelling.known(key, names) or str(key)
        if name not in names and (stray := spelling.known(key, KEYS)):
            raise _refused(
                phrase(
                    "{name} is inside {option}. Move it above that heading.",
                    name=stray,
                    option=table,
                )
            )
        if name in seen or isinstance(value, Repeated):
            raise _refused(
                phrase("{option} gives {key} more than once.", option=table, key=quoted(name))
            )
        seen.add(name)
        yield name, value


def _refused(fault: Text) -> InvalidRulesError:
    return InvalidRulesError(fault, ["custom"])
