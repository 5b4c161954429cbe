"""Values to and from JSON: as text, or as the plain data that a web framework handles."""

import json
import sys
from collections.abc import Sequence
from types import UnionType
from typing import TYPE_CHECKING, TypeAlias, TypeVar, get_origin, overload

from handfoot._basics.arguments import wrong_type
from handfoot._basics.errors import InvalidStateError
from handfoot._cards.cards import Card
from handfoot._engine.history.game import Game
from handfoot._engine.history.record import Record
from handfoot._engine.rules.scoring import leaders, totals
from handfoot._engine.validation.playable import validate_state, validate_view
from handfoot._formats.json import game_layouts as layouts
from handfoot._formats.json.layout import Layout
from handfoot._formats.json.parsing import parsed
from handfoot._formats.stored import LONGEST_OTHER, LONGEST_RECORD, decoded, within
from handfoot._house.options import Option
from handfoot._house.rules import Rules
from handfoot._model.events import Event
from handfoot._model.moves import Move
from handfoot._model.needs import Needs
from handfoot._model.score import RoundScore, Score, TeamScore
from handfoot._model.state import Player, State
from handfoot._model.table import Meld, Team
from handfoot._model.view import PlayerView, View
from handfoot._model.violation import Facts, Violation

if sys.version_info >= (3, 12):
    from typing import TypeAliasType
else:
    from typing_extensions import TypeAliasType

if TYPE_CHECKING:
    JSON: TypeAlias = "dict[str, JSON] | list[JSON] | str | int | bool | None"
else:
    # A plain alias leaves its own name to be looked up in the module of whoever reads the hints.
    JSON = TypeAliasType("JSON", "dict[str, JSON] | list[JSON] | str | int | bool | None")
_Whole: TypeAlias = State | View | Move | Event | Rules | Score | Violation | Record | Needs
_Part: TypeAlias = Player | PlayerView | Team | Meld | RoundScore | TeamScore | Facts | Option
Value: TypeAlias = _Whole | _Part | Card
_V = TypeVar("_V", bound=Value)

_LAYOUTS = layouts.BY_CLASS
_KINDS = {**_LAYOUTS, Move: layouts.MOVE, Event: layouts.EVENT}


@overload
def to_data(value: Card) -> str: ...
@overload
def to_data(value: _Whole | _Part) -> dict[str, JSON]: ...
@overload
def to_data(value: Sequence[Value]) -> list[JSON]: ...
def to_data(value: Value | Sequence[Value]) -> JSON:
    """A value, or a sequence of values, as new dicts, lists, strings and numbers.

    States and records are secret. A view or an event may be sent to its viewer.

    Raises:
        ParseError: If it could not be read back the same, as with a fraction in a score, or a
            number or a list that is too large. Its `path` says where.
    """
    data: JSON = json.loads(_written(value))
    return data


def _written(value: object) -> str:
    if type(value) in _LAYOUTS:
        return _LAYOUTS[type(value)].dump(value)
    if not isinstance(value, Sequence) or isinstance(value, str | bytes):
        raise _not_a_value(value)
    texts = []
    for place, item in enumerate(value):
        if type(item) not in _LAYOUTS:
            raise _not_a_value(item)
        texts.append(_LAYOUTS[type(item)].dump(item, f"[{place}]"))
    return f"[{','.join(texts)}]"


def _not_a_value(got: object) -> TypeError:
    if isinstance(got, Game):
        return TypeError("a Game has no JSON of its own: pass game.record, or game.state")
    return wrong_type("value", "a State, View, move or the like, or a list of them", got)


def to_json(value: Value | Sequence[Value], *, indent: int | None = None) -> str:
    """What `to_data` gives, as JSON text. Equal values give the same text.

    Args:
        value: A state, view, move, event or other value, or a sequence of them.
        indent: Spaces for each level, for people to read. None writes one compact line.
    """
    text = _written(value)
    if indent is not None:
        text = json.dumps(json.loads(text), indent=indent)
    if type(value) in _LAYOUTS:
        within(_longest(type(value)), text)
    return text


@overload
def from_data(kind: type[_V], data: object) -> _V: ...
@overload
def from_data(kind: UnionType, data: object) -> Move: ...
def from_data(kind: object, data: object) -> object:
    """The value that `to_data` wrote. Nothing is coerced, ignored or guessed.

    Args:
        kind: What to expect, such as `State` or `Rules`. `Move` and `Event` take any of theirs.
        data: Parsed JSON, which need not be trusted.

    Raises:
        ParseError: If the data is not laid out as that kind. Its `path` says where.
        InvalidRulesError: If the rules in it cannot be played.
        InvalidStateError: If a state, view or score is impossible. Its `path` says where.
    """
    return _loaded(_layout_of(kind), data)


@overload
def from_json(kind: type[_V], text: str | bytes) -> _V: ...
@overload
def from_json(kind: UnionType, text: str | bytes) -> Move: ...
def from_json(kind: object, text: str | bytes) -> object:
    """The value that `to_json` wrote, checked as by `from_data`.

    Raises:
        ParseError: Also if the text is not JSON, is too long, or gives a key twice.
        InvalidRulesError: If the rules in it cannot be played.
        InvalidStateError: If a state, view or score is impossible.
    """
    return _loaded(_layout_of(kind), parsed(decoded(text, _longest(kind))))


def _layout_of(kind: object) -> Layout:
    if kind is Game:
        raise TypeError("a Game has no JSON of its own: read a Record, for Game.from_record")
    if not isinstance(kind, type | UnionType) or kind not in _KINDS:
        got = kind.__name__ if isinstance(kind, type) else f"a {type(kind).__name__}"
        hint = (
            ". Read a list item by item, with from_data" if list in (kind, get_origin(kind)) else ""
        )
        raise TypeError(f"kind must be a class such as State, View, Move or Event, not {got}{hint}")
    return _KINDS[kind]


def _loaded(layout: Layout, data: object) -> object:
    value = layout.load(data)
    if isinstance(value, State):
        validate_state(value)
    elif isinstance(value, View):
        validate_view(value)
    elif isinstance(value, Score):
        _validate_score(value)
    return value


def _longest(kind: object) -> int:
    return LONGEST_RECORD if kind is Record else LONGEST_OTHER


def _validate_score(sheet: Score) -> None:
    sides = len(sheet.totals)
    lists = {f"rounds[{place}].teams": len(r.teams) for place, r in enumerate(sheet.rounds)}
    lists |= {"face_up": len(sheet.face_up), "starting_totals": len(sheet.starting_totals)}
    for path, length in lists.items():
        if length != sides:
            raise InvalidStateError(f"there are {sides} teams", path)
    if sheet.totals != totals(sheet.starting_totals, sheet.rounds):
        raise InvalidStateError("are not the sums of the rounds", "totals")
    if sheet.winners and sheet.winners != leaders(sheet.totals):
        raise InvalidStateError("are not the teams with the highest total", "winners")
