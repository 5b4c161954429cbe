"""From what a caller passes for a list or a table to the one form that `Rules` keeps.

Equal rules then compare equal, hash, and save alike. Each function passes on whatever it cannot
convert, so that validation names the option.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import islice
from typing import Any, TypeVar, cast, get_args

from handfoot._basics.arguments import is_unordered, plain
from handfoot._basics.frozen_map import Table
from handfoot._house.declaring import RANKS

_T = TypeVar("_T")
_MOST_READ = 1000  # Far more than any option takes, so that an endless iterator is refused.


def plainly(value: _T) -> _T:
    return cast("_T", plain(value))


def is_list(value: object) -> bool:
    """Whether a value is several items. Text is not, nor is an array of no dimensions."""
    several = isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping)
    return several and getattr(value, "ndim", 1) != 0


def listed(items: Iterable[_T]) -> tuple[_T, ...]:
    if is_list(items):
        return tuple(map(plainly, islice(items, _MOST_READ)))
    return cast("tuple[_T, ...]", plainly(items))


def in_order(items: Iterable[_T]) -> tuple[_T, ...]:
    """A list whose order matters, for which a set will not do."""
    return cast("tuple[_T, ...]", items) if is_unordered(items) else listed(items)


def numbers(numbers: Iterable[int]) -> tuple[int, ...]:
    return in_order(numbers)


def are_all(kind: type, items: object) -> bool:
    """Whether what `listed` gave is a whole list of one type, and so can be sorted."""
    if not isinstance(items, tuple) or len(items) == _MOST_READ:
        return False
    return all(type(item) is kind for item in items)


def chosen_from(literal: object, chosen: Iterable[_T]) -> tuple[_T, ...]:
    """Some of the words of a `Literal`, each once and in its order."""
    given, known = listed(chosen), get_args(literal)
    if are_all(str, given) and set(given) <= set(known):
        return tuple(sorted(set(given), key=known.index))
    return given


def keyed(
    table: Mapping[str, _T], keys: Sequence[str], entry: Callable[[_T], _T] = plainly
) -> Mapping[str, _T]:
    """A table in the order of `keys`. Where those are counts or rounds, an `int` will do."""
    if not isinstance(table, Mapping) or len(table) > _MOST_READ:
        return table
    given = {}
    for written, value in table.items():
        key: Any = plain(written)
        if type(key) is int and keys[0] == "1" and 0 < key <= len(keys) and str(key) not in table:
            key = str(key)
        given[key] = entry(value)
    return Table({key: given[key] for key in keys if key in given} | given)


def numbers_by_rank(numbers: Mapping[str, int]) -> Mapping[str, int]:
    return keyed(numbers, RANKS)


def without_empty(table: Mapping[str, _T], keys: Sequence[str]) -> Mapping[str, _T]:
    if not isinstance(table, Table):
        return table
    empty = [k for k in keys if isinstance(entry := table.get(k), tuple | Table) and not entry]
    return Table({key: entry for key, entry in table.items() if key not in empty})
