"""Every kind of event, as the line of a game log."""

import pytest

import handfoot as hf
from tests.engine.situations import BOOKS, FIVES, after, in_foot, opened, unopened

SIX_KINGS = "KH KS KD KC KH KS"
LAST_CARD = hf.position(
    hands={0: "4H", 1: "KH", 2: "9H", 3: "AH"},
    feet={0: "", 1: "", 2: "", 3: ""},
    melds={0: BOOKS, 1: ["JH JS JD"]},
    permission=True,
    round=4,
)
SIX_PLAYERS = in_foot("KH KS KD 4H", rules={"players": 6, "teams": 2})

LOGS = [
    (opened("4H", phase="draw", stock="KH 9S"), "draw", ["Seat 0 draws 9S KH."]),
    (
        opened("4H", phase="draw", stock="3H 9S AD", rules={"red_threes": "laid"}),
        "draw",
        [
            "Seat 0 draws 3H 9S.",
            "Seat 0 lays down a red three, 3H.",
            "Seat 0 draws AD in exchange.",
        ],
    ),
    (
        unopened(
            "AH AS 4H",
            pile="5S AD",
            stock="QH",
            phase="draw",
            rules={"pickup_size": 3, "short_pile": "fill"},
        ),
        "take AH AS",
        [
            "Seat 0 takes AD from the pile, with 5S.",
            "Seat 0 lays AD AH AS.",
            "Team 0 opened with 60 points.",
            "Seat 0 collects 5S from the pile.",
            "Seat 0 draws QH to make up the pile.",
        ],
    ),
    (
        opened("2C", SIX_KINGS, feet={0: "4H 9S"}),
        "add 2C to #0",
        [
            "Seat 0 adds 2C to the kings.",
            "Seat 0 closes a black book of kings.",
            "Seat 0 picks up the foot: 4H 9S.",
        ],
    ),
    (
        opened("2C 4H", f"{SIX_KINGS} KD", rules={"add_to_book": "any"}),
        "add 2C to #0",
        ["Seat 0 adds 2C to the kings.", "Team 0: a book of kings turns black."],
    ),
    (
        opened("4H KH", FIVES, stock_size=1, rules={"reshuffles": 1}),
        "discard 4H",
        [
            "Seat 0 discards 4H.",
            "The stock is made up with 133 cards shuffled from the pile.",
            "Seat 1 is to play.",
        ],
    ),
    (
        opened("5C", packets={0: ["9H 9S"]}, rules={"extra_packets": [13]}),
        "add 5C to #0",
        ["Seat 0 adds 5C to the fives.", "Seat 0 picks up the knee: 9H 9S."],
    ),
    (
        opened("5C", packets={0: ["9H 9S"]}, rules={"extra_packets": [13, 13], "decks": 6}),
        "add 5C to #0",
        ["Seat 0 adds 5C to the fives.", "Seat 0 picks up the next packet: 9H 9S."],
    ),
    (
        in_foot("4H", permission=True, rules={"last_turns": True}),
        "discard 4H",
        [
            "Seat 0 discards 4H.",
            "Seat 0 is out. Everyone else has one more turn.",
            "Seat 1 is to play.",
        ],
    ),
    (SIX_PLAYERS, "ask", ['Seat 0 asks Seat 2: "May I go out?"']),
    (after(SIX_PLAYERS, "ask"), "yes", ["Seat 2 says yes.", 'Seat 0 asks Seat 4: "May I go out?"']),
    (after(SIX_PLAYERS, "ask"), "no", ["Seat 2 says no."]),
    (
        LAST_CARD,
        "discard 4H",
        [
            "Seat 0 discards 4H.",
            "Seat 0 goes out. Round 4: Team 0 +1,890, Team 1 +0.",
            "Winner: Team 0, with 1,890 points.",
        ],
    ),
    (
        after(opened("4H KH", stock_size=0), "discard 4H"),
        "deal",
        ["Seat 1 deals round 2.", "Seat 1 is to play."],
    ),
]


def events_of(state, move, viewer=0):
    return hf.events(state, hf.parse_move(move), viewer=viewer)


@pytest.mark.parametrize(("state", "move", "log"), LOGS)
def test_the_log_of_a_move(state, move, log):
    assert [str(event) for event in events_of(state, move)] == log


def test_every_kind_of_event_is_in_a_log():
    public = [getattr(hf, name) for name in hf.__all__]
    kinds = {kind for kind in public if isinstance(kind, type) and issubclass(kind, hf.Event)}
    told = {type(event) for state, move, _ in LOGS for event in events_of(state, move)}
    assert told == kinds - {hf.Event}


@pytest.mark.parametrize("viewer", [1, 2, None])
def test_others_learn_only_how_many_cards(viewer):
    (drawn,) = events_of(*LOGS[0][:2], viewer)
    assert drawn == hf.CardsDrawn(seat=0, count=2, cards=(), cause="turn")
    assert str(events_of(*LOGS[3][:2], viewer)[-1]) == "Seat 0 picks up the foot: 2 cards."


def test_an_illegal_move_has_no_events():
    with pytest.raises(hf.IllegalMoveError, match="You have drawn"):
        events_of(opened("4H KH"), "draw")
