"""Which cards to meld: the whole turn is planned at once, and its most pressing move is made.

Ranks affect each other only through the wilds that they use, the cards that they leave and the
points that they bring to an opening. So each has a few options, and a knapsack picks one of each.
A plan knows nothing of the rarer rules: `_rehearsal.py` tells it which steps they refuse.
"""

from collections.abc import Iterator
from functools import lru_cache
from math import inf
from typing import NamedTuple

from handfoot._cards.cards import JOKER, TWO, WILD
from handfoot._cards.shapes import shape_fault
from handfoot._engine.rules.melds import rules_for
from handfoot._engine.rules.scoring import meld_points
from handfoot.bots._places import Place
from handfoot.bots._reading import KEEP, Reading
from handfoot.bots._worth import Worth

# The points towards an opening are rounded into so many bands. Of the plans that differ only within
# a band the best is kept, so a large hand never has many.
_POINT_BANDS = 16


class Step(NamedTuple):
    """One melding move, as counts. `meld` is None for a new meld."""

    meld: int | None
    kind: int
    naturals: int
    wilds: int


class Plan(NamedTuple):
    """A turn's melding.

    Attributes:
        gain: How much better it is than melding nothing.
        empties_hand: Whether that gain includes the next packet, which an empty hand brings.
    """

    gain: float
    steps: tuple[Step, ...]
    empties_hand: bool = False

    @property
    def wilds(self) -> int:
        return sum(step.wilds for step in self.steps)

    @property
    def cards(self) -> int:
        return sum(step.naturals + step.wilds for step in self.steps)


NO_PLAN = Plan(-inf, ())


class _Option(NamedTuple):
    gain: float
    wilds: int
    left: int  # Naturals still in the hand.
    points: int  # Those of the naturals melded.
    steps: tuple[Step, ...]


def owed_by(reading: Reading) -> int:
    """The points that the team still needs to open."""
    team = reading.team
    return 0 if team.opened else max(team.minimum - meld_points(reading.rules, team.melds), 1)


def turns_melding(worth: Worth, *, refused: frozenset[Step] = frozenset()) -> Plan:
    """What to meld in this turn. A team that has not begun to open may do better to wait."""
    reading = worth.reading
    if reading.team.opened:
        return best_plan(worth, keep=min(reading.keep, sum(worth.hand)), refused=refused)
    waiting = bool(reading.view.claimed or reading.view.fill_due)
    keep = 0 if waiting else reading.keep
    plan = best_plan(worth, owed=owed_by(reading), keep=keep, refilled=waiting, refused=refused)
    if plan is NO_PLAN:
        return plan
    gain = plan.gain + worth.of_opening()
    return plan._replace(gain=gain) if gain > 0 or reading.team.melds else Plan(0, ())


def best_plan(
    worth: Worth,
    *,
    owed: int = 0,
    keep: int = 0,
    refilled: bool = False,
    refused: frozenset[Step] = frozenset(),
) -> Plan:
    """The best plan that melds `owed` points or more, leaves `keep` cards and has no refused step.

    A hand that will be `refilled` from the pile does not run out, whatever is melded.
    """
    wilds = worth.wilds
    plans = [_Option(0.0, 0, KEEP * refilled, 0, ())]
    for choices in _choices(worth):
        options = [option for option in choices if refused.isdisjoint(option.steps)]
        best: dict[tuple[int, int, int], _Option] = {}
        for gain, used, left, points, steps in plans:
            for option in options:
                if (spent := used + option.wilds) > wilds:
                    continue
                held, laid = min(left + option.left, KEEP), min(points + option.points, owed)
                key = (spent, held, owed and laid * _POINT_BANDS // owed)
                total = gain + option.gain
                if key not in best or total > best[key].gain:
                    best[key] = _Option(total, spent, held, laid, steps + option.steps)
        plans = list(best.values())
    finished = _finished(worth, plans, owed, keep, refused)
    return max(finished, key=lambda plan: plan.gain, default=NO_PLAN)


def _choices(worth: Worth) -> Iterator[list[_Option]]:
    """Lists of options, from each of which a plan takes one."""
    stuck = 0
    for kind in range(TWO):
        held, place = worth.hand[kind], worth.places[kind]
        if not held and place.meld is None:
            continue
        if steps := _steps(kind, place, held, worth.wilds):
            yield [*_options(worth, steps), _Option(0.0, 0, held, 0, ())]
        else:
            stuck += held
    if worth.wilds and (options := list(_wilds_on_books(worth))):
        yield [*options, _Option(0.0, 0, 0, 0, ())]
    if stuck:
        yield [_Option(0.0, 0, stuck, 0, ())]


@lru_cache(maxsize=8192)
def _steps(kind: int, place: Place, held: int, wilds: int) -> tuple[Step, ...]:
    """The steps worth weighing for one rank.

    They meld all its naturals, with any number of wilds, or hold back a card or two for a player
    who may not empty the hand.
    """
    index, shape, rules, book = place
    fewer = range(held - 1, max(held - KEEP - 1, 0), -1)
    steps = []
    if rules:
        room = rules.book_size - sum(shape)
        # No wild goes on a meld that naturals can close red.
        most = 0 if held >= room and not shape[1] else min(wilds, room)
        ways = [(min(held, room - count), count) for count in range(most + 1)]
        ways += [(naturals, 0) for naturals in fewer if naturals < room]
        ways += [(held, 0)] if held > room else []  # Some rules let a book grow.
        steps = [
            Step(index, kind, *way)
            for way in ways
            if way[0] + shape[0] and not shape_fault(rules, shape, *way)
        ]
    if held and index is None and book is not None:
        steps += [Step(book, kind, naturals, 0) for naturals in (held, *fewer)]
    return tuple(steps)


def _options(worth: Worth, steps: tuple[Step, ...]) -> Iterator[_Option]:
    """What each of one rank's steps comes to."""
    reading, kind = worth.reading, steps[0].kind
    (index, shape, _, _), held = worth.places[kind], worth.hand[kind]
    before = worth.of_rank(kind, shape, held)
    for step in steps:
        left, points = held - step.naturals, step.naturals * reading.rulebook.values[kind]
        after = shape
        if step.meld == index:
            after = (shape[0] + step.naturals, shape[1] + step.wilds)
        gain = worth.of_rank(kind, after, left) - before + worth.point * points
        refills = reading.lock and sum(after) >= reading.rulebook.usual.book_size
        yield _Option(gain, step.wilds, KEEP if refills else left, points, (step,))


def _wilds_on_books(worth: Worth) -> Iterator[_Option]:
    """Spare wilds added to a black book. A red one is left alone, since they would spoil it."""
    reading, melds = worth.reading, worth.melds
    if reading.rules.add_to_book == "never":
        return
    for index, (kind, shape) in enumerate(melds):
        rules = rules_for(reading.rulebook, melds, index, kind)
        if shape[1] and rules.book(*shape):
            for wilds in range(1, min(worth.wilds, KEEP) + 1):
                if not shape_fault(rules, shape, 0, wilds):
                    yield _Option(0.0, wilds, 0, 0, (Step(index, kind, 0, wilds),))


def _finished(
    worth: Worth, plans: list[_Option], owed: int, keep: int, refused: frozenset[Step]
) -> Iterator[Plan]:
    """Each plan less the worth of the wilds that it uses, with or without a meld of the others."""
    reading, weights, wilds = worth.reading, worth.weights, worth.wilds
    index, shape, rules, _ = worth.places[WILD]
    laid = [0]
    if rules:
        most = min(wilds, rules.book_size - shape[1])
        laid += [count for count in range(1, most + 1) if not shape_fault(rules, shape, 0, count)]
        laid = [count for count in laid if Step(index, WILD, 0, count) not in refused]
    points = [0]
    for kind in dearest_first(worth):
        points += [
            points[-1] + reading.rulebook.values[kind] * (n + 1) for n in range(worth.hand[kind])
        ]

    gains = {(0, wilds): 0.0}
    before = worth.of_wilds(shape[1], wilds) if wilds else 0.0
    for plan in plans:
        for count in laid:
            held = wilds - plan.wilds - count
            if held < 0:
                break
            left = plan.left + held
            if reading.lock and rules and count + shape[1] == rules.book_size:
                left += KEEP
            if left < keep or plan.points + points[wilds - held] < owed:
                continue
            if (count, held) not in gains:
                gain = worth.of_wilds(shape[1] + count, held) - before
                gains[count, held] = gain + worth.point * points[wilds - held]
            gain = plan.gain + gains[count, held]
            reward = worth.of_empty_hand(discards=left > 0) if left < KEEP else 0
            if held and not plan.left:
                gain -= weights.wild_discarded
            steps = (*plan.steps, Step(index, WILD, 0, count)) if count else plan.steps
            yield Plan(gain + reward, steps, empties_hand=reward > 0)


def dearest_first(worth: Worth) -> tuple[int, int]:
    values = worth.reading.rulebook.values
    return (JOKER, TWO) if values[JOKER] >= values[TWO] else (TWO, JOKER)
