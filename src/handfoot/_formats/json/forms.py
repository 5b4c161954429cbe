"""The parts that a JSON layout is declared from. Each writes, reads strictly and has a schema.

An error names the JSON type that it found, and not the value, which may be a hidden card.
"""

from collections.abc import Collection, Iterable, Mapping
from typing import Any, TypeAlias

from handfoot._model.arguments import shown, suggestion
from handfoot._model.errors import ParseError

JSON: TypeAlias = "dict[str, JSON] | list[JSON] | str | int | bool | None"
Schema: TypeAlias = dict[str, object]

LARGEST = 2**53 - 1  # JavaScript rounds whatever is larger.
UPGRADE = "If a later release wrote this, upgrade handfoot."
TWICE = object()
"""Stands for the value of a key that the text gives more than once."""

_MOST_NAMED = 8
_LONGEST_SENTENCE = 1000
_TYPES: tuple[tuple[type | tuple[type, ...], str], ...] = (
    (str, "a string"),
    (bool, "true or false"),
    (int, "a whole number"),
    (type(None), "null"),
    ((list, tuple), "a list"),
    (Mapping, "an object"),
    (float, "a float"),
)


def type_of(data: object) -> str:
    for python_type, name in _TYPES:
        if isinstance(data, python_type):
            return name
    return f"a Python {type(data).__name__}"


def _mismatch(wanted: str, data: object, path: str) -> ParseError:
    if data is TWICE:
        return ParseError("is given twice", path)
    return ParseError(f"expected {wanted}, not {type_of(data)}", path)


def quoted(words: Collection[str]) -> str:
    more = ", ..." if len(words) > _MOST_NAMED else ""
    return ", ".join(map(repr, list(words)[:_MOST_NAMED])) + more


class Form:
    """How one sort of value looks in JSON."""

    json_type: str

    def dump(self, value: Any) -> JSON:
        written: JSON = value
        return written

    def load(self, data: object, path: str) -> object:
        if type_of(data) != self.json_type:
            raise _mismatch(self.json_type, data, path)
        return self._read(data, path)

    def _read(self, data: Any, path: str) -> object:
        """The value, from data of the right JSON type."""
        return data

    def schema(self, defs: Schema) -> Schema:
        """Its JSON Schema. What that refers to by name is added to `defs`."""
        raise NotImplementedError


class Flag(Form):
    json_type = "true or false"

    def schema(self, defs: Schema) -> Schema:
        return {"type": "boolean"}


class Null(Form):
    json_type = "null"

    def schema(self, defs: Schema) -> Schema:
        return {"type": "null"}


class Number(Form):
    json_type = "a whole number"

    def __init__(self, least: int | None = None, most: int | None = None) -> None:
        self._least = -LARGEST if least is None else least
        self._most = LARGEST if most is None else most

    def dump(self, value: int) -> JSON:
        return self._read(value, "")  # Nothing is written that could not be read back.

    def _read(self, data: int, path: str) -> int:
        if not self._least <= data <= self._most:
            limit = f"least {self._least:,}" if data < self._least else f"most {self._most:,}"
            raise ParseError(f"expected at {limit}, not {shown(data)}", path)
        return int(data)

    def schema(self, defs: Schema) -> Schema:
        limits = {"minimum": self._least, "maximum": self._most}
        return {"type": "integer", **{k: n for k, n in limits.items() if abs(n) < LARGEST}}


class Sentence(Form):
    json_type = "a string"

    def _read(self, data: str, path: str) -> str:
        if len(data) > _LONGEST_SENTENCE or not data.isprintable():
            raise ParseError(f"expected at most {_LONGEST_SENTENCE:,} printable characters", path)
        return data

    def schema(self, defs: Schema) -> Schema:
        return {"type": "string", "maxLength": _LONGEST_SENTENCE}


class Word(Form):
    """One of some values, written as its `str`. With `secret`, that is all that an error says."""

    json_type = "a string"

    def __init__(self, values: Iterable[object], secret: str = "") -> None:
        self._values = {str(value): value for value in values}
        self._secret = secret

    def dump(self, value: object) -> JSON:
        return str(value)

    def _read(self, data: str, path: str) -> object:
        if data in self._values:
            return self._values[data]
        if self._secret:
            raise ParseError(self._secret, path)
        hint = suggestion(data, self._values) or f" {UPGRADE}"
        raise ParseError(f"{shown(data)} is not one of {quoted(self._values)}.{hint}", path)

    def schema(self, defs: Schema) -> Schema:
        return {"enum": list(self._values)}


class List(Form):
    json_type = "a list"

    def __init__(self, item: Form, longest: int) -> None:
        self._item = item
        self._longest = longest

    def dump(self, value: Collection[object]) -> JSON:
        self._limit(value, "")
        return list(map(self._item.dump, value))

    def _read(self, data: Collection[object], path: str) -> tuple[object, ...]:
        self._limit(data, path)
        return tuple(self._item.load(item, f"{path}[{place}]") for place, item in enumerate(data))

    def _limit(self, items: Collection[object], path: str) -> None:
        if len(items) > self._longest:
            raise ParseError(f"expected at most {self._longest:,} items, not {len(items):,}", path)

    def schema(self, defs: Schema) -> Schema:
        return {"type": "array", "items": self._item.schema(defs), "maxItems": self._longest}


class Either(Form):
    """Forms that their JSON types tell apart. A value of no JSON type is the first one's."""

    def __init__(self, *forms: Form) -> None:
        self._forms = {form.json_type: form for form in forms}
        self._first = forms[0]
        self.json_type = " or ".join(self._forms)

    def dump(self, value: object) -> JSON:
        return self._forms.get(type_of(value), self._first).dump(value)

    def load(self, data: object, path: str) -> object:
        form = self._forms.get(type_of(data))
        if form is None:
            raise _mismatch(self.json_type, data, path)
        return form.load(data, path)

    def schema(self, defs: Schema) -> Schema:
        return {"anyOf": [form.schema(defs) for form in self._forms.values()]}


class Named(Form):
    """A form that has an entry of its own in a schema's `$defs`."""

    def __init__(self, name: str, form: Form, description: str = "") -> None:
        self.name = name
        self.json_type = form.json_type
        self._form = form
        self._about = {"description": description} if description else {}

    def dump(self, value: object) -> JSON:
        return self._form.dump(value)

    def load(self, data: object, path: str) -> object:
        return self._form.load(data, path)

    def spelt_out(self, defs: Schema) -> Schema:
        return {**self._about, **self._form.schema(defs)}

    def schema(self, defs: Schema) -> Schema:
        defs[self.name] = self.spelt_out(defs)
        return {"$ref": f"#/$defs/{self.name}"}
