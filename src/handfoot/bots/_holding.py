"""Why a plan leaves in the hand what could be melded. A newcomer asks that, not which discard."""

from handfoot._basics.reasons import Reason
from handfoot._cards.cards import RANK_OF_KIND
from handfoot._cards.meld_rules import SHORTEST_MELD, BookKind
from handfoot._engine.hints.plans import plan_opening
from handfoot._engine.lookahead.opening import reach
from handfoot._engine.lookahead.outlook import outlook_of
from handfoot._engine.moves.legality import check
from handfoot._engine.rules.scoring import book_bonus
from handfoot._engine.rules.turn import Turn
from handfoot._model.moves import Add, Lay
from handfoot.bots._choice import Why, because
from handfoot.bots._meld_moves import choices_of, move_of
from handfoot.bots._melding import Step, best_plan, turns_melding
from handfoot.bots._reading import KEEP
from handfoot.bots._worth import Worth

_RED, _BLACK, _ = BookKind


def why_unable(worth: Worth) -> Why | None:
    """Why a team that cannot open lays nothing, if the hand has a meld to lay."""
    reading = worth.reading
    if reading.team.opened:
        return None
    points, minimum = reach(outlook_of(Turn(reading.view))), reading.team.minimum
    return because("cannot_open", points=points, count=minimum) if 0 < points < minimum else None


def why_barred(worth: Worth) -> Why | None:
    """The meld that the bot would have made, if a custom rule is what stops it."""
    view = worth.reading.view
    if worth.reading.rulebook.forbidding:
        for move, _ in choices_of(worth, turns_melding(worth)):
            refusal = check(view, move)
            if refusal and refusal.reason is Reason.CUSTOM_RULE and isinstance(move, Lay | Add):
                return because("cannot_meld", cards=move.cards)
    return None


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
    reading, hand = worth.reading, worth.reading.view.hand
    if reading.keep < KEEP or not KEEP <= len(hand) < KEEP + SHORTEST_MELD:
        return None
    if len(hand) == KEEP:
        is_tempting = any(worth.places[card._kind].takes_a_card for card in hand)
    else:  # The plan differs only if it would leave too few cards.
        is_tempting = len(hand) - best_plan(worth, keep=0).cards < KEEP
    if not is_tempting:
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
        if (
            check(reading.view, move_of(worth, Step(index, kind, 0, 1), reading.view.hand))
            is not None
        ):
            continue
        if "wild_books" in reading.missing:
            return because("keep_wild.wild_book", ranks=kind)
        red, black = (book_bonus(reading.rules, RANK_OF_KIND[kind], c) for c in (_RED, _BLACK))
        if shape[1] or red <= black:
            return because("keep_wild.black", ranks=kind)
        return because("keep_wild", ranks=kind, count=red, points=black)
    return None
