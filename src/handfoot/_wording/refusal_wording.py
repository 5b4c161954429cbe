"""Turning a reason and its facts into a sentence."""

from collections.abc import Callable, Mapping

from handfoot._basics.reasons import Reason
from handfoot._cards.cards import spelled
from handfoot._cards.words import book_counts, rank_name
from handfoot._language.catalogue import Translator, blanks_in
from handfoot._language.words import all_of, one_of
from handfoot._model.table import DRAW
from handfoot._model.violation import Facts
from handfoot._wording.refusal_texts import CLAIMS, COUNTED, SENTENCES

_MOST_CARDS_NAMED = 12
_HAVE_CASES = {key.partition(".")[0] for key in SENTENCES if "." in key.removesuffix(".alone")}


def sentence(say: Translator, reason: Reason, facts: Facts) -> str:
    key = _key(reason, facts)
    if facts.alone and f"{key}.alone" in SENTENCES:
        key = f"{key}.alone"
    text = SENTENCES[key]
    blanks = {name: _FILLERS[name](say, facts) for name in _BLANKS[key]}
    if isinstance(text, str):
        return say(text, **blanks)
    counted = COUNTED.get(key, "needed")
    return say.plural(*text, getattr(facts, counted) or 0, **blanks)


def differs_alone(reason: Reason, facts: Facts) -> bool:
    return f"{_key(reason, facts)}.alone" in SENTENCES


def _key(reason: Reason, facts: Facts) -> str:
    case = _case(reason, facts) if reason in _HAVE_CASES else None  # The match is slow.
    return f"{reason}.{case}" if case else reason


def _case(reason: Reason, facts: Facts) -> str | None:
    """Which of a reason's special sentences fits the facts, if any."""
    match reason:
        case Reason.WRONG_PHASE:
            return facts.phase if f"{reason}.{facts.phase}" in SENTENCES else DRAW
        case Reason.TOO_MANY_WILDS if facts.book:
            return "after_book"
        case Reason.CARDS_NOT_HELD | Reason.NO_SUCH_MELD | Reason.TOO_MANY_WILDS if facts.ranks:
            return "rank"
        case Reason.PICKUP_NOT_ALLOWED if facts.count:
            return "draw"
        case Reason.PILE_BLOCKED if not facts.cards:
            return "empty"
        case Reason.PILE_BLOCKED if facts.drawing:
            return "draw"
        case Reason.PILE_BLOCKED if facts.count:
            return "deepest"
        case Reason.PICKUP_CLAIM if not facts.claims:
            return "none_frozen" if facts.frozen else "none"
        case Reason.PICKUP_CLAIM if _claims_a_wild(facts) and facts.claims == ("natural_pair",):
            return "wild"
        case Reason.PICKUP_CLAIM if facts.frozen:
            return "frozen"
        case Reason.PICKUP_TARGET if facts.meld is None:
            return "new"
        case Reason.PICKUP_TARGET if facts.book:
            return "book"
        case Reason.THREES_NOT_MELDABLE if facts.needed:
            return "going_out"
        case Reason.MELD_TOO_SHORT if facts.meld is not None:
            return "nothing"
        case Reason.MELD_TOO_SHORT if facts.ranks:
            return "rank"
        case Reason.PACKET_LOCKED if facts.own_book:
            return "own_foot" if facts.for_foot else "own"
        case Reason.PACKET_LOCKED if facts.for_foot:
            return "foot"
        case Reason.BOOK_CLOSED if facts.count:
            return "wilds"
        case Reason.TOO_MANY_WILDS if (facts.needed or 0) > (facts.naturals or 0):
            return "naturals"
        case Reason.TOO_MANY_WILDS if facts.naturals == 1 and not facts.limit:
            return "lone"
        case Reason.DUPLICATE_MELD if facts.book:
            return "closed"
        case Reason.PERMISSION_NOT_NEEDED if facts.seat is not None:
            return "last_turn"
        case Reason.CANNOT_GO_OUT if not facts.in_foot:
            return "hand"
        case Reason.CANNOT_GO_OUT if facts.seat is not None:
            return "partner"
        case Reason.CANNOT_GO_OUT if _lacks_books(facts):
            return "books"
        case Reason.BOOKS_MISSING if not _lacks_books(facts):
            return "spoilt"
        case Reason.PARTNER_NOT_IN_FOOT if facts.in_foot:
            return "unplayed"
        case Reason.PERMISSION_NEEDED if facts.in_vain:
            return "in_vain"
        case Reason.PERMISSION_NEEDED if facts.phase is DRAW or not facts.in_foot:
            return "early"
        case Reason.DISCARD_BANNED if facts.melds_out:
            return "melds_out" if facts.cards else "melds_out.early"
        case Reason.DISCARD_BANNED if facts.ban:
            return facts.ban if f"{reason}.{facts.ban}" in SENTENCES else "always"
    return None


def _claims_a_wild(facts: Facts) -> bool:
    return any(card.is_wild for card in facts.cards)


def _lacks_books(facts: Facts) -> bool:
    return any((facts.red_books, facts.black_books, facts.wild_books, *facts.rank_books.values()))


def _cards(say: Translator, facts: Facts) -> str:
    more = " ..." if len(facts.cards) > _MOST_CARDS_NAMED else ""
    return spelled(facts.cards[:_MOST_CARDS_NAMED]) + more


def _ranks(say: Translator, facts: Facts) -> str:
    ranks = facts.ranks or [None if card.is_wild else card.rank for card in facts.cards]
    return all_of(say, (rank_name(say, rank) for rank in ranks))


def _claims(say: Translator, facts: Facts) -> str:
    names = {"natural_pair": "wild_pair"} if _claims_a_wild(facts) else {}
    return one_of(say, (say(CLAIMS[names.get(claim, claim)]) for claim in facts.claims))


def _books(say: Translator, facts: Facts) -> str:
    red, black, wild = facts.red_books or 0, facts.black_books or 0, facts.wild_books or 0
    return all_of(say, book_counts(say, red, black, wild, facts.rank_books))


_FILLERS: Mapping[str, Callable[[Translator, Facts], str | int]] = {
    "cards": _cards,
    "ranks": _ranks,
    "claims": _claims,
    "books": _books,
    "have": lambda _, facts: facts.count or 0,
    "limit": lambda _, facts: facts.limit or 0,
    "laid": lambda _, facts: facts.laid or 0,
    "reachable": lambda _, facts: facts.reachable or 0,
}
_BLANKS = {key: blanks_in("".join(text)) - {"count"} for key, text in SENTENCES.items()}
