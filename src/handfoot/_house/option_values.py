"""From what a caller passes for an option to the one form that `Rules` keeps.

Equal rules then compare equal, hash, and save alike. Each function passes on whatever it cannot
convert, so that validation names the option.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import islice
from typing import Any, Literal, TypeVar, cast

from handfoot._basics.arguments import is_unordered, plain
from handfoot._basics.frozen_map import Table
from handfoot._house import option_words as words

_T = TypeVar("_T")
_MOST_READ = 1000  # Far more than any option takes, so that an endless iterator is refused.


def _plain(value: _T) -> _T:
    return cast("_T", plain(value))


def is_list(value: object) -> bool:
    """Whether a value is several items. Text is not, nor is an array of no dimensions."""
    several = isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping)
    return several and getattr(value, "ndim", 1) != 0


def _listed(items: Iterable[_T]) -> tuple[_T, ...]:
    if is_list(items):
        return tuple(map(_plain, islice(items, _MOST_READ)))
    return cast("tuple[_T, ...]", _plain(items))


def _ordered(items: Iterable[_T]) -> tuple[_T, ...]:
    return cast("tuple[_T, ...]", items) if is_unordered(items) else _listed(items)


def _all_of(kind: type, items: object) -> bool:
    if not isinstance(items, tuple) or len(items) == _MOST_READ:
        return False
    return all(type(item) is kind for item in items)


def _chosen(chosen: Iterable[_T], literal: object) -> tuple[_T, ...]:
    """Each word once and in the declared order."""
    given, known = _listed(chosen), words.of(literal)
    if _all_of(str, given) and set(given) <= set(known):
        return tuple(sorted(set(given), key=known.index))
    return given


def _keyed(
    table: Mapping[str, _T], keys: Sequence[str], entry: Callable[[_T], _T] = _plain
) -> Mapping[str, _T]:
    """A table in the order of `keys`. Where those are counts or rounds, an `int` will do."""
    if not isinstance(table, Mapping) or len(table) > _MOST_READ:
        return table
    given = {}
    for written, value in table.items():
        key: Any = plain(written)
        if type(key) is int and keys[0] == "1" and 0 < key <= len(keys) and str(key) not in table:
            key = str(key)
        given[key] = entry(value)
    return Table({key: given[key] for key in keys if key in given} | given)


def _without_empty(table: Mapping[str, _T], keys: Sequence[str]) -> Mapping[str, _T]:
    if not isinstance(table, Table):
        return table
    empty = [k for k in keys if isinstance(entry := table.get(k), tuple | Table) and not entry]
    return Table({key: entry for key, entry in table.items() if key not in empty})


# Type checkers read what `Rules` accepts from these signatures, so each type has its own.


def upcard_rejects(chosen: Iterable[words.UpcardReject]) -> tuple[words.UpcardReject, ...]:
    return _chosen(chosen, words.UpcardReject)


def claims(chosen: Iterable[words.Claim]) -> tuple[words.Claim, ...]:
    return _chosen(chosen, words.Claim)


def targets(chosen: Iterable[words.PickupTarget]) -> tuple[words.PickupTarget, ...]:
    return _chosen(chosen, words.PickupTarget)


def freeze_causes(chosen: Iterable[words.FreezeCause]) -> tuple[words.FreezeCause, ...]:
    return _chosen(chosen, words.FreezeCause)


def sources(chosen: Iterable[words.RedThreeSource]) -> tuple[words.RedThreeSource, ...]:
    return _chosen(chosen, words.RedThreeSource)


def packet_pickups(pickups: Iterable[words.PacketPickup]) -> tuple[words.PacketPickup, ...]:
    return _ordered(pickups)


def numbers(numbers: Iterable[int]) -> tuple[int, ...]:
    return _ordered(numbers)


def thresholds(totals: Iterable[int]) -> tuple[int, ...]:
    """They must rise, so a set of them has only one meaning."""
    given = _listed(totals)
    return tuple(sorted(given)) if is_unordered(totals) and _all_of(int, given) else given


def sizes(sizes: Iterable[int] | Literal["any"]) -> tuple[int, ...] | Literal["any"]:
    given = _listed(cast("Iterable[int]", sizes))
    return tuple(sorted(set(given))) if _all_of(int, given) else given


def penalty(points: int) -> int:
    points = _plain(points)
    return abs(points) if type(points) is int else points


def card_values(points: Mapping[str, int]) -> Mapping[str, int]:
    given = _keyed(points, words.RANKS)
    if not isinstance(given, Table):
        return given
    return _keyed({**words.BASIC_VALUES, **given}, words.RANKS)


def by_rank(numbers: Mapping[str, int]) -> Mapping[str, int]:
    return _keyed(numbers, words.RANKS)


def by_count(points: Mapping[str, int]) -> Mapping[str, int]:
    return _keyed(points, words.RED_THREE_COUNTS)


def rank_wilds(ranks: Mapping[str, words.RankWilds]) -> Mapping[str, words.RankWilds]:
    return _keyed(ranks, words.RANKS)


def bans(banned: Mapping[str, Iterable[words.Ban]]) -> Mapping[str, tuple[words.Ban, ...]]:
    given = _keyed(banned, words.BANNABLE, lambda chosen: _chosen(chosen, words.Ban))
    return cast("Mapping[str, tuple[words.Ban, ...]]", _without_empty(given, words.BANNABLE))


def rounds(
    tables: Mapping[str, Mapping[str, int | str | Iterable[int] | Mapping[str, int]]],
) -> Mapping[str, Mapping[str, words.RoundValue]]:
    def value(given: Any) -> Any:
        return by_rank(given) if isinstance(given, Mapping) else _ordered(given)

    given = _keyed(tables, words.ROUNDS, lambda table: _keyed(table, words.BY_ROUND, value))
    return cast("Mapping[str, Mapping[str, words.RoundValue]]", _without_empty(given, words.ROUNDS))
