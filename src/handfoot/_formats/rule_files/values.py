"""From keys and values as people write them to `Rules`, with every problem on the way."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from itertools import islice
from typing import cast

import attrs

from handfoot._basics.arguments import is_unordered
from handfoot._basics.errors import ParseError
from handfoot._formats.json.stored_layouts import VERSION
from handfoot._formats.migration import preset_of_format_1
from handfoot._formats.rule_files import spelling
from handfoot._formats.rule_files.custom_tables import read_custom
from handfoot._formats.rule_files.fields import Fields, Repeated, fields_of, is_blank, nested
from handfoot._formats.rule_files.guesses import KEYS, no_such_option
from handfoot._formats.stored import FORMAT
from handfoot._house.checking import problems_with
from handfoot._house.converting import is_list
from handfoot._house.options import LONGEST_LIST, Option
from handfoot._house.presets import PRESETS, preset, preset_name
from handfoot._house.problems import (
    MOST_PROBLEMS,
    InvalidRulesError,
    Problem,
    in_round,
    refuse_rules,
)
from handfoot._house.rules import OPTION_NAMED, Rules, changed
from handfoot._language.phrases import Text, phrase, quoted, sentences

UNSET = "unset"
"""None in a file. Not "none": `max_wilds = "none"` would read as "no wilds", and mean any."""

_LISTS = ("choices", "sequence", "integers")


def read_rules(given: Mapping[str, object], players: int | None) -> Rules:
    """The rules, for so many players unless they say otherwise.

    Raises:
        ParseError: If the format is not one that this version reads.
        InvalidRulesError: With all the problems at once.
    """
    problems: list[Problem] = []
    values = _by_name(fields_of(given), problems)
    version = _format(values.pop("format", FORMAT))
    name = _preset_name(values.pop("preset", ""), problems)
    custom = read_custom(values.pop("custom", {}), problems)
    sound = _sound(values if players is None else {"players": players} | values, problems)
    seated = cast("int | None", sound.get("players"))
    base = preset_of_format_1(name) if version == 1 else preset(name, players=seated)
    try:
        rules = changed(base, sound | {"custom": custom})
    except InvalidRulesError as error:
        # A default that stands in for a value that could not be read may be a conflict's cause.
        unread = {name for problem in problems for name in problem.options}
        problems += (p for p in error.problems if unread.isdisjoint({"preset", *p.options}))
    refuse_rules(problems, from_file=True)
    return rules


def _format(written: object) -> object:
    """The format that a file names, if this version reads it."""
    number = spelling.number(written)
    if type(number) is not int:
        raise ParseError(phrase("must be a whole number, such as {last}", last=FORMAT), "format")
    return VERSION.load(number, "format")


def as_written(option: Option) -> Option:
    """The option as a file has it, where None is one more word."""
    if not option.nullable:
        return option
    return attrs.evolve(option, nullable=False, choices=(*option.choices, UNSET))


def _kind(key: object) -> str:
    name = spelling.known(key, OPTION_NAMED)
    return OPTION_NAMED[name].kind if name else ""


def _is_a_table(key: str) -> bool:
    return _kind(key).endswith("table") or spelling.known(key, KEYS) == "custom"


def _by_name(fields: Fields, problems: list[Problem]) -> dict[str, object]:
    values: dict[str, object] = {}
    for key, value in nested(fields, _is_a_table):
        name = spelling.known(key, KEYS)
        if len(problems) >= MOST_PROBLEMS:
            text = phrase("There are too many faults: over {most}.", most=MOST_PROBLEMS)
            problems.append(Problem((), text))
            break
        if name is None:
            problems.append(_unknown(key, value))
        elif name in values or (isinstance(value, Repeated) and _kind(name) not in _LISTS):
            text = phrase("{name} is given more than once.", name=name)
            problems.append(Problem((name,), text))
        else:
            values[name] = value
    return values


def _unknown(key: object, value: object) -> Problem:
    if not isinstance(key, str):
        return Problem((), phrase("The name of an option is text, not {given}.", given=quoted(key)))
    inside = islice(value, LONGEST_LIST) if isinstance(value, Mapping) else ()
    hint: Text = ""
    if any(spelling.known(name, KEYS) for name in inside):
        hint = phrase("Options go under no heading, or under one such as [by_round.5].")
    return Problem((key.strip(),), no_such_option(key.strip(), hint))


def _preset_name(name: object, problems: list[Problem]) -> str:
    if not isinstance(name, str):
        text = phrase(
            "preset must be one of {presets}, not {given}.",
            presets=", ".join(PRESETS),
            given=quoted(name),
        )
        problems.append(Problem(("preset",), text))
        return "basic"
    try:
        return "basic" if is_blank(name) else preset_name(name)
    except InvalidRulesError as error:
        problems += error.problems
        return "basic"


def _sound(values: Mapping[str, object], problems: list[Problem]) -> dict[str, object]:
    """The options that can be read, as `Rules` takes them. The others add to the problems."""
    sound = {}
    for name, written in values.items():
        option, faults = OPTION_NAMED[name], list[Problem]()
        value = _value(option, written, faults)
        if value is not None or not option.nullable:
            if convert := attrs.fields_dict(Rules)[name].converter:
                value = cast("Callable[[object], object]", convert)(value)
            faults += islice(problems_with(as_written(option), value, OPTION_NAMED), MOST_PROBLEMS)
        problems += map(_with_advice, faults)
        if not faults:
            sound[name] = value
    return sound


def _with_advice(problem: Problem) -> Problem:
    advice: Text = ""
    if re.search(r"not '[+-]?[\d_]+([., ]\d{3})+'", problem.message):
        advice = phrase("Write it with digits alone.")
    elif re.search(r"^each entry .*not '[^']*[,;]", problem.message):
        advice = phrase("Give a list, or one value in each field.")
    elif problem.message.endswith("not ''."):
        advice = phrase("To keep the preset's value, leave it out.")
    return Problem(problem.options, sentences(problem._text, advice))


def _value(option: Option, value: object, problems: list[Problem]) -> object:
    if option.nullable and (
        value is None or spelling.known(value, (UNSET, "null", "")) is not None
    ):
        return None
    if option.kind == "boolean":
        return spelling.boolean(value)
    if option.kind in _LISTS:
        items = _items(value, lambda item: _item(option, item))
        whole = [word for word in option.choices if option.kind == "integers" and _is(items, word)]
        return whole[0] if whole else items
    if not option.kind.endswith("table"):
        return _item(option, value)
    if isinstance(value, Mapping | Fields):
        return _table(option, fields_of(value), problems)
    return {} if is_blank(value) else value


def _is(items: Collection[object], word: str) -> bool:
    """Whether a list is only the word that stands in place of one, as a form sends it."""
    return len(items) == 1 and all(isinstance(item, str) and item == word for item in items)


def _item(option: Option, value: object) -> object:
    value = spelling.word(value, option.choices)
    return value if option.minimum is None else spelling.number(value)


def _items(value: object, read: Callable[[object], object]) -> Collection[object]:
    """One value stands for a list of one, and a blank one for none. A set stays a set."""
    given = cast("Iterable[object]", value) if is_list(value) else [value]
    items = list(islice(given, 10 * LONGEST_LIST))
    if len(items) < 10 * LONGEST_LIST:  # Otherwise it is refused, blanks and all.
        items = [read(item) for item in items if not is_blank(item)]
    return frozenset(items) if is_unordered(value) else items


def _table(option: Option, fields: Fields, problems: list[Problem]) -> dict[object, object]:
    table: dict[object, object] = {}
    seen = set[object]()
    for written, value in nested(fields, lambda _: option.kind == "round_table"):
        key = spelling.word(written, option.choices)
        repeated = isinstance(value, Repeated) and option.kind != "choices_table"
        if len(seen) > LONGEST_LIST or len(problems) >= MOST_PROBLEMS:
            text = phrase("{option} has too many entries.", option=option.name)
            problems.append(Problem((option.name,), text))
            break
        if (stray := spelling.known(written, KEYS)) and stray not in option.words:
            text = phrase(
                "{name} is inside {option}. Move it above that heading.",
                name=stray,
                option=option.name,
            )
            problems.append(Problem((stray,), text))
        elif stray:
            text = phrase(
                "{name} needs a round: put it under a heading such as [by_round.5].", name=stray
            )
            problems.append(Problem((option.name,), text))
        elif key in seen or repeated:
            text = phrase(
                "{option} gives {key} more than once.", option=option.name, key=quoted(key)
            )
            problems.append(Problem((option.name,), text))
        elif not is_blank(value):
            table[key] = _entry(option, key, value, problems)
        seen.add(key)
    return table


def _entry(table: Option, key: object, value: object, problems: list[Problem]) -> object:
    match table.kind:
        case "choice_table":
            return spelling.word(value, table.words)
        case "choices_table":
            return _items(value, lambda item: spelling.word(item, table.words))
        case "round_table" if key in table.choices and isinstance(value, Mapping | Fields):
            faults: list[Problem] = []
            changes = _changes(table, fields_of(value), faults)
            problems += (in_round(key, attrs.evolve(fault, options=())) for fault in faults)
            return changes
    return spelling.number(value)


def _changes(by_round: Option, fields: Fields, problems: list[Problem]) -> dict[str, object]:
    """The options of one round. What is left blank there does not change."""
    values = {}
    for name, value in _by_name(fields, problems).items():
        if name not in by_round.words:
            text = phrase(
                "{name} cannot change by round. Move it out of that table, above any heading.",
                name=name,
            )
            problems.append(Problem((), text))
        elif not _all_blank(value):
            values[name] = value
    return _sound(values, problems)


def _all_blank(value: object) -> bool:
    entries = fields_of(value) if isinstance(value, Mapping | Fields) else ()
    return all(is_blank(entry) for _, entry in entries) if entries else is_blank(value)
