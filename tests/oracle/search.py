"""Every way to play out a turn, tried one by one.

This folder is a second implementation of the rules, written from their wording. It shares no code
with the engine, and its verdicts read only the fields of a view. It is slow on purpose: no table,
no formula and no pruning.
"""

from functools import cached_property

from tests.oracle.ending import OUT, Endings
from tests.oracle.house import house
from tests.oracle.turn import melded, refusal, selections, turn_of


class TooManyWaysError(Exception):
    """The search ran out of its budget, and so has no verdict."""


class Search:
    """The ways on from one position, given the view of the seat to act.

    The budget is how many melds it may try in all, over every question that it is asked.
    """

    def __init__(self, view, budget, without=None):
        self.view, self.budget = view, budget
        self.rules = house(view.rules, view.round, without)
        self.endings = Endings(self.rules, view)
        self.now = turn_of(self.rules, view)
        self.threes_are_down = (
            self.rules.meld_threes == "going_out"
            and view.out_seat is None
            and any(meld.rank == "3" for meld in self.now.melds)
        )

    def melds_from(self, turn):
        """The cards of each meld that the meld rules allow, and the turn after it."""
        for rank, cards in () if self.threes_are_down else selections(turn.hand):
            targets = [i for i, meld in enumerate(turn.melds) if rank in ("", meld.rank)]
            for index in (None, *targets):
                self.budget -= 1
                if self.budget < 0:
                    raise TooManyWaysError
                if not refusal(self.rules, turn, index, cards):
                    yield cards, melded(self.rules, turn, index, cards)

    def continuations(self, start):
        """This turn, and every one that any further melds lead to."""
        yield start
        seen, stack = {start}, [start]
        while stack:
            for _, later in self.melds_from(stack.pop()):
                later = later._replace(melds=tuple(sorted(later.melds)))
                if later not in seen:
                    yield later
                    seen.add(later)
                    stack.append(later)

    def can_finish(self, turn, terms):
        return any(self.endings.of(later, terms) for later in self.continuations(turn))

    def can_go_out(self, turn, terms):
        return any(OUT in self.endings.of(later, terms) for later in self.continuations(turn))

    @cached_property
    def terms(self):
        """The ordinary terms, eased as far as a cornered player needs."""
        usual = self.endings.terms
        if self.view.phase != "play" or self.can_finish(self.now, usual):
            return usual
        excused = usual._replace(bans="excused")
        return excused if self.can_finish(self.now, excused) else excused._replace(floating=True)

    @property
    def is_cornered(self):
        return self.terms != self.endings.terms
