from collections import Counter

import pytest

import handfoot as hf
from tests.engine.situations import BOOKS, FIVES

LAID = hf.Rules(red_threes="laid")


def every_card(state):
    held = [card for player in state.players for card in player.hand + player.foot]
    melded = [card for team in state.teams for meld in team.melds for card in meld.cards]
    return Counter([*held, *melded, *state.stock, *state.pile])


def test_what_is_named_is_there_and_the_rest_is_dealt():
    state = hf.position(
        hands={1: "KH 4S"},
        feet={1: "", 2: "AH AS"},
        melds={1: [FIVES]},
        pile="9H 3S",
        stock="JK 4D",
        turn=1,
        round=3,
        totals=[100, -50],
    )
    mover = state.players[1]
    assert (mover.hand, mover.foot) == (hf.parse_cards("4S KH"), ())
    assert mover.in_foot
    assert mover.played_from_foot
    assert [(len(p.hand), len(p.foot)) for p in state.players[2:]] == [(11, 2), (11, 11)]
    assert [(team.opened, team.minimum) for team in state.teams] == [(False, 120), (True, 120)]
    assert (state.pile, state.stock[:2]) == (hf.parse_cards("9H 3S"), hf.parse_cards("JK 4D"))
    assert (state.to_act, state.dealer, state.phase) == (1, 2, hf.Phase.PLAY)
    assert hf.score(state).totals == (100, -50)
    assert every_card(state) == every_card(hf.new_game(seed=0))


def test_a_short_stock_puts_the_surplus_under_the_pile():
    state = hf.position(pile="9H", stock="KH", stock_size=3)
    assert (len(state.stock), str(state.stock[0]), str(state.pile[-1])) == (3, "KH", "9H")
    assert every_card(state).total() == 216


def test_the_seed_decides_the_other_cards():
    assert hf.position(seed=1) == hf.position(seed=1)
    assert hf.position(seed=1).stock != hf.position(seed=2).stock


def test_in_the_answer_phase_the_partner_acts():
    state = hf.position(hands={0: "4H 9H"}, feet={0: ""}, melds={0: BOOKS}, phase="answer")
    assert (state.turn, state.to_act) == (0, 2)


def test_no_hand_is_dealt_a_three_that_would_be_laid():
    states = [hf.position(LAID, seed=seed) for seed in range(20)]
    assert not {"3H", "3D"} & {str(c) for s in states for p in s.players for c in p.hand}
    assert {"3H", "3D"} <= {str(c) for s in states for p in s.players for c in p.foot}


def test_a_floating_player_may_hold_nothing():
    state = hf.position(hf.Rules(floating=True), hands={2: ""}, feet={2: ""}, melds={0: [FIVES]})
    assert state.players[2].hand == ()


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        ({"hands": {0: "KH KH KH"}, "pile": "KH KH"}, "KH is named 5 times; the decks hold 4"),
        ({"melds": {0: ["KH KS"]}}, r"melds\[0\]\[0\]: .*at least 3 cards"),
        ({"melds": {1: [FIVES, "KH QH JH"]}}, r"melds\[1\]\[1\]: .*one rank"),
        ({"melds": {0: [FIVES, FIVES]}}, "already has a meld of fives"),
        ({"melds": {2: [FIVES]}}, "a team in melds must be from 0 to 1"),
        ({"hands": {1: ""}}, r"players\[1\].hand: the hand is empty"),
        ({"feet": {0: ""}}, "before the team has opened"),
        ({"phase": "draw", "stock_size": 1}, "too short for a draw of 2"),
        ({"rules": LAID, "hands": {0: "3H KH"}}, "red threes are laid"),
        ({"hands": {0: "4H"}, "feet": {0: ""}, "melds": {0: [FIVES]}}, "cannot end the turn"),
        ({"hands": {0: "4H"}, "feet": {0: ""}, "melds": {0: BOOKS}}, "any permission included"),
        ({"permission": True}, "only a player in the foot asks"),
        ({"rules": hf.Rules(players=2), "phase": "answer"}, "nobody asks"),
        ({"phase": "round_over"}, "must be draw, play or answer"),
        ({"round": 0}, "from 1 to 4"),
        ({"round": 5}, "from 1 to 4"),
        ({"totals": [1]}, "2 teams, not 1"),
        ({"stock": "KH KS", "stock_size": 1}, "stock_size: must be from 2"),
        ({"stock_size": 999}, "stock_size: must be from 0 to 128"),
    ],
)
def test_what_cannot_be_played_on_is_refused(setup, cause):
    with pytest.raises(hf.InvalidStateError, match=cause):
        hf.position(**setup)


@pytest.mark.parametrize(
    ("setup", "advice"),
    [
        ({"hands": ["KH KS"]}, "a mapping by seat"),
        ({"melds": {0: FIVES}}, "a list of melds"),
        ({"totals": 5}, "one number for each team"),
        ({"permission": "yes"}, "True or False"),
    ],
)
def test_a_wrong_type_is_told_what_to_pass(setup, advice):
    with pytest.raises(TypeError, match=advice):
        hf.position(**setup)


KNEE = hf.Rules(extra_packets=[13], packet_pickup=["team_book", "own_book"])
KINGS = "KH KS KD KC KH KS KD"


def test_seats_have_the_packets_that_the_books_have_not_released():
    state = hf.position(KNEE, melds={0: [KINGS]}, feet={2: ""})
    assert [tuple(map(len, player.packets)) for player in state.players] == [(), (13,), (), (13,)]
    assert [player.books_closed for player in state.players] == [0, 0, 2, 0]
    assert hf.position(KNEE, melds={0: [KINGS]}, books_closed={0: 2}).players[0].in_foot


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        ({"melds": {0: [KINGS]}, "packets": {0: ["4H 5H"]}}, "released a packet that is still"),
        ({"packets": {0: ["4H 5H", "6H 7H"]}}, "at most 1 before this seat's foot"),
        ({"packets": {0: ["4H"]}}, "at least 2 cards"),
        ({"feet": {0: "4H"}}, "at least 2 cards"),
        ({"books_closed": {0: -1}}, "cannot be negative"),
        ({"melds": {0: iter(lambda: "KH KS KD", None)}}, "no pack has the cards"),
    ],
)
def test_impossible_packets_and_endless_melds_are_refused(setup, cause):
    with pytest.raises(hf.InvalidStateError, match=cause):
        hf.position(KNEE, **setup)
