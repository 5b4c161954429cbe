"""Bad input gets a short, clear error of the documented family, and changes nothing."""

import pickle

import pytest

import handfoot as hf
from tests.engine.situations import opened

SEED = 918273645546372819
STATE = opened("5C KH KS KD 4H 9H", feet={0: "QH QH QH QD"}, seed=SEED)
VIEW = hf.view(STATE, 0)
MOVE = hf.Discard("4H")
MEGABYTE = "K" * 1_000_000

WRONG_TYPES = [
    (lambda: hf.apply(STATE, "discard 4H"), "parse_move"),
    (lambda: hf.check(STATE, "discard 4H"), "parse_move"),
    (lambda: hf.can_undo(STATE, "discard 4H"), "parse_move"),
    (lambda: hf.events(STATE, "discard 4H", viewer=0), "parse_move"),
    (lambda: hf.apply_all(STATE, ["discard 4H"]), "parse_move"),
    (lambda: hf.apply_all(STATE, "discard 4H"), "parse_move"),
    (lambda: hf.preview(VIEW, ["add 5C to #0"]), "parse_move"),
    (lambda: hf.apply_all(STATE, MOVE), "list of moves"),
    (lambda: hf.apply(STATE, hf.Draw), "call the class"),
    (lambda: hf.apply(STATE, None), "a move such as"),
    (lambda: hf.apply(VIEW, MOVE), "preview"),
    (lambda: hf.apply(MOVE, STATE), "a State"),
    (lambda: hf.check({}, MOVE), "a State or a View"),
    (lambda: hf.legal_moves(None), "a State or a View"),
    (lambda: hf.moves_with(None, "KH"), "a State or a View"),
    (lambda: hf.needs(None, 0), "a State or a View"),
    (lambda: hf.score("state"), "a State or a View"),
    (lambda: hf.view(VIEW, 0), "a State"),
    (lambda: hf.preview(STATE, []), "a View"),
    (lambda: hf.sample_state(STATE, seed=1), "a View"),
    (lambda: hf.parse_move("add 5", {}), "a View"),
    (lambda: hf.explain("not_your_turn"), "a Violation"),
    (lambda: hf.from_json(list[hf.Event], "[]"), "item by item"),
    (lambda: hf.new_game("pagat"), "preset"),
    (lambda: hf.new_game({"players": 2}), "Rules"),
    (lambda: hf.new_game(seed="7"), "seed must be an int"),
    (lambda: hf.new_game(seed=7.0), "seed must be an int"),
    (lambda: hf.new_game(seed=True), "seed must be an int"),
    (lambda: hf.parse_card(5), "a str"),
    (lambda: hf.parse_move(b"draw"), "a str"),
    (lambda: hf.Lay(5), "KH KS 2C"),
    (lambda: hf.Lay(b"KH"), "KH KS 2C"),
    (lambda: hf.Lay(["KH", None]), "a Card or text"),
    (lambda: hf.Discard(["KH"]), "a Card or text"),
    (lambda: hf.Add("KH", "0"), "index"),
    (lambda: hf.Add("KH", True), "index"),
    (lambda: hf.Add("KH", None), "index"),
    (lambda: hf.Take("KH KS", 1.0), "index"),
    (lambda: hf.Answer("no"), "True or False"),
    (lambda: hf.Answer(0), "True or False"),
    (lambda: hf.Card("K", "H"), "parse_card"),
]

TAKES_A_SEAT = [
    lambda seat: hf.check(STATE, MOVE, seat=seat),
    lambda seat: hf.check(VIEW, MOVE, seat=seat),
    lambda seat: hf.apply(STATE, MOVE, seat=seat),
    lambda seat: hf.apply_all(STATE, [], seat=seat),
    lambda seat: hf.view(STATE, seat),
    lambda seat: hf.events(STATE, MOVE, viewer=seat),
    lambda seat: hf.needs(STATE, seat),
    lambda seat: hf.Rules().team_of(seat),
    lambda seat: hf.position(turn=seat),
    lambda seat: hf.position(hands={seat: "KH KS"}),
]

TAKES_CARDS = [
    hf.parse_card,
    hf.parse_cards,
    hf.parse_move,
    hf.Discard,
    hf.Lay,
    lambda text: hf.Lay([text]),
    lambda text: hf.parse_move(f"add 5C to {text}", VIEW),
    lambda text: hf.moves_with(STATE, text),
    lambda text: hf.position(pile=text),
    lambda text: hf.score_team(hf.Rules(), left=text),
]


@pytest.mark.parametrize(("call", "advice"), WRONG_TYPES)
def test_a_wrong_type_is_told_what_to_pass(call, advice):
    with pytest.raises(TypeError, match=advice):
        call()


@pytest.mark.parametrize("call", TAKES_A_SEAT)
@pytest.mark.parametrize("seat", [-1, 4, 10**5000], ids=["negative", "next", "huge"])
def test_a_seat_that_does_not_exist(call, seat):
    with pytest.raises(hf.InvalidStateError, match="must be from 0 to"):
        call(seat)


@pytest.mark.parametrize("call", TAKES_A_SEAT)
@pytest.mark.parametrize("seat", [True, False, "0", 0.0])
def test_only_an_int_is_a_seat(call, seat):
    with pytest.raises(TypeError, match="must be an int"):
        call(seat)


@pytest.mark.parametrize("index", [-1, 1, 2**63, 10**5000], ids=["-1", "1", "big", "huge"])
def test_a_meld_that_does_not_exist(index):
    before = pickle.dumps(STATE)
    facing = opened("5C 5H 4H", pile="5D", phase="draw", rules={"pickup_size": 7})
    for state, move in [(STATE, hf.Add("5C", index)), (facing, hf.Take("5C 5H", index))]:
        assert move not in hf.legal_moves(state)
        with pytest.raises(hf.IllegalMoveError, match="no such meld"):
            hf.apply(state, move)
    assert pickle.dumps(STATE) == before


@pytest.mark.parametrize("call", TAKES_CARDS)
@pytest.mark.parametrize("text", [MEGABYTE, MEGABYTE[:9000], "\x1b[2J\0"], ids=["MB", "kB", "esc"])
def test_junk_as_a_card_gets_one_short_printable_line(call, text):
    with pytest.raises(hf.ParseError) as error:
        call(text)
    assert len(str(error.value)) < 200
    assert str(error.value).isprintable()


def test_a_card_in_the_foot_is_refused_like_any_other_that_is_not_held():
    assert hf.check(STATE, hf.Discard("QH")).message == "You do not hold QH."


def test_a_file_name_is_not_taken_for_its_contents():
    with pytest.raises(hf.ParseError, match="file's name"):
        hf.from_json(hf.State, "games/our save.JSON")
    with pytest.raises(hf.ParseError, match="file's name"):
        hf.parse_record("record.txt")


def test_a_seed_too_long_to_save_is_refused():
    with pytest.raises(hf.InvalidStateError, match="at most 1024 bits"):
        hf.new_game(seed=2**1024)


@pytest.mark.parametrize("thing", ["discard 4H", None, 5, hf.Draw])
def test_what_is_not_a_move_is_not_in_the_list(thing):
    assert thing not in hf.legal_moves(STATE)


def test_a_state_shows_neither_cards_nor_seed():
    for text in (repr(STATE), str(STATE), repr(STATE.players)):
        assert str(SEED) not in text
        assert not any(card in text for card in ("QH", "KH"))


@pytest.mark.parametrize(
    ("call", "kind"),
    [
        (lambda: hf.apply_all(STATE, [hf.Add("5C", 0), hf.Draw()]), hf.IllegalMoveError),
        (lambda: hf.Rules(players=5, teams=2), hf.InvalidRulesError),
        (lambda: hf.position(round=9), hf.InvalidStateError),
        (lambda: hf.parse_record("nonsense"), hf.ParseError),
    ],
)
def test_errors_are_one_family_and_pickle_whole(call, kind):
    with pytest.raises(kind) as caught:
        call()
    error, copy = caught.value, pickle.loads(pickle.dumps(caught.value))
    assert isinstance(error, hf.HandFootError)
    assert isinstance(error, ValueError)
    assert (type(copy), str(copy), vars(copy)) == (type(error), str(error), vars(error))
