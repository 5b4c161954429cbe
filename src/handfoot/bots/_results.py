"""What a simulation finds, and the table that it prints as."""

import attrs

from handfoot._basics.html_table import html_table
from handfoot._basics.immutable import immutable
from handfoot._house.rules import Rules

_HEADING = ("Bot", "Win rate", "Mean score", "Mean lead", "Went out")


@immutable
@attrs.frozen(kw_only=True)
class Estimate:
    """A measured figure, with its 95% confidence interval.

    A format applies to all three numbers: `f"{rate:.0%}"` gives `61% (52% to 69%)`.

    Attributes:
        value: The figure over the games played.
        low: The interval's lower end. A mean's ends are infinite after a single deal.
        high: Its upper end.
    """

    value: float
    low: float
    high: float

    def __format__(self, spec: str) -> str:
        spec = spec or "g"
        return f"{self.value:{spec}} ({self.low:{spec}} to {self.high:{spec}})"

    def __str__(self) -> str:
        return format(self)


@immutable
@attrs.frozen(kw_only=True)
class Standing:
    """How one team of bots did, over all the seats that it was moved through.

    Attributes:
        name: The name of the class or function that made its bots.
        wins: The games that it won alone.
        shared_wins: The games in which it tied for the win.
        win_rate: Its share of the wins. A win shared by three teams is a third of one.
        mean_score: Its total at the end of a game.
        mean_lead: Its total less the average of the other teams'. The luck of the deal largely
            cancels in this figure, so it is the one to compare two bots by.
        went_out: The rounds in which it went out.
    """

    name: str
    wins: int
    shared_wins: int
    win_rate: Estimate
    mean_score: Estimate
    mean_lead: Estimate
    went_out: int


@immutable
@attrs.frozen(kw_only=True)
class Simulation:
    """The result of `simulate`. `str` gives a table, as a notebook does.

    Attributes:
        rules: The rules played.
        games: The games played.
        standings: One for each team, in the order in which the bots were given.
        rounds: The rounds played.
        went_out: How many of them ended with a player going out.
        stock_ran_out: How many ended because the stock was too short.
        out_rate: The share of rounds that ended with a player going out.
        mean_turns: The length of a round, counting every player's turns.
        round_lengths: Pairs of a length in turns and how many rounds had it, shortest first.
    """

    rules: Rules
    games: int
    standings: tuple[Standing, ...]
    rounds: int
    went_out: int
    stock_ran_out: int
    out_rate: Estimate
    mean_turns: Estimate
    round_lengths: tuple[tuple[int, int], ...]

    def __str__(self) -> str:
        rows = [_HEADING, *self._rows()]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
        return "\n".join([*lines, "", *self._notes()])

    def _repr_html_(self) -> str:
        return html_table(_HEADING, self._rows(), *self._notes())

    def _rows(self) -> list[tuple[str, ...]]:
        return [
            (
                team.name,
                f"{team.win_rate:.1%}",
                f"{team.mean_score:z,.0f}",
                f"{team.mean_lead:+z,.0f}",
                f"{team.went_out:,}",
            )
            for team in self.standings
        ]

    def _notes(self) -> list[str]:
        return [
            f"Games: {self.games:,}. Rounds: {self.rounds:,}.",
            f"Rounds ended by going out: {self.out_rate:.1%}.",
            f"Rounds ended by the stock: {self.stock_ran_out:,}.",
            f"Turns in a round: {self.mean_turns:.1f}.",
            "Brackets hold 95% confidence intervals.",
        ]
