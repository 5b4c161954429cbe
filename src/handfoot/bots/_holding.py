"""Why a plan leaves in the hand what could be melded. A newcomer asks that, not which discard."""

from handfoot._cards.cards import RANK_OF_KIND
from handfoot._cards.meld_rules import SHORTEST_MELD, BookKind
from handfoot._engine.hints.plans import plan_opening
from handfoot._engine.moves.legality import check
from handfoot._engine.rules.scoring import book_bonus
from handfoot._model.moves import Add, Lay
from handfoot.bots._choice import Why, because
from handfoot.bots._meld_moves import move_of
from handfoot.bots._melding import NO_PLAN, Step, best_plan, owed_by
from handfoot.bots._worth import Worth

_RED, _BLACK, _ = BookKind


def why_unable(worth: Worth) -> Why | None:
    """Why a team that cannot open lays nothing, if the hand has a meld to lay."""
    reading = worth.reading
    if all(worth.hand[kind] < SHORTEST_MELD for kind in reading.rulebook.naturals):
        return None
    if reading.team.opened or best_plan(worth, owed=owed_by(reading)) is not NO_PLAN:
        return None  # The minimum is not what stands in the way.
    return because("cannot_open", count=reading.team.minimum)


def why_wait(worth: Worth) -> Why | None:
    """Why the team does not open, for a plan that weighed an opening and put it off."""
    moves = plan_opening(worth.reading.view)
    if not moves:
        return None
    cards = [card for move in moves if isinstance(move, Lay | Add) for card in move.cards]
    if wilds := tuple(card for card in cards if card.is_wild):
        return because("wait_to_open", wilds=wilds)
    return because("wait_to_open.little", count=len(cards))


def why_hold(worth: Worth) -> Why | None:
    """Why a team that has opened melds no more, if it has anything tempting to meld."""
    return _why_keep_a_card(worth) or _why_keep_a_wild(worth)


def _why_keep_a_card(worth: Worth) -> Why | None:
    reading = worth.reading
    nearly_empty = 1 < len(reading.view.hand) < reading.keep + SHORTEST_MELD
    if not (reading.keep and nearly_empty and best_plan(worth, keep=0).steps):
        return None
    if reading.lock:
        return because("keep_a_card.locked")
    if reading.view.permission is False:
        return because("keep_a_card.refused")
    return because("keep_a_card.books" if reading.missing else "keep_a_card")


def _why_keep_a_wild(worth: Worth) -> Why | None:
    """The plan has weighed closing each meld with a wild, and found the wild worth more."""
    if not worth.wilds:
        return None
    reading = worth.reading
    for kind in reading.rulebook.naturals:
        index, shape, rules, _ = worth.places[kind]
        if rules is None or sum(shape) + 1 != rules.book_size:
            continue
        if check(reading.view, move_of(worth, Step(index, kind, 0, 1))) is not None:
            continue
        if "wild_books" in reading.missing:
            return because("keep_wild.wild_book", ranks=kind)
        red, black = (book_bonus(reading.rules, RANK_OF_KIND[kind], c) for c in (_RED, _BLACK))
        if shape[1] or red <= black:
            return because("keep_wild.black", ranks=kind)
        return because("keep_wild", ranks=kind, count=red, points=black)
    return None
