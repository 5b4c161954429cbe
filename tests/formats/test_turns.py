"""`parse_turn`: several moves, the choice among readings, and text that is no move at all."""

import re
from random import Random

import pytest

import handfoot as hf
from examples.custom_rules import MostOpenMelds
from tests.engine.situations import opened, unopened

FAMILY = hf.preset("family")
HAND = "KH KS KD 7H 7S 3S 3H JK 2C 9H 9S QH QS QD 4H 4S 4D 10H AH"
PLAYING = hf.position(FAMILY, hands={0: HAND}, melds={0: ["7C 7D 7C", "AC AS AD"]})
DRAWING = hf.position(
    FAMILY,
    hands={0: "9H 9S 9C 4C KD"},
    melds={0: ["AH AS AD"]},
    pile="5C 6C 8C JC QC 4D 9D",
    phase="draw",
)


def read(text, state=PLAYING, lang="en"):
    return "; ".join(map(str, hf.parse_turn(text, state, lang)))


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        ("lay k k k q q q", "lay KD KH KS; lay QD QH QS"),
        ("kkk, qqq, discard 3b", "lay KD KH KS; lay QD QH QS; discard 3S"),
        ("lay 3 kings and a joker, 3 queens and a 2", "lay KD KH KS JK; lay QD QH QS 2C"),
        ("kings with a joker and queens", "lay KD KH KS JK; lay QD QH QS"),
        ("lay 3 kings and a joker to the aces", "lay KD KH KS; add JK to #1"),
        ("add a 7 and a joker to the sevens", "add 7H JK to #0"),
        ("add to the sevens a joker", "add JK to #0"),
        ("lay 9 9 2\nadd jk to aces", "lay 9H 9S 2C; add JK to #1"),
        ("lay k k k; add 2 to kings", "lay KD KH KS; add 2C to #2"),
        ("lay k k 2, discard KD", "lay KH KS 2C; discard KD"),
        ("lay ks", "lay KD KH KS"),
        ("add 7's", "add 7H 7S to #0"),
        ("add 7 #0", "add 7H to #0"),
        ("add jk to 0", "add JK to #0"),
        ("put the 9 on the pile", "discard 9H"),
        ("put a 7 on the discard pile", "discard 7H"),
        ("throw a 7 on the pile", "discard 7H"),
        ("put a 7 on our pile", "add 7H to #0"),
        ("add a 7 to the pile of sevens", "add 7H to #0"),
        ("add the sevens to the pile", "add 7H 7S to #0"),
        ("add two more sevens", "add 7H 7S to #0"),
        ("kings w/ joker and queens", "lay KD KH KS JK; lay QD QH QS"),
        ("drop 9", "discard 9H"),
    ],
)
def test_a_turn(text, moves):
    assert read(text) == moves


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        ("take the 9 with two 9s", "take 9C 9H"),
        ("take the pile with my nines", "take 9C 9H"),
        ("take 7 cards", "take 9C 9H"),
        ("take 2 cards", "draw"),
        ("take the discard pile, add 9, discard 4", "take 9C 9H; add 9S to #1; discard 4C"),
    ],
)
def test_the_start_of_a_turn(text, moves):
    assert read(text, DRAWING) == moves


@pytest.mark.parametrize(
    ("text", "meanings"),
    [
        ("add 2 7s", "'add 7S 2C to #0' or 'add 7H 7S to #0'"),
        ("add a joker", "'add AH JK to #1', 'add JK to #0' or 'add JK to #1'"),
        ("lay 9 9 wild", "'lay 9H 9S 2C' or 'lay 9H 9S JK'"),
        ("add the 7 to the pile", "'add 7H to #0' or 'discard 7H'"),
        ("throw down a 7", "'add 7H to #0' or 'discard 7H'"),
        ("drop 7", "'add 7H to #0' or 'discard 7H'"),
        ("lay k k k 2 q q q", "'lay KD KH KS; lay QD QH QS 2C' or 'lay KD KH KS 2C; lay QD QH QS'"),
    ],
)
def test_two_legal_readings_are_named(text, meanings):
    with pytest.raises(hf.ParseError, match=re.escape(f"That could mean {meanings}.")):
        read(text)


@pytest.mark.parametrize(
    ("hand", "text", "move"),
    [
        ("7H 7D 2C", "add 2 7s", "add 7D 7H to #0"),
        ("7S 2C", "add 2 7s", "add 7S 2C to #0"),
        ("7H 7D 2C", "add 2 sevens", "add 7D 7H to #0"),
        ("JK", "add a joker", "add JK to #0"),
        ("9H 9S JK", "lay 9 9 wild", "lay 9H 9S JK"),
        ("AH AS JK", "lay a a joker", "lay AH AS JK"),
        ("AH AS AD JK", "lay two aces and a joker", "lay AD AH JK"),
    ],
)
def test_a_hand_that_allows_one_reading_settles_it(hand, text, move):
    assert read(text, opened(f"{hand} 4H 5H", "7C 7D 7C")) == move


def test_meld_is_whichever_of_lay_and_add_is_legal():
    def sevens(**rules):
        return opened("7H 7S 7D 4H 5H", "7C 7D 7C", rules=rules)

    assert read("meld sevens", sevens()) == "add 7D 7H 7S to #0"
    with pytest.raises(hf.ParseError, match="'lay 7D 7H 7S' or 'add 7D 7H 7S to #0'"):
        read("meld sevens", sevens(second_meld="any_time"))


def test_a_book_and_a_meld_of_one_rank_are_told_apart():
    state = hf.position(
        FAMILY, hands={0: "7H 4H 5H"}, melds={0: ["7C " * 4 + "7D " * 3, "7S " * 3]}
    )
    assert read("add a 7 to the book", state) == "add 7H to #0"
    assert read("add a 7 to the meld of sevens", state) == "add 7H to #1"
    with pytest.raises(hf.ParseError, match="could mean"):
        read("add a 7", state)


def test_take_2_may_be_a_draw_or_a_claim_on_a_two():
    rules = {"pickup_size": 7, "pickup_wilds": True, "wild_melds": True}
    state = opened("2H 2S 4H KH", pile="5H 2D", phase="draw", rules=rules)
    with pytest.raises(hf.ParseError, match="'take 2H 2S' or 'draw'"):
        read("take 2", state)


@pytest.mark.parametrize("text", ["take the pile", "take the nine", "pick up with my nines"])
def test_a_player_who_holds_the_pair_is_told_what_else_is_wrong(text):
    state = unopened("9H 9S 4C 5D", pile="5C 9D", phase="draw", rules={"pickup_size": 7})
    with pytest.raises(hf.IllegalMoveError) as error:
        hf.apply_all(state, hf.parse_turn(text, state))
    assert error.value.violation.reason == "opening_out_of_reach"


def test_threes_that_may_claim_the_pile_are_told_apart_by_colour():
    rules = {"pickup_size": 7, "pickup_threes": True, "meld_threes": "books"}
    state = opened("3S 3C 3H 5D", pile="5C 3S", phase="draw", rules=rules)
    assert read("take the pile with my black threes", state) == "take 3C 3S"
    with pytest.raises(hf.ParseError, match="'take 3C 3S' or 'take 3C 3H'"):
        read("take the pile", state)


def test_a_custom_rule_settles_two_readings():
    rules = {"second_meld": "any_time", "custom": [MostOpenMelds(1)]}
    state = opened("7H 7S 7D 4H 5H", "7C 7D 7C", rules=rules)
    assert read("meld sevens", state) == "add 7D 7H 7S to #0"


@pytest.mark.parametrize(
    ("phase", "text"),
    [
        ("play", "meld my kings"),
        ("play", "meld kings, then toss the 4"),
        ("play", "add a 5 and lay kings"),
        ("draw", "take the pile"),
        ("draw", "pick up the king with my kings"),
    ],
)
def test_a_typist_is_told_the_custom_rule_in_the_way(phase, text):
    rules = {"pickup_size": 7, "custom": [MostOpenMelds(1)]}
    state = opened("KH KS KD 5H 4H 9H", pile="6C KC", phase=phase, rules=rules)
    with pytest.raises(hf.HandFootError) as error:
        hf.apply_all(state, hf.parse_turn(text, state))
    assert error.value.violation.facts.rule == "most_open_melds"


def test_naming_the_card_to_take_never_takes_another():
    rules = {"pickup_size": 7, "pickup_card": "deepest", "smaller_pickups": "any"}
    state = opened("9H 9S 4H KH", "AH AS AD", pile="3S 9C 5H 4D", phase="draw", rules=rules)
    assert read("take the 9", state) == "take 9H 9S depth 3"
    with pytest.raises(hf.HandFootError):
        hf.apply_all(state, hf.parse_turn("take the 5", state))


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("lay kings and jacks", "cards_not_held"),
        ("lay 9 9, discard 4", "meld_too_short"),
        ("discard 9, lay kings", "move_after_reveal"),
        ("add a queen", "no_such_meld"),
        ("take the pile with two fives", "wrong_phase"),
    ],
)
def test_what_the_rules_refuse_carries_its_refusal(text, reason):
    with pytest.raises(hf.ParseError) as error:
        read(text)
    assert error.value.violation.reason == reason


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("9", "not a move"),
        ("discard 9?", "a question"),
        ("put a 7 on our heap", "not a rank"),
        ("discard nines", "exactly one card"),
        ("add " + "2 7s and " * 30, "too many ways"),
        ("lay " + "k " * 1000, "too long"),
        ("lay k k k " * 100_000, "too long"),
        ("lay k" + "\u0301\u0323" * 9000, "not a card"),
    ],
    ids=lambda text: text[:20],
)
def test_what_is_no_move_is_named(text, cause):
    with pytest.raises(hf.ParseError, match=cause):
        read(text)


def test_a_draw_of_the_wrong_size_is_told_the_right_one():
    with pytest.raises(hf.ParseError, match="you draw 2 cards"):
        read("draw a card", DRAWING)


def test_a_turn_needs_a_table():
    with pytest.raises(TypeError, match="at must be a View"):
        hf.parse_turn("draw", None)


def test_any_jumble_of_words_is_read_or_refused_and_never_as_an_illegal_start():
    known = (
        "lay add meld take draw discard drop yes ask a a the all pair of and with to on , ; ? #0 "
        "# 2 3 7 7s two kings k KH wild wilds joker red hearts pile stock cards depth book away "
        "from x2 x3 77 0 -1 o os as no dois dez jogo fora da preto"
    )
    rng, read_as_moves = Random(1), 0
    for _ in range(3000):
        start = rng.choice(["lay", "add", "meld", "take", "draw", "drop", ""])
        text = " ".join([start, *rng.choices(known.split(), k=rng.randint(0, 5))])
        state, lang = rng.choice([PLAYING, DRAWING, None]), rng.choice(["en", "pt"])
        try:
            moves = hf.parse_turn(text, state, lang) if state else [hf.parse_move(text, None, lang)]
        except hf.ParseError:
            continue
        read_as_moves += 1
        if state:
            hf.apply_all(state, moves[:-1])
    assert read_as_moves > 200
