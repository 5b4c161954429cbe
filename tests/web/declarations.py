"""Write handfoot.d.ts from the layouts' schemas: `python -m tests.web.declarations`.

It is Python, so that adding a house rule does not take Node.
"""

import json
import textwrap
from pathlib import Path

from handfoot._formats.json.definitions import definitions

DECLARATIONS = Path(__file__).parents[2] / "src" / "handfoot" / "schemas" / "handfoot.d.ts"
WIDTH = 100
INDENT = "  "
PLAIN = {"integer": "number", "boolean": "boolean", "string": "string", "null": "null"}
HEADER = """\
// The JSON that handfoot reads and writes. Generated from its schemas: do not edit.
//
// A later release may add fields, reasons, book kinds and event types. Only this release's are
// listed, so that `type` and `reason` narrow. Give a switch on one of them a default case.
"""


def comment(schema):
    text = schema.get("description", "").replace("*/", "* /")
    lines = textwrap.wrap(text, WIDTH - 12)
    if len(lines) > 1:
        return "".join(["/**\n", *(f" * {line}\n" for line in lines), " */\n"])
    return f"/** {text} */\n" if text else ""


def choices(schema):
    """The members of the union that a schema is. Most have one."""
    if "$ref" in schema:
        return [schema["$ref"]]
    if "const" in schema:
        return [json.dumps(schema["const"])]
    if "enum" in schema:
        return [json.dumps(word) for word in schema["enum"]]
    if parts := schema.get("anyOf") or schema.get("oneOf"):
        return list(dict.fromkeys(choice for part in parts for choice in choices(part)))
    if schema["type"] == "array":
        items = choices(schema["items"])
        return [f"{items[0]}[]" if len(items) == 1 else f"({' | '.join(items)})[]"]
    return [members(schema) if schema["type"] == "object" else PLAIN[schema["type"]]]


def statement(start, schema):
    line = f"{start} {' | '.join(choices(schema))};"
    if "\n" in line or len(line) <= WIDTH - 2 * len(INDENT):
        return line
    # Break before a bar, and never between it and its word.
    rows = textwrap.wrap(line.removeprefix(f"{start} ").replace("| ", "|"), WIDTH - 24)
    return f"\n{INDENT}".join([start, *rows]).replace("|", "| ")


def members(schema):
    lines = []
    for key, field in schema.get("properties", {}).items():
        name = key if key.isidentifier() else json.dumps(key)
        mark = "" if key in schema.get("required", ()) else "?"
        lines.append(comment(field) + statement(f"{name}{mark}:", field))
    others = [*schema.get("patternProperties", {}).values(), schema.get("additionalProperties")]
    if others := [other for other in others if isinstance(other, dict)]:
        lines.append(statement("[key: string]:", {"anyOf": others}))
    return "{\n" + textwrap.indent("\n".join(lines), INDENT) + "\n}"


def declaration(name, schema):
    if schema.get("type") == "object":
        return f"{comment(schema)}export interface {name} {members(schema)}\n"
    return f"{comment(schema)}{statement(f'export type {name} =', schema)}\n"


def current_declarations():
    return "\n".join(
        [HEADER, *(declaration(*named) for named in definitions(as_written=True).items())]
    )


def write():
    DECLARATIONS.write_text(current_declarations(), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    write()
