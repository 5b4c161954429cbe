"""Of a hand's melding moves, those after which `can_finish` holds, found with less work."""

from collections.abc import Callable, Sequence
from functools import partial

from handfoot._cards.cards import JOKER, TWO
from handfoot._cards.meld_rules import MeldRules, Shape
from handfoot._cards.shapes import Way, shape_fault
from handfoot._engine.lookahead.endings import STRICT, Terms, cards_to_keep, held_slots
from handfoot._engine.lookahead.finishing import can_finish
from handfoot._engine.lookahead.opening import (
    Choice,
    Prospects,
    ceiling,
    leaves_two_free,
    losses_by_way,
)
from handfoot._engine.lookahead.outlook import Outlook, kind_in, outlook_of, points_of
from handfoot._engine.rules.melds import rules_for
from handfoot._engine.rules.turn import Turn
from handfoot._engine.rules.ways import Block, blocks

_MOST_WAYS_CACHED = 24


def safe_blocks(turn: Turn, hand: Sequence[int], terms: Terms) -> list[Block]:
    """The legal melding moves of a hand, given as counts, apart from threes that go out."""
    book, team = turn.book, turn.team
    melding = blocks(book, hand, team._shapes, team.opened)
    if not melding:
        return melding
    if not team.melds and ceiling(book.values, hand, melding) < team.minimum:
        return []
    # A move is of one rank, so of three that no ban names it leaves a discard and a card more.
    if team.opened and TWO - hand[:TWO].count(0) - len(book.bans) > 2:
        return melding
    keep = cards_to_keep(turn, turn.next_size, turn.is_locked, terms)
    if team.opened:
        bans = book.bans if terms is STRICT else None
        spare = len(turn.hand) - keep
        has_discard = not bans or len([k for k in range(TWO) if hand[k] and k not in bans]) > 1
        if has_discard and (not keep or _longest(hand, melding) <= spare):
            return melding
        return _tried(turn, outlook_of(turn), melding, terms, None)
    now = outlook_of(turn)
    if book.opens_with_one:
        return _opening_with_one(turn, now, melding, terms)
    return _opening(turn, now, melding, terms, keep)


def _longest(hand: Sequence[int], melding: list[Block]) -> int:
    """A quick bound on the cards in one move: all of a rank, and every wild."""
    return max([hand[kind] for _, kind, _ in melding]) + hand[TWO] + hand[JOKER]


def _opening_with_one(turn: Turn, now: Outlook, melding: list[Block], terms: Terms) -> list[Block]:
    """A way that falls short of the minimum is safe only as the start of one that reaches it."""
    owed = now.owed
    assert owed is not None

    def opens(index: int | None, kind: int, way: Way) -> bool:
        return points_of(turn.book, kind, way) >= owed and can_finish(
            turn, now.after(index, kind, way), terms
        )

    safe = []
    for index, kind, ways in melding:
        rules = rules_for(turn.book, now.melds, index, kind)
        test = partial(opens, index, kind)
        safe.append((index, kind, _passing(rules, now.shape(index), ways, test)))
    return safe


def _opening(
    turn: Turn, now: Outlook, melding: list[Block], terms: Terms, keep: int
) -> list[Block]:
    assert now.owed is not None
    prospects = Prospects(now)
    if prospects.reach < now.owed:
        return []
    if (keep or (turn.book.bans and terms is STRICT)) and not leaves_two_free(now):
        kept = _with_enough_kept(turn, now, max(keep, 1))
        if kept is None:
            return _tried(turn, now, melding, terms, None)
        if any(kept.hand[kind] < now.hand[kind] for kind in (*prospects.kinds(), TWO, JOKER)):
            return _tried(turn, now, melding, terms, (kept, Prospects(kept)))
    # The minimum is all that can stand in the way.
    affordable = prospects.points - now.owed
    return [
        (index, kind, _within(affordable, prospects.choice(index, kind), ways))
        for index, kind, ways in melding
    ]


def _with_enough_kept(turn: Turn, now: Outlook, keep: int) -> Outlook | None:
    """The outlook with the least useful discard set aside, and a second card if one is needed."""
    slots, pool = held_slots(now), now.pool()
    discard = next((slot for slot in slots if kind_in(slot) not in turn.book.bans), None)
    seconds = [slot for slot in slots if pool[slot] > (slot == discard)][: keep - 1]
    if discard is None or len(seconds) < keep - 1:
        return None
    return now.keeping([discard, *seconds])


def _within(affordable: int, choice: Choice, ways: Sequence[Way]) -> Sequence[Way]:
    """The ways that lose no more than the opening can afford."""
    if len(ways) > _MOST_WAYS_CACHED:
        rules = choice.rules.beside(choice.beside)
        return _passing(rules, choice.had, ways, lambda way: choice.loss(way) <= affordable)
    losses = losses_by_way(choice, ways)
    if max(losses) <= affordable:
        return ways
    return [way for way, loss in zip(ways, losses, strict=True) if loss <= affordable]


def _tried(
    turn: Turn,
    now: Outlook,
    melding: list[Block],
    terms: Terms,
    sparing: tuple[Outlook, Prospects] | None,
) -> list[Block]:
    """Ask `can_finish` of each way, unless it opens with the cards that `sparing` leaves free."""

    def is_safe(index: int | None, kind: int, choice: Choice | None, way: Way) -> bool:
        if sparing and choice and now.owed is not None:
            (naturals, twos, jokers), hand = way, sparing[0].hand
            spares = naturals <= hand[kind] and twos <= hand[TWO] and jokers <= hand[JOKER]
            if spares and choice.loss(way) <= sparing[1].points - now.owed:
                return True
        return can_finish(turn, now.after(index, kind, way), terms)

    safe = []
    for index, kind, ways in melding:
        choice = sparing[1].choice(index, kind) if sparing and kind in sparing[1].kinds() else None
        rules = rules_for(turn.book, now.melds, index, kind)
        test = partial(is_safe, index, kind, choice)
        safe.append((index, kind, _passing(rules, now.shape(index), ways, test)))
    return safe


def _passing(
    rules: MeldRules, had: Shape, ways: Sequence[Way], is_safe: Callable[[Way], bool]
) -> Sequence[Way]:
    safe: set[Way] = set()
    for way in reversed(ways):
        # A way is safe if one more card can follow it and make a way that is known to be.
        naturals, twos, jokers = way
        meld = (had[0] + naturals, had[1] + twos + jokers)
        by_natural = (naturals + 1, twos, jokers) in safe
        by_wild = (naturals, twos + 1, jokers) in safe or (naturals, twos, jokers + 1) in safe
        if (
            (by_natural and not shape_fault(rules, meld, 1, 0))
            or (by_wild and not shape_fault(rules, meld, 0, 1))
            or is_safe(way)
        ):
            safe.add(way)
    return ways if len(safe) == len(ways) else [way for way in ways if way in safe]
