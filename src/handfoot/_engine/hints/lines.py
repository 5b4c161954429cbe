"""Under custom rules: a line of legal moves that comes to a goal, found by trying moves.

A hint is first worked out by the options alone. Only if a custom rule refuses it do they look here.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import TypeAlias, TypeVar

from handfoot._engine.moves.search import MOST_POSITIONS, Position
from handfoot._model.moves import Move
from handfoot._model.violation import Violation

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


def line_to_goal(start: Position, left: _Left, tries: Tries[_Left]) -> tuple[Move, ...] | None:
    """Legal moves that reach the goal. None if there are none within `MOST_POSITIONS` positions."""
    line: list[Move] = []
    path, visited = [(start, tries(start, left))], {(start.key, left)}
    while path and len(visited) <= MOST_POSITIONS:
        position, untried = path[-1]
        for move, then in untried:
            if not position.is_legal(move):
                continue
            if then is None:
                return (*line, move)
            following = position.after(move)
            if (following.key, then) not in visited:
                visited.add((following.key, then))
                line.append(move)
                path.append((following, tries(following, then)))
                break
        else:
            del path[-1], line[-1:]
    return None
