"""The words of a typed move in the player's language, turned into those of the notation."""

import unicodedata
from collections.abc import Iterable, Mapping

from handfoot._basics.errors import ParseError
from handfoot._cards.card_text import mention, split
from handfoot._cards.words import RANK_NAMES
from handfoot._language.catalogue import ENGLISH, Translator, marked
from handfoot._model.moves import Move

VERBS = (
    # Translators: From here to "spades" are words that players type. Give every word that they
    # might type for it, with spaces between and the usual one first.
    marked("draw"),
    marked("take"),
    marked("lay"),
    marked("add"),
    marked("discard"),
    marked("ask"),
    marked("yes"),
    marked("no"),
    marked("deal"),
)
# Translators: Small words that are skipped, as in "draw from the pile".
SKIPPED = (marked("the"), marked("from"))
_OTHERS = (
    # Translators: As in "add KH to #2".
    marked("to"),
    marked("pile"),
    # Translators: As in "take 9H 9S depth 3", which takes three cards.
    marked("depth"),
    *(marked("two"), marked("three"), marked("four"), marked("five"), marked("six")),
    *(marked("seven"), marked("eight"), marked("nine"), marked("ten"), marked("jack")),
    *(marked("queen"), marked("king"), marked("ace"), marked("joker")),
    # Translators: The colours of a three.
    *(marked("red"), marked("black")),
    # Translators: As in "king of hearts".
    marked("of"),
    *(marked("clubs"), marked("diamonds"), marked("hearts"), marked("spades")),
    *SKIPPED,
    *RANK_NAMES.values(),
)


def usual_verbs(say: Translator) -> dict[str, str]:
    """Each verb of the notation, and the word to teach a player for it."""
    return {verb: say(verb).split()[0] for verb in VERBS}


def as_typed(say: Translator, move: Move) -> str:
    """A move in the notation, with the player's own words."""
    keywords = (*VERBS, "to", "pile", "depth")
    return " ".join(
        say(word).split()[0] if word in keywords else word for word in str(move).split()
    )


def in_english(say: Translator, text: str) -> list[str]:
    """The words of a move. Whatever is English already stays so, and accents may be left out."""
    if say is ENGLISH:
        return split(text)
    try:
        return _translated(say, split(text) or [""])
    except ParseError:
        problem = say("That cannot be read as a move. Write out each card, as in KH KS JK.")
        raise ParseError(problem) from None


def _translated(say: Translator, typed: list[str]) -> list[str]:
    verbs = _meanings(say, VERBS)
    first = typed[0] if typed[0].lower() in VERBS else verbs.get(_key(typed[0]), typed[0])
    rest = _after_the_verb(typed[1:], verbs | _meanings(say, _OTHERS))
    return [first, *split(" ".join(rest))]


def _key(word: str) -> str:
    return unicodedata.normalize("NFD", word.casefold())


def _meanings(say: Translator, english: Iterable[str]) -> dict[str, str]:
    exact = {_key(word): name for name in reversed([*english]) for word in say(name).split()}
    bare = {
        "".join(letter for letter in word if not unicodedata.combining(letter)): name
        for word, name in exact.items()
    }
    return bare | exact


def _after_the_verb(typed: list[str], meanings: Mapping[str, str]) -> list[str]:
    english: list[str] = []
    for word, following in zip(typed, [*typed[1:], ""], strict=False):
        meaning = meanings.get(_key(word), word)
        # In Portuguese "a" is both an ace and "to". Only "to" can come before the number of a meld.
        before_a_meld = meaning == "to" and following.startswith("#")
        if word.lower() in _OTHERS or (_is_a_card(word) and not before_a_meld):
            english.append(word)
        elif meaning in ("red", "black") and english[-1:] in (["three"], ["3"]):
            english.insert(-1, meaning)
        else:
            english.append(meaning)
    return english


def _is_a_card(word: str) -> bool:
    try:
        mention(word)
    except ParseError:
        return False
    return True
