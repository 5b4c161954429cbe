"""The sequence that `legal_moves` returns. It builds a move only when one is asked for."""

from collections.abc import Iterator, Sequence
from operator import index as as_index
from typing import overload

from handfoot._basics.immutable import immutable
from handfoot._cards.cards import ALL_CARDS, JOKER, TWO, Card, up_to_suit
from handfoot._cards.shapes import Way
from handfoot._engine.moves.by_options import check_in_turn
from handfoot._engine.moves.draft import new_add, new_lay
from handfoot._engine.rules.pile import pickup_in
from handfoot._engine.rules.turn import Turn
from handfoot._engine.rules.ways import Block
from handfoot._model.moves import Add, Discard, Lay, Move, Take

_DISCARDS = {card: Discard(card) for card in ALL_CARDS}


@immutable
class MoveList(Sequence[Move]):
    """Moves that are ready made. It equals a list or tuple of the same moves."""

    __slots__ = ("_moves", "_turn")

    def __init__(self, moves: Sequence[Move], turn: Turn | None = None) -> None:
        """Given the turn, `in` also accepts a pickup with other suits than those listed."""
        self._moves = moves
        self._turn = turn

    def __len__(self) -> int:
        return len(self._moves)

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Move]: ...
    def __getitem__(self, index: int | slice) -> Move | Sequence[Move]:
        return self._moves[index]

    def __iter__(self) -> Iterator[Move]:
        return iter(self._moves)

    def __contains__(self, move: object) -> bool:
        if self._turn is not None and type(move) is Take:
            return check_in_turn(self._turn, move) is None
        return move in self._moves

    def index(self, value: object, start: int = 0, stop: int | None = None) -> int:
        """The place of a move, or of the one listed for it if `in` accepts other suits."""
        if isinstance(value, Move) and value in self:
            turn = self._turn
            wanted = _effect(turn, value) if turn else value
            for place in range(len(self))[start:stop]:
                if (_effect(turn, self[place]) if turn else self[place]) == wanted:
                    return place
        raise ValueError(f"{value!r} is not among these moves")

    def count(self, value: object) -> int:
        return int(value in self)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, MoveList | list | tuple):
            return NotImplemented
        return tuple(self) == tuple(other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        return repr(list(self))


class PlayList(MoveList):
    """The moves after drawing: melds, kept as counts; then ready-made moves; then discards."""

    __slots__ = ("_blocks", "_counts", "_discards", "_length")
    _turn: Turn

    def __init__(
        self,
        turn: Turn,
        counts: list[int],
        blocks: list[Block],
        moves: Sequence[Move],
        discards: Sequence[Card],
    ) -> None:
        self._turn = turn
        self._counts = counts
        self._blocks = blocks
        self._moves = moves
        self._discards = discards
        length = len(moves) + len(discards)
        for block in blocks:
            length += len(block[2])
        self._length = length

    def __len__(self) -> int:
        return self._length

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Move]: ...
    def __getitem__(self, index: int | slice) -> Move | Sequence[Move]:
        if type(index) is not int or not 0 <= index < self._length:
            if isinstance(index, slice):
                return tuple(self[place] for place in range(self._length)[index])
            if not -self._length <= as_index(index) < self._length:
                raise IndexError("move index out of range")
            index = as_index(index) % self._length
        from_end = index - self._length
        if -from_end <= len(self._discards):
            return _DISCARDS[self._discards[from_end]]
        for meld, kind, ways in self._blocks:
            if index < len(ways):
                return self._melding(meld, kind, ways[index])
            index -= len(ways)
        return self._moves[index]

    def __iter__(self) -> Iterator[Move]:
        for meld, kind, ways in self._blocks:
            for way in ways:
                yield self._melding(meld, kind, way)
        yield from self._moves
        yield from map(_DISCARDS.__getitem__, self._discards)

    def __contains__(self, move: object) -> bool:
        if type(move) is Lay or type(move) is Add:
            return check_in_turn(self._turn, move) is None
        return move.card in self._discards if type(move) is Discard else move in self._moves

    def _melding(self, meld: int | None, kind: int, way: Way) -> Move:
        cards = cards_for(self._turn.hand, self._counts, kind, way)
        return new_lay(cards) if meld is None else new_add(cards, meld)


def cards_for(hand: tuple[Card, ...], counts: list[int], kind: int, way: Way) -> tuple[Card, ...]:
    """The first cards of each kind that a way takes. A sorted hand has its wilds last."""
    naturals, twos, jokers = way
    start = sum(counts[:kind])
    cards = hand[start : start + naturals]
    if twos or jokers:
        first_joker = len(hand) - counts[JOKER]
        first_two = first_joker - counts[TWO]
        cards += hand[first_two : first_two + twos] + hand[first_joker : first_joker + jokers]
    return cards


def _effect(turn: Turn, move: Move) -> object:
    """What a move comes to, whichever suits it names and however it writes its depth."""
    if not isinstance(move, Take | Lay | Add):
        return move
    cards = sorted(map(up_to_suit, move.cards))
    if isinstance(move, Take):
        return Take, cards, move.meld, pickup_in(turn, move.depth)
    return type(move), cards, move.meld if isinstance(move, Add) else None
