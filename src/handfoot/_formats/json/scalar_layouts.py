"""The layouts of single values: flags, numbers and words."""

import json
import numbers
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from typing import Any

from handfoot._basics.arguments import LARGEST, plain, shown, suggestion
from handfoot._basics.names import is_plain
from handfoot._formats.json.layout import (
    UPGRADE,
    Definitions,
    Either,
    Layout,
    Misfit,
    Schema,
    quoted,
    type_of,
)

_LONGEST_SENTENCE = 10_000


class Flag(Layout):
    json_type = "true or false"

    def read(self, data: object) -> bool:
        if data is True or data is False:
            return data
        raise self._mismatch(data)

    def write(self, value: object) -> str:
        if value is False:
            return "false"
        return "true" if value is True or self.read(plain(value)) else "false"

    def schema(self, defs: Definitions) -> Schema:
        return {"type": "boolean"}


class Null(Layout):
    json_type = "null"

    def read(self, data: object) -> None:
        if data is not None:
            raise self._mismatch(data)

    def write(self, value: object) -> str:
        self.read(value)
        return "null"

    def schema(self, defs: Definitions) -> Schema:
        return {"type": "null"}


class Maybe(Either):
    """A value or null. It is quicker to write than an `Either`, and every meld has two."""

    def __init__(self, layout: Layout) -> None:
        super().__init__(layout, Null())
        self._write = layout.bare.write

    def write(self, value: object) -> str:
        return "null" if value is None else self._write(value)


class Number(Layout):
    json_type = "a whole number"

    def __init__(self, least: int | None = None, most: int | None = None) -> None:
        self._least = -LARGEST if least is None else least
        self._most = LARGEST if most is None else most

    def read(self, data: Any) -> int:
        if type(data) is not int:
            self._expect(data)
            data = int(data)
        if self._least <= data <= self._most:
            return data  # type: ignore[no-any-return]
        limit = f"least {self._least:,}" if data < self._least else f"most {self._most:,}"
        raise Misfit(f"expected at {limit}, not {shown(data)}")

    def write(self, value: object) -> str:
        if type(value) is int and self._least <= value <= self._most:
            return f"{value}"
        return str(self.read(_exactly_whole(plain(value))))

    def schema(self, defs: Definitions) -> Schema:
        limits = {"minimum": self._least, "maximum": self._most}
        return {"type": "integer", **{k: n for k, n in limits.items() if abs(n) < LARGEST}}


def _exactly_whole(number: Any) -> object:
    """The `int` that a `Fraction`, a database's `Decimal` or the like equals, if there is one."""
    is_other_number = isinstance(number, numbers.Number) and not isinstance(number, int)
    with suppress(ArithmeticError, TypeError):  # A decimal NaN, or a complex number.
        if is_other_number and abs(number) <= LARGEST and int(number) == number:
            return int(number)
    return number


class Sentence(Layout):
    json_type = "a string"

    def read(self, data: Any) -> object:
        self._expect(data)
        if len(data) > _LONGEST_SENTENCE or not (data.isprintable() or is_plain(data)):
            raise Misfit(f"expected at most {_LONGEST_SENTENCE:,} printable characters")
        return data

    def write(self, value: object) -> str:
        return json.dumps(self.read(value))

    def schema(self, defs: Definitions) -> Schema:
        return {"type": "string", "maxLength": _LONGEST_SENTENCE}


class Word(Layout):
    """One of some values, written as its `str`. With `secret`, that is all that an error says."""

    json_type = "a string"

    def __init__(self, values: Iterable[object], secret: str = "") -> None:
        self._values = {str(value): value for value in values}
        self._texts = {value: json.dumps(word) for word, value in self._values.items()}
        self._secret = secret

    def read(self, data: Any) -> object:
        if not isinstance(data, str):
            raise self._mismatch(data)
        if data in self._values:
            return self._values[data]
        if self._secret:
            raise Misfit(self._secret)
        hint = suggestion(data, self._values) or f" {UPGRADE}"
        raise Misfit(f"{shown(data)} is not one of {quoted(self._values)}.{hint}")

    def write(self, value: object) -> str:
        try:
            return self._texts[value]
        except (KeyError, TypeError):
            return self._texts[self.read(value)]  # The word itself will do, such as "KH".

    # Most of a save is lists of cards, so these look a whole list up at once. If that fails,
    # going through it word by word finds the one at fault.
    def read_all(self, items: Sequence[Any]) -> tuple[object, ...]:
        try:
            "".join(items)  # Refuses what only compares equal to a string.
            return tuple(map(self._values.__getitem__, items))
        except (KeyError, TypeError):
            return super().read_all(items)

    def write_all(self, values: Collection[object]) -> str:
        try:
            return ",".join(map(self._texts.__getitem__, values))
        except (KeyError, TypeError):
            return super().write_all(values)

    def schema(self, defs: Definitions) -> Schema:
        return {"enum": list(self._values)}


class Mark(Layout):
    """The one value that a key has, such as the `type` of a move."""

    def __init__(self, value: str | int) -> None:
        self.value = value
        self.json_type = type_of(value)

    def read(self, data: Any) -> object:
        if type(data) is not type(self.value):
            self._expect(data)
        if data != self.value:
            raise Misfit(f"expected {self.value!r}, not {shown(data)}")
        return self.value

    def schema(self, defs: Definitions) -> Schema:
        return {"const": self.value}
