"""The general search over the moves of a turn, which keeps custom rules from stranding anyone.

A custom rule may forbid anything, so no table can tell whether a turn can still be ended. This
tries moves instead. The options' own look-ahead has already removed their dead ends, and in most
positions the first discard that is tried settles the question.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from copy import copy
from functools import cached_property
from itertools import tee

from handfoot._engine.moves.candidates import candidates
from handfoot._engine.moves.draft import new_take
from handfoot._engine.moves.effects import advance
from handfoot._engine.moves.seeing import own_view, seen_by
from handfoot._engine.moves.staging import is_undoable, with_blanks
from handfoot._engine.rules.pile import listed_depth
from handfoot._engine.rules.turn import Turn
from handfoot._house.custom import CustomRule, asked
from handfoot._model.moves import Answer, Ask, Deal, Move, Take
from handfoot._model.state import State
from handfoot._model.view import View
from handfoot._model.violation import Violation
from handfoot._wording.refusals import refusal_by

MOST_POSITIONS = 5_000
"""A search stops after so many positions, and the move that it is for then counts as allowed."""

_MOST_KEPT = 4 * MOST_POSITIONS
_NEVER_JUDGED = (Ask, Answer, Deal)


def rule_forbidding(view: View, move: Move) -> CustomRule | None:
    """The first custom rule that forbids the move itself, whatever might follow it."""
    for rule in view.rules._rulebook.forbidding:
        if asked(rule, rule.forbids, view, move):
            return rule
    return None


class Position:
    """One moment of a turn, and the custom rules' verdicts on the moves that the options allow.

    The positions of one turn remember what they have found, so they are for one call only.

    Attributes:
        view: What the player sees. No verdict reads anything else.
    """

    def __init__(self, view: View, state: State | None, known: dict[Hashable, Position]) -> None:
        self.view, self._state, self._known = view, state, known
        self._can_end = False  # True once that is known.
        self._blocker: CustomRule | None = None  # The first rule met that forbids a move here.

    @cached_property
    def candidates(self) -> Sequence[Move]:
        return candidates(self.view)

    def legal_moves(self) -> list[Move]:
        allowed = [move for move in self.candidates if not self._rule_against(move)]
        if any(type(move) is not Ask for move in allowed):
            return allowed
        return list(self.candidates)

    def objection(self, move: Move) -> Violation | None:
        """The custom rules' refusal of a move, unless they allow it or are waived."""
        if type(move) is Take:  # The full pickup can be written in two ways, and rules see one.
            move = new_take(move.cards, move.meld, listed_depth(Turn(self.view), move.depth))
        rule = self._rule_against(move)
        return None if rule is None or self._is_waived else refusal_by(rule)

    def is_legal(self, candidate: Move) -> bool:
        """`objection`, without its sentence, for a move that is written as the list has it."""
        return not self._rule_against(candidate) or self._is_waived

    def after(self, move: Move) -> Position:
        """The position after a melding move that brings the player no unseen card."""
        self._state = self._state or with_blanks(self.view)
        state = advance(self._state, move)
        following = Position(seen_by(state, self.view.seat), state, self._known)
        return self._known.setdefault(following.key, following)

    @property
    def key(self) -> Hashable:
        """All that can differ between two positions of a turn. A rule may read any of it."""
        seen = self.view
        melds = tuple([meld.cards for meld in seen.teams[seen.turn % len(seen.teams)].melds])
        return seen.ply, seen.hand, melds, len(seen.pile), seen.claimed

    @cached_property
    def _is_waived(self) -> bool:
        """Whether no move but `Ask` is allowed, so that the custom rules give way for one move."""
        moves = (move for move in reversed(self.candidates) if type(move) is not Ask)
        return all(self._rule_against(move) for move in moves)

    def _rule_against(self, move: Move) -> CustomRule | None:
        """A rule that forbids the move, or that leaves no way to end the turn after it."""
        if type(move) in _NEVER_JUDGED:
            return None
        rule = rule_forbidding(self.view, move)
        if rule is not None or not is_undoable(self.view, move):
            return rule
        if len(self._known) > _MOST_KEPT:  # Only between searches, so that none counts one twice.
            self._known.clear()
        following = self.after(move)
        return None if following._can_end else following._rule_blocking()

    def _rule_blocking(self) -> CustomRule | None:
        """None if the turn can be ended from here, and otherwise a rule that stands in the way.

        The answer is a rule only if there are at most `MOST_POSITIONS` positions to reach and none
        of them ends the turn. Each is counted even if an earlier search has seen it, so neither
        the order of the moves nor what is remembered can change a verdict.
        """
        reached, path = {self: None}, [(self, copy(self._ways_on))]
        while path:
            for following in path[-1][1]:
                if following is None or following._can_end:
                    for position, _ in path:
                        position._can_end = True
                    return None
                if following not in reached:
                    if len(reached) == MOST_POSITIONS:
                        self._can_end = True
                        return None
                    reached[following] = None
                    path.append((following, copy(following._ways_on)))
                    break
            else:
                path.pop()
        return next(position._blocker for position in reached if position._blocker)

    @cached_property
    def _ways_on(self) -> Iterator[Position | None]:
        """Where each move that no rule forbids leads, or None for one that cannot be undone.

        Each is worked out when it is first needed. A `copy` starts again from the beginning.
        """
        return tee(self._tried(), 1)[0]

    def _tried(self) -> Iterator[Position | None]:
        for move in reversed(self.candidates):  # Discards first, and long melds before short.
            if type(move) is Ask:
                continue
            if rule := rule_forbidding(self.view, move):
                self._blocker = self._blocker or rule
            else:
                yield self.after(move) if is_undoable(self.view, move) else None


def position_at(at: State | View) -> Position:
    """The start of a search, from the state or from the view of the seat to act."""
    return Position(own_view(at), None, {})
