"""The forms of JSON objects: fixed keys, none unknown and none missing."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any

from handfoot._formats.json.forms import JSON, UPGRADE, Form, Named, Schema, Word, quoted, type_of
from handfoot._model.arguments import shown, suggestion
from handfoot._model.errors import ParseError


def _inside(path: str, key: str) -> str:
    return f"{path}.{key}" if path else key


class Mark(Form):
    """The one value that a key has, such as the `type` of a move."""

    def __init__(self, value: str | int) -> None:
        self.value = value
        self.json_type = type_of(value)

    def _read(self, data: Any, path: str) -> object:
        if data != self.value:
            raise ParseError(f"expected {self.value!r}, not {shown(data)}", path)
        return data

    def schema(self, defs: Schema) -> Schema:
        return {"const": self.value}


class Object(Form):
    """A value whose attributes are written under their own names.

    Args:
        make: Builds it from keywords.
        fields: Each attribute's form.
        marks: Keys with a fixed value, which are read first: what else belongs depends on them.
        optional: Fields that may be missing, and then take their default.
        derived: Fields that are written for the reader's sake, and must agree with the rest.
    """

    json_type = "an object"

    def __init__(
        self,
        make: Callable[..., object],
        fields: Mapping[str, Form],
        *,
        marks: Mapping[str, Mark] = {},
        optional: Collection[str] = (),
        derived: Collection[str] = (),
    ) -> None:
        self.make = make
        self._fields = fields
        self._marks = marks
        self._derived = derived
        self._keys: dict[str, Form] = {**marks, **fields}
        self._required = [key for key in self._keys if key not in optional]

    def _attributes(self, value: Any) -> Iterable[tuple[str, object]]:
        return ((key, getattr(value, key)) for key in self._fields)

    def dump(self, value: object) -> JSON:
        data: dict[str, JSON] = {key: mark.value for key, mark in self._marks.items()}
        for key, attribute in self._attributes(value):
            data[key] = self._fields[key].dump(attribute)
        return data

    def _read(self, data: Mapping[str, object], path: str) -> object:
        for key, mark in self._marks.items():
            if key in data:
                mark.load(data[key], _inside(path, key))
        self._check_keys(data, path)
        given = {
            key: form.load(data[key], _inside(path, key))
            for key, form in self._fields.items()
            if key in data
        }
        claimed = {key: given.pop(key) for key in self._derived}
        value = self.make(**given)
        for key, claim in claimed.items():
            if claim != getattr(value, key):
                raise ParseError("does not agree with the other fields", _inside(path, key))
        return value

    def _check_keys(self, data: Mapping[str, object], path: str) -> None:
        missing = [key for key in self._required if key not in data]
        for key in data:
            if key not in self._keys:
                absent = [known for known in self._keys if known not in data]
                hint = suggestion(key, absent) if isinstance(key, str) else ""
                hint = hint or (f" Missing: {quoted(missing)}." if missing else f" {UPGRADE}")
                raise ParseError(f"{shown(key)} is not a field here.{hint}", path)
        if missing:
            others = f", as well as {quoted(missing[1:])}" if missing[1:] else ""
            raise ParseError(f"is missing{others}", _inside(path, missing[0]))

    def schema(self, defs: Schema) -> Schema:
        return {
            "type": "object",
            "properties": {key: form.schema(defs) for key, form in self._keys.items()},
            "required": self._required,
            "additionalProperties": False,
        }


class Sparse(Object):
    """An object that leaves out what is None or empty."""

    def _attributes(self, value: Any) -> Iterable[tuple[str, object]]:
        return (item for item in super()._attributes(value) if item[1] not in (None, ()))


class Points(Object):
    """A mapping, whose keys are the fields."""

    def _attributes(self, value: Mapping[str, int]) -> Iterable[tuple[str, object]]:
        return value.items()


class Tagged(Form):
    """Values of several classes, each with its name under `type`."""

    json_type = "an object"

    def __init__(self, cases: Iterable[tuple[str, Object]]) -> None:
        self._cases = dict(cases)
        self._name = Word(self._cases)
        self.by_class: dict[object, Form] = {case.make: case for case in self._cases.values()}

    def dump(self, value: object) -> JSON:
        return self.by_class[type(value)].dump(value)

    def _read(self, data: Mapping[str, object], path: str) -> object:
        where = _inside(path, "type")
        if "type" not in data:
            raise ParseError(f"is missing. It is one of {quoted(self._cases)}.", where)
        return self._cases[str(self._name.load(data["type"], where))].load(data, path)

    def schema(self, defs: Schema) -> Schema:
        return {"oneOf": [Named(name, case).schema(defs) for name, case in self._cases.items()]}
