"""Scoring a game that is played with real cards."""

from collections.abc import Iterable

from handfoot._engine.rules.scoring import game_has_ended, leaders, team_score, totals
from handfoot._engine.setup.position import several_melds
from handfoot._engine.setup.validation import table_melds
from handfoot._model.arguments import flag, shown, whole, wrong_type
from handfoot._model.card_text import Cards, card_items, mention, one_card
from handfoot._model.cards import RED_THREES, Card, in_hand_order
from handfoot._model.errors import InvalidStateError, ParseError
from handfoot._model.rules import Rules, valid_rules
from handfoot._model.score import RoundScore, Score, TeamScore


def score_team(
    rules: Rules,
    *,
    melds: Iterable[Cards] = (),
    left: Cards = "",
    red_threes: int = 0,
    went_out: bool = False,
    adjustment: int = 0,
) -> TeamScore:
    """One team's score for a round. Suits may be left out, as in `"k k k 2"`.

    The quota of books is not checked: whether a team went out is for the table to say.

    Args:
        rules: The house rules.
        melds: The team's melds.
        left: The cards left in its hands and feet. A three needs a suit or a colour: `3H`,
            `3R`, `3B` or `red 3`.
        red_threes: How many red threes it laid.
        went_out: Whether one of its players went out.
        adjustment: Any other bonus or penalty.

    Raises:
        InvalidStateError: For an impossible meld, or red threes that cannot have been laid.
        ParseError: For a word that is not a card, or a three of unknown colour.
    """
    most = len(RED_THREES) * rules.deck_count if valid_rules(rules).red_threes == "laid" else 0
    if not 0 <= whole("red_threes", red_threes) <= most:
        held = "red threes are not laid under these rules: name them in left, as 3R"
        limit = f"must be from 0 to {most}, not {shown(red_threes)}"
        raise InvalidStateError(limit if most else held, "red_threes")
    typed = [_typed(cards, coloured=False) for cards in several_melds("melds", melds)]
    return team_score(
        rules,
        table_melds(rules, typed, "melds"),
        red_threes,
        _typed(left, coloured=True),
        flag("went_out", went_out),
        whole("adjustment", adjustment),
    )


def _typed(cards: Cards, *, coloured: bool) -> tuple[Card, ...]:
    """Sorted cards, with any suit standing in where none is given."""
    found = []
    for item in card_items(cards):
        if not isinstance(item, str):
            found.append(one_card(item))
            continue
        for word in card_items(item):
            meant = mention(str(word)).cards
            if coloured and len({card in RED_THREES for card in meant}) > 1:
                raise ParseError(f"Is {shown(word)} a red three or a black one? Write 3R or 3B.")
            found.append(meant[0])
    return in_hand_order(found)


def score_game(rules: Rules, rounds: Iterable[Iterable[TeamScore] | RoundScore]) -> Score:
    """Totals, winners and the score sheet, from each round's scores in team order.

    There are winners once the rules' rounds have been played or their target is reached.

    Raises:
        InvalidStateError: If a round has the wrong number of teams, or follows the game's end.
    """
    start = (0,) * valid_rules(rules).team_count
    if not isinstance(rounds, Iterable):
        raise wrong_type("rounds", "a list of rounds", rounds)
    played: list[RoundScore] = []
    points, over = start, False
    for index, given in enumerate(rounds):
        if over:
            raise InvalidStateError(f"the game ended with round {index}", f"rounds[{index}]")
        played.append(_round(given, len(start), f"rounds[{index}]"))
        points = totals(points, played[-1:])
        over = game_has_ended(rules, len(played), points)
    winners = leaders(points) if over else ()
    return Score(
        rounds=played, totals=points, face_up=start, winners=winners, starting_totals=start
    )


def _round(given: Iterable[TeamScore] | RoundScore, sides: int, path: str) -> RoundScore:
    if not isinstance(given, RoundScore | Iterable):
        raise wrong_type(path, "a list with one TeamScore for each team", given)
    played = given if isinstance(given, RoundScore) else RoundScore(teams=given)
    for team in played.teams:
        if not isinstance(team, TeamScore):
            raise wrong_type(f"each score in {path}", "a TeamScore, as from score_team()", team)
    if len(played.teams) != sides:
        raise InvalidStateError(f"the rules have {sides} teams, not {len(played.teams)}", path)
    return played
