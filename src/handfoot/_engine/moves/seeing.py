"""From a state to a view and back. A view is built from what may be seen, never by deleting."""

from collections.abc import Iterable, Sequence

from handfoot._basics.construction import builder
from handfoot._cards.cards import Card, in_hand_order
from handfoot._engine.moves.last_call import remembering_last_call
from handfoot._model.state import Player, State, cards_left
from handfoot._model.view import PlayerView, View
from handfoot._model.visible import VISIBLE_FIELDS

_view = builder(View, "seat", "hand", "stock_size", "players", copying=VISIBLE_FIELDS)
_state = builder(State, "seed", "players", "stock", "packs", copying=VISIBLE_FIELDS)
_SEEN_BY_ALL = ("in_foot", "played_from_foot", "books_closed")
_player_view = builder(
    PlayerView, "hand_size", "foot_size", "packet_sizes", "left", copying=_SEEN_BY_ALL
)
_player = builder(Player, "hand", "packets", "foot", copying=_SEEN_BY_ALL)


def seen_by(state: State, viewer: int | None) -> View:
    hand = () if viewer is None else state.players[viewer].hand
    return _view(state, viewer, hand, len(state.stock), _seats(state))


def own_view(at: State | View) -> View:
    """What the seat to act sees, given the state or that very view."""
    return seen_by(at, at.to_act) if isinstance(at, State) else at


@remembering_last_call
def _seats(state: State) -> tuple[PlayerView, ...]:
    shown = state.round_is_over
    seats = [
        _player_view(
            player,
            len(player.hand),
            len(player.foot),
            tuple(map(len, player.packets)),
            in_hand_order(cards_left(player)) if shown else (),
        )
        for player in state.players
    ]
    return tuple(seats)


def filled_in(
    seen: View, seats: Iterable[Sequence[Iterable[Card]]], stock: Iterable[Card], seed: int
) -> State:
    """The state behind a view, given the stock, and each seat's hand followed by its packets."""
    players = []
    for shown, cards in zip(seen.players, seats, strict=True):
        hand, *down = map(in_hand_order, cards)
        players.append(_player(shown, hand, tuple(down[:-1]), down[-1] if down else ()))
    return _state(seen, seed, tuple(players), tuple(stock), ())
