"""House rules drawn so that their options bear on each other: a few ranks, and small tables.

`handfoot.testing.rules` ranges wider, but there a ban on nines seldom meets a book of nines.
"""

from collections.abc import Mapping

import attrs

import handfoot as hf
from tests.properties.custom_rules import custom_rules

RANKS = ("7", "7", "7", "5", "K")
CONDITIONS = ("always", "going_out", "until_book", "until_all_books")
SOURCES = ("stock", "packet", "pile")
WAYS = ("empty_hand", "own_book", "team_book")
CLAIMS = next(option.choices for option in hf.OPTIONS if option.name == "pickup_with")


def one(*values):
    return lambda rng: rng.choice(values)


def several(*values, most=3):
    return lambda rng: list(dict.fromkeys(rng.choices(values, k=rng.randint(1, most))))


def table(keys, values):
    return lambda rng: {key: values(rng) for key in several(*keys)(rng)}


def bans(rng):
    return table((*RANKS, "3", "wild", "wild"), several(*CONDITIONS, most=2))(rng)


def bans_with_playable(rng):
    return {"playable": ["always"], **(bans(rng) if rng.random() < 0.6 else {})}


def later_rounds(rng):
    names = ("hand_size", "foot_size", "extra_packets", "draw_count", "pickup_size")
    names += tuple(name for name in OPTIONS if name.endswith("books_needed"))
    tables = table("123", several(*names))(rng)
    return {key: {name: OPTIONS[name][1](rng) for name in some} for key, some in tables.items()}


# How likely each option is to be drawn, and from what.
OPTIONS = {
    "players": (0.6, one(2, 2, 2, 3, 6)),
    "teams": (0.2, one(2, 2, "solo")),
    "decks": (0.7, one(2, 3, 3, 4)),
    "extra_decks": (0.3, one(0, 1, 2)),
    "jokers_per_deck": (0.1, one(0, 1, 4)),
    "hand_size": (0.9, one(2, 3, 5, 7)),
    "foot_size": (0.9, one(2, 2, 3, 5)),
    "extra_packets": (0.3, one([2], [2], [3], [4, 2], [2, 3, 2])),
    "packet_pickup": (0.3, lambda rng: rng.choices(WAYS, k=rng.randint(1, 3))),
    "packet_ends_turn": (0.25, one(True)),
    "first_player": (0.2, one("left_of_dealer")),
    "upcard": (0.4, one(True)),
    "upcard_rejects": (0.4, several("wild", "red_three", "black_three", *RANKS, "A", "9", most=9)),
    "draw_count": (0.4, one(1, 1, 1, 3)),
    "reshuffles": (0.2, one(1, 2)),
    "short_stock": (0.25, one("draw_rest")),
    "draw_from_pile": (0.2, one(True)),
    "pickup_size": (0.6, one(1, 2, 3, 4, 7, "all")),
    "pickup_with": (0.7, several(*CLAIMS, most=9)),
    "pickup_wilds": (0.3, one(True)),
    "pickup_threes": (0.4, one(True)),
    "pickup_freeze": (0.3, one(True)),
    "freeze_causes": (0.6, several("wild", "red_three", "unopened")),
    "pickup_onto": (0.2, several("new_meld", "open_meld", "closing_meld", "book", most=4)),
    "smaller_pickups": (0.25, one([1], [2], [1, 3], "any", "any")),
    "pickup_card": (0.2, one("deepest")),
    "pickup_draws": (0.25, one(1, 1, 2, 3)),
    "pickup_to_open": (0.4, one("never", "all_cards", "all_cards")),
    "short_pile": (0.5, one("refuse", "fill", "fill")),
    "book_size": (0.9, one(4, 4, 4, 5, 6)),
    "wild_ratio": (0.5, one("equal", "half", "any", "any")),
    "max_wilds": (0.3, one(None, 1, 2)),
    "min_naturals": (0.25, one(1, 1, 1, 3, 3, 4, 6)),
    "rank_wilds": (0.3, table((*RANKS, "3"), one("never", "after_book", "after_book", "counted"))),
    "wild_melds": (0.5, one(True)),
    "wild_counts_as": (0.3, one("red", "black")),
    "add_to_book": (0.6, one("naturals", "red_only", "keep_color", "any", "any")),
    "second_meld": (0.4, one("never", "any_time", "any_time")),
    "meld_threes": (0.35, one("going_out", "books", "always")),
    "red_threes": (0.4, one("laid")),
    "laid_red_three": (0.2, one(-100, 0, 50)),
    "red_three_totals": (0.3, table("1234", one(0, 250, 1000))),
    "red_threes_need": (0.3, one("opening", "7")),
    "unreplaced_red_threes": (0.3, several(*SOURCES, most=4)),
    "card_values": (0.2, table((*RANKS, "2", "joker", "3"), one(0, 1, 15, 60))),
    "red_three_penalty": (0.2, one(0, 500)),
    "black_three_penalty": (0.2, one(0, 100)),
    "opening_minimums": (0.8, one([0], [15], [30], [15, 40], [30, 60])),
    "opening_thresholds": (0.2, one([0], [500])),
    "opening_melds": (0.2, one("one")),
    "discard_bans": (0.3, bans),
    "red_books_needed": (0.95, one(0, 0, 1)),
    "black_books_needed": (0.95, one(0, 0, 1)),
    "wild_books_needed": (0.1, one(0, 1, 1)),
    "rank_books_needed": (0.25, table((*RANKS, "3"), one(0, 0, 1, 1, 1, 2))),
    "red_counts_as_black": (0.3, one(True)),
    "final_discard": (0.5, one("optional", "optional", "forbidden")),
    "permission": (0.3, one("none")),
    "partner_foot": (0.2, one("picked_up", "played")),
    "floating": (0.2, one(True)),
    "last_turns": (0.25, one(True)),
    "red_book_bonus": (0.1, one(0, 700)),
    "black_book_bonus": (0.1, one(0, 200)),
    "wild_book_bonus": (0.2, one(0, 2000)),
    "rank_bonuses": (0.3, table((*RANKS, "3"), one(0, 3000))),
    "book_cards_score": (0.2, one(False)),
    "going_out_bonus": (0.1, one(0, 500)),
    "rounds": (0.7, one(2, 3)),
    "target_score": (0.15, one(0, 1000)),
    "by_round": (0.2, later_rounds),
}

BOOK_WAYS = one(["own_book"], ["team_book"], ["team_book", "own_book"], [WAYS[0], WAYS[1]], WAYS)
PICKUPS = {"pickup_size": one(1, 2, 3, 4, "all"), "pickup_with": several(*CLAIMS, most=12)}
VANISHING = {"red_threes": "laid", "unreplaced_red_threes": several(*SOURCES, most=9)}

# Options to hold while the others vary, as values or as ways to draw them.
THEMES = {
    "a mixture": {},
    "packets": {"packet_pickup": BOOK_WAYS, "extra_packets": one([], [2], [3, 2])},
    "turns that a packet ends": {"packet_ends_turn": True, "packet_pickup": BOOK_WAYS},
    "bans": {"discard_bans": bans, "draw_count": one(1, 1, 2)},
    "playable": {"discard_bans": bans_with_playable, "floating": True},
    "vanishing threes": {**VANISHING, **PICKUPS, "draw_count": one(1, 2)},
    "tight corners": {**VANISHING, **PICKUPS, "packet_pickup": BOOK_WAYS, "discard_bans": bans},
    "new claims": {**PICKUPS, "wild_melds": True, "pickup_wilds": one(True, False)},
    "depths": {**PICKUPS, "pickup_size": one(4, 5, "all"), "smaller_pickups": one("any", [1, 3])},
    "threes out": {"meld_threes": "going_out", "discard_bans": one({}, {"3": ["always"]}, bans)},
    "threes melded": {"meld_threes": one("books", "always"), "red_threes": "held"},
    "threes claimed": {
        **PICKUPS,
        "pickup_threes": True,
        "meld_threes": one("books", "always"),
        "red_threes": one("held", "laid"),
    },
    "rank books": {
        "rank_books_needed": table(RANKS, one(0, 1, 1)),
        "rank_wilds": OPTIONS["rank_wilds"][1],
        "wild_melds": True,
        "wild_counts_as": one("none", "red", "black"),
    },
    "one meld": {**PICKUPS, "opening_melds": "one"},
    "no last discard": {"final_discard": "forbidden"},
    "last turns": {"last_turns": True, "players": one(2, 4, 4)},
}


def drawn(source, rng):
    return drawn(source(rng), rng) if callable(source) else source


def house_rules(rng, theme="a mixture"):
    """Playable rules on a theme. An option that clashes goes back to its default."""
    while True:
        fixed = {name: drawn(source, rng) for name, source in THEMES[theme].items()}
        free = {name: draw(rng) for name, (odds, draw) in OPTIONS.items() if rng.random() < odds}
        free = {name: value for name, value in free.items() if name not in fixed}
        while True:
            try:
                return hf.Rules(**free, **fixed)
            except hf.InvalidRulesError as error:
                if not give_way(free, error.options):
                    break


def custom_table(rng, sort, rules=None):
    """These rules, or some on any theme, with one to three custom rules."""
    rules = rules or house_rules(rng, rng.choice([*THEMES]))
    return attrs.evolve(rules, custom=custom_rules(rng, sort))


def give_way(options, at_fault):
    """Drop one of the options at fault, or only what it says of threes. False if there is none."""
    name = next((name for name in at_fault if name in options), None)
    if name is None:
        return False
    value = options.pop(name)
    if isinstance(value, Mapping) and "3" in value:
        options[name] = {key: entry for key, entry in value.items() if key != "3"}
    if name == "pickup_with" and "mixed_wilds" in value:
        options[name] = [claim for claim in value if claim != "mixed_wilds"]
    return True
