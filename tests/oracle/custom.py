"""Custom rules, which narrow what the options allow, and are waived when they leave no move."""

from functools import cached_property
from random import Random

import attrs

import handfoot as hf
from tests.oracle.cards import name, names
from tests.oracle.ending import OUT
from tests.oracle.outcomes import outcome
from tests.oracle.pile import is_full
from tests.oracle.search import TooManyWaysError
from tests.oracle.verdicts import Oracle
from tests.properties.candidates import plausible_moves
from tests.properties.listing import up_to_suits

MELDING = hf.Take | hf.Lay | hf.Add
JUDGED = hf.Draw | MELDING | hf.Discard

# Far below the count at which the engine stops searching and lets a move pass, so every verdict
# that is given here is one that the engine must reach too.
MOST_POSITIONS = 300


class Referee(Oracle):
    """The judge of one position, by the options and then by the custom rules.

    A custom rule may read anything in a view, so this plays each move on a whole table, and has
    another referee judge the position after it. `known` holds those of one turn.
    """

    def __init__(self, state, budget, known=None):
        super().__init__(hf.view(state, state.to_act), budget)
        self.state, self.known, self.allowance = state, {} if known is None else known, budget

    def refusal(self, move):
        reason = super().refusal(move)
        if reason or not self.rules.custom or not isinstance(move, JUDGED):
            return reason
        return "custom_rule" if self.objectors(move) and not self.is_waived else None

    def forbidding(self, move):
        """The rules that forbid the move itself. A full pickup is shown to them as it is listed."""
        if isinstance(move, hf.Take) and is_full(self.rules, self.view, move.depth):
            move = attrs.evolve(move, depth=None)
        return {rule for rule in self.rules.custom if rule.forbids(self.view, move)}

    def objectors(self, move):
        """The rules that forbid this move, or else every way on from it. None, if it is allowed."""
        if forbidding := self.forbidding(move):
            return forbidding
        later = self.following(move)
        return later.blockers if later else set()

    @cached_property
    def blockers(self):
        """The rules that between them leave no move but `Ask`. None, if some move is allowed."""
        found = set()
        for move in self.by_the_options():
            if not (objectors := self.objectors(move)):
                return set()
            found |= objectors
        assert found, "the options themselves leave no move"
        return found

    @property
    def is_waived(self):
        return bool(self.blockers)

    def by_the_options(self):
        """Each move that the options allow and that a custom rule has a say in."""
        moves = {up_to_suits(move): move for move in plausible_moves(self.view, Random(0))}
        judged = (move for move in moves.values() if isinstance(move, JUDGED))
        return (move for move in judged if not Oracle.refusal(self, move))

    def legal_moves(self):
        """All but `Ask`, in the play phase."""
        return [m for m in self.by_the_options() if self.is_waived or not self.objectors(m)]

    def following(self, move):
        """The referee of the position after a move that can be undone, and otherwise None."""
        if not isinstance(move, MELDING):
            return None
        after = outcome(self.state, move, self)
        is_going_on = (after.phase, after.turn) == ("play", self.state.turn)
        if not is_going_on or face_down(after) != face_down(self.state):
            return None
        if (key := up_to_its_suits(after)) not in self.known:
            if len(self.known) >= MOST_POSITIONS:
                raise TooManyWaysError
            self.known[key] = Referee(after, self.allowance, self.known)
        return self.known[key]

    def goes_out(self, move):
        if isinstance(move, hf.Discard):
            return self.endings.by_discard(self.now, name(move.card), self.terms) == OUT
        return self.endings.by_empty_hand(self.after(move), self.terms) == OUT


def face_down(state):
    packets = [(player.packets, player.foot) for player in state.players]
    return state.stock, state.reshuffles_used, packets


def up_to_its_suits(state):
    """What tells the positions of one turn apart."""
    team = state.teams[state.turn % len(state.teams)]
    heaps = state.players[state.turn].hand, state.claimed, *(meld.cards for meld in team.melds)
    return state.ply, len(state.pile), state.fill_due, *map(names, heaps)
