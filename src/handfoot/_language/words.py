"""The names of things, and lists of them, for the blanks of sentences."""

from collections.abc import Iterable, Sequence
from functools import reduce

from handfoot._basics.names import LONGEST_NAME, Namer, namer
from handfoot._language.catalogue import Translator, translator
from handfoot._language.lang import Lang


def series(say: Translator, items: Iterable[str]) -> str:
    """Items as in "a, b, c"."""
    first, *rest = list(items) or [""]
    # Translators: Joins the items of a list, all but the last.
    return reduce(lambda some, item: say("{items}, {item}", items=some, item=item), rest, first)


def all_of(say: Translator, items: Iterable[str]) -> str:
    """Items as in "a, b and c"."""
    *others, last = list(items) or [""]
    return say("{items} and {last}", items=series(say, others), last=last) if others else last


def one_of(say: Translator, items: Iterable[str]) -> str:
    """Items as in "a, b or c"."""
    *others, last = list(items) or [""]
    return say("{items} or {last}", items=series(say, others), last=last) if others else last


def seat_namer(say: Translator, names: Sequence[str], longest: int = LONGEST_NAME) -> Namer:
    return namer("names", names, lambda seat: say("Seat {number}", number=seat), longest)


def team_namer(say: Translator, names: Sequence[str], longest: int = LONGEST_NAME) -> Namer:
    return namer("team_names", names, lambda team: say("Team {number}", number=team), longest)


def named_after_players(
    teams: Iterable[Iterable[int]], names: Sequence[str], lang: Lang
) -> tuple[str, ...]:
    who = seat_namer(translator(lang), names)
    return tuple(" & ".join(map(who, seats)) for seats in teams)
