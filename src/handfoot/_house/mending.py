"""Rules that were drawn at random, eased until they can be played. Filtering would lose most."""

from collections.abc import Iterator, Mapping
from typing import Any

from handfoot._house.problems import InvalidRulesError, Problem
from handfoot._house.rules import BASIC, Rules, changed

_MOST_STEPS = 300


def fitted(drawn: Mapping[str, object], fixed: Mapping[str, object]) -> Rules:
    """Rules with the fixed options, and as near to the drawn ones as can be played.

    Raises:
        InvalidRulesError: If the fixed options stand in the way.
    """
    options = {**drawn, **fixed}
    for _ in range(_MOST_STEPS):
        try:
            return changed(BASIC, options)
        except InvalidRulesError as error:
            step = next(_steps(options, error.problems[0], fixed), None)
            if step is None:
                raise
            options[step[0]] = step[1]
    return changed(BASIC, options)


def _steps(
    options: Mapping[str, Any], problem: Problem, fixed: Mapping[str, object]
) -> Iterator[tuple[str, object]]:
    free = set(problem.options) - set(fixed)
    for name, value in _easier(options, problem) if free else ():
        if name in free and value != options[name]:
            yield name, value


def _easier(options: Mapping[str, Any], problem: Problem) -> Iterator[tuple[str, object]]:
    """For each option that can clash, a value nearer to one that cannot; first to yield first."""

    def number(name: str) -> int:
        value = options[name]
        return value if isinstance(value, int) else 0

    def halved(name: str, least: int = 0) -> tuple[str, int]:
        return name, max(least, number(name) // 2)

    def shorter(name: str) -> tuple[str, object]:
        return name, dict(list(options[name].items())[:-1])

    def clashes(*names: str) -> bool:
        return set(problem.options) == set(names)

    yield "by_round", _fewer_changes(options["by_round"])
    yield "teams", None
    if clashes("pickup_with", "pickup_wilds"):
        if options["wild_melds"]:  # Or "mixed_wilds" would seldom be seen.
            yield "pickup_wilds", True
        yield "pickup_with", tuple(c for c in options["pickup_with"] if c != "mixed_wilds")
        yield "pickup_wilds", True
    if clashes("discard_bans"):
        yield "discard_bans", {**options["discard_bans"], "playable": ("always",)}
    if clashes("smaller_pickups", "pickup_size"):
        yield (
            "smaller_pickups",
            [n for n in options["smaller_pickups"] if n < number("pickup_size")],
        )
        yield "pickup_size", "all"
    yield "floating", True
    yield "meld_threes", "always"
    yield "draw_count", 2
    yield "draw_from_pile", False
    yield "laid_red_three", abs(number("laid_red_three"))
    yield "red_three_totals", {count: abs(n) for count, n in options["red_three_totals"].items()}
    yield "red_threes_need", None
    yield "wild_counts_as", "none"
    yield "pickup_onto", BASIC.pickup_onto
    yield "pickup_with", BASIC.pickup_with
    yield "add_to_book", "any"
    yield "pickup_size", 0
    if "mixed_wilds" not in options["pickup_with"] or not clashes("pickup_wilds", "wild_melds"):
        yield "pickup_wilds", False
    yield halved("wild_books_needed")
    yield "wild_melds", True

    minimums, thresholds = list(options["opening_minimums"]), sorted(options["opening_thresholds"])
    steps = len(thresholds) + 1 if thresholds else len(minimums)
    yield "opening_thresholds", thresholds[: len(minimums) - 1] if steps >= len(minimums) else []
    yield "opening_minimums", [max(minimums, default=0) // 8] * steps
    yield "opening_melds", "any"
    ranks = options["rank_books_needed"]
    yield "rank_books_needed", {rank: min(books, 1) for rank, books in ranks.items()}
    yield halved("red_books_needed")
    yield halved("black_books_needed")
    yield "decks", min(20, (number("decks") or number("players")) + 1)
    yield halved("hand_size", 2)
    yield halved("foot_size", 2)
    yield "extra_packets", tuple(max(2, size // 2) for size in options["extra_packets"])
    yield "players", number("teams") or 2
    yield "second_meld", "after_book"
    yield "min_naturals", BASIC.min_naturals
    yield "book_size", 4
    yield "partner_foot", "ignored"
    yield "final_discard", "optional"
    yield "packet_pickup", BASIC.packet_pickup
    yield "extra_packets", ()
    yield from map(shorter, ("rank_wilds", "rank_books_needed", "discard_bans", "rank_bonuses"))
    yield "card_values", BASIC.card_values


def _fewer_changes(by_round: Mapping[str, Mapping[str, object]]) -> dict[str, object]:
    """The tables without their last change."""
    tables = {round: dict(changes) for round, changes in by_round.items() if changes}
    if tables:
        tables[next(reversed(tables))].popitem()
    return dict(tables)
