"""Openings that one card, or one point, makes or breaks."""

import pytest

import handfoot as hf
from tests.benchmarks.hard_openings import black_books, only_just
from tests.engine.situations import after, listed, unopened
from tests.engine.test_look_ahead import reason

LOCKED = {"packet_pickup": ["own_book"]}


def to_open(minimum, hand, **rules):
    return unopened(hand, rules={"opening_minimums": [minimum], **rules})


def test_a_locked_foot_keeps_two_cards_out_of_the_opening():
    assert reason(to_open(50, "5H 5S 5D KH KS 2C 9H", **LOCKED), "lay 5H 5S 5D") == "packet_locked"
    assert reason(to_open(50, "5H 5S 5D KH KS 2C 9H 4H", **LOCKED), "lay 5H 5S 5D") is None


def test_the_second_card_kept_may_be_one_that_could_have_been_melded():
    state = to_open(60, "AH AS AD AC 9H", **LOCKED)
    assert reason(state, "lay AC AD AH") is None
    assert reason(state, "lay AH AS AD AC") == "packet_locked"


def test_the_cards_kept_need_not_be_of_the_longest_rank():
    state = after(to_open(90, "JH JS JD JC QH QS QD QC 8H 8S 8D", **LOCKED), "lay JC JD JH")
    # Keeping an eight would lose all three. A jack and a queen lose only themselves.
    assert reason(state, "lay QC QD QH") is None
    assert reason(state, "add JS to #0") == "packet_locked"


def test_a_wild_is_kept_if_it_is_the_only_card_that_may_be_discarded():
    state = to_open(50, "AH AS AD AC 2C", discard_bans={"A": ["always"]}, **LOCKED)
    assert reason(state, "lay AC AD AH") is None
    assert reason(state, "lay AC AD 2C") == "discard_banned"
    assert reason(state, "lay AC AD AH AS 2C") == "packet_locked"


def test_a_hand_of_banned_cards_opens_by_melding_them_all():
    state = to_open(50, "AH AS AD AC", discard_bans={"A": ["always"]})
    assert listed(hf.legal_moves(state)) == ["lay AC AD AH", "lay AC AD AH AS"]


def test_a_cornered_player_who_can_discard_may_not_float_instead():
    state = to_open(50, "AH AS AD", discard_bans={"A": ["always"]}, **LOCKED)
    assert reason(state, "discard AH") is None
    assert reason(state, "lay AH AS AD") == "packet_locked"


def test_a_ban_does_not_excuse_a_half_made_opening():
    state = to_open(50, "KH KS KD QH QS QD 9H", discard_bans={"7": ["always"]})
    assert reason(after(state, "lay KH KS KD"), "discard 9H") == "opening_incomplete"


def test_two_books_closed_on_the_way_to_the_minimum_bring_the_foot_that_needs_one():
    state = to_open(50, "4H 4S 4D 4C 5H 5S 5D 5C KH KS KD", book_size=4, **LOCKED)
    state = after(state, "lay 4H 4S 4D 4C", "lay 5H 5S 5D 5C")
    assert not state.players[0].in_foot
    assert after(state, "lay KH KS KD").players[0].in_foot


def test_a_meld_of_wilds_may_reach_the_minimum_a_card_at_a_time():
    hand = "2H 2S 2D 2C 2H 9H"
    assert reason(to_open(100, hand, wild_melds=True), "lay 2C 2D 2H") is None
    assert reason(to_open(101, hand, wild_melds=True), "lay 2C 2D 2H") == "opening_out_of_reach"


def test_a_half_made_opening_may_be_finished_a_card_at_a_time():
    state = after(to_open(60, "KH KS KD KC 2C 9H"), "lay KC KD KH")
    assert listed(hf.legal_moves(state)) == ["add 2C to #0", "add KS to #0", "add KS 2C to #0"]


def test_red_threes_that_may_be_melded_help_to_open():
    hand = "KH KS KD 3H 3D 3S 9H"
    assert reason(to_open(45, hand, meld_threes="always"), "lay KH KS KD") is None
    assert reason(to_open(46, hand, meld_threes="always"), "lay KH KS KD") == "opening_out_of_reach"


def test_a_lone_natural_among_wilds_counts_at_its_own_value():
    hand, rules = "KH 2H 2S 9H", {"min_naturals": 1, "wild_ratio": "any"}
    assert reason(to_open(50, hand, **rules), "lay KH 2H 2S") is None
    assert reason(to_open(55, hand, **rules), "lay KH 2H 2S") == "opening_out_of_reach"


def test_a_pair_whose_wild_needs_a_red_book_does_not_help_to_open():
    hand = "KH KS KD 7H 7S 2C 9H"
    assert reason(to_open(60, hand), "lay KH KS KD") is None
    state = to_open(60, hand, rank_wilds={"7": "after_book"})
    assert hf.check(state, hf.Lay("KH KS KD")).facts == hf.Facts(needed=60, laid=0, reachable=50)


def test_a_minimum_of_nothing_still_takes_a_meld():
    assert listed(hf.plan_opening(to_open(0, "KH KS 2C 9H"))) == ["lay KH KS 2C"]
    assert hf.plan_opening(to_open(0, "KH QS 2C 9H")) is None


def test_an_opening_of_one_meld_is_planned_with_the_meld_that_reaches_it():
    state = to_open(50, "KH KS KD QH QS QD AH AS AD 9H", opening_melds="one")
    assert listed(hf.plan_opening(state)) == ["lay AD AH AS"]


def must_meld_everything(hand, **rules):
    """Whether a player who must open with one meld, and may discard nothing, is not cornered."""
    bans = {name: ["always"] for name in ("4", "7", "K", "A", "wild")}
    state = to_open(50, hand, opening_melds="one", discard_bans=bans, **rules)
    return reason(state, f"discard {hand.split()[0]}") == "discard_banned"


@pytest.mark.parametrize(("kings", "can"), [(5, True), (7, False), (8, True)])
def test_what_the_one_meld_leaves_of_its_rank_must_make_a_meld_too(kings, can):
    hand = " ".join(["4H 4S 4D", *["KH", "KS", "KD", "KC"] * 2][: kings + 1])
    assert must_meld_everything(hand, book_size=5, second_meld="any_time") is can


@pytest.mark.parametrize(("sevens", "can"), [("7H 7S 7D 7C 7H 7S", True), ("7H 7S", False)])
def test_a_red_book_made_after_the_opening_lets_a_wild_join_its_rank(sevens, can):
    rules = {"book_size": 4, "rank_wilds": {"7": "after_book"}}
    assert must_meld_everything(f"AH AS AD {sevens} 2C", **rules) is can


def test_banned_cards_that_an_opening_leaves_are_no_discard():
    state = to_open(30, "KH KS KD 7H 7S", discard_bans={"7": ["always"]})
    assert reason(state, "lay KD KH KS") == "discard_banned"


def test_cards_that_the_opening_still_needs_are_not_kept():
    assert reason(to_open(50, "KH KS KD KC KC 9H", **LOCKED), "lay KD KH KS") == "packet_locked"


def test_a_red_three_that_waits_is_laid_when_a_later_meld_opens():
    rules = hf.Rules(pickup_size=3, red_threes="laid")
    state = hf.position(rules, hands={0: "KH KS QH QS QD 9H"}, pile="3H 8S KD", phase="draw")
    state = after(state, "take KH KS")
    assert state.teams[0].red_threes == ()
    assert after(state, "lay QH QS QD").teams[0].red_threes == hf.parse_cards("3H")


def test_of_150_cards_only_the_rank_that_can_open_in_one_meld_is_listed():
    moves = only_just("one")()
    melds = [move for move in moves if isinstance(move, hf.Lay)]
    assert {move.cards[0].rank for move in melds} == {hf.Rank.ACE}
    assert hf.Lay("AH AH AH") in melds


def test_twelve_black_books_are_split_around_twelve_kings_that_wait():
    call = black_books(12)
    team = hf.apply_all(*call.args, call().moves).teams[0]
    assert [meld.book for meld in team.melds] == ["black"] * 12
