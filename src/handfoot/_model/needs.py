"""What a team still lacks."""

import attrs

from handfoot._model.score import numbers_tuple


@attrs.frozen(kw_only=True)
class Needs:
    """What stands between a team and opening, or going out, as the table is now.

    Attributes:
        opened: Whether the team has opened. Even a minimum of 0 takes a meld.
        points: The points still to lay for the opening.
        red_books: Red books still missing.
        black_books: Black books still missing, after any spare red ones that may stand in.
        wild_books: Wild books still missing.
        waiting_for: Seats that, under `partner_foot`, keep their partners from going out until
            they have picked up the foot or played from it.
        permission: Whether a yes from the partners is still needed.
    """

    opened: bool
    points: int
    red_books: int
    black_books: int
    wild_books: int
    waiting_for: tuple[int, ...] = attrs.field(converter=numbers_tuple)
    permission: bool
