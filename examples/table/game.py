"""One game in progress. This is the only file that plays on the state; the rest get views."""

from collections import deque

import handfoot as hf
from handfoot.bots import HeuristicBot

from .messages import RefusedError
from .store import Store

LOG_LENGTH = 60


def advice(view: hf.View) -> hf.Move:
    """What a bot would do. It keeps no memory, so a restart changes nothing."""
    return HeuristicBot(seed=view.ply).choose(view)


class Game:
    """A person's melds are *staged*: only they see them until a move that cannot be undone."""

    def __init__(self, store: Store, number: int) -> None:
        self.store, self.number = store, number
        self.people = store.people(number)
        self.logs = {seat: deque[tuple[int, hf.Event]](maxlen=LOG_LENGTH) for seat in self.people}
        self.staged: list[hf.Move] = []
        self._state = store.start(number)
        for move in store.moves(number):
            self._advance(move)

    def view(self, seat: int) -> hf.View:
        view = hf.view(self._state, seat)
        return hf.preview(view, self.staged) if seat == view.to_act else view

    def play(self, seat: int, ply: int, move: hf.Move) -> None:
        """Check a move, save it, and only then let it take effect."""
        view = self._view_at(seat, ply)
        # A bot that dealt at once would whisk the score sheet away, so anyone calls for the deal.
        sender = view.to_act if isinstance(move, hf.Deal) else seat
        hf.apply_all(self._state, [*self.staged, move], seat=sender)
        self.store.add_move(self.number, ply, move)
        self._advance(move)

    def take_back(self, seat: int, ply: int) -> None:
        if self._view_at(seat, ply).to_act != seat or not self.staged:
            raise RefusedError("nothing_staged", "You have nothing to take back.")
        self.store.remove_move(self.number, ply - 1)
        self.staged.pop()

    def _view_at(self, seat: int, ply: int) -> hf.View:
        """Each move names the ply that it was made at, so a second copy of it is out of date."""
        view = self.view(seat)
        if view.ply != ply:
            raise RefusedError("stale", "The table has moved on since then.")
        return view

    def _advance(self, move: hf.Move) -> None:
        seat = self._state.to_act
        staging = seat in self.people and hf.can_undo(self.view(seat), move)
        self.staged.append(move)
        while self.staged and not staging:
            self._show(self.staged.pop(0))

    def _show(self, move: hf.Move) -> None:
        state = self._state
        for seat, log in self.logs.items():
            log.extend((state.ply, event) for event in hf.events(state, move, viewer=seat))
        self._state = hf.apply(state, move)

    def waiting_bot(self) -> int | None:
        """The seat of the bot that should move now, if any."""
        seat = self._state.to_act
        return None if seat in self.people or self._state.round_is_over else seat
