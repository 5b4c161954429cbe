"""Scoring a real table's round from its own counts of books and points."""

from collections import Counter
from collections.abc import Mapping

from handfoot._basics.arguments import flag, plain, shown, whole, wrong_type
from handfoot._basics.errors import InvalidStateError
from handfoot._cards.card_text import rank_named
from handfoot._cards.cards import RANK_OF_KIND, WILD, Rank, pack
from handfoot._cards.meld_rules import BookKind
from handfoot._engine.rules.scoring import card_points, itemised
from handfoot._engine.scorekeeping.scorekeeper import laid_threes
from handfoot._house.rulebook import Quota
from handfoot._house.rules import Rules, valid_rules
from handfoot._house.supply import can_fill, copies, wilds_in_own_book
from handfoot._language.phrases import Phrase, phrase, quoted
from handfoot._model.score import TeamScore


def score_counts(
    rules: Rules,
    *,
    red_books: int = 0,
    black_books: int = 0,
    wild_books: int = 0,
    rank_books: Mapping[str, int] = {},
    red_threes: int = 0,
    melded: int = 0,
    left: int = 0,
    went_out: bool = False,
    adjustment: int = 0,
) -> TeamScore:
    """One team's score for a round, from books that were counted and cards that were added up.

    Counts say less than cards do, so some rules need care:

    - Under `book_cards_score=False`, leave the cards of closed books out of `melded`.
    - Under `meld_threes="books"`, put the penalties for threes in an open meld in `left`.
    - List a book that `red_threes_need` asks for in `rank_books`. For `"opening"`, a team has
      opened if it has a book or any `melded` points.
    - If `rank_wilds` is `"counted"` for a rank with no bonus, count its black books in
      `black_books`. If red threes need one of them, use `score_team`.

    Args:
        rules: The house rules.
        red_books: Its red books, apart from any in `rank_books`.
        black_books: Its black books, apart from any in `rank_books`.
        wild_books: Its books of wilds.
        rank_books: Its books of ranks that the rules single out, as in `{"7": 1}`. Each earns
            its rank's bonus, or else a red book's.
        red_threes: How many red threes it laid.
        melded: The value of its melded cards. Leave out any that the rules do not score.
        left: The cost of the cards left in its hands and feet, with either sign.
        went_out: Whether one of its players went out.
        adjustment: Any other bonus or penalty.

    Raises:
        InvalidStateError: For a count that is negative, or that the rules or their decks do not
            allow, and for rules with a custom rule that adds points.
    """
    for rule in valid_rules(rules)._rulebook.scoring:
        raise InvalidStateError(
            phrase(
                "the custom rule {rule} needs the cards to score a round, and not only counts",
                rule=quoted(rule._name),
            ),
            "rules",
        )
    counted: list[tuple[str, Rank | None, BookKind, int]] = [
        ("red_books", None, BookKind.RED, red_books),
        ("black_books", None, BookKind.BLACK, black_books),
        ("wild_books", None, BookKind.WILD, wild_books),
    ]
    ranks = _by_rank(rules, rank_books)
    counted += [(f"rank_books['{rank}']", rank, BookKind.RED, n) for rank, n in ranks.items()]
    books: list[tuple[Rank | None, BookKind]] = []
    cards = len(pack(rules.deck_count, rules.jokers_per_deck))
    for name, rank, colour, given in counted:
        count = _not_negative(name, given)
        if (len(books) + count) * rules.book_size > cards:
            raise InvalidStateError(_too_many_books(cards), name)
        if cause := _ruled_out(rules, rank, colour, count) or _too_few(rules, rank, colour, count):
            raise InvalidStateError(cause, name)
        books += [(rank, colour)] * count
        if count and not can_fill(rules, _quotas(rules, Counter(books))):
            raise InvalidStateError(_too_many_books(cards), name)
    melded = _within_the_pack(rules, "melded", _not_negative("melded", melded))
    return itemised(
        rules,
        books=books,
        has_melded=bool(books or melded),
        melded=melded,
        cost=_within_the_pack(rules, "left", abs(whole("left", left))),
        red_threes=laid_threes(rules, red_threes),
        went_out=flag("went_out", went_out),
        adjustment=whole("adjustment", adjustment),
    )


def _too_many_books(cards: int) -> Phrase:
    return phrase("the {cards} cards in play cannot make so many books", cards=cards)


def _not_negative(name: str, given: int) -> int:
    count = whole(name, given)
    if count < 0:
        raise InvalidStateError(phrase("must be 0 or more, not {given}", given=shown(count)), name)
    return count


def _within_the_pack(rules: Rules, name: str, points: int) -> int:
    cards = pack(rules.deck_count, rules.jokers_per_deck)
    most = (
        card_points(rules, cards) if name == "melded" else sum(abs(rules.value(c)) for c in cards)
    )
    if points > most:
        cause = phrase(
            "all the cards in play come to {most} points, not {given}",
            most=most,
            given=shown(points),
        )
        raise InvalidStateError(cause, name)
    return points


def _quotas(rules: Rules, books: Mapping[tuple[Rank | None, BookKind], int]) -> list[Quota]:
    """The books as if going out needed them, to ask whether the pack can make them all at once."""
    rulebook = rules._rulebook
    quotas = [
        rulebook.rank_quota(RANK_OF_KIND.index(rank), n) for (rank, _), n in books.items() if rank
    ]
    named = {quota.kind for quota in quotas}
    red = {(kind, BookKind.RED) for kind in rulebook.naturals}
    black = {(kind, BookKind.BLACK) for kind in rulebook.naturals}
    black -= {each for each in rulebook.rank_books if each[0] in named}
    return [
        *quotas,
        rulebook.rank_quota(WILD, books.get((None, BookKind.WILD), 0)),
        Quota("red_books", books.get((None, BookKind.RED), 0), frozenset(red)),
        Quota("black_books", books.get((None, BookKind.BLACK), 0), frozenset(black)),
    ]


def _by_rank(rules: Rules, counts: Mapping[str, int]) -> dict[Rank, int]:
    if not isinstance(counts, Mapping):
        raise wrong_type("rank_books", "a mapping by rank, such as {'7': 1}", counts)
    ranks = [RANK_OF_KIND[kind] for kind in rules._rulebook.naturals]
    found: dict[Rank, int] = {}
    for key, count in counts.items():
        word = plain(key)
        if type(word) is int and 0 < word <= 10:
            word = str(word)
        rank = rank_named(word) if isinstance(word, str) else None
        if rank is None or rank not in ranks:
            cause = phrase(
                "the ranks that make books are {low} to {high}, not {given}",
                low=ranks[0].value,
                high=ranks[-1].value,
                given=quoted(key),
            )
            raise InvalidStateError(cause, "rank_books")
        if rank in found:
            raise InvalidStateError(
                phrase("the rank {rank} is given twice", rank=rank.value), "rank_books"
            )
        found[rank] = count
    return found


def _ruled_out(rules: Rules, rank: Rank | None, colour: BookKind, count: int) -> Phrase | None:
    """Why one team cannot have so many such books, however many cards it is given."""
    if count and colour is BookKind.WILD and not rules.wild_melds:
        return phrase("these rules have no wild books: see wild_melds")
    if count and colour is BookKind.BLACK and not _has_black_books(rules):
        return phrase("these rules have no black books: see min_naturals and rank_wilds")
    ranks = 1 if rank or colour is BookKind.WILD else len(rules._rulebook.naturals)
    if count > ranks and rules.second_meld == "never":
        return phrase("these rules allow only one meld of each rank: see second_meld")
    return None


def _too_few(rules: Rules, rank: Rank | None, colour: BookKind, count: int) -> Phrase | None:
    """Why the decks cannot supply so many such books, if they need cards of one sort."""
    if rank is None and colour is BookKind.RED:
        return None
    kind = WILD if rank is None else RANK_OF_KIND.index(rank)
    each = 1 if colour is BookKind.BLACK else rules.book_size - wilds_in_own_book(rules, kind)
    if count * each <= copies(rules, kind):
        return None
    cards = copies(rules, kind)
    if rank is None:
        return phrase("the {cards} wilds in play cannot make so many books", cards=cards)
    return phrase("the {cards} cards of that rank in play cannot make so many books", cards=cards)


def _has_black_books(rules: Rules) -> bool:
    naturals = max(rules.book_size - 1, rules.min_naturals)
    return any(
        melds.wilds_allowed(naturals, 1)
        and (naturals < rules.book_size or melds.book_takes(BookKind.BLACK, wilds=True))
        for melds in (rules._rulebook.melds[kind] for kind in rules._rulebook.naturals)
    )
