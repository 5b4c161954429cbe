"""Listing the legal moves."""

from collections.abc import Iterator, Sequence

from handfoot._cards.card_text import Cards, sorted_cards
from handfoot._cards.cards import RED_THREES, THREE, count_kinds, in_hand_order
from handfoot._engine.lookahead.endings import STRICT
from handfoot._engine.lookahead.finishing import terms_for
from handfoot._engine.lookahead.safe_melds import safe_blocks
from handfoot._engine.moves.draft import new_add, new_lay, new_take
from handfoot._engine.moves.legality import check, check_after_taking, may_act
from handfoot._engine.moves.move_list import MoveList, PlayList, cards_for
from handfoot._engine.moves.turn_end import discards, may_ask, threes_going_out
from handfoot._engine.rules.claims import fitting_claims, might_claim
from handfoot._engine.rules.pile import check_draw_from_pile, depths
from handfoot._engine.rules.turn import Turn
from handfoot._engine.rules.ways import Block
from handfoot._model.moves import Add, Answer, Ask, Deal, Discard, Draw, Lay, Move, Take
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


def legal_moves(at: State | View) -> Sequence[Move]:
    """Every legal move, once, in a fixed order. It is empty only when the game is over.

    Melding moves that differ only in suits are listed once, but `in` accepts any suits held.
    Where threes are melded, their colours count as different.
    For the view of a seat that is not to act, the list is empty.
    """
    if type(at) is not State and not may_act(at):
        return _FIXED[GAME_OVER]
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


def moves_with(at: State | View, cards: Cards) -> Sequence[Move]:
    """The legal moves that use exactly these cards from the hand, for a screen with a selection.

    With no cards, they are the moves that use none, such as drawing, asking or answering.
    """
    chosen = sorted_cards(cards)
    if not may_act(at):
        return _FIXED[GAME_OVER]
    melds = range(len(at.teams[at.turn % len(at.teams)].melds))
    moves: list[Move] = (
        [] if chosen else [_DRAW, _DRAW_PILE, Ask(), Answer(True), Answer(False), Deal()]
    )
    sizes = depths(Turn(at)) if at.phase is DRAW else []
    moves += [Take(chosen, meld, depth) for depth in sizes for meld in [None, *melds]]
    moves += [*(Add(chosen, meld) for meld in melds), Lay(chosen)]
    if len(chosen) == 1:
        moves.append(Discard(chosen[0]))
    return MoveList(tuple(move for move in moves if check(at, move) is None))
