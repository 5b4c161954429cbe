"""The hints, in situations that each need a different part of the look-ahead."""

import pytest

import handfoot as hf
from tests.engine.situations import BOOKS, RED_BOOKS, after, in_foot, listed, opened, unopened

NO_ASKING = {"permission": "none"}
NO_BOOKS = NO_ASKING | {"red_books_needed": 0, "black_books_needed": 0}


def wilds_in(plan):
    return sum(card.is_wild for move in plan for card in move.cards)


@pytest.mark.parametrize(
    ("hand", "rules", "wilds"),
    [
        ("AH AS AD JK 2C KH KS 4H", {}, 0),
        ("KH KS QH QS JK 2C 2D 4H", {}, 1),
        ("KH KS QH QS 2C 2D 4H", {}, 2),
        ("KH KS KD QH QS QD 2C 4H", {"opening_melds": "one"}, 1),
        ("4H 4S 4D 9H", {"opening_minimums": [0]}, 0),
        ("4H 4S 2C 9H", {"opening_minimums": [0]}, 1),
        ("2H 2S 2D 9H", {"wild_melds": True}, 3),
    ],
)
def test_an_opening_uses_the_fewest_wilds(hand, rules, wilds):
    state = unopened(hand, rules=rules)
    plan = hf.plan_opening(state)
    assert wilds_in(plan) == wilds
    assert hf.apply_all(state, plan).teams[0].opened
    assert not hf.apply_all(state, plan[:-1]).teams[0].opened


def test_an_opening_spends_a_wild_to_keep_the_cards_that_a_locked_foot_needs():
    hand = "KH KS KD QH QS QD JK"
    assert wilds_in(hf.plan_opening(unopened(hand))) == 0
    locked = unopened(hand, rules={"packet_pickup": ["own_book"]})
    assert wilds_in(hf.plan_opening(locked)) == 1


def test_where_there_is_no_opening_to_plan():
    state = unopened("AH AS AD 4H")
    assert hf.plan_opening(unopened("KH KS KD 4H")) is None
    assert hf.plan_opening(opened("4H KH")) == ()
    assert hf.plan_opening(hf.view(state, 0)) == hf.plan_opening(state) == (hf.Lay("AH AS AD"),)
    assert hf.plan_opening(hf.view(state, 2)) is None
    assert hf.plan_opening(unopened("AH AS AD 4H", phase="draw")) is None
    with pytest.raises(TypeError, match="a State or a View"):
        hf.plan_opening(None)


@pytest.mark.parametrize(
    ("state", "plan"),
    [
        (in_foot("KH KS KD 4H", rules=NO_ASKING), ["lay KD KH KS", "discard 4H"]),
        (
            in_foot("KH KS KD", rules=NO_ASKING | {"final_discard": "optional"}),
            ["lay KD KH KS"],
        ),
        (
            in_foot("9C 9C 9H 9S 4H", *BOOKS[1:], "9H 9S 9D 9D 9C 9H", rules=NO_ASKING),
            ["add 9C to #3", "lay 9C 9H 9S", "discard 4H"],
        ),
        (
            in_foot("3C 3S 3C 5C 3H", "5H 5S 5D", rules=NO_BOOKS | {"meld_threes": "going_out"}),
            ["add 5C to #0", "lay 3C 3C 3S", "discard 3H"],
        ),
        (
            in_foot(
                "7C 7C 7H 2C 4H",
                "7H 7S 7D 7D 7C 7S",
                rules=NO_BOOKS | {"rank_wilds": {"7": "after_book"}},
            ),
            ["add 7C to #0", "lay 7C 7H 2C", "discard 4H"],
        ),
        (
            in_foot(
                "7C 7C",
                "7H 7S 7D 7D 7H 7S",
                rules=NO_BOOKS | {"floating": True, "discard_bans": {"playable": ["always"]}},
            ),
            ["add 7C to #0", "discard 7C"],
        ),
    ],
)
def test_a_plan_that_goes_out(state, plan):
    moves = hf.plan_going_out(state)
    assert listed(moves) == plan
    assert hf.score(hf.apply_all(state, moves)).rounds[-1].out_seat == 0


def test_a_plan_supposes_a_yes_until_there_is_a_no():
    state = in_foot("KH KS KD 4H")
    assert listed(hf.plan_going_out(state)) == ["lay KD KH KS", "discard 4H"]
    assert hf.plan_going_out(after(state, "ask")) is None
    assert hf.plan_going_out(after(state, "ask", "yes")) == hf.plan_going_out(state)
    assert hf.plan_going_out(after(state, "ask", "no")) is None


@pytest.mark.parametrize(
    "state",
    [
        opened("KH KS KD 4H", *BOOKS),
        in_foot("KH KS KD 4H 9H"),
        in_foot("KH KS KD 4H", *RED_BOOKS),
        in_foot("KH KS KD 4H", rules={"partner_foot": "picked_up"}),
        in_foot("KH KS KD 4H", rules={"discard_bans": {"4": ["going_out"]}}),
        in_foot(
            "5C 5C",
            "5H 5S 5D",
            rules=NO_BOOKS | {"floating": True, "discard_bans": {"playable": ["always"]}},
        ),
    ],
)
def test_no_plan_goes_out(state):
    assert hf.plan_going_out(state) is None
