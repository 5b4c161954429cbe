"""Adding up a simulation's games, in memory that does not grow with their number."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from handfoot._house.rules import Rules
from handfoot.bots._results import Simulation, Standing
from handfoot.bots._statistics import Ratio


class Outcome(NamedTuple):
    """A finished game. Teams are numbered as their bots were given, not as they sat.

    Attributes:
        totals: Each team's score.
        winners: The teams with the highest.
        outs: For each round in which a player went out, that player's team.
        turns: Each round's length.
    """

    totals: list[int]
    winners: list[int]
    outs: list[int]
    turns: list[int]

    def lead_of(self, team: int) -> Fraction:
        """A team's score less the average of the others'."""
        own = self.totals[team]
        return own - Fraction(sum(self.totals) - own, len(self.totals) - 1)


class _TeamRecord:
    def __init__(self, team: int, name: str) -> None:
        self.team, self.name = team, name
        self.wins = self.shared_wins = self.went_out = 0
        self.shares, self.points, self.leads = Ratio(), Ratio(), Ratio()

    def add(self, games: Sequence[Outcome]) -> None:
        shared_by = [len(game.winners) for game in games if self.team in game.winners]
        self.wins += shared_by.count(1)
        self.shared_wins += len(shared_by) - shared_by.count(1)
        self.went_out += sum(game.outs.count(self.team) for game in games)
        self.shares.add(sum(Fraction(1, teams) for teams in shared_by), len(games))
        self.points.add(sum(game.totals[self.team] for game in games), len(games))
        self.leads.add(sum(game.lead_of(self.team) for game in games), len(games))

    def standing(self) -> Standing:
        return Standing(
            name=self.name,
            wins=self.wins,
            shared_wins=self.shared_wins,
            win_rate=self.shares.rate(),
            mean_score=self.points.mean(),
            mean_lead=self.leads.mean(),
            went_out=self.went_out,
        )


class Standings:
    """The deals played so far."""

    def __init__(self, rules: Rules, names: Sequence[str]) -> None:
        self.rules = rules
        self.games = 0
        self._teams = [_TeamRecord(team, name) for team, name in enumerate(names)]
        self._outs, self._turns = Ratio(), Ratio()
        self._lengths: Counter[int] = Counter()

    def add(self, games: Sequence[Outcome]) -> None:
        """Count in all the games of one deal."""
        self.games += len(games)
        for team in self._teams:
            team.add(games)
        lengths = [turns for game in games for turns in game.turns]
        self._lengths.update(lengths)
        self._turns.add(sum(lengths), len(lengths))
        self._outs.add(sum(len(game.outs) for game in games), len(lengths))

    def result(self) -> Simulation:
        rounds, went_out = self._outs.count, int(self._outs.amount)
        return Simulation(
            rules=self.rules,
            games=self.games,
            standings=tuple(team.standing() for team in self._teams),
            rounds=rounds,
            went_out=went_out,
            stock_ran_out=rounds - went_out,
            out_rate=self._outs.rate(),
            mean_turns=self._turns.mean(),
            round_lengths=tuple(sorted(self._lengths.items())),
        )
