"""Scores, and the sheet that they print as."""

from collections.abc import Iterable, Sequence

import attrs

from handfoot._model.names import namer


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
    return tuple(teams)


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
    return tuple(rounds)


def numbers_tuple(numbers: Iterable[int]) -> tuple[int, ...]:
    return tuple(numbers)


_ITEMS = {
    "melded": "Melded cards",
    "books": "Books",
    "red_threes": "Red threes",
    "going_out": "Going out",
    "left": "Cards left",
    "adjustment": "Adjustment",
}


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
    winners: tuple[int, ...] = attrs.field(converter=numbers_tuple)
    starting_totals: tuple[int, ...] = attrs.field(converter=numbers_tuple)

    def sheet(self, names: Sequence[str] = (), team_names: Sequence[str] = ()) -> str:
        """The score sheet, with your own names for seats and teams.

        `Rules.team_names` names the teams after their players.
        The sheet is plain text, with no control characters. Escape it before it goes into HTML.
        """
        who = namer("names", names, "seat {}".format)
        side = namer("team_names", team_names, "Team {}".format)
        rows = [["", *map(side, range(len(self.totals)))]]
        if any(self.starting_totals):
            rows.append(_row("Starting total", self.starting_totals))
        for number, played in enumerate(self.rounds, 1):
            out = "" if played.out_seat is None else f" ({who(played.out_seat)} out)"
            rows.append(_row(f"Round {number}{out}", (team.total for team in played.teams)))
            for item, label in _ITEMS.items():
                points = [getattr(team, item) for team in played.teams]
                if any(points):
                    rows.append(_row(f"  {label}", points))
        rows.append(_row("Total", self.totals))
        label_width = max(len(label) for label, *_ in rows)
        width = max(len(cell) for _, *cells in rows for cell in cells) + 2
        lines = [
            label.ljust(label_width) + "".join(cell.rjust(width) for cell in cells)
            for label, *cells in rows
        ]
        if self.winners:
            verdict = "wins" if len(self.winners) == 1 else "share the win"
            lines.append(f"{' and '.join(map(side, self.winners))} {verdict}.")
        return "\n".join(lines)

    def __str__(self) -> str:
        return self.sheet()


def _row(label: str, points: Iterable[int]) -> list[str]:
    return [label, *(f"{number:,}" for number in points)]
