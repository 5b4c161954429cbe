"""Listing the legal moves."""

from collections.abc import Iterator, Sequence

from handfoot._engine.lookahead.finishing import without_dead_ends
from handfoot._engine.moves.draft import new_take
from handfoot._engine.moves.legality import check, check_in_turn, may_act
from handfoot._engine.moves.move_list import MoveList, PlayList
from handfoot._engine.moves.turn_end import check_discard, may_ask
from handfoot._engine.rules.pile import blocks_pile, claims
from handfoot._engine.rules.ways import blocks
from handfoot._engine.turn import Turn
from handfoot._model.card_text import Cards, sorted_cards
from handfoot._model.cards import JOKER, TWO, WILD, Card, count_kinds, of_kind
from handfoot._model.moves import Add, Answer, Ask, Deal, Discard, Draw, Lay, Move, Take
from handfoot._model.state import State
from handfoot._model.table import ANSWER, DRAW, GAME_OVER, PLAY, ROUND_OVER
from handfoot._model.view import View

_ASK = (Ask(),)
_FIXED = {
    DRAW: MoveList((Draw(),)),
    ANSWER: MoveList((Answer(True), Answer(False))),
    ROUND_OVER: MoveList((Deal(),)),
    GAME_OVER: MoveList(()),
}


def legal_moves(at: State | View) -> Sequence[Move]:
    """Every legal move, once, in a fixed order. It is empty only when the game is over.

    Melding moves that differ only in suits are listed once, but `in` accepts any suits held.
    For the view of a seat that is not to act, the list is empty.
    """
    if type(at) is not State and not may_act(at):
        return _FIXED[GAME_OVER]
    phase = at.phase
    if phase is PLAY:
        return _plays(Turn(at))
    if phase is DRAW and at.rules.pickup_size and at.pile:
        turn = Turn(at)
        takes = [move for move in _pickups(turn) if check_in_turn(turn, move) is None]
        if takes:
            return MoveList((Draw(), *takes), turn)
    return _FIXED[phase]


def _plays(turn: Turn) -> PlayList:
    counts = count_kinds(turn.hand)
    melding = blocks(turn.rules._melds, counts, turn.team._shapes)
    if melding:
        melding = without_dead_ends(turn, counts, melding)
    discards = () if check_discard(turn) else tuple(dict.fromkeys(turn.hand))
    return PlayList(turn, counts, melding, _ASK if may_ask(turn) else (), discards)


def _pickups(turn: Turn) -> Iterator[Take]:
    """Each claim that the hand can make, onto a new meld and each one of the top card's rank."""
    top = turn.pile[-1]
    if blocks_pile(turn.rules, top):
        return
    alike = of_kind(turn.hand, top._kind)
    offers: list[tuple[Card, ...]] = []
    for claim in claims(turn):
        if claim == "existing_meld":
            offers.append(())
        elif claim == "natural_pair" and len(alike) > 1:
            offers.append(alike[:2])
        elif claim == "natural_and_wild" and alike:
            wilds = of_kind(turn.hand, TWO)[:1] + of_kind(turn.hand, JOKER)[:1]
            offers += [(alike[0], wild) for wild in wilds]
    if offers:
        kind = WILD if top.is_wild else top._kind
        targets = [index for index, meld in enumerate(turn.team.melds) if meld._kind == kind]
        for cards in offers:
            yield from (new_take(cards, target, None) for target in [None, *targets])


def moves_with(at: State | View, cards: Cards) -> Sequence[Move]:
    """The legal moves that use exactly these cards from the hand, for a screen with a selection.

    With no cards, they are the moves that use none, such as drawing, asking or answering.
    """
    chosen = sorted_cards(cards)
    if not may_act(at):
        return _FIXED[GAME_OVER]
    melds = range(len(at.teams[at.turn % len(at.teams)].melds))
    moves: list[Move] = [] if chosen else [Draw(), Ask(), Answer(True), Answer(False), Deal()]
    moves += [Take(chosen, meld) for meld in [None, *melds]]
    moves += [*(Add(chosen, meld) for meld in melds), Lay(chosen)]
    if len(chosen) == 1:
        moves.append(Discard(chosen[0]))
    return MoveList(tuple(move for move in moves if check(at, move) is None))
