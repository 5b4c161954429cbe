"""From keys and values as people write them to `Rules`, with every problem on the way."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from itertools import islice
from typing import cast

import attrs

from handfoot._formats.stored import FORMAT, VERSION
from handfoot._model.arguments import shown, suggestion
from handfoot._model.cards import Rank
from handfoot._model.errors import InvalidRulesError, Problem
from handfoot._model.option_checks import problems_with
from handfoot._model.options import LONGEST_LIST, Option
from handfoot._model.presets import PRESETS, preset
from handfoot._model.rules import BASIC, OPTIONS, Rules

UNSET = "unset"
"""None in a file. Not "none": `max_wilds = "none"` would read as "no wilds", and mean any."""

_OPTIONS = {option.name: option for option in OPTIONS}
_KEYS = ("format", "preset", *_OPTIONS)
_MOST_KEYS = 200
_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_RANKS = {word.lower(): rank.value for rank in Rank for word in (rank.name, rank.value)}
_RANKS |= {"t": Rank.TEN.value, "jk": Rank.JOKER.value}
_SYNONYMS = {"clean": "red", "dirty": "black", "canasta": "book", "feet": "foot"}
# Words for which the nearest spelling is another rule, or for which there is none.
_ADVICE = {
    r"red_(three|3)s?_(bonus|points|score|value)": "A red three that is laid down scores "
    "'laid_red_three', under red_threes = \"laid\"; one left in hand costs 'red_three_penalty'.",
    r"solo|alone|singles|partners(hips)?": "Set 'teams' to a number of sides, or to \"solo\".",
    r"(take|pile)(_.*)?": "The cards taken from the pile are 'pickup_size'.",
}


def read_rules(given: Mapping[str, object], *, complete: bool) -> tuple[Rules, list[Problem]]:
    """The rules, which mean nothing unless the list of problems is empty.

    Combinations are judged only if `given` is complete, since a lost line may be their cause.

    Raises:
        ParseError: If the format is not one that this version reads.
    """
    problems: list[Problem] = []
    values: dict[str, object] = {}
    for key, value in islice(given.items(), _MOST_KEYS):
        name = _known(key, _KEYS)
        if name is None:
            problems.append(_unknown(key, value))
        elif name in values:
            problems.append(Problem((name,), f"{name} is given more than once."))
        else:
            values[name] = value
    if len(given) > _MOST_KEYS:
        problems.append(Problem((), f"There are too many entries: over {_MOST_KEYS}."))
    VERSION.load(_number(values.pop("format", FORMAT)), "format")

    base = _preset(values.pop("preset", "basic"), problems)
    sound = {}
    for name, value in values.items():
        value, faults = _read(_OPTIONS[name], value)
        problems += faults
        if not faults:
            sound[name] = value
    try:
        return cast("Callable[..., Rules]", attrs.evolve)(base, **sound), problems
    except InvalidRulesError as error:
        return base, [*problems, *_real_conflicts(error, problems)] if complete else problems


def _plain(word: str) -> str:
    return re.sub(r"[\s_-]", "", word).lower()


def _known(word: object, names: Iterable[str]) -> str | None:
    """The name that a word spells, whatever its letter case and the marks between its parts."""
    plain = _plain(word) if isinstance(word, str) else None
    return next((name for name in names if _plain(name) == plain), None)


def _unknown(key: object, value: object) -> Problem:
    if not isinstance(key, str):
        return Problem((), f"The name of an option is text, not {shown(key)}.")
    key = key.strip()
    word = re.sub(r"[\s-]+", "_", key.lower())
    for theirs, ours in _SYNONYMS.items():
        word = word.replace(theirs, ours)
    hint = suggestion(word, [name for name in _KEYS if name.startswith(word)] or _KEYS)
    hint = next((f" {text}" for said, text in _ADVICE.items() if re.fullmatch(said, word)), hint)
    if isinstance(value, Mapping) and any(_known(k, _KEYS) for k in islice(value, _MOST_KEYS)):
        hint = " Options go at the top level, under no heading."
    return Problem((key,), f"There is no option {shown(key)}.{hint}")


def _preset(name: object, problems: list[Problem]) -> Rules:
    if not isinstance(name, str):
        text = f"preset must be one of {', '.join(PRESETS)}, not {shown(name)}."
        problems.append(Problem(("preset",), text))
        return BASIC
    try:
        return preset(name)
    except InvalidRulesError as error:
        problems.append(Problem(error.options, str(error)))
        return BASIC


def _real_conflicts(error: InvalidRulesError, problems: list[Problem]) -> Iterator[Problem]:
    """Those that do not come from a default standing in for a value that could not be read."""
    unread = {name for problem in problems for name in problem.options}
    for text in str(error).splitlines():
        named = tuple(name for name in error.options if re.search(rf"\b{name}\b", text))
        if unread.isdisjoint({"preset", *named}):
            yield Problem(named, text)


def as_written(option: Option) -> Option:
    """The option as a file has it, where None is one more word."""
    if not option.nullable:
        return option
    return attrs.evolve(option, nullable=False, choices=(*option.choices, UNSET))


def _read(option: Option, value: object) -> tuple[object, list[Problem]]:
    """An option's value as `Rules` takes it, and what is wrong with it."""
    if option.nullable and (value is None or _known(value, (UNSET, "null", "")) is not None):
        return None, []
    problems: list[Problem] = []
    if option.kind == "table" and isinstance(value, Mapping):
        value = _table(option, value, problems)
    elif option.kind in ("choices", "sequence", "integers") and value != "any":
        value = [_item(option, item) for item in _items(value)]
    elif option.kind == "boolean":
        value = _BOOLEANS.get(_known(value, _BOOLEANS) or "", value)
    else:
        value = _item(option, value)
    if convert := attrs.fields_dict(Rules)[option.name].converter:
        value = cast("Callable[[object], object]", convert)(value)
    problems += problems_with(as_written(option), value, _OPTIONS)
    return value, [_with_advice(problem) for problem in problems]


def _with_advice(problem: Problem) -> Problem:
    if re.search(r"not '[+-]?\d+([., ]\d{3})+'", problem.message):
        return problem._replace(message=f"{problem.message} Write it with digits alone.")
    return problem


def _items(value: object) -> Iterable[object]:
    """One value stands for a list of one."""
    if isinstance(value, Collection) and not isinstance(value, str | bytes | Mapping):
        return islice(value, LONGEST_LIST + 1)
    return [value]


def _item(option: Option, value: object) -> object:
    word = _known(value, option.choices)
    return word or (value if option.minimum is None else _number(value))


def _number(value: object) -> object:
    """A whole number, which a form may send as `"6"` or `6.0`. Anything else is left as it is."""
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if isinstance(value, str) and (
        found := re.fullmatch(r"([+-]?\d{1,20})(\.00?)?", value.strip())
    ):
        return int(found[1])
    return value


def _table(option: Option, given: Mapping[object, object], problems: list[Problem]) -> object:
    points: dict[object, object] = {}
    for key, value in islice(given.items(), LONGEST_LIST):
        word = str(key) if type(key) is int and key in range(11) else key
        rank = _RANKS.get(_plain(word), word.strip()) if isinstance(word, str) else word
        if stray := _known(key, _KEYS):
            text = f"{stray} is inside {option.name}. Move it above that heading."
        elif rank in points:
            text = f"{option.name} gives {shown(rank)} more than once."
        else:
            points[rank] = _number(value)
            continue
        problems.append(Problem((stray or option.name,), text))
    return points
