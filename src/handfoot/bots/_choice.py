"""What every judgement returns: a move, with the reason that decided it."""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from handfoot._cards.cards import Card
from handfoot._model.moves import Move

Fact: TypeAlias = int | Card | tuple[Card, ...]


class Why(NamedTuple):
    """A reason, not yet in words, since most callers want only the move.

    Attributes:
        key: Which sentence says it: a code, or `code.case`.
        facts: What fills that sentence's blanks. `_wording.py` says how each name is worded.
    """

    key: str
    facts: Mapping[str, Fact]

    @property
    def code(self) -> str:
        return self.key.partition(".")[0]


class Choice(NamedTuple):
    move: Move
    why: Why


def because(key: str, **facts: Fact) -> Why:
    return Why(key, facts)
