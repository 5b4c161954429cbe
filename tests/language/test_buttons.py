"""`describe_move`."""

import random
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import handfoot as hf
from handfoot import testing
from tests.engine.situations import opened

KINGS = "KH KS KD KC KH KS 2C"
TABLE = opened(
    "KS 9H 9S 3H 3S JK 4H", KINGS, "9C 9D 2D", "9C 9D 9H", rules={"second_meld": "any_time"}
)
EVERY_CLAIM = ["natural_pair", "natural_and_wild", "existing_meld", "natural_and_pile"]


def facing(pile="4C 9S 5D 9D", **rules):
    rules = {"pickup_size": 7, "pickup_with": EVERY_CLAIM, "second_meld": "any_time", **rules}
    return opened("9H 9S 2C 4H 4S 5H", "9C 9C 9H", pile=pile, phase="draw", rules=rules)


@pytest.mark.parametrize(
    ("state", "move", "words"),
    [
        (TABLE, "add KS to #0", "Add K♠ to the black book of kings"),
        (TABLE, "add 9H JK to #1", "Add 9♥ Joker to the meld of nines (#1)"),
        (TABLE, "lay 9H 9S JK", "Lay 9♥ 9♠ Joker"),
        (TABLE, "discard 3H", "Discard 3♥"),
        (TABLE, "ask", "Ask to go out"),
        (TABLE, "yes", "Yes, go out"),
        (TABLE, "no", "No, do not go out"),
        (TABLE, "deal", "Deal the next round"),
        (facing(), "draw", "Draw 2 cards"),
        (facing(by_round={"1": {"draw_count": 1}}), "draw", "Draw 1 card"),
        (facing(), "draw pile", "Draw 9♦ from the pile and 1 card from the stock"),
        (facing(), "take 9H 9S", "Take 4 cards and lay 9♦ with 9♥ 9♠"),
        (facing(), "take 9H", "Take 4 cards and lay 9♦ 9♠ with 9♥"),
        (facing(short_pile="fill"), "take to #0", "Take 7 cards and add 9♦ to the meld of nines"),
        (facing(), "take to #0 depth 1", "Take 1 card and add 9♦ to the meld of nines"),
        (facing(pickup_card="deepest"), "take 4H 4S", "Take 4 cards and lay 4♣ with 4♥ 4♠"),
        (
            opened("4H", phase="draw", stock_size=0, rules={"short_stock": "draw_rest"}),
            "draw",
            "End the round: the stock is empty",
        ),
        (facing(""), "take 9H 9S", "Take the pile"),
        (facing(), "take depth -1", "Take the pile"),
        (facing(), "take to #7", "Take the pile"),
        (TABLE, "add KS to #-1", "Add K♠ to a meld"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_a_button_says_to_anyone(state, move, words):
    for at in (state, hf.view(state, 0), hf.view(state, 1), hf.view(state, None)):
        assert hf.describe_move(hf.parse_move(move), at) == words


def assert_distinct(state):
    moves = list(islice(hf.legal_moves(state), 200))
    for lang in ("en", "pt"):
        assert len({hf.describe_move(move, state, lang=lang) for move in moves}) == len(moves)
    return moves


@pytest.mark.parametrize("card", ["top", "deepest"])
def test_depths_claims_and_targets_are_told_apart(card):
    rules = {"smaller_pickups": "any", "short_pile": "fill", "draw_from_pile": True}
    moves = assert_distinct(facing("9D 9S 4C 9D", pickup_card=card, **rules))
    assert {getattr(move, "depth", None) for move in moves} >= {None, 1, 3, 4}


def test_twin_melds_and_the_colours_of_threes_are_told_apart():
    rules = {"meld_threes": "always", "second_meld": "any_time", "add_to_book": "any"}
    melds = ["3C 3S 3H", "3C 3S 3D", KINGS, KINGS]
    moves = assert_distinct(opened("3H 3D 3S 3C KD 2H JK 4H 5H", *melds, rules=rules))
    assert {hf.Add("KD", 2), hf.Add("KD", 3), hf.Add("3C", 0), hf.Add("3D", 0)} <= set(moves)


@settings(max_examples=30)
@given(testing.rules(players=4), st.integers(0, 99))
def test_any_two_legal_moves_are_told_apart(rules, seed):
    state, chance = hf.new_game(rules, seed=seed), random.Random(seed)
    while state.ply < 40 and not state.is_over:
        state = hf.apply(state, chance.choice(assert_distinct(state)))


def test_bad_arguments():
    with pytest.raises(TypeError, match="parse_move reads text"):
        hf.describe_move("draw", TABLE)
    with pytest.raises(TypeError, match="at must be"):
        hf.describe_move(hf.Draw(), hf.Rules())


@pytest.mark.parametrize("lang", ["en", "pt"])
@pytest.mark.parametrize("notation", ["yes", "no", "deal", "add 4H to #0", "add 9H JK to #2"])
def test_a_label_is_read_back_even_if_check_must_then_refuse_it(notation, lang):
    move = hf.parse_move(notation)
    assert hf.parse_move(hf.describe_move(move, TABLE, lang=lang), TABLE, lang) == move
