"""The words that players type, in English and through the catalogues."""

import unicodedata
from collections.abc import Iterator, Mapping
from enum import Flag, auto
from functools import lru_cache
from typing import TypeAlias

from handfoot._cards.cards import Rank, Suit
from handfoot._cards.words import RANK_NAMES
from handfoot._language.catalogue import ENGLISH, Translator, marked
from handfoot._model.moves import Move


class Role(Flag):
    """What a word can do in a sentence. One word may have several roles."""

    NONE = 0

    DRAW = auto()
    TAKE = auto()
    LAY = auto()
    ADD = auto()
    DISCARD = auto()
    ASK = auto()
    YES = auto()
    NO = auto()
    DEAL = auto()
    VERB = DRAW | TAKE | LAY | ADD | DISCARD | ASK | YES | NO | DEAL

    THE = auto()
    A = auto()
    ALL = auto()
    DETERMINER = THE | A | ALL

    COMMA = auto()
    AND = auto()
    WITH = auto()
    JOINT = COMMA | AND | WITH

    PAIR = auto()
    TRIO = auto()
    FEW = PAIR | TRIO

    RED = auto()
    BLACK = auto()
    COLOUR = RED | BLACK

    THEN = auto()
    QUESTION = auto()
    OKAY = auto()
    FILLER = auto()
    WHICH = auto()
    TO = auto()
    FROM = auto()
    OF = auto()
    AWAY = auto()
    PILE = auto()
    STOCK = auto()
    DEPTH = auto()
    CARDS = auto()
    MELD = auto()
    BOOK = auto()
    WILD = auto()
    WILDS = auto()


class Plural(str):
    """A rank that is named in the plural."""


Sense: TypeAlias = Role | Rank | Plural | Suit | int

VERBS = {
    # Translators: From here to "spades" are words that players type. Give every word that they
    # might type for it, with spaces between and the usual one first. Join the words of a phrase
    # with _, as in pick_up.
    Role.DRAW: marked("draw"),
    Role.TAKE: marked("take"),
    Role.LAY: marked("lay"),
    Role.ADD: marked("add"),
    Role.DISCARD: marked("discard"),
    Role.ASK: marked("ask"),
    Role.YES: marked("yes"),
    Role.NO: marked("no"),
    Role.DEAL: marked("deal"),
}
_SENSES: tuple[tuple[Sense, str], ...] = (
    *VERBS.items(),
    (Role.DRAW, marked("draws drawing hit_me")),
    (Role.TAKE, marked("takes taking pick picking pickup grab claim want_the_pile take_it")),
    (Role.TAKE, marked("want_the_discards want_the_discard_pile")),
    (Role.LAY, marked("lays laying start open start_a_meld start_a_new_meld new_meld make")),
    (Role.LAY, marked("new_meld_of start_a_new_meld_of start_a_meld_of")),
    (Role.ADD, marked("adds adding lay_off")),
    # Translators: Verbs that may either start a meld or add to one.
    (
        Role.LAY | Role.ADD,
        marked("meld melds melding play plays playing put putting place stick use"),
    ),
    (Role.DISCARD, marked("discarding toss throw throw_out dump ditch chuck pitch get_rid_of bin")),
    # Translators: Verbs that may mean either melding or discarding.
    (Role.LAY | Role.ADD | Role.DISCARD, marked("drop throw_down")),
    (Role.ASK, marked("may_i_go_out can_i_go_out could_i_go_out ok_to_go_out ask_to_go_out")),
    (Role.ASK, marked("is_it_ok_if_i_go_out permission_to_go_out shall_i_go_out")),
    (Role.ASK, marked("mind_if_i_go_out do_you_mind_if_i_go_out")),
    (Role.YES, marked("sure_thing no_problem")),
    (Role.YES, marked("absolutely definitely certainly you_may_go_out you_can_go_out")),
    (Role.YES, marked("y yeah yep yup sure of_course go_ahead go_for_it you_may you_can")),
    (Role.NO, marked("n nope nah not_yet not_now no_way you_may_not")),
    (Role.NO, marked("please_don't wait hold_on")),
    (Role.DEAL, marked("next_round deal_again")),
    # Translators: A yes by itself, but skipped before a move, as in "OK, draw".
    (Role.OKAY, marked("ok okay alright all_right")),
    # Translators: Words that are skipped wherever they stand.
    (Role.FILLER, marked("i i'll i'm i'd will let's let_me want_to like_to going_to gonna just")),
    (Role.FILLER, marked("please pls thanks thank_you partner now also up down whole entire")),
    (Role.FILLER, marked("a_meld_of a_set_of a_book_of a_pile_of more")),
    # Translators: Small words that say nothing of how many cards there are.
    (Role.THE, marked("the")),
    (Role.THE | Role.WHICH, marked("my our this that these those other")),
    # Translators: Words that stand before exactly one card.
    (Role.A, marked("a an another one_more")),
    # Translators: Words that stand before all the cards of a rank.
    (Role.ALL, marked("all every")),
    (Role.PAIR, marked("pair both couple")),
    (Role.TRIO, marked("trio trip trips triple")),
    (Role.AND, marked("and plus")),
    (Role.WITH, marked("with using w w_/")),
    (Role.THEN, marked("then finally")),
    # Translators: As in "add KH to #2".
    (Role.TO, marked("to")),
    (Role.TO, marked("on onto into in with_the_other with_our_other ->")),
    (Role.FROM, marked("from")),
    (Role.FROM, marked("off off_of")),
    # Translators: As in "king of hearts".
    (Role.OF, marked("of")),
    # Translators: As in "throw the 9 away".
    (Role.AWAY, marked("away")),
    (Role.PILE, marked("pile")),
    (Role.PILE, marked("discard_pile discards")),
    (Role.STOCK, marked("stock deck stockpile stock_pile")),
    # Translators: As in "take 9H 9S depth 3", which takes three cards.
    (Role.DEPTH, marked("depth")),
    (Role.CARDS, marked("card cards")),
    # Translators: This and the next are nouns, as in "add it to the meld of kings".
    (Role.MELD, marked("meld set pile")),
    (Role.BOOK, marked("book canasta")),
    (Role.WILD, marked("wild wildcard wild_card")),
    (Role.WILDS, marked("wildcards wild_cards")),
    (Role.WILDS, RANK_NAMES[None]),
    (Role.RED, marked("red")),
    (Role.BLACK, marked("black")),
    (1, marked("one")),
    # Translators: From two to ten, a word is both a count and a rank.
    *enumerate((marked("two"), marked("three"), marked("four"), marked("five"), marked("six")), 2),
    *enumerate((marked("seven"), marked("eight"), marked("nine"), marked("ten")), 7),
    (Rank.TWO, marked("deuce")),
    (Plural(Rank.TWO), marked("deuces")),
    (Rank.JACK, marked("jack")),
    (Rank.QUEEN, marked("queen")),
    (Plural(Rank.QUEEN), marked("ladies")),
    (Rank.KING, marked("king")),
    (Rank.ACE, marked("ace")),
    (Rank.JOKER, marked("joker")),
    *((Plural(rank), name) for rank, name in RANK_NAMES.items() if rank),
    (Suit.CLUBS, marked("clubs")),
    (Suit.DIAMONDS, marked("diamonds")),
    (Suit.HEARTS, marked("hearts")),
    (Suit.SPADES, marked("spades")),
)
_LONGEST_WORD = 100
_PUNCTUATION = {",/:\n": Role.COMMA, "&+": Role.AND, ";.!": Role.THEN, "?": Role.QUESTION}
SIGNS = {sign: role for signs, role in _PUNCTUATION.items() for sign in signs}


def spelling(word: str) -> str:
    """A word as the vocabulary lists it."""
    # Sorting a long run of accents takes quadratic time, and no listed word is this long.
    return unicodedata.normalize("NFD", word[:_LONGEST_WORD].casefold())


@lru_cache(maxsize=8)
def vocabulary(say: Translator) -> Mapping[str, list[Sense]]:
    """The senses of each word or phrase. English is always read, and its verbs never change."""
    senses: dict[str, list[Sense]] = {sign: [role] for sign, role in SIGNS.items()}
    for word, sense in _entries(ENGLISH):
        senses.setdefault(word, []).append(sense)
    english_verbs = {word for word, known in senses.items() if any(map(_is_a_verb, known))}
    for word, sense in _entries(say):
        if not (word in english_verbs and _is_a_verb(sense)):
            senses.setdefault(word, []).append(sense)
    return senses


def _is_a_verb(sense: Sense) -> bool:
    return isinstance(sense, Role) and sense in Role.VERB


def _entries(say: Translator) -> Iterator[tuple[str, Sense]]:
    """Each word with its accents and without them, since people leave them out."""
    for sense, listed in _SENSES:
        for word in map(spelling, say(listed).split()):
            yield word, sense
            yield "".join(sign for sign in word if not unicodedata.combining(sign)), sense


def usual_word(say: Translator, english: str) -> str:
    """The word to teach a player for one of the notation's."""
    return say(english).split()[0]


def as_typed(say: Translator, move: Move) -> str:
    """A move in the notation, with the player's own words."""
    return " ".join(usual_word(say, it) if it.islower() else it for it in str(move).split())
