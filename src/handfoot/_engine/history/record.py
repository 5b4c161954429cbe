"""All that it takes to play a game again, and the playing."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple, TypeAlias

import attrs

from handfoot._basics.arguments import (
    numbered,
    ordered,
    plain,
    shown,
    valid_seed,
    whole,
    wrong_type,
)
from handfoot._basics.errors import IllegalMoveError, InvalidStateError
from handfoot._basics.immutable import immutable
from handfoot._basics.names import LONGEST_NAME
from handfoot._engine.moves.adjusting import adjust
from handfoot._engine.moves.applying import listed_moves
from handfoot._engine.moves.effects import advance
from handfoot._engine.moves.legality import check
from handfoot._engine.moves.packs import check_packs
from handfoot._engine.moves.rounds import new_game
from handfoot._engine.rules.scoring import valid_points
from handfoot._house.rules import Rules, valid_rules
from handfoot._language.phrases import Phrase, on_line, phrase
from handfoot._model.moves import Move
from handfoot._model.state import Packs, State, listed_packs

# What a decoder leaves in the place of bytes that it cannot read.
_UNDECODED = re.compile("[\ufffd\ud800-\udfff]")


class Adjustment(NamedTuple):
    """A call of `adjust`, made when `ply` moves had been played."""

    ply: int
    team: int
    points: int


Step: TypeAlias = Move | Adjustment


def fault_of_name(name: str) -> Phrase | None:
    """Why a record cannot keep this name, if it cannot."""
    if len(name) > LONGEST_NAME:
        return phrase("a name has at most {most} characters", most=LONGEST_NAME)
    if _UNDECODED.search(name):
        return phrase(
            "the name {name} has letters that could not be read. Save it as UTF-8", name=shown(name)
        )
    return None


def _names(names: Sequence[str]) -> tuple[str, ...]:
    if isinstance(names, str | bytes) or not isinstance(names, Sequence):
        raise wrong_type("names", "a list of names, such as ['Ana', 'Bo']", names)
    for seat, name in enumerate(names):
        if not isinstance(name, str):
            raise wrong_type("each of names", "a str", name)
        if fault := fault_of_name(name):
            raise InvalidStateError(fault, f"names[{seat}]")
    return tuple(str(plain(name)) for name in names)


def _adjustments(adjustments: Iterable[tuple[int, int, int]]) -> tuple[Adjustment, ...]:
    made = []
    for each in ordered("adjustments", adjustments):
        if not isinstance(each, tuple | list) or len(each) != len(Adjustment._fields):
            raise wrong_type("each of adjustments", "a tuple of ply, team and points", each)
        ply, team, points = each
        made.append(Adjustment(whole("ply", ply), whole("team", team), valid_points(points)))
    return tuple(sorted(made, key=lambda adjustment: adjustment.ply))


@immutable
@attrs.frozen(repr=False)
class Record:
    """A game from its first deal. It is secret, and its `repr` leaves out the seed and the packs.

    The moves are checked by `replay` or `Game.from_record`, not here.

    Attributes:
        rules: The rules played.
        seed: The game's `State.seed`.
        moves: Every move made since `new_game`.
        names: The players, by seat. A seat with none, or an empty one, goes by its number.
        packs: The cards that were stacked, as for `new_game`.
        adjustments: The `ply`, `team` and `points` of each `adjust`, as a named tuple.

    Raises:
        InvalidStateError: If the names, the packs or the adjustments do not fit the game.
    """

    rules: Rules = attrs.field(converter=valid_rules)
    seed: int = attrs.field(converter=valid_seed)
    moves: tuple[Move, ...] = attrs.field(converter=listed_moves)
    names: tuple[str, ...] = attrs.field(default=(), converter=_names)
    packs: Packs = attrs.field(default=(), converter=listed_packs)
    adjustments: tuple[Adjustment, ...] = attrs.field(default=(), converter=_adjustments)
    # The line of each step, set by `parse_record`.
    _lines: tuple[int, ...] = attrs.field(default=(), init=False, eq=False)

    def __attrs_post_init__(self) -> None:
        if len(self.names) > self.rules.players:
            fault = phrase(
                "there are more names than the {players} players", players=self.rules.players
            )
            raise InvalidStateError(fault, "names")
        check_packs(self.rules, self.packs)
        for ply, team, _ in self.adjustments:
            numbered("an adjustment's ply", ply, len(self.moves) + 1)
            numbered("an adjustment's team", team, self.rules.team_count)

    def __repr__(self) -> str:
        return f"<Record: {len(self.moves)} moves under {self.rules!r}>"


def valid_record(record: Record) -> Record:
    if not isinstance(record, Record):
        raise wrong_type("record", "a Record, as from game.record or parse_record", record)
    return record


def steps_of(record: Record) -> Iterator[Step]:
    """The moves and the adjustments, in the order in which they were made."""
    played = 0
    for adjustment in record.adjustments:
        yield from record.moves[played : adjustment.ply]
        yield adjustment
        played = adjustment.ply
    yield from record.moves[played:]


def with_steps(start: Record, steps: Iterable[Step]) -> Record:
    """The same table and deal, with these moves and adjustments."""
    moves: list[Move] = []
    adjustments: list[Adjustment] = []
    for step in steps:
        if isinstance(step, Adjustment):
            adjustments.append(step)
        else:
            moves.append(step)
    return attrs.evolve(start, moves=moves, adjustments=adjustments)


def checked_steps(record: Record, state: State) -> Iterator[tuple[Step, State]]:
    """Each step with the state after it, from the state of the first deal."""
    for index, step in enumerate(steps_of(record)):
        line = record._lines[index] if record._lines else None
        if isinstance(step, Adjustment):
            try:
                state = adjust(state, step.team, step.points)
            except InvalidStateError as error:
                place = on_line(line) if line else f"adjustments[{index - state.ply}]"
                raise InvalidStateError(error._text, place) from None
        elif violation := check(state, step):
            raise IllegalMoveError(violation, state.ply, line)
        else:
            state = advance(state, step)
        yield step, state


def replay(record: Record) -> Iterator[State]:
    """The state after the first deal, and then after each move: one more than there are moves.

    Each has the adjustments that were made before the next move.

    Raises:
        IllegalMoveError: On reaching a move that is refused. It has the move's `index`, and its
            `line` if the record came from `parse_record`.
        InvalidStateError: On reaching an adjustment between rounds.
    """
    return _states(valid_record(record))


def _states(record: Record) -> Iterator[State]:
    adjusted = Counter(adjustment.ply for adjustment in record.adjustments)
    first = new_game(record.rules, seed=record.seed, packs=record.packs)
    for state in chain([first], (after for _, after in checked_steps(record, first))):
        if adjusted[state.ply]:
            adjusted[state.ply] -= 1
        else:
            yield state
