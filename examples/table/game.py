"""One game in progress. This is the only file that plays on the state; the rest get views."""

from collections.abc import Sequence

import handfoot as hf
from handfoot.bots import HeuristicBot

from .store import Saved, Skill

SKILLS: tuple[Skill, ...] = ("beginner", "club", "expert")


def bot_move(view: hf.View, skill: Skill = "expert") -> hf.Move:
    """What a bot would do. It keeps no memory, so a restart changes nothing."""
    return HeuristicBot(view.ply, skill=skill).choose(view)


class Game:
    """A person's melds are *staged*: only they see them until a move that cannot be undone."""

    def __init__(self, saved: Saved) -> None:
        self.names, self.people, self.skill = saved.names, saved.people, saved.skill
        self.earlier, self.players = saved.earlier, saved.start.rules.players
        self._states = [saved.start]  # What everyone has seen, then one for each staged move.
        self._logs: dict[int, list[tuple[int, hf.Event]]] = {seat: [] for seat in self.people}
        for move in saved.moves:
            self.play(move)

    def staged(self, seat: int) -> int:
        """How many moves this seat could take back."""
        return len(self._states) - 1 if seat == self._states[0].to_act else 0

    def view(self, seat: int) -> hf.View:
        return hf.view(self._states[self.staged(seat)], seat)

    def log(self, seat: int) -> list[tuple[int, hf.Event]]:
        """The events that led to a seat's view, each with the ply of its move."""
        now = self._states[self.staged(seat)].ply
        return [entry for entry in self._logs[seat] if entry[0] < now]

    def waiting_bot(self) -> int | None:
        """The seat of the bot that should move now, if any."""
        state = self._states[-1]
        return None if state.to_act in self.people or state.round_is_over else state.to_act

    def check(self, seat: int, moves: Sequence[hf.Move]) -> None:
        """Raise `IllegalMoveError` unless this seat may make these moves."""
        state = self._states[self.staged(seat)]
        # A bot that dealt at once would whisk the score sheet away, so anyone calls for the deal.
        hf.apply_all(state, moves, seat=None if state.round_is_over else seat)

    def play(self, move: hf.Move) -> None:
        state = self._states[-1]
        for seat, log in self._logs.items():
            log.extend((state.ply, event) for event in hf.events(state, move, viewer=seat))
        if not (state.to_act in self.people and hf.can_undo(state, move)):
            self._states.clear()
        self._states.append(hf.apply(state, move))

    def take_back(self) -> None:
        self._states.pop()
        for log in self._logs.values():
            log[:] = [entry for entry in log if entry[0] < self._states[-1].ply]
