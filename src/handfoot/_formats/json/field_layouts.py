"""The layouts of the usual fields, and how a field added after 0.1.0 gets one from its type."""

from collections.abc import Collection, Mapping
from functools import reduce
from operator import or_
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin

import attrs

from handfoot._formats.json.container_layouts import Keyed, List, Object
from handfoot._formats.json.layout import Either, Layout, Named
from handfoot._formats.json.scalar_layouts import Flag, Mark, Null, Number, Sentence, Word
from handfoot._model.cards import ALL_CARDS, Card, Rank
from handfoot._model.meld_rules import BookKind
from handfoot._model.option_words import BOOK_RANKS
from handfoot._model.options import Table
from handfoot._model.table import Phase

_LONGEST = 10_000  # Of any list but a record's moves. The largest game has 1,120 cards.


def list_of(item: Layout) -> Layout:
    return List(item, _LONGEST)


class _Maybe(Either):
    """As `Either`, but quicker, since every meld has two."""

    def __init__(self, layout: Layout) -> None:
        super().__init__(layout, Null())
        self._write = layout.bare.write

    def write(self, value: object) -> str:
        return "null" if value is None else self._write(value)


def maybe(layout: Layout) -> Layout:
    return _Maybe(layout)


FLAG, NUMBER, COUNT = Flag(), Number(), Number(0)
CARD = Named(
    "card", Word(ALL_CARDS, secret="expected a card in capitals: its rank and suit, or JK")
)
CARDS = Named("cards", list_of(CARD))
RANK = Named("rank", maybe(Word(Rank)), "Null is the rank of a meld of wilds.")
BOOK = Named("book", Word(BookKind), "Later releases may add kinds.")
PHASE = Named("phase", Word(Phase))
RANK_BOOKS = Named(
    "rank_books", Keyed(Table, dict.fromkeys(BOOK_RANKS, COUNT)), "So many books of each rank."
)

_BY_TYPE: dict[object, Layout] = {
    bool: FLAG,
    int: COUNT,
    str: Sentence(),
    Card: CARD,
    Rank: Word(Rank),
    tuple[Card, ...]: CARDS,
    BookKind: BOOK,
    Mapping[str, int]: RANK_BOOKS,
}


def _layout_of(hint: object, *, null: bool = True) -> Layout:
    if hint in _BY_TYPE:
        return _BY_TYPE[hint]
    origin, parts = get_origin(hint), get_args(hint)
    if origin is tuple:
        return list_of(_layout_of(parts[0]))
    if origin is Literal:
        return Word(parts)
    if origin in (Union, UnionType) and NoneType in parts:
        layout = _layout_of(reduce(or_, (part for part in parts if part is not NoneType)))
        return maybe(layout) if null else layout
    if origin is Union and all(get_origin(part) is Literal for part in parts):
        return Word(word for part in parts for word in get_args(part))
    raise TypeError(f"a field of the type {hint} needs its layout to be given")


def object_layout(
    kind: type,
    first: Mapping[str, Layout],
    *,
    later: Mapping[str, Layout] = {},
    marks: Mapping[str, Mark] = {},
    optional: Collection[str] = (),
    derived: Collection[str] = (),
    sparse: bool = False,
) -> Object:
    """The layout of an attrs class, given the fields that it had when it was first released.

    Any other field follows from its declaration: it may be missing, and is left out while it has
    its default. So a new field needs no line here, unless its type does not say enough.

    Args:
        kind: The class.
        first: The layouts of its first fields. These never grow.
        later: The layouts of any later fields that their types do not give. An `int` is a count.
        marks: As for `Object`.
        optional: As for `Object`.
        derived: As for `Object`.
        sparse: Whether the first fields, too, are left out while they have their defaults. None
            is then never written or read.
    """
    declared = attrs.fields_dict(kind)
    added = [name for name, field in declared.items() if field.init and name not in first]
    fields = dict(first)
    for name in added:
        fields[name] = later.get(name) or _layout_of(declared[name].type, null=not sparse)
    omitted = {name: declared[name].default for name in (fields if sparse else added)}
    if any(value is attrs.NOTHING for value in omitted.values()):
        raise TypeError(f"a new field of {kind.__name__} needs a default, for the older saves")
    return Object(kind, fields, marks=marks, optional=optional, omitted=omitted, derived=derived)
