"""A laid-out turn, judged as a whole."""

from collections.abc import Mapping
from typing import TypeAlias

import attrs

from handfoot._basics.frozen_map import FrozenMap
from handfoot._basics.immutable import immutable
from handfoot._model.moves import Move
from handfoot._model.violation import Violation

Place: TypeAlias = tuple[str, int]


def _problems(problems: Mapping[Place, Violation]) -> Mapping[Place, Violation]:
    return FrozenMap(problems)


@immutable
@attrs.frozen(kw_only=True)
class Arrangement:
    """What `arrange` makes of the cards that a player has laid out.

    Attributes:
        moves: An order that `apply_all` accepts, or None if there is none.
        problems: Why there is none. A key names the faulty group: `("lay", 0)` by its place in
            `lay`, `("add", 2)` by its meld, or `("discard", 0)`. It is `("turn", 0)` when only the
            whole is at fault, as with too few points.
        points: The value of the cards laid out for melds, for a running count.
        needs_permission: Whether `moves` is legal only after the partners have said yes.
    """

    moves: tuple[Move, ...] | None
    problems: Mapping[Place, Violation] = attrs.field(converter=_problems)
    points: int
    needs_permission: bool
