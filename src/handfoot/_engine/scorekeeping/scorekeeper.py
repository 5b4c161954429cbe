"""Scoring a game that is played with real cards."""

from collections.abc import Iterable, Iterator
from itertools import islice

import attrs

from handfoot._basics.arguments import flag, numbered, ordered, shown, whole, wrong_type
from handfoot._basics.errors import InvalidStateError, ParseError
from handfoot._cards.card_text import Cards, Mention, card_items, mention, one_card, words
from handfoot._cards.cards import RED_THREES, Card, in_hand_order, pack
from handfoot._engine.rules.scoring import (
    finished_score,
    game_has_ended,
    leaders,
    threes_count_against,
    totals,
)
from handfoot._engine.setup.position import several_melds
from handfoot._engine.validation.team_checks import table_melds
from handfoot._house.rules import OPTION_NAMED, Rules, valid_rules
from handfoot._language.phrases import phrase
from handfoot._model.finish import Finish
from handfoot._model.score import RoundScore, Score, TeamScore

# The largest pack that any rules have. A table may be using more decks than its `Rules` say.
_MOST_CARDS = len(pack(*(OPTION_NAMED[name].maximum or 0 for name in ("decks", "jokers_per_deck"))))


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

    Cards may be in any letter case, with spaces or commas between them: `10` or `t`, `joker` or
    `jk`. A mapping gives counts, as in `{"k": 6, "jk": 1}`. The table's word is taken that the
    team reached its minimum, that it had the books to go out, and that the decks hold these cards.

    Args:
        rules: The house rules.
        melds: The team's melds. Threes need a colour where they count against the team: in
            an open meld, under `meld_threes="books"`.
        left: The cards left in its hands and feet. A three needs a suit or a colour: `3H`,
            `3R`, `3B` or `red 3`.
        red_threes: How many red threes it laid. One that was not laid goes in `left`.
        went_out: Whether one of its players went out.
        adjustment: Any other bonus or penalty. The points of custom rules are added to it.

    Raises:
        InvalidStateError: For an impossible meld, more than the 1,120 cards of the largest pack,
            or red threes that cannot have been laid.
        ParseError: For a word that is not a card, or a three of unknown colour.
    """
    red_threes = laid_threes(valid_rules(rules), red_threes)
    *typed, held = _read(several_melds("melds", melds), left)
    laid = table_melds(rules, [_stand_ins(meld) for meld in typed], "melds")
    for meld, mentions in zip(laid, typed, strict=True):
        # Where red threes are laid aside, those in a meld can only be black.
        if threes_count_against(rules, meld) and rules.red_threes != "laid":
            _require_colours(mentions)
    _require_colours(held)
    out = flag("went_out", went_out)
    finish = Finish(melds=laid, left=_stand_ins(held), red_threes=red_threes, went_out=out)
    return finished_score(rules, finish, whole("adjustment", adjustment))


def laid_threes(rules: Rules, given: int) -> int:
    count = whole("red_threes", given)
    most = len(RED_THREES) * rules.deck_count if rules.red_threes == "laid" else 0
    if not 0 <= count <= most:
        held = phrase(
            "red threes are not laid under these rules: put them in left, as 3R or as points"
        )
        limit = phrase("must be from 0 to {most}, not {given}", most=most, given=shown(count))
        raise InvalidStateError(limit if most else held, "red_threes")
    return count


def _read(melds: Iterable[Cards], left: Cards) -> list[list[Mention]]:
    """Each meld and then the cards left. Reading stops as soon as there are too many."""
    groups, room = [], _MOST_CARDS
    for name, given in (("melds", melds), ("left", [left])):
        for cards in given:
            groups.append(list(islice(_mentions(cards), room + 1)))
            room -= len(groups[-1])
            if room < 0 or len(groups) > _MOST_CARDS:
                raise InvalidStateError(
                    phrase("no pack holds over {most} cards", most=_MOST_CARDS), name
                )
    return groups


def _mentions(cards: Cards) -> Iterator[Mention]:
    for item in card_items(cards):
        if isinstance(item, str):
            yield from map(mention, words(item))
        else:
            yield Mention(str(item), (one_card(item),))


def _stand_ins(mentions: list[Mention]) -> tuple[Card, ...]:
    """Sorted cards, with clubs for a suit that was left out, so that a bare three is black."""
    return in_hand_order(meant[0] for _, meant in mentions)


def _require_colours(mentions: list[Mention]) -> None:
    for word, meant in mentions:
        if len({card in RED_THREES for card in meant}) > 1:
            raise ParseError(
                phrase("Is {word} a red three or a black one? Write 3R or 3B.", word=shown(word))
            )


def score_game(rules: Rules, rounds: Iterable[Iterable[TeamScore] | RoundScore]) -> Score:
    """Totals, winners and the score sheet, from each round's scores in team order.

    There are winners once the rules' rounds have been played or their target is reached. Until
    then, `rules.minimum(round, total)` gives what each team needs to open in the next round.

    Raises:
        InvalidStateError: If a round has the wrong number of teams, two teams that went out
            or a `left` above zero, or follows the game's end.
        TypeError: For a fraction, or a set where order matters.
    """
    start = (0,) * valid_rules(rules).team_count
    if not isinstance(rounds, Iterable):
        raise wrong_type("rounds", "a list of rounds", rounds)
    played: list[RoundScore] = []
    points, over = start, False
    for index, given in enumerate(ordered("rounds", rounds)):
        if over:
            raise InvalidStateError(
                phrase("the game ended with round {round}", round=index), f"rounds[{index}]"
            )
        played.append(_round(rules, given, f"rounds[{index}]"))
        points = totals(points, played[-1:])
        over = game_has_ended(rules, len(played), points)
    winners = leaders(points) if over else ()
    return Score(
        rounds=played, totals=points, face_up=start, winners=winners, starting_totals=start
    )


def _round(rules: Rules, given: Iterable[TeamScore] | RoundScore, path: str) -> RoundScore:
    if not isinstance(given, RoundScore | Iterable):
        raise wrong_type(path, "a list with one TeamScore for each team", given)
    played = given if isinstance(given, RoundScore) else RoundScore(teams=ordered(path, given))
    teams = [_team(team, f"{path}[{index}]") for index, team in enumerate(played.teams)]
    require_every_team(rules, len(teams), path)
    out = {index for index, team in enumerate(teams) if team.going_out}
    seat = played.out_seat
    if seat is not None:
        seat = numbered(f"{path}.out_seat", seat, rules.players)
        out.add(rules.team_of(seat))
    if len(out) > 1:
        first, second, *_ = sorted(out)
        raise InvalidStateError(
            phrase(
                "teams {first} and {second} cannot both have gone out", first=first, second=second
            ),
            path,
        )
    return RoundScore(out_seat=seat, teams=teams)


def require_every_team(rules: Rules, count: int, path: str = "") -> None:
    if count != rules.team_count:
        fault = phrase(
            "the rules have {teams} teams, not {given}", teams=rules.team_count, given=count
        )
        raise InvalidStateError(fault, path)


def _team(given: TeamScore, path: str) -> TeamScore:
    if not isinstance(given, TeamScore):
        raise wrong_type(path, "a TeamScore, as from score_team()", given)
    points = attrs.asdict(given, recurse=False)
    del points["book_list"]
    items = {item: whole(f"{path}.{item}", n) for item, n in points.items()}
    if items["left"] > 0:
        cost = "is a cost, so it must be 0 or less"
        raise InvalidStateError(f"{cost}, not {shown(items['left'])}", f"{path}.left")
    return TeamScore(**items, book_list=given.book_list)
