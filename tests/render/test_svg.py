import re
from xml.etree import ElementTree

import pytest

import handfoot as hf
from handfoot import render
from tests.render.tables import NAMES, tables

SVG = "{http://www.w3.org/2000/svg}"


def picture(name, **names):
    return ElementTree.fromstring(render.svg(tables()[name], **names))


def texts(root, tag="text"):
    return [element.text for element in root.iter(SVG + tag)]


def rectangles(element, x=0, y=0, scale=1):
    """The left, top, right and bottom of each rectangle, as it lands on the page."""
    transform = element.get("transform", "")
    if moved := re.fullmatch(r"translate\((\d+) ?(\d+)?\)", transform):
        x, y = x + scale * int(moved[1]), y + scale * int(moved[2] or 0)
    if scaled := re.fullmatch(r"scale\((.+)\)", transform):
        scale *= float(scaled[1])
    if element.tag == SVG + "rect":
        dx, dy, w, h = (scale * int(element.get(key, 0)) for key in ("x", "y", "width", "height"))
        yield x + dx, y + dy, x + dx + w, y + dy + h
    for child in element:
        yield from rectangles(child, x, y, scale)


@pytest.mark.parametrize("name", tables())
@pytest.mark.parametrize("lang", ["en", "pt"])
def test_everything_lies_on_the_felt(name, lang):
    _rail, felt, *others = rectangles(picture(name, names=["W" * 50] * 12, lang=lang))
    lefts, tops, rights, bottoms = zip(*others, strict=True)
    assert felt[0] < min(lefts) < max(rights) < felt[2]
    assert felt[1] < min(tops) < max(bottoms) < felt[3]


@pytest.mark.parametrize("name", tables())
def test_a_picture_cannot_affect_its_page_and_needs_no_special_font(name):
    elements = list(picture(name).iter())
    tags = {element.tag.removeprefix(SVG) for element in elements}
    assert tags <= {"svg", "title", "g", "rect", "circle", "path", "text"}
    assert not any({"id", "class"} & set(element.attrib) for element in elements)
    assert render.svg(tables()[name]).isascii()


def test_melds_have_their_index_and_books_their_colour():
    shown = texts(picture("many melds"))
    assert {"#0 red", "#11", "#18", "#19 wild"} <= set(shown)
    assert {"#0 black", "5+2", "red threes", "stock 109", "pile 19"} <= set(texts(picture("four")))


@pytest.mark.parametrize("name", ["dealt", "long hand", "vast hand"])
def test_every_card_of_the_hand_is_drawn(name):
    hand, root = tables()[name].hand, picture(name)
    assert hf.parse_cards(" ".join(texts(root, "title")[1:])) == hand
    ranks = [text for text in texts(root) if re.fullmatch("[2-9JQKA]|10|JK", text)]
    assert ranks == [card.rank.replace("joker", "JK") for card in hand]


def test_each_suit_has_its_own_outline_and_the_right_colour():
    inks, outlines = [], set()
    for card in ["KC", "KS", "KD", "KH"]:
        root = ElementTree.fromstring(render.svg(hf.view(hf.position(pile=card), None)))
        (face,) = root.findall(f".//{SVG}g[{SVG}text='K']")
        inks.append(face.get("fill"))
        outlines.add(face.find(SVG + "path").get("d"))
    assert inks[0] == inks[1] != inks[2] == inks[3]
    assert len(outlines) == 4


def test_the_others_sit_clockwise_and_the_viewer_nearest():
    root = ElementTree.fromstring(render.svg(hf.view(hf.new_game(seed=1), 2), names=NAMES))
    assert [text for text in texts(root) if text in NAMES] == ["Dee", "Ana", "Bo", "Cy"]


def test_claimed_cards_and_cards_left_are_face_up():
    assert "4C JD QS" in texts(picture("claiming"), "title")
    left = " ".join(map(str, tables()["round over"].players[1].left))
    assert left in texts(picture("round over"), "title")


def test_a_notebook_shows_the_picture():
    seen = tables()["four"]
    assert seen._repr_svg_() == render.svg(seen)
