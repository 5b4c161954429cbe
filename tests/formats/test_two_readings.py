"""Text that a program and a person would read differently is never read silently."""

import pytest

import handfoot as hf
from tests.engine.situations import opened

MELDS = ("7C 7D 7C 7D 7H", "AC AS AD", "4C 4D 4H", "10C 10D 10H", "KC KD KH")
TABLE = opened("7H 7S 10H 10S AH KH KS 9C 2C JK", *MELDS)


@pytest.mark.parametrize(
    ("text", "lang"),
    [
        ("add 2 7s", "en"),
        ("ADD 2 7S", "en"),
        ("add 2 7", "en"),
        ("add two k", "en"),
        ("add 7s", "en"),
        ("add Ks to kings", "en"),
        ("add a joker", "en"),
        ("add a 2 to aces", "en"),
        ("add jk to 4", "en"),
        ("acrescentar dez", "pt"),
        ("acrescentar dois 7", "pt"),
        ("acrescentar 2 Ks", "pt"),
    ],
)
def test_a_move_with_two_readings_is_refused(text, lang):
    with pytest.raises(hf.ParseError, match=r"could mean|pode significar"):
        hf.parse_move(text, TABLE, lang)


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("add two 7s", "add 7H 7S to #0"),
        ("add 7S", "add 7S to #0"),
        ("add 7s to #0", "add 7S to #0"),
        ("add 2c 7s", "add 7S 2C to #0"),
        ("add 7 2", "add 7H 2C to #0"),
        ("add 2 7 7", "add 7H 7S 2C to #0"),
        ("add a", "add AH to #1"),
        ("add jk to 7", "add JK to #0"),
    ],
)
def test_its_neighbours_with_one_reading_are_read(text, move):
    assert str(hf.parse_move(text, TABLE)) == move


@pytest.mark.parametrize(
    "left", ["two 7s", "2 7s", "k 4 Ks", "a joker", "A king", "k, a red 3", "x2 k", "X2 K"]
)
def test_card_text_with_two_readings_is_refused(left):
    with pytest.raises(hf.ParseError, match=r"a count|an ace"):
        hf.score_team(hf.Rules(), left=left)


@pytest.mark.parametrize(
    ("left", "cost"),
    [("2, 7s", 25), ("2C 7S", 25), ("a, joker", 70), ("a a joker", 90), ("k a joker", 80)],
)
def test_a_comma_or_a_suit_settles_card_text(left, cost):
    assert hf.score_team(hf.Rules(), left=left).left == -cost


@pytest.mark.parametrize("line", ["add two 7s to #0", "add a joker to #1", "lay 3 KS"])
def test_a_typed_record_has_no_counts_or_articles(line):
    with pytest.raises(hf.ParseError, match="line 4"):
        hf.parse_record(f"format = 1\nseed = 7\n[moves]\n{line}\n")
