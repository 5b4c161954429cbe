"""Whether cards may join a meld, or start one.

Two things decide it: the meld's shape (`shape_fault`, under `rules_for`), and for a new meld
`bar_on`. `ways.py` lists moves by asking the same two, so a rule belongs in one of them.
"""

from handfoot._basics.reasons import Reason
from handfoot._cards.cards import RANK_OF_KIND, RED_THREES, THREE, WILD, Card, Rank
from handfoot._cards.meld_rules import NO_MELD, SHORTEST_MELD, BookKind, MeldRules, Shape
from handfoot._cards.shapes import shape_fault, too_wild
from handfoot._engine.rules.quotas import Melds
from handfoot._house.rulebook import Rulebook
from handfoot._model.violation import Violation
from handfoot._wording.refusals import refusal

_DUPLICATE_MELD = Reason.DUPLICATE_MELD  # Looking a member up on its enum is slow.
_USUAL_NATURALS = 2


def rules_for(rulebook: Rulebook, melds: Melds, index: int | None, kind: int) -> MeldRules:
    """The shapes allowed to the meld at an index, or to a new one of a kind."""
    rules = rulebook.melds[kind]
    if not rules.wilds_need_book:
        return rules
    others = [shape for at, (k, shape) in enumerate(melds) if k == kind and at != index]
    return rules.beside(others) if others else rules.clean


def check_index(melds: Melds, index: int | None) -> Violation | None:
    if index is None or 0 <= index < len(melds):
        return None
    return refusal(Reason.NO_SUCH_MELD, count=len(melds))


def check_meld(
    rulebook: Rulebook,
    melds: Melds,
    cards: tuple[Card, ...],
    index: int | None,
    *,
    opened: bool = True,
) -> Violation | None:
    """Why sorted cards may not join the meld at an index, or start one if the index is None."""
    if index is not None and (violation := check_index(melds, index)):
        return violation
    naturals = cards
    while naturals and naturals[-1].is_wild:
        naturals = naturals[:-1]
    own = naturals[0]._kind if naturals else WILD
    kind, shape = (own, NO_MELD) if index is None else melds[index]
    if (own == THREE or kind == THREE) and THREE not in rulebook.naturals:
        goes_out = rulebook.threes_go_out and index is None and _are_black_threes(cards)
        return None if goes_out else threes_refusal(rulebook, cards)
    if naturals and not own == naturals[-1]._kind == kind:
        ranks = [*([] if index is None else [_rank(kind)]), *(card.rank for card in naturals)]
        return refusal(Reason.MIXED_RANKS, ranks=tuple(dict.fromkeys(ranks)), meld=index)
    rules = rules_for(rulebook, melds, index, kind) if rulebook.unusual else rulebook.usual
    added = (len(naturals), len(cards) - len(naturals))
    if reason := shape_fault(rules, shape, *added):
        return _misshapen(reason, rulebook, rules, kind, shape, added, index)
    if index is None and (reason := bar_on(rulebook, melds, kind, opened)):
        return _barred(reason, rules, melds, kind)
    return None


def bar_on(rulebook: Rulebook, melds: Melds, kind: int, opened: bool) -> Reason | None:
    """Why a team may not start a meld of this kind, whatever its cards."""
    for other, shape in melds:
        if other == kind and shape[0] + shape[1] < rulebook.melds[kind].bars_while_under:
            return _DUPLICATE_MELD
    return Reason.OPENING_ONE_MELD if rulebook.opens_with_one and melds and not opened else None


def _barred(reason: Reason, rules: MeldRules, melds: Melds, kind: int) -> Violation:
    for place, (other, had) in enumerate(melds):
        if other == kind and rules.bars_another(colour := rules.book(*had)):
            return refusal(reason, meld=place, ranks=(_rank(kind),), book=colour)
    return refusal(reason, meld=0)


def _rank(kind: int) -> Rank | None:
    return None if kind == WILD else RANK_OF_KIND[kind]


def _are_black_threes(cards: tuple[Card, ...]) -> bool:
    all_black = cards[-1]._kind == THREE and RED_THREES.isdisjoint(cards) if cards else False
    return all_black and len(cards) >= SHORTEST_MELD


def threes_refusal(rulebook: Rulebook, cards: tuple[Card, ...]) -> Violation:
    threes = tuple(card for card in cards if card._kind == THREE)
    needed = SHORTEST_MELD if rulebook.threes_go_out else None
    return refusal(Reason.THREES_NOT_MELDABLE, cards=threes, needed=needed)


def _misshapen(
    reason: Reason,
    rulebook: Rulebook,
    rules: MeldRules,
    kind: int,
    shape: Shape,
    added: Shape,
    index: int | None,
) -> Violation:
    after = (shape[0] + added[0], shape[1] + added[1])
    match reason:
        case Reason.MELD_TOO_SHORT:
            needed = SHORTEST_MELD if index is None else 1
            ranks = (_rank(kind),) if index is None and any(added) else ()
            return refusal(reason, meld=index, count=sum(added), needed=needed, ranks=ranks)
        case Reason.BOOK_CLOSED:
            colour = rules.book(*shape)
            wilds_only = shape[0] and rules.book_takes(colour, wilds=False)
            return refusal(reason, meld=index, book=colour, count=added[1] if wilds_only else None)
        case Reason.MELD_TOO_LONG:
            return refusal(reason, meld=index, count=sum(after), limit=rules.book_size)
        case Reason.TOO_MANY_WILDS:
            naturals, wilds = too_wild(rules, shape, after) or after
            cause: dict[str, object] = {}
            if rules.max_wilds == 0:
                lifted_by = BookKind.RED if rulebook.melds[kind].wilds_need_book else None
                cause = {"ranks": (_rank(kind),), "book": lifted_by}
            elif naturals < rules.min_naturals != _USUAL_NATURALS:
                cause = {"needed": rules.min_naturals}
            limit = rules.wilds_allowed(naturals, wilds)
            return refusal(reason, meld=index, count=wilds, limit=limit, naturals=naturals, **cause)
    return refusal(reason)
