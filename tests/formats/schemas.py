"""Write the package's JSON Schemas from the codec's layouts: `python -m tests.formats.schemas`."""

import json
from pathlib import Path

from handfoot._formats.json import game_layouts as layouts
from handfoot._formats.json import rules_layout

SHIPPED = [
    layouts.STATE,
    layouts.VIEW,
    layouts.MOVE,
    layouts.EVENT,
    layouts.SCORE,
    layouts.VIOLATION,
    layouts.NEEDS,
    layouts.RECORD,
    rules_layout.RULES,
    rules_layout.OPTION,
]


def current_schemas():
    """The text of each file by its name. Each stands alone, so that a client needs no resolver."""
    files = {}
    for form in SHIPPED:
        defs = {}
        schema = {
            "$schema": "https://json-schema.org/draft/2020-12/schema",
            "title": form.name.capitalize(),
            **form.spelt_out(defs),
        }
        if defs:
            schema["$defs"] = defs
        files[f"{form.name}.json"] = json.dumps(schema, indent=2) + "\n"
    return files


if __name__ == "__main__":
    folder = Path(__file__).parents[2] / "src" / "handfoot" / "schemas"
    folder.mkdir(exist_ok=True)
    for name, text in current_schemas().items():
        (folder / name).write_text(text, encoding="utf-8", newline="\n")
