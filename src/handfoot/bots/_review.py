"""A seat's costliest mistakes in a recorded game."""

from collections.abc import Iterator
from typing import NamedTuple

import attrs

from handfoot._basics.arguments import numbered
from handfoot._basics.immutable import immutable
from handfoot._engine.history.record import Record, replay
from handfoot._engine.moves.staging import is_undoable
from handfoot._engine.reports.views import view
from handfoot._language.catalogue import translator
from handfoot._language.lang import Lang
from handfoot._model.moves import Add, Discard, Draw, Lay, Move, Take
from handfoot._model.view import View
from handfoot.bots._critique import fault_in_play, fault_in_start
from handfoot.bots._mistake_texts import MISTAKES
from handfoot.bots._wording import worded

# The expert's weights steer its play, and overstate what is at stake. In playouts, a mistake loses
# about this part of the weight between the two moves: see `tests/benchmarks/mistakes.py`.
_REALLY_LOST = 0.6
_CLEARLY_COSTLY = 150  # In points. Anything less counts as a near tie.


@immutable
@attrs.frozen(kw_only=True)
class Mistake:
    """Moves that the expert thinks clearly worse than its own.

    Attributes:
        ply: How many moves of the record came before them.
        played: The moves, up to the first that showed the player a new card or ended the turn.
        better: The expert's. `apply_all` accepts either at that ply.
        cost: The expert's estimate of the points lost.
        code: The kind of mistake, such as "spoiled_book". Later versions may add codes.
        message: The mistake, as one sentence for the player.
    """

    ply: int
    played: tuple[Move, ...]
    better: tuple[Move, ...]
    cost: int
    code: str
    message: str


class _Decision(NamedTuple):
    ply: int
    seen: View
    moves: tuple[Move, ...]


def review(record: Record, seat: int, *, lang: Lang = "en") -> tuple[Mistake, ...]:
    """A seat's clear mistakes, costliest first, each judged by what it could see at the time.

    Another order of the same melds is no mistake, and nor is a near tie. Whether to go out, and
    the answer to a partner who asks, are not judged. The game need not be finished.

    Raises:
        InvalidStateError: If there is no such seat.
        IllegalMoveError: If the record has a move that is refused.
    """
    translator(lang)  # A wrong language is refused even if there turns out to be nothing to say.
    found = (mistake_in(seen, moves, ply, lang) for ply, seen, moves in _decisions(record, seat))
    return tuple(sorted(filter(None, found), key=lambda mistake: -mistake.cost))


def mistake_in(seen: View, moves: tuple[Move, ...], ply: int, lang: Lang) -> Mistake | None:
    if isinstance(moves[0], Draw | Take):
        fault = fault_in_start(seen, moves[0])
    else:
        fault = fault_in_play(seen, moves)
    if fault is None or (cost := _REALLY_LOST * fault.loss) < _CLEARLY_COSTLY:
        return None
    return Mistake(
        ply=ply,
        played=moves,
        better=fault.better,
        cost=int(round(cost, -1)),
        code=fault.why.code,
        message=worded(translator(lang), MISTAKES, fault.why, seen),
    )


def _decisions(record: Record, seat: int) -> Iterator[_Decision]:
    """Each start of a turn, and each run of melds up to a move that cannot be undone."""
    states = replay(record)
    seat = numbered("seat", seat, record.rules.players)
    state, begun, first = next(states), 0, None
    for ply, (move, after) in enumerate(zip(record.moves, states, strict=True)):
        if state.to_act != seat or not isinstance(move, Draw | Take | Lay | Add | Discard):
            first = None  # Melds that lead to a question belong to going out.
        elif isinstance(move, Draw | Take):
            yield _Decision(ply, view(state, seat), (move,))
        else:
            if first is None:
                begun, first = ply, view(state, seat)
            if not is_undoable(state, move):
                yield _Decision(begun, first, record.moves[begun : ply + 1])
                first = None
        state = after
