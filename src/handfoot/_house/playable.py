"""Combinations of options that cannot be played.

Each problem names every option that could mend it, so that a form can mark them.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise, product
from typing import TYPE_CHECKING

from handfoot._cards.cards import JOKER, RANK_OF_KIND, RED_THREES, THREE, TWO, WILD, Suit, pack
from handfoot._cards.meld_rules import BookKind
from handfoot._house.option_words import BANNABLE
from handfoot._house.pickup_targets import can_take_pile
from handfoot._house.problems import Problem
from handfoot._house.rulebook import Quota
from handfoot._house.supply import best_meld, can_fill, most_wilds

if TYPE_CHECKING:
    from handfoot._house.rules import Rules


def conflicts(rules: Rules) -> Iterator[Problem]:
    """What is wrong with one round's options, each of which is within its own range."""
    yield from _deal(rules)
    yield from _pile(rules)
    yield from _threes(rules)
    yield from _opening(rules)
    yield from _books(rules)
    yield from _packets(rules)
    yield from _bans(rules)


def _needs(what: str, option: str, needed: str) -> Problem:
    return Problem((option, needed), f"{what} needs {needed}.")


def _book_limits(rules: Rules) -> list[str]:
    """The options that limit how many books can be made."""
    one_a_rank = rules.second_meld == "never"
    return ["decks", "book_size", *["second_meld"] * one_a_rank, *_wild_limits(rules)]


def _wild_limits(rules: Rules) -> list[str]:
    """The options that keep wilds out of melds which could usually take one."""
    return ["min_naturals"] * (rules.min_naturals > 2) + ["rank_wilds"] * bool(rules.rank_wilds)


def _deal(rules: Rules) -> Iterator[Problem]:
    if rules.players % rules.team_count:
        yield Problem(
            ("teams", "players"),
            f"teams ({rules.team_count}) must divide players ({rules.players}) evenly.",
        )
    cards = len(pack(rules.deck_count, rules.jokers_per_deck))
    each = rules.hand_size + sum(rules.extra_packets) + rules.foot_size + rules.draw_count
    needed = rules.players * each + rules.upcard
    if rules.red_threes == "laid":
        needed += len(RED_THREES) * rules.deck_count
    if cards < needed:
        sizes = ["hand_size", *["extra_packets"] * bool(rules.extra_packets)]
        yield Problem(
            ("decks", "players", *sizes, "foot_size"),
            f"Too few decks: {rules.deck_count} hold {cards} cards, but the deal and a first turn "
            f"for {rules.players} players can take {needed}. Raise decks, or lower players, "
            f"{', '.join(sizes)} or foot_size.",
        )


def _pile(rules: Rules) -> Iterator[Problem]:
    size = rules.pickup_size
    if rules.pickup_wilds and not rules.wild_melds:
        yield _needs("pickup_wilds", "pickup_wilds", "wild_melds")
    if "mixed_wilds" in rules.pickup_with and not rules.pickup_wilds:
        yield _needs("'mixed_wilds' in pickup_with", "pickup_with", "pickup_wilds")
    elif size and not rules.pickup_with:
        yield Problem(
            ("pickup_with", "pickup_size"),
            "pickup_size allows taking the pile, but pickup_with gives no way to claim it.",
        )
    elif size and not can_take_pile(rules):
        onto_books = not {"closing_meld", "book"}.isdisjoint(rules.pickup_onto)
        limits = [*["add_to_book"] * onto_books, *_wild_limits(rules)]
        yield Problem(
            ("pickup_onto", "pickup_with", "pickup_size", *limits),
            f"The pile could never be taken: with pickup_size = {size!r} and these meld rules, "
            f"no claim in pickup_with {list(rules.pickup_with)} can put the card where "
            f"pickup_onto {list(rules.pickup_onto)} allows.",
        )
    smaller = () if rules.smaller_pickups == "any" else rules.smaller_pickups
    if size and size != "all" and max(smaller, default=0) >= size:
        yield Problem(
            ("smaller_pickups", "pickup_size"),
            f"smaller_pickups must be below pickup_size ({size}), and {max(smaller)} is not.",
        )
    if rules.draw_from_pile and rules.draw_count < 2:
        yield Problem(
            ("draw_from_pile", "draw_count"), "draw_from_pile needs a draw_count of 2 or more."
        )


def _threes(rules: Rules) -> Iterator[Problem]:
    for name in ("card_values", "rank_bonuses"):
        if "3" in getattr(rules, name) and rules.meld_threes == "never":
            yield Problem(
                (name, "meld_threes"),
                f"{name} has no threes unless meld_threes lets them be melded: see "
                "red_three_penalty and black_three_penalty.",
            )
    for name in ("rank_books_needed", "rank_wilds"):
        if "3" in getattr(rules, name) and not _threes_make_books(rules):
            yield Problem(
                (name, "meld_threes"),
                f"{name} has no threes unless meld_threes is 'books' or 'always'.",
            )
    scores = {
        "laid_red_three": [rules.laid_red_three],
        "red_three_totals": rules.red_three_totals.values(),
    }
    for name, points in scores.items():
        if rules.red_threes_need is not None and min(points, default=0) < 0:
            yield Problem(
                ("red_threes_need", name),
                f"red_threes_need subtracts the red threes' score, so {name} cannot be negative: "
                "a team would gain by missing it.",
            )


def _threes_make_books(rules: Rules) -> bool:
    return THREE in rules._rulebook.naturals


def _opening(rules: Rules) -> Iterator[Problem]:
    minimums, thresholds, book = rules.opening_minimums, rules.opening_thresholds, rules._rulebook
    if not minimums:
        yield Problem(("opening_minimums",), "opening_minimums needs at least one minimum.")
        return
    deck = len(Suit) * sum(book.values[kind] for kind in (*book.naturals, TWO))
    points = rules.deck_count * (deck + rules.jokers_per_deck * book.values[JOKER])
    asks = f"opening_minimums asks for {max(minimums):,} points, but"
    if max(minimums) > points:
        yield Problem(
            ("opening_minimums", "card_values", "decks"),
            f"{asks} with these decks and card_values all the cards together make {points:,}.",
        )
    elif rules.opening_melds == "one" and max(minimums) > (best := best_meld(rules)):
        yield Problem(
            ("opening_minimums", "opening_melds"),
            f"{asks} opening_melds allows one meld, and the best one makes {best:,}.",
        )
    if thresholds and len(thresholds) != len(minimums) - 1:
        yield Problem(
            ("opening_thresholds", "opening_minimums"),
            f"opening_thresholds must have one entry fewer than opening_minimums: "
            f"{len(minimums) - 1}, not {len(thresholds)}.",
        )
    if any(low >= high for low, high in pairwise(thresholds)):
        yield Problem(("opening_thresholds",), "opening_thresholds must rise.")


def _books(rules: Rules) -> Iterator[Problem]:
    if rules.wild_counts_as != "none" and not rules.wild_melds:
        yield _needs("wild_counts_as", "wild_counts_as", "wild_melds")
    twice = [rank for rank, books in rules.rank_books_needed.items() if books > 1]
    if rules.wild_books_needed and not rules.wild_melds:
        yield _needs("wild_books_needed", "wild_books_needed", "wild_melds")
    elif twice and rules.second_meld == "never":
        yield Problem(
            ("rank_books_needed", "second_meld"),
            f"rank_books_needed asks for more than one book of {twice[0]!r}, but second_meld "
            "allows only one meld of a rank.",
        )
    elif "3" in rules.rank_books_needed and not _threes_make_books(rules):
        pass  # Said among the problems with threes.
    elif not can_fill(rules, rules._rulebook.quotas):
        yield _too_many_books(rules)


def _too_many_books(rules: Rules) -> Problem:
    book = rules._rulebook
    black = [quota._replace(places=1) for quota in book.quotas if quota.name == "black_books"]
    if not most_wilds(book.usual) and not can_fill(rules, black):
        return Problem(
            ("black_books_needed", "min_naturals", "book_size"),
            f"No team could go out: black_books_needed = {rules.black_books_needed}, but with "
            f"min_naturals = {rules.min_naturals} a book_size of {rules.book_size} leaves no room "
            "for a wild.",
        )
    quotas = ("red_books_needed", "black_books_needed", "wild_books_needed", "rank_books_needed")
    asked, limits = [name for name in quotas if getattr(rules, name)], _book_limits(rules)
    return Problem(
        (*asked, *limits),
        f"No team could go out: {', '.join(f'{q} = {getattr(rules, q)}' for q in asked)} is "
        f"more than the cards can supply. Lower that, or change {' or '.join(limits)}.",
    )


def _packets(rules: Rules) -> Iterator[Problem]:
    if not rules.packet_pickup:
        yield Problem(("packet_pickup",), "packet_pickup needs at least one entry.")
    book = rules._rulebook
    if not book.waits_for_books:
        return
    in_foot = 1 if rules.partner_foot == "ignored" else rules.players // rules.team_count
    needed = max(p.books * (in_foot if p.pickup == "own_book" else 1) for p in book.packets)
    any_book = frozenset([*product(book.naturals, BookKind), (WILD, BookKind.WILD)])
    if not can_fill(rules, [Quota("black_books", needed, any_book)]):
        limits = [*_book_limits(rules), *["partner_foot"] * (in_foot > 1)]
        yield Problem(
            ("packet_pickup", *limits),
            f"No team could go out: packet_pickup keeps a foot down until the team has closed "
            f"{needed} of its books, which is more than the cards can supply. Change that, or "
            f"{' or '.join(limits)}.",
        )


def _bans(rules: Rules) -> Iterator[Problem]:
    bans = rules._rulebook.named_bans
    if "playable" in bans and bans["playable"] != ("always",):
        yield Problem(("discard_bans",), "'playable' in discard_bans takes only 'always'.")
    if "playable" in bans and not rules.floating:
        yield _needs("'playable' in discard_bans", "discard_bans", "floating")
    for name, conditions in bans.items():
        waits = name != "playable" and {"until_book", "until_all_books"} & set(conditions)
        if waits and not can_make_books(rules, name, 1):
            causes = {"3": ["meld_threes"], "wild": ["wild_melds"]}.get(name, [])
            limits = [*causes, *_book_limits(rules)]
            yield Problem(
                ("discard_bans", *limits),
                f"discard_bans waits for a book of {name!r}, which these rules cannot make. "
                f"Write 'always', or change {' or '.join(limits)}.",
            )
    cards = [set(bans.get(name, ())) for name in BANNABLE if name != "playable"]
    if all("always" in conditions for conditions in cards):
        yield Problem(("discard_bans",), "discard_bans leaves no card that may be discarded.")
    elif rules.final_discard == "required" and all(c & {"always", "going_out"} for c in cards):
        yield Problem(
            ("discard_bans", "final_discard"),
            "No team could go out: final_discard is required, but discard_bans forbids going out "
            "with any card.",
        )


def can_make_books(rules: Rules, rank: str, books: int) -> bool:
    """Whether one team could make so many books of a rank, or of `wild`."""
    book = rules._rulebook
    kind = WILD if rank == "wild" else RANK_OF_KIND.index(rank)
    if kind != WILD and kind not in book.naturals:
        return False
    fills = frozenset(each for each in book.rank_books if each[0] == kind)
    return can_fill(rules, [Quota("wild_books" if kind == WILD else rank, books, fills, kind)])
