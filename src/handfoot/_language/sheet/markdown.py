"""The little Markdown that the sheet is made of."""

from collections.abc import Iterable
from itertools import chain


def bullets(*groups: Iterable[str]) -> str:
    return "\n".join(f"- {sentence}" for sentence in chain(*groups))


def table(left: str, right: str, rows: Iterable[tuple[str, str]]) -> str:
    lines = [(left, right), ("---", "---:"), *rows]
    return "\n".join(f"| {label} | {points} |" for label, points in lines)
