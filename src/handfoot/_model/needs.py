"""What a team still lacks."""

from collections.abc import Mapping

import attrs

from handfoot._model.options import Table
from handfoot._model.score import numbers_tuple
from handfoot._model.wording import counted, listing


def _by_rank(books: Mapping[str, int]) -> Mapping[str, int]:
    return Table(books)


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
    rank_books: Mapping[str, int] = attrs.field(default=Table({}), converter=_by_rank)
    foot: bool
    waiting_for: tuple[int, ...] = attrs.field(converter=numbers_tuple)
    permission: bool

    def __str__(self) -> str:
        if not self.opened:
            return f"Needs {counted(self.points, 'point') if self.points else 'a meld'} to open."
        lacks = books_lacked(self)
        lacks += ["a player in the foot"] * self.foot
        lacks += ["a partner further on with the foot"] * bool(self.waiting_for)
        lacks += ["permission"] * self.permission
        return f"To go out, needs {listing(lacks, 'and')}." if lacks else "May go out."


def books_lacked(needs: Needs) -> list[str]:
    """The missing books in words, such as "2 red books", one item for each colour."""
    books = {"red": needs.red_books, "black": needs.black_books, "wild": needs.wild_books}
    return [counted(count, f"{kind} book") for kind, count in books.items() if count]
