"""The game as one seat may see it."""

from collections.abc import Iterable

import attrs

from handfoot._model.card_text import listed_cards, sorted_cards
from handfoot._model.cards import Card, cards_repr
from handfoot._model.rules import Rules
from handfoot._model.score import RoundScore, numbers_tuple, rounds_tuple
from handfoot._model.table import GAME_OVER, ROUND_OVER, Phase, Team, teams_tuple


@attrs.frozen(kw_only=True)
class PlayerView:
    """What everyone can see of one seat.

    Attributes:
        hand_size: How many cards it holds.
        foot_size: How many cards are in its foot: 0 once that is picked up.
        in_foot: Whether the foot has been picked up.
        played_from_foot: Whether the player has melded or discarded since.
        left: The cards, of hand and foot, that it was caught with. Empty until the round is over.
    """

    hand_size: int
    foot_size: int
    in_foot: bool
    played_from_foot: bool
    left: tuple[Card, ...] = attrs.field(default=(), converter=sorted_cards, repr=cards_repr)


def _players(players: Iterable[PlayerView]) -> tuple[PlayerView, ...]:
    return tuple(players)


@attrs.frozen(kw_only=True)
class View:
    """What one seat, or a spectator, may see. It is safe to send to that viewer.

    The fields not listed here are those of `State`. A notebook shows a view as a picture.

    Attributes:
        seat: Whose view it is, or None for a spectator.
        hand: That seat's hand. Not even its own foot is shown.
        stock_size: How many cards are in the stock.
        players: What everyone can see of each seat.
        pile: The whole pile, top card last, since every card in it was shown to all.
    """

    seat: int | None
    hand: tuple[Card, ...] = attrs.field(converter=sorted_cards, repr=cards_repr)
    stock_size: int
    players: tuple[PlayerView, ...] = attrs.field(converter=_players)
    rules: Rules
    round: int
    dealer: int
    phase: Phase = attrs.field(converter=Phase)
    turn: int
    to_act: int | None
    teams: tuple[Team, ...] = attrs.field(converter=teams_tuple)
    pile: tuple[Card, ...] = attrs.field(converter=listed_cards, repr=cards_repr)
    claimed: tuple[Card, ...] = attrs.field(default=(), converter=listed_cards, repr=cards_repr)
    fill_due: int = 0
    permission: bool | None = None
    reshuffles_used: int = 0
    finished_rounds: tuple[RoundScore, ...] = attrs.field(default=(), converter=rounds_tuple)
    starting_totals: tuple[int, ...] = attrs.field(converter=numbers_tuple)
    ply: int = 0

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self.phase is GAME_OVER

    @property
    def round_is_over(self) -> bool:
        """Whether a finished round is on the table, be it the last one or not."""
        return self.phase is ROUND_OVER or self.phase is GAME_OVER

    def _repr_svg_(self) -> str:
        from handfoot.render import svg  # Notebooks look for this method on the value itself.

        return svg(self)
