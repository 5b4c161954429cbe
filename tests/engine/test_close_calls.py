"""Melds and pickups that are easily listed twice, or refused for the wrong reason."""

import handfoot as hf
from tests.engine.situations import after, listed, opened
from tests.engine.test_look_ahead import reason


def test_a_three_is_refused_as_a_three_even_on_a_meld_of_another_rank():
    assert reason(opened("3C KH 9H"), "add 3C to #0") == "threes_not_meldable"


def test_a_long_meld_is_refused_for_the_book_that_it_would_have_to_close_as():
    cards = "KH KS KD KC KH KS 2H 2S 2D"
    state = opened(f"{cards} 9H", rules={"wild_ratio": "half", "add_to_book": "naturals"})
    violation = hf.check(state, hf.Lay(cards))
    # Six kings could hold three wilds, but a closed book takes none, so four kings would have to.
    assert violation.reason == "too_many_wilds"
    assert violation.facts == hf.Facts(count=3, limit=2, naturals=4)


def test_a_claim_with_a_two_is_listed_once_however_many_twos_are_held():
    rules = {"pickup_size": 2, "pickup_with": ["natural_and_wild"]}
    state = opened("KH 2C 2D JK JK 9H", pile="9S KD", phase="draw", rules=rules)
    assert listed(hf.legal_moves(state)) == ["draw", "take KH 2C", "take KH JK"]


def test_a_depth_that_brings_the_whole_of_a_short_pile_is_the_full_pickup():
    rules = {"pickup_size": 5, "smaller_pickups": [1]}
    state = opened("KH KS 9H", pile="4S 9S KD", phase="draw", rules=rules)
    assert listed(hf.legal_moves(state)) == ["draw", "take KH KS", "take KH KS depth 1"]
    assert after(state, "take KH KS depth 3") == after(state, "take KH KS")
    assert reason(state, "take KH KS depth 2") == "pickup_depth"


def test_drawing_from_the_pile_where_nobody_may_is_refused_as_a_pickup_of_one():
    violation = hf.check(opened("KH 9H", pile="KD", phase="draw"), hf.Draw(from_pile=True))
    assert violation.reason == "pickup_not_allowed"
    assert violation.facts == hf.Facts(count=1)
