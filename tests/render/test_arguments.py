from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import handfoot as hf
from handfoot import render

SEEN = hf.view(hf.new_game(seed=1), 0)
both = pytest.mark.parametrize("draw", [render.text, render.svg])


@both
def test_a_state_is_refused(draw):
    with pytest.raises(TypeError, match=r"view\(state, seat\), not State"):
        draw(hf.new_game(seed=1))


@both
@pytest.mark.parametrize("argument", ["names", "team_names"])
@pytest.mark.parametrize("names", ["Ana", {0: "Ana"}, None, ["Ana", 7], [b"Ana"]])
def test_names_are_a_list_of_text(draw, argument, names):
    with pytest.raises(TypeError, match=f"{argument} must be"):
        draw(SEEN, **{argument: names})


@both
def test_a_missing_or_blank_name_gives_way_to_the_seat_number(draw):
    assert draw(SEEN, names=["Ana", " \n"]) == draw(SEEN, names=["Ana", "Seat 1", "Seat 2"])


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("<script>&\"'", "<script>&\"'"),
        ("\x1b[2J\x9bAna\x00", "?[2J?Ana?"),
        ("Ana\r\nBo\u2028Cy", "Ana Bo Cy"),
        ("\u202eAna\ud800\uffff", "?Ana??"),
        ("Conceição 山田", "Conceição 山田"),
        ("x" * 1_000_000, "x" * 17 + "..."),
    ],
    ids=["markup", "escapes", "line ends", "invisible", "accents", "megabyte"],
)
def test_a_name_stays_one_short_line_of_text(name, shown):
    names = {"names": [name], "team_names": [name]}
    assert render.text(SEEN, **names).startswith(f"Round 1 of 4. {shown} to draw.\n\n{shown}: 0")
    words = list(ElementTree.fromstring(render.svg(SEEN, **names).encode()).itertext())
    assert words.count(shown) == 2


@settings(max_examples=60)
@given(st.lists(st.text(st.characters(exclude_categories=())), max_size=6))
def test_no_name_changes_what_the_picture_is_made_of(names):
    def tags(document):
        return sorted(element.tag for element in ElementTree.fromstring(document.encode()).iter())

    assert tags(render.svg(SEEN, names=names, team_names=names)) == tags(render.svg(SEEN))
