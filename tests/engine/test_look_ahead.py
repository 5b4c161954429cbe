"""Positions that reach the rarer paths of the look-ahead."""

import attrs
import pytest

import handfoot as hf
from tests.engine.situations import RED_BOOKS, after, in_foot, listed, opened, unopened

NO_BOOKS = {"permission": "none", "red_books_needed": 0, "black_books_needed": 0}
SIX_SEVENS = "7H 7S 7D 7C 7H 7S"


def reason(state, move):
    violation = hf.check(state, hf.parse_move(move))
    assert (hf.parse_move(move) in list(hf.legal_moves(state))) == (violation is None)
    return violation and violation.reason


def test_every_spare_red_book_may_stand_in_for_a_black_one():
    books = [*RED_BOOKS, "7H 7S 7D 7C 7H 7S 7D", "8H 8S 8D 8C 8H 8S 8D"]
    state = in_foot("KH KS KD 4H", *books, rules={"red_counts_as_black": True})
    assert hf.needs(state, 0).black_books == 0
    assert hf.apply_all(
        after(state, "ask", "yes", "lay KH KS KD"), [hf.Discard("4H")]
    ).round_is_over


def test_an_opening_that_needs_every_card_keeps_all_the_ways_that_lose_none():
    rules = {"wild_ratio": "any", "max_wilds": None, "add_to_book": "any"}
    state = unopened("KH KS KD KC KH 2H 2S 2D JK JK 4H", rules=rules | {"opening_minimums": [210]})
    lays = [move for move in hf.legal_moves(state) if isinstance(move, hf.Lay)]
    # Two to five kings with up to three twos and two jokers, but not the bare pair.
    assert len(lays) == 4 * 4 * 3 - 1


def waiting_to_open(state, claimed, **changes):
    """The state as a save can have it: mid-opening in the foot, with pile cards waiting."""
    data = hf.to_data(state)
    data["teams"][0]["opened"] = False
    data["claimed"], data["pile"] = data["pile"][-claimed:], data["pile"][:-claimed]
    return hf.from_data(hf.State, data | changes)


@pytest.mark.parametrize("ranks", ["4567", "45678", "456789JQA"])
def test_an_opening_that_must_also_go_out_is_settled_without_a_search_over_moves(ranks):
    hand = " ".join(f"{rank}{suit}" for rank in ranks for suit in "HSDCHS") + " KH KS KD"
    rules = hf.Rules(players=2, decks=3, pickup_size=7, red_books_needed=1, black_books_needed=0)
    minimum = 30 + sum(map(rules.value, hf.parse_cards(hand)))
    rules = attrs.evolve(rules, opening_minimums=[minimum])
    table = {"hands": {0: hand}, "feet": {0: ""}, "melds": {0: ["KC KC KD"]}, "pile": "KH"}
    state = hf.position(rules, **table)
    with pytest.raises(hf.InvalidStateError, match="cannot end the turn"):
        waiting_to_open(state, 1)  # The king that would close the book is the only discard.
    state = hf.position(attrs.evolve(rules, final_discard="optional"), **table)
    state = waiting_to_open(state, 1)
    for move in hf.plan_going_out(state):
        state = hf.apply(state, move)
    assert hf.score(state).rounds[-1].out_seat == 0


def test_a_waiting_card_may_close_the_book_that_brings_the_foot():
    rules = {"pickup_size": 2, "packet_pickup": ["own_book"], "opening_minimums": [60]}
    table = {"phase": "draw", "rules": rules}
    assert reason(unopened("KC KD KH KS KS", pile="KH KD", **table), "take KC KD") is None
    locked = unopened("KC KD KH KS KS", pile="9H KD", **table)
    assert reason(locked, "take KC KD") == "packet_locked"


def test_a_floating_last_card_that_may_not_go_out_needs_the_books_to_fall_short():
    bans = {"7": ["until_book", "going_out"], "5": ["always"]}
    rules = NO_BOOKS | {"floating": True, "discard_bans": bans, "add_to_book": "never"}
    melds = (SIX_SEVENS, "9H 9S 9D")
    assert reason(in_foot("7C 7D 9C", *melds, rules=rules), "add 9C to #1") == "discard_banned"
    short = rules | {"red_books_needed": 2}
    assert reason(in_foot("7C 7D 9C", *melds, rules=short), "add 9C to #1") is None


def test_a_wild_does_not_spoil_the_book_that_lifts_the_only_discard_s_ban():
    rules = {"add_to_book": "any", "discard_bans": {"7": ["until_book"], "5": ["always"]}}
    state = opened("7C 5C 2C", f"{SIX_SEVENS} 7D", "9H 9S 9D", rules=rules)
    assert reason(state, "add 2C to #0") == "discard_banned"
    assert reason(state, "add 2C to #1") is None


def test_each_number_of_red_threes_is_a_move_of_its_own():
    state = opened("3H 3D 3S 3C 9H", rules={"meld_threes": "always"})
    lays = [move for move in hf.legal_moves(state) if isinstance(move, hf.Lay)]
    assert listed(lays) == ["lay 3C 3D 3S", "lay 3C 3D 3H", "lay 3C 3D 3H 3S"]


def test_nothing_but_the_discard_follows_threes_that_go_out():
    state = in_foot("3C 3S 3C 5C", "5H 5S 5D", rules=NO_BOOKS | {"meld_threes": "going_out"})
    state = after(state, "lay 3C 3C 3S")
    assert listed(hf.legal_moves(state)) == ["discard 5C"]
    assert reason(state, "add 5C to #0") == "discard_required"
    assert hf.from_json(hf.State, hf.to_json(state)) == state
