"""Rules in JSON. The layout follows from the declaration of the options."""

from collections.abc import Iterable, Mapping
from typing import Any, get_args

from handfoot._basics.frozen_map import Table
from handfoot._formats.json.cached_layouts import RecentRules, Shared
from handfoot._formats.json.container_layouts import Keyed, List, Object, Open
from handfoot._formats.json.layout import Definitions, Either, Layout, Named, Schema
from handfoot._formats.json.scalar_layouts import Flag, Maybe, Null, Number, Sentence, Word
from handfoot._formats.json.stored_layouts import VERSION
from handfoot._formats.migration import DEFAULTS_OF_FORMAT_1
from handfoot._house.custom import custom_data
from handfoot._house.declaring import RANKS
from handfoot._house.options import LONGEST_LIST, Option, OptionKind
from handfoot._house.rules import OPTION_NAMED, OPTIONS, Rules


class _Numbered(Keyed):
    """A table keyed by numbers, which are too many for its schema to spell out."""

    def schema(self, defs: Definitions) -> Schema:
        entry = next(iter(self._keys.values())).schema(defs)
        keys = {"enum": list(self._keys)}
        return {"type": "object", "propertyNames": keys, "additionalProperties": entry}


def _table(fields: Mapping[str, Layout], always: Iterable[str] = ()) -> Layout:
    return (_Numbered if "1" in fields else Keyed)(Table, fields, always)


def _layout_of(option: Option) -> Layout:
    number, word = Number(option.minimum, option.maximum), Word(option.choices)
    longest = option.longest or LONGEST_LIST
    layout: Layout
    match option.kind:
        case "boolean":
            layout = Flag()
        case "integer":
            layout = number
        case "choice":
            layout = word
        case "choices" | "sequence":
            layout = List(word, longest)
        case "integers":
            layout = List(number, longest)
        case _:
            assert isinstance(option.default, Table)
            layout = _table(dict.fromkeys(option.choices, _entry(option)), always=option.default)
    words = [word] if option.choices and option.kind in ("integer", "integers") else []
    others = words + [Null()] * option.nullable
    return Either(layout, *others) if others else layout


def _entry(table: Option) -> Layout:
    match table.kind:
        case "choice_table":
            return Word(table.words)
        case "choices_table":
            return List(Word(table.words), LONGEST_LIST)
        case "round_table":
            return _table({name: _named(OPTION_NAMED[name]) for name in table.words})
    return Number(table.minimum, table.maximum)


def _named(option: Option) -> Layout:
    return Named(f"rules.{option.name}", _layout_of(option), option.help())


class _Custom(Open):
    """`Rules` itself makes the rules from their names and fields, if they are registered."""

    def write(self, value: Any) -> str:
        return super().write(custom_data(value))


class _Rules(Object):
    def read(self, data: Any) -> object:
        given = self._given(data)
        return self.kind(**(DEFAULTS_OF_FORMAT_1 | given if data["format"] == 1 else given))


_CUSTOM = Named(
    "rules.custom",
    _Custom(Open(Either(Number(), Flag(), Sentence()))),
    "The fields of each custom rule, by its name. A program that loads one has to register it.",
)
_FIELDS = {option.name: _named(option) for option in OPTIONS} | {"custom": _CUSTOM}
RULES = Named(
    "rules",
    Shared(RecentRules(_Rules(Rules, _FIELDS, marks={"format": VERSION}, optional=_FIELDS))),
    "One table's rules.",
)

_WORD_OR_NUMBER = Either(Sentence(), Number())
_DEFAULT = Either(
    Number(),
    Flag(),
    Sentence(),
    List(_WORD_OR_NUMBER, LONGEST_LIST),
    _table(dict.fromkeys(RANKS, Number())),
    Null(),
)
OPTION = Named(
    "option",
    Object(
        Option,
        {
            "name": Sentence(),
            "group": Sentence(),
            "default": _DEFAULT,
            "description": Sentence(),
            "kind": Word(get_args(OptionKind)),
            "minimum": Maybe(Number()),
            "maximum": Maybe(Number()),
            "choices": List(Sentence(), LONGEST_LIST),
            "nullable": Flag(),
            "words": List(Sentence(), LONGEST_LIST),
            "longest": Maybe(Number(1, LONGEST_LIST)),
        },
        optional=["words", "longest"],
    ),
    "One house rule, with what a settings form needs to show it.",
)
