"""Rules that change from one round to the next."""

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, TypeAlias, cast

import attrs

from handfoot._basics.frozen_map import Table
from handfoot._house.converting import in_order, keyed, numbers_by_rank, without_empty
from handfoot._house.declaring import about
from handfoot._house.options import DECLARATIONS, Topic
from handfoot._house.problems import Clash
from handfoot._language.catalogue import Translator, marked

if TYPE_CHECKING:
    from handfoot._house.rules import Rules

HEADING = marked("Table")

ROUNDS = tuple(map(str, range(1, 101)))
BY_ROUND = (
    "hand_size",
    "foot_size",
    "extra_packets",
    "draw_count",
    "pickup_size",
    "red_books_needed",
    "black_books_needed",
    "wild_books_needed",
    "rank_books_needed",
)
RoundValue: TypeAlias = int | str | tuple[int, ...] | Mapping[str, int]


def _rounds(
    tables: Mapping[str, Mapping[str, int | str | Iterable[int] | Mapping[str, int]]],
) -> Mapping[str, Mapping[str, RoundValue]]:
    def value(given: Any) -> Any:
        return numbers_by_rank(given) if isinstance(given, Mapping) else in_order(given)

    given = keyed(tables, ROUNDS, lambda table: keyed(table, BY_ROUND, value))
    return cast("Mapping[str, Mapping[str, RoundValue]]", without_empty(given, ROUNDS))


def _round_or_option(say: Translator, key: str) -> str:
    return say(DECLARATIONS[key].label) if key in BY_ROUND else say("From round {round}", round=key)


@attrs.frozen(kw_only=True, slots=False, eq=False, repr=False)
class Options(Topic):
    by_round: Mapping[str, Mapping[str, RoundValue]] = attrs.field(
        default=Table({}),
        converter=_rounds,
        metadata=about(
            "round_table",
            label=marked("Changes by round"),
            help=marked(
                "Rules that change from a given round on. Each replaces the earlier value whole."
            ),
            also_called=("per round", "each round", "last round", "final round"),
            choices=ROUNDS,
            words=BY_ROUND,
            key_label=_round_or_option,
        ),
    )


def clashes(rules: "Rules") -> Iterator[Clash]:
    """There are none of its own: `Rules` checks each round as a set of rules by itself."""
    return iter(())
