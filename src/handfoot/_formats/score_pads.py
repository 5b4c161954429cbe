"""A score pad: what the teams had at the end of each round of a game played with real cards."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from handfoot._basics.arguments import shown
from handfoot._basics.errors import HandFootError, ParseError, PlacedError
from handfoot._cards.card_text import rank_named
from handfoot._engine.scorekeeping.counts import score_counts
from handfoot._engine.scorekeeping.scorekeeper import require_every_team, score_game, score_team
from handfoot._formats.rule_files import spelling
from handfoot._formats.rule_files.files import parse_rules
from handfoot._formats.rule_files.guesses import KEYS
from handfoot._formats.rule_files.syntax import document
from handfoot._house.declaring import RANKS
from handfoot._house.problems import MOST_PROBLEMS
from handfoot._house.rules import Rules
from handfoot._language.phrases import Text, did_you_mean, lines, phrase, placed, quoted, sentences
from handfoot._model.score import Score, TeamScore

_NUMBERS = ("red_books", "black_books", "wild_books", "melded", "red_threes", "adjustment")
_NOTES = (*_NUMBERS, "rank_books", "melds", "left", "went_out")
_ONLY_WITH_COUNTS = {"red_books", "black_books", "wild_books", "rank_books", "melded"}
_CARDS_IN_QUOTES = phrase('Write cards in quotes, as in melds = ["k k k"] and left = "4 q".')


def score_pad(data: bytes) -> Score:
    """The score of the game on a pad, which is read as a rule file is.

    Raises:
        HandFootError: If the pad, its rules or a team's cards cannot be read, or cannot be right.
            The message has a line for each team that is at fault.
    """
    given = document(data)
    for key in given:
        if spelling.known(key, KEYS) not in (None, "rounds"):
            raise ParseError(phrase("{name} is a rule: put it under [rules].", name=shown(key)))
    pad = _named(given, ("rules", "rounds"))
    rules = pad.get("rules", {})
    if not isinstance(rules, Mapping):
        raise ParseError(phrase("The rules go under the heading [rules]."))
    rounds = _tables(pad.get("rounds", []), "rounds")
    try:
        return _score(parse_rules(rules), rounds)
    except HandFootError:
        # Pads have never had to name their format. One that today's presets refuse, such as for
        # three teams under pagat, may be older than they are. Where both accept it, they agree.
        with suppress(HandFootError):
            return _score(parse_rules({"format": 1, **rules}), rounds)
        raise


def _score(rules: Rules, rounds: list[Mapping[str, object]]) -> Score:
    if not rounds:
        raise ParseError(phrase("The pad has no rounds. Each starts with the heading [[rounds]]."))
    scores: list[list[TeamScore]] = []
    faults: list[Text] = []
    for number, played in enumerate(rounds, 1):
        try:
            scores.append(_round(rules, number, played, faults))
            if not faults:
                score = score_game(rules, scores)
        except PlacedError as error:  # Its own path counts the rounds from 0.
            faults.append(placed(phrase("round {round}", round=number), error._text))
            break
        if len(faults) >= MOST_PROBLEMS or number > rules.rounds:
            break
    if faults:
        raise ParseError(lines(*faults))
    return score


def _round(
    rules: Rules, number: int, played: Mapping[str, object], faults: list[Text]
) -> list[TeamScore]:
    """The scores of the teams whose notes can be read. Each of the others adds a fault."""
    teams = _tables(_named(played, ("teams",)).get("teams", []), "rounds.teams")
    require_every_team(rules, len(teams))
    scores = []
    for team, noted in enumerate(teams):
        place = phrase("round {round}, team {team}", round=number, team=team)
        try:
            scores.append(_team(rules, _named(noted, _NOTES)))
        except PlacedError as error:
            faults.append(placed(place, placed(error._place, error._text)))
        except TypeError:  # All but the cards have been checked.
            faults.append(placed(place, _CARDS_IN_QUOTES))
    return scores


def _team(rules: Rules, noted: dict[str, object]) -> TeamScore:
    """From the team's cards, or from its counts of books and points."""
    if not noted:
        raise ParseError(
            phrase("Nothing is noted. For a team that scored nothing, write melded = 0.")
        )
    notes: dict[str, Any] = {name: _note(name, value) for name, value in noted.items()}
    if notes.get("left") in (0, "") and notes["left"] is not False:  # As cards or as points.
        del notes["left"]
    if not (notes.keys() & _ONLY_WITH_COUNTS or type(notes.get("left")) is int):
        return score_team(rules, **notes)
    if "melds" in notes or type(notes.get("left", 0)) is not int:
        raise ParseError(
            phrase("Give cards in quotes, or counts and points as numbers, but not both.")
        )
    return score_counts(rules, **notes)


def _note(name: str, value: object) -> object:
    """One thing that is noted for a team, as `score_team` or `score_counts` takes it."""
    match name, value:
        case "went_out", _:
            if isinstance(truth := spelling.boolean(value), bool):
                return truth
            raise ParseError(phrase("Write went_out = true, or leave it out."))
        case "melds", str():
            return [value]
        case "rank_books", Mapping():
            return {rank: _whole(name, count) for rank, count in _named(value, RANKS).items()}
        case "rank_books", _:
            raise ParseError(phrase("Give rank_books by rank, as in rank_books.7 = 1."))
        case "left", float():
            return _whole(name, value)
        case "left", str(text) if re.fullmatch(r"[-+]?[\d.]+", text) and not rank_named(text):
            return _whole(name, value)
    return _whole(name, value) if name in _NUMBERS else value


def _whole(name: str, value: object) -> int:
    number = spelling.number(value)
    if type(number) is not int:
        raise ParseError(
            phrase(
                "{name} must be a whole number in digits alone, not {given}.",
                name=name,
                given=quoted(value),
            )
        )
    return number


def _named(table: Mapping[str, object], names: tuple[str, ...]) -> dict[str, object]:
    """A table by our spelling of its keys. Skipping a misspelt one would lose points."""
    found = {}
    for key, value in table.items():
        name = spelling.known(spelling.word(key, names), names)
        if name is None:
            unknown = phrase("{name} does not belong here.", name=shown(key))
            allowed = phrase("These do: {names}.", names=", ".join(names))
            raise ParseError(sentences(unknown, did_you_mean(key, names) or allowed))
        if name in found:
            raise ParseError(phrase("{name} is given more than once.", name=name))
        found[name] = value
    return found


def _tables(value: object, heading: str) -> list[Mapping[str, object]]:
    if not isinstance(value, list) or not all(isinstance(table, Mapping) for table in value):
        raise ParseError(
            phrase("Write each heading in double brackets: [[{heading}]].", heading=heading)
        )
    return value
