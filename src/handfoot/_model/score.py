"""Scores, and the sheet that they print as."""

from collections.abc import Iterable, Sequence

import attrs

from handfoot._basics.arguments import ordered
from handfoot._basics.immutable import immutable
from handfoot._language.lang import Lang
from handfoot._model.score_sheet import score_sheet


@immutable
@attrs.frozen(kw_only=True)
class TeamScore:
    """One team's score for one round, item by item.

    Attributes:
        melded: The value of its melded cards.
        books: Its bonuses for books.
        red_threes: The score of its laid red threes.
        going_out: Its bonus for going out.
        left: The cost of the cards left in its hands and feet: zero or less.
        adjustment: Any other bonus or penalty agreed at a real table.
    """

    melded: int = 0
    books: int = 0
    red_threes: int = 0
    going_out: int = 0
    left: int = 0
    adjustment: int = 0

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
    """The score of a game so far. `str` gives a score sheet.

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

        `Rules.team_names` names the teams after their players.
        The sheet is plain text, with no control characters. Escape it before it goes into HTML.
        """
        return score_sheet(self, names, team_names, lang)

    def __str__(self) -> str:
        return self.sheet()
