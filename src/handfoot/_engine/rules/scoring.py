"""What cards are worth, and who has won."""

from collections.abc import Iterable, Sequence

from handfoot._model.arguments import wrong_type
from handfoot._model.cards import THREE, Card
from handfoot._model.meld_rules import BookKind
from handfoot._model.rules import Rules
from handfoot._model.score import RoundScore, Score, TeamScore
from handfoot._model.state import State
from handfoot._model.table import Meld, Team
from handfoot._model.view import View


def card_points(rules: Rules, cards: Iterable[Card]) -> int:
    """What cards are worth in a meld, which is also what they cost if left. Threes count as 0."""
    values, points = rules._values, 0
    for card in cards:
        points += values[card._kind]
    return points


def meld_points(rules: Rules, melds: Iterable[Meld]) -> int:
    """The card values alone, which is all that counts towards the opening."""
    points = 0
    for meld in melds:
        points += card_points(rules, meld.cards)
    return points


def red_bonus(rules: Rules, meld: Meld) -> int:
    """What a meld earns, or would earn, as a red book."""
    return rules.rank_bonuses.get(meld.rank or "", rules.red_book_bonus)


def _book_bonus(rules: Rules, meld: Meld) -> int:
    match meld.book:
        case BookKind.RED:
            return red_bonus(rules, meld)
        case BookKind.BLACK:
            return rules.black_book_bonus
        case BookKind.WILD:
            return rules.wild_book_bonus
    return 0


def team_score(
    rules: Rules,
    melds: Sequence[Meld],
    red_threes: int,
    left: Sequence[Card] = (),
    went_out: bool = False,
    adjustment: int = 0,
) -> TeamScore:
    threes = [card for card in left if card._kind == THREE]
    return TeamScore(
        melded=meld_points(rules, melds),
        books=sum(_book_bonus(rules, meld) for meld in melds if meld.book),
        red_threes=red_threes * rules.laid_red_three,
        going_out=rules.going_out_bonus if went_out else 0,
        left=sum(map(rules.value, threes)) - card_points(rules, left),
        adjustment=adjustment,
    )


def round_score(
    rules: Rules, teams: Sequence[Team], left: Sequence[Iterable[Card]], out_seat: int | None
) -> RoundScore:
    """The score of a round that ends with these cards left to each seat."""
    scores = []
    for index, team in enumerate(teams):
        seats = rules.seats_of(index)
        caught = [card for seat in seats for card in left[seat]]
        scores.append(
            team_score(rules, team.melds, len(team.red_threes), caught, out_seat in seats)
        )
    return RoundScore(out_seat=out_seat, teams=scores)


def totals(starting: Iterable[int], rounds: Sequence[RoundScore]) -> tuple[int, ...]:
    return tuple(
        start + sum(played.teams[team].total for played in rounds)
        for team, start in enumerate(starting)
    )


def game_has_ended(rules: Rules, rounds_played: int, points: Iterable[int]) -> bool:
    """Whether the game is over after so many finished rounds, with these totals."""
    on_target = rules.target_score is not None and max(points) >= rules.target_score
    return rounds_played >= rules.rounds or (rounds_played > 0 and on_target)


def leaders(points: Sequence[int]) -> tuple[int, ...]:
    return tuple(team for team, total in enumerate(points) if total == max(points))


def score(at: State | View) -> Score:
    """The score so far, from the state or from anyone's view. `str` of it is a score sheet."""
    if not isinstance(at, State | View):
        raise wrong_type("at", "a State or a View", at)
    points = totals(at.starting_totals, at.finished_rounds)
    return Score(
        rounds=at.finished_rounds,
        totals=points,
        face_up=[team_score(at.rules, t.melds, len(t.red_threes)).total for t in at.teams],
        winners=leaders(points) if at.is_over else (),
        starting_totals=at.starting_totals,
    )
