import pytest

import handfoot as hf
from handfoot import Reason
from tests.engine.refusals import REFUSALS
from tests.engine.situations import FIVES, RED_BOOKS, after, in_foot, opened, unopened

EXACT_SINGLE_MOVES = [k for k, r in REFUSALS.items() if ";" not in r.moves and ".rank" not in k]


@pytest.mark.parametrize("key", REFUSALS)
def test_a_refusal_has_its_reason_and_its_facts(key):
    violation = REFUSALS[key].violation()
    assert violation.reason == key.partition(".")[0]
    assert violation.facts == hf.Facts(**REFUSALS[key].facts)


@pytest.mark.parametrize("key", EXACT_SINGLE_MOVES)
def test_a_client_gets_the_same_refusal_from_its_view(key):
    state, move, _, seat = REFUSALS[key]
    view = hf.view(state, state.to_act if seat is None else seat)
    assert hf.check(view, hf.parse_move(move)) == REFUSALS[key].violation()


def test_every_reason_has_a_situation():
    assert {key.partition(".")[0] for key in REFUSALS} == set(Reason)


@pytest.mark.parametrize(
    ("state", "move", "reason"),
    [
        (opened("4H KH", phase="draw"), "lay AH", Reason.WRONG_PHASE),
        (opened("4H KH"), "add 3H to #9", Reason.CARDS_NOT_HELD),
        (opened("3H KH"), "add 3H to #9", Reason.NO_SUCH_MELD),
        (opened("3H KH"), "lay 3H KH", Reason.THREES_NOT_MELDABLE),
        (opened("4H KH"), "lay 4H KH", Reason.MIXED_RANKS),
        (opened("2H KH"), "lay 2H", Reason.WILD_MELD_NOT_ALLOWED),
        (opened("2H KH"), "lay", Reason.MELD_TOO_SHORT),
        (opened("2H 2S 2D 2C JK 4H"), "add 2H 2S 2D 2C JK to #0", Reason.MELD_TOO_LONG),
        (opened("5C 2H JK 4H"), "lay 5C 2H JK", Reason.TOO_MANY_WILDS),
        (in_foot("5C 5C 5H", FIVES), "lay 5C 5C 5H", Reason.DUPLICATE_MELD),
        (in_foot("KH KS KD", *RED_BOOKS, permission=False), "lay KH KS KD", Reason.BOOKS_MISSING),
        (in_foot("KH KS KD"), "lay KH KS KD", Reason.DISCARD_REQUIRED),
    ],
)
def test_of_several_reasons_the_earliest_is_given(state, move, reason):
    assert hf.check(state, hf.parse_move(move)).reason is reason


def test_naturals_on_a_wild_meld_are_mixed_ranks():
    state = opened("KH 4H", "2H 2S JK", rules={"wild_melds": True})
    assert hf.check(state, hf.Add("KH", 0)).facts.ranks == (None, hf.Rank.KING)


def test_the_points_in_reach_count_what_is_already_laid():
    state = after(unopened("KH KS KD 4H 4S 2C 9H"), "lay KH KS KD")
    assert hf.check(state, hf.Lay("4H 4S 2C")) is None
    assert hf.check(state, hf.Add("2C", 0)) is None
    state = after(
        unopened("KH KS KD 4H 4S 2C 9H", rules={"opening_minimums": [60]}), "lay KH KS KD"
    )
    assert hf.check(state, hf.Add("2C", 0)).facts == hf.Facts(needed=60, laid=30, reachable=50)
