"""Of a hand's melding moves, those after which `can_finish` holds, found with less work."""

from collections import deque
from collections.abc import Callable, Sequence

from handfoot._cards.cards import JOKER, TWO
from handfoot._cards.meld_rules import MeldRules, Shape
from handfoot._cards.shapes import Way, shape_fault
from handfoot._engine.lookahead.endings import STRICT, Terms, held_slots, keep_in
from handfoot._engine.lookahead.finishing import can_finish, cards_to_spare
from handfoot._engine.lookahead.opening import Choice, Prospects, leaves_two_free, losses_by_way
from handfoot._engine.lookahead.outlook import Outlook, kind_in, outlook_of
from handfoot._engine.rules.melds import rules_for
from handfoot._engine.rules.turn import Turn
from handfoot._engine.rules.ways import Block, blocks

_MOST_WAYS_CACHED = 24


def safe_blocks(turn: Turn, hand: Sequence[int], terms: Terms) -> list[Block]:
    """The legal melding moves of a hand, given as counts, apart from threes that go out."""
    team = turn.team
    melding = blocks(turn.rulebook, hand, team._shapes, team.opened)
    if not melding:
        return melding
    if not team.opened:
        if not team.melds and _points_at_most(turn, hand, melding) < team.minimum:
            return []
        return _opening(turn, outlook_of(turn), melding, terms)
    naturals = cards_to_spare(turn) - hand[TWO] - hand[JOKER]  # To spare beside every wild.
    if max(hand) <= naturals:
        return melding
    return [
        block if hand[block[1]] <= naturals else _tried(turn, outlook_of(turn), block, terms)
        for block in melding
    ]


def _points_at_most(turn: Turn, hand: Sequence[int], melding: list[Block]) -> int:
    """Every wild, and all of each rank that has a move. Most hands fall short even of this.

    Asking it before `Prospects` saves up to 8% of the time of a random game.
    """
    values = turn.rulebook.values
    points = hand[TWO] * values[TWO] + hand[JOKER] * values[JOKER]
    for _, kind, _ in melding:
        points += hand[kind] * values[kind]
    return points


def _opening(turn: Turn, now: Outlook, melding: list[Block], terms: Terms) -> list[Block]:
    assert now.owed is not None
    if turn.rulebook.opens_with_one:
        return [_tried(turn, now, block, terms) for block in melding]
    prospects = Prospects(now)
    if prospects.reach < now.owed:
        return []
    if not _only_the_minimum_matters(turn, now, prospects, terms):
        return [_tried(turn, now, block, terms) for block in melding]
    affordable = prospects.points - now.owed
    return [
        (index, kind, _within(affordable, prospects.choice(index, kind), ways))
        for index, kind, ways in melding
    ]


def _only_the_minimum_matters(turn: Turn, now: Outlook, prospects: Prospects, terms: Terms) -> bool:
    """Whether the discard, and any card that has to be kept, can be cards that no opening uses."""
    keep = keep_in(turn, now, terms)
    if not (keep or (turn.rulebook.bans and terms is STRICT)) or leaves_two_free(now):
        return True
    slots, pool = held_slots(now), now.pool()
    discard = next((slot for slot in slots if kind_in(slot) not in turn.rulebook.bans), None)
    seconds = [slot for slot in slots if pool[slot] > (slot == discard)][: max(keep - 1, 0)]
    if discard is None or len(seconds) < keep - 1:
        return False
    kept = now.keeping([discard, *seconds])
    return all(kept.hand[kind] == now.hand[kind] for kind in (*prospects.kinds(), TWO, JOKER))


def _within(affordable: int, choice: Choice, ways: Sequence[Way]) -> Sequence[Way]:
    """The ways that lose no more than the opening can afford."""
    if len(ways) > _MOST_WAYS_CACHED:
        rules = choice.rules.beside(choice.beside)
        return _passing(rules, choice.had, ways, lambda way: choice.loss(way) <= affordable)
    losses = losses_by_way(choice, ways)
    if max(losses) <= affordable:
        return ways
    return [way for way, loss in zip(ways, losses, strict=True) if loss <= affordable]


def _tried(turn: Turn, now: Outlook, block: Block, terms: Terms) -> Block:
    """The safe ways of a block, found by asking `can_finish`."""
    index, kind, ways = block

    def is_safe(way: Way) -> bool:
        return can_finish(turn, now.after(index, kind, way), terms)

    rules = rules_for(turn.rulebook, now.melds, index, kind)
    return index, kind, _passing(rules, now.shape(index), ways, is_safe)


def _passing(
    rules: MeldRules, had: Shape, ways: Sequence[Way], is_safe: Callable[[Way], bool]
) -> Sequence[Way]:
    """The ways that pass the test, which few of them have to take.

    A way that can grow by one card into a safe way is safe too. So safe ways are settled quickest
    from the largest down, and unsafe ones from the smallest up. Each verdict picks the next end.
    """
    safe: set[Way] = set()
    unsafe: set[Way] = set()

    def grows_into_safe(naturals: int, twos: int, jokers: int) -> bool:
        meld = (had[0] + naturals, had[1] + twos + jokers)
        if (naturals + 1, twos, jokers) in safe and not shape_fault(rules, meld, 1, 0):
            return True
        by_wild = (naturals, twos + 1, jokers) in safe or (naturals, twos, jokers + 1) in safe
        return by_wild and not shape_fault(rules, meld, 0, 1)

    def grows_from_unsafe(naturals: int, twos: int, jokers: int) -> bool:
        own, wilds = had[0] + naturals, had[1] + twos + jokers
        if (naturals - 1, twos, jokers) in unsafe and not shape_fault(
            rules, (own - 1, wilds), 1, 0
        ):
            return True
        by_wild = (naturals, twos - 1, jokers) in unsafe or (naturals, twos, jokers - 1) in unsafe
        return by_wild and not shape_fault(rules, (own, wilds - 1), 0, 1)

    untried, passed = deque(ways), True
    while untried:
        if passed:
            way = untried.pop()
            passed = grows_into_safe(*way) or is_safe(way)
        else:
            way = untried.popleft()
            passed = not grows_from_unsafe(*way) and is_safe(way)
        (safe if passed else unsafe).add(way)
    return [way for way in ways if way in safe] if unsafe else ways
