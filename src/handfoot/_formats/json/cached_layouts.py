"""Layouts that spare a server from reading or writing the same thing again."""

import marshal
from collections.abc import Hashable
from functools import lru_cache
from typing import Any

from handfoot._formats.json.layout import Layout, Misfit, Wrapper

_MOST_KEPT = 128


class Shared(Wrapper):
    """For an immutable part that a state and all its views share. Keeps the last one's text."""

    _last: tuple[object, str] = (object(), "")  # One attribute, so that threads see a whole pair.

    def write(self, value: object) -> str:
        last, text = self._last
        if value is not last:
            text = self._layout.write(value)
            self._last = value, text
        return text


class Recurring(Wrapper):
    """For an immutable value that comes with every request, as a table's rules do."""

    def read(self, data: Any) -> object:
        try:
            key = marshal.dumps(data)  # Unlike `==`, these bytes tell 1 from true.
        except ValueError:  # Only plain data has any.
            return self._layout.read(data)
        try:
            return _read(self._layout, key)
        except Misfit:  # Some other types come back as bytes, so judge the data itself.
            return self._layout.read(data)

    def write(self, value: object) -> str:
        if isinstance(value, Hashable):
            return _written(self._layout, value)
        return self._layout.write(value)


@lru_cache(_MOST_KEPT)
def _read(layout: Layout, marshalled: bytes) -> object:
    return layout.read(marshal.loads(marshalled))


@lru_cache(_MOST_KEPT)
def _written(layout: Layout, value: Hashable) -> str:
    return layout.write(value)
