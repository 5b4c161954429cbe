"""Options that have an effect only when others are set."""

from collections.abc import Callable

from handfoot._house.rules import Rules, valid_rules


def _takes_pile(rules: Rules) -> bool:
    return rules.pickup_size != 0


def _takes_several(rules: Rules) -> bool:
    return rules.pickup_size not in (0, 1)


def _lays_red_threes(rules: Rules) -> bool:
    return rules.red_threes == "laid"


def _has_partners(rules: Rules) -> bool:
    return rules.team_count < rules.players


# What one round's rules must have for an option to matter. The other options always do.
_MATTERS_IF: dict[str, Callable[[Rules], bool]] = {
    "extra_decks": lambda rules: rules.decks is None,
    "upcard_rejects": lambda rules: rules.upcard,
    "draw_from_pile": lambda rules: rules.draw_count > 1,
    "smaller_pickups": _takes_several,
    "pickup_card": _takes_several,
    "pickup_with": _takes_pile,
    "pickup_onto": _takes_pile,
    "pickup_wilds": lambda rules: _takes_pile(rules) and rules.wild_melds,
    "pickup_freeze": _takes_pile,
    "freeze_causes": lambda rules: _takes_pile(rules) and rules.pickup_freeze,
    "pickup_to_open": _takes_pile,
    "short_pile": lambda rules: _takes_several(rules) and rules.pickup_size != "all",
    "pickup_draws": _takes_pile,
    "laid_red_three": _lays_red_threes,
    "red_three_totals": _lays_red_threes,
    "red_threes_need": _lays_red_threes,
    "unreplaced_red_threes": _lays_red_threes,
    "opening_thresholds": lambda rules: len(rules.opening_minimums) > 1,
    "opening_melds": lambda rules: any(rules.opening_minimums),
    "wild_books_needed": lambda rules: rules.wild_melds,
    "red_counts_as_black": lambda rules: rules.black_books_needed > 0,
    "wild_counts_as": lambda rules: (
        rules.wild_melds and rules.red_books_needed + rules.black_books_needed > 0
    ),
    "permission": _has_partners,
    "partner_foot": _has_partners,
    "wild_book_bonus": lambda rules: rules.wild_melds,
    "target_score": lambda rules: rules.rounds > 1,
}


def rounds_played(rules: Rules) -> dict[int, Rules]:
    """The rules of round 1, and of each later round of the game in which they change."""
    changes = (number for number in map(int, rules.by_round) if number <= rules.rounds)
    return {number: rules.for_round(number) for number in (1, *changes)}


def applies(name: str, rules: Rules) -> bool:
    """Whether an option can make a difference in some round that is played."""
    if name in valid_rules(rules).by_round.get("1", ()):
        return False  # It is replaced before the first deal.
    matters = _MATTERS_IF.get(name)
    return matters is None or any(map(matters, rounds_played(rules).values()))
