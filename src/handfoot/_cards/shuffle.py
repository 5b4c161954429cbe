"""The shuffle. Stored records depend on every detail of it, so it never changes."""

import struct
from collections.abc import Iterable, Iterator
from itertools import chain, count
from typing import TypeVar

_T = TypeVar("_T")
_WORD = 1 << 32
_BLOCK = struct.Struct(">256I")


def _words(key: str) -> Iterator[int]:
    """An endless stream of 32-bit numbers: SHAKE-256 of the key and a block number."""
    import hashlib  # Slow to import, and a client that only checks moves never shuffles.

    hashes = (hashlib.shake_256(f"handfoot/{key}/{block}".encode()) for block in count())
    return chain.from_iterable(_BLOCK.unpack(each.digest(_BLOCK.size)) for each in hashes)


def shuffled(items: Iterable[_T], *key: int | str) -> list[_T]:
    """Fisher-Yates, with every choice taken from the stream for this key."""
    result = list(items)
    words = _words("/".join(map(str, key)))
    surely_fair = _WORD - len(result)
    for size, word in zip(range(len(result), 1, -1), words, strict=False):
        while word > surely_fair and word >= _WORD - _WORD % size:  # These would favour low places.
            word = next(words)
        place = word % size
        result[size - 1], result[place] = result[place], result[size - 1]
    return result
