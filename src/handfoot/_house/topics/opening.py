"""The points that a team's first melds must reach."""

from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise
from typing import TYPE_CHECKING, Literal

import attrs

from handfoot._basics.arguments import is_unordered
from handfoot._cards.cards import JOKER, TWO, Suit
from handfoot._cards.words import point_count
from handfoot._house.converting import are_all, listed, numbers
from handfoot._house.declaring import ANY_POINTS, MOST_POINTS, about, choice
from handfoot._house.markdown import table
from handfoot._house.options import Topic
from handfoot._house.problems import Clash
from handfoot._house.supply import best_meld
from handfoot._language.catalogue import Translator, marked
from handfoot._language.phrases import later, phrase

if TYPE_CHECKING:
    from handfoot._house.rules import Rules

HEADING = marked("Opening")


def _thresholds(totals: Iterable[int]) -> tuple[int, ...]:
    """They must rise, so a set of them has only one meaning."""
    given = listed(totals)
    return tuple(sorted(given)) if is_unordered(totals) and are_all(int, given) else given


@attrs.frozen(kw_only=True, slots=False, eq=False, repr=False)
class Options(Topic):
    opening_minimums: tuple[int, ...] = attrs.field(
        default=(50, 90, 120, 150),
        converter=numbers,
        metadata=about(
            "integers",
            span=(0, MOST_POINTS),
            label=marked("Points to open"),
            help=marked(
                "The points that a team's first melds must reach, by round. The last one repeats."
            ),
            also_called=("initial meld", "first meld", "minimum meld", "go down", "lay down"),
        ),
    )
    opening_thresholds: tuple[int, ...] = attrs.field(
        default=(),
        converter=_thresholds,
        metadata=about(
            "integers",
            span=ANY_POINTS,
            label=marked("Totals that raise the minimum"),
            help=marked(
                "If given, a team's total picks its points to open instead of the round: the first "
                "below the first total here, the next from there on. Give one fewer than the "
                "points to open, rising."
            ),
            applies=lambda rules: len(rules.opening_minimums) > 1,
        ),
    )
    opening_melds: Literal["any", "one"] = choice(
        default="any",
        label=marked("Melds in an opening"),
        help=marked(
            "Whether the minimum may be reached with any number of melds, or only with one."
        ),
        also_called=("one meld", "single meld"),
        choices={"any": marked("Any number"), "one": marked("A single meld")},
        applies=lambda rules: any(rules.opening_minimums),
    )


def clashes(rules: "Rules") -> Iterator[Clash]:
    minimums, thresholds = rules.opening_minimums, rules.opening_thresholds
    if not minimums:
        text = phrase("Give the points to open: at least one minimum, even if it is 0.")
        yield Clash(("opening_minimums",), text)
        return
    values, asked = rules._rulebook.values, later(point_count, max(minimums))
    deck = len(Suit) * sum(values[kind] for kind in (*rules._rulebook.naturals, TWO))
    every_card = rules.deck_count * (deck + rules.jokers_per_deck * values[JOKER])
    if max(minimums) > every_card:
        text = phrase(
            "Nobody could open with {points}: all the cards together make {most}.",
            points=asked,
            most=every_card,
        )
        yield Clash(("opening_minimums", "card_values", "decks"), text)
    elif rules.opening_melds == "one" and max(minimums) > (best := best_meld(rules)):
        text = phrase(
            "Nobody could open with {points} in one meld: the best one makes {most}.",
            points=asked,
            most=best,
        )
        yield Clash(("opening_minimums", "opening_melds"), text)
    if thresholds and len(thresholds) != len(minimums) - 1:
        text = phrase(
            "The totals that raise the minimum must be one fewer than the minimums: {wanted}, not "
            "{given}.",
            wanted=len(minimums) - 1,
            given=len(thresholds),
        )
        yield Clash(("opening_thresholds", "opening_minimums"), text)
    if any(low >= high for low, high in pairwise(thresholds)):
        text = phrase("The totals that raise the minimum must rise, each above the one before.")
        yield Clash(("opening_thresholds",), text)


def opening(rules: "Rules", say: Translator) -> Iterator[str]:
    by_total = bool(rules.opening_thresholds)
    rows = list(_minimums_by_total(rules, say) if by_total else _minimums_by_round(rules, say))
    if len(rows) == 1 and not rules.minimum(1):
        yield say("There is no minimum: any meld opens.")
        return
    rule = _fixed_minimum(rules, say) if len(rows) == 1 else _tabled_minimum(rules, say)
    if rules.opening_melds == "one":
        rule += " " + say("The minimum must be reached with a single meld.")
    yield rule
    if len(rows) > 1:
        heading = say("Total before the round") if by_total else say("Round")
        yield table(heading, say("Minimum"), rows)


def _fixed_minimum(rules: "Rules", say: Translator) -> str:
    if rules._rulebook.alone:
        return say.plural(
            "In a round, your first melds must reach {count} point in one turn. The cards count as "
            "under Scoring, with no bonuses.",
            "In a round, your first melds must reach {count} points in one turn. The cards count "
            "as under Scoring, with no bonuses.",
            rules.minimum(1),
        )
    return say.plural(
        "In a round, a team's first melds must reach {count} point, laid by one player in one "
        "turn. The cards count as under Scoring, with no bonuses.",
        "In a round, a team's first melds must reach {count} points, laid by one player in one "
        "turn. The cards count as under Scoring, with no bonuses.",
        rules.minimum(1),
    )


def _tabled_minimum(rules: "Rules", say: Translator) -> str:
    if rules._rulebook.alone:
        return say(
            "In a round, your first melds must reach the minimum below in one turn. The cards "
            "count as under Scoring, with no bonuses."
        )
    return say(
        "In a round, a team's first melds must reach the minimum below, laid by one player in one "
        "turn. The cards count as under Scoring, with no bonuses."
    )


def _minimums_by_round(rules: "Rules", say: Translator) -> Iterator[tuple[str, str]]:
    for minimum, run in groupby(range(1, rules.rounds + 1), rules.minimum):
        rounds = list(run)
        yield _span(say, rounds[0], rounds[-1]), say.number(minimum)


def _minimums_by_total(rules: "Rules", say: Translator) -> Iterator[tuple[str, str]]:
    steps = rules.opening_thresholds
    labels = [
        say("Below {high}", high=steps[0]),
        *(_span(say, low, high - 1) for low, high in pairwise(steps)),
        say("{low} or more", low=steps[-1]),
    ]
    return zip(labels, map(say.number, rules.opening_minimums), strict=True)


def _span(say: Translator, low: int, high: int) -> str:
    return say.number(low) if low == high else say("{low} to {high}", low=low, high=high)
