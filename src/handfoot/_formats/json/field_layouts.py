"""The layouts of the usual fields, and how a field gets one from its type."""

from collections.abc import Collection, Mapping
from functools import reduce
from operator import or_
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin

import attrs

from handfoot._basics.frozen_map import Table
from handfoot._cards.cards import ALL_CARDS, Card, Rank
from handfoot._cards.meld_rules import BookKind
from handfoot._formats.json.container_layouts import Keyed, List, Object
from handfoot._formats.json.layout import Either, Layout, Named
from handfoot._formats.json.scalar_layouts import Flag, Mark, Null, Number, Sentence, Word
from handfoot._house.declaring import BOOK_RANKS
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


def _layout_of(hint: object) -> Layout:
    if hint in _BY_TYPE:
        return _BY_TYPE[hint]
    origin, parts = get_origin(hint), get_args(hint)
    if origin is tuple:
        return list_of(_layout_of(parts[0]))
    if origin is Literal:
        return Word(parts)
    if origin in (Union, UnionType) and NoneType in parts:
        layout = _layout_of(reduce(or_, (part for part in parts if part is not NoneType)))
        return maybe(layout)
    if origin is Union and all(get_origin(part) is Literal for part in parts):
        return Word(word for part in parts for word in get_args(part))
    raise TypeError(f"a field of the type {hint} needs its layout to be given")


def object_layout(
    kind: type,
    given: Mapping[str, Layout],
    *,
    marks: Mapping[str, Mark] = {},
    derived: Collection[str] = (),
) -> Object:
    """The layout of an attrs class. Any field that is not `given` follows from its type."""
    declared = [field for field in attrs.fields(kind) if field.init]
    others = {field.name: _layout_of(field.type) for field in declared if field.name not in given}
    optional = [field.name for field in declared if field.default is not attrs.NOTHING]
    return Object(kind, {**given, **others}, marks=marks, optional=optional, derived=derived)
