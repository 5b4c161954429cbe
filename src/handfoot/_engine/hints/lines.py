"""Under custom rules: a line of legal moves that comes to a goal, found by trying moves.

A hint is first worked out by the options alone. Only if a custom rule refuses it do they look here.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple, TypeAlias, TypeVar

from handfoot._cards.cards import up_to_suit
from handfoot._engine.moves.search import MOST_POSITIONS, Position
from handfoot._engine.rules.turn import Turn
from handfoot._model.moves import Move
from handfoot._model.violation import Violation

MOST_IN_EVERY_ORDER = 500
"""How many positions a plan tries before it stops telling apart the ways to one table."""

_Line: TypeAlias = tuple[Move, ...]
_Left = TypeVar("_Left", bound=Hashable)
Tries: TypeAlias = Callable[[Position, _Left], Iterator[tuple[Move, _Left | None]]]
"""Given a position and what is left to do: the moves worth trying, each with what it would leave.

The options allow each of those moves. One that reaches the goal leaves None.
"""


def first_objection(start: Position, line: Sequence[Move]) -> tuple[Move, Violation] | None:
    """The first move of a line that the custom rules refuse, with their refusal."""
    position = start
    for place, move in enumerate(line):
        if violation := position.objection(move):
            return move, violation
        if place + 1 < len(line):
            position = position.after(move)
    return None


def line_to_goal(start: Position, left: _Left, tries: Tries[_Left]) -> _Line | None:
    """Legal moves that reach the goal. None if there are none within `MOST_POSITIONS` positions."""
    return _walk(start, left, tries, attrgetter("key"), MOST_POSITIONS).line


def line_among_many(start: Position, left: _Left, tries: Tries[_Left]) -> _Line | None:
    """The same for a plan, which may meld anything, and so meets one table in very many ways.

    A rule may tell those ways apart, so at first each is tried. Where they are too many for that,
    each table is tried once: otherwise the limit would be spent on orders of the same few melds.
    """
    line, gave_up = _walk(start, left, tries, attrgetter("key"), MOST_IN_EVERY_ORDER)
    return _walk(start, left, tries, _table, MOST_POSITIONS).line if gave_up else line


def _table(position: Position) -> Hashable:
    """The team's melds, whatever their suits, their order and the number of moves they took."""
    melds = Turn(position.view).team.melds
    return tuple(sorted(tuple(sorted(map(up_to_suit, meld.cards))) for meld in melds))


class _Walked(NamedTuple):
    line: _Line | None
    gave_up: bool


def _walk(
    start: Position,
    left: _Left,
    tries: Tries[_Left],
    key: Callable[[Position], Hashable],
    most: int,
) -> _Walked:
    """Search depth first. Positions with the same `key` count as one."""
    line: list[Move] = []
    path, visited = [(start, tries(start, left))], {(key(start), left)}
    while path and len(visited) <= most:
        position, untried = path[-1]
        for move, then in untried:
            if then is None:
                if position.is_legal(move):
                    return _Walked((*line, move), gave_up=False)
                continue
            following = position.after(move)
            if (reached := (key(following), then)) not in visited and position.is_legal(move):
                visited.add(reached)
                line.append(move)
                path.append((following, tries(following, then)))
                break
        else:
            del path[-1], line[-1:]
    return _Walked(None, gave_up=bool(path))
