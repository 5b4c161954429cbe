"""A value that cannot change is its own copy, as a tuple or a string is."""

from collections.abc import Callable
from types import MethodType
from typing import TypeVar

_T = TypeVar("_T")


def _itself(value: _T, memo: object = None) -> _T:
    return value


class _OwnCopy:
    """`__copy__` and `__deepcopy__`, which are None for a user's subclass: it may hold a list."""

    def __get__(self, value: object, kind: type) -> Callable[..., object] | None:
        if not kind.__module__.startswith("handfoot."):
            return None
        return _itself if value is None else MethodType(_itself, value)


def immutable(kind: type[_T]) -> type[_T]:
    """Have `copy.copy` and `copy.deepcopy` return the value. Put it above `attrs.frozen`."""
    for name in ("__copy__", "__deepcopy__"):
        setattr(kind, name, _OwnCopy())
    return kind
