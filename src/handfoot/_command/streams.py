"""Input and output on terminals that do not speak UTF-8."""

import codecs
import io
import sys
import unicodedata


def tolerate_any_encoding() -> None:
    """Print the nearest character that the terminal has, and read any byte that it sends."""
    codecs.register_error("nearest_ascii", _nearest_ascii)
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="nearest_ascii")


def _nearest_ascii(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    lacking = error.object[error.start : error.end].translate(str.maketrans("•♣♦♥♠", "*CDHS"))
    letters = (unicodedata.normalize("NFKD", letter)[0] for letter in lacking)  # Less any accent.
    return "".join(letter if letter.isascii() else "?" for letter in letters), error.end
