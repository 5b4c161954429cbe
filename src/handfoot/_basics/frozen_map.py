"""Mappings that cannot change."""

from collections.abc import Iterator, Mapping
from typing import TypeVar

from handfoot._basics.immutable import immutable

_K = TypeVar("_K")
_V = TypeVar("_V")


@immutable
class FrozenMap(Mapping[_K, _V]):
    """A mapping that cannot change, and so can hash."""

    __slots__ = ("_entries",)

    def __init__(self, entries: Mapping[_K, _V]) -> None:
        self._entries = dict(entries)

    def __getitem__(self, key: _K) -> _V:
        return self._entries[key]

    def __iter__(self) -> Iterator[_K]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)

    def __eq__(self, other: object) -> bool:
        return (
            self._entries == other._entries
            if isinstance(other, FrozenMap)
            else super().__eq__(other)
        )

    def __hash__(self) -> int:
        return hash(frozenset(self._entries.items()))

    def __reduce__(self) -> tuple[type[object], tuple[dict[_K, _V]]]:
        return type(self), (dict(self._entries),)

    def __repr__(self) -> str:
        return repr(self._entries)


class Table(FrozenMap[str, _V]):
    """An option's value that is keyed by text."""

    __slots__ = ()
