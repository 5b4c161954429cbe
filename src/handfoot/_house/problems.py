"""What can be wrong with a set of rules."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from handfoot._basics.errors import HandFootError


class Problem(NamedTuple):
    """One thing that is wrong with a set of rules.

    Attributes:
        options: The names of the options at fault.
        message: What is wrong, in English.
    """

    options: tuple[str, ...]
    message: str


class InvalidRulesError(HandFootError, ValueError):
    """House rules that are misspelt, out of range or cannot be played together.

    Attributes:
        options: The names of the options at fault.
        problems: Each fault with its own `options` and `message`, so that a form can mark
            every field.
    """

    def __init__(self, message: str, options: Iterable[str] = ()) -> None:
        super().__init__(message)
        self.options: tuple[str, ...] = tuple(dict.fromkeys(options))
        self.problems: tuple[Problem, ...] = (Problem(self.options, message),)


class RulesTypeError(InvalidRulesError, TypeError):
    """An option of the wrong Python type, which either `except` clause may catch."""


MOST_PROBLEMS = 100  # Checking stops there: a hint for each of thousands would be slow.


class WrongType(Problem):
    """A problem that `except TypeError` should catch too."""

    __slots__ = ()


def refusal(problems: Iterable[Problem], *, from_file: bool = False) -> InvalidRulesError:
    """One error that lists all the problems.

    A wrong type in a file is the writer's slip and not the caller's, so it is no `TypeError`.
    """
    found = list(dict.fromkeys(problems))
    mistyped = not from_file and any(isinstance(problem, WrongType) for problem in found)
    error = (RulesTypeError if mistyped else InvalidRulesError)(
        "\n".join(problem.message for problem in found),
        (name for problem in found for name in problem.options),
    )
    error.problems = tuple(Problem(*problem) for problem in found)
    return error


def refuse_rules(problems: Iterable[Problem], *, from_file: bool = False) -> None:
    """Raise the `refusal`, if there are any problems."""
    if found := list(islice(problems, 2 * MOST_PROBLEMS)):
        raise refusal(found, from_file=from_file)
