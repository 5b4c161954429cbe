"""The bonuses of a round, and the end of the game."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

import attrs

from handfoot._basics.frozen_map import Table
from handfoot._cards.words import rank_name
from handfoot._house.converting import numbers_by_rank
from handfoot._house.declaring import ANY_POINTS, BOOK_RANKS, about, number, switch
from handfoot._house.options import Topic
from handfoot._house.problems import Clash
from handfoot._language.catalogue import Translator, marked

if TYPE_CHECKING:
    from handfoot._house.rules import Rules

HEADING = marked("Score and end")


@attrs.frozen(kw_only=True, slots=False, eq=False, repr=False)
class Options(Topic):
    red_book_bonus: int = number(
        default=500,
        span=ANY_POINTS,
        label=marked("Bonus for a red book"),
        help=marked("The points for each red (clean) book."),
        also_called=("clean bonus", "pure bonus", "natural bonus", "clean points"),
    )
    black_book_bonus: int = number(
        default=300,
        span=ANY_POINTS,
        label=marked("Bonus for a black book"),
        help=marked("The points for each black (dirty) book."),
        also_called=("dirty bonus", "mixed bonus", "dirty points"),
    )
    wild_book_bonus: int = number(
        default=1500,
        span=ANY_POINTS,
        label=marked("Bonus for a wild book"),
        help=marked("The points for each book of wilds."),
        also_called=("wild canasta bonus",),
        applies=lambda rules: rules.wild_melds,
    )
    rank_bonuses: Mapping[str, int] = attrs.field(
        default=Table({}),
        converter=numbers_by_rank,
        metadata=about(
            "table",
            span=ANY_POINTS,
            label=marked("Bonuses for particular ranks"),
            help=marked(
                "What a red book of a given rank earns instead of the usual bonus. A black one "
                "earns it too where the rule for wilds in that rank counts it."
            ),
            also_called=("sevens bonus", "fives bonus", "sevens points", "special bonus"),
            choices=BOOK_RANKS,
        ),
    )
    book_cards_score: bool = switch(
        default=True,
        label=marked("Cards in books score"),
        help=marked("The cards in a closed book score their values as well as its bonus."),
    )
    going_out_bonus: int = number(
        default=100,
        span=ANY_POINTS,
        label=marked("Bonus for going out"),
        help=marked("The points for the team of the player who goes out."),
    )
    rounds: int = number(
        default=4,
        span=(1, 100),
        label=marked("Rounds"),
        help=marked("How many rounds a game has."),
        also_called=("rodadas",),
    )
    target_score: int | None = number(
        default=None,
        span=ANY_POINTS,
        label=marked("Target score"),
        help=marked(
            "The game also ends after a round that leaves a team at or above this total. Left "
            "unset, every round is played."
        ),
        also_called=("winning score", "game points", "play to"),
        unset=marked("No target"),
        applies=lambda rules: rules.rounds > 1,
    )


def clashes(rules: "Rules") -> Iterator[Clash]:
    """There are none: a game can be played for any score."""
    return iter(())


def aim(rules: "Rules", say: Translator) -> Iterator[str]:
    yield say("The highest total of points wins. Equal totals share the win.")
    yield say(
        "You score by laying down **melds**, which are sets of cards of one rank, and by building "
        "them up into **books**. Cards that you still have when a round ends count against you."
    )
    yield say(
        "Your first melds in a round are your **opening**. To **go out** is to play the last of "
        "all your cards, on the terms below. That ends the round."
    )


def method(rules: "Rules", say: Translator) -> Iterator[str]:
    if rules._rulebook.alone:
        yield say(
            "Add the value of your melded cards, and take off the value of the cards left in your "
            "hand and foot."
        )
    else:
        yield say(
            "Each team adds the value of its melded cards, and takes off the value of the cards "
            "left in its hands and feet."
        )
    if not rules.book_cards_score:
        yield say("The cards in a closed book score nothing beyond its bonus.")


def book_bonuses(rules: "Rules", say: Translator) -> Iterator[tuple[str, int]]:
    counted = [rank for rank in rules.rank_bonuses if rules.rank_wilds.get(rank) == "counted"]
    for rank, points in rules.rank_bonuses.items():
        ranks = rank_name(say, rank)
        if rank in counted:
            yield say("Red or black book of {ranks}", ranks=ranks), points
        else:
            yield say("Red book of {ranks}", ranks=ranks), points
    yield say("Any other red book") if rules.rank_bonuses else say("Red book"), rules.red_book_bonus
    yield say("Any other black book") if counted else say("Black book"), rules.black_book_bonus
    if rules.wild_melds:
        yield say("Wild book"), rules.wild_book_bonus


def end_of_game(rules: "Rules", say: Translator) -> Iterator[str]:
    yield say.plural(
        "A game is {count} round.",
        "A game is {count} rounds, and the deal moves clockwise.",
        rules.rounds,
    )
    if rules.target_score is not None and rules.rounds > 1:
        yield _target(rules, say, rules.target_score)


def _target(rules: "Rules", say: Translator, total: int) -> str:
    if rules._rulebook.alone:
        return say(
            "It ends sooner if anyone finishes a round with a total of {total} or more.",
            total=total,
        )
    return say(
        "It ends sooner if a team finishes a round with a total of {total} or more.", total=total
    )
