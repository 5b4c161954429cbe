"""The bots' luck. `random` is not promised to give the same choices on every Python."""

import hashlib
from collections.abc import Sequence
from typing import TypeVar

from handfoot._cards.cards import in_order
from handfoot._model.view import View

_T = TypeVar("_T")


def derived(*key: int | str) -> int:
    """A 64-bit number that follows from the key, and looks unrelated to any other key's."""
    digest = hashlib.blake2b("/".join(map(str, key)).encode(), digest_size=8).digest()
    return int.from_bytes(digest)


def pick(choices: Sequence[_T], seed: int, view: View) -> _T:
    """One of the choices, uniformly. It follows from the view, so a bot needs no memory."""
    if len(choices) == 1:
        return choices[0]
    hand = bytes(map(in_order, view.hand)).hex()
    return choices[derived(seed, view.ply, view.stock_size, hand) % len(choices)]
