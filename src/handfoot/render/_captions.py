"""The words that the text and the picture share."""

from collections.abc import Sequence

from handfoot._engine.reports.needs import needs
from handfoot._engine.reports.views import view_argument
from handfoot._engine.rules.scoring import score
from handfoot._model.names import namer
from handfoot._model.needs import books_lacked
from handfoot._model.table import Phase
from handfoot._model.view import View
from handfoot._model.wording import counted

PILE_SHOWN = 7

_LONGEST_NAME = 20


class Captions:
    """A view, with the names of its seats and teams and what there is to say about them."""

    def __init__(self, view: View, names: Sequence[str], team_names: Sequence[str]) -> None:
        self.view = view_argument(view)
        self.score = score(view)
        who = namer("names", names, "Seat {}".format, _LONGEST_NAME)
        alone = len(view.teams) == len(view.players)
        side = namer("team_names", team_names, who if alone else "Team {}".format, _LONGEST_NAME)
        self.seats = [who(seat) for seat in range(len(view.players))]
        self.teams = [side(team) for team in range(len(view.teams))]

    def round(self) -> str:
        view = self.view
        if view.rules.target_score is not None:
            return f"Round {view.round}, playing to {view.rules.target_score:,}"
        return f"Round {view.round} of {view.rules.rounds}"

    def status(self) -> str:
        """What the table is waiting for."""
        view = self.view
        if view.to_act is None:
            winners = [self.teams[team] for team in self.score.winners]
            if len(winners) == 1:
                return f"{self._ending()} The winner is {winners[0]}."
            return f"{self._ending()} {' and '.join(winners)} share the win."
        who = self.seats[view.to_act]
        match view.phase:
            case Phase.DRAW:
                return f"{who} to draw."
            case Phase.ANSWER:
                return f'{self.seats[view.turn]} asks {who}: "May I go out?"'
            case Phase.ROUND_OVER:
                return f"{self._ending()} {who} to deal."
        answer = {None: "", True: ", and may go out", False: ", and may not go out"}
        return f"{who} to play{answer[view.permission]}."

    def _ending(self) -> str:
        out = self.score.rounds[-1].out_seat
        return "The stock ran out." if out is None else f"{self.seats[out]} went out."

    def holding(self, seat: int) -> str:
        player = self.view.players[seat]
        if player.in_foot and not player.hand_size:
            return "no cards"
        if player.in_foot:
            return f"in the foot, {counted(player.hand_size, 'card')}"
        return f"hand {player.hand_size}, foot {player.foot_size}"

    def points(self, team: int) -> str:
        total = counted(self.score.totals[team], "point")
        if self.view.round_is_over:
            return f"{total}, {self.score.rounds[-1].teams[team].total:+,} this round"
        face_up = self.score.face_up[team]
        return f"{total}, {face_up:,} face up" if face_up else total

    def goal(self, team: int) -> str:
        """What a team must do next. Empty once the round is over."""
        if self.view.round_is_over:
            return ""
        lacks = needs(self.view, team)
        if not lacks.opened:
            more = " more" if self.view.teams[team].melds else ""
            return f"needs {f'{lacks.points:,}{more}' if lacks.points else 'a meld'} to open"
        missing = books_lacked(lacks)
        return f"lacks {', '.join(missing)}" if missing else "has the books to go out"

    def claim(self) -> str:
        """What waits for the team to open. Empty if nothing does."""
        view = self.view
        if not view.claimed and not view.fill_due:
            return ""
        fill = f", with {view.fill_due} from the stock" if view.fill_due else ""
        return f"Claimed by {self.seats[view.turn]}{fill}"
