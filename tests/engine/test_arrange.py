"""A whole turn at once."""

import pickle
from itertools import permutations

import pytest

import handfoot as hf
from tests.engine.situations import FIVES, after, in_foot, listed, opened, unopened

SIX_KINGS = "KH KS KD KC KH KS"


def reasons(arrangement):
    assert arrangement.moves is None
    return {place: violation.reason for place, violation in arrangement.problems.items()}


def test_an_old_meld_closes_before_a_new_one_of_its_rank_starts():
    state = opened("KD KC KC KD 4H 9H", SIX_KINGS)
    done = hf.arrange(state, lay=["KC KC KD"], add={0: "KD"}, discard="4H")
    assert listed(done.moves) == ["add KD to #0", "lay KC KC KD", "discard 4H"]
    assert (done.problems, done.points, done.needs_permission) == ({}, 40, False)
    assert hf.apply_all(state, done.moves).turn == 1


def test_the_order_of_the_groups_never_matters():
    groups = ["KC KC KD", f"{SIX_KINGS} KD", "4H 4S 4D"]
    state = unopened(" ".join([*groups, "9H 8H"]))
    found = {hf.arrange(state, lay=order) for order in permutations(groups)}
    assert len(found) == 1
    assert len(hf.apply_all(state, found.pop().moves).teams[0].melds) == 3


def test_a_group_is_split_around_the_cards_that_wait():
    state = unopened("9H 9S KH KS KD 4H 8H", pile="KC 9D", phase="draw", rules={"pickup_size": 7})
    done = hf.arrange(after(state, "take 9H 9S"), lay=["KH KS KD KC"], discard="4H")
    assert listed(done.moves) == ["lay KD KH KS", "add KC to #1", "discard 4H"]


def test_the_wild_that_opens_goes_where_it_lets_most_cards_down():
    rules = {"pickup_size": 7, "opening_minimums": [90]}
    state = unopened("9H 9S 4H 4S AH AS 2C 8H 6H", pile="2C 9D", phase="draw", rules=rules)
    state = after(state, "take 9H 9S")
    done = hf.arrange(state, lay=["4H 4S 2C", "AH AS 2C"])
    assert listed(done.moves) == ["lay AH AS 2C", "lay 4H 4S 2C"]


def test_waiting_cards_cannot_help_to_open():
    state = unopened("9H 9S KH KS QH QS QD", pile="KC 9D", phase="draw", rules={"pickup_size": 7})
    done = hf.arrange(after(state, "take 9H 9S"), lay=["KH KS KC"])
    assert reasons(done) == {("turn", 0): "opening_incomplete"}


def test_the_one_meld_that_opens_comes_first():
    rules = {"opening_melds": "one", "opening_minimums": [30]}
    state = unopened("4H 4S 4D 4C 4H KH KS KD 9H 8H", rules=rules)
    assert listed(hf.arrange(state, lay=["4H 4S 4D 4C 4H", "KH KS KD"]).moves)[0] == "lay KD KH KS"


def test_the_book_that_brings_a_packet_comes_last():
    state = opened("KD 9H 9S 9D 4H 8H", SIX_KINGS, rules={"packet_pickup": ["own_book"]})
    turn = {"lay": ["9H 9S 9D"], "add": {0: "KD"}}
    assert listed(hf.arrange(state, **turn).moves) == ["lay 9D 9H 9S", "add KD to #0"]
    assert reasons(hf.arrange(state, **turn, discard="4H")) == {("turn", 0): "move_after_reveal"}


def test_each_faulty_group_is_named():
    state = opened("KH KS QH QS QD 4H 9H 2C")
    done = hf.arrange(state, lay=["KH KS", "QH QS QD"], add={0: "4H", 1: "2C"}, discard="AH")
    assert reasons(done) == {
        ("lay", 0): "meld_too_short",
        ("add", 0): "mixed_ranks",
        ("add", 1): "no_such_meld",
        ("discard", 0): "cards_not_held",
    }
    assert done.points == 75


def test_a_card_in_two_groups_faults_both():
    done = hf.arrange(opened("KH KS 2C QH QS 4H"), lay=["KH KS 2C", "QH QS 2C"])
    assert reasons(done) == {("lay", 0): "cards_not_held", ("lay", 1): "cards_not_held"}


def test_too_few_points_fault_the_turn_once_it_has_a_discard():
    state = unopened("KH KS KD QH QS QD 4H")
    assert listed(hf.arrange(state, lay=["KH KS KD"]).moves) == ["lay KD KH KS"]
    done = hf.arrange(state, lay=["KH KS KD"], discard="4H")
    assert reasons(done) == {("turn", 0): "opening_incomplete"}


def test_a_banned_discard_is_the_discard_s_fault():
    state = opened("7H 4H 9H", rules={"discard_bans": {"7": ["always"]}})
    assert reasons(hf.arrange(state, discard="7H")) == {("discard", 0): "discard_banned"}


def test_a_turn_that_goes_out_says_that_it_needs_permission():
    state, turn = in_foot("KH KS KD 4H"), {"lay": ["KH KS KD"], "discard": "4H"}
    done = hf.arrange(hf.view(state, 0), **turn)
    assert done.needs_permission
    assert hf.apply_all(after(state, "ask", "yes"), done.moves).round_is_over
    assert not hf.arrange(after(state, "ask", "yes"), **turn).needs_permission
    refused = hf.arrange(after(state, "ask", "no"), **turn)
    assert reasons(refused) == {("turn", 0): "permission_refused"}


def test_a_going_out_turn_is_staged_on_a_supposed_yes():
    state, lay = in_foot("KH KS KD 4H"), [hf.Lay("KH KS KD")]
    assert hf.preview(hf.view(state, 0), lay, assume_permission=True).hand == hf.parse_cards("4H")
    with pytest.raises(hf.IllegalMoveError, match="Ask your partner"):
        hf.preview(hf.view(state, 0), lay)
    with pytest.raises(hf.IllegalMoveError, match="said no"):
        hf.preview(hf.view(after(state, "ask", "no"), 0), lay, assume_permission=True)


def test_only_the_player_who_has_drawn_has_a_turn_to_arrange():
    state = opened("5C 4H 9H")
    assert reasons(hf.arrange(hf.view(state, 1), add={0: "5C"})) == {("turn", 0): "not_your_turn"}
    assert reasons(hf.arrange(opened("4H", phase="draw"))) == {("turn", 0): "wrong_phase"}
    assert hf.arrange(state).moves == ()


def test_bad_arguments_are_refused_at_once():
    state = opened("5C 4H 9H")
    with pytest.raises(hf.InvalidStateError, match="at most 100 groups"):
        hf.arrange(state, lay=iter(lambda: FIVES, None))
    with pytest.raises(TypeError, match="a list of melds"):
        hf.arrange(state, lay=FIVES)
    with pytest.raises(TypeError, match="a mapping by meld"):
        hf.arrange(state, add=["5C"])


def test_an_arrangement_is_a_value():
    done = hf.arrange(opened("5C 4H 9H"), lay=["4H"])
    assert pickle.loads(pickle.dumps(done)) == done
    with pytest.raises(TypeError):
        done.problems["turn", 0] = None
