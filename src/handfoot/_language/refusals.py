"""Turning a reason and its facts into a sentence."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import cast

from handfoot._language.languages import Language, language
from handfoot._language.refusal_texts import ENGLISH, PORTUGUESE
from handfoot._model.arguments import wrong_type
from handfoot._model.cards import Rank, spelled
from handfoot._model.table import DRAW
from handfoot._model.violation import Facts, Reason, Violation
from handfoot._model.wording import listing

CATALOGUE: Mapping[Language, Mapping[str, str]] = {"en": ENGLISH, "pt": PORTUGUESE}
_BOOKS = ("red_books", "black_books", "wild_books")
_MOST_CARDS_NAMED = 12


def fresh_refusal(reason: Reason, **facts: object) -> Violation:
    """The violation for a reason, with fields of `Facts`."""
    known = cast("Callable[..., Facts]", Facts)(**facts)
    return Violation(reason=reason, facts=known, message=_sentence(reason, known, ENGLISH))


refusal = lru_cache(maxsize=1024)(fresh_refusal)
"""The same, for facts of bounded size. Listing moves meets the same few again and again."""


def explain(violation: Violation, lang: str = "en") -> str:
    """A refusal as a sentence for the player, in English (`en`) or Portuguese (`pt`).

    Raises:
        ParseError: If the language is neither. A region, as in `pt-BR`, is ignored.
    """
    if not isinstance(violation, Violation):
        raise wrong_type("violation", "a Violation, as from check() or error.violation", violation)
    return _sentence(violation.reason, violation.facts, CATALOGUE[language(lang)])


def _case(reason: Reason, facts: Facts) -> str | None:
    """Which of a reason's special sentences fits the facts, if any."""
    lacks_books = any(getattr(facts, colour) for colour in _BOOKS)
    match reason:
        case Reason.WRONG_PHASE:
            return facts.phase if f"{reason}.{facts.phase}" in ENGLISH else DRAW
        case Reason.CARDS_NOT_HELD | Reason.NO_SUCH_MELD if facts.ranks:
            return "rank"
        case Reason.PILE_BLOCKED if not facts.cards:
            return "empty"
        case Reason.PICKUP_CLAIM if any(card.is_wild for card in facts.cards):
            return "wild"
        case Reason.PICKUP_CLAIM if facts.frozen:
            return "frozen"
        case Reason.MELD_TOO_SHORT if facts.meld is not None:
            return "nothing"
        case Reason.BOOK_CLOSED if facts.count:
            return "wilds"
        case Reason.TOO_MANY_WILDS if facts.naturals == 1:
            return "lone"
        case Reason.DUPLICATE_MELD if facts.book:
            return "closed"
        case Reason.CANNOT_GO_OUT if not facts.in_foot:
            return "hand"
        case Reason.CANNOT_GO_OUT if facts.seat is not None:
            return "partner"
        case Reason.CANNOT_GO_OUT if lacks_books:
            return "books"
        case Reason.BOOKS_MISSING if not lacks_books:
            return "spoilt"
        case Reason.PARTNER_NOT_IN_FOOT if facts.in_foot:
            return "unplayed"
        case Reason.PERMISSION_NEEDED if facts.phase is DRAW or not facts.in_foot:
            return "early"
    return None


def _rank_name(rank: Rank | None, texts: Mapping[str, str]) -> str:
    """A rank in the plural, as in "a meld of kings". None is the rank of a wild meld."""
    return texts["wilds"] if rank is None else texts["ranks"].split()[list(Rank).index(rank)]


def _sentence(reason: Reason, facts: Facts, texts: Mapping[str, str]) -> str:
    case = _case(reason, facts)
    books = [
        texts[colour].split("|")[count != 1].format(count=count)
        for colour in _BOOKS
        if (count := getattr(facts, colour))
    ]
    more = " ..." if len(facts.cards) > _MOST_CARDS_NAMED else ""
    return texts[f"{reason}.{case}" if case else reason].format(
        cards=spelled(facts.cards[:_MOST_CARDS_NAMED]) + more,
        ranks=listing([_rank_name(rank, texts) for rank in facts.ranks], texts["and"]),
        claims=listing([texts[f"claim.{claim}"] for claim in facts.claims], texts["or"]),
        books=listing(books, texts["and"]),
        needed=facts.needed,
        laid=facts.laid,
        reachable=facts.reachable,
        count=facts.count,
        limit=facts.limit,
        naturals=facts.naturals,
    )
