"""The score sheet and the game log, with the names that players chose."""

import pytest

import handfoot as hf
from tests.engine.situations import after, in_foot

HOSTILE = "Ana\x1b[2J\nBo\u202e"


def finished():
    others = {1: "3H KH", 2: "4H", 3: "JK"}
    state = hf.position(
        hf.Rules(rounds=1, red_books_needed=1, black_books_needed=0, permission="none"),
        hands={0: "9H", **others},
        feet={0: "", 1: "4S 4D", 2: "", 3: "3S 5S"},
        melds={0: ["KH KS KD KC KH KS KD", "AH AS 2C"]},
    )
    return hf.score(after(state, "discard 9H"))


def test_the_sheet_lists_each_item_that_scored():
    assert str(finished()).splitlines() == [
        "                            Team 0   Team 1",
        "Round 1 (seat 0 went out)      725     -380",
        "  Melded cards                 130        0",
        "  Red books, 500 each      (1) 500        0",
        "  Going out                    100        0",
        "  Cards left                    -5     -380",
        "Total                          725     -380",
        "Winner: Team 0.",
    ]


def test_the_sheet_takes_names_and_numbers_the_rest():
    lines = finished().sheet(["Ana"], ["Us"]).splitlines()
    assert lines[0].split() == ["Us", "Team", "1"]
    assert lines[1].startswith("Round 1 (Ana went out)")
    assert lines[-1] == "Winner: Us."


@pytest.mark.parametrize(
    ("names", "heading", "winner"),
    [
        (["Ana", "Bo", "Cy", "Di"], "Ana & Cy Bo & Di", "Ana & Cy"),
        (["Ana", "Bo", "", "Di"], "Ana & Seat 2 Bo & Di", "Ana & Seat 2"),
        (["Ana"], "Ana Team 1", "Ana"),
        (["", "", "", ""], "Team 0 Team 1", "Team 0"),
    ],
)
def test_without_team_names_the_sheet_calls_teams_after_their_players(names, heading, winner):
    lines = finished().sheet(names).splitlines()
    assert (lines[0].split(), lines[-1]) == (heading.split(), f"Winner: {winner}.")


def test_teams_are_named_after_their_players():
    assert hf.Rules().team_names(["Ana", "Bo", "Cy"]) == ("Ana & Cy", "Bo & Seat 3")
    assert hf.Rules(players=3).team_names(["Ana", "Bo", "Cy"]) == ("Ana", "Bo", "Cy")


def test_a_name_stays_one_line_of_plain_text():
    sheet = finished().sheet([HOSTILE], [HOSTILE])
    assert len(sheet.splitlines()) == len(str(finished()).splitlines())
    assert sheet.endswith("Winner: Ana?[2J Bo?.")
    assert hf.TurnStarted(seat=0).line([HOSTILE]) == "Ana?[2J Bo? is to play."
    assert len(hf.TurnStarted(seat=0).line(["x" * 10**6])) < 200


def test_a_flag_keeps_its_invisible_letters_which_are_replaced_anywhere_else():
    letters = "".join(chr(0xE0000 + ord(letter)) for letter in "gbsct\x7f")
    scotland = f"\U0001f3f4{letters}"
    assert hf.TurnStarted(seat=0).line([f"Vovó {scotland}"]) == f"Vovó {scotland} is to play."
    assert hf.TurnStarted(seat=0).line([f"Vovó{letters}"]) == "Vovó?????? is to play."


def test_totals_by_team_are_not_taken_from_a_set():
    with pytest.raises(TypeError, match="in order"):
        hf.GameEnded(totals={900, 100}, winners=[0])
    assert hf.GameEnded(totals=[5, 5], winners={0, 1}).winners == (0, 1)


@pytest.mark.parametrize("names", ["Ana", [7], None])
def test_names_are_a_list_of_text(names):
    with pytest.raises(TypeError, match="names must be"):
        finished().sheet(names)
    with pytest.raises(TypeError, match="names must be"):
        hf.TurnStarted(seat=0).line(names)


def test_a_round_is_over_whether_or_not_the_game_is():
    playing = in_foot("4H", permission=True)
    last = in_foot("4H", permission=True, round=4)
    states = [playing, after(playing, "discard 4H"), after(last, "discard 4H")]
    for at in (states, [hf.view(state, None) for state in states]):
        assert [(a.round_is_over, a.is_over) for a in at] == [(0, 0), (1, 0), (1, 1)]
