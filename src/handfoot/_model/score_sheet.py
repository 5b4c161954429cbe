"""A game's score as a sheet: plain text, or a table for a notebook."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from handfoot._basics.html_table import html_table
from handfoot._basics.names import Namer, namer
from handfoot._language.catalogue import ENGLISH, Translator, translator
from handfoot._language.lang import Lang
from handfoot._language.words import all_of, named_after_players, team_namer

if TYPE_CHECKING:
    from handfoot._model.score import Score, TeamScore


def score_sheet(
    score: "Score",
    names: Sequence[str],
    team_names: Sequence[str],
    lang: Lang,
    screen: int | None = None,
) -> str:
    """The teams that do not fit across a screen of that width go in another table below."""
    say = translator(lang)
    side = _sides(say, score, names, team_names, lang)
    rows = list(_rows(say, score, names, side))
    label_width = max(_columns(label) for label, *_ in rows)
    width = max(_columns(cell) for _, *cells in rows for cell in cells) + 2
    teams = len(score.totals)
    abreast = max(1, teams if screen is None else (screen - label_width) // width)
    tables = (
        "\n".join(
            label
            + _gap(label, label_width)
            + "".join(_gap(it, width) + it for it in cells[first:][:abreast])
            for label, *cells in rows
        )
        for first in range(0, teams, abreast)
    )
    return "\n".join(["\n\n".join(tables), *_result(say, score, side)])


def _sides(
    say: Translator, score: "Score", names: Sequence[str], team_names: Sequence[str], lang: Lang
) -> Namer:
    """Teams that were given no names are called after their players, as in a game's log."""
    given, count = team_namer(say, team_names), len(score.totals)
    if team_names or not isinstance(names, Sequence) or not any(names):
        return given
    # A score does not know how many play, only that the seats take the teams in turn.
    seats = (range(team, len(names), count) for team in range(count))
    return team_namer(say, named_after_players(seats, names, lang))


def _columns(text: str) -> int:
    """On a terminal a Japanese letter takes two, and an accent that is stored apart takes none."""
    letters = [it for it in text if not unicodedata.combining(it)]
    return sum(2 if unicodedata.east_asian_width(it) in ("W", "F") else 1 for it in letters)


def _gap(text: str, width: int) -> str:
    return " " * (width - _columns(text))


def score_table(score: "Score") -> str:
    side = team_namer(ENGLISH, ())
    heading, *rows = _rows(ENGLISH, score, (), side)
    return html_table(heading, rows, *_result(ENGLISH, score, side))


def shared_win(say: Translator, teams: Iterable[str]) -> str:
    return say("{teams} share the win.", teams=all_of(say, teams))


def _result(say: Translator, score: "Score", side: Namer) -> Iterator[str]:
    if len(score.winners) == 1:
        # Translators: A team's name may be plural, as "Ana & Cy" is, so no verb may agree with it.
        yield say("Winner: {team}.", team=side(score.winners[0]))
    elif score.winners:
        yield shared_win(say, map(side, score.winners))


def _rows(
    say: Translator, score: "Score", names: Sequence[str], side: Namer
) -> Iterator[list[str]]:
    """Each row as its label, and then a cell for each team."""
    # Translators: A player with no name, inside a sentence.
    who = namer("names", names, lambda seat: say("seat {number}", number=seat))
    yield ["", *map(side, range(len(score.totals)))]
    if any(score.starting_totals):
        yield [say("Starting total"), *map(say.number, score.starting_totals)]
    for round, played in enumerate(score.rounds, 1):
        if played.out_seat is None:
            heading = say("Round {round}", round=round)
        else:
            player = who(played.out_seat)
            heading = say("Round {round} ({player} went out)", round=round, player=player)
        yield [heading, *(say.number(team.total) for team in played.teams)]
        yield from ([f"  {label}", *cells] for label, *cells in _items(say, played.teams))
    yield [say("Total"), *map(say.number, score.totals)]


def _items(say: Translator, teams: Sequence["TeamScore"]) -> Iterator[list[str]]:
    def row(label: str, points: list[int]) -> list[list[str]]:
        return [[label, *map(say.number, points)]] if any(points) else []

    yield from row(say("Melded cards"), [team.melded for team in teams])
    yield from _books(say, teams)
    # A score that was made by hand, or stored without its list of books, has only their total.
    unlisted = [team.books - sum(books.points for books in team.book_list) for team in teams]
    yield from row(say("Books"), unlisted)
    yield from row(say("Red threes"), [max(team.red_threes, 0) for team in teams])
    yield from row(say("Red threes, counted against"), [min(team.red_threes, 0) for team in teams])
    yield from row(say("Going out"), [team.going_out for team in teams])
    yield from row(say("Cards left"), [team.left for team in teams])
    yield from row(say("Adjustment"), [team.adjustment for team in teams])


def _books(say: Translator, teams: Sequence["TeamScore"]) -> Iterator[list[str]]:
    """A row for each kind of book. A cell has how many, in brackets, and what they came to."""
    listed = [(books, team) for team, score in enumerate(teams) for books in score.book_list]
    counts: dict[tuple[str, int], Counter[int]] = {}
    for books, team in sorted(listed, key=lambda entry: -entry[0].each):
        counts.setdefault((books._name(say), books.each), Counter())[team] += books.count
    for (name, each), made in counts.items():
        cells = (
            f"({made[team]}) {say.number(made[team] * each)}" if made[team] else "0"
            for team in range(len(teams))
        )
        # Translators: A row of the score sheet, as in "Red books, 500 each".
        yield [say("{books}, {points} each", books=name, points=each), *cells]
