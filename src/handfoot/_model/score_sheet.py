"""A game's score as a sheet of plain text."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from handfoot._basics.names import Namer, namer
from handfoot._language.catalogue import Translator, marked, translator
from handfoot._language.lang import Lang
from handfoot._language.words import all_of, team_namer

if TYPE_CHECKING:
    from handfoot._model.score import Score

_ITEMS = {
    "melded": marked("Melded cards"),
    "books": marked("Books"),
    "red_threes": marked("Red threes"),
    "going_out": marked("Going out"),
    "left": marked("Cards left"),
    "adjustment": marked("Adjustment"),
}


def score_sheet(score: "Score", names: Sequence[str], team_names: Sequence[str], lang: Lang) -> str:
    say = translator(lang)
    # Translators: A player with no name, inside a sentence.
    who = namer("names", names, lambda seat: say("seat {number}", number=seat))
    side = team_namer(say, team_names)
    rows = [["", *map(side, range(len(score.totals)))]]
    rows += [[label, *map(say.number, points)] for label, points in _rows(say, score, who)]
    label_width = max(len(label) for label, *_ in rows)
    width = max(len(cell) for _, *cells in rows for cell in cells) + 2
    lines = [
        label.ljust(label_width) + "".join(cell.rjust(width) for cell in cells)
        for label, *cells in rows
    ]
    if len(score.winners) == 1:
        lines.append(say("{team} wins.", team=side(score.winners[0])))
    elif score.winners:
        lines.append(shared_win(say, map(side, score.winners)))
    return "\n".join(lines)


def shared_win(say: Translator, teams: Iterable[str]) -> str:
    return say("{teams} share the win.", teams=all_of(say, teams))


def _rows(say: Translator, score: "Score", who: Namer) -> Iterator[tuple[str, Sequence[int]]]:
    if any(score.starting_totals):
        yield say("Starting total"), score.starting_totals
    for round, played in enumerate(score.rounds, 1):
        if played.out_seat is None:
            heading = say("Round {round}", round=round)
        else:
            heading = say("Round {round} ({player} out)", round=round, player=who(played.out_seat))
        yield heading, [team.total for team in played.teams]
        for item, label in _ITEMS.items():
            points = [getattr(team, item) for team in played.teams]
            if any(points):
                yield "  " + say(label), points
    yield say("Total"), score.totals
