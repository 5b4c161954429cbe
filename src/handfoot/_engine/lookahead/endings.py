"""The ways in which a turn can end, each as a goal for the melding that comes before it."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import combinations, product
from typing import NamedTuple

from handfoot._cards.cards import JOKER, THREE, TWO, WILD
from handfoot._cards.meld_rules import SHORTEST_MELD, BookKind
from handfoot._engine.lookahead.opening import reach
from handfoot._engine.lookahead.outlook import KEPT, RED_THREE, UNSEEN, Outlook, kind_in
from handfoot._engine.rules.bans import ban_given, lifting_kind
from handfoot._engine.rules.going_out import Obstacle, obstacles
from handfoot._engine.rules.packets import cards_to_keep
from handfoot._engine.rules.quotas import book_count, too_few_for_books
from handfoot._engine.rules.turn import Turn
from handfoot._house.rulebook import Quota

_ANY_BOOK = frozenset(product(range(WILD + 1), BookKind))
_MELDING_MENDS = frozenset({Obstacle.PACKET, Obstacle.OPENING, Obstacle.BOOKS})


class Goal(NamedTuple):
    """What the table and the hand are to be when the melding is done. The team has opened by then.

    Attributes:
        keep: The slots of the cards that stay in the hand. The first is for the discard.
        exhaust: Whether every other card is melded.
        quotas: The books that the team has.
        book_of: A kind whose own book the team has, which lifts a ban.
        short_of: A quota that the team does not fill.
        unplayable: Whether no meld would take the discard.
        threes: The black threes at the end of `keep`, which are laid on the way out.
    """

    keep: tuple[int, ...] = ()
    exhaust: bool = False
    quotas: tuple[Quota, ...] = ()
    book_of: int | None = None
    short_of: Quota | None = None
    unplayable: bool = False
    threes: int = 0

    @property
    def only_keeps(self) -> bool:
        """Whether any opening that spares those cards will do."""
        return not (self.exhaust or self.quotas or self.book_of is not None)


class Terms(Enum):
    """What a player is held to in ending the turn."""

    STRICT = auto()
    CORNERED = auto()
    """A banned card may be discarded, though it never goes out."""
    FLOATING = auto()
    """That, and the last card may be played without going out."""
    UNBANNED = auto()
    """As if nothing were banned. This only tells which reason to give."""


STRICT, CORNERED, FLOATING, UNBANNED = Terms  # Looking a member up on its enum is slow.


def keep_in(turn: Turn, outlook: Outlook, terms: Terms) -> int:
    """`cards_to_keep`, for a player who has come to this outlook."""
    if terms is FLOATING:
        return 0
    return cards_to_keep(turn.rules, outlook.next_size, outlook.books_owed is not None)


def lasting_obstacles(turn: Turn, *, discarding: bool) -> list[Obstacle]:
    """What keeps the player from going out in this turn, whatever they meld."""
    return [it for it in obstacles(turn, discarding=discarding) if it not in _MELDING_MENDS]


def endings(turn: Turn, outlook: Outlook, terms: Terms) -> Iterator[Goal]:
    """Goals such that the turn can be ended if, and only if, one of them can be met."""
    keep = keep_in(turn, outlook, terms)
    bans = turn.rulebook.bans if terms is STRICT else {}
    slots = held_slots(outlook)
    if not keep and not any(kind_in(slot) in bans for slot in slots):
        yield Goal()
        return
    yield from _discards(turn, outlook, slots, max(keep, 1), terms)
    if not keep and not _stuck(outlook):
        yield Goal(exhaust=True)
    if outlook.books_owed is not None:
        yield from _release(outlook, outlook.books_owed)
    yield from ways_out(turn, outlook, terms, permitted=not turn.lacks_permission)


def held_slots(outlook: Outlook) -> list[int]:
    """The slots that hold a card, those that an opening will miss least first."""
    pool, values = outlook.pool(), outlook.rulebook.values
    stuck = _stuck(outlook)

    def use(slot: int) -> tuple[int, int]:
        idle = slot in stuck or pool[slot] > outlook.hand[slot]
        return -1 if idle else values[slot], -pool[slot]

    return sorted((slot for slot in range(KEPT) if pool[slot]), key=use)


def _stuck(outlook: Outlook) -> list[int]:
    """The slots whose cards plainly reach no meld."""
    rulebook, pool = outlook.rulebook, outlook.pool()
    melded = {kind for kind, _ in outlook.melds}
    return [
        slot
        for slot in (*range(TWO), RED_THREE, UNSEEN)
        if pool[slot]
        and (
            slot not in rulebook.naturals
            or (pool[slot] < rulebook.fewest_naturals and slot not in melded)
        )
    ]


def _discarding(
    turn: Turn, outlook: Outlook, slot: int, *, going_out: bool, bans_hold: bool
) -> Goal | None:
    """The goal of keeping a card to discard, with the book that lifts its ban if it needs one."""
    kind = kind_in(slot)
    if not bans_hold or not ban_given(turn, kind, has_book=False, going_out=going_out):
        return Goal((slot,))
    if ban_given(turn, kind, has_book=True, going_out=going_out):
        return None
    # A quick test that settles most hands: even with every wild, the rank is short of a book.
    needed, pool = lifting_kind(kind), outlook.pool()
    own = tuple(meld for meld in outlook.melds if meld[0] == needed)
    if too_few_for_books(turn.rulebook, 1, own, pool[needed] + pool[TWO] + pool[JOKER] - 1):
        return None
    return Goal((slot,), book_of=needed)


def _discards(
    turn: Turn, outlook: Outlook, slots: list[int], keep: int, terms: Terms
) -> Iterator[Goal]:
    """Ending with a discard that does not go out."""
    pool, strict = outlook.pool(), terms is STRICT
    bans = turn.rulebook.bans if strict and not outlook.next_size else {}
    can_go_out = bool(bans) and not lasting_obstacles(turn, discarding=True)
    for slot in slots:
        goal = _discarding(turn, outlook, slot, going_out=False, bans_hold=strict)
        if goal is None:
            continue
        # Under `floating`, a last card goes out whenever the books are there. If this card may not
        # go out, it can be discarded only while a second card is held, or a book is missing.
        must_not_go_out = can_go_out and "going_out" in bans.get(kind_in(slot), ())
        if keep == 1 and not must_not_go_out:
            yield goal
            continue
        seconds = [other for other in slots if pool[other] > (other == slot)]
        yield from (goal._replace(keep=(slot, other)) for other in seconds[:1])
        if outlook.owed is not None and reach(outlook.keeping([slot])) < outlook.owed:
            continue  # No second card can help.
        yield from (goal._replace(keep=(slot, other)) for other in seconds[1:])
        if keep == 1:
            shortfalls = _shortfalls(turn.rulebook.quotas)
            yield from (goal._replace(exhaust=True, short_of=quota) for quota in shortfalls)


def _shortfalls(quotas: tuple[Quota, ...]) -> Iterator[Quota]:
    """Quotas such that the books for going out are missing exactly if one of them is unfilled.

    A book may suit several quotas, so those are also taken together, in every combination.
    """
    shared = [quota for quota in quotas if quota.kind in (None, WILD)]
    yield from (quota for quota in quotas if quota not in shared)
    for count in range(1, len(shared) + 1):
        for some in combinations(shared, count):
            fills = frozenset(book for quota in some for book in quota.fills)
            yield Quota("", sum(quota.places for quota in some), fills)


def _release(outlook: Outlook, books_owed: int) -> Iterator[Goal]:
    """Closing the book that brings a packet, and with it a discard and one card more."""
    if books_owed <= 0:
        yield Goal()
        return
    rulebook = outlook.rulebook
    books = books_owed + book_count(rulebook, outlook.melds)
    if not too_few_for_books(rulebook, books, outlook.melds, sum(outlook.pool())):
        yield Goal(quotas=(Quota("", books, _ANY_BOOK),))


def ways_out(turn: Turn, outlook: Outlook, terms: Terms, *, permitted: bool) -> Iterator[Goal]:
    """Going out. With `permitted`, as if the partners had said yes."""
    rulebook = turn.rulebook
    if too_few_for_books(rulebook, rulebook.books_needed, outlook.melds, sum(outlook.pool())):
        return
    waived = {Obstacle.PERMISSION} if permitted else set()
    for discarding in (True, False):
        if waived.issuperset(lasting_obstacles(turn, discarding=discarding)):
            yield from playing_out(turn, outlook, terms, discarding=discarding)


def playing_out(turn: Turn, outlook: Outlook, terms: Terms, *, discarding: bool) -> Iterator[Goal]:
    """Playing every card, the last to the pile or to a meld, and having the books."""
    rulebook, pool = turn.rulebook, outlook.pool()
    out = Goal(exhaust=True, quotas=rulebook.quotas)
    if outlook.next_size:  # A packet is still down. If it is one card, that can be the discard.
        yield from [out] if outlook.next_size == 1 and discarding else []
        return
    lays_threes = rulebook.threes_go_out and turn.in_foot and turn.out_seat is None
    stuck = [slot for slot in _stuck(outlook) if not (slot == THREE and lays_threes)]
    if sum(pool[slot] for slot in stuck) > discarding:
        return
    goals: list[Goal | None] = [Goal()]
    if discarding:
        slots, bans_hold = stuck or held_slots(outlook), terms is not UNBANNED
        goals = [
            _discarding(turn, outlook, slot, going_out=True, bans_hold=bans_hold) for slot in slots
        ]
    for goal in goals:
        if goal is None:
            continue
        threes = pool[THREE] - goal.keep.count(THREE) if lays_threes else 0
        if not threes or threes >= SHORTEST_MELD:
            keep = goal.keep + (THREE,) * threes
            yield out._replace(keep=keep, book_of=goal.book_of, threes=threes)
