"""Whether melding can bring a hand to a goal, and with which melds.

Each rank gives a table of the tallies that it can make, and the tables are added up one by one.
Only the most points are remembered for each tally, so the work is polynomial.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate

from handfoot._cards.cards import JOKER, TWO, WILD
from handfoot._cards.meld_rules import ENDLESS, SHORTEST_MELD, BookKind
from handfoot._engine.lookahead.endings import Goal
from handfoot._engine.lookahead.ledger import Ledger, has, ledger_for, members
from handfoot._engine.lookahead.outlook import KEPT, Outlook
from handfoot._engine.lookahead.spreading import Question, spread_of
from handfoot._engine.lookahead.steps import Growth
from handfoot._house.rulebook import Quota, Rulebook

# Even a minimum of 0 is reached only by melding something, and a card may be worth 0 points. So
# the search counts each card as its points times this number, plus 1. No pack has so many cards
# that those ones could add up to a point.
_POINT = 10_000


def solved(outlook: Outlook, goal: Goal) -> "Search | None":
    """A search that meets the goal, or None if it cannot be met.

    Sharing a large hand out before and after the opening in every way is slow. It is nearly always
    enough to hold back the two cards that a waiting one makes a meld of, so that is tried first.
    """
    search = Search(outlook, goal, most_held_back=SHORTEST_MELD - 1)
    if search.succeeds():
        return search
    if search.in_two and (search := Search(outlook, goal)).succeeds():
        return search
    return None


class Search:
    """One goal, tried on one outlook.

    Attributes:
        in_two: Whether it matters which cards go down up to the opening, and which after it.
    """

    def __init__(self, outlook: Outlook, goal: Goal, most_held_back: int = ENDLESS) -> None:
        self._most_held_back = most_held_back
        self._now = now = outlook.keeping(goal.keep)
        self._goal, self._pool, rulebook = goal, now.pool(), now.rulebook
        self._one_meld = one_meld = now.owed is not None and rulebook.opens_with_one
        waits = any(now.waiting[: JOKER + 1])
        self.in_two = not goal.only_keeps and (waits or one_meld)
        self._owed = 0 if now.owed is None else max(now.owed * _POINT, 1)
        self._worth = [value * _POINT + 1 for value in rulebook.values]
        # The worth of the cards that the opening can do without.
        self._slack = sum(map(int.__mul__, self._worth, now.hand)) - self._owed
        self._shared = tuple(quota for quota in goal.quotas if quota.kind is None)
        self._ledger: Ledger = ledger_for(
            now.hand[TWO] + now.hand[JOKER],
            self._later(TWO) + self._later(JOKER) if self.in_two else 0,
            tuple(quota.places for quota in self._shared),
            None if goal.short_of is None else goal.short_of.places - 1,
            (0 if now.melds else 1) if one_meld else None,
        )
        self._by_kind = dict(self._questions())
        # After each rank: the tallies so far, by the most that they are worth to the opening.
        self._levels = [{0: 1}]

    def succeeds(self) -> bool:
        return self._end() is not None

    def growths(self) -> dict[int, list[Growth]] | None:
        """By kind, what becomes of its melds, old and then new. None if the goal cannot be met."""
        if (end := self._end()) is None:
            return None
        found = {}
        for (kind, question), levels in zip(
            reversed(self._by_kind.items()), reversed(self._levels[:-1]), strict=True
        ):
            first, own, end = next(self._sources(kind, question, levels, *end))
            found[kind] = spread_of(question).growths(first, own)
        return found

    def _sources(
        self, kind: int, question: Question, levels: dict[int, int], worth: int, tally: int
    ) -> Iterator[tuple[int, int, tuple[int, int]]]:
        """The shares of a worth and a tally that this rank can take, leaving the rest to others."""
        for first, tallies in spread_of(question).table:
            for before, earlier in levels.items():
                if min(before + first * self._worth[kind], self._owed) == worth:
                    for own in members(tallies):
                        if has(earlier, tally - own):
                            yield first, own, (before, tally - own)

    def _end(self) -> tuple[int, int] | None:
        """A worth and a tally with which the goal is met."""
        now, pool = self._now, self._pool
        loose = [slot for slot in range(KEPT) if slot not in (*self._by_kind, TWO, JOKER)]
        if self._slack < 0 or (self._goal.exhaust and any(pool[slot] for slot in loose)):
            return None
        del self._levels[1:]
        for kind, question in self._by_kind.items():
            self._levels.append(self._with_rank(self._levels[-1], kind, question))
            if not self._levels[-1]:
                return None
        wilds = [self._worth[kind] for kind in (TWO, JOKER) for _ in range(now.hand[kind])]
        dearest = list(accumulate(sorted(wilds, reverse=True), initial=0))
        for worth, tallies in self._levels[-1].items():
            for tally in members(tallies & self._ledger.filled):
                first, later = self._ledger.wilds(tally)
                left = pool[TWO] + pool[JOKER] - first - later
                fits = left == 0 if self._goal.exhaust else left >= 0
                if fits and worth + dearest[first] >= self._owed:
                    return worth, tally
        return None

    def _with_rank(self, levels: dict[int, int], kind: int, question: Question) -> dict[int, int]:
        reached: dict[int, int] = {}
        for first, own in spread_of(question).table:
            for before, earlier in levels.items():
                worth = min(before + first * self._worth[kind], self._owed)
                reached[worth] = reached.get(worth, 0) | self._ledger.sums(earlier, own)
        best, seen = {}, 0
        for worth in sorted(reached, reverse=True):
            if fresh := reached[worth] & ~seen:
                best[worth] = fresh
                seen |= fresh
        return best

    def _later(self, kind: int) -> int:
        """The most cards of a kind that can be left until after the opening."""
        held = self._now.hand[kind]
        spare = min(held, self._slack // self._worth[kind], self._most_held_back)
        return self._pool[kind] - held + max(0, spare)

    def _may_wait(self, kind: int) -> bool:
        """Whether a rank could gain by leaving cards until after the opening."""
        waiting = self._now.waiting
        return self.in_two and (self._one_meld or any(waiting[it] for it in (kind, TWO, JOKER)))

    def _questions(self) -> Iterator[tuple[int, Question]]:
        now, goal, ledger = self._now, self._goal, self._ledger
        rulebook, shapes = now.rulebook, now.shapes()
        places = {quota.kind: quota.places for quota in goal.quotas}
        # The ranks that must make books of their own come first, being the likeliest to fail.
        for kind in sorted((*rulebook.naturals, WILD), key=lambda kind: kind not in places):
            if kind == WILD:
                first, later = ledger.first.most, ledger.later.most
                cards = self._pool[TWO] + self._pool[JOKER]
                if not self._one_meld:
                    # Wilds alone gain nothing by waiting, unless they are too few to start a meld.
                    later = min(later, cards - first + SHORTEST_MELD - 1)
            else:
                first, later, cards = now.hand[kind], self._later(kind), self._pool[kind]
            if cards or kind in shapes or kind in places or kind == goal.book_of:
                own_books, counts = _uses_of_books(
                    rulebook, kind, ledger, self._shared, goal.short_of
                )
                yield (
                    kind,
                    Question(
                        rules=rulebook.melds[kind],
                        ledger=ledger,
                        all_wild=kind == WILD,
                        melds=shapes.get(kind, ()),
                        first=first,
                        later=later if self._may_wait(kind) else None,
                        cards=cards,
                        exhaust=goal.exhaust and kind != WILD,
                        places=places.get(kind, 0),
                        needs_book=kind == goal.book_of,
                        own_books=own_books,
                        counts=counts,
                        refuses=self._refused(kind) if goal.unplayable else None,
                    ),
                )

    def _refused(self, kind: int) -> tuple[int, int] | None:
        discard = self._goal.keep[0]
        return (0, 1) if discard in (TWO, JOKER) else (1, 0) if discard == kind else None


@lru_cache(maxsize=1024)
def _uses_of_books(
    rulebook: Rulebook, kind: int, ledger: Ledger, shared: tuple[Quota, ...], short_of: Quota | None
) -> tuple[tuple[BookKind, ...], tuple[tuple[int, ...], ...]]:
    """The `own_books` and `counts` of a question. A book takes a place in one quota, or in none."""

    def counts(colour: BookKind) -> tuple[int, ...]:
        if short_of is not None:
            return (ledger.short.unit if (kind, colour) in short_of.fills else 0,)
        quotas = zip(shared, ledger.places, strict=True)
        return (0, *(digit.unit for quota, digit in quotas if (kind, colour) in quota.fills))

    return tuple(c for c in BookKind if rulebook.is_rank_book(kind, c)), tuple(
        map(counts, BookKind)
    )
