"""A mapping as a list of fields, so that nothing in a web form's answers is lost."""

import re
from collections.abc import Callable, Iterable, Mapping
from itertools import islice

from handfoot._basics.arguments import plain
from handfoot._house.problems import InvalidRulesError
from handfoot._language.phrases import phrase

_MOST_FIELDS = 5000  # A form with a box for everything that every round can change has 2,500.

_PATH = re.compile(r"([^.\[]++)(?:\.(.+)|\[([^\]]++)\](.*))", re.DOTALL)


class Repeated(tuple[object, ...]):
    """The values of a key that a form sent more than once."""


class Fields(list[tuple[object, object]]):
    """Keys with their values. Unlike a mapping, it can hold a key twice, to be reported."""


def fields_of(given: Mapping[object, object] | Mapping[str, object] | Fields) -> Fields:
    """Each key once, with all its values.

    Raises:
        InvalidRulesError: If there are far too many.
    """
    if isinstance(given, Fields):
        return given
    values: dict[object, list[object]] = {}
    for key, value in islice(_pairs(given), _MOST_FIELDS + 1):
        values.setdefault(plain(key), []).append(value)
    if sum(map(len, values.values())) > _MOST_FIELDS:
        raise InvalidRulesError(
            phrase("There are too many entries: over {most}.", most=_MOST_FIELDS)
        )
    return Fields((key, v[0] if len(v) == 1 else Repeated(v)) for key, v in values.items())


def _pairs(
    given: Mapping[object, object] | Mapping[str, object],
) -> Iterable[tuple[object, object]]:
    """`items()` of most frameworks' forms keeps one value of a key, and drops the rest."""
    if hasattr(given, "multi_items"):  # Starlette
        yield from given.multi_items()
    elif hasattr(given, "getlist"):  # Werkzeug and Django
        yield from ((key, value) for key in given for value in given.getlist(key) or [""])
    else:
        yield from given.items()


def nested(fields: Fields, is_table: Callable[[str], bool]) -> Fields:
    """Gather flat keys such as `rank_bonuses.8` or `rank_bonuses[8]` under their table's name."""
    gathered = Fields()
    tables: dict[str, Fields] = {}
    for key, value in fields:
        name = key.removesuffix("[]") if isinstance(key, str) else key
        path = _PATH.fullmatch(name) if isinstance(name, str) else None
        if path is None or not is_table(path[1]):
            gathered.append((name, value))
            continue
        if path[1] not in tables:
            tables[path[1]] = Fields()
            gathered.append((path[1], tables[path[1]]))
        tables[path[1]].append((path[2] or path[3] + path[4], value))
    return gathered


def is_blank(value: object) -> bool:
    """Whether a form's box was left empty, or all of its boxes of one name were."""
    values = value if isinstance(value, Repeated) else [value]
    return all(isinstance(each, str) and not each.strip() for each in values)
