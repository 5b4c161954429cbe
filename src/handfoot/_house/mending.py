"""Making rules that were drawn at random playable. Throwing the others away would lose most."""

from collections.abc import Iterable, Iterator, Mapping

from handfoot._house.options import Option
from handfoot._house.problems import InvalidRulesError, Problem
from handfoot._house.rules import BASIC, OPTION_NAMED, Rules, changed

_MOST_TRIED = 31  # All of a range of cards or of books, and the start of one of points.


def mended(drawn: Mapping[str, object], fixed: Mapping[str, object]) -> Rules:
    """Rules with the fixed options, and the drawn ones but for those at fault, which are reset.

    Raises:
        InvalidRulesError: If the fixed options stand in the way.
    """
    options = {name: option.default for name, option in OPTION_NAMED.items()} | {**drawn, **fixed}
    settled = set(fixed)
    while True:
        try:
            return changed(BASIC, options)
        except InvalidRulesError as error:
            problem = error.problems[0]
            free = [OPTION_NAMED[name] for name in problem.options if name not in settled]
            if resets := [{it.name: it.default} for it in free if options[it.name] != it.default]:
                enough = (it for it in resets if problem.options not in _faults(options | it))
                options |= next(enough, resets[0])
            elif room := _way_round(problem, options, free):
                options |= room
                settled |= room.keys()
            else:
                raise


def _way_round(
    problem: Problem, options: Mapping[str, object], free: Iterable[Option]
) -> dict[str, object]:
    """A value that makes room for a fixed option, as `wild_melds` must for `wild_books_needed`."""
    for option in free:
        left = {it: _faults({**options, option.name: it}) for it in _other_values(option)}
        if mending := [value for value in left if problem.options not in left[value]]:
            return {option.name: min(mending, key=lambda value: len(left[value]))}
    return {}


def _other_values(option: Option) -> Iterator[object]:
    match option.kind, option.default:
        case "boolean", default:
            yield not default
        case "choice", _:
            yield from option.choices
        case "choices", _:
            yield option.choices
        case "integer", _:
            assert option.minimum is not None
            assert option.maximum is not None
            yield from range(option.minimum, option.maximum + 1)[:_MOST_TRIED]
        case "integers", tuple(default):
            yield from (default[:length] for length in range(len(default)))


def _faults(options: Mapping[str, object]) -> list[tuple[str, ...]]:
    try:
        changed(BASIC, options)
    except InvalidRulesError as error:
        return [problem.options for problem in error.problems]
    return []
