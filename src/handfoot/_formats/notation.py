"""Moves as text: the notation that `str(move)` writes, and all that people type besides."""

import re

from handfoot._basics.arguments import wrong_type
from handfoot._basics.errors import ParseError
from handfoot._engine.reports.views import view
from handfoot._formats.typed.candidates import spelt_out
from handfoot._formats.typed.choosing import Chooser
from handfoot._formats.typed.clauses import not_a_move, read_clauses
from handfoot._formats.typed.labels import labelled
from handfoot._formats.typed.requests import read_clause
from handfoot._formats.typed.words import MOST_WORDS
from handfoot._language.catalogue import translator
from handfoot._language.lang import Lang
from handfoot._model.moves import Add, Lay, Move, Take
from handfoot._model.state import State
from handfoot._model.view import View

_WRITTEN = re.compile(r"(lay|add|take)((?: (?:[2-9JQKA]|10)[CDHS]| JK)+)(?: to #([0-9]{1,18}))?")


def parse_move(text: str, at: State | View | None = None, lang: Lang = "en") -> Move:
    """Read a move such as `lay KH KS 2C` or `add 2C to #0`. `str(move)` is the inverse.

    The move may be illegal: pass it to `check` or `apply`.

    Args:
        text: The move, in any letter case, with cards as `parse_cards` reads them.
        at: The typist's own view, or a state for its seat to act. With it, the text is read as
            by `parse_turn`. Without it, every card needs its suit and every meld its number.
        lang: The language of the errors, whose words are read as well as the English ones.

    Raises:
        ParseError: As `parse_turn` does, and if the text is more than one move.
    """
    seen, say = None if at is None else _seen(at), translator(lang)
    if seen is None and (written := _as_written(text)):
        return written
    if seen is not None and (move := labelled(text, seen, lang)):
        return move
    clause, *others = read_clauses(say, text)
    if seen is None and clause.verb is None:
        raise not_a_move(say, clause.words[0].text)
    if others:
        read_clause(say, clause)  # `dscard, draw` is a slip of the finger before it is two moves.
        moves: tuple[Move, ...] = ()
    elif seen is None:
        readings = read_clause(say, clause)[: 1 if clause.is_notation else None]
        moves = tuple(spelt_out(say, request) for reading in readings for request in reading)
    else:
        moves = Chooser([clause], lang).moves(seen)
    if len(set(moves)) != 1:
        raise ParseError(say("Give one move at a time."))
    return moves[0]


def parse_turn(text: str, at: State | View, lang: Lang = "en") -> tuple[Move, ...]:
    """Read one move or several as people type them: `meld 3 kings and a joker, then toss a 9`.

    Each is read against the table that the earlier ones leave. The last may be illegal, so pass
    them all to `apply_all`. Nothing may follow a move that cannot be undone, such as a draw.

    Args:
        text: The moves, with counts, plurals, articles and everyday verbs, or in the notation.
            Or one label, as `describe_move` writes it.
        at: The typist's own view, or a state for its seat to act. For text from a stranger pass
            their view, since an error may name cards of the hand.
        lang: The language of the errors, whose words are read as well as the English ones.

    Raises:
        ParseError: If the text cannot be read, or has two legal readings, which it then names.
            If the rules refuse every reading, its `violation` says why.
    """
    seen = _seen(at)
    if move := labelled(text, seen, lang):
        return (move,)
    return Chooser(read_clauses(translator(lang), text), lang).moves(seen)


def _as_written(text: str) -> Move | None:
    """The commonest lines of a record, which this reads several times as fast as `typed` does."""
    found = _WRITTEN.fullmatch(text) if isinstance(text, str) and len(text) < MOST_WORDS else None
    match found.groups() if found else None:
        case ("lay", cards, None):
            return Lay(cards.split())
        case ("add", cards, str(meld)):
            return Add(cards.split(), int(meld))
        case ("take", cards, meld):
            return Take(cards.split(), None if meld is None else int(meld))
    return None


def _seen(at: State | View) -> View:
    if isinstance(at, State):
        return view(at, at.to_act)
    if not isinstance(at, View):
        raise wrong_type("at", "a View, as from view(state, seat), or a State", at)
    return at
