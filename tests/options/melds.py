"""Melds, books and opening."""

import handfoot as hf
from tests.options.scenario import (
    BOOK_RANKS,
    FOURS,
    MOST,
    OK,
    UNASKED,
    allowed,
    cards,
    in_foot,
    play,
    scenario,
    verdict,
    wilds,
)


def holding(rules, hand, melds=(FOURS,)):
    return hf.position(rules, hands={0: f"{hand} 5C 6C"}, melds={0: melds})


def most_wilds_with(rules, naturals):
    state = holding(rules, f"{cards('K', naturals)} {wilds(12)}")
    lays = {n: f"lay {cards('K', naturals)} {wilds(n)}" for n in range(13)}
    return max(n for n, lay in lays.items() if verdict(state, lay) == OK)


@scenario("book_size", {n: n for n in range(4, 11)})
def a_meld_grows_until_it_closes(rules):
    state = holding(rules, cards("4", 8))
    while state.teams[0].melds[0].book is None:
        state = play(state, f"add {state.players[0].hand[0]} to #0")
    return len(state.teams[0].melds[0].cards)


@scenario("wild_ratio", {"fewer": 3, "equal": 4, "half": 2, "any": 6}, book_size=10, max_wilds=None)
def the_wilds_that_four_kings_carry(rules):
    return most_wilds_with(rules, 4)


@scenario(
    "max_wilds", {None: 12} | {n: n for n in range(1, 11)}, wild_ratio="any", add_to_book="any"
)
def the_wilds_that_two_kings_carry_with_no_ratio(rules):
    return most_wilds_with(rules, 2)


@scenario("min_naturals", {n: n for n in range(1, 7)}, wild_ratio="any", book_size=8)
def the_fewest_kings_that_carry_two_wilds(rules):
    state = holding(rules, f"{cards('K', 6)} 2C 2D")
    return next(n for n in range(1, 7) if verdict(state, f"lay {cards('K', n)} 2C 2D") == OK)


@scenario(
    "rank_wilds",
    [({}, [])] + [({rank: "never"}, [rank]) for rank in BOOK_RANKS],
    meld_threes="always",
)
def the_ranks_that_take_no_wild(rules):
    def reason(rank):
        return verdict(holding(rules, "JK", [cards(rank, 3)]), "add JK to #0")

    return [rank for rank in BOOK_RANKS if reason(rank) == "too_many_wilds"]


@scenario(
    "rank_wilds",
    [
        ({}, {"alone", "beside a book", "on the book", "in a pickup"}),
        ({"7": "never"}, set()),
        ({"7": "after_book"}, {"beside a book"}),
    ],
    add_to_book="any",
    pickup_size=2,
    pickup_with=("natural_and_wild",),
)
def where_a_wild_joins_sevens(rules):
    book, meld = cards("7", 7), cards("7", 3)
    to_take = hf.position(
        rules, hands={0: "7C JK 5C 6C"}, melds={0: [FOURS]}, pile="7S", phase="draw"
    )
    tries = {
        "alone": (holding(rules, "JK", [meld]), "add JK to #0"),
        "beside a book": (holding(rules, "JK", [book, meld]), "add JK to #1"),
        "on the book": (holding(rules, "JK", [book]), "add JK to #0"),
        "in a pickup": (to_take, "take 7C JK"),
    }
    return {where for where, (state, move) in tries.items() if verdict(state, move) == OK}


@scenario(
    "meld_threes",
    {
        "never": set(),
        "going_out": {"black, going out"},
        "always": {"black, going out", "mixed, going out", "black, early"},
    },
    **UNASKED,
)
def when_threes_may_be_laid(rules):
    tries = {
        "black, going out": (in_foot(rules, "3C 3S 3S 9C"), "lay 3C 3S 3S"),
        "mixed, going out": (in_foot(rules, "3C 3H 3S 9C"), "lay 3C 3H 3S"),
        "black, early": (holding(rules, "3C 3S 3S"), "lay 3C 3S 3S"),
    }
    return {when for when, (state, move) in tries.items() if verdict(state, move) == OK}


@scenario("wild_melds", {False: "wild_meld_not_allowed", True: OK})
def laying_wilds_alone(rules):
    return verdict(holding(rules, "2C 2D JK"), "lay 2C 2D JK")


@scenario(
    "add_to_book",
    {
        "never": set(),
        "naturals": {"king_on_red", "queen_on_black"},
        "red_only": {"king_on_red"},
        "keep_color": {"king_on_red", "queen_on_black", "wild_on_black"},
        "any": {"king_on_red", "queen_on_black", "wild_on_black", "wild_on_red"},
    },
)
def what_closed_books_take(rules):
    return allowed(
        holding(rules, "KS QS 2S", [cards("K", 7), cards("Q", 6) + " 2C"]),
        king_on_red="add KS to #0",
        wild_on_red="add 2S to #0",
        queen_on_black="add QS to #1",
        wild_on_black="add 2S to #1",
    )


@scenario(
    "second_meld",
    {"after_book": {"beside_book"}, "never": set(), "any_time": {"beside_book", "beside_meld"}},
)
def starting_a_rank_again(rules):
    state = holding(rules, f"{cards('K', 3)} {FOURS}", [cards("K", 7), FOURS])
    return allowed(state, beside_book=f"lay {cards('K', 3)}", beside_meld=f"lay {FOURS}")


def needed_to_open(rules, **when):
    """What a player with three fours, worth 15, is told that the team needs."""
    violation = hf.check(hf.position(rules, hands={0: f"{FOURS} 5C 6C"}, **when), hf.Lay(FOURS))
    return violation.facts.needed if violation else OK


@scenario(
    "opening_minimums",
    {
        (50, 90, 120, 150): [50, 90, 120, 150, 150],
        (0,): [OK] * 5,
        (15, 16): [OK, 16, 16, 16, 16],
        (MOST, 20): [MOST, 20, 20, 20, 20],
    },
    rounds=5,
    card_values={"joker": MOST},
)
def three_fours_in_each_of_five_rounds(rules):
    return [needed_to_open(rules, round=round) for round in range(1, 6)]


@scenario(
    "opening_thresholds",
    {
        (): [90, 90, 90, 90, 90],
        (0, 1500, 3000): [50, 90, 90, 120, 150],
        (-MOST, 1499, MOST): [90, 90, 120, 120, 120],
    },
)
def three_fours_in_the_second_round_at_several_totals(rules):
    totals = (-5, 0, 1499, 1500, 3000)
    return [needed_to_open(rules, round=2, totals=(total, 700)) for total in totals]


@scenario(
    "opening_melds", {"any": (OK, OK, OK), "one": ("opening_out_of_reach", "opening_one_meld", OK)}
)
def opening_with_kings_and_queens(rules):
    kings, queens = "lay KC KD KH", "lay QC QD QH"
    three_each = hf.position(rules, hands={0: "KC KD KH QC QD QH 5C 6C"})
    started = play(hf.position(rules, hands={0: "KC KD KH KS KS QC QD QH 5C 6C"}), kings)
    opened = play(started, "add KS KS to #0")
    return verdict(three_each, kings), verdict(started, queens), verdict(opened, queens)
