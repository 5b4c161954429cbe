"""What a screen is told when a meld is short, a foot waits for a book or the pile is frozen."""

import pytest

import handfoot as hf
from tests.engine.situations import RED_BOOKS, opened, unopened


def test_a_short_meld_among_several_is_named_by_its_rank():
    laid = hf.arrange(opened("4C 4D 6C 6D 6H KH"), lay=["4C 4D", "6C 6D 6H"])
    assert {place: str(why) for place, why in laid.problems.items()} == {
        ("lay", 0): "A meld of fours needs at least 3 cards, not 2."
    }


def test_one_card_for_a_book_and_one_for_a_meld_are_both_played():
    melds = {0: [RED_BOOKS[0], "KH KS KD"]}
    state = hf.position(hf.preset("family"), hands={0: "5C KC 4H 9H"}, melds=melds)
    assert set(hf.arrange(state, add={0: "5C", 1: "KC"}).moves) == {
        hf.Add("5C", 0),
        hf.Add("KC", 1),
    }


def test_in_pennies_a_partners_books_do_not_bring_the_foot():
    state = hf.position(hf.preset("pennies"), hands={0: "KH KS KD 4H"}, melds={0: RED_BOOKS})
    assert str(hf.check(state, hf.Lay("KH KS KD"))) == (
        "Keep a card as well as your discard: your foot comes when you close a book yourself."
    )
    assert hf.needs(hf.view(state, None), 0).packet_books == (1, 0, 1, 0, 1, 0)
    assert hf.needs(hf.new_game(seed=1), 0).packet_books == (0, 0, 0, 0)


@pytest.mark.parametrize(
    ("causes", "pile", "frozen"),
    [
        (["wild"], "2C 9D", [True, True]),
        (["wild"], "9D 2C", [True, True]),
        (["wild"], "4C 9D", [False, False]),
        (["unopened"], "4C 9D", [False, True]),
    ],
)
def test_each_team_is_told_whether_the_pile_is_frozen_for_it(causes, pile, frozen):
    rules = {"pickup_size": 7, "pickup_freeze": True, "freeze_causes": causes}
    state = opened("4H KH", pile=pile, rules=rules)
    assert [hf.needs(state, team).pile_frozen for team in (0, 1)] == frozen
    assert not hf.needs(unopened("4H KH", pile=pile), 0).pile_frozen
