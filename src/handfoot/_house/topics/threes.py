"""Red and black threes, and what each card is worth."""

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Literal, TypeAlias

import attrs

from handfoot._basics.frozen_map import Table
from handfoot._cards.cards import THREE, Rank
from handfoot._cards.words import rank_name, red_three_set
from handfoot._house.converting import chosen_from, keyed, plainly
from handfoot._house.declaring import (
    ANY_POINTS,
    MOST_POINTS,
    NATURAL_RANKS,
    RANKS,
    about,
    choice,
    number,
)
from handfoot._house.markdown import table
from handfoot._house.options import Topic
from handfoot._house.problems import Clash
from handfoot._language.catalogue import Translator, marked
from handfoot._language.phrases import phrase
from handfoot._language.words import series

if TYPE_CHECKING:
    from handfoot._house.rules import Rules

HEADING = marked("Threes and values")

RedThreeSource: TypeAlias = Literal["stock", "packet", "pile"]

_COUNTS = tuple(map(str, range(1, 41)))
_BASIC_VALUES = {
    "2": 20,
    **dict.fromkeys(["4", "5", "6", "7"], 5),
    **dict.fromkeys(["8", "9", "10", "J", "Q", "K"], 10),
    "A": 20,
    "joker": 50,
}


def _by_count(points: Mapping[str, int]) -> Mapping[str, int]:
    return keyed(points, _COUNTS)


def _sources(chosen: Iterable[RedThreeSource]) -> tuple[RedThreeSource, ...]:
    return chosen_from(RedThreeSource, chosen)


def _over_basic_values(points: Mapping[str, int]) -> Mapping[str, int]:
    given = keyed(points, RANKS)
    return keyed({**_BASIC_VALUES, **given}, RANKS) if isinstance(given, Table) else given


def _penalty(points: int) -> int:
    points = plainly(points)
    return abs(points) if type(points) is int else points


def _lays_red_threes(rules: "Rules") -> bool:
    return rules.red_threes == "laid"


@attrs.frozen(kw_only=True, slots=False, eq=False, repr=False)
class Options(Topic):
    red_threes: Literal["held", "laid"] = choice(
        default="held",
        label=marked("Red threes"),
        help=marked(
            "A red three is held until it is discarded, or is laid down and replaced from the "
            "stock as soon as it reaches a hand. If it cannot be replaced, the round ends."
        ),
        choices={"held": marked("Held until discarded"), "laid": marked("Laid down and replaced")},
    )
    laid_red_three: int = number(
        default=100,
        span=ANY_POINTS,
        label=marked("Points for a laid red three"),
        help=marked("The score of each laid red three. It never counts towards the opening."),
        also_called=("red three bonus", "red three value", "red three points", "red 3 points"),
        applies=_lays_red_threes,
    )
    red_three_totals: Mapping[str, int] = attrs.field(
        default=Table({}),
        converter=_by_count,
        metadata=about(
            "table",
            span=ANY_POINTS,
            label=marked("Points for a set of red threes"),
            help=marked(
                "What so many laid red threes score together. The largest set reached applies, and "
                "each further one scores singly."
            ),
            also_called=("all red threes", "seven red threes", "red three book"),
            choices=_COUNTS,
            key_label=lambda say, count: red_three_set(say, int(count)),
            applies=_lays_red_threes,
        ),
    )
    red_threes_need: str | None = choice(
        default=None,
        label=marked("What red threes need to score"),
        help=marked(
            "Laid red threes count against a team that ends the round without a book of this rank, "
            "or without opening. Left unset, they need nothing."
        ),
        also_called=("red threes against", "red threes negative"),
        choices={**dict.fromkeys(NATURAL_RANKS), "opening": marked("Having opened")},
        unset=marked("Nothing"),
        applies=_lays_red_threes,
    )
    unreplaced_red_threes: tuple[RedThreeSource, ...] = attrs.field(
        default=(),
        converter=_sources,
        metadata=about(
            "choices",
            label=marked("Red threes that are not replaced"),
            help=marked(
                "A red three that arrives from one of these is laid with no replacement. During "
                "the deal it is always replaced."
            ),
            also_called=("replace threes",),
            choices={
                "stock": marked("From the stock"),
                "packet": marked("From the foot or another packet"),
                "pile": marked("From the pile"),
            },
            applies=_lays_red_threes,
        ),
    )
    card_values: Mapping[str, int] = attrs.field(
        default=Table(_BASIC_VALUES),
        converter=_over_basic_values,
        metadata=about(
            "table",
            span=(0, MOST_POINTS),
            label=marked("Card values"),
            help=marked(
                "What each rank is worth. Give only the values that differ from the basic game's."
            ),
            also_called=("card points", "ace value", "ace points", "joker value", "joker points"),
            choices=RANKS,
        ),
    )
    red_three_penalty: int = attrs.field(
        default=300,
        converter=_penalty,
        metadata=about(
            "integer",
            span=(0, MOST_POINTS),
            label=marked("Penalty for a red three"),
            help=marked(
                "What a red three costs when left in a hand or foot. A minus sign is ignored."
            ),
        ),
    )
    black_three_penalty: int = attrs.field(
        default=5,
        converter=_penalty,
        metadata=about(
            "integer",
            span=(0, MOST_POINTS),
            label=marked("Penalty for a black three"),
            help=marked(
                "What a black three costs when left in a hand or foot. A minus sign is ignored."
            ),
        ),
    )


def clashes(rules: "Rules") -> Iterator[Clash]:
    scores = {
        "laid_red_three": [rules.laid_red_three],
        "red_three_totals": rules.red_three_totals.values(),
    }
    for name, scored in scores.items():
        if rules.red_threes_need is not None and min(scored, default=0) < 0:
            text = phrase(
                "Red threes count against a side that lacks what they need, so their score cannot "
                "be negative: the side would gain by it."
            )
            yield Clash((name, "red_threes_need"), text)


def yields_red_threes(rules: "Rules") -> bool:
    """Whether a pickup can bring a red three that must be laid. Only the upcard can be one."""
    turned_up = rules.upcard and "red_three" not in rules.upcard_rejects
    return rules.red_threes == "laid" and turned_up and rules.pickup_size not in (0, 1)


def replaces_red_threes(rules: "Rules") -> bool:
    sources = {"stock", "packet", *["pile"] * yields_red_threes(rules)}
    return rules.red_threes == "laid" and not sources.issubset(rules.unreplaced_red_threes)


def laying(rules: "Rules", say: Translator) -> Iterator[str]:
    if not _lays_red_threes(rules):
        return
    yield say(
        "Whenever a red three reaches your hand, lay it down and replace it from the stock. It "
        "does not count towards opening."
    )
    if "stock" in rules.unreplaced_red_threes:
        yield say("Once the deal is over, a red three from the stock is not replaced.")
    if "packet" in rules.unreplaced_red_threes:
        yield say("A red three that was dealt to you face down is not replaced.")
    if {"stock", "packet"} & set(rules.unreplaced_red_threes):
        yield say(
            "If laying red threes leaves you with no cards and none to pick up, your turn ends "
            "without going out."
        )


def card_values(rules: "Rules", say: Translator) -> str:
    ranks: dict[int, list[str]] = {}
    if rules.meld_threes != "never":
        ranks[rules._rulebook.values[THREE]] = [say("3 (melded)")]
    for rank, points in rules.card_values.items():
        if rank != Rank.THREE and (rank != Rank.JOKER or rules.jokers_per_deck):
            ranks.setdefault(points, []).append(say("Joker") if rank == Rank.JOKER else rank)
    rows = [(series(say, ranks[points]), say.number(points)) for points in sorted(ranks)[::-1]]
    return table(say("Card"), say("Value"), rows)


def score_rows(rules: "Rules", say: Translator) -> Iterator[tuple[str, int]]:
    if rules.red_threes == "laid":
        yield say("Red three laid down"), rules.laid_red_three
        for count, points in rules.red_three_totals.items():
            yield red_three_set(say, int(count)), points
        yield say("Red three not laid down"), -rules.red_three_penalty
    else:
        yield say("Red three left in a hand or foot"), -rules.red_three_penalty
    yield say("Black three left in a hand or foot"), -rules.black_three_penalty


def notes(rules: "Rules", say: Translator) -> Iterator[str]:
    """What the rows leave unsaid."""
    if _lays_red_threes(rules) and rules.red_three_totals:
        yield say(
            "A set of laid red threes scores in place of its single cards. The largest set reached "
            "counts, and any more score one by one."
        )
    if _lays_red_threes(rules) and rules.red_threes_need:
        yield _red_threes_need(rules, say)


def _red_threes_need(rules: "Rules", say: Translator) -> str:
    if rules.red_threes_need == "opening" and rules._rulebook.alone:
        return say("If you end the round with no meld, your laid red threes count against you.")
    if rules.red_threes_need == "opening":
        return say("Laid red threes count against a team that ends the round with no meld.")
    ranks = rank_name(say, rules.red_threes_need)
    if rules._rulebook.alone:
        return say(
            "If you end the round with no book of {ranks}, your laid red threes count against you.",
            ranks=ranks,
        )
    return say(
        "Laid red threes count against a team that ends the round with no book of {ranks}.",
        ranks=ranks,
    )
