"""From JSON text to data, without losing what a layout must refuse."""

import json
import math
import re
from collections import Counter
from contextlib import suppress
from decimal import Context

from handfoot._basics.errors import ParseError
from handfoot._formats.json.layout import THOUSANDS, TWICE
from handfoot._formats.json.syntax import json_slip
from handfoot._formats.stored import MOST_MOVES, MOVES_HEADING

_MOST_DIGITS = 30
_MOST_BRACKETS = 3 * MOST_MOVES
_SHORT_TEXT = 20_000  # Any number in it is quick to convert.


def parsed(text: str) -> object:
    """Doubled keys, huge numbers and NaN pass, for a layout to refuse with their path."""
    try:
        if len(text) < _SHORT_TEXT:
            with suppress(ValueError):  # Python itself may refuse a long number.
                return _DECODER.decode(text)
        elif text.count("[") + text.count("{") > _MOST_BRACKETS:  # Each costs 30 times its length.
            raise ParseError(f"the JSON has too many lists and objects: over {_MOST_BRACKETS:,}")
        return _WARY_DECODER.decode(text)
    except json.JSONDecodeError as error:
        raise _not_json(error) from None
    except RecursionError:
        raise ParseError("the JSON is nested too deeply") from None


def _not_json(error: json.JSONDecodeError) -> ParseError:
    if not error.doc.strip():
        return ParseError("the text is empty")
    if MOVES_HEADING.search(error.doc):
        return ParseError("this looks like a record as text, which parse_record reads")
    fault = f"this is not JSON, or it is cut short ({error.msg.removesuffix(' at')})"
    if slip := json_slip(error):
        fault = f"this is not JSON. {slip}"
    return ParseError(fault, f"line {error.lineno}, column {error.colno}")


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found = dict(pairs)
    if len(found) < len(pairs):
        counts = Counter(key for key, _ in pairs)
        found |= {key: TWICE for key, count in counts.items() if count > 1}
    return found


def _integer(digits: str) -> int:
    return int(digits[:_MOST_DIGITS])  # Still too large for any field, and quick to convert.


def _float(digits: str) -> object:
    """`1.0` is the whole number 1, but `0.99999999999999999` must not be rounded to it."""
    if re.fullmatch(r"-?[1-9]\d{0,2}\.\d{3}", digits):
        return THOUSANDS
    number = float(digits)
    exact = Context(prec=len(digits), traps=[]).create_decimal(digits)
    return number if exact == number else math.nan


_DECODER = json.JSONDecoder(object_pairs_hook=_object, parse_float=_float)
_WARY_DECODER = json.JSONDecoder(object_pairs_hook=_object, parse_float=_float, parse_int=_integer)
