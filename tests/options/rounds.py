"""Options that change from round to round."""

from bisect import bisect_left

import handfoot as hf
from tests.options.scenario import FOURS, OK, UNASKED, cards, in_foot, play, scenario, verdict


def dealt_in(rules, round):
    if round == 1:
        return hf.new_game(rules, seed=1)
    before = hf.position(rules, hands={0: "9C 9D"}, stock_size=0, round=round - 1)
    return play(before, "discard 9C", "deal")


@scenario(
    "by_round",
    [({}, None)] + [({str(n): {"draw_count": 3}}, n) for n in range(1, 101)],
    rounds=100,
    players=2,
    decks=1,
    **UNASKED,
)
def the_first_round_in_which_three_are_drawn(rules):
    def draws_three(round):
        state = hf.position(rules, hands={0: "9C"}, phase="draw", round=round)
        return len(play(state, "draw").players[0].hand) == 4

    first = bisect_left(range(101), True, lo=1, key=draws_three)
    return first if first <= 100 else None


@scenario(
    "by_round",
    [
        ({}, [(11, 11)] * 3),
        ({"2": {"hand_size": 13}}, [(11, 11), (13, 11), (13, 11)]),
        ({"1": {"foot_size": 5}}, [(11, 5)] * 3),
        ({"3": {"extra_packets": (4, 6)}}, [(11, 11), (11, 11), (11, 4, 6, 11)]),
        ({"2": {"hand_size": 13}, "3": {"foot_size": 15}}, [(11, 11), (13, 11), (13, 15)]),
    ],
)
def what_is_dealt_in_three_rounds(rules):
    players = [dealt_in(rules, round).players[0] for round in (1, 2, 3)]
    return [tuple(map(len, (p.hand, *p.packets, p.foot))) for p in players]


@scenario("by_round", [({}, [2, 2]), ({"2": {"pickup_size": 3}}, [2, 1])], pickup_size=2)
def what_a_pickup_leaves_of_four_cards_in_two_rounds(rules):
    table = {"hands": {0: "9C 9D 5C 6C"}, "melds": {0: [FOURS]}, "pile": "5D 6D 7D 9S"}
    states = [hf.position(rules, **table, phase="draw", round=round) for round in (1, 2)]
    return [len(play(state, "take 9C 9D").pile) for state in states]


BOOKS = {
    "red": cards("K", 7),
    "black": cards("Q", 6) + " JK",
    "wild": cards("2", 7),
    "sevens": cards("7", 7),
}


@scenario(
    "by_round",
    [
        ({}, set(BOOKS)),
        ({"2": {"red_books_needed": 1}}, {"red", "sevens"}),
        ({"2": {"black_books_needed": 1}}, {"black"}),
        ({"2": {"wild_books_needed": 1}}, {"wild"}),
        ({"2": {"rank_books_needed": {"7": 1}}}, {"sevens"}),
    ],
    wild_melds=True,
    **UNASKED,
)
def the_books_that_go_out_in_the_second_round(rules):
    def going_out(round):
        tables = {
            name: in_foot(rules, "4S 9C", [FOURS, BOOKS[name]], round=round) for name in BOOKS
        }
        return {name for name, state in tables.items() if verdict(state, "add 4S to #0") == OK}

    assert going_out(1) == set(BOOKS)
    return going_out(2)
