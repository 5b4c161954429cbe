"""Threes, card values and bonuses."""

import handfoot as hf
from tests.options.scenario import FOURS, MOST, NO_QUOTA, OK, cards, play, scenario, verdict, wilds

DUEL = {"players": 2, "decks": 4, **NO_QUOTA}
NATURALS = ["4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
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
