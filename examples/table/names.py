"""People's names: read as they are typed or pasted, and only ever shown as text."""

import re
import unicodedata
from collections.abc import Sequence

from .words import RefusedError

LONGEST = 40
# Invisible, but Persian is spelt with the joiners, and emoji are built with them and the tags.
SPELLING_MARKS = re.compile("[\u200c\u200d\U000e0020-\U000e007f]")
NOT_TEXT = ("Cc", "Cs", "Co")  # Controls, halves of a character, and those for private use.


def read_names(typed: Sequence[str]) -> list[str]:
    """A name for each seat. An empty one is a bot's."""
    names = [tidy(name) for name in typed]
    if not any(names):
        raise RefusedError("no_name")
    taken = {likeness(bot_name(seat)) for seat, name in enumerate(names) if not name}
    for seat, name in enumerate(names):
        if not name:
            continue
        is_text = all(unicodedata.category(letter) not in NOT_TEXT for letter in name)
        if not (is_text and likeness(name) and len(name) <= LONGEST):
            raise RefusedError("bad_name", seat=seat + 1, longest=LONGEST)
        if likeness(name) in taken:
            raise RefusedError("same_name", name=name)
        taken.add(likeness(name))
    return names


def tidy(name: str) -> str:
    """Without the odd spaces and marks of direction that come along with a paste."""
    kept = (c for c in name if unicodedata.category(c) != "Cf" or SPELLING_MARKS.match(c))
    return " ".join(unicodedata.normalize("NFC", "".join(kept)).split())


def likeness(name: str) -> str:
    """The same for two names that people could not tell apart."""
    return unicodedata.normalize("NFKC", SPELLING_MARKS.sub("", name)).casefold().strip()


def bot_name(seat: int) -> str:
    return f"Bot {seat + 1}"


def marked(name: str) -> str:
    """A name between two characters that no name has, so that the page never takes it for cards."""
    return f"\ue000{name}\ue001"
