"""Choosing among the readings of a text: the one that is legal, and never one of two."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from itertools import islice

from handfoot._basics.errors import IllegalMoveError, ParseError
from handfoot._basics.reasons import Reason
from handfoot._engine.moves.legality import check
from handfoot._engine.reports.views import preview
from handfoot._formats.typed.candidates import candidates, spelt_out
from handfoot._formats.typed.card_phrases import too_many_readings
from handfoot._formats.typed.clauses import Clause
from handfoot._formats.typed.requests import Reading, Request, read_clause
from handfoot._formats.typed.typist import Typist, sort_of
from handfoot._formats.typed.vocabulary import Role, as_typed
from handfoot._house.rulebook import rulebook_of
from handfoot._language.catalogue import translator
from handfoot._language.lang import Lang
from handfoot._language.words import one_of
from handfoot._model.moves import Add, Discard, Lay, Move, Take
from handfoot._model.view import View
from handfoot._model.violation import Violation
from handfoot._wording.refusals import addressed, explain

_MOST_TRIED = 500  # Moves checked for one text.
_MOST_NAMED = 12
_OUT_OF_TURN = (Reason.GAME_OVER, Reason.NOT_YOUR_TURN, Reason.WRONG_PHASE)
# The checks run in the order of `Reason`, so a later reason means that a move came nearer to
# being legal. But "add to that one" is no help when adding has been tried, so it counts least.
_NEARNESS = {reason: at for at, reason in enumerate(Reason)} | {Reason.DUPLICATE_MELD: -1}


class Chooser:
    """Reads the clauses of one text."""

    def __init__(self, clauses: Sequence[Clause], lang: Lang) -> None:
        self._clauses, self._lang, self._say = clauses, lang, translator(lang)
        self._spared = {w.faces[0] for it in clauses for w in it.words if len(w.faces) == 1}
        self._tried = 0
        # For the clause in hand: each refusal after how many moves, and each move refused.
        self._refusals: list[tuple[int, Violation]] = []
        self._refused: list[Move] = []
        self._errors: list[ParseError] = []

    def moves(self, seen: View) -> tuple[Move, ...]:
        """The moves of all the clauses. All but the last are legal."""
        moves: tuple[Move, ...] = ()
        latest: tuple[Move, ...] = ()
        for clause in self._clauses:
            try:
                seen = preview(seen, latest)
            except IllegalMoveError as error:
                raise self._error(seen, error.violation) from None
            latest = self._meaning(seen, clause)
            moves += latest
        return moves

    def _meaning(self, seen: View, clause: Clause) -> tuple[Move, ...]:
        say = self._say
        readings = read_clause(say, clause)
        notation = self._as_notation(readings[0][0]) if clause.is_notation else None
        if notation and check(seen, notation) is None:
            return (notation,)
        self._refusals, self._refused, self._errors = [], [], []
        meanings: dict[Hashable, tuple[Move, ...]] = {}
        for reading in readings:
            for moves in self._legal(seen, reading, 0):
                meanings.setdefault(_effect(moves), moves)
        if len(meanings) > 1:
            typed = ("; ".join(as_typed(say, move) for move in it) for it in meanings.values())
            named = one_of(say, map(repr, islice(typed, _MOST_NAMED)))
            raise ParseError(say("That could mean {moves}.", moves=named))
        if meanings:
            return next(iter(meanings.values()))
        # No reading is legal. If it is plain what was meant, `check` can say what is wrong.
        if notation and (len(readings) > 1 or not self._refused):
            return (notation,)
        is_plain = len(set(self._refused)) == 1 and len(self._refused) == len(self._refusals)
        if is_plain and all(len(reading) == 1 for reading in readings):
            return (self._refused[0],)
        raise self._nearest_miss(seen, clause)

    def _as_notation(self, request: Request) -> Move | None:
        try:
            return spelt_out(self._say, request)
        except ParseError:
            return None

    def _legal(self, seen: View, reading: Reading, done: int) -> Iterator[tuple[Move, ...]]:
        """Each legal way to make the moves of a reading, of which some are `done` already."""
        for move in self._candidates(seen, reading[done], done):
            self._tried += 1
            if self._tried > _MOST_TRIED:
                raise too_many_readings(self._say)
            if violation := check(seen, move):
                self._refusals.append((done, violation))
                self._refused.append(move)
            elif done + 1 == len(reading):
                yield (move,)
            else:
                try:
                    after = preview(seen, [move])
                except IllegalMoveError as error:
                    self._refusals.append((done + 1, error.violation))
                else:
                    yield from ((move, *rest) for rest in self._legal(after, reading, done + 1))

    def _candidates(self, seen: View, request: Request, done: int) -> Iterator[Move]:
        try:
            yield from candidates(self._say, Typist(seen, self._spared), request)
        except IllegalMoveError as error:
            self._refusals.append((done, error.violation))
        except ParseError as error:
            self._errors.append(error)

    def _nearest_miss(self, seen: View, clause: Clause) -> ParseError:
        too_soon = check(seen, Take() if clause.verbs & (Role.DRAW | Role.TAKE) else Lay(()))
        if too_soon and too_soon.reason in _OUT_OF_TURN:
            return self._error(seen, too_soon)
        if not self._refusals:
            return self._errors[0]
        # Of equal misses the last is told, since the first reading is the most literal.
        _, nearest = max(reversed(self._refusals), key=lambda it: (it[0], _NEARNESS[it[1].reason]))
        return self._error(seen, nearest)

    def _error(self, seen: View, violation: Violation) -> ParseError:
        violation = addressed(violation, rulebook_of(seen).alone)
        return ParseError(explain(violation, self._lang), violation=violation)


def _effect(moves: Sequence[Move]) -> Hashable:
    """Which cards go where. Readings that differ only in suits or in grouping are the same."""
    placed: Counter[Hashable] = Counter()
    for move in moves:
        match move:
            case Lay(cards=cards):
                placed.update((Lay, cards[0].rank, sort_of(card)) for card in cards)
            case Add(cards=cards):
                placed.update((Add, move.meld, sort_of(card)) for card in cards)
            case Take(cards=cards):
                placed[move.meld, move.depth, *map(sort_of, cards)] += 1
            case Discard(card=card):
                placed[Discard, sort_of(card)] += 1
            case _:
                placed[move] += 1
    return frozenset(placed.items())
