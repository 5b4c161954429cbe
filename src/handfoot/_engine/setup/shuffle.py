"""The shuffle. Stored records depend on every detail of it, so it never changes."""

import hashlib
import struct
from collections.abc import Iterable, Iterator
from typing import TypeVar

_T = TypeVar("_T")
_WORD = 1 << 32
_BLOCK = struct.Struct(">256I")


def _words(key: str) -> Iterator[int]:
    """An endless stream of 32-bit numbers: SHAKE-256 of the key and a block number."""
    block = 0
    while True:
        digest = hashlib.shake_256(f"handfoot/{key}/{block}".encode()).digest(_BLOCK.size)
        yield from _BLOCK.unpack(digest)
        block += 1


def shuffled(items: Iterable[_T], *key: int | str) -> list[_T]:
    """Fisher-Yates, with every choice taken from the stream for this key."""
    result = list(items)
    words = _words("/".join(map(str, key)))
    for size in range(len(result), 1, -1):
        for word in words:
            if word < _WORD - _WORD % size:  # The few words above would favour low places.
                break
        place = word % size
        result[size - 1], result[place] = result[place], result[size - 1]
    return result
