"""What each book would be worth to a team: its bonus, and more if going out needs it."""

from functools import lru_cache
from typing import TypeAlias

from handfoot._cards.cards import RANK_OF_KIND, WILD
from handfoot._cards.meld_rules import BookKind
from handfoot._engine.rules.quotas import has_rank_book
from handfoot._engine.rules.scoring import book_bonus, red_three_points
from handfoot._house.rulebook import Rulebook
from handfoot._house.rules import BASIC, Rules
from handfoot.bots._reading import Reading

BookWorths: TypeAlias = tuple[dict[BookKind, float], ...]
"""By kind, then by colour."""

_RANKS = (*RANK_OF_KIND, None)
_KIND_NAMED: dict[object, int] = {rank.value: kind for kind, rank in enumerate(RANK_OF_KIND)}


def book_worths(reading: Reading) -> BookWorths:
    """The worth of every book that the seat's team could make next."""
    rules, rulebook, weights, team = reading.rules, reading.rulebook, reading.weights, reading.team
    hurry = 1 + weights.hurry * reading.hurried
    needs = (weights.needed_book, weights.needed_rank_book, weights.needed_wild_book)
    at_stake = 0
    kind = _KIND_NAMED.get(rules.red_threes_need)
    if kind is not None and not has_rank_book(rulebook, kind, team._shapes):
        at_stake = 2 * red_three_points(rules, len(team.red_threes))
    this_round = rules.for_round(reading.view.round)  # The cache should not keep every round's.
    return _worths(this_round, rulebook, tuple(reading.missing), needs, hurry, at_stake)


@lru_cache(maxsize=256)
def _worths(
    rules: Rules,
    rulebook: Rulebook,
    missing: tuple[str, ...],
    needs: tuple[float, float, float],
    hurry: float,
    at_stake: int,
) -> BookWorths:
    """The same, cached.

    Under `red_threes_need`, red threes count against a team until it has one rank's book.
    `at_stake` is the swing that making that book would bring.
    """
    plain, of_a_rank, of_wilds = needs
    # The weights suit the basic bonuses. Larger ones are scaled down, or they would outweigh all.
    scale = max(rules.red_book_bonus / BASIC.red_book_bonus, 1)

    def worth(kind: int, colour: BookKind) -> float:
        total = book_bonus(rules, _RANKS[kind], colour) / scale
        if _RANKS[kind] == rules.red_threes_need and rulebook.is_rank_book(kind, colour):
            total += at_stake / scale
        for quota in rulebook.quotas:
            if quota.name in missing and (kind, colour) in quota.fills:
                need = plain if quota.kind is None else of_a_rank
                # A book that going out needs is worth making even where it earns no bonus.
                total = max(total, book_bonus(BASIC, None, colour))
                return total + hurry * (of_wilds if quota.name == "wild_books" else need)
        return total

    return tuple({colour: worth(kind, colour) for colour in BookKind} for kind in range(WILD + 1))
