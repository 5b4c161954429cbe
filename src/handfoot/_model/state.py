"""The whole game, hidden cards included."""

from collections.abc import Iterable

import attrs

from handfoot._model.card_text import listed_cards, sorted_cards
from handfoot._model.cards import Card
from handfoot._model.rules import Rules
from handfoot._model.score import RoundScore, numbers_tuple, rounds_tuple
from handfoot._model.table import GAME_OVER, ROUND_OVER, Phase, Team, teams_tuple


@attrs.frozen(kw_only=True, repr=False, weakref_slot=False)
class Player:
    """One seat's cards. Its `repr` shows none of them.

    Attributes:
        hand: The cards held, sorted. Once the foot is picked up, its cards are here.
        foot: The cards set aside, sorted. Empty once picked up.
        in_foot: Whether the foot has been picked up.
        played_from_foot: Whether the player has melded or discarded since.
    """

    hand: tuple[Card, ...] = attrs.field(converter=sorted_cards)
    foot: tuple[Card, ...] = attrs.field(converter=sorted_cards)
    in_foot: bool = False
    played_from_foot: bool = False

    def __repr__(self) -> str:
        return f"<Player: {len(self.hand)} in hand, {len(self.foot)} in foot>"


def _players(players: Iterable[Player]) -> tuple[Player, ...]:
    return tuple(players)


@attrs.frozen(kw_only=True, repr=False, weakref_slot=False)
class State:
    """A game at one moment. It is secret: send players a `View`.

    Make one with `new_game`, `position` or `from_json`, which check it; the constructor does not.
    Its `repr` shows no card and no seed.

    Attributes:
        rules: The rules in play.
        seed: What every shuffle of the game follows from.
        round: The round, from 1.
        dealer: Who dealt this round.
        phase: What the game is waiting for.
        turn: Whose turn it is.
        to_act: Who must move now: the partner in `answer`, the next dealer in `round_over`,
            None in `game_over`.
        players: Each seat's cards.
        teams: Each team's melds.
        stock: The stock, next card first.
        pile: The discard pile, top card last.
        claimed: Pile cards that the player has taken, and that wait for the team to open.
        fill_due: How many stock cards wait with them, under `short_pile="fill"`.
        permission: The partners' answer in this turn. None until it is settled.
        reshuffles_used: How often the pile has been reshuffled in this round.
        finished_rounds: The scores of the finished rounds.
        starting_totals: What each team began with: zero, unless `position` was given `totals`.
        ply: Moves made so far, by which a server spots a move sent twice.
    """

    rules: Rules
    seed: int
    round: int
    dealer: int
    phase: Phase = attrs.field(converter=Phase)
    turn: int
    to_act: int | None
    players: tuple[Player, ...] = attrs.field(converter=_players)
    teams: tuple[Team, ...] = attrs.field(converter=teams_tuple)
    stock: tuple[Card, ...] = attrs.field(converter=listed_cards)
    pile: tuple[Card, ...] = attrs.field(converter=listed_cards)
    claimed: tuple[Card, ...] = attrs.field(default=(), converter=listed_cards)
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

    def __repr__(self) -> str:
        return f"<State: round {self.round}, {self.phase}, to_act={self.to_act}, ply={self.ply}>"
