"""All that it takes to play a game again, and the playing."""

from collections.abc import Iterator

import attrs

from handfoot._basics.arguments import valid_seed, wrong_type
from handfoot._basics.errors import IllegalMoveError
from handfoot._basics.immutable import immutable
from handfoot._engine.moves.applying import listed_moves
from handfoot._engine.moves.effects import advance
from handfoot._engine.moves.legality import check
from handfoot._engine.moves.rounds import new_game
from handfoot._house.rules import Rules, valid_rules
from handfoot._model.moves import Move
from handfoot._model.state import State


@immutable
@attrs.frozen(repr=False)
class Record:
    """A game from its first deal. It is secret, and its `repr` leaves out the seed.

    The moves are checked by `replay`, not here.

    Attributes:
        rules: The rules played.
        seed: The game's `State.seed`.
        moves: Every move made since `new_game`.
    """

    rules: Rules = attrs.field(converter=valid_rules)
    seed: int = attrs.field(converter=valid_seed)
    moves: tuple[Move, ...] = attrs.field(converter=listed_moves)
    _lines: tuple[int, ...] = attrs.field(default=(), init=False, eq=False)  # Set by parse_record.

    def __repr__(self) -> str:
        return f"<Record: {len(self.moves)} moves under {self.rules!r}>"


def valid_record(record: Record) -> Record:
    if not isinstance(record, Record):
        raise wrong_type("record", "a Record (parse_record reads text)", record)
    return record


def replay(record: Record) -> Iterator[State]:
    """The state after the first deal, and then after each move: one more than there are moves.

    Raises:
        IllegalMoveError: On reaching a move that is refused. It has the move's `index`, and its
            `line` if the record came from `parse_record`.
    """
    return _states(valid_record(record))


def _states(record: Record) -> Iterator[State]:
    state = new_game(record.rules, seed=record.seed)
    yield state
    for index, move in enumerate(record.moves):
        if violation := check(state, move):
            raise IllegalMoveError(
                violation, index, record._lines[index] if record._lines else None
            )
        state = advance(state, move)
        yield state
