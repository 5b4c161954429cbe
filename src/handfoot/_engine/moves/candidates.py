"""Listing the moves that the options allow. Only custom rules can narrow them further."""

from collections.abc import Iterator, Sequence

from handfoot._cards.cards import RED_THREES, THREE, count_kinds, in_hand_order
from handfoot._engine.lookahead.endings import STRICT
from handfoot._engine.lookahead.finishing import terms_for
from handfoot._engine.lookahead.safe_melds import safe_blocks
from handfoot._engine.moves.by_options import check_after_taking
from handfoot._engine.moves.draft import new_add, new_lay, new_take
from handfoot._engine.moves.move_list import MoveList, PlayList, cards_for
from handfoot._engine.moves.turn_end import discards, may_ask, threes_going_out
from handfoot._engine.rules.claims import fitting_claims, might_claim
from handfoot._engine.rules.pile import check_draw_from_pile
from handfoot._engine.rules.turn import Turn
from handfoot._engine.rules.ways import Block
from handfoot._model.moves import Answer, Ask, Deal, Draw, Move
from handfoot._model.state import State
from handfoot._model.table import ANSWER, DRAW, GAME_OVER, PLAY, ROUND_OVER
from handfoot._model.view import View

_DRAW, _DRAW_PILE = Draw(), Draw(from_pile=True)
_ASK = (Ask(),)
_FIXED = {
    DRAW: MoveList((_DRAW,)),
    ANSWER: MoveList((Answer(True), Answer(False))),
    ROUND_OVER: MoveList((Deal(),)),
    GAME_OVER: MoveList(()),
}


def candidates(at: State | View) -> MoveList:
    """The moves of the seat to act, from the state or from that seat's view."""
    phase = at.phase
    if phase is PLAY:
        return _plays(Turn(at))
    if (
        phase is DRAW
        and at.pile
        and (at.rules._rulebooks[at.round].pickup_size or at.rules.draw_from_pile)
    ):
        return _draws(Turn(at))
    return _FIXED[phase]


def _draws(turn: Turn) -> MoveList:
    moves = _pickups(turn) if might_claim(turn) else []
    if turn.rules.draw_from_pile and not check_draw_from_pile(turn):
        moves.insert(0, _DRAW_PILE)
    return MoveList((_DRAW, *moves), turn) if moves else _FIXED[DRAW]


def _plays(turn: Turn) -> PlayList:
    rulebook, counts = turn.rulebook, count_kinds(turn.hand)
    terms = terms_for(turn) if rulebook.can_corner else STRICT
    melding = safe_blocks(turn, counts, terms)
    ready: Sequence[Move] = _ASK if turn.in_foot and may_ask(turn) else ()
    if rulebook.threes_go_out:
        if turn.in_foot:
            melding = [] if turn.only_discards else melding
            ready = [*map(new_lay, threes_going_out(turn)), *ready]
    elif THREE in rulebook.meldable:
        threes = [move for block in melding if block[1] == THREE for move in _threes(turn, block)]
        melding = [block for block in melding if block[1] != THREE]
        ready = [*threes, *ready]
    return PlayList(turn, counts, melding, ready, discards(turn, counts, terms))


def _threes(turn: Turn, block: Block) -> Iterator[Move]:
    """The moves onto a meld of threes, with each number of red ones."""
    index, _, ways = block
    counts = count_kinds(turn.hand)
    red = [card for card in turn.hand if card in RED_THREES]
    black = [card for card in turn.hand[: counts[THREE]] if card not in RED_THREES]
    for threes, twos, jokers in ways:
        wilds = cards_for(turn.hand, counts, THREE, (0, twos, jokers))
        for reds in range(max(0, threes - len(black)), min(threes, len(red)) + 1):
            cards = in_hand_order(red[:reds] + black[: threes - reds]) + wilds
            yield new_lay(cards) if index is None else new_add(cards, index)


def _pickups(turn: Turn) -> list[Move]:
    return [
        new_take(cards, index, depth)
        for depth, pickup, cards, index in fitting_claims(turn)
        if not check_after_taking(turn, pickup, cards, index)
    ]
