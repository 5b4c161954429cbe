"""Checks on what callers pass, and safe ways to mention it in an error."""

import operator
from collections.abc import Iterable, Mapping
from typing import TypeVar

from handfoot._basics.errors import InvalidStateError

SEED_BITS = 1024
LARGEST = 2**53 - 1  # Of the numbers in a save: JavaScript rounds whatever is larger.
_LONGEST_QUOTE = 40
_T = TypeVar("_T")


def plain(value: object) -> object:
    """The `str`, `int` or `bool` that an enum member or a NumPy scalar stands for.

    Such a value prints as something else, so it must not reach a save, a seed or a shared cache.
    Anything else is returned as it is, for the caller to refuse.
    """
    if isinstance(value, bool):
        return value
    if isinstance(value, str):
        return str.__str__(value)
    # Before version 2.3, NumPy's booleans pass for the numbers 0 and 1.
    if type(value).__module__ == "numpy" and type(value).__name__ in ("bool", "bool_"):
        return bool(value)
    if hasattr(value, "__index__"):
        try:
            return operator.index(value)
        except TypeError:  # Every array has `__index__`, though most are not one number.
            pass
    return value


def shown(value: object) -> str:
    """Quote untrusted input briefly, with control characters escaped."""
    value = plain(value)
    if isinstance(value, str):
        cut = "..." if len(value) > _LONGEST_QUOTE else ""
        return repr(value[:_LONGEST_QUOTE]) + cut
    if isinstance(value, int) and value.bit_length() > 64:
        return "a huge number"
    if value is None or isinstance(value, int | float):
        return repr(value)
    return f"a value of type {type(value).__name__}"


def closest(word: str, known: Iterable[str]) -> str | None:
    """The known word that a misspelt one is nearest to, if any is near."""
    import difflib  # Only errors need it.

    return next(iter(difflib.get_close_matches(word[:_LONGEST_QUOTE].lower(), list(known))), None)


def suggestion(word: str, known: Iterable[str]) -> str:
    """A "did you mean" sentence with a leading space, or nothing if no known word is close."""
    close = closest(word, known)
    return f" Did you mean {close!r}?" if close else ""


def wrong_type(name: str, wanted: str, got: object) -> TypeError:
    """The error for a wrong Python type. It names the type only: the value may be a secret."""
    return TypeError(f"{name} must be {wanted}, not {type(got).__name__}")


def whole(name: str, value: object) -> int:
    """A plain `int`, from any integer but `True` and `False`. Keep the result, not the argument."""
    number = value if type(value) is int else plain(value)
    if type(number) is not int:
        raise wrong_type(name, "an int", value)
    return number


def flag(name: str, value: object) -> bool:
    truth = plain(value)
    if not isinstance(truth, bool):
        raise wrong_type(name, "True or False", value)
    return truth


def is_unordered(values: object) -> bool:
    """Whether these come in an order that the caller did not choose. A dict's keys do not."""
    return isinstance(values, set | frozenset) and len(values) > 1


def ordered(name: str, values: Iterable[_T]) -> Iterable[_T]:
    """The same values, for a place where their order matters."""
    if is_unordered(values):
        raise wrong_type(name, "in order, as in a list", values)
    return values


def numbered(name: str, value: object, count: int) -> int:
    """A seat or a team, out of `count` that are numbered from 0."""
    number = whole(name, value)
    if not 0 <= number < count:
        raise InvalidStateError(f"{name} must be from 0 to {count - 1}, not {shown(number)}")
    return number


def by_number(name: str, noun: str, given: Mapping[int, _T], count: int) -> dict[int, _T]:
    """A mapping by seat or by team, with its keys checked."""
    if not isinstance(given, Mapping):
        raise wrong_type(name, f"a mapping by {noun}, such as {{0: ...}}", given)
    return {numbered(f"a {noun} in {name}", key, count): value for key, value in given.items()}


def valid_seed(value: int) -> int:
    """A seed that is short enough to be written into a save."""
    seed = whole("seed", value)
    if seed.bit_length() > SEED_BITS:
        raise InvalidStateError(f"a seed has at most {SEED_BITS} bits", "seed")
    return seed
