"""A state together with all the states that led to it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import final

from handfoot._basics.arguments import numbered, whole
from handfoot._basics.immutable import immutable
from handfoot._cards.card_text import Cards
from handfoot._cards.cards import Card
from handfoot._engine.history.record import (
    Adjustment,
    Record,
    Step,
    checked_steps,
    valid_record,
    with_steps,
)
from handfoot._engine.history.tallies import Known, SeatStats, known_after, stats_of
from handfoot._engine.moves.adjusting import adjust
from handfoot._engine.moves.applying import states_after
from handfoot._engine.moves.effects import advance
from handfoot._engine.moves.rounds import first_deal, new_game
from handfoot._engine.reports.narration import Log
from handfoot._house.rules import BASIC, Rules
from handfoot._language.catalogue import translator
from handfoot._language.lang import Lang
from handfoot._language.words import team_namer
from handfoot._model.events import Event
from handfoot._model.log import adjustment_line
from handfoot._model.moves import Move
from handfoot._model.state import State
from handfoot._model.table import DRAW


@final
@immutable
class Game:
    """A game with its history. It never changes: each method that plays gives a new game.

    Games that follow one another share their past, so keeping them all costs little. Like a state
    it is secret, and its `repr` shows no card. Two games are equal if their records are.

    Args:
        rules: The house rules.
        seed: As for `new_game`.
        names: The players, by seat, for the log and the record.
        packs: As for `new_game`.

    Raises:
        InvalidStateError: If the names or the packs do not fit the game.
    """

    __slots__ = ("_known", "_last", "_start", "_state")

    def __init__(
        self,
        rules: Rules = BASIC,
        *,
        seed: int | None = None,
        names: Sequence[str] = (),
        packs: Iterable[Cards] = (),
    ) -> None:
        self._state = state = new_game(rules, seed=seed, packs=packs)
        self._start = Record(rules, state.seed, (), names, state.packs)
        self._last: tuple[Game, Step] | None = None  # The game before this one, and what was done.
        self._known: Known | None = ((),) * rules.players  # None until somebody asks.

    @classmethod
    def from_record(cls, record: Record) -> "Game":
        """The game at the end of a record.

        Raises:
            IllegalMoveError: If a move is refused, as in `replay`.
            InvalidStateError: If an adjustment falls between rounds.
        """
        rules = valid_record(record).rules
        game = cls(rules, seed=record.seed, names=record.names, packs=record.packs)
        return game._followed_by(checked_steps(record, game._state))

    @property
    def state(self) -> State:
        """The game as it stands now."""
        return self._state

    @property
    def names(self) -> tuple[str, ...]:
        """The players' names, as they were given."""
        return self._start.names

    @property
    def record(self) -> Record:
        """The whole game so far, to store with `to_json` or `format_record`."""
        return with_steps(self._start, (step for _, step in self._history()))

    def play(self, *moves: Move, seat: int | None = None) -> "Game":
        """The game after some moves, all or nothing, as with `apply_all`.

        Raises:
            IllegalMoveError: For the first move refused, whose place is its `index`.
        """
        return self._followed_by(states_after(self._state, moves, seat))

    def adjust(self, team: int, points: int) -> "Game":
        """The game after a team is given a bonus or a penalty, as with `handfoot.adjust`.

        Raises:
            InvalidStateError: If no round is being played, or there is no such team.
        """
        state = adjust(self._state, team, points)
        made = Adjustment(state.ply, whole("team", team), whole("points", points))
        return self._followed_by([(made, state)])

    def at(self, ply: int) -> "Game":
        """The game as it stood after so many moves, just before the next one.

        Raises:
            InvalidStateError: If the game has not come so far.
        """
        ply = numbered("ply", ply, self._state.ply + 1)
        return next(game for game in self._backwards() if game._state.ply == ply)

    def undo_turn(self) -> "Game":
        """The game at the start of the turn in progress, or else of the one before.

        Any adjustment made since then goes too. Before the first move, nothing changes.
        The players have seen the cards that come again, and each `ply` is used again.
        """
        starts = (game for game in self._backwards() if game._state.phase is DRAW)
        return next((game for game in starts if game._state.ply < self._state.ply), self)

    def log(self, viewer: int | None, *, lang: Lang = "en") -> tuple[str, ...]:
        """A line for all that has happened, as one seat saw it, or a spectator if that is None.

        The lines are safe to send to that viewer. Escape them before they go into HTML.
        """
        start, names, say = self._start, self.names, translator(lang)
        viewer = None if viewer is None else numbered("viewer", viewer, start.rules.players)
        teams = start.rules.team_names(names, lang) if any(names) else ()
        first_deal(start.rules, start.seed, start.packs, dealing := Log(viewer))
        lines = [event.line(names, teams, lang) for event in dealing.events]
        for state, step in self._history():
            if isinstance(step, Adjustment):
                lines.append(adjustment_line(say, team_namer(say, teams)(step.team), step.points))
            else:
                lines += [event.line(names, teams, lang) for event in _events(state, step, viewer)]
        return tuple(lines)

    def known(self) -> dict[int, tuple[Card, ...]]:
        """By seat, the cards that everyone saw it take and has not yet seen it play.

        They are all in its hand, so pass them to `sample_state` or `discard_risk` as `known`.
        """
        game, unasked = self, []
        while (known := game._known) is None:
            assert game._last
            unasked.append((game, *game._last))
            game = game._last[0]
        for game, before, step in reversed(unasked):
            if not isinstance(step, Adjustment):
                state = before._state
                known = known_after(known, state.turn, step, _events(state, step, None))
            game._known = known
        return dict(enumerate(known))

    def stats(self) -> tuple[SeatStats, ...]:
        """By seat: its `books_closed`, `wilds_melded`, `piles_taken` and `times_out` so far."""
        played: list[list[tuple[Move, list[Event]]]] = [[] for _ in self._state.players]
        for state, step in self._history():
            if not isinstance(step, Adjustment):
                played[state.turn].append((step, _events(state, step, None)))
        outs = [each.out_seat for each in self._state.finished_rounds] + [self._state.out_seat]
        return tuple(stats_of(seat, moves, outs) for seat, moves in enumerate(played))

    def _followed_by(self, steps: Iterable[tuple[Step, State]]) -> "Game":
        game = self
        for step, state in steps:
            before, game = game, object.__new__(Game)
            game._start, game._state, game._known = self._start, state, None
            game._last = before, step
        return game

    def _backwards(self) -> Iterator["Game"]:
        game = self
        yield game
        while game._last:
            game = game._last[0]
            yield game

    def _history(self) -> list[tuple[State, Step]]:
        """Each step with the state before it, from the first."""
        links = [game._last for game in self._backwards() if game._last]
        return [(before._state, step) for before, step in reversed(links)]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Game):
            return NotImplemented
        return self is other or (self._state == other._state and self.record == other.record)

    def __hash__(self) -> int:
        return hash(self._state)

    def __reduce__(self) -> tuple[object, ...]:
        return Game.from_record, (self.record,)  # The chain of games is too deep to pickle.

    def __repr__(self) -> str:
        return repr(self._state).replace("State", "Game", 1)


def _events(state: State, legal: Move, viewer: int | None) -> list[Event]:
    advance(state, legal, log := Log(viewer))
    return log.events
