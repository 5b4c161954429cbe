"""The heuristic bot's habits in melding.

Each yields the moves that it would like, best first. The engine judges which of them are legal.
"""

from collections.abc import Iterator
from typing import TypeAlias

from handfoot._engine.moves.listing import legal_moves
from handfoot._model.cards import WILD
from handfoot._model.meld_rules import SHORTEST_MELD, BookKind
from handfoot._model.moves import Add, Lay
from handfoot._model.table import Meld
from handfoot.bots._plan import Plan, wilds_in

Melding: TypeAlias = Lay | Add

_DASH_FROM = 2  # With no more loose cards than this, the foot is a turn or two away.


def wishes(plan: Plan) -> Iterator[Melding]:
    """What the bot would like to meld, most urgent first."""
    if not plan.opened:
        # The engine lists only openings that can be finished, so none is started in vain.
        yield from cheapest_first(plan)
        return
    yield from _close_black_books(plan)
    yield from _build_wild_books(plan)
    yield from _play_naturals(plan)
    yield from _turn_a_spare_book(plan)
    yield from _spend_wilds(plan)


def cheapest_first(plan: Plan) -> list[Melding]:
    """Every legal meld: first those that use few wilds, spoil no clean meld and score most."""

    def price(move: Melding) -> tuple[int, bool, int]:
        wilds = sum(card.is_wild for card in move.cards)
        spoils = wilds > 0 and isinstance(move, Add) and not wilds_in(plan.melds[move.meld])
        return wilds, spoils, -plan.costs(move.cards)

    return sorted((m for m in legal_moves(plan.view) if isinstance(m, Lay | Add)), key=price)


def _close_black_books(plan: Plan) -> Iterator[Melding]:
    """Spend wilds where they finish a book. One put down earlier might never be of use."""
    if not plan.wilds or (plan.wilds_missing and not plan.ending):
        return
    for index, meld in plan.growing.items():
        wanted = max(plan.gap(meld), 1)
        if wanted <= len(plan.wilds) and _is_better_black(plan, index, meld):
            naturals = plan.held_for(meld)[: plan.rules.book_size - len(meld.cards) - wanted]
            yield Add([*naturals, *plan.wilds[:wanted]], index)


def _is_better_black(plan: Plan, index: int, meld: Meld) -> bool:
    gap = plan.gap(meld)
    if wilds_in(meld):
        return meld._kind != WILD and gap > 0
    if gap > 0 and not plan.turns_left:
        return True
    if index in plan.kept_clean:
        return False
    if gap <= 0:  # It could be red at once, but red books alone never go out.
        return bool(plan.blacks_missing) and not plan.rules.red_counts_as_black
    return bool(plan.blacks_missing) or plan.threatened


def _build_wild_books(plan: Plan) -> Iterator[Melding]:
    """Gather wilds into a book of their own, if one is needed, begun, or all in the hand."""
    size = plan.rules.book_size
    if plan.rules.wild_melds and plan.wilds:
        for index, meld in plan.growing.items():
            if meld._kind == WILD:
                yield Add(plan.wilds[: size - len(meld.cards)], index)
        if len(plan.wilds) >= (SHORTEST_MELD if plan.wilds_missing else size):
            yield Lay(plan.wilds[:size])


def _play_naturals(plan: Plan) -> Iterator[Melding]:
    """Put down every natural: on an unfinished meld, as a new one, or else on a book."""
    size = plan.rules.book_size
    for index, meld in plan.growing.items():
        cards = plan.held_for(meld)[: size - len(meld.cards)]
        for count in range(len(cards), 0, -1):
            yield Add(cards[:count], index)
    for cards in sorted(plan.naturals.values(), key=len, reverse=True):
        for count in range(min(len(cards), size), SHORTEST_MELD - 1, -1):
            yield Lay(cards[:count])
    for index, meld in enumerate(plan.melds):
        if meld.book and (cards := plan.held_for(meld)) and plan.has_place_for(cards[0], plan.side):
            yield Add(cards[:1], index)


def _turn_a_spare_book(plan: Plan) -> Iterator[Melding]:
    """With red books to spare and a black one missing, put a wild on one, if the rules allow."""
    if plan.wilds and plan.blacks_missing and plan.in_foot:
        reds = [index for index, meld in enumerate(plan.melds) if meld.book is BookKind.RED]
        if len(reds) > plan.rules.red_books_needed:
            reds.sort(key=lambda index: plan.red_bonus(plan.melds[index]))
            yield from (Add(plan.wilds[:1], index) for index in reds)


def _spend_wilds(plan: Plan) -> Iterator[Melding]:
    """Empty the hand with wilds, when that brings the foot near or they have no better use."""
    if not plan.wilds:
        return
    wild = plan.wilds[:1]
    pairs = [cards for cards in plan.naturals.values() if len(cards) == 2]
    loose = len(plan.view.hand) - len(plan.wilds) - 2 * min(len(pairs), len(plan.wilds))
    dashing = not plan.in_foot and loose <= _DASH_FROM
    if not (dashing or plan.has_books or not plan.turns_left):
        return
    for cards in sorted(pairs, key=plan.costs, reverse=True):
        yield Lay([*cards, *wild])
    if (dashing and loose <= 1) or plan.ending:
        books = [index for index, meld in enumerate(plan.melds) if meld.book and wilds_in(meld)]
        spare = [i for i in plan.growing if i not in plan.kept_clean or not plan.turns_left]
        yield from (Add(wild, index) for index in dict.fromkeys([*plan.dirty, *books, *spare]))
