"""Whether a move is legal, and if not, why. The checks run in the order of `Reason`."""

from collections import Counter

from handfoot._engine.lookahead.finishing import cards_to_keep
from handfoot._engine.lookahead.outlook import Outlook, outlook_of
from handfoot._engine.moves.turn_end import check_ask, check_discard, check_outlook
from handfoot._engine.rules.pile import check_pickup, outlook_with_pile
from handfoot._engine.rules.shapes import Way, shape_fault, too_wild
from handfoot._engine.turn import Turn
from handfoot._language.refusals import fresh_refusal, refusal
from handfoot._model.arguments import numbered, wrong_type
from handfoot._model.cards import JOKER, THREE, TWO, WILD, Card, holds, in_hand_order
from handfoot._model.meld_rules import NO_MELD, SHORTEST_MELD, MeldRules, Shape
from handfoot._model.moves import Add, Answer, Ask, Deal, Discard, Draw, Lay, Move, Take, not_a_move
from handfoot._model.state import State
from handfoot._model.table import ANSWER, DRAW, GAME_OVER, PLAY, ROUND_OVER, Meld, Phase
from handfoot._model.view import View
from handfoot._model.violation import Reason, Violation

_PHASE_OF: dict[type, Phase] = {
    **dict.fromkeys([Draw, Take], DRAW),
    **dict.fromkeys([Lay, Add, Discard, Ask], PLAY),
    Answer: ANSWER,
    Deal: ROUND_OVER,
}


def not_a_table(got: object) -> TypeError:
    return wrong_type("at", "a State or a View", got)


def may_act(at: State | View) -> bool:
    """Whether moves are judged for the seat to act: a view of any other seat has none."""
    if isinstance(at, State):
        return True
    if not isinstance(at, View):
        raise not_a_table(at)
    return at.seat == at.to_act


def check(at: State | View, move: Move, *, seat: int | None = None) -> Violation | None:
    """Why a move is illegal, or None if it is legal.

    Args:
        at: The state, or the view of the player who wants to move.
        move: The move.
        seat: Who sent it. If given, anyone but the seat to act is refused.

    Raises:
        InvalidStateError: If there is no such seat.
    """
    acting = type(at) is State or may_act(at)
    phase = _PHASE_OF.get(type(move))
    if phase is None:
        raise not_a_move(move)
    if seat is not None and numbered("seat", seat, len(at.players)) != at.to_act:
        acting = False
    if phase is at.phase and acting:
        return None if type(move) is Draw else check_in_turn(Turn(at), move)
    if at.phase is GAME_OVER:
        return refusal(Reason.GAME_OVER)
    if not acting:
        return refusal(Reason.NOT_YOUR_TURN, seat=at.to_act)
    return refusal(Reason.WRONG_PHASE, phase=at.phase)


def check_in_turn(turn: Turn, move: Move) -> Violation | None:
    """The verdict on a move that comes from the right seat in the right phase."""
    if type(move) is Discard:
        return _check_held(turn, (move.card,)) or check_discard(turn)
    if type(move) is Add:
        return _check_held(turn, move.cards) or _check_melding(turn, move.cards, move.meld)
    if type(move) is Lay:
        return _check_held(turn, move.cards) or _check_melding(turn, move.cards, None)
    if type(move) is Take:
        return _check_held(turn, move.cards) or check_pickup(turn, move) or _check_take(turn, move)
    return check_ask(turn) if type(move) is Ask else None


def _check_held(turn: Turn, cards: tuple[Card, ...]) -> Violation | None:
    if holds(turn.hand, cards):
        return None
    missing = Counter(cards) - Counter(turn.hand)
    return fresh_refusal(Reason.CARDS_NOT_HELD, cards=missing.elements())


def _check_melding(turn: Turn, cards: tuple[Card, ...], index: int | None) -> Violation | None:
    if violation := check_meld(turn.rules._melds, turn.team.melds, cards, index):
        return violation
    if _plainly_safe(turn, cards):
        return None
    return check_outlook(turn, _after(outlook_of(turn), cards, index), PLAY)


def _check_take(turn: Turn, move: Take) -> Violation | None:
    if violation := check_meld(
        turn.rules._melds, turn.team.melds, _with_top(turn, move), move.meld
    ):
        return violation
    if _plainly_safe(turn, move.cards):
        return None
    return check_outlook(turn, outlook_after(turn, move), DRAW)


def _plainly_safe(turn: Turn, cards: tuple[Card, ...]) -> bool:
    """Whether melding these hand cards needs no look-ahead, as most melding moves do not."""
    spare = len(turn.hand) - cards_to_keep(turn.rules, turn.foot_size)
    return turn.team.opened and len(cards) <= spare


def _with_top(turn: Turn, move: Take) -> tuple[Card, ...]:
    return in_hand_order((*move.cards, turn.pile[-1]))


def outlook_after(turn: Turn, move: Take | Lay | Add) -> Outlook:
    """What the player would have after a melding move whose cards fit."""
    if isinstance(move, Take):
        return _after(outlook_with_pile(turn), _with_top(turn, move), move.meld)
    return _after(outlook_of(turn), move.cards, move.meld if isinstance(move, Add) else None)


def _after(outlook: Outlook, cards: tuple[Card, ...], index: int | None) -> Outlook:
    kinds = [card._kind for card in cards]
    twos, jokers = kinds.count(TWO), kinds.count(JOKER)
    way: Way = (len(cards) - twos - jokers, twos, jokers)
    kind = outlook.melds[index][0] if index is not None else kinds[0] if way[0] else WILD
    return outlook.after(index, kind, way)


def check_meld(
    rules: MeldRules, melds: tuple[Meld, ...], cards: tuple[Card, ...], index: int | None
) -> Violation | None:
    """Whether sorted cards may join the meld at an index, or start one. Every route asks here."""
    if index is not None and not 0 <= index < len(melds):
        return refusal(Reason.NO_SUCH_MELD, count=len(melds))
    naturals = [card for card in cards if not card.is_wild]
    kind = naturals[0]._kind if naturals else WILD
    if kind == THREE:
        threes = tuple(card for card in cards if card._kind == THREE)
        return refusal(Reason.THREES_NOT_MELDABLE, cards=threes)
    wanted = kind if index is None else melds[index]._kind
    if naturals and not kind == naturals[-1]._kind == wanted:
        ranks = [*([] if index is None else [melds[index].rank]), *(c.rank for c in naturals)]
        return refusal(Reason.MIXED_RANKS, ranks=tuple(dict.fromkeys(ranks)), meld=index)
    shape = NO_MELD if index is None else melds[index]._shape
    added = (len(naturals), len(cards) - len(naturals))
    if reason := shape_fault(rules, shape, *added):
        return _misshapen(reason, rules, shape, added, index)
    if index is None:
        for other, meld in enumerate(melds):
            if meld._kind == kind and rules.bars_another(meld.book):
                return refusal(
                    Reason.DUPLICATE_MELD, meld=other, ranks=(meld.rank,), book=meld.book
                )
    return None


def _misshapen(
    reason: Reason, rules: MeldRules, shape: Shape, added: Shape, index: int | None
) -> Violation:
    after = (shape[0] + added[0], shape[1] + added[1])
    match reason:
        case Reason.MELD_TOO_SHORT:
            needed = SHORTEST_MELD if index is None else 1
            return refusal(reason, meld=index, count=sum(added), needed=needed)
        case Reason.BOOK_CLOSED:
            book = rules.book(*shape)
            wilds_only = shape[0] and rules.book_takes(book, wilds=False)
            return refusal(reason, meld=index, book=book, count=added[1] if wilds_only else None)
        case Reason.MELD_TOO_LONG:
            return refusal(reason, meld=index, count=sum(after), limit=rules.book_size)
        case Reason.TOO_MANY_WILDS:
            naturals, wilds = too_wild(rules, shape, after) or after
            limit = rules.wilds_allowed(naturals, wilds)
            return refusal(reason, meld=index, count=wilds, limit=limit, naturals=naturals)
    return refusal(reason)
