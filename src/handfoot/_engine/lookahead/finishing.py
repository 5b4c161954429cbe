"""No move strands a player: whether a turn can still be ended, and by which moves."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from handfoot._engine.lookahead.opening import Choice, Prospects, ceiling, losses_by_way
from handfoot._engine.lookahead.outlook import UNSEEN, Outlook, outlook_of
from handfoot._engine.lookahead.playing_out import can_play_out
from handfoot._engine.rules.shapes import Way, shape_fault
from handfoot._engine.rules.ways import Block, blocks
from handfoot._engine.turn import Turn
from handfoot._model.cards import JOKER, THREE
from handfoot._model.meld_rules import MeldRules, Shape
from handfoot._model.rules import Rules

_MOST_WAYS_CACHED = 24


def cards_to_keep(rules: Rules, foot_size: int) -> int:
    """The fewest cards that a player who does not go out must hold: a discard and one more.

    The foot supplies them, unless `position` has made it a single card.
    """
    if rules.floating or foot_size > 1:
        return 0
    return 2 - foot_size


def can_finish(turn: Turn, outlook: Outlook) -> bool:
    """Whether the turn can be ended legally from here."""
    if _can_stop(outlook):
        return True
    return not turn.lacks_permission and could_go_out(turn, outlook)


def _can_stop(outlook: Outlook) -> bool:
    """Whether it can be ended without going out."""
    keep = cards_to_keep(outlook.rules, outlook.foot_size)
    if outlook.owed is None:
        return sum(outlook.hand) >= keep
    return _can_open(outlook, outlook.owed, keep - sum(outlook.waiting))


def _can_open(outlook: Outlook, owed: int, keep: int) -> bool:
    if Prospects(outlook).reach < owed:
        return False
    if outlook.hand[THREE] + outlook.hand[UNSEEN] >= keep:
        return True
    return any(_can_open(kept, owed, keep) for kept in _keeping_one(outlook))


def _keeping_one(outlook: Outlook) -> Iterator[Outlook]:
    return (outlook.keeping(kind) for kind in range(THREE + 1, JOKER + 1) if outlook.hand[kind])


def could_go_out(turn: Turn, outlook: Outlook) -> bool:
    """Whether the player could go out in this turn if the partners said yes."""
    if turn.unready:
        return False
    if can_empty(outlook, keep=1):
        return True
    return turn.rules.final_discard == "optional" and can_empty(outlook, keep=0)


def can_empty(outlook: Outlook, keep: int) -> bool:
    """Whether the books can be had with exactly `keep` cards, none or one, left to discard."""
    keep -= outlook.foot_size
    if keep < 0:
        return False
    if outlook.owed is None:
        return can_play_out(outlook, keep)
    # Only from a constructed position can a player be so near the end before opening.
    starts = [outlook, *_keeping_one(outlook)] if keep and not outlook.waiting else [outlook]
    return any(_opens_and_empties(start, keep, set()) for start in starts)


def _opens_and_empties(outlook: Outlook, keep: int, tried: set[Outlook]) -> bool:
    if outlook in tried or not can_play_out(outlook.collected(), keep):
        return False
    if outlook.owed is None:
        return True
    tried.add(outlook)
    if Prospects(outlook).reach < outlook.owed:
        return False
    if not outlook.waiting:  # Then every card that can be melded is, in any order.
        return outlook.hand[THREE] + outlook.hand[UNSEEN] == keep and any(
            outlook.hand[THREE + 1 : JOKER + 1]
        )
    footless = outlook._replace(foot_size=0)
    return any(
        _opens_and_empties(footless.after(index, kind, way), keep, tried)
        for index, kind, ways in blocks(outlook.rules._melds, outlook.hand, outlook.melds)
        for way in ways
    )


def without_dead_ends(turn: Turn, hand: Sequence[int], melding: list[Block]) -> list[Block]:
    """Of these melding moves, those for which `can_finish` holds, found with less work."""
    rules, team = turn.rules, turn.team
    keep = cards_to_keep(rules, turn.foot_size)
    if team.opened:
        spare = len(turn.hand) - keep
        if not keep or all(max(map(sum, ways)) <= spare for _, _, ways in melding):
            return melding
    elif not team.melds and ceiling(rules._values, hand, melding) < team.minimum:
        return []
    now = outlook_of(turn)
    if now.owed is not None and not keep:  # The minimum is all that can stand in the way.
        prospects = Prospects(now)
        if prospects.reach < now.owed:
            return []
        affordable = prospects.points - now.owed
        return [
            (index, kind, _within(affordable, prospects.choice(index, kind), ways))
            for index, kind, ways in melding
        ]
    safe = []
    for index, kind, ways in melding:
        test = partial(_can_finish_after, turn, now, index, kind)
        safe.append((index, kind, _passing(rules._melds, now.shape(index), ways, test)))
    return safe


def _within(affordable: int, choice: Choice, ways: Sequence[Way]) -> Sequence[Way]:
    """The ways that lose no more than the opening can afford."""
    if len(ways) > _MOST_WAYS_CACHED:
        return _passing(choice.rules, choice.had, ways, lambda way: choice.loss(way) <= affordable)
    losses = losses_by_way(choice, ways)
    return [way for way, loss in zip(ways, losses, strict=True) if loss <= affordable]


def _can_finish_after(turn: Turn, now: Outlook, index: int | None, kind: int, way: Way) -> bool:
    return can_finish(turn, now.after(index, kind, way))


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
