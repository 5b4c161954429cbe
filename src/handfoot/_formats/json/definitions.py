"""Every layout's schema by name, in one set, for the tools that make types out of schemas.

These say exactly what this release reads and writes. The shipped schemas also allow for later
releases, but a type that allows any word no longer narrows.
"""

import re
from typing import Any, TypeAlias

from handfoot._formats.json import game_layouts as layouts
from handfoot._formats.json.layout import Definitions
from handfoot._formats.json.rules_layout import OPTION, RULES

Definition: TypeAlias = dict[str, Any]

_WHOLES = (
    layouts.MOVE,
    layouts.VIEW,
    layouts.EVENT,
    RULES,
    layouts.SCORE,
    layouts.NEEDS,
    layouts.VIOLATION,
    layouts.STATE,
    layouts.RECORD,
    OPTION,
)


def definitions(*, as_written: bool) -> dict[str, Definition]:
    """The schemas under names such as `PlayerView`. Each `$ref` in them is such a name."""
    defs = Definitions(as_written=as_written)
    for layout in _WHOLES:
        layout.schema(defs)
    defs.as_written = False  # Clients write moves too, and need not spell them out.
    layouts.MOVE.schema(defs)
    return {
        _type_name(name): _linked(schema, defs)
        for name, schema in defs.items()
        if not _is_option(name)
    }


def _is_option(name: str) -> bool:
    """An option's schema is spelt out in place, as its type is not worth a name."""
    return name.startswith("rules.")


def _type_name(name: str) -> str:
    return "".join(word.capitalize() for word in re.split(r"[\W_]", name))


def _linked(schema: Any, defs: Definitions) -> Any:
    if isinstance(schema, list):
        return [_linked(item, defs) for item in schema]
    if not isinstance(schema, dict):
        return schema
    if "$ref" not in schema:
        return {key: _linked(value, defs) for key, value in schema.items()}
    name = schema["$ref"].removeprefix("#/$defs/")
    return _linked(defs[name], defs) if _is_option(name) else {"$ref": _type_name(name)}
