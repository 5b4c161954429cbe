"""Write the tables in docs/options.md from `OPTIONS`: `python -m tests.options.table`."""

from itertools import groupby
from pathlib import Path

import handfoot as hf
from handfoot._formats.rule_files.template import allowed, toml_value
from handfoot._language.catalogue import ENGLISH

PAGE = Path(__file__).parents[2] / "docs" / "options.md"
MARK = "<!-- What follows is written by: python -m tests.options.table -->\n"


def row(option):
    meaning = f"**{option.label()}.** {option.description}"
    values = allowed(ENGLISH, option)
    return f"| `{option.name}` | `{toml_value(option.default)}` | {values} | {meaning} |"


def current_page():
    introduction, _ = PAGE.read_text(encoding="utf-8").split(MARK)
    lines = []
    for group, options in groupby(hf.OPTIONS, lambda option: option.group):
        lines += ["", f"## {group}", "", "| Option | Default | Values | Meaning |"]
        lines += ["|---|---|---|---|", *map(row, options)]
    return introduction + MARK + "\n".join(lines) + "\n"


if __name__ == "__main__":
    PAGE.write_text(current_page(), encoding="utf-8", newline="\n")
