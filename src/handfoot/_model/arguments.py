"""Checks on what callers pass, and safe ways to mention it in an error."""

from collections.abc import Iterable

from handfoot._model.errors import InvalidStateError

SEED_BITS = 1024
_LONGEST_QUOTE = 40


def shown(value: object) -> str:
    """Quote untrusted input briefly, with control characters escaped."""
    if isinstance(value, str):
        cut = "..." if len(value) > _LONGEST_QUOTE else ""
        return repr(str(value[:_LONGEST_QUOTE])) + cut
    if isinstance(value, int) and value.bit_length() > 64:
        return "a huge number"
    if value is None or isinstance(value, int | float):
        return repr(value)
    return f"a value of type {type(value).__name__}"


def suggestion(word: str, known: Iterable[str]) -> str:
    """A "did you mean" sentence with a leading space, or nothing if no known word is close."""
    import difflib  # Only errors need it.

    close = difflib.get_close_matches(word[:_LONGEST_QUOTE].lower(), list(known), n=1)
    return f" Did you mean {close[0]!r}?" if close else ""


def wrong_type(name: str, wanted: str, got: object) -> TypeError:
    """The error for a wrong Python type. It names the type only: the value may be a secret."""
    return TypeError(f"{name} must be {wanted}, not {type(got).__name__}")


def whole(name: str, value: object) -> int:
    """An `int`, which `True` and `False` are not."""
    if isinstance(value, bool) or not isinstance(value, int):
        raise wrong_type(name, "an int", value)
    return int(value)


def flag(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise wrong_type(name, "True or False", value)
    return value


def numbered(name: str, value: object, count: int) -> int:
    """A seat or a team, out of `count` that are numbered from 0."""
    number = whole(name, value)
    if not 0 <= number < count:
        raise InvalidStateError(f"{name} must be from 0 to {count - 1}, not {shown(number)}")
    return number


def valid_seed(value: int) -> int:
    """A seed that is short enough to be written into a save."""
    seed = whole("seed", value)
    if seed.bit_length() > SEED_BITS:
        raise InvalidStateError(f"a seed has at most {SEED_BITS} bits", "seed")
    return seed
