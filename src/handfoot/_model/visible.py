"""What a state and a view have in common: all that everyone at the table can see."""

import attrs

from handfoot._cards.card_text import listed_cards
from handfoot._cards.cards import Card, cards_repr
from handfoot._house.rules import Rules
from handfoot._model.score import RoundScore, numbers_tuple, rounds_tuple
from handfoot._model.table import GAME_OVER, ROUND_OVER, Phase, Team, teams_tuple


@attrs.frozen(
    kw_only=True, init=False, eq=False, repr=False, getstate_setstate=False, weakref_slot=False
)
class _Visible:
    """A field of `State` reaches a view only by being declared here. `State` describes each."""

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
    out_seat: int | None = None

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self.phase is GAME_OVER

    @property
    def round_is_over(self) -> bool:
        """Whether a finished round is on the table, be it the last one or not."""
        return self.phase is ROUND_OVER or self.phase is GAME_OVER


VISIBLE_FIELDS = tuple(attrs.fields_dict(_Visible))
