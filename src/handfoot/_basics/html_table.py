"""The tables that a notebook shows."""

from collections.abc import Iterable, Sequence
from html import escape

# A notebook has MathJax typeset whatever stands between dollar signs. Versions 2 and 3 skip these.
_NOT_MATHS = "tex2jax_ignore mathjax_ignore"


def html_table(heading: Sequence[str], rows: Iterable[Sequence[str]], *notes: str) -> str:
    """A table whose first column names the rows, with notes below it. All text is escaped."""
    head = "".join(f"<th>{escape(cell)}</th>" for cell in heading)
    body = "".join(_row(*row) for row in rows)
    below = "".join(f"<p>{escape(note)}</p>" for note in notes)
    table = f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"
    return f'<div class="{_NOT_MATHS}">{table}{below}</div>'


def _row(name: str, *cells: str) -> str:
    data = "".join(f"<td>{escape(cell)}</td>" for cell in cells)
    return f'<tr><th style="text-align:left;white-space:pre">{escape(name)}</th>{data}</tr>'
