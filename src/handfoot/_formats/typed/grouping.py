"""Sharing the cards of one clause among melds, as in `kings and a joker, queens`."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from math import prod
from typing import TypeAlias

from handfoot._cards.meld_rules import SHORTEST_MELD
from handfoot._formats.typed.card_phrases import (
    MOST_READINGS,
    Part,
    Target,
    Wanted,
    too_many_readings,
)
from handfoot._formats.typed.vocabulary import Role
from handfoot._language.catalogue import Translator

Grouping: TypeAlias = list[Sequence[Part]]

_MOST_GROUPS = 30


def groupings(say: Translator, parts: Sequence[Part]) -> list[Grouping]:
    """Each way to cut the parts into melds. If there is none they stay whole, to be refused."""
    choices = list(_cuts(parts))
    if not 0 < len(choices) < _MOST_GROUPS:
        return [[parts]]
    if prod(map(len, choices)) > MOST_READINGS:
        raise too_many_readings(say)
    ways = []
    for cuts in product(*choices):
        edges = sorted({0, *cuts, len(parts)})
        ways.append([parts[start:end] for start, end in pairwise(edges)])
    return [way for way in ways if all(_stand_apart(*pair) for pair in pairwise(way))] or [[parts]]


def _cuts(parts: Sequence[Part]) -> Iterator[list[int]]:
    """For each meld that ends, the places where it may. A cut at 0 is no cut."""
    rank, wilds_from = None, 0
    for place, part in enumerate(parts):
        if isinstance(part, Target):
            # In `a 7 and a joker to the aces`, the joker may go there by itself.
            if rank and (cuts := [at for at in range(wilds_from, place) if _pause(parts[at])]):
                yield [0, *cuts]
            if 0 < place < len(parts) - 1:
                yield [place + 1]
            rank = None
        elif part.rank:
            # A wild between two ranks may go with either, unless a longer pause says which.
            if rank and part.rank is not rank:
                between = range(wilds_from, place + 1)
                longest = max(_pause(parts[at]) for at in between)
                yield [at for at in between if _pause(parts[at]) == longest]
            rank, wilds_from = part.rank, place + 1


def _pause(part: Part) -> int:
    """How long a pause comes before a part: 2 for a comma, 1 for `and`, or else 0."""
    joint = part.joint if isinstance(part, Wanted) else Role.NONE
    return 2 if Role.COMMA in joint else int(Role.AND in joint)


def _stand_apart(first: Sequence[Part], second: Sequence[Part]) -> bool:
    """`k k k q q q` is two melds, but `k q` is more likely a slip than two moves."""
    if isinstance(first[-1], Target) or _pause(second[0]):
        return True
    return _is_a_whole_meld(first) and _is_a_whole_meld(second)


def _is_a_whole_meld(parts: Sequence[Part]) -> bool:
    cards = [part for part in parts if isinstance(part, Wanted)]
    return any(it.or_more for it in cards) or sum(it.number for it in cards) >= SHORTEST_MELD
