"""Rules in JSON. The layout follows from the declaration of the options."""

from collections.abc import Callable, Iterable
from typing import get_args

from handfoot._formats.json.forms import (
    Either,
    Flag,
    Form,
    List,
    Named,
    Null,
    Number,
    Sentence,
    Word,
)
from handfoot._formats.json.objects import Object, Points
from handfoot._formats.stored import VERSION
from handfoot._model.cards import Rank
from handfoot._model.options import LONGEST_LIST, Option, OptionKind, Table
from handfoot._model.rules import OPTIONS, Rules

# Every save has these, so a missing one is damage. This list never grows: an option from a later
# release may be missing, and its default is the behaviour from before it existed.
_IN_EVERY_SAVE = """
    players teams decks extra_decks jokers_per_deck hand_size foot_size first_player upcard
    upcard_rejects draw_count reshuffles pickup_size pickup_with pickup_wilds pickup_freeze
    pickup_to_open short_pile book_size wild_ratio max_wilds wild_melds add_to_book second_meld
    red_threes laid_red_three card_values red_three_penalty black_three_penalty opening_minimums
    opening_thresholds red_books_needed black_books_needed wild_books_needed red_counts_as_black
    final_discard permission partner_foot floating red_book_bonus black_book_bonus wild_book_bonus
    rank_bonuses going_out_bonus rounds target_score
"""


def _table(ranks: Iterable[str], points: Form, always: Iterable[str] = ()) -> Form:
    fields = dict.fromkeys(ranks, points)
    return Points(lambda **given: Table(given), fields, optional=fields.keys() - always)


def _form_of(option: Option) -> Form:
    number, word = Number(option.minimum, option.maximum), Word(option.choices)
    match option.kind:
        case "boolean":
            return Flag()
        case "choice":
            return word
        case "choices":
            return List(word, LONGEST_LIST)
        case "integers":
            return List(number, LONGEST_LIST)
        case "table":
            assert isinstance(option.default, Table)
            return _table(option.choices, number, always=option.default)
        case "integer":
            others = [word] * bool(option.choices) + [Null()] * option.nullable
            return Either(number, *others) if others else number


def rules_form(options: Iterable[Option], make: Callable[..., object]) -> Form:
    fields = {o.name: Named(f"rules.{o.name}", _form_of(o), o.description) for o in options}
    later = fields.keys() - _IN_EVERY_SAVE.split()
    return Object(make, fields, marks={"format": VERSION}, optional=later)


RULES = Named("rules", rules_form(OPTIONS, Rules), "One table's rules, with every option.")

_WORD_OR_NUMBER = Either(Sentence(), Number())
_DEFAULT = Either(
    Number(),
    Flag(),
    Sentence(),
    List(_WORD_OR_NUMBER, LONGEST_LIST),
    _table((rank.value for rank in Rank), Number()),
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
        },
    ),
    "One house rule, with what a settings form needs to show it.",
)
