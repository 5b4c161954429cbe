"""How a command fails: with a few lines for a person, and a status for a script."""

from collections.abc import Iterator
from contextlib import contextmanager

import handfoot as hf
from handfoot._house.custom import registered
from handfoot._language.catalogue import translator

ILLEGAL_MOVE = 1
UNUSABLE_INPUT = 2

_MOST_LINES = 10
_LONGEST_PATH = 300


class CommandError(Exception):
    """Input that a command cannot use. The message is in the user's language already."""

    def __init__(self, message: str, status: int = UNUSABLE_INPUT) -> None:
        super().__init__(message)
        self.status = status


def quoted_path(path: str) -> str:
    """A file's name, which may hold escape characters or be a whole page pasted by mistake."""
    return repr(path[:_LONGEST_PATH]) + ("..." if len(path) > _LONGEST_PATH else "")


def worded(error: Exception, lang: str) -> str:
    """What went wrong, in a few lines."""
    say = translator(lang)
    match error:
        case FileNotFoundError():
            return say("There is no such file or folder.")
        case IsADirectoryError():
            return say("It is not an ordinary file.")
        case PermissionError():
            return say("Permission is denied.")
        case OSError(strerror=str(cause)):
            return f"{cause}."
        case hf.IllegalMoveError(line=None, index=int(index)):  # JSON has no lines to name.
            return say("move {number}", number=index + 1) + f": {hf.explain(error, lang)}"
        case hf.HandFootError():
            lines = hf.explain(error, lang).split("\n")
            if more := len(lines[_MOST_LINES:]):
                rest = say.plural("And {count} more fault.", "And {count} more faults.", more)
                lines[_MOST_LINES:] = [rest]
            if "custom" in getattr(error, "options", ()) and not registered():
                how = say(
                    "For custom rules, write a script that defines them and then calls {call}.",
                    call='runpy.run_module("handfoot", run_name="__main__")',
                )
                lines.append(how)
            return "\n".join(lines)
    return str(error)


@contextmanager
def using(file: str, lang: str, if_illegal: int = ILLEGAL_MOVE) -> Iterator[None]:
    """Name the file in any error about it. `if_illegal` is the status if it has an illegal move."""
    try:
        yield
    except (OSError, hf.HandFootError) as error:
        say, problem = translator(lang), worded(error, lang)
        heading = say("Cannot use {file}:", file=quoted_path(file))
        message = heading + ("\n" if "\n" in problem else " ") + problem
        status = if_illegal if isinstance(error, hf.IllegalMoveError) else UNUSABLE_INPUT
        raise CommandError(message, status) from None
