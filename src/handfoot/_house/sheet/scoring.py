"""Points: those needed to open, and those scored. Each function gives paragraphs and tables."""

from collections.abc import Iterator
from itertools import groupby, pairwise

from handfoot._cards.cards import THREE, Rank
from handfoot._cards.words import rank_name, red_three_set
from handfoot._house.rules import Rules
from handfoot._house.sheet.markdown import table
from handfoot._language.catalogue import Translator
from handfoot._language.words import series


def opening(rules: Rules, say: Translator) -> Iterator[str]:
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


def _fixed_minimum(rules: Rules, say: Translator) -> str:
    if rules._rulebook.alone:
        return say.plural(
            "In a round, your first melds must reach {count} point in one turn. Only card values "
            "count.",
            "In a round, your first melds must reach {count} points in one turn. Only card values "
            "count.",
            rules.minimum(1),
        )
    return say.plural(
        "In a round, a team's first melds must reach {count} point, laid by one player in one "
        "turn. Only card values count.",
        "In a round, a team's first melds must reach {count} points, laid by one player in one "
        "turn. Only card values count.",
        rules.minimum(1),
    )


def _tabled_minimum(rules: Rules, say: Translator) -> str:
    if rules._rulebook.alone:
        return say(
            "In a round, your first melds must reach the minimum below in one turn. Only card "
            "values count."
        )
    return say(
        "In a round, a team's first melds must reach the minimum below, laid by one player in one "
        "turn. Only card values count."
    )


def _minimums_by_round(rules: Rules, say: Translator) -> Iterator[tuple[str, str]]:
    for minimum, run in groupby(range(1, rules.rounds + 1), rules.minimum):
        rounds = list(run)
        yield _span(say, rounds[0], rounds[-1]), say.number(minimum)


def _minimums_by_total(rules: Rules, say: Translator) -> Iterator[tuple[str, str]]:
    steps = rules.opening_thresholds
    labels = [
        say("Below {high}", high=steps[0]),
        *(_span(say, low, high - 1) for low, high in pairwise(steps)),
        say("{low} or more", low=steps[-1]),
    ]
    return zip(labels, map(say.number, rules.opening_minimums), strict=True)


def _span(say: Translator, low: int, high: int) -> str:
    return say.number(low) if low == high else say("{low} to {high}", low=low, high=high)


def scoring(rules: Rules, say: Translator) -> Iterator[str]:
    yield " ".join(_method(rules, say))
    yield _card_values(rules, say)
    rows = [*_book_bonuses(rules, say), (say("Going out"), rules.going_out_bonus)]
    rows += _threes(rules, say)
    signed = [(label, say.number(points, signed=bool(points))) for label, points in rows]
    yield table(say("Bonus or penalty"), say("Points"), signed)
    if rules.red_threes == "laid" and rules.red_three_totals:
        yield say(
            "Red threes score the largest set in this table that they reach, and any more score "
            "one by one."
        )
    if rules.red_threes == "laid" and rules.red_threes_need:
        yield _red_threes_need(rules, say)


def _method(rules: Rules, say: Translator) -> Iterator[str]:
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


def _card_values(rules: Rules, say: Translator) -> str:
    ranks: dict[int, list[str]] = {}
    if rules.meld_threes != "never":
        ranks[rules._rulebook.values[THREE]] = [say("3 (melded)")]
    for rank, points in rules.card_values.items():
        if rank != Rank.THREE and (rank != Rank.JOKER or rules.jokers_per_deck):
            ranks.setdefault(points, []).append(say("Joker") if rank == Rank.JOKER else rank)
    rows = [(series(say, ranks[points]), say.number(points)) for points in sorted(ranks)[::-1]]
    return table(say("Card"), say("Value"), rows)


def _book_bonuses(rules: Rules, say: Translator) -> Iterator[tuple[str, int]]:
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


def _threes(rules: Rules, say: Translator) -> Iterator[tuple[str, int]]:
    if rules.red_threes == "laid":
        yield say("Red three laid down"), rules.laid_red_three
        for count, points in rules.red_three_totals.items():
            yield red_three_set(say, int(count)), points
        yield say("Red three left in a foot"), -rules.red_three_penalty
    else:
        yield say("Red three left in a hand or foot"), -rules.red_three_penalty
    yield say("Black three left in a hand or foot"), -rules.black_three_penalty


def _red_threes_need(rules: Rules, say: Translator) -> str:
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
