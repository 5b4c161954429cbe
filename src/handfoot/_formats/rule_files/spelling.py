"""Words and numbers as people type them."""

import re
from collections.abc import Iterable
from functools import lru_cache

from handfoot._basics.arguments import plain
from handfoot._cards.cards import Rank

# What e-mail and word processors put in the place of a space, a minus, a line end or nothing.
PASTED = {
    **dict.fromkeys(map(ord, "\xa0\u2007\u2009\u202f\u3000"), " "),
    **dict.fromkeys(map(ord, "\u2010\u2011\u2013\u2212"), "-"),
    **dict.fromkeys(map(ord, "\x85\u2028\u2029"), "\n"),
    **dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\ufeff"), ""),
}
_LONGEST_WORD = 200
_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_RANKS = {
    spelt.lower(): rank.value
    for rank in Rank
    for spelt in (rank.value, rank.name, rank.name + ("es" if rank is Rank.SIX else "s"))
} | {"t": Rank.TEN.value, "jk": Rank.JOKER.value, "wilds": "wild"}


def _bare(word: str) -> str:
    """In lower case, without the marks between its parts. Digits keep theirs: `1-2` is not 12."""
    word = word.translate(PASTED).strip().lower()
    return (
        word if len(word) > _LONGEST_WORD or re.search(r"\d", word) else re.sub(r"[\s_-]", "", word)
    )


@lru_cache(maxsize=64)
def _by_bare_spelling(names: tuple[str, ...]) -> dict[str, str]:
    return {_bare(name): name for name in names}


def known(word: object, names: Iterable[str]) -> str | None:
    """The name that a word spells, whatever its letter case and the marks between its parts."""
    return _by_bare_spelling(tuple(names)).get(_bare(word)) if isinstance(word, str) else None


def word(value: object, words: tuple[str, ...]) -> object:
    """One of the words, of which a rank may be named and a number bare. Otherwise the value."""
    value = plain(value)
    counted = number(value)
    if type(counted) is int and abs(counted) < 1000 and "7" in words:
        return str(counted)
    if not isinstance(value, str):
        return value
    return known(value, words) or known(_RANKS.get(_bare(value)), words) or value.strip()


def boolean(value: object) -> object:
    return _BOOLEANS.get(known(value, _BOOLEANS) or "", plain(value))


def number(value: object) -> object:
    """A whole number, which a form may send as `"6"` or `6.0`. Anything else is left as it is."""
    value = plain(value)
    if isinstance(value, float) and value.is_integer():
        return int(value)
    digits = value.translate(PASTED).strip() if isinstance(value, str) else ""
    if found := re.fullmatch(r"([+-]?\d{1,20})(\.00?)?", digits):
        return int(found[1])
    return value
