"""Write the package's JSON Schemas from the codec's layouts: `python -m tests.formats.schemas`."""

import json
from pathlib import Path

from handfoot._formats.json import game_layouts as layouts
from handfoot._formats.json import rules_layout
from handfoot._formats.json.layout import Definitions

# What a server receives or stores is checked exactly.
RECEIVED = [layouts.STATE, layouts.MOVE, layouts.RECORD, rules_layout.RULES]
# What it sends must pass in a client that was built for an earlier release.
SENT = [
    layouts.VIEW,
    layouts.EVENT,
    layouts.SCORE,
    layouts.VIOLATION,
    layouts.NEEDS,
    rules_layout.OPTION,
]
WORDS_THAT_NEVER_GROW = {"card", "rank", "phase"}


def opened(schema):
    """A schema that also allows the fields, keys and words that a later release may add."""
    if "enum" in schema:
        about = {key: value for key, value in schema.items() if key != "enum"}
        return about | {"anyOf": [{"enum": schema["enum"]}, {"type": "string"}]}
    found = {}
    for keyword, value in schema.items():
        if keyword in ("properties", "$defs"):
            found[keyword] = {
                name: part if keyword == "$defs" and name in WORDS_THAT_NEVER_GROW else opened(part)
                for name, part in value.items()
            }
        elif keyword in ("anyOf", "oneOf"):
            found[keyword] = list(map(opened, value))
        elif keyword in ("items", "additionalProperties"):
            if value is not False:
                found[keyword] = opened(value)
        elif keyword != "propertyNames":
            found[keyword] = value
    return found


def allow_later_events(schema):
    """A known type must still have its own fields."""
    known = [case["$ref"].rpartition("/")[2] for case in schema["oneOf"]]
    schema["oneOf"].append({"$ref": "#/$defs/later_event"})
    schema["$defs"]["later_event"] = {
        "description": "An event from a later release, which a client may skip.",
        "type": "object",
        "properties": {"type": {"type": "string", "not": {"enum": known}}},
        "required": ["type"],
    }


def exact_schema(layout, *, as_written):
    """It stands alone, so that a client needs no resolver."""
    defs = Definitions(as_written=as_written)
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": layout.name.capitalize(),
        **layout.spelt_out(defs),
    }
    return schema | ({"$defs": defs} if defs else {})


def current_schemas():
    """The text of each file by its name."""
    schemas = {layout.name: exact_schema(layout, as_written=False) for layout in RECEIVED}
    schemas |= {layout.name: opened(exact_schema(layout, as_written=True)) for layout in SENT}
    allow_later_events(schemas["event"])
    schemas["option"]["properties"]["default"] = {"description": "Its shape follows from `kind`."}
    return {f"{name}.json": json.dumps(schema, indent=2) + "\n" for name, schema in schemas.items()}


if __name__ == "__main__":
    folder = Path(__file__).parents[2] / "src" / "handfoot" / "schemas"
    folder.mkdir(exist_ok=True)
    for name, text in current_schemas().items():
        (folder / name).write_text(text, encoding="utf-8", newline="\n")
