"""Views: built from what may be seen, never by deleting secrets from a copy."""

from collections.abc import Iterable

from handfoot._engine.moves.applying import is_undoable, listed_moves, require_legal, state_argument
from handfoot._engine.moves.effects import advance
from handfoot._language.refusals import refusal
from handfoot._model.arguments import numbered, wrong_type
from handfoot._model.cards import ALL_CARDS, Card
from handfoot._model.errors import IllegalMoveError
from handfoot._model.moves import Move
from handfoot._model.public import PUBLIC_FIELDS
from handfoot._model.state import Player, State
from handfoot._model.view import PlayerView, View
from handfoot._model.violation import Reason


def view(state: State, seat: int | None) -> View:
    """What one seat may see, or a spectator if `seat` is None. It is safe to send to them.

    Raises:
        InvalidStateError: If there is no such seat.
    """
    players = state_argument(state).players
    shown = state.round_is_over
    return View(
        seat=seat,
        hand=() if seat is None else players[numbered("seat", seat, len(players))].hand,
        stock_size=len(state.stock),
        players=[
            PlayerView(
                hand_size=len(player.hand),
                foot_size=len(player.foot),
                in_foot=player.in_foot,
                played_from_foot=player.played_from_foot,
                left=player.hand + player.foot if shown else (),
            )
            for player in players
        ],
        **{name: getattr(state, name) for name in PUBLIC_FIELDS},
    )


def view_argument(seen: View) -> View:
    if not isinstance(seen, View):
        raise wrong_type("view", "a View, as from view(state, seat)", seen)
    return seen


def filled_in(
    seen: View,
    packets: Iterable[tuple[Iterable[Card], Iterable[Card]]],
    stock: Iterable[Card],
    seed: int,
) -> State:
    """The state behind a view, given each seat's hand and foot, and the stock."""
    players = [
        Player(hand=hand, foot=foot, in_foot=p.in_foot, played_from_foot=p.played_from_foot)
        for p, (hand, foot) in zip(seen.players, packets, strict=True)
    ]
    public = {name: getattr(seen, name) for name in PUBLIC_FIELDS}
    return State(seed=seed, players=players, stock=stock, **public)


def preview(view: View, moves: Iterable[Move]) -> View:
    """The view after some moves that can be undone, for a client that stages them.

    Send the same moves to `apply_all` once the player is sure.

    Raises:
        IllegalMoveError: For the first move that is illegal, or that cannot be undone and so
            cannot be shown without the state (`move_after_reveal`). Its place is the `index`.
    """
    return _staged(view_argument(view), listed_moves(moves))


def _staged(seen: View, moves: tuple[Move, ...]) -> View:
    blank = ALL_CARDS[-1:]  # Stands for every hidden card. No move that can be undone reads one.
    for index, move in enumerate(moves):
        require_legal(seen, move, None, index)
        if not is_undoable(seen, move):
            raise IllegalMoveError(refusal(Reason.MOVE_AFTER_REVEAL), index)
        packets = [
            (seen.hand if seat == seen.seat else blank * p.hand_size, blank * p.foot_size)
            for seat, p in enumerate(seen.players)
        ]
        seen = view(advance(filled_in(seen, packets, blank * seen.stock_size, 0), move), seen.seat)
    return seen
