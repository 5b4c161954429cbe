"""Input and output that are closed, or that do not speak UTF-8."""

import codecs
import io
import os
import sys
import unicodedata


def set_up_streams() -> None:
    """Print the nearest character that the terminal has, and read any byte that it sends."""
    for name, mode in ("stdin", "r"), ("stdout", "w"), ("stderr", "w"):
        if getattr(sys, name) is None:  # Whoever started the program had closed it.
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: SIM115
    codecs.register_error("nearest_ascii", _nearest_ascii)
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="nearest_ascii")


def write_files_as_utf8() -> None:
    """For output that will be read back, which must lose no letter to a Windows code page."""
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8", errors=sys.stdout.errors)


def abandon_output() -> None:
    """After a write has failed. Python flushes once more as it exits, and would report it again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _nearest_ascii(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    lacking = error.object[error.start : error.end].translate(str.maketrans("•♣♦♥♠", "*CDHS"))
    letters = (unicodedata.normalize("NFKD", letter)[0] for letter in lacking)  # Less any accent.
    return "".join(letter if letter.isascii() else "?" for letter in letters), error.end
