"""Layouts that spare a server from reading or writing the same thing again."""

import marshal
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, cast
from weakref import WeakKeyDictionary

from handfoot._formats.json.layout import Layout, Misfit, Wrapper
from handfoot._house.custom import custom_rules
from handfoot._house.rules import Rules

# Each entry of `by_round` is compiled into rules of its own, so a long one takes megabytes.
_FEW_ROUNDS = 5
_MOST_KEPT, _MOST_LARGE_KEPT = 128, 4


class Shared(Wrapper):
    """For an immutable part that a state and all its views share. Keeps the last one's text."""

    _last: tuple[object, str] = (object(), "")  # One attribute, so that threads see a whole pair.

    def write(self, value: object) -> str:
        last, text = self._last
        if value is not last:
            text = self._layout.write(value)
            self._last = value, text
        return text


class RecentRules(Wrapper):
    """For a table's rules, which come with every request and are slow to check and compile."""

    def __init__(self, layout: Layout) -> None:
        super().__init__(layout)
        self._texts: WeakKeyDictionary[Rules, str] = WeakKeyDictionary()
        self._read_small = lru_cache(_MOST_KEPT)(self._unmarshalled)
        self._read_large = lru_cache(_MOST_LARGE_KEPT)(self._unmarshalled)

    def read(self, data: Any) -> object:
        try:
            key = marshal.dumps(data)  # Unlike `==`, these bytes tell 1 from true.
        except ValueError:  # Only plain data has any.
            return self._layout.read(data)
        try:
            rules = (self._read_large if _is_large(data) else self._read_small)(key)
        except Misfit:  # Some other types come back as bytes, so judge the data itself.
            return self._layout.read(data)
        # A notebook may have defined a custom rule again since these were kept.
        is_stale = rules.custom and rules.custom != custom_rules(data["custom"])
        return self._layout.read(data) if is_stale else rules

    def write(self, value: object) -> str:
        if not isinstance(value, Rules):
            return self._layout.write(value)
        if (text := self._texts.get(value)) is None:
            text = self._texts[value] = self._layout.write(value)
        return text

    def _unmarshalled(self, key: bytes) -> Rules:
        return cast("Rules", self._layout.read(marshal.loads(key)))


def _is_large(data: object) -> bool:
    rounds = data.get("by_round") if isinstance(data, dict) else None
    return isinstance(rounds, Mapping) and len(rounds) > _FEW_ROUNDS
