"""Views: built from what may be seen, never by deleting secrets from a copy."""

from collections.abc import Iterable, Sequence

import attrs

from handfoot._basics.arguments import flag, numbered, wrong_type
from handfoot._basics.construction import builder
from handfoot._basics.errors import IllegalMoveError
from handfoot._basics.reasons import Reason
from handfoot._cards.cards import ALL_CARDS, Card, in_hand_order
from handfoot._engine.moves.applying import is_undoable, listed_moves, require_legal, state_argument
from handfoot._engine.moves.effects import advance
from handfoot._engine.reports.last_call import remembering_last_call
from handfoot._engine.rules.packets import sizes_down
from handfoot._engine.rules.turn import Turn
from handfoot._model.moves import Move
from handfoot._model.state import Player, State, cards_left
from handfoot._model.table import PLAY
from handfoot._model.view import PlayerView, View
from handfoot._model.visible import VISIBLE_FIELDS
from handfoot._wording.refusals import refusal

_view = builder(View, "seat", "hand", "stock_size", "players", copying=VISIBLE_FIELDS)
_state = builder(State, "seed", "players", "stock", "packs", copying=VISIBLE_FIELDS)
_SEEN_BY_ALL = ("in_foot", "played_from_foot", "books_closed")
_player_view = builder(
    PlayerView, "hand_size", "foot_size", "packet_sizes", "left", copying=_SEEN_BY_ALL
)
_player = builder(Player, "hand", "packets", "foot", copying=_SEEN_BY_ALL)


def view(state: State, seat: int | None) -> View:
    """What one seat may see, or a spectator if `seat` is None. It is safe to send to them.

    Raises:
        InvalidStateError: If there is no such seat.
    """
    players = state_argument(state).players
    viewer = None if seat is None else numbered("seat", seat, len(players))
    hand = () if viewer is None else players[viewer].hand
    return _view(state, viewer, hand, len(state.stock), _seats(state))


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


def view_argument(seen: View) -> View:
    if not isinstance(seen, View):
        raise wrong_type("view", "a View, as from view(state, seat)", seen)
    return seen


def filled_in(
    seen: View, seats: Iterable[Sequence[Iterable[Card]]], stock: Iterable[Card], seed: int
) -> State:
    """The state behind a view, given the stock, and each seat's hand followed by its packets."""
    players = []
    for shown, cards in zip(seen.players, seats, strict=True):
        hand, *down = map(in_hand_order, cards)
        players.append(_player(shown, hand, tuple(down[:-1]), down[-1] if down else ()))
    return _state(seen, seed, tuple(players), tuple(stock), ())


def preview(view: View, moves: Iterable[Move], *, assume_permission: bool = False) -> View:
    """The view after some moves that can be undone, for a client that stages them.

    Send the same moves to `apply_all` once the player is sure.

    Args:
        view: The view of the seat to act.
        moves: The moves, in order.
        assume_permission: Judge them as if the partners had said yes, provided that they have
            not been asked. The view that comes back then has that yes as its `permission`.

    Raises:
        IllegalMoveError: For the first move that is illegal, or that cannot be undone and so
            cannot be shown without the state (`move_after_reveal`). Its place is the `index`.
    """
    seen, batch = view_argument(view), listed_moves(moves)
    if flag("assume_permission", assume_permission):
        seen = with_a_yes(seen) or seen
    for index, move in enumerate(batch):
        require_legal(seen, move, None, index)
        if not is_undoable(seen, move):
            raise IllegalMoveError(refusal(Reason.MOVE_AFTER_REVEAL), index)
        seen = staged(seen, move)
    return seen


def with_a_yes(seen: View) -> View | None:
    """The view as it would be after a yes, or None if that is not for this player to ask now."""
    if seen.phase is not PLAY or seen.permission is not None or seen.seat != seen.turn:
        return None
    turn = Turn(seen)
    return attrs.evolve(seen, permission=True) if turn.asks and turn.in_foot else None


def staged(seen: View, undoable: Move) -> View:
    """The view after a legal move that can be undone."""
    blank = ALL_CARDS[-1:]  # Stands for every hidden card. No such move reads one.
    seats = [
        [
            seen.hand if seat == seen.seat else blank * player.hand_size,
            *(blank * size for size in sizes_down(player)),
        ]
        for seat, player in enumerate(seen.players)
    ]
    return view(advance(filled_in(seen, seats, blank * seen.stock_size, 0), undoable), seen.seat)
