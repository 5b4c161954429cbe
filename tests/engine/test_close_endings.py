"""The last few cards of a packet, where one card decides whether the turn can end."""

import pytest

import handfoot as hf
from tests.engine.situations import (
    BOOKS,
    FIVES,
    RED_BOOKS,
    after,
    in_foot,
    listed,
    opened,
    unopened,
)
from tests.engine.test_look_ahead import NO_BOOKS, SIX_SEVENS, reason

THREES = NO_BOOKS | {"meld_threes": "going_out"}


def test_a_foot_of_one_card_is_the_last_discard():
    table = {"feet": {0: "4H"}, "rules": {"permission": "none"}}
    assert reason(opened("KH KS KD", *BOOKS, **table), "lay KH KS KD") is None
    assert reason(opened("KH KS KD", *RED_BOOKS, **table), "lay KH KS KD") == "books_missing"


def test_an_opening_may_use_every_card_if_a_foot_of_one_card_then_goes_out():
    hand, feet = "KH KS KD QH QS QD", {0: "4H"}
    assert reason(unopened(hand, feet=feet, rules=NO_BOOKS), "lay KH KS KD") is None
    assert reason(unopened(hand, feet=feet), "lay KH KS KD") == "books_missing"


def test_the_wilds_in_a_meld_count_towards_the_book_that_goes_out():
    state = in_foot("KC 4H", *BOOKS[:3], "KH KS KD KC KH 2C")
    assert reason(state, "ask") is None


def test_closing_a_book_red_strands_the_wild_that_had_to_make_it_black():
    rules = NO_BOOKS | {"black_books_needed": 1, "final_discard": "optional"}
    state = in_foot("KH KS KD 2C", "KH KS KD KC", rules=rules | {"add_to_book": "keep_color"})
    assert reason(state, "add KH KS KD 2C to #0") is None
    assert reason(state, "add KH KS KD to #0") == "books_missing"


def test_a_floating_player_may_not_meld_down_to_a_card_that_would_go_out_banned():
    rules = NO_BOOKS | {"floating": True, "discard_bans": {"7": ["going_out"]}}
    assert reason(in_foot("5C 7H", FIVES, rules=rules), "add 5C to #0") == "discard_banned"
    assert reason(in_foot("5C 8H", FIVES, rules=rules), "add 5C to #0") is None


def test_no_plan_goes_out_on_a_wild_that_a_meld_would_take():
    rules = NO_BOOKS | {"floating": True, "discard_bans": {"playable": ["always"]}}
    assert hf.plan_going_out(in_foot("2C", FIVES, rules=rules)) is None
    assert listed(hf.plan_going_out(in_foot("2C", *RED_BOOKS, rules=rules))) == ["discard 2C"]


@pytest.mark.parametrize(
    ("rules", "refusal"),
    [
        ({"red_threes": "held"}, None),
        ({"red_threes": "laid"}, None),
        ({"red_threes": "laid", "unreplaced_red_threes": ["pile"]}, "books_missing"),
        ({"red_threes": "held", "unreplaced_red_threes": ["pile"]}, None),
    ],
)
def test_a_red_three_in_the_pickup_is_a_second_card_unless_nothing_replaces_it(rules, refusal):
    state = in_foot("KH KS 9H", FIVES, pile="3H KD", phase="draw", rules=rules | {"pickup_size": 2})
    assert reason(state, "take KH KS") == refusal


def test_black_threes_do_not_go_out_before_the_foot():
    assert reason(opened("3C 3S 3C 9H", rules=THREES), "lay 3C 3C 3S") == "threes_not_meldable"


def test_black_threes_must_leave_a_card_that_may_be_discarded():
    rules = THREES | {"discard_bans": {"7": ["going_out"]}}
    assert reason(in_foot("3C 3S 3C 7H", FIVES, rules=rules), "lay 3C 3C 3S") == "discard_banned"
    assert reason(in_foot("3C 3S 3C 8H", FIVES, rules=rules), "lay 3C 3C 3S") is None


@pytest.mark.parametrize(
    ("final_discard", "refusal"), [("optional", None), ("required", "discard_required")]
)
def test_black_threes_may_be_the_last_cards_where_no_discard_is_required(final_discard, refusal):
    state = in_foot("3C 3S 3C", FIVES, rules=THREES | {"final_discard": final_discard})
    assert reason(state, "lay 3C 3C 3S") == refusal


def test_threes_that_are_an_ordinary_rank_are_listed_once_on_the_way_out():
    state = in_foot("3C 3S 3C 9H", FIVES, rules=NO_BOOKS | {"meld_threes": "always"})
    assert listed(hf.legal_moves(state)).count("lay 3C 3C 3S") == 1


def test_a_last_turn_may_add_to_a_meld_laid_after_the_threes_that_went_out():
    state = hf.position(
        hf.Rules(last_turns=True, **THREES),
        hands={0: "3C 3S 3C 9H", 2: "KH KS KD 2C"},
        feet={0: ""},
        melds={0: [FIVES]},
        stock="4H 4S 8H 9S",
    )
    state = after(state, "lay 3C 3C 3S", "discard 9H", "draw", "discard 4H", "draw", "lay KH KS KD")
    assert reason(state, "add 2C to #1") == "threes_not_meldable"
    assert reason(state, "add 2C to #2") is None


def test_the_last_card_may_not_be_discarded_if_it_has_to_close_the_last_book():
    rules = {"final_discard": "optional", "permission": "none"}
    state = in_foot("KC", *BOOKS[:3], "KH KS KD KC KH 2C", rules=rules)
    assert reason(state, "discard KC") == "books_missing"
    assert reason(state, "add KC to #3") is None


def test_adding_to_a_long_book_closes_nothing_and_brings_no_foot():
    rules = {"packet_pickup": ["own_book"], "add_to_book": "naturals"}
    assert reason(opened("5C 9H", f"{RED_BOOKS[0]} 5C", rules=rules), "add 5C to #0") == (
        "packet_locked"
    )
    assert reason(opened("5C 9H", f"{FIVES} {FIVES}", rules=rules), "add 5C to #0") is None


@pytest.mark.parametrize(("rank", "refusal"), [("4", "discard_banned"), ("5", None)])
def test_only_a_book_of_its_own_rank_lifts_a_ban(rank, refusal):
    state = opened(f"{rank}H 9H", *RED_BOOKS, rules={"discard_bans": {rank: ["until_book"]}})
    assert reason(state, f"discard {rank}H") == refusal


def test_a_plan_closes_the_open_meld_red_so_that_the_next_may_take_the_wild():
    rules = NO_BOOKS | {"rank_wilds": {"7": "after_book"}}
    state = in_foot("7C 7C 7D 7D 7H 7H 7S 2C 9H", SIX_SEVENS, rules=rules)
    state = after(state, *listed(hf.plan_going_out(state)))
    assert state.round_is_over
    assert [meld.book for meld in state.teams[0].melds] == ["red", "black"]


@pytest.mark.parametrize(
    ("hand", "move"), [("7H 8H KH KS KD", "lay KD KH KS"), ("7H 8H KH KS 2C", "lay KH KS 2C")]
)
def test_a_meld_may_not_leave_only_banned_ranks(hand, move):
    state = opened(hand, rules={"discard_bans": {"7": ["always"], "8": ["always"]}})
    assert reason(state, move) == "discard_banned"


def test_a_book_laid_whole_brings_the_foot():
    state = opened("KH KS KD KC KH KS KD 4H 9H", rules={"packet_pickup": ["own_book"]})
    assert after(state, "lay KH KS KD KC KH KS KD").players[0].in_foot


@pytest.mark.parametrize(("sides", "verdict"), [(2, "discard_banned"), (3, None)])
def test_until_all_books_waits_for_every_one_of_three_sides(sides, verdict):
    rules = hf.Rules(players=3, decks=8, discard_bans={"7": ["until_all_books"]})
    books = {side: ["7C 7D 7H 7S 7C 7D 7H"] for side in range(sides)}
    assert reason(hf.position(rules, hands={0: "7D 9C 10C"}, melds=books), "discard 7D") == verdict
