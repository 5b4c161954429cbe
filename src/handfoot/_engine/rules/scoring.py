"""What cards are worth, and who has won."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from handfoot._basics.arguments import shown, whole, wrong_type
from handfoot._basics.errors import InvalidStateError
from handfoot._cards.cards import RANK_OF_KIND, THREE, Card, Rank
from handfoot._cards.meld_rules import BookKind
from handfoot._house.custom import asked
from handfoot._house.declaring import MOST_POINTS
from handfoot._house.rules import Rules
from handfoot._model.finish import Finish
from handfoot._model.score import BookScore, RoundScore, Score, TeamScore
from handfoot._model.state import State
from handfoot._model.table import Meld, Team
from handfoot._model.view import View

Books: TypeAlias = Sequence[tuple[Rank | None, BookKind]]
"""A team's books by rank and colour. The rank is None for wilds, or where nobody noted it."""


def card_points(rules: Rules, cards: Iterable[Card]) -> int:
    """What cards are worth in a meld. Threes count as 0 unless the rules let them be melded."""
    values, points = rules._rulebook.values, 0
    for card in cards:
        points += values[card._kind]
    return points


def meld_points(rules: Rules, melds: Iterable[Meld]) -> int:
    """The card values alone, which is all that counts towards the opening."""
    values, points = rules._rulebook.values, 0
    for meld in melds:
        for card in meld.cards:
            points += values[card._kind]
    return points


def book_bonus(rules: Rules, rank: Rank | None, colour: BookKind) -> int:
    """What a book earns. One whose rank is not given earns the bonus of its colour."""
    if rank and _has_own_bonus(rules, rank, colour):
        return rules.rank_bonuses[rank]
    if colour is BookKind.WILD:
        return rules.wild_book_bonus
    return rules.red_book_bonus if colour is BookKind.RED else rules.black_book_bonus


def _has_own_bonus(rules: Rules, rank: Rank | None, colour: BookKind) -> bool:
    return rank in rules.rank_bonuses and _is_rank_book(rules, rank, colour)


def _book_list(rules: Rules, books: Books) -> list[BookScore]:
    alike = Counter((it if _has_own_bonus(rules, it, kind) else None, kind) for it, kind in books)
    scores = [
        BookScore(kind=kind, rank=rank, count=count, each=book_bonus(rules, rank, kind))
        for (rank, kind), count in alike.items()
    ]
    return sorted(scores, key=lambda score: (-score.each, score.kind, score.rank or Rank.TWO))


def _is_rank_book(rules: Rules, rank: Rank | None, colour: BookKind) -> bool:
    return rank is not None and rules._rulebook.is_rank_book(RANK_OF_KIND.index(rank), colour)


def threes_count_against(rules: Rules, meld: Meld) -> bool:
    """Whether a meld's threes would cost their penalties, as if they had been left in a hand."""
    return meld._kind == THREE and meld.book is None and rules.meld_threes == "books"


def red_three_points(rules: Rules, count: int) -> int:
    """What so many laid red threes are worth together, whether for the team or against it."""
    listed = max((n for n in map(int, rules.red_three_totals) if n <= count), default=0)
    return rules.red_three_totals.get(str(listed), 0) + (count - listed) * rules.laid_red_three


def _earns_red_threes(rules: Rules, books: Books, has_melded: bool) -> bool:
    need = rules.red_threes_need
    if need is None or need == "opening":
        return need is None or has_melded
    return any(rank == need and _is_rank_book(rules, rank, colour) for rank, colour in books)


def itemised(
    rules: Rules,
    *,
    books: Books,
    has_melded: bool,
    melded: int,
    cost: int,
    red_threes: int,
    went_out: bool,
    adjustment: int,
) -> TeamScore:
    """A team's score once its cards have been added up, by `team_score` or by people."""
    threes = red_three_points(rules, red_threes) if red_threes else 0
    book_list = _book_list(rules, books)
    return TeamScore(
        melded=melded,
        books=sum(score.points for score in book_list),
        book_list=book_list,
        red_threes=threes if _earns_red_threes(rules, books, has_melded) else -threes,
        going_out=rules.going_out_bonus if went_out else 0,
        left=-cost,
        adjustment=adjustment,
    )


def team_score(
    rules: Rules,
    melds: Sequence[Meld],
    red_threes: int,
    left: Iterable[Card] = (),
    went_out: bool = False,
    adjustment: int = 0,
) -> TeamScore:
    melded, caught = 0, list(left)
    for meld in melds:
        if threes_count_against(rules, meld):
            caught += [card for card in meld.cards if not card.is_wild]
            melded += card_points(rules, (card for card in meld.cards if card.is_wild))
        elif meld.book is None or rules.book_cards_score:
            melded += card_points(rules, meld.cards)
    threes = [card for card in caught if card._kind == THREE]
    penalties = -sum(rules.value(three) * count for three, count in Counter(threes).items())
    return itemised(
        rules,
        books=[(meld.rank, meld.book) for meld in melds if meld.book],
        has_melded=bool(melds),
        melded=melded,
        cost=penalties + card_points(rules, caught) - card_points(rules, threes),
        red_threes=red_threes,
        went_out=went_out,
        adjustment=adjustment,
    )


def valid_points(points: int, name: str = "points") -> int:
    """A bonus or a penalty from outside the options, if it is one that a save can hold."""
    number = whole(name, points)
    if abs(number) > MOST_POINTS:
        limits = f"from -{MOST_POINTS:,} to {MOST_POINTS:,}"
        raise InvalidStateError(f"{name} must be {limits}, not {shown(number)}")
    return number


def finished_score(rules: Rules, finish: Finish, adjustment: int = 0) -> TeamScore:
    """A team's score at the end of a round, which is when the custom rules add their points."""
    for rule in rules._rulebook.scoring:
        points = asked(rule, rule.points, finish)
        adjustment += valid_points(points, f"the points of the custom rule {rule._name!r}")
    melds, left, went_out = finish.melds, finish.left, finish.went_out
    return team_score(rules, melds, finish.red_threes, left, went_out, adjustment)


def round_score(
    rules: Rules, teams: Sequence[Team], left: Sequence[Iterable[Card]], out_seat: int | None
) -> RoundScore:
    """The score of a round that ends with these cards left to each seat."""
    scores = []
    for index, team in enumerate(teams):
        seats = rules.seats_of(index)
        caught = [card for seat in seats for card in left[seat]]
        threes, went_out = len(team.red_threes), out_seat in seats
        finish = Finish(melds=team.melds, left=caught, red_threes=threes, went_out=went_out)
        scores.append(finished_score(rules, finish, team.adjustment))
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
