"""Ranks, cards and books in words, for the blanks of sentences."""

from collections.abc import Iterable, Mapping

from handfoot._cards.cards import Rank
from handfoot._language.catalogue import Translator, marked
from handfoot._language.words import one_of

RANK_NAMES: Mapping[str | None, str] = {
    # Translators: This and the other ranks fill {ranks}, as in "a book of kings".
    Rank.TWO: marked("twos"),
    Rank.THREE: marked("threes"),
    Rank.FOUR: marked("fours"),
    Rank.FIVE: marked("fives"),
    Rank.SIX: marked("sixes"),
    Rank.SEVEN: marked("sevens"),
    Rank.EIGHT: marked("eights"),
    Rank.NINE: marked("nines"),
    Rank.TEN: marked("tens"),
    Rank.JACK: marked("jacks"),
    Rank.QUEEN: marked("queens"),
    Rank.KING: marked("kings"),
    Rank.ACE: marked("aces"),
    Rank.JOKER: marked("jokers"),
    None: marked("wilds"),
}


def rank_name(say: Translator, rank: str | None) -> str:
    """A rank in the plural, as in "a meld of kings". None is the rank of a wild meld."""
    return say(RANK_NAMES[rank])


def any_rank_of(say: Translator, ranks: Iterable[str]) -> str:
    """Ranks as in "fives or wilds", by the keys of an option's table."""
    return one_of(say, (rank_name(say, None if rank == "wild" else rank) for rank in ranks))


def card_count(say: Translator, count: int) -> str:
    return say.plural("{count} card", "{count} cards", count)


def point_count(say: Translator, count: int) -> str:
    return say.plural("{count} point", "{count} points", count)


def red_three_set(say: Translator, count: int) -> str:
    return say.plural("Set of {count} red three", "Set of {count} red threes", count)


def book_counts(
    say: Translator, red: int, black: int, wild: int, by_rank: Mapping[str, int]
) -> list[str]:
    """Books in words, such as "2 red books": an item for each kind of which there are any."""
    books = []
    if red:
        books.append(say.plural("{count} red book", "{count} red books", red))
    if black:
        books.append(say.plural("{count} black book", "{count} black books", black))
    if wild:
        books.append(say.plural("{count} wild book", "{count} wild books", wild))
    for rank, count in by_rank.items():
        if count:
            ranks = rank_name(say, rank)
            books.append(
                say.plural(
                    "{count} book of {ranks}", "{count} books of {ranks}", count, ranks=ranks
                )
            )
    return books
