"""What lies face up: melds and teams, and the phase of play."""

from collections.abc import Iterable
from enum import StrEnum

import attrs

from handfoot._basics.immutable import immutable
from handfoot._cards.card_text import sorted_cards
from handfoot._cards.cards import WILD, Card, Rank, cards_repr, spelled
from handfoot._cards.meld_rules import BookKind, Shape


class Phase(StrEnum):
    """What the game is waiting for."""

    DRAW = "draw"
    """The player draws or takes the pile."""
    PLAY = "play"
    """The player melds, asks or discards."""
    ANSWER = "answer"
    """A partner answers "May I go out?"."""
    ROUND_OVER = "round_over"
    """The finished round stays on the table until the next dealer deals."""
    GAME_OVER = "game_over"
    """Nobody moves again."""


# Looking a member up on its enum is slow, and every move does it several times.
DRAW, PLAY, ANSWER, ROUND_OVER, GAME_OVER = Phase


@immutable
@attrs.frozen(kw_only=True, weakref_slot=False)
class Meld:
    """Cards of one rank on the table.

    Attributes:
        rank: The rank of its naturals, or None if it is all wild.
        cards: Its cards, sorted.
        book: Its colour once it has closed, otherwise None.
    """

    rank: Rank | None
    cards: tuple[Card, ...] = attrs.field(converter=sorted_cards, repr=cards_repr)
    book: BookKind | None = None
    _kind: int = attrs.field(init=False, eq=False, repr=False)
    _shape: Shape = attrs.field(init=False, eq=False, repr=False)

    def __attrs_post_init__(self) -> None:
        wilds = sum(card.is_wild for card in self.cards)
        naturals = len(self.cards) - wilds
        object.__setattr__(self, "_kind", self.cards[0]._kind if naturals else WILD)
        object.__setattr__(self, "_shape", (naturals, wilds))

    def __str__(self) -> str:
        return spelled(self.cards) + (f" ({self.book} book)" if self.book else "")


def _melds(melds: Iterable[Meld]) -> tuple[Meld, ...]:
    return tuple(melds)


@immutable
@attrs.frozen(kw_only=True, weakref_slot=False)
class Team:
    """One side's cards on the table in this round.

    Attributes:
        melds: Its melds in the order laid, so that an index is stable for the round.
        red_threes: The red threes that it has laid.
        opened: Whether its melds have reached the minimum.
        minimum: The points that it needs to open in this round.
        adjustment: The bonuses less the penalties that `adjust` has given it in this round.
    """

    melds: tuple[Meld, ...] = attrs.field(default=(), converter=_melds)
    red_threes: tuple[Card, ...] = attrs.field(default=(), converter=sorted_cards, repr=cards_repr)
    opened: bool = False
    minimum: int
    adjustment: int = 0
    _shapes: tuple[tuple[int, Shape], ...] = attrs.field(init=False, eq=False, repr=False)

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "_shapes", tuple((m._kind, m._shape) for m in self.melds))


def teams_tuple(teams: Iterable[Team]) -> tuple[Team, ...]:
    return tuple(teams)
