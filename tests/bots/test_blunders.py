"""Moves that would anger a partner."""

import pytest

import handfoot as hf
from handfoot import Add, Discard
from handfoot.bots import HeuristicBot
from tests.bots.situations import (
    ALL_BOOKS,
    RED_KINGS,
    RED_SIXES,
    SIX_QUEENS,
    THEIR_BOOKS,
    answer,
    books,
    choice,
    table,
    turn,
    wilds_held,
)

pytestmark = pytest.mark.parametrize(
    "bot", [HeuristicBot(), HeuristicBot(skill="club")], ids=["expert", "club"]
)

PAGAT = hf.preset("pagat")
FOOT = "3C 4H 4S 5C 5D 5H 7C 7D 8S 10C 10D"
THREAT = {"theirs": THEIR_BOOKS, "hands": {1: "8S 9S"}, "feet": {1: ""}}


@pytest.mark.parametrize("more", [{}, THREAT], ids=["calm", "threatened"])
def test_it_says_no_one_card_from_an_unplayed_foot(bot, more):
    assert not answer("KD", foot=FOOT, bot=bot, stock_size=50, round=3, **more)
    assert answer("KD", bot=bot, stock_size=50, round=3, **more)


@pytest.mark.parametrize("more", [{}, THREAT], ids=["calm", "threatened"])
def test_it_says_no_with_a_red_three_and_time_to_shed_it(bot, more):
    assert not answer("4D 5S 3H", bot=bot, stock_size=50, **more)


def test_it_closes_six_naturals_with_the_seventh_though_a_black_book_is_all_that_it_lacks(bot):
    melds = [RED_KINGS, RED_SIXES, "8D 8D 8D 8H 8H 8S JK", "2C 2D 2H 2S 2S JK JK", SIX_QUEENS]
    hand = "3S 5D 5H 7D 7D 10C 10D 10S JH JS QS 2H"
    _, after = turn(table(hand, melds, PAGAT, in_foot=True), bot=bot)
    assert books(after)[4] == "red"


def test_it_melds_a_joker_that_is_its_last_card_and_plays_on_from_the_foot(bot):
    melds = ["6C 6C 6D 6D 6H", "KC KD KD KH KS", SIX_QUEENS, "5C 5S 2C", "7H 7S 2H"]
    state = table("JK", melds, PAGAT, round=2)
    move = choice(state, bot)
    assert isinstance(move, Add)
    after = hf.apply(state, move)
    assert (after.turn, after.players[0].in_foot) == (0, True)


def test_in_its_foot_it_keeps_a_natural_to_discard_and_not_a_wild(bot):
    moves, after = turn(table("9S 2C JK", ["9C 9D 9H"], in_foot=True), bot=bot)
    assert moves == [Discard("9S")]
    assert wilds_held(after) == 2


@pytest.mark.parametrize("their_total", [3000, 5000, 20000])
def test_it_does_not_go_out_to_lose_while_the_stock_lasts(bot, their_total):
    def ends_game(stock_size):
        more = {"round": 4, "totals": [0, their_total], "stock_size": stock_size}
        return turn(table("8C 8D 8H 5C", ALL_BOOKS, in_foot=True, **more), bot=bot)[1].is_over

    assert not ends_game(91)
    assert ends_game(9)
    assert not answer("4D 5S", bot=bot, round=4, totals=[0, their_total], stock_size=91)


def test_it_does_not_go_out_when_that_takes_an_opponent_past_the_target(bot):
    def outs(totals):
        rules = hf.Rules(target_score=5000, rounds=100, permission="none")
        state = table("8C 8D 8H 5C", ALL_BOOKS, rules, in_foot=True, round=2, totals=totals)
        return turn(state, bot=bot)[1].round_is_over

    assert outs([0, 3000])
    assert not outs([0, 9000])


@pytest.mark.parametrize("name", ["basic", "family"])
def test_it_closes_a_book_though_a_card_of_its_rank_is_left_over(bot, name):
    state = table("QS QS 7D 2C 2D", [*ALL_BOOKS, SIX_QUEENS], hf.preset(name), in_foot=True)
    assert books(turn(state, partner_says=False, bot=bot)[1])[4] == "red"
