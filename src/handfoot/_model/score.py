"""Scores, and the sheet that they print as."""

from collections.abc import Iterable, Sequence

import attrs

from handfoot._basics.arguments import ordered
from handfoot._basics.immutable import immutable
from handfoot._cards.cards import Rank
from handfoot._cards.meld_rules import BookKind
from handfoot._cards.words import book_counts, rank_name
from handfoot._language.catalogue import Translator, marked, translator
from handfoot._language.lang import Lang
from handfoot._model.score_sheet import score_sheet, score_table

_BOOK_NAMES = {
    BookKind.RED: marked("Red books"),
    BookKind.BLACK: marked("Black books"),
    BookKind.WILD: marked("Wild books"),
}


@immutable
@attrs.frozen(kw_only=True)
class BookScore:
    """A team's books of one kind in one round, and what they earned.

    Attributes:
        kind: Their colour.
        rank: Their rank if it earns a bonus of its own, under `rank_bonuses`. Otherwise None.
        count: How many there were.
        each: What each earned.
    """

    kind: BookKind
    rank: Rank | None = None
    count: int
    each: int

    @property
    def points(self) -> int:
        """What they earned together."""
        return self.count * self.each

    def name(self, lang: Lang = "en") -> str:
        """A heading for them, such as "Red books" or "Books of sevens"."""
        return self._name(translator(lang))

    def _name(self, say: Translator) -> str:
        if self.rank is None:
            return say(_BOOK_NAMES[self.kind])
        return say("Books of {ranks}", ranks=rank_name(say, self.rank))

    def line(self, lang: Lang = "en") -> str:
        """The same with their number, such as "2 red books" or "1 book of sevens"."""
        by_kind = [self.count * (self.rank is None and kind is self.kind) for kind in _BOOK_NAMES]
        by_rank = {} if self.rank is None else {str(self.rank): self.count}
        red, black, wild = by_kind
        return "".join(book_counts(translator(lang), red, black, wild, by_rank))


def _book_scores(books: Iterable[BookScore]) -> tuple[BookScore, ...]:
    return tuple(books)


@immutable
@attrs.frozen(kw_only=True)
class TeamScore:
    """One team's score for one round, item by item.

    Attributes:
        melded: The value of its melded cards.
        books: Its bonuses for books.
        red_threes: The score of its laid red threes. It is below zero if they counted against it.
        going_out: Its bonus for going out.
        left: The cost of the cards left in its hands and feet: zero or less.
        adjustment: Any other bonus or penalty agreed at a real table.
        book_list: The books behind `books`, by kind, the dearest first. It is empty in a round
            that was stored without it, so it plays no part in `==`.
    """

    melded: int = 0
    books: int = 0
    red_threes: int = 0
    going_out: int = 0
    left: int = 0
    adjustment: int = 0
    book_list: tuple[BookScore, ...] = attrs.field(
        default=(), converter=_book_scores, eq=False, repr=False
    )

    @property
    def total(self) -> int:
        """The sum of the items."""
        face_up = self.melded + self.books + self.red_threes
        return face_up + self.going_out + self.left + self.adjustment


def _team_scores(teams: Iterable[TeamScore]) -> tuple[TeamScore, ...]:
    return tuple(ordered("teams", teams))


@immutable
@attrs.frozen(kw_only=True)
class RoundScore:
    """A finished round.

    Attributes:
        out_seat: Who went out. None if nobody did, or in a game scored with `score_game`.
        teams: Each team's score.
    """

    out_seat: int | None = None
    teams: tuple[TeamScore, ...] = attrs.field(converter=_team_scores)


def rounds_tuple(rounds: Iterable[RoundScore]) -> tuple[RoundScore, ...]:
    return tuple(ordered("rounds", rounds))


def members_tuple(members: Iterable[int]) -> tuple[int, ...]:
    """Some of the seats or teams, for which a set will do."""
    return tuple(members)


def numbers_tuple(numbers: Iterable[int]) -> tuple[int, ...]:
    return tuple(ordered("numbers by seat or by team", numbers))


@immutable
@attrs.frozen(kw_only=True)
class Score:
    """The score of a game so far. `str` gives a score sheet, and a notebook shows a table.

    Attributes:
        rounds: The finished rounds.
        totals: Each team's starting total plus its finished rounds.
        face_up: Each team's points on the table now: melds, books and laid red threes.
        winners: The teams with the highest total. Empty until the game is over.
        starting_totals: What each team began with: zero, unless `position` was given `totals`.
    """

    rounds: tuple[RoundScore, ...] = attrs.field(converter=rounds_tuple)
    totals: tuple[int, ...] = attrs.field(converter=numbers_tuple)
    face_up: tuple[int, ...] = attrs.field(converter=numbers_tuple)
    winners: tuple[int, ...] = attrs.field(converter=members_tuple)
    starting_totals: tuple[int, ...] = attrs.field(converter=numbers_tuple)

    def sheet(
        self, names: Sequence[str] = (), team_names: Sequence[str] = (), lang: Lang = "en"
    ) -> str:
        """The score sheet, with your own names for seats and teams.

        Without `team_names`, each team is called after its players in `names`, as in "Ana & Cy".
        The sheet is plain text, with no control characters. Escape it before it goes into HTML.
        """
        return score_sheet(self, names, team_names, lang)

    def __str__(self) -> str:
        return self.sheet()

    def _repr_html_(self) -> str:
        return score_table(self)
