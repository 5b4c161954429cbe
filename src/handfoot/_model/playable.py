"""Combinations of options that cannot be played."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise, product
from typing import TYPE_CHECKING

from handfoot._model.cards import NATURALS, RED_THREES, Suit, pack
from handfoot._model.errors import Problem

if TYPE_CHECKING:
    from handfoot._model.rules import Rules


def conflicts(rules: Rules) -> Iterator[Problem]:
    """What is wrong with options that are each within their own range."""
    if rules.players % rules.team_count:
        yield Problem(
            ("teams", "players"),
            f"teams ({rules.team_count}) must divide players ({rules.players}) evenly.",
        )
    yield from _deal_conflicts(rules)
    if rules.pickup_size and not rules.pickup_with:
        yield Problem(
            ("pickup_with", "pickup_size"),
            "pickup_size allows taking the pile, but pickup_with gives no way to claim it.",
        )
    if rules.pickup_wilds and not rules.wild_melds:
        yield Problem(("pickup_wilds", "wild_melds"), "pickup_wilds needs wild_melds.")
    for name in ("card_values", "rank_bonuses"):
        if "3" in getattr(rules, name) and rules.meld_threes == "never":
            yield Problem(
                (name, "meld_threes"),
                f"{name} has no threes unless meld_threes lets them be melded: see "
                "red_three_penalty and black_three_penalty.",
            )
    yield from _opening_conflicts(rules)
    yield from _book_conflicts(rules)


def _deal_conflicts(rules: Rules) -> Iterator[Problem]:
    cards = len(pack(rules.deck_count, rules.jokers_per_deck))
    needed = (
        rules.players
        * (rules.hand_size + sum(rules.extra_packets) + rules.foot_size + rules.draw_count)
        + rules.upcard
    )
    if rules.red_threes == "laid":
        needed += len(RED_THREES) * rules.deck_count
    if cards < needed:
        yield Problem(
            ("decks", "players", "hand_size", "foot_size"),
            f"Too few decks: {rules.deck_count} hold {cards} cards, but the deal and a first turn "
            f"for {rules.players} players can take {needed}. Raise decks, or lower players, "
            "hand_size or foot_size.",
        )


def _opening_conflicts(rules: Rules) -> Iterator[Problem]:
    minimums, thresholds = rules.opening_minimums, rules.opening_thresholds
    if not minimums:
        yield Problem(("opening_minimums",), "opening_minimums needs at least one minimum.")
        return
    points = sum(rules._values[card._kind] for card in pack(1, rules.jokers_per_deck))
    if max(minimums) > points * rules.deck_count:
        yield Problem(
            ("opening_minimums", "card_values", "decks"),
            f"opening_minimums asks for {max(minimums):,} points, but with these decks and "
            f"card_values all the cards together make {points * rules.deck_count:,}.",
        )
    if thresholds and len(thresholds) != len(minimums) - 1:
        yield Problem(
            ("opening_thresholds", "opening_minimums"),
            f"opening_thresholds must have one entry fewer than opening_minimums: "
            f"{len(minimums) - 1}, not {len(thresholds)}.",
        )
    if any(low >= high for low, high in pairwise(thresholds)):
        yield Problem(("opening_thresholds",), "opening_thresholds must rise.")


def _book_conflicts(rules: Rules) -> Iterator[Problem]:
    if rules.wild_books_needed and not rules.wild_melds:
        yield Problem(("wild_books_needed", "wild_melds"), "wild_books_needed needs wild_melds.")
    elif not _books_can_be_made(rules):
        quotas = ("red_books_needed", "black_books_needed", "wild_books_needed")
        asked = [name for name in quotas if getattr(rules, name)]
        limits = ["decks", "book_size", *["second_meld"] * (rules.second_meld == "never")]
        yield Problem(
            (*asked, *limits),
            f"No team could go out: {', '.join(f'{q} = {getattr(rules, q)}' for q in asked)} is "
            f"more than the cards can supply. Lower that, or change {' or '.join(limits)}.",
        )


def _books_can_be_made(rules: Rules) -> bool:
    """Whether one team that was given every card could make the books needed."""
    size, red, black = rules.book_size, rules.red_books_needed, rules.black_books_needed
    one_a_rank = rules.second_meld == "never"
    if one_a_rank and rules.wild_books_needed > 1:
        return False
    naturals = len(Suit) * rules.deck_count
    wilds = naturals + rules.jokers_per_deck * rules.deck_count - rules.wild_books_needed * size
    most = max(w for w in range(size) if rules._melds.wilds_allowed(size - w, w) == w)
    least = 0 if rules.red_counts_as_black else 1

    # The wilds that one rank needs for so many books of each colour, then that several ranks do.
    one_rank = {
        (r, b): cost
        for r, b in product(range(red + 1), range(black + 1))
        if (cost := max(b * least, (r + b) * size - naturals)) <= b * most
        and not (one_a_rank and r + b > 1)
    }
    cheapest = {(0, 0): 0}
    for _ in NATURALS:
        for ((r, b), spent), ((r2, b2), cost) in product(list(cheapest.items()), one_rank.items()):
            books = (min(r + r2, red), min(b + b2, black))
            cheapest[books] = min(cheapest.get(books, spent + cost), spent + cost)
        if cheapest.get((red, black), wilds + 1) <= wilds:
            return True
    return False
