import copy
import pickle
from collections import Counter

import attrs
import pytest

import handfoot as hf
from handfoot import Card, Rank, Suit

EVERY_CARD = [
    *(Card(rank, suit) for rank in Rank if rank is not Rank.JOKER for suit in Suit),
    Card(Rank.JOKER),
]


def test_every_card_has_its_own_text_and_is_read_back_from_it():
    assert len({str(card) for card in EVERY_CARD}) == 53
    assert [hf.parse_card(str(card)) for card in EVERY_CARD] == EVERY_CARD


def test_twos_and_jokers_are_wild():
    assert [str(card) for card in EVERY_CARD if card.is_wild] == ["2C", "2D", "2H", "2S", "JK"]


@pytest.mark.parametrize(
    ("typed", "card"),
    [
        ("kh", "KH"),
        (" Ts ", "10S"),
        ("10♠", "10S"),
        ("a♥\ufe0f", "AH"),
        ("q♢,", "QD"),
        ("Joker", "JK"),
        ("jk", "JK"),
        ("jc", "JC"),
        ("0S", "10S"),
        ("X1", "JK"),
        ("x2", "JK"),
        ("JKR", "JK"),
        ("red_joker", "JK"),
        ("🃏", "JK"),
        ("SA", "AS"),
        ("h10", "10H"),
        ("♦T", "10D"),
        ("K❤\ufe0f", "KH"),
        ("[K♥]", "KH"),
        ("[ K ♥ ]", "KH"),
        ("Ace of Spades", "AS"),
        ("10_of_hearts", "10H"),
        ("two-of-clubs", "2C"),
        ("🂡", "AS"),
        ("🂻", "JH"),
        ("🃍", "QD"),
        ("🃞", "KC"),
    ],
)
def test_cards_as_people_type_them(typed, card):
    assert str(hf.parse_card(typed)) == card


@pytest.mark.parametrize(
    "typed",
    [
        "King of Hearts, joker, ten of spades",
        "KH,X2,0S",
        "[K♥],[JK][T♠]",
        "K♥\ufe0f🃏10♠\ufe0f",
        "K♥JK 10 ♠",
        "♥K JKR ♠10",
        "🂾🃏🂪",
    ],
)
def test_several_cards_as_other_programs_write_them(typed):
    assert [str(card) for card in hf.parse_cards(typed)] == ["KH", "JK", "10S"]


def test_a_mapping_of_cards_is_read_as_counts():
    assert hf.Lay(Counter(hf.parse_cards("KH KH KS 2C"))) == hf.Lay("KH KH KS 2C")
    assert hf.Add({"KH": 2, "QS": 0}, 0) == hf.Add("KH KH", 0)
    assert hf.position(pile={"9H": 2, "4C": 1}).pile == hf.parse_cards("9H 9H 4C")


@pytest.mark.parametrize(
    ("count", "error", "cause"),
    [
        (-1, hf.ParseError, "the count of 'KH' must be 0 or more, not -1"),
        (10**30, hf.ParseError, "too many cards"),
        (2.0, TypeError, "the count of 'KH' must be an int, not float"),
        (True, TypeError, "must be an int, not bool"),
        (None, TypeError, "must be an int, not NoneType"),
    ],
)
def test_a_count_that_is_not_one_is_named(count, error, cause):
    with pytest.raises(error, match=cause):
        hf.Lay({"KH": count})


def test_a_set_of_cards_is_refused_only_where_order_matters():
    assert hf.Lay({"KH", "KS", "2C"}) == hf.Lay("KH KS 2C")
    assert hf.position(pile={"KH"}) == hf.position(pile="KH")
    for place in ("pile", "stock"):
        with pytest.raises(TypeError, match="must be in order, as in a list, not set"):
            hf.position(**{place: {"KH", "4S"}})


def test_several_cards_keep_their_order():
    assert [str(card) for card in hf.parse_cards("kh,2c\t 3d,, ")] == ["KH", "2C", "3D"]
    assert hf.parse_cards("") == ()


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "not one card"),
        ("KH KS", "not one card"),
        ("K", "needs a suit"),
        ("3R", "needs a suit"),
        ("1H", "not a card"),
        ("11S", "not a card"),
        ("JKH", "not a card"),
        ("HJK", "not a card"),
        ("0", "not a card"),
        ("kings", "not a card"),
        ("2J", "not a card"),
        ("X3", "not a card"),
        ("joker of hearts", "not a card"),
        ("🂬", "not a card"),
        ("KH x2", "a joker or a count"),
        ("K X2", "a joker or a count"),
    ],
)
def test_what_is_not_a_card_is_named(typed, cause):
    with pytest.raises(hf.ParseError, match=cause):
        hf.parse_card(typed)


def test_cards_sort_as_in_a_hand():
    cards = sorted(hf.parse_cards("JK 2C AH 10S 9D 3S 3C KD QD"))
    assert " ".join(map(str, cards)) == "3C 3S 9D 10S QD KD AH 2C JK"
    assert sorted([Rank.KING, Rank.TEN, Rank.QUEEN, Rank.NINE]) == ["9", "10", "Q", "K"]


def test_a_card_is_an_immutable_value():
    card = hf.parse_card("KH")
    assert card == Card(Rank.KING, Suit.HEARTS) == pickle.loads(pickle.dumps(card))
    assert card == copy.deepcopy(card) != "KH"
    assert attrs.evolve(card, suit=Suit.SPADES) == hf.parse_card("KS")
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        card.rank = Rank.ACE


@pytest.mark.parametrize("face", [(Rank.JOKER, Suit.HEARTS), (Rank.KING, None)])
def test_only_a_joker_has_no_suit(face):
    with pytest.raises(hf.ParseError, match="no suit"):
        Card(*face)


def test_order_and_spelling_never_affect_a_move():
    king, two = hf.parse_cards("KH 2C")
    same = [hf.Lay("KH KS 2C"), hf.Lay("2c ks kh"), hf.Lay([two, "KS", king])]
    assert len(set(same)) == 1
    assert hf.Add(two, 0) == hf.Add("2C", meld=0) != hf.Add("2C", 1)
    assert hf.Take("KH KS") != hf.Lay("KH KS")
