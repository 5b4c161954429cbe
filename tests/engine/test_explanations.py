"""What a screen is told when a meld is short, a foot waits for a book or the pile is frozen."""

import handfoot as hf
from tests.engine.situations import RED_BOOKS, opened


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
