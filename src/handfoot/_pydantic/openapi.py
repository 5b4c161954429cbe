"""The layouts' schemas, handed to Pydantic so that each is defined once in an OpenAPI document."""

from functools import lru_cache
from typing import Any

from pydantic import GetJsonSchemaHandler
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema, core_schema

from handfoot._formats.json.definitions import Definition, definitions

_definitions = lru_cache(maxsize=2)(definitions)


def reference_to(name: str, handler: GetJsonSchemaHandler) -> JsonSchemaValue:
    """A `$ref` to a definition, which is added to the document with all that it refers to."""

    def define(schema: CoreSchema, handler: GetJsonSchemaHandler) -> JsonSchemaValue:
        return _defined(name, handler)

    # Only Pydantic can make a reference: it knows where the document keeps its definitions, and
    # renames one that clashes with a model's. It makes one for an inner schema that has a `ref`.
    named = core_schema.any_schema(
        ref=f"handfoot.{name}", metadata={"pydantic_js_functions": [define]}
    )
    reference: JsonSchemaValue = handler(core_schema.list_schema(named))["items"]
    return reference


def _defined(name: str, handler: GetJsonSchemaHandler) -> JsonSchemaValue:
    is_sent = handler.mode == "serialization"
    known = _definitions(as_written=is_sent)
    definition = known[name]
    # A client must outlive an upgrade of its server, which may then send more fields.
    may_grow = is_sent and name not in _cases(known["Move"])
    schema = {"title": name, **_translated(definition, handler, may_grow)}
    if "oneOf" in definition:
        tags = [known[case]["properties"]["type"]["const"] for case in _cases(definition)]
        mapping = {tag: case["$ref"] for tag, case in zip(tags, schema["oneOf"], strict=True)}
        schema["discriminator"] = {"propertyName": "type", "mapping": mapping}
    return schema


def _cases(union: Definition) -> list[str]:
    return [case["$ref"] for case in union["oneOf"]]


def _translated(schema: Any, handler: GetJsonSchemaHandler, may_grow: bool) -> Any:
    if isinstance(schema, list):
        return [_translated(item, handler, may_grow) for item in schema]
    if not isinstance(schema, dict):
        return schema
    if "$ref" in schema:
        return reference_to(schema["$ref"], handler)
    found = {key: _translated(value, handler, may_grow) for key, value in schema.items()}
    if may_grow and found.get("additionalProperties") is False:
        del found["additionalProperties"]
    if "const" in found or "enum" in found:  # Generators for typed languages need the type too.
        example = found["const"] if "const" in found else found["enum"][0]
        found.setdefault("type", "string" if isinstance(example, str) else "integer")
    return found
