"""Threes, card values and bonuses."""

import handfoot as hf
from tests.options.scenario import (
    FOURS,
    MOST,
    NATURALS,
    NO_QUOTA,
    OK,
    cards,
    hand_of,
    play,
    scenario,
    verdict,
    wilds,
)

DUEL = {"players": 2, "decks": 4, **NO_QUOTA}
BASIC_VALUES = dict(
    zip(["2", *NATURALS, "joker"], [20, 5, 5, 5, 5, 10, 10, 10, 10, 10, 10, 20, 50], strict=True)
)


def round_scores(rules, melds=(FOURS,), caught="5C"):
    """The scores when seat 0 goes out, and seat 1 is caught in its foot."""
    state = hf.position(
        rules, hands={0: "9C", 1: caught}, feet={0: "", 1: ""}, melds={0: melds, 1: ["6C 6D 6H"]}
    )
    return hf.score(play(state, "discard 9C")).rounds[0].teams


def any_points(default):
    return {points: points for points in (-MOST, 0, default, MOST)}


def drawing_a_red_three(rules):
    return play(hf.position(rules, hands={0: "9C"}, stock="3H 5C 6C", phase="draw"), "draw")


@scenario("red_threes", {"held": (["3H", "5C", "9C"], []), "laid": (["5C", "6C", "9C"], ["3H"])})
def where_a_drawn_red_three_goes(rules):
    state = drawing_a_red_three(rules)
    return [*map(str, state.players[0].hand)], [*map(str, state.teams[0].red_threes)]


@scenario("laid_red_three", any_points(100), red_threes="laid")
def what_a_laid_red_three_scores(rules):
    return hf.score(drawing_a_red_three(rules)).face_up[0]


@scenario(
    "card_values",
    [({}, BASIC_VALUES)]
    + [({rank: n}, BASIC_VALUES | {rank: n}) for rank in BASIC_VALUES for n in (0, MOST)],
    **DUEL,
)
def what_each_card_costs_when_it_is_left(rules):
    def cost(rank):
        return -round_scores(rules, caught="JK" if rank == "joker" else f"{rank}S")[1].left

    return {rank: cost(rank) for rank in BASIC_VALUES}


@scenario("card_values", [({}, ("opening_out_of_reach", 15)), ({"4": 17}, (OK, 51))], **DUEL)
def card_values_open_and_score(rules):
    opening = verdict(hf.position(rules, hands={0: f"{FOURS} 5C 6C"}), f"lay {FOURS}")
    return opening, round_scores(rules)[0].melded


@scenario("red_three_penalty", {0: 0, 300: -300, -500: -500, MOST: -MOST}, **DUEL)
def caught_with_a_red_three(rules):
    return round_scores(rules, caught="3H")[1].left


@scenario("black_three_penalty", {0: 0, 5: -5, -100: -100, MOST: -MOST}, **DUEL)
def caught_with_a_black_three(rules):
    return round_scores(rules, caught="3S")[1].left


@scenario("red_book_bonus", any_points(500), **DUEL)
def a_red_book(rules):
    return round_scores(rules, [cards("K", 7)])[0].books


@scenario("black_book_bonus", any_points(300), **DUEL)
def a_black_book(rules):
    return round_scores(rules, [cards("K", 6) + " JK"])[0].books


@scenario("wild_book_bonus", any_points(1500), wild_melds=True, **DUEL)
def a_wild_book(rules):
    return round_scores(rules, [wilds(7)])[0].books


@scenario(
    "rank_bonuses",
    [({}, {})] + [({rank: n}, {rank: n + 300}) for rank in NATURALS for n in (-MOST, MOST)],
    **DUEL | {"decks": 5},
)
def the_ranks_whose_red_and_black_books_do_not_make_800(rules):
    def books(rank):
        return round_scores(rules, [cards(rank, 7), cards(rank, 6) + " JK"])[0].books

    return {rank: points for rank in NATURALS if (points := books(rank)) != 800}


@scenario("going_out_bonus", {n: (n, 0) for n in any_points(100)}, **DUEL)
def who_earns_the_bonus_for_going_out(rules):
    return tuple(team.going_out for team in round_scores(rules))


@scenario(
    "meld_threes",
    {"books": (20 - 300 - 5 - 5, 35), "always": (20 + 15, 35)},
    **DUEL,
)
def an_open_meld_of_threes_and_a_book_of_them(rules):
    def cards_score(meld):
        ours = round_scores(rules, ["AC AD AH", meld])[0]
        return ours.melded + ours.left - 60

    return cards_score("3H 3S 3C 2C"), cards_score(cards("3", 7))


@scenario("card_values", [({}, 15), ({"3": 0}, 0), ({"3": 20}, 60)], meld_threes="always", **DUEL)
def what_three_melded_threes_score(rules):
    return round_scores(rules, [FOURS, "3C 3H 3S"])[0].melded - 15


@scenario("rank_bonuses", [({}, 500), ({"3": 3000}, 3000)], meld_threes="books", **DUEL)
def a_book_of_threes(rules):
    return round_scores(rules, [cards("3", 7)])[0].books


@scenario("rank_wilds", [({}, 300), ({"7": "counted"}, 1500)], rank_bonuses={"7": 1500}, **DUEL)
def a_black_book_of_sevens(rules):
    return round_scores(rules, [cards("7", 6) + " JK"])[0].books


@scenario("book_cards_score", {True: (85, 500), False: (15, 500)}, **DUEL)
def a_book_beside_an_open_meld(rules):
    ours = round_scores(rules, [cards("K", 7), FOURS])[0]
    return ours.melded, ours.books


def laid_threes_score(rules, count, melds=(FOURS,)):
    """What a team's red threes score when it draws so many, and then the stock runs out."""
    stock = " ".join(["3H", "3D"][n % 2] for n in range(count)) + " 5C 6C"
    table = {"hands": {0: "9C"}, "melds": {0: melds}, "stock": stock, "stock_size": count + 2}
    state = play(hf.position(rules, **table, phase="draw"), "draw", "discard 9C")
    return state.finished_rounds[0].teams[0].red_threes


@scenario(
    "red_three_totals",
    [({}, 4000), ({"40": MOST}, MOST), ({"40": -MOST}, -MOST), ({"4": 1, "7": 1050}, 4350)]
    + [({str(n): 1}, 1 + 100 * (40 - n)) for n in range(1, 41)],
    red_threes="laid",
    **DUEL | {"decks": 20},
)
def what_forty_red_threes_score(rules):
    return laid_threes_score(rules, 40)


@scenario(
    "red_three_totals",
    [({}, [600, 700, 800]), ({"7": 1000}, [600, 1000, 1100])],
    red_threes="laid",
    **DUEL,
)
def what_six_seven_and_eight_red_threes_score(rules):
    return [laid_threes_score(rules, count) for count in (6, 7, 8)]


TABLES = {"nothing": [], "a meld": [FOURS], "black sevens": [cards("7", 6) + " JK"]}
TABLES |= {rank: [cards(rank, 7)] for rank in NATURALS}


@scenario(
    "red_threes_need",
    {None: set(TABLES), "opening": set(TABLES) - {"nothing"}} | {r: {r} for r in NATURALS},
    red_threes="laid",
    **DUEL,
)
def the_tables_on_which_red_threes_count_for_the_team(rules):
    scores = {name: laid_threes_score(rules, 2, melds) for name, melds in TABLES.items()}
    assert set(scores.values()) <= {200, -200}
    return {name for name, points in scores.items() if points > 0}


SOURCES = ("stock", "packet", "pile")


@scenario(
    "unreplaced_red_threes",
    {(): set(), SOURCES: set(SOURCES)} | {(source,): {source} for source in SOURCES},
    red_threes="laid",
    pickup_size=2,
)
def the_red_threes_that_the_next_ace_does_not_replace(rules):
    def after(move, hand, stock="AS", **table):
        state = hf.position(rules, hands={0: hand}, melds={0: [FOURS]}, stock=stock, **table)
        return play(state, move)

    states = {
        "stock": after("draw", "5C", "3H 6C AS", phase="draw"),
        "packet": after("add 4S to #0", "4S", feet={0: "3H 5C 6C"}),
        "pile": after("take 9C 9D", "9C 9D 5C 6C", pile="3H 9S", phase="draw"),
    }
    assert all(len(state.teams[0].red_threes) == 1 for state in states.values())
    return {source for source, state in states.items() if "AS" not in hand_of(state)}
