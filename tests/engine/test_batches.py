"""Batches, and what may be taken back or staged on a client."""

import pytest

import handfoot as hf
from tests.engine.situations import after, in_foot, opened, unopened

OPENING = unopened("KH KS KD QH QS QD 4H 9H")
KINGS, QUEENS = hf.Lay("KH KS KD"), hf.Lay("QH QS QD")


def facing(pile, **rules):
    return opened("9H 9S 4H KH", pile=pile, phase="draw", rules={"pickup_size": 3, **rules})


def test_a_batch_is_its_moves_in_turn():
    moves = [KINGS, QUEENS, hf.Discard("4H")]
    assert hf.apply_all(OPENING, iter(moves), seat=0) == after(OPENING, *map(str, moves))
    assert hf.apply_all(OPENING, moves).ply == 3
    assert hf.apply_all(OPENING, []) == OPENING


def test_the_error_has_the_index_of_the_refused_move():
    with pytest.raises(hf.IllegalMoveError, match="Move at index 2: You do not hold AH") as error:
        hf.apply_all(OPENING, [KINGS, QUEENS, hf.Discard("AH")])
    assert error.value.index == 2


@pytest.mark.parametrize(
    ("state", "text", "undoable"),
    [
        (OPENING, "lay KH KS KD", True),
        (opened("5C 4H"), "add 5C to #0", True),
        (facing("4S 7S 9D"), "take 9H 9S", True),
        (facing("4S 3H 9D"), "take 9H 9S", True),
        (facing("4S 3H 9D", red_threes="laid"), "take 9H 9S", False),
        (facing("4S 9D", short_pile="fill"), "take 9H 9S", False),
        (opened("5C"), "add 5C to #0", False),
        (in_foot("KH KS KD", rules={"floating": True}), "lay KH KS KD", False),
        (in_foot("KH KS KD 4H"), "ask", False),
        (facing("9D"), "draw", False),
        (OPENING, "discard 4H", False),
    ],
)
def test_only_a_meld_that_reveals_nothing_may_be_undone_staged_or_followed(state, text, undoable):
    move, view = hf.parse_move(text), hf.view(state, 0)
    assert hf.can_undo(state, move) == hf.can_undo(view, move) == undoable
    with pytest.raises(hf.IllegalMoveError) as error:
        hf.apply_all(state, [move, hf.Deal()])
    reason = "wrong_phase" if undoable else "move_after_reveal"
    assert (error.value.index, error.value.violation.reason) == (1, reason)
    if undoable:
        assert hf.preview(view, [move]) == hf.view(hf.apply(state, move), 0)
    else:
        with pytest.raises(hf.IllegalMoveError) as error:
            hf.preview(view, [move])
        assert (error.value.index, error.value.violation.reason) == (0, "move_after_reveal")


def test_an_illegal_move_is_neither_undoable_nor_staged():
    assert not hf.can_undo(OPENING, hf.Lay("KH KS"))
    with pytest.raises(hf.IllegalMoveError, match="index 1: You do not hold"):
        hf.preview(hf.view(OPENING, 0), [KINGS, KINGS])
