"""Scoring under the rules for ranks and threes, from cards and from counts."""

import attrs
import pytest

import handfoot as hf

BASIC, KNEE, PENNIES = map(hf.preset, ["basic", "hand_knee_foot", "pennies"])
THREES = hf.Rules(meld_threes="books")
ON_OPENING = hf.Rules(red_threes="laid", red_threes_need="opening")
ONE_A_RANK = hf.Rules(second_meld="never", wild_melds=True)
WILD_MELDS = hf.Rules(wild_melds=True)
KINGS, JACKS, WILDS = {"k": 7}, {"j": 5, "2": 2}, {"2": 6, "jk": 1}


@pytest.mark.parametrize(
    ("rules", "cards", "counts", "total"),
    [
        (BASIC, {}, {}, 0),
        (
            BASIC,
            {"melds": [KINGS, JACKS, "4 4 4"], "left": "3R a", "went_out": True, "adjustment": 7},
            {"red_books": 1, "black_books": 1, "melded": 175, "left": 320}
            | {"went_out": True, "adjustment": 7},
            762,
        ),
        (
            KNEE,
            {"melds": [{"7": 7}, {"5": 7}, KINGS, JACKS, WILDS], "red_threes": 8},
            {"rank_books": {"7": 1, 5: 1}, "red_books": 1, "black_books": 1, "wild_books": 1}
            | {"melded": 400, "red_threes": 8},
            11_300 + 400 + 1100,
        ),
        (
            PENNIES,
            {"melds": [{"7": 5, "2": 2}], "red_threes": 8},
            {"rank_books": {"seven": 1}, "melded": 65, "red_threes": 8},
            1500 + 65 + 1000,
        ),
        (
            PENNIES,
            {"melds": [KINGS], "red_threes": 8},
            {"rank_books": {"K": 1, "7": 0}, "melded": 70, "red_threes": 8},
            500 + 70 - 1000,
        ),
        (ON_OPENING, {"red_threes": 2, "left": "k"}, {"red_threes": 2, "left": -10}, -210),
        (ON_OPENING, {"melds": ["k k k"], "red_threes": 2}, {"melded": 30, "red_threes": 2}, 230),
        (
            attrs.evolve(ON_OPENING, book_cards_score=False),
            {"melds": [KINGS], "red_threes": 1},
            {"red_books": 1, "red_threes": 1},
            600,
        ),
        (THREES, {"melds": ["3R 3B 3B 2"]}, {"melded": 20, "left": 310}, -290),
        (THREES, {"melds": [{"3": 7}]}, {"rank_books": {"3": 1}, "melded": 35}, 535),
    ],
)
def test_counts_score_as_the_cards_do(rules, cards, counts, total):
    score = hf.score_team(rules, **cards)
    assert hf.score_counts(rules, **counts) == score
    assert score.total == total


def test_a_counted_black_book_with_no_bonus_of_its_own_earns_a_black_one():
    rules = hf.Rules(rank_wilds={"J": "counted"}, red_threes="laid", red_threes_need="J")
    score = hf.score_team(rules, melds=[JACKS], red_threes=1)
    assert (score.books, score.red_threes) == (300, 100)


def test_melded_threes_need_a_colour_only_where_it_changes_the_score():
    with pytest.raises(hf.ParseError, match="red three or a black one"):
        hf.score_team(THREES, melds=["3 3 3"])
    assert hf.score_team(attrs.evolve(THREES, red_threes="laid"), melds=["3 3 3"]).total == -15
    assert hf.score_team(hf.Rules(meld_threes="always"), melds=["3 3 3"]).total == 15
    assert hf.score_team(PENNIES, melds=["k k k", "3 3 3"]).total == 45


@pytest.mark.parametrize(
    ("rules", "counts", "cause"),
    [
        (BASIC, {"red_books": -1}, "red_books: must be 0 or more, not -1"),
        (BASIC, {"rank_books": {"7": -1}}, "must be 0 or more"),
        (BASIC, {"melded": -5}, "melded: must be 0 or more"),
        (BASIC, {"wild_books": 1}, "wild_books: these rules have no wild books"),
        (BASIC, {"red_threes": 1}, "not laid"),
        (KNEE, {"red_threes": 13}, "from 0 to 12"),
        (BASIC, {"rank_books": {"3": 1}}, "4 to A, not '3'"),
        (BASIC, {"rank_books": {"2": 1}}, "4 to A, not '2'"),
        (BASIC, {"rank_books": {"sevens": 1}}, "not 'sevens'"),
        (BASIC, {"rank_books": {"K": 1, "king": 1}}, "K is given twice"),
        (BASIC, {"red_books": 23}, "red_books: the 216 cards in play"),
        (BASIC, {"red_books": 30}, "red_books: the 216 cards in play"),
        (BASIC, {"red_books": 22, "black_books": 1}, "black_books: the 216 cards in play"),
        (BASIC, {"red_books": 21, "rank_books": {"7": 2}}, "216 cards in play"),
        (WILD_MELDS, {"black_books": 4, "wild_books": 3}, "216 cards in play"),
        (ONE_A_RANK, {"red_books": 6, "black_books": 6}, "216 cards in play"),
        (BASIC, {"melded": 2321}, "melded: all the cards in play come to 2,320 points"),
        (BASIC, {"left": -4761}, "left: all the cards in play come to 4,760 points"),
        (BASIC, {"red_books": 10**100}, "216 cards in play"),
        (BASIC, {"rank_books": {"7": 3}}, "16 cards of that rank in play"),
        (BASIC, {"black_books": 25}, "24 wilds in play"),
        (PENNIES, {"rank_books": {"7": 11}}, "cards of that rank in play"),
        (KNEE, {"wild_books": 6}, "36 wilds in play"),
        (ONE_A_RANK, {"wild_books": 2}, "one meld of each rank"),
        (ONE_A_RANK, {"rank_books": {"7": 2}}, "one meld of each rank"),
        (ONE_A_RANK, {"red_books": 12}, "one meld of each rank"),
        (hf.Rules(book_size=6, min_naturals=6, black_books_needed=0), {"black_books": 1}, "black"),
    ],
)
def test_a_count_that_the_rules_do_not_allow(rules, counts, cause):
    with pytest.raises(hf.InvalidStateError, match=cause):
        hf.score_counts(rules, **counts)


@pytest.mark.parametrize(
    ("rules", "counts", "points"),
    [
        (BASIC, {"rank_books": {"7": 2}}, 2 * 500),
        (BASIC, {"red_books": 22}, 22 * 500),
        (BASIC, {"red_books": 20, "rank_books": {"7": 2}}, 22 * 500),
        (BASIC, {"black_books": 22}, 22 * 300),
        (WILD_MELDS, {"black_books": 3, "wild_books": 3}, 3 * 300 + 3 * 1500),
        (hf.Rules(rank_wilds={"7": "counted"}), {"rank_books": {"7": 4}}, 4 * 500),
        (hf.Rules(wild_melds=True, wild_book_bonus=100), {"wild_books": 3}, 3 * 100),
    ],
)
def test_as_many_books_as_the_decks_can_supply(rules, counts, points):
    assert hf.score_counts(rules, **counts).books == points


@pytest.mark.parametrize(
    "wrong",
    [{"red_books": True}, {"melded": 5.0}, {"left": "k"}, {"rank_books": ["7"]}, {"went_out": 1}],
    ids=str,
)
def test_wrong_types(wrong):
    with pytest.raises(TypeError, match="must be"):
        hf.score_counts(BASIC, **wrong)
