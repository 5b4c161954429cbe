"""The whole game, hidden cards included."""

from collections.abc import Iterable, Mapping
from itertools import islice
from typing import TypeAlias

import attrs

from handfoot._basics.arguments import ordered, wrong_type
from handfoot._basics.immutable import immutable
from handfoot._cards.card_text import Cards, listed_cards, sorted_cards
from handfoot._cards.cards import Card
from handfoot._house.topics.rounds import ROUNDS
from handfoot._model.visible import _Visible

Packs: TypeAlias = tuple[tuple[Card, ...], ...]
"""For each round from the first, the cards that are stacked on top of its pack."""


def _packets(packets: Iterable[Cards]) -> tuple[tuple[Card, ...], ...]:
    return tuple(map(sorted_cards, ordered("packets", packets)))


@immutable
@attrs.frozen(kw_only=True, repr=False, weakref_slot=False)
class Player:
    """One seat's cards. Its `repr` shows none of them.

    Attributes:
        hand: The cards held, sorted. A packet that is picked up joins them.
        foot: The cards set aside, sorted. Empty once picked up.
        in_foot: Whether the foot has been picked up.
        played_from_foot: Whether the player has melded or discarded since.
        packets: The packets that are still down and come before the foot, the next one first.
        books_closed: The books that this player has closed in the round. It is kept only where
            `packet_pickup` has `"own_book"`, and is otherwise 0.
    """

    hand: tuple[Card, ...] = attrs.field(converter=sorted_cards)
    foot: tuple[Card, ...] = attrs.field(converter=sorted_cards)
    in_foot: bool = False
    played_from_foot: bool = False
    packets: tuple[tuple[Card, ...], ...] = attrs.field(default=(), converter=_packets)
    books_closed: int = 0

    def __repr__(self) -> str:
        between = "".join(f"{len(packet)} in a packet, " for packet in self.packets)
        return f"<Player: {len(self.hand)} in hand, {between}{len(self.foot)} in foot>"


def cards_down(player: Player) -> tuple[tuple[Card, ...], ...]:
    """A seat's packets that are still down, the next one first and the foot last."""
    return () if player.in_foot else (*player.packets, player.foot)


def cards_left(player: Player) -> tuple[Card, ...]:
    """All of a seat's cards, held or still down."""
    return sum(player.packets, player.hand) + player.foot


def listed_packs(packs: Iterable[Cards]) -> Packs:
    wanted = "a list with one entry for each round, such as ['KH KS 2C']"
    if isinstance(packs, str | bytes | Mapping) or not isinstance(packs, Iterable):
        raise wrong_type("packs", wanted, packs)
    tops = list(islice(ordered("packs", packs), len(ROUNDS) + 1))  # One too many is refused later.
    if any(isinstance(top, Card) for top in tops):
        raise TypeError(f"packs must be {wanted}, not a list of cards")
    return tuple(map(listed_cards, tops))


def _players(players: Iterable[Player]) -> tuple[Player, ...]:
    return tuple(players)


@immutable
@attrs.frozen(kw_only=True, repr=False, weakref_slot=False)
class State(_Visible):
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
        packs: The cards that `new_game` was given to stack, by round. They are as secret.
        pile: The discard pile, top card last.
        claimed: Pile cards that the player has taken, and that wait for the team to open.
        fill_due: How many stock cards wait with them, from a fill or `pickup_draws`.
        permission: The partners' answer in this turn. None until it is settled.
        reshuffles_used: How often the pile has been reshuffled in this round.
        finished_rounds: The scores of the finished rounds.
        starting_totals: What each team began with: zero, unless `position` was given `totals`.
        ply: Moves made so far, by which a server spots a move sent twice.
        out_seat: Who has gone out, during the `last_turns` of the others. Otherwise None.
    """

    seed: int
    players: tuple[Player, ...] = attrs.field(converter=_players)
    stock: tuple[Card, ...] = attrs.field(converter=listed_cards)
    packs: Packs = attrs.field(default=(), converter=listed_packs)

    def __repr__(self) -> str:
        return f"<State: round {self.round}, {self.phase}, to_act={self.to_act}, ply={self.ply}>"
