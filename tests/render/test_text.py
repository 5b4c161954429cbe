import pytest

import handfoot as hf
from handfoot import render
from tests.render.tables import (
    NAMES,
    claiming,
    gone_out,
    last_turns,
    of_rank,
    ready_to_go_out,
    tables,
)


def test_a_table_in_the_middle_of_a_round():
    state = hf.position(
        hands={0: "4H 4S JK 3D"},
        feet={2: ""},
        melds={0: ["KH KH KS KS KD KD KC", "9H 9S 2C"]},
        pile="5C 6D QS",
        round=2,
        totals=[1250, -40],
    )
    assert render.text(hf.view(state, 0), names=NAMES, team_names=["Us", "Them"]).splitlines() == [
        "Round 2 of 4. Ana to play.",
        "",
        "Us: 1,250 points, 610 face up; lacks 1 red book, 2 black books",
        "> Ana (you): hand 4, foot 11",
        "  Cy: in the foot, 11 cards",
        "  #0  KC KD KD KH KH KS KS (red book)",
        "  #1  9H 9S 2C",
        "",
        "Them: -40 points; needs 90 to open",
        "  Bo (dealer): hand 11, foot 11",
        "  Dee: hand 11, foot 11",
        "",
        "Stock: 133 cards",
        "Pile: 3 cards, QS on top, then 6D 5C",
        "Your hand: 3D 4H 4S JK",
    ]


@pytest.mark.parametrize(
    ("state", "words"),
    [
        (hf.new_game(seed=1), "Ana to draw."),
        (hf.new_game(hf.preset("solo"), seed=1), "Round 1, playing to 8,500."),
        (hf.new_game(hf.Rules(opening_minimums=[0]), seed=1), "needs a meld to open"),
        (claiming(), "needs 20 more to open"),
        (claiming(), "Claimed by Ana, with 3 from the stock"),
        (ready_to_go_out(), "has the books to go out"),
        (ready_to_go_out(phase="answer"), 'Ana asks Cy: "May I go out?"'),
        (ready_to_go_out(permission=True), "Ana to play, and may go out."),
        (ready_to_go_out(permission=False), "Ana to play, and may not go out."),
        (hf.new_game(hf.preset("hand_knee_foot"), seed=1), "hand 15, knee 13, foot 11"),
        (hf.new_game(hf.preset("hand_knee_foot"), seed=1), "knee after 1 book"),
        (hf.new_game(hf.preset("pennies"), seed=1), "foot after 1 own book"),
        (ready_to_go_out(rules=hf.Rules(rank_books_needed={"7": 1})), "lacks 1 book of sevens"),
        (last_turns(), "hand 11, packets 13+12+11"),
        (last_turns(), "next packet after 1 book"),
        (last_turns(), "Last turns: Ana is out. Bo to draw."),
        (last_turns(), "3C 3C 3C 3C 3C"),
        (gone_out(), "Ana went out. Bo to deal."),
        (gone_out(), "+1,550 this round"),
        (gone_out(round=4), "The winner is Team 0."),
        (gone_out(round=4, totals=[0, 3255]), "Team 0 and Team 1 share the win."),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_text_and_the_picture_both_say(state, words):
    seen = hf.view(state, 0)
    assert words in render.text(seen, names=NAMES)
    assert words.rstrip(".") in render.svg(seen, names=NAMES).replace("&quot;", '"')


def test_a_finished_round_shows_what_everyone_was_left_with():
    state = gone_out(hands={0: "8H 8S 8D 4C", 1: "3H AS"}, feet={0: "", 1: "JK"})
    shown = render.text(hf.view(state, None))
    assert "Seat 0 (dealer): left with nothing" in shown
    assert "Seat 1: left with 3H AS JK" in shown


def test_a_player_alone_gives_the_team_its_name():
    assert "Bo: 0 points, 55 face up" in render.text(tables()["two"], names=NAMES)


def test_a_round_that_nobody_ended_says_so():
    assert "The stock ran out." in render.text(tables()["stock out"])


def test_laid_red_threes_are_listed():
    assert "Red threes: 3D 3D 3H 3H" in render.text(tables()["four"])


def test_a_pile_that_can_be_dug_into_is_shown_as_deep_as_a_pickup_goes():
    def shown(**rules):
        state = hf.position(hf.Rules(pickup_size=9, **rules), pile=of_rank("J", 12))
        seen = hf.view(state, None)
        return render.text(seen).count(" J"), render.svg(seen).count(">J<")

    assert shown() == (7, 7)
    assert shown(pickup_card="deepest") == (9, 9)


def test_a_spectator_has_no_hand():
    shown = render.text(tables()["spectator"])
    assert "Your hand" not in shown
    assert "(you" not in shown


@pytest.mark.parametrize("name", tables())
@pytest.mark.parametrize("width", [20, 80])
def test_lines_are_plain_and_fit_the_width_without_losing_a_card(name, width):
    seen = tables()[name]
    shown = render.text(seen, width=width)
    assert shown.isascii()
    assert max(map(len, shown.splitlines())) <= width
    assert shown.split() == render.text(seen, width=10_000).split()


def test_the_width_is_a_whole_number():
    with pytest.raises(TypeError, match="width must be an int"):
        render.text(tables()["dealt"], width="80")
