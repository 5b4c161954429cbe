"""Whether the options allow a move, and if not, why. The checks run in the order of `Reason`."""

from collections import Counter

from handfoot._basics.reasons import Reason
from handfoot._cards.cards import THREE, Card, holds, holds_one
from handfoot._engine.lookahead.finishing import cards_to_spare
from handfoot._engine.lookahead.outlook import Outlook, outlook_of, outlook_with_pile
from handfoot._engine.moves.turn_end import check_ask, check_discard, check_outlook, check_threes
from handfoot._engine.rules.claims import check_claim, check_placing, melded_at_once
from handfoot._engine.rules.melds import check_meld
from handfoot._engine.rules.pile import Pickup, check_draw_from_pile, check_pickup, pickup_in
from handfoot._engine.rules.turn import Turn
from handfoot._model.moves import Add, Ask, Discard, Draw, Lay, Move, Take
from handfoot._model.table import DRAW, PLAY
from handfoot._model.violation import Violation
from handfoot._wording.refusals import fresh_refusal, refusal


def check_in_turn(turn: Turn, move: Move) -> Violation | None:
    """The verdict on a move that comes from the right seat in the right phase."""
    if type(move) is Discard:
        if holds_one(turn.hand, move.card):
            return check_discard(turn, move.card)
        return _check_held(turn, (move.card,))
    if type(move) is Add:
        return _check_held(turn, move.cards) or _check_melding(turn, move.cards, move.meld)
    if type(move) is Lay:
        return _check_held(turn, move.cards) or _check_melding(turn, move.cards, None)
    if type(move) is Take:
        return _check_held(turn, move.cards) or _check_take(turn, move)
    if type(move) is Draw and move.from_pile:
        return check_draw_from_pile(turn)
    return check_ask(turn) if type(move) is Ask else None


def _check_held(turn: Turn, cards: tuple[Card, ...]) -> Violation | None:
    if holds(turn.hand, cards):
        return None
    missing = Counter(cards) - Counter(turn.hand)
    return fresh_refusal(Reason.CARDS_NOT_HELD, cards=missing.elements())


def _check_melding(turn: Turn, cards: tuple[Card, ...], index: int | None) -> Violation | None:
    rulebook, team = turn.rulebook, turn.team
    if violation := check_meld(rulebook, team._shapes, cards, index, opened=team.opened):
        return violation
    if rulebook.threes_go_out:
        if cards[0]._kind == THREE:
            return check_threes(turn, cards)
        if turn.only_discards:
            return refusal(Reason.DISCARD_REQUIRED)
    if len(cards) <= cards_to_spare(turn):
        return None
    return check_outlook(turn, outlook_of(turn).playing(cards, index), PLAY)


def _check_take(turn: Turn, move: Take) -> Violation | None:
    pickup = check_pickup(turn, move.depth)
    if isinstance(pickup, Violation):
        return pickup
    cards, index = move.cards, move.meld
    return (
        check_claim(turn, pickup, cards, index)
        or check_placing(turn, pickup, cards, index)
        or check_after_taking(turn, pickup, cards, index)
    )


def check_after_taking(
    turn: Turn, pickup: Pickup, cards: tuple[Card, ...], index: int | None
) -> Violation | None:
    """Why a pickup that is right in itself would leave no way to end the turn."""
    if len(cards) <= cards_to_spare(turn):
        return None
    return check_outlook(turn, _outlook_after_taking(turn, pickup, cards, index), DRAW)


def _outlook_after_taking(
    turn: Turn, pickup: Pickup, cards: tuple[Card, ...], index: int | None
) -> Outlook:
    return outlook_with_pile(turn, pickup, cards).playing(melded_at_once(pickup, cards), index)


def outlook_after(turn: Turn, move: Take | Lay | Add) -> Outlook:
    """What the player would have after a melding move whose cards fit."""
    if isinstance(move, Take):
        return _outlook_after_taking(turn, pickup_in(turn, move.depth), move.cards, move.meld)
    return outlook_of(turn).playing(move.cards, move.meld if isinstance(move, Add) else None)
