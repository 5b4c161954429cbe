"""Moves as text. `shorthand.py` works out what a player has left out."""

import re

from handfoot._basics.arguments import shown, wrong_type
from handfoot._basics.errors import ParseError
from handfoot._basics.reasons import Reason
from handfoot._cards.cards import Card
from handfoot._engine.moves.legality import check
from handfoot._engine.reports.views import view as view_of
from handfoot._formats.shorthand import Shorthand, named_card
from handfoot._formats.typed_words import SKIPPED, VERBS, in_english, usual_verbs
from handfoot._language.catalogue import Translator, translator
from handfoot._language.lang import Lang
from handfoot._language.words import series
from handfoot._model.moves import Add, Answer, Ask, Deal, Discard, Draw, Lay, Move, Take
from handfoot._model.state import State
from handfoot._model.view import View

_PLAIN: dict[str, Move] = {
    "draw": Draw(),
    "ask": Ask(),
    "yes": Answer(True),
    "no": Answer(False),
    "deal": Deal(),
}
_OTHER_WORDS = {"meld": "lay", "play": "lay", "pickup": "take", "pick": "take", "throw": "discard"}
_OUT_OF_TURN = (Reason.GAME_OVER, Reason.NOT_YOUR_TURN, Reason.WRONG_PHASE)
_NUMBER = "-?[0-9]{1,18}"


def parse_move(text: str, at: State | View | None = None, lang: Lang = "en") -> Move:
    """Read a move such as `lay KH KS 2C` or `add 2C to #0`. `str(move)` is the inverse.

    The move is not checked: pass it to `check` or `apply`.

    Args:
        text: The move, in any letter case, with cards as `parse_cards` reads them.
        at: The typist's own view, or a state for its seat to act. With it, suits may be left
            out and a meld named by its rank or not at all: `lay k k 2`, `add 2 to k`, `add kh`.
            For text from a stranger pass their view, since an error may name cards of the hand.
        lang: The language of the errors, whose words are read as well as the English ones.

    Raises:
        ParseError: If the text is no move, or could mean several, which it then names. If
            shorthand names cards or a meld that are not there, its `violation` says so.
    """
    seen, say = _seen(at), translator(lang)
    verb, rest = _verb_and_rest(say, text)
    if verb == "draw" and [word.lower() for word in rest] == ["pile"]:
        return Draw(from_pile=True)
    if verb in _PLAIN:
        if rest:
            words = {"verb": repr(usual_verbs(say)[verb]), "word": shown(rest[0])}
            raise ParseError(say("Nothing may follow {verb}, but {word} does.", **words))
        return _PLAIN[verb]
    if seen is None:
        return _with_cards(say, verb, rest, None)
    shorthand = Shorthand(seen, lang)
    try:
        return _with_cards(say, verb, rest, shorthand)
    except ParseError as error:
        early = error.violation and check(seen, Take() if verb == "take" else Lay(()))
        raise (
            shorthand.refused(early) if early and early.reason in _OUT_OF_TURN else error
        ) from None


def _seen(at: State | View | None) -> View | None:
    if isinstance(at, State):
        return view_of(at, at.to_act)
    if at is not None and not isinstance(at, View):
        raise wrong_type("at", "a View, as from view(state, seat), or a State", at)
    return at


def _verb_and_rest(say: Translator, text: str) -> tuple[str, list[str]]:
    first, *rest = in_english(say, text) or [""]
    verb = first.lower()
    if ";" in text or any(word.lower() in VERBS for word in rest):
        raise ParseError(say("Give one move at a time."))
    if verb not in VERBS:
        raise ParseError(_not_a_verb(say, first))
    return verb, [word for word in rest if word.lower() not in SKIPPED]


def _not_a_verb(say: Translator, word: str) -> str:
    from difflib import get_close_matches  # Only errors need it.

    verbs, start = usual_verbs(say), word[:40].lower()
    meant = _OTHER_WORDS.get(start, start)
    if close := get_close_matches(meant, [*verbs.values(), *verbs], n=1):
        verb = repr(verbs.get(close[0], close[0]))
        return say("{word} is not a move. Did you mean {verb}?", word=shown(word), verb=verb)
    return say(
        "{word} is not a move. A move starts with one of: {verbs}.",
        word=shown(word),
        verbs=series(say, verbs.values()),
    )


def _with_cards(say: Translator, verb: str, rest: list[str], shorthand: Shorthand | None) -> Move:
    if verb in ("lay", "discard"):
        if verb == "discard" and len(rest) != 1:
            raise ParseError(say("Discard exactly one card, as in 'discard 3H'."))
        cards = shorthand.cards(rest, melding=verb == "lay") if shorthand else _exact(say, rest)
        return Lay(cards) if verb == "lay" else Discard(cards[0])
    rest, depth = _less_the_depth(say, rest) if verb == "take" else (rest, None)
    names, target = _split(rest)
    if target != "" and shorthand:
        return (
            shorthand.add(names, target) if verb == "add" else shorthand.take(names, target, depth)
        )
    cards = _exact(say, names) if target != "" else []
    if isinstance(target, int):
        return Add(cards, target) if verb == "add" else Take(cards, target, depth)
    if verb == "take" and target is None:
        return Take(cards, None, depth)
    raise ParseError(say("Name a meld by its number, as in 'to #0'."))


def _exact(say: Translator, names: list[str]) -> list[Card]:
    cards = []
    for name in names:
        card, *others = named_card(say, name).cards
        if others:
            raise ParseError(
                say("{word} needs a suit, as in {card}.", word=shown(name), card=str(card))
            )
        cards.append(card)
    return cards


def _less_the_depth(say: Translator, rest: list[str]) -> tuple[list[str], int | None]:
    """The other words of a pickup, and the number that follows `depth`."""
    rest = [word for word in rest if word.lower() != "pile"]
    lowered = [word.lower() for word in rest]
    if "depth" not in lowered:
        return rest, None
    place = lowered.index("depth")
    number = "".join(rest[place + 1 : place + 2])
    if lowered.count("depth") > 1 or not re.fullmatch(_NUMBER, number):
        raise ParseError(say("Say once how many cards to take, as in 'depth 3'."))
    return rest[:place] + rest[place + 2 :], int(number)


def _split(rest: list[str]) -> tuple[list[str], int | str | None]:
    """The cards, and the index or the other words that follow `to`."""
    lowered = [word.lower() for word in rest]
    if "to" not in lowered:
        return rest, None
    place = lowered.index("to")
    target = " ".join(lowered[place + 1 :]).replace("# ", "#")
    return rest[:place], int(target[1:]) if re.fullmatch(f"#{_NUMBER}", target) else target
