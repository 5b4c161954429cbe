"""The layouts of lists, and of objects, in which no key is unknown and none missing."""

import json
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any

from handfoot._basics.arguments import shown, suggestion
from handfoot._formats.json.layout import (
    UPGRADE,
    Definitions,
    Layout,
    Misfit,
    Named,
    Schema,
    quoted,
)
from handfoot._formats.json.scalar_layouts import Mark, Word

_LONGEST_KEY = 200


class List(Layout):
    json_type = "a list"

    def __init__(self, item: Layout, longest: int) -> None:
        self._item = item
        self._each = item.bare
        self._longest = longest

    def read(self, data: Any) -> tuple[object, ...]:
        if type(data) is not list or len(data) > self._longest:
            self._check(data)
        return self._each.read_all(data) if data else ()

    def write(self, value: Any) -> str:
        if type(value) is not tuple or len(value) > self._longest:
            self._check(value)
        return f"[{self._each.write_all(value)}]" if value else "[]"

    def _check(self, items: Collection[object]) -> None:
        self._expect(items)
        if len(items) > self._longest:
            raise Misfit(f"expected at most {self._longest:,} items, not {len(items):,}")

    def schema(self, defs: Definitions) -> Schema:
        return {"type": "array", "items": self._item.schema(defs), "maxItems": self._longest}


class _Fields(Layout):
    """An object with a fixed set of keys, each with its own layout."""

    json_type = "an object"

    def __init__(
        self, fields: Mapping[str, Layout], optional: Collection[str], marks: Mapping[str, Mark]
    ) -> None:
        self._marks = marks
        self._keys: dict[str, Layout] = {**marks, **fields}
        self._known = frozenset(self._keys)
        self._required = self._known.difference(optional)
        self._readers = [(key, layout.bare.read) for key, layout in fields.items()]

    def _given(self, data: Any) -> dict[str, object]:
        """The value of each field that is there."""
        if type(data) is not dict:
            self._expect(data)
        for key, mark in self._marks.items():  # First, since what else belongs depends on them.
            if key in data:
                _read_at(key, mark, data)
        if not (self._known.issuperset(data) and data.keys() >= self._required):
            raise self._wrong_keys(data)
        given = {}
        try:
            for key, read in self._readers:
                if key in data:
                    given[key] = read(data[key])
        except Misfit as fault:
            raise fault.under(key) from None
        return given

    def _wrong_keys(self, data: Mapping[str, object]) -> Misfit:
        absent = [key for key in self._keys if key not in data]
        missing = [key for key in absent if key in self._required]
        for key in data:
            if key not in self._keys:
                hint = suggestion(key, missing or absent) if isinstance(key, str) else ""
                hint = hint or (f" Missing: {quoted(missing)}." if missing else f" {UPGRADE}")
                return Misfit(f"{shown(key)} is not a field here.{hint}")
        others = f", as well as {quoted(missing[1:])}" if missing[1:] else ""
        return Misfit(f"is missing{others}").under(missing[0])

    def schema(self, defs: Definitions) -> Schema:
        return {
            "type": "object",
            "properties": {key: layout.schema(defs) for key, layout in self._keys.items()},
            "required": [key for key in self._keys if key in self._required],
            "additionalProperties": False,
        }


def _read_at(key: str, layout: Layout, data: Mapping[str, object]) -> object:
    try:
        return layout.read(data[key])
    except Misfit as fault:
        raise fault.under(key) from None


class Object(_Fields):
    """A value whose attributes are written under their own names.

    Args:
        kind: Its class, which takes the fields as keywords.
        fields: Each attribute's layout.
        marks: Keys with a fixed value.
        optional: Fields that may be missing, and then take their default.
        derived: Fields that are written for the reader's sake, and must agree with the rest.
    """

    def __init__(
        self,
        kind: type,
        fields: Mapping[str, Layout],
        *,
        marks: Mapping[str, Mark] = {},
        optional: Collection[str] = (),
        derived: Collection[str] = (),
    ) -> None:
        super().__init__(fields, optional, marks)
        self.kind = kind
        self._derived = derived
        self._first = [f'"{key}":{json.dumps(mark.value)}' for key, mark in marks.items()]
        self._writers = [(key, f'"{key}":', layout.bare.write) for key, layout in fields.items()]

    def read(self, data: object) -> object:
        given = self._given(data)
        if not self._derived:
            return self.kind(**given)
        claimed = {key: given.pop(key) for key in self._derived}
        value = self.kind(**given)
        for key, claim in claimed.items():
            if claim != getattr(value, key):
                raise Misfit("does not agree with the other fields").under(key)
        return value

    def write(self, value: object) -> str:
        if not isinstance(value, self.kind):
            raise Misfit(f"expected a {self.kind.__name__}, not {type(value).__name__}")
        texts = self._first.copy()
        try:
            for key, label, write in self._writers:
                texts.append(label + write(getattr(value, key)))
        except Misfit as fault:
            raise fault.under(key) from None
        return f"{{{','.join(texts)}}}"

    def schema(self, defs: Definitions) -> Schema:
        return super().schema(defs) | ({"required": [*self._keys]} if defs.as_written else {})


class Keyed(_Fields):
    """A mapping, which `make` builds from a dict. It has the keys in `always`, and any others."""

    def __init__(
        self,
        make: Callable[[Mapping[str, object]], object],
        entries: Mapping[str, Layout],
        always: Iterable[str] = (),
    ) -> None:
        super().__init__(entries, entries.keys() - always, {})
        self._make = make

    def read(self, data: object) -> object:
        return self._make(self._given(data))

    def write(self, value: Any) -> str:
        self._expect(value)
        if not (self._known.issuperset(value) and value.keys() >= self._required):
            raise self._wrong_keys(value)
        texts = []
        for key, layout in self._keys.items():
            if key in value:
                try:
                    texts.append(f'"{key}":{layout.write(value[key])}')
                except Misfit as fault:
                    raise fault.under(key) from None
        return f"{{{','.join(texts)}}}"


def _is_name(key: object) -> bool:
    """Whether a key is safe to put in the path of an error."""
    return isinstance(key, str) and len(key) <= _LONGEST_KEY and key.isidentifier()


class Open(Layout):
    """An object whose keys somebody else chooses, and whose values are all alike."""

    json_type = "an object"

    def __init__(self, entry: Layout) -> None:
        self._entry = entry

    def read(self, data: Any) -> dict[str, object]:
        self._expect(data)
        if not all(_is_name(key) for key in data):
            raise Misfit(
                f"each key is a name of at most {_LONGEST_KEY} letters, digits and underscores"
            )
        return {key: _read_at(key, self._entry, data) for key in data}

    def write(self, value: Any) -> str:
        texts = (f"{json.dumps(key)}:{self._entry.write(entry)}" for key, entry in value.items())
        return f"{{{','.join(texts)}}}"

    def schema(self, defs: Definitions) -> Schema:
        return {"type": "object", "additionalProperties": self._entry.schema(defs)}


class Tagged(Layout):
    """Values of several classes, each with its name under `type`."""

    json_type = "an object"

    def __init__(self, cases: Mapping[type, Named]) -> None:
        self._cases = {case.name: case for case in cases.values()}
        self._name = Word(self._cases)
        self._by_class = {kind: case.bare for kind, case in cases.items()}

    def read(self, data: Any) -> object:
        if type(data) is not dict:
            self._expect(data)
        if "type" not in data:
            raise Misfit(f"is missing. It is one of {quoted(self._cases)}.").under("type")
        return self._cases[str(_read_at("type", self._name, data))].read(data)

    def write(self, value: object) -> str:
        if type(value) not in self._by_class:
            raise Misfit(f"a {type(value).__name__} is none of {quoted(self._cases)}")
        return self._by_class[type(value)].write(value)

    def schema(self, defs: Definitions) -> Schema:
        return {"oneOf": [case.schema(defs) for case in self._cases.values()]}
