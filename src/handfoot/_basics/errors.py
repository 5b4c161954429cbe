"""The errors that the library raises."""

from __future__ import annotations

from typing import TYPE_CHECKING

# `Violation` and `Text` are in higher layers, so a signature names them by their paths.
import handfoot._basics

if TYPE_CHECKING:
    import handfoot._language.phrases
    import handfoot._model.violation

# Each constructor takes its first argument alone, so the default pickling of exceptions (call
# with `args`, then restore `__dict__`) brings back every attribute.


class HandFootError(Exception):
    """The base of every error of this library, apart from `TypeError` for a wrong type."""


class IllegalMoveError(HandFootError, ValueError):
    """A move that the rules refuse.

    Attributes:
        violation: Why it is refused.
        index: Its place, from 0, in a batch or a record. None for a single move.
        line: Its line, from 1, in a record that was read from text. Otherwise None.
    """

    def __init__(
        self,
        violation: handfoot._model.violation.Violation,
        index: int | None = None,
        line: int | None = None,
    ) -> None:
        super().__init__(violation)
        self.violation: handfoot._model.violation.Violation = violation
        self.index: int | None = index
        self.line: int | None = line

    def __str__(self) -> str:
        if self.line is not None:
            return f"Move at index {self.index}, on line {self.line}: {self.violation.message}"
        if self.index is not None:
            return f"Move at index {self.index}: {self.violation.message}"
        return self.violation.message


class PlacedError(HandFootError, ValueError):
    """A fault and where it is. Either may be a `Phrase`, which `explain` can translate."""

    def __init__(
        self, message: handfoot._language.phrases.Text, path: handfoot._language.phrases.Text = ""
    ) -> None:
        super().__init__(f"{path}: {message}" if path else str(message))
        self.path: str = str(path)
        self._text = message
        self._place = path


class InvalidStateError(PlacedError):
    """A table that cannot exist, or a seat, team or seed that does not.

    Attributes:
        path: Where the fault is, such as `teams[0].melds[2]`. Empty if it has no one place.
    """


class ParseError(PlacedError):
    """Text or data that cannot be read.

    Attributes:
        path: Where the fault is, such as `players[1].hand` or `line 7`. May be empty.
        violation: The refusal, where shorthand such as `lay k k k` means no move because the
            rules allow none like it. Otherwise None.
    """

    def __init__(
        self,
        message: handfoot._language.phrases.Text,
        path: handfoot._language.phrases.Text = "",
        violation: handfoot._model.violation.Violation | None = None,
    ) -> None:
        super().__init__(message, path)
        self.violation: handfoot._model.violation.Violation | None = violation
