"""Reading back the words on a button, as a player who picks from a list of moves sends them."""

from collections.abc import Iterator

from handfoot._cards.card_text import LONGEST_TEXT, parse_card
from handfoot._cards.cards import ALL_CARDS, Card
from handfoot._engine.moves.legality import check
from handfoot._engine.moves.listing import legal_moves
from handfoot._engine.reports.buttons import describe_move
from handfoot._formats.typed.words import MOST_WORDS
from handfoot._language.catalogue import translator
from handfoot._language.lang import Lang
from handfoot._model.moves import Add, Answer, Ask, Deal, Discard, Draw, Lay, Move, Take
from handfoot._model.table import DRAW
from handfoot._model.view import View

_BY_SYMBOL = {card.symbol.casefold(): card for card in ALL_CARDS if card.suit}


def labelled(text: str, seen: View, lang: Lang) -> Move | None:
    """The move for which `describe_move` writes this text, in that language or in English.

    Labels are written again and compared, so a new wording or language needs no grammar.
    """
    words = _words(text) if isinstance(text, str) and len(text) <= LONGEST_TEXT else []
    if not 0 < len(words) <= MOST_WORDS:
        return None
    languages: list[Lang] = [lang] if lang == "en" else [lang, "en"]
    for language in languages:
        named = _BY_SYMBOL | {translator(language)("Joker").casefold(): parse_card("JK")}
        moves = _moves_naming(seen, [named[word] for word in words if word in named])
        alike = [it for it in moves if _words(describe_move(it, seen, lang=language)) == words]
        legal = [move for move in alike if check(seen, move) is None]
        # `check` can explain an illegal one. But a language's word for "lay" may mean "add" too.
        if found := legal or [move for move in alike if not isinstance(move, Lay)]:
            return found[0]
    return None


def _words(text: str) -> list[str]:
    return text.casefold().split()


def _moves_naming(seen: View, cards: list[Card]) -> Iterator[Move]:
    """The moves whose labels could name just these cards."""
    if not cards:
        yield from (Draw(), Ask(), Answer(True), Answer(False), Deal())
        return
    yield from (Draw(from_pile=True), Discard(cards[0]), Lay(cards))
    melds = seen.teams[seen.rules.team_of(seen.turn)].melds
    yield from (Add(cards, index) for index in range(len(melds)))
    for move in legal_moves(seen) if seen.phase is DRAW else ():
        if isinstance(move, Take):  # Its hand cards come last, and may be in other suits.
            yield Take(cards[len(cards) - len(move.cards) :], move.meld, move.depth)
