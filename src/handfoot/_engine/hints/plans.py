"""Hints: the moves that open, and those that go out. Both are read off the look-ahead's tables."""

from collections.abc import Iterator

from handfoot._cards.cards import JOKER, TWO, Card, in_hand_order
from handfoot._cards.meld_rules import NO_MELD
from handfoot._engine.hints.custom_plans import custom_going_out, custom_opening
from handfoot._engine.hints.schedule import Group, Schedule
from handfoot._engine.lookahead.endings import STRICT, Goal, Terms, endings, ways_out
from handfoot._engine.lookahead.finishing import can_meet, terms_for
from handfoot._engine.lookahead.opening import Prospects
from handfoot._engine.lookahead.outlook import KEPT, UNSEEN, Outlook, outlook_of, slot_of
from handfoot._engine.lookahead.search import solved
from handfoot._engine.lookahead.steps import Growth
from handfoot._engine.moves.legality import may_act
from handfoot._engine.moves.seeing import own_view
from handfoot._engine.reports.views import with_a_yes
from handfoot._engine.rules.turn import Turn
from handfoot._model.moves import Discard, Lay, Move
from handfoot._model.state import State
from handfoot._model.table import PLAY
from handfoot._model.view import View


def plan_opening(at: State | View) -> tuple[Move, ...] | None:
    """Melding moves after which the team has opened, with as few wilds as any opening takes.

    It is `()` if the team has opened already. It is None if the cards that the player can see
    make no legal opening, or if this is not the seat to act in the play phase.
    """
    if not may_act(at) or at.phase is not PLAY:
        return None
    plan = _opening(Turn(at))
    return custom_opening(own_view(at), plan) if plan and at.rules._rulebook.forbidding else plan


def _opening(turn: Turn) -> tuple[Move, ...] | None:
    now = outlook_of(turn)
    if now.owed is None:
        return ()
    fewest = Prospects(now).fewest_wilds(now.owed)
    if fewest is None:
        return None
    terms = terms_for(turn)
    for wilds in range(fewest, now.hand[TWO] + now.hand[JOKER] + 1):
        thrifty = _with_wilds_held_back(now, wilds)
        if goal := _first_ending(turn, thrifty, terms):
            schedule, _ = _schedule(turn, thrifty, goal)
            opened = [outlook.owed for outlook in schedule.outlooks].index(None)
            return tuple(schedule.moves[:opened])
        if wilds == fewest and not _first_ending(turn, now, terms):
            break
    return None


def _first_ending(turn: Turn, outlook: Outlook, terms: Terms) -> Goal | None:
    return next((it for it in endings(turn, outlook, terms) if can_meet(outlook, it)), None)


def _with_wilds_held_back(now: Outlook, allowed: int) -> Outlook:
    """The outlook in which all but the dearest wilds wait until the team has opened."""
    hand, waiting = list(now.hand), list(now.waiting or [0] * len(now.hand))
    for kind in _dearest_first(now):
        free = min(hand[kind], allowed)
        waiting[kind] += hand[kind] - free
        hand[kind], allowed = free, allowed - free
    return now._replace(hand=tuple(hand), waiting=tuple(waiting) if any(waiting) else ())


def _dearest_first(now: Outlook) -> list[int]:
    return sorted((TWO, JOKER), key=lambda kind: -now.rulebook.values[kind])


def plan_going_out(at: State | View) -> tuple[Move, ...] | None:
    """The moves that go out, the last discard included, or None if the cards seen allow none.

    It supposes that the partners say yes if they have not been asked, and never holds `Ask`. It
    is None for all but the seat to act in the play phase. During `last_turns` it is the moves
    that play the last card by the conditions for going out.
    """
    if not may_act(at) or at.phase is not PLAY:
        return None
    plan = _going_out(Turn(at))
    if not (plan and at.rules._rulebook.forbidding):
        return plan
    seen = own_view(at)
    return custom_going_out(with_a_yes(seen) or seen, plan)


def _going_out(turn: Turn) -> tuple[Move, ...] | None:
    now = outlook_of(turn)
    if not turn.in_foot or now.pool()[UNSEEN]:
        return None
    for goal in ways_out(turn, now, STRICT, permitted=turn.permission is None):
        discards = len(goal.keep) > goal.threes
        if discards and turn.rulebook.bans_playable and not goal.threes and not turn.only_discards:
            goal = goal._replace(unplayable=True)
        if can_meet(now, goal):
            schedule, kept = _schedule(turn, now, goal)
            threes = [Lay(kept[-goal.threes :])] if goal.threes else []
            return (*schedule.moves, *threes, *map(Discard, kept[:discards]))
    return None


def _schedule(turn: Turn, outlook: Outlook, goal: Goal) -> tuple[Schedule, list[Card]]:
    """The moves that meet a goal, and the cards that it keeps, apart from any unseen."""
    search = solved(outlook, goal)
    growths = search.growths() if search else None
    assert growths is not None
    # The hand's cards come before the waiting ones, so the first cards are taken from the front.
    cards: list[list[Card]] = [[] for _ in range(KEPT)]
    for card in turn.hand + turn.claimed:
        if (slot := slot_of(turn, card)) is not None:
            cards[slot].append(card)
    kept = [cards[slot].pop() for slot in goal.keep if slot != UNSEEN]
    free = outlook.keeping(goal.keep).hand
    wilds = [card for kind in _dearest_first(outlook) for card in cards[kind][: free[kind]]]
    wilds += [card for kind in (TWO, JOKER) for card in cards[kind][free[kind] :]]

    schedule = Schedule(outlook_of(turn))
    naturals, spare = [iter(alike) for alike in cards], iter(wilds)
    for later in (False, True):
        groups = list(_groups(outlook, growths, later, naturals, spare))
        left = schedule.play(groups)
        assert not left, "the tables allow only melds that some order can make"
    return schedule, kept


def _groups(
    outlook: Outlook,
    growths: dict[int, list[Growth]],
    later: bool,
    naturals: list[Iterator[Card]],
    wilds: Iterator[Card],
) -> Iterator[Group]:
    """The cards that each meld gets up to the opening, or else after it."""
    for kind, melds in growths.items():
        old = [index for index, (other, _) in enumerate(outlook.melds) if other == kind]
        for place, growth in enumerate(melds):
            index = old[place] if place < len(old) else None
            start = NO_MELD if index is None else outlook.shape(index)
            before, after = growth if later else (start, growth.first)
            cards = [next(naturals[kind]) for _ in range(after[0] - before[0])]
            cards += [next(wilds) for _ in range(after[1] - before[1])]
            if cards:
                yield Group((str(kind), place), index, in_hand_order(cards))
