"""What a team still lacks."""

from collections.abc import Mapping

import attrs

from handfoot._basics.frozen_map import Table
from handfoot._basics.immutable import immutable
from handfoot._language.lang import Lang
from handfoot._model.score import members_tuple
from handfoot._model.violation import by_rank


@immutable
@attrs.frozen(kw_only=True)
class Needs:
    """What stands between a team and opening, or going out, as the table is now.

    `str` says it in an English sentence.

    Attributes:
        opened: Whether the team has opened. Even a minimum of 0 takes a meld.
        points: The points still to lay for the opening.
        red_books: Red books still missing.
        black_books: Black books still missing, after any spare red ones that may stand in.
        wild_books: Wild books still missing.
        rank_books: The ranks whose books are still missing, with how many of each: `{"7": 1}`.
        foot: Whether none of its players is in the foot yet. Only one who is can go out.
        waiting_for: Seats that, under `partner_foot`, keep their partners from going out until
            they have picked up the foot or played from it.
        permission: Whether a yes from the partners is still needed.
    """

    opened: bool
    points: int
    red_books: int
    black_books: int
    wild_books: int
    rank_books: Mapping[str, int] = attrs.field(default=Table({}), converter=by_rank)
    foot: bool
    waiting_for: tuple[int, ...] = attrs.field(converter=members_tuple)
    permission: bool

    def line(self, lang: Lang = "en") -> str:
        """The same in a sentence for players."""
        from handfoot._model.needs_line import needs_line

        return needs_line(self, lang)

    def __str__(self) -> str:
        return self.line()
