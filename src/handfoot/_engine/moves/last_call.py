"""A server makes the same report for each seat in turn, and much of it is the same for all."""

from collections.abc import Callable
from operator import is_
from typing import TypeVar, TypeVarTuple

_Arguments = TypeVarTuple("_Arguments")
_Result = TypeVar("_Result")


def remembering_last_call(
    function: Callable[[*_Arguments], _Result],
) -> Callable[[*_Arguments], _Result]:
    """A cache of one result, for immutable arguments. It goes by identity, as hashing is slow."""
    last: tuple[tuple[object, ...], _Result] | None = None

    def remembering(*arguments: *_Arguments) -> _Result:
        nonlocal last
        known = last  # Another thread may replace it.
        if known is None or not all(map(is_, arguments, known[0])):
            known = last = arguments, function(*arguments)
        return known[1]

    return remembering
