"""What can be wrong with a set of rules, and the error that reports it."""

from collections.abc import Iterable
from itertools import islice

import attrs

from handfoot._basics.errors import HandFootError
from handfoot._basics.immutable import immutable
from handfoot._language.catalogue import translator
from handfoot._language.lang import Lang
from handfoot._language.phrases import Text, phrase, said

MOST_PROBLEMS = 100  # Checking stops there: a hint for each of thousands would be slow.


@immutable
@attrs.frozen(repr=False)
class Problem:
    """One thing that is wrong with a set of rules.

    Attributes:
        options: The names of the options at fault. Changing one of them could mend it.
    """

    options: tuple[str, ...]
    _text: Text

    @property
    def message(self) -> str:
        """What is wrong, in English."""
        return self.line()

    def line(self, lang: Lang = "en") -> str:
        """What is wrong, in the host's language."""
        return said(translator(lang), self._text)

    def _reported(self, lang: Lang) -> str:
        """Its line in an error, where there is no field of a form for it to stand beside."""
        return self.line(lang)

    def __str__(self) -> str:
        return self._reported("en")

    def __repr__(self) -> str:
        return f"Problem(options={self.options!r}, message={self.message!r})"


class WrongType(Problem):
    """A problem that `except TypeError` should catch too."""


class Clash(Problem):
    """Options that cannot be played together. Its sentence is for players, so `str` adds names."""

    def _reported(self, lang: Lang) -> str:
        return f"{', '.join(self.options)}: {self.line(lang)}"


class InvalidRulesError(HandFootError, ValueError):
    """House rules that are misspelt, out of range or cannot be played together.

    Attributes:
        options: The names of the options at fault.
        problems: Each fault with its own `options` and `message`, so that a form can mark
            every field.
    """

    def __init__(self, message: Text, options: Iterable[str] = ()) -> None:
        super().__init__(str(message))
        self.options: tuple[str, ...] = tuple(dict.fromkeys(options))
        self.problems: tuple[Problem, ...] = (Problem(self.options, message),)


class RulesTypeError(InvalidRulesError, TypeError):
    """An option of the wrong Python type, which either `except` clause may catch."""


def refusal(problems: Iterable[Problem], *, from_file: bool = False) -> InvalidRulesError:
    """One error that lists all the problems.

    A wrong type in a file is the writer's slip and not the caller's, so it is no `TypeError`.
    """
    found = tuple(dict.fromkeys(problems))
    mistyped = not from_file and any(isinstance(problem, WrongType) for problem in found)
    error = (RulesTypeError if mistyped else InvalidRulesError)(
        "\n".join(map(str, found)), (name for problem in found for name in problem.options)
    )
    error.problems = found
    return error


def refuse_rules(problems: Iterable[Problem], *, from_file: bool = False) -> None:
    """Raise the `refusal`, if there are any problems."""
    if found := list(islice(problems, 2 * MOST_PROBLEMS)):
        raise refusal(found, from_file=from_file)


def in_round(round: object, problem: Problem) -> Problem:
    """The problem, as one of the table that `by_round` has for a round."""
    options = tuple(dict.fromkeys(("by_round", *problem.options)))
    blanks = {"round": str(round), "problem": problem._text}
    if isinstance(problem, Clash):
        return Clash(options, phrase("From round {round}: {problem}", **blanks))
    return type(problem)(options, phrase("by_round, from round {round}: {problem}", **blanks))
