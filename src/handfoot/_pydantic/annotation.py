"""An annotation that has Pydantic read and write a value with the library's own codec."""

import re
from collections.abc import Iterator
from typing import Annotated, Any, get_args

import attrs
from pydantic import (
    GetCoreSchemaHandler,
    GetJsonSchemaHandler,
    SerializationInfo,
    SerializerFunctionWrapHandler,
    ValidationError,
)
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import (
    CoreSchema,
    InitErrorDetails,
    PydanticCustomError,
    PydanticSerializationUnexpectedValue,
    SchemaSerializer,
    core_schema,
)

from handfoot._basics.errors import InvalidStateError, ParseError
from handfoot._formats.json.codec import from_data, to_data
from handfoot._house.problems import InvalidRulesError
from handfoot._house.rules import Rules
from handfoot._model.state import State
from handfoot._pydantic.openapi import reference_to

_Refusal = ParseError | InvalidStateError | InvalidRulesError


def annotated(name: str, kind: Any) -> object:
    """The annotation for the class or union that has this name among the definitions."""
    for each in get_args(kind) or [kind]:
        each.__pydantic_serializer__ = SchemaSerializer(
            core_schema.any_schema(serialization=_serializer(_write_by_class))
        )
    # Unless a parameter's type may be a mapping, FastAPI looks for it in the query, not the body.
    return Annotated[kind | dict[str, object], _Codec(name, kind)]


def _serializer(write: core_schema.WrapSerializerFunction) -> core_schema.SerSchema:
    """Pydantic applies `include` and `exclude` only to what it is handed back to write."""
    return core_schema.wrap_serializer_function_ser_schema(
        write, schema=core_schema.any_schema(), info_arg=True
    )


def _write_by_class(
    value: Any, filtered: SerializerFunctionWrapHandler, info: SerializationInfo
) -> object:
    """Under `serialize_as_any`, or in a field of `Any`, Pydantic asks only the value's class."""
    if isinstance(value, State) and not info.serialize_as_any:
        raise TypeError("a State is secret, so its field must be a handfoot.pydantic.State")
    return filtered(to_data(value))


@attrs.frozen
class _Codec:
    name: str
    kind: Any = attrs.field(repr=False)

    def __get_pydantic_core_schema__(
        self, source: object, handler: GetCoreSchemaHandler
    ) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(
            self._read, serialization=_serializer(self._write)
        )

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        return reference_to(self.name, handler)

    def _read(self, given: object) -> object:
        if isinstance(given, self.kind):
            return given
        try:
            return from_data(self.kind, given)
        except (ParseError, InvalidStateError, InvalidRulesError) as error:
            raise ValidationError.from_exception_data(self.name, [*self._faults(error)]) from None

    def _write(self, value: Any, filtered: SerializerFunctionWrapHandler, _: object) -> object:
        # Otherwise a state, put unchecked where a view belongs, would be sent whole.
        if not isinstance(value, self.kind):
            wrong = f"expected a handfoot {self.name}, not {type(value).__name__}"
            raise PydanticSerializationUnexpectedValue(wrong)
        return filtered(to_data(value))

    def _faults(self, error: _Refusal) -> Iterator[InitErrorDetails]:
        if isinstance(error, InvalidRulesError):
            rules = () if self.kind is Rules else ("rules",)
            for problem in error.problems:
                for place in [(*rules, option) for option in problem.options] or [rules]:
                    yield _fault("handfoot_rules", problem.message, place)
        else:
            code = "handfoot_parse" if isinstance(error, ParseError) else "handfoot_state"
            yield _fault(code, str(error), _steps(error.path))


def _fault(code: str, message: str, place: tuple[str | int, ...]) -> InitErrorDetails:
    # Pydantic prints an error's input and FastAPI sends it back. It may hold hidden cards, or a
    # NaN that FastAPI fails to write.
    return {"type": PydanticCustomError(code, message), "loc": place, "input": None}


def _steps(path: str) -> tuple[str | int, ...]:
    """`players[1].hand` as Pydantic gives a place: `("players", 1, "hand")`."""
    return tuple(key or int(index) for index, key in re.findall(r"\[(\d+)]|([^.[]+)", path))
