"""Listing the legal moves."""

from collections.abc import Sequence

from handfoot._cards.card_text import Cards, sorted_cards
from handfoot._engine.moves.candidates import candidates
from handfoot._engine.moves.legality import check, may_act
from handfoot._engine.moves.move_list import MoveList
from handfoot._engine.moves.search import position_at
from handfoot._engine.rules.pile import depths
from handfoot._engine.rules.turn import Turn
from handfoot._model.moves import Add, Answer, Ask, Deal, Discard, Draw, Lay, Move, Take
from handfoot._model.state import State
from handfoot._model.table import DRAW, PLAY
from handfoot._model.view import View

_NO_MOVES = MoveList(())


def legal_moves(at: State | View) -> Sequence[Move]:
    """Every legal move, once, in a fixed order. It is empty only when the game is over.

    Melding moves that differ only in suits are listed once, but `in` accepts any suits held.
    Where threes are melded, their colours count as different.
    For the view of a seat that is not to act, the list is empty.
    """
    if type(at) is not State and not may_act(at):
        return _NO_MOVES
    if at.rules._rulebook.forbidding and at.phase in (DRAW, PLAY):
        return _CustomList(at)
    return candidates(at)


class _CustomList(MoveList):
    """The moves under custom rules. Each has to be built to be judged, so none is put off."""

    __slots__ = ("_at",)

    def __init__(self, at: State | View) -> None:
        super().__init__(tuple(position_at(at).legal_moves()), Turn(at))
        self._at = at

    def __contains__(self, move: object) -> bool:
        return isinstance(move, Move) and check(self._at, move) is None


def moves_with(at: State | View, cards: Cards) -> Sequence[Move]:
    """The legal moves that use exactly these cards from the hand, for a screen with a selection.

    With no cards, they are the moves that use none, such as drawing, asking or answering.
    """
    chosen = sorted_cards(cards)
    if not may_act(at):
        return _NO_MOVES
    melds = range(len(at.teams[at.turn % len(at.teams)].melds))
    moves: list[Move] = (
        [] if chosen else [Draw(), Draw(from_pile=True), Ask(), Answer(True), Answer(False), Deal()]
    )
    sizes = depths(Turn(at)) if at.phase is DRAW else []
    moves += [Take(chosen, meld, depth) for depth in sizes for meld in [None, *melds]]
    moves += [*(Add(chosen, meld) for meld in melds), Lay(chosen)]
    if len(chosen) == 1:
        moves.append(Discard(chosen[0]))
    return MoveList(tuple(move for move in moves if check(at, move) is None))
