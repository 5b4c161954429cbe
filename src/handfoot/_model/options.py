"""How a house rule is declared, and how a value is checked against its declaration."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Literal, NamedTuple, TypeAlias

import attrs

from handfoot._model.arguments import shown, suggestion
from handfoot._model.errors import InvalidRulesError, RulesTypeError

MOST_POINTS = 1_000_000
LONGEST_LIST = 100

OptionKind: TypeAlias = Literal["integer", "boolean", "choice", "choices", "integers", "table"]
OptionValue: TypeAlias = (
    int | bool | str | tuple[str, ...] | tuple[int, ...] | Mapping[str, int] | None
)


class Table(Mapping[str, int]):
    """Points by rank, in a mapping that cannot change and so can hash."""

    __slots__ = ("_items",)

    def __init__(self, points: Mapping[str, int]) -> None:
        self._items = tuple(points.items())

    def __getitem__(self, key: str) -> int:
        for rank, points in self._items:
            if rank == key:
                return points
        raise KeyError(key)

    def __iter__(self) -> Iterator[str]:
        return (rank for rank, _ in self._items)

    def __len__(self) -> int:
        return len(self._items)

    def __hash__(self) -> int:
        return hash(frozenset(self._items))

    def __reduce__(self) -> tuple[type["Table"], tuple[dict[str, int]]]:
        return Table, (dict(self._items),)

    def __repr__(self) -> str:
        return repr(dict(self._items))


@attrs.frozen(kw_only=True)
class Option:
    """One house rule, with what a settings form needs to show it.

    Attributes:
        name: The field of `Rules`.
        group: The heading that it belongs under.
        default: Its value in the basic game.
        description: What it means, in English.
        kind: `integer`; `boolean`; `choice`, one of `choices`; `choices`, any of them;
            `integers`, a list; or `table`, integers keyed by `choices`.
        minimum: The least value of an integer, or of each one in a list or table.
        maximum: The greatest such value.
        choices: The words allowed. An `integer` may have some too, such as `"all"`.
        nullable: Whether None is allowed.
    """

    name: str
    group: str
    default: OptionValue
    description: str
    kind: OptionKind
    minimum: int | None = None
    maximum: int | None = None
    choices: tuple[str, ...] = ()
    nullable: bool = False


class Problem(NamedTuple):
    """Something wrong with a set of rules."""

    options: tuple[str, ...]
    text: str
    is_type: bool = False


def problems_with(option: Option, value: object) -> Iterator[Problem]:
    """What is wrong with one option's value, taken by itself."""
    if value is None and option.nullable:
        return
    if option.kind == "boolean":
        if not isinstance(value, bool):
            yield _problem(option, "true or false", value, is_type=True)
    elif option.kind == "choice" or (isinstance(value, str) and value in option.choices):
        yield from _word_problems(option, value)
    elif option.kind == "integer":
        yield from _number_problems(option, value)
    elif option.kind == "table":
        if not isinstance(value, Mapping):
            yield _problem(option, "a mapping of ranks to points", value, is_type=True)
            return
        for rank, points in list(value.items())[:LONGEST_LIST]:
            yield from _word_problems(option, rank)
            yield from _number_problems(option, points)
    elif not isinstance(value, tuple):
        yield _problem(option, "a list", value, is_type=True)
    elif len(value) > LONGEST_LIST:
        yield Problem((option.name,), f"{option.name} has over {LONGEST_LIST} entries.")
    else:
        item_problems = _word_problems if option.kind == "choices" else _number_problems
        for item in value:
            yield from item_problems(option, item)


def _word_problems(option: Option, word: object) -> Iterator[Problem]:
    if not isinstance(word, str) or word not in option.choices:
        wanted = "one of " + ", ".join(map(repr, option.choices))
        yield _problem(option, wanted, word, is_type=not isinstance(word, str), entry=True)


def _number_problems(option: Option, number: object) -> Iterator[Problem]:
    assert option.minimum is not None
    assert option.maximum is not None
    is_number = isinstance(number, int) and not isinstance(number, bool)
    if isinstance(number, int) and is_number and option.minimum <= number <= option.maximum:
        return
    wanted = [f"a whole number from {option.minimum:,} to {option.maximum:,}"]
    if option.kind == "integer":
        wanted += [*map(repr, option.choices), *["None"] * option.nullable]
    yield _problem(option, " or ".join(wanted), number, is_type=not is_number, entry=True)


def _problem(
    option: Option, wanted: str, got: object, *, is_type: bool, entry: bool = False
) -> Problem:
    of_many = entry and option.kind in ("choices", "integers", "table")
    subject = f"each entry of {option.name}" if of_many else option.name
    hint = suggestion(got, option.choices) if isinstance(got, str) else ""
    return Problem((option.name,), f"{subject} must be {wanted}, not {shown(got)}.{hint}", is_type)


def refuse_rules(problems: Iterable[Problem]) -> None:
    """Raise one error that lists all the problems, if there are any."""
    found = list(dict.fromkeys(problems))
    if found:
        error = RulesTypeError if any(p.is_type for p in found) else InvalidRulesError
        raise error("\n".join(p.text for p in found), (name for p in found for name in p.options))
