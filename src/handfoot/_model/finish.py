"""How a team ended a round, for a custom rule to score."""

from collections.abc import Iterable

import attrs

from handfoot._basics.immutable import immutable
from handfoot._cards.card_text import sorted_cards
from handfoot._cards.cards import Card, cards_repr
from handfoot._model.table import Meld


def _melds(melds: Iterable[Meld]) -> tuple[Meld, ...]:
    return tuple(melds)


@immutable
@attrs.frozen(kw_only=True)
class Finish:
    """One team's cards at the end of a round, as `CustomRule.points` gets them.

    Attributes:
        melds: Its melds, open and closed.
        left: The cards left in its players' hands and packets, sorted.
        red_threes: How many red threes it laid.
        went_out: Whether one of its players went out.
    """

    melds: tuple[Meld, ...] = attrs.field(default=(), converter=_melds)
    left: tuple[Card, ...] = attrs.field(default=(), converter=sorted_cards, repr=cards_repr)
    red_threes: int = 0
    went_out: bool = False
