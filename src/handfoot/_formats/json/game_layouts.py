"""The JSON of every value follows from its class, for writing, reading and the schemas.

A field is written under its own name and by its type, and a move or an event has its class's name
as its `type`. So renaming any of them changes the format. A new field needs a default, for the
sake of older saves, and no line here unless its type does not say enough.
"""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache, reduce
from operator import or_
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin

import attrs

from handfoot._basics.frozen_map import Table
from handfoot._basics.reasons import Reason
from handfoot._cards.cards import ALL_CARDS, Card, Rank
from handfoot._cards.meld_rules import BookKind
from handfoot._engine.history.record import Adjustment, Record
from handfoot._formats.json.cached_layouts import Shared
from handfoot._formats.json.container_layouts import Keyed, List, Object, Tagged
from handfoot._formats.json.layout import Layout, Named
from handfoot._formats.json.rules_layout import OPTION, RULES
from handfoot._formats.json.scalar_layouts import Flag, Mark, Maybe, Number, Sentence, Word
from handfoot._formats.json.stored_layouts import NAME, SEED, VERSION
from handfoot._formats.stored import MOST_MOVES
from handfoot._house.declaring import BOOK_RANKS, MOST_POINTS
from handfoot._house.options import Option
from handfoot._house.rules import Rules
from handfoot._model import events
from handfoot._model.moves import Add, Move, Take
from handfoot._model.needs import Needs
from handfoot._model.score import Score, TeamScore
from handfoot._model.state import State
from handfoot._model.table import Phase
from handfoot._model.view import View
from handfoot._model.violation import Facts, Violation

_LONGEST = 10_000  # Of any list but a record's moves. The largest game has 1,120 cards.

# An `int` is a count, except in these classes and fields. In a move, the rules refuse a bad one.
_SIGNED = {
    TeamScore,
    Facts,
    Take,
    Add,
    "totals",
    "starting_totals",
    "face_up",
    "points",
    "each",
    "adjustment",
}
# Properties that are written for the reader's sake.
_DERIVED: dict[type, dict[str, type]] = {TeamScore: {"total": int}, View: {"is_over": bool}}
# Fields that a state and all its views share, and that are worth writing only once.
_SHARED = {"players", "teams", "pile", "finished_rounds"}

_CARD = Named(
    "card", Word(ALL_CARDS, secret="expected a card in capitals: its rank and suit, or JK")
)
BY_CLASS: dict[object, Layout] = {Card: _CARD, Rules: RULES, Option: OPTION}
"""Every class that has JSON of its own. It gains the others as their layouts are made, below."""

_BY_TYPE: dict[object, Layout] = {
    bool: Flag(),
    str: Sentence(),
    tuple[Card, ...]: Named("cards", List(_CARD, _LONGEST)),
    Rank | None: Named("rank", Maybe(Word(Rank)), "Null is the rank of a meld of wilds."),
    BookKind: Named("book", Word(BookKind), "Later releases may add kinds."),
    Phase: Named("phase", Word(Phase)),
    Reason: Word(Reason),
    Mapping[str, int]: Named(
        "rank_books",
        Keyed(Table, dict.fromkeys(BOOK_RANKS, Number(0))),
        "So many books of each rank.",
    ),
}


def _of_type(hint: object, *, signed: bool) -> Layout:
    if known := _BY_TYPE.get(hint) or BY_CLASS.get(hint):
        return known
    if hint is int:
        return Number(None if signed else 0)
    if isinstance(hint, type) and attrs.has(hint):
        return layout_of(hint)
    origin, parts = get_origin(hint), get_args(hint)
    if origin is tuple:
        return List(_of_type(parts[0], signed=signed), _LONGEST)
    if origin is Literal:
        return Word(parts)
    if origin in (Union, UnionType) and NoneType in parts:
        return Maybe(_of_type(reduce(or_, (p for p in parts if p is not NoneType)), signed=signed))
    if origin is Union and all(get_origin(part) is Literal for part in parts):
        return Word(word for part in parts for word in get_args(part))
    raise TypeError(f"a field of the type {hint} needs its layout to be given")


@lru_cache(2 * len(_SHARED))
def _shared(hint: object) -> Layout:
    return Shared(_of_type(hint, signed=False))


def _of_field(kind: type, name: str, hint: object) -> Layout:
    if name in _SHARED and kind in (State, View):
        return _shared(hint)
    return _of_type(hint, signed=kind in _SIGNED or name in _SIGNED)


def _name_of(kind: type) -> str:
    return re.sub(r"(?<=.)(?=[A-Z])", "_", kind.__name__).lower()


def layout_of(
    kind: type, about: str = "", *, marks: Mapping[str, Mark] = {}, **given: Layout
) -> Named:
    """The layout of an attrs class, with any fields that are `given` a layout of their own."""
    declared = [field for field in attrs.fields(kind) if field.init]
    derived = _DERIVED.get(kind, {})
    hints = {field.name: field.type for field in declared} | derived
    fields = {name: given.get(name) or _of_field(kind, name, hints[name]) for name in hints}
    optional = [field.name for field in declared if field.default is not attrs.NOTHING]
    whole = Object(kind, fields, marks=marks, optional=optional, derived=derived)
    about = about or (kind.__doc__ or "").partition("\n")[0].split(". ")[0].removesuffix(".") + "."
    BY_CLASS[kind] = layout = Named(_name_of(kind), whole, about)
    return layout


def _any_of(kinds: Iterable[type]) -> Tagged:
    return Tagged({kind: layout_of(kind, marks={"type": Mark(_name_of(kind))}) for kind in kinds})


_EVENTS = [it for it in vars(events).values() if events.Event in getattr(it, "__bases__", ())]

MOVE: Named = Named(
    "move", _any_of(get_args(Move)), "A move. `meld` is an index into the team's melds."
)
EVENT: Named = Named(
    "event", _any_of(_EVENTS), "Something that a viewer sees happen. Later releases may add types."
)
SCORE = layout_of(Score)
NEEDS = layout_of(Needs)
VIOLATION = layout_of(
    Violation, "A refusal. Later releases may add reasons, so fall back on `message`."
)
STATE = layout_of(
    State,
    "A saved game. Secret. The stock has its next card first, and the pile its top card last.",
    marks={"format": VERSION},
    seed=SEED,
)
VIEW = layout_of(
    View,
    "What one seat may see, or a spectator if `seat` is null. The pile has its top card last.",
)
_ADJUSTMENT = Named(
    "adjustment",
    Object(
        Adjustment,
        {"ply": Number(0), "team": Number(0), "points": Number(-MOST_POINTS, MOST_POINTS)},
    ),
    "A bonus or a penalty, given when `ply` moves had been played.",
)
RECORD = layout_of(
    Record,
    "A game as its rules, seed and moves. Secret.",
    marks={"format": VERSION},
    seed=SEED,
    moves=List(MOVE, MOST_MOVES),
    names=List(NAME, _LONGEST),
    adjustments=List(_ADJUSTMENT, MOST_MOVES),
)
