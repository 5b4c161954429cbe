"""A layout says how one sort of value looks in JSON. It writes, reads strictly and has a schema.

An error names the JSON type that it found, and not the value, which may be a hidden card.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, TypeAlias

from handfoot._basics.errors import ParseError
from handfoot._language.phrases import Text

Schema: TypeAlias = dict[str, object]

UPGRADE = "If a later release wrote this, upgrade handfoot."
TWICE = object()
"""Stands for the value of a key that the text gives more than once."""
THOUSANDS = object()
"""Stands for a number such as `5.000`, which is five thousand in Brazil and five elsewhere."""

_MOST_NAMED = 8
_TYPES: dict[type, str] = {
    str: "a string",
    bool: "true or false",
    int: "a whole number",
    type(None): "null",
    list: "a list",
    tuple: "a list",
    dict: "an object",
    Mapping: "an object",
}


def type_of(data: object) -> str:
    if isinstance(data, float):  # To JSON and its schemas, 1.0 is the same number as 1.
        return _TYPES[int] if data.is_integer() else "a float"
    for python_type, name in _TYPES.items():
        if isinstance(data, python_type):
            return name
    return f"a Python {type(data).__name__}"


def quoted(words: Collection[str]) -> str:
    more = ", ..." if len(words) > _MOST_NAMED else ""
    return ", ".join(map(repr, list(words)[:_MOST_NAMED])) + more


class Definitions(dict[str, Schema]):
    """The named parts of a schema, gathered as it is made.

    Attributes:
        as_written: Whether the schema is of what this release writes, which has every field, or of
            what it reads, in which a field that has a default may be missing.
    """

    def __init__(self, *, as_written: bool) -> None:
        self.as_written = as_written


class Misfit(Exception):
    """A fault on its way out. It gathers its path as it goes, so good data pays for none."""

    path = ""

    def under(self, step: str | int) -> "Misfit":
        """The same fault, seen from the object or the list that has it at this key or index."""
        here = f"[{step}]" if isinstance(step, int) else f".{step}"
        self.path = here + self.path
        return self

    def error(self, path: Text) -> ParseError:
        place = f"{path}{self.path}".removeprefix(".") if self.path else path
        return ParseError(self.args[0], place)


class Layout:
    """How one sort of value looks in JSON.

    Layouts call each other's `read` and `write`, which raise `Misfit`. Everyone else calls `load`
    and `dump`, which raise `ParseError`.
    """

    json_type: str

    def load(self, data: object, path: Text = "") -> object:
        """The value that some parsed JSON stands for."""
        try:
            return self.read(data)
        except Misfit as fault:
            raise fault.error(path) from None

    def dump(self, value: object, path: str = "") -> str:
        """The value as compact JSON text. What would not read back the same is refused."""
        try:
            return self.write(value)
        except Misfit as fault:
            raise fault.error(path) from None

    def read(self, data: Any) -> object:
        raise NotImplementedError

    def write(self, value: Any) -> str:
        raise NotImplementedError

    def schema(self, defs: Definitions) -> Schema:
        """Its exact JSON Schema. What that refers to by name is added to `defs`."""
        raise NotImplementedError

    def read_all(self, items: Sequence[Any]) -> tuple[object, ...]:
        values: list[object] = []
        try:
            for item in items:
                values.append(self.read(item))
        except Misfit as fault:
            raise fault.under(len(values)) from None
        return tuple(values)

    def write_all(self, values: Collection[Any]) -> str:
        texts: list[str] = []
        try:
            for value in values:
                texts.append(self.write(value))
        except Misfit as fault:
            raise fault.under(len(texts)) from None
        return ",".join(texts)

    @property
    def bare(self) -> "Layout":
        """The layout that does the work, without the names that only a schema needs."""
        return self

    def _expect(self, data: object) -> None:
        if type_of(data) != self.json_type:
            raise self._mismatch(data)

    def _mismatch(self, data: object) -> Misfit:
        if data is TWICE:
            return Misfit("is given twice")
        if data is THOUSANDS:
            return Misfit("has a point and three digits: write it with digits alone")
        return Misfit(f"expected {self.json_type}, not {type_of(data)}")


class Wrapper(Layout):
    """The same JSON as another layout's."""

    def __init__(self, layout: Layout) -> None:
        self.json_type = layout.json_type
        self._layout = layout

    def read(self, data: object) -> object:
        return self._layout.read(data)

    def write(self, value: object) -> str:
        return self._layout.write(value)

    def schema(self, defs: Definitions) -> Schema:
        return self._layout.schema(defs)


class Named(Wrapper):
    """A layout that has an entry of its own in a schema's `$defs`."""

    def __init__(self, name: str, layout: Layout, description: str = "") -> None:
        super().__init__(layout)
        self.name = name
        self._about = {"description": description} if description else {}

    @property
    def bare(self) -> Layout:
        return self._layout.bare

    def spelt_out(self, defs: Definitions) -> Schema:
        return {**self._about, **self._layout.schema(defs)}

    def schema(self, defs: Definitions) -> Schema:
        defs[self.name] = self.spelt_out(defs)
        return {"$ref": f"#/$defs/{self.name}"}


class Either(Layout):
    """Layouts that their JSON types tell apart. A value of any other type is the first one's."""

    def __init__(self, *layouts: Layout) -> None:
        self._layouts = layouts
        self._by_name = {layout.json_type: layout.bare for layout in layouts}
        self._by_type = {t: self._by_name[n] for t, n in _TYPES.items() if n in self._by_name}
        self.json_type = " or ".join(self._by_name)

    def read(self, data: object) -> object:
        layout = self._by_type.get(type(data)) or self._by_name.get(type_of(data))
        if layout is None:
            raise self._mismatch(data)
        return layout.read(data)

    def write(self, value: object) -> str:
        return self._by_name.get(type_of(value), self._layouts[0]).write(value)

    def schema(self, defs: Definitions) -> Schema:
        return {"anyOf": [layout.schema(defs) for layout in self._layouts]}
