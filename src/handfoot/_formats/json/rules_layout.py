"""Rules in JSON. The layout follows from the declaration of the options."""

from collections.abc import Collection, Iterable, Mapping
from typing import get_args

from handfoot._formats.json.cached_layouts import Recurring, Shared
from handfoot._formats.json.container_layouts import Keyed, List, Object
from handfoot._formats.json.layout import Either, Layout, Named, Schema
from handfoot._formats.json.scalar_layouts import Flag, Null, Number, Sentence, Word
from handfoot._formats.stored import VERSION
from handfoot._model.option_words import RANKS
from handfoot._model.options import LONGEST_LIST, Option, OptionKind, Table
from handfoot._model.rules import OPTION_NAMED, OPTIONS, Rules

# Every save has these, so a missing one is damage. This list never grows: an option from a later
# release may be missing, and its default is the behaviour from before it existed.
_FIRST_OPTIONS = """
    players teams decks extra_decks jokers_per_deck hand_size foot_size first_player upcard
    upcard_rejects draw_count reshuffles pickup_size pickup_with pickup_wilds pickup_freeze
    pickup_to_open short_pile book_size wild_ratio max_wilds wild_melds add_to_book second_meld
    red_threes laid_red_three card_values red_three_penalty black_three_penalty opening_minimums
    opening_thresholds red_books_needed black_books_needed wild_books_needed red_counts_as_black
    final_discard permission partner_foot floating red_book_bonus black_book_bonus wild_book_bonus
    rank_bonuses going_out_bonus rounds target_score
"""
_IN_EVERY_SAVE = frozenset(_FIRST_OPTIONS.split())


def stored_options(rules: Rules) -> list[Option]:
    """The options that a save or a record writes: a later one is left out at its default.

    So a game that uses nothing new can be read by the first release.
    """
    return [o for o in OPTIONS if o.name in _IN_EVERY_SAVE or getattr(rules, o.name) != o.default]


class _Numbered(Keyed):
    """A table keyed by numbers, which are too many for its schema to spell out."""

    def schema(self, defs: Schema) -> Schema:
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


def rules_layout(options: Collection[Option], kind: type) -> Layout:
    fields = {option.name: _named(option) for option in options}
    later = {o.name: o.default for o in options if o.name not in _IN_EVERY_SAVE}
    return Object(kind, fields, marks={"format": VERSION}, omitted=later)


RULES = Named(
    "rules",
    Shared(Recurring(rules_layout(OPTIONS, Rules))),
    "One table's rules. An option that is not required is left out while it has its default.",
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
            "minimum": Either(Number(), Null()),
            "maximum": Either(Number(), Null()),
            "choices": List(Sentence(), LONGEST_LIST),
            "nullable": Flag(),
            "words": List(Sentence(), LONGEST_LIST),
            "longest": Number(1, LONGEST_LIST),
        },
        omitted={"words": (), "longest": None},
    ),
    "One house rule, with what a settings form needs to show it.",
)
