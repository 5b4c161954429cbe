"""The sequence that `legal_moves` returns, and the helpers that a screen builds on it."""

import pickle
import random

import pytest

import handfoot as hf
from tests.engine.situations import BOOKS, after, in_foot, listed, opened, unopened

STATE = opened("5C KH KS KD 4H 4H 2C")
MOVES = [
    *("add 2C to #0", "add 5C to #0", "add 5C 2C to #0", "lay 4H 4H 2C"),
    *("lay KD KH 2C", "lay KD KH KS", "lay KD KH KS 2C"),
    *("discard 4H", "discard 5C", "discard KD", "discard KH", "discard KS", "discard 2C"),
]


def test_every_move_is_listed_once_in_a_fixed_order():
    assert listed(hf.legal_moves(STATE)) == MOVES


def test_it_behaves_as_a_sequence():
    moves = hf.legal_moves(STATE)
    plain = list(moves)
    assert [moves[index] for index in range(-len(moves), len(moves))] == plain * 2
    assert list(moves[2:9:3]) == plain[2:9:3]
    assert list(reversed(moves)) == plain[::-1]
    assert [moves.index(move) for move in plain] == list(range(len(MOVES)))
    assert moves == plain == hf.legal_moves(hf.view(STATE, 0))
    assert pickle.loads(pickle.dumps(moves)) == plain
    assert random.Random(0).sample(moves, 3) == random.Random(0).sample(plain, 3)
    for index in (len(moves), -len(moves) - 1):
        with pytest.raises(IndexError):
            moves[index]


def test_in_accepts_any_suits_that_are_held():
    assert hf.Lay("KH KS 2C") in hf.legal_moves(STATE)
    assert hf.Lay("KH KC 2C") not in hf.legal_moves(STATE)
    facing = opened("9C 9H 9S 4H", pile="9D", phase="draw", rules={"pickup_size": 7})
    assert listed(hf.legal_moves(facing)) == ["draw", "take 9C 9H"]
    assert hf.Take("9H 9S") in hf.legal_moves(facing)


@pytest.mark.parametrize("seat", [1, 2, None])
def test_only_the_seat_to_act_has_moves(seat):
    assert hf.legal_moves(hf.view(STATE, seat)) == []
    assert hf.moves_with(hf.view(STATE, seat), "4H") == []


@pytest.mark.parametrize(
    ("selection", "moves"),
    [
        ("2C", ["add 2C to #0", "discard 2C"]),
        ("KS KH 2C", ["lay KH KS 2C"]),
        ("KH KS", []),
        ("AH", []),
        ("", []),
    ],
)
def test_moves_with_a_selection(selection, moves):
    assert listed(hf.moves_with(hf.view(STATE, 0), selection)) == moves


def test_with_nothing_selected_come_the_moves_that_use_no_card():
    rules = {"pickup_size": 7, "pickup_with": ["existing_meld"]}
    facing = opened("9H 4H", pile="5C", phase="draw", rules=rules)
    assert listed(hf.moves_with(facing, "")) == ["draw", "take to #0"]
    assert listed(hf.moves_with(in_foot("KH KS KD 4H"), [])) == ["ask"]


def test_needs_counts_down_to_the_opening():
    state = unopened("KH KS KD QH QS QD 4H")
    steps = [state, after(state, "lay KH KS KD"), after(state, "lay KH KS KD", "lay QH QS QD")]
    wanted = [(False, 50), (False, 20), (True, 0)]
    assert [(hf.needs(at, 0).opened, hf.needs(at, 0).points) for at in steps] == wanted


@pytest.mark.parametrize(
    ("state", "sentence"),
    [
        (unopened("4H"), "Needs 50 points to open."),
        (unopened("4H", rules={"opening_minimums": [0]}), "Needs a meld to open."),
        (
            opened("4H", *BOOKS[1:3]),
            "To go out, needs 1 red book, 1 black book, a player in the foot and permission.",
        ),
        (opened("4H", *BOOKS, rules={"teams": "solo"}), "To go out, needs a player in the foot."),
        (
            in_foot("4H 9H", rules={"partner_foot": "played", "permission": "none"}),
            "To go out, needs a partner further on with the foot.",
        ),
        (in_foot("4H", permission=True), "Has what it needs to go out."),
    ],
)
def test_needs_as_a_sentence(state, sentence):
    assert str(hf.needs(state, 0)) == sentence


@pytest.mark.parametrize(("rounds", "phase"), [(2, "round_over"), (1, "game_over")])
def test_a_team_that_has_gone_out_needs_nothing(rounds, phase):
    state = after(in_foot("4H", permission=True, rules={"rounds": rounds}), "discard 4H")
    assert state.phase.value == phase
    for at in (state, hf.view(state, None)):
        assert str(hf.needs(at, 0)) == "Has what it needs to go out."
        assert not hf.needs(at, 1).permission


def test_needs_names_what_going_out_lacks():
    state = in_foot("4H 9H", *BOOKS[1:], rules={"partner_foot": "picked_up"})
    assert hf.needs(hf.view(state, None), 0) == hf.Needs(
        opened=True,
        points=0,
        red_books=1,
        black_books=0,
        wild_books=0,
        foot=False,
        waiting_for=[2],
        permission=True,
        packet_books=[0, 0, 0, 0],
    )
    allowed = in_foot("4H", permission=True)
    assert [hf.needs(allowed, team).permission for team in (0, 1)] == [False, True]


def test_index_finds_the_move_listed_for_other_suits_or_another_way_to_write_a_depth():
    moves = hf.legal_moves(opened("KH KS KD KC 4H"))
    assert moves[moves.index(hf.Lay("KD KH KS"))] == hf.Lay("KC KD KH")
    assert moves.count(hf.Lay("KD KH KS")) == 1
    with pytest.raises(ValueError, match=r"Lay\(cards='KC KC KD'\) is not among"):
        moves.index(hf.Lay("KC KC KD"))
    with pytest.raises(ValueError, match="is not among"):
        moves.index(hf.Lay("KC KD KH"), 1)
    takes = hf.legal_moves(opened("9H 9S 9C", pile="4H 9D", phase="draw", rules={"pickup_size": 7}))
    assert takes[takes.index(hf.Take("9H 9S", depth=2))] == hf.Take("9C 9H")
