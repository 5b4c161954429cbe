"""Everything is in sight and in reach, on each size of screen."""

import pytest
from playwright.sync_api import expect

import handfoot as hf
from tests.examples.table.person import DESKTOP, DEVICES, phone
from tests.examples.table.rig import BOOKS, last_card

FORTY = " ".join(rank + suit for rank in "456789JQKA" for suit in "CDHS")
# For each element, the width of each line of its text.
INK = """all => all.map(it => {
  const range = new Range();
  range.selectNodeContents(it);
  return [...range.getClientRects()].map(line => line.width);
})"""


@pytest.mark.parametrize("device", DEVICES)
def test_the_header_the_felt_and_a_hand_all_fit(sit, device):
    start = hf.position(hands={0: FORTY.split()[:13]}, melds={0: BOOKS})
    north = sit(start, DEVICES[device], locale="pt-BR")  # Whose words are the longer.
    north.pick("4C")
    north["#actions button"].wait_for()
    assert north.overflow("html", "Width") == north.overflow("#round", "Width") == 0
    assert north["main"].bounding_box()["height"] >= 250
    for control in north["header > :is(a, button, select), footer button"].all():
        expect(control).to_be_in_viewport(ratio=1)
    boxes = north["button:visible"].evaluate_all("all => all.map(it => it.getBoundingClientRect())")
    assert min(min(box["width"], box["height"]) for box in boxes) >= 44


def test_forty_cards_are_all_in_reach_on_a_phone(sit):
    north = sit(hf.position(hands={0: FORTY}))
    expect(north["#hand button"]).to_have_count(40)
    assert north.overflow("#hand", "Height") == 0
    north.play(hf.Discard("8H"))
    north.reads("#log", "North discards 8♥")


@pytest.mark.parametrize("sides", [4, 12])
def test_the_score_sheet_shows_every_side_at_320(sit, sides):
    rules = hf.Rules(players=sides, teams="solo")
    table = {"feet": {0: ""}, "melds": {0: BOOKS}, "totals": [-12_345] * sides}
    others = [f"Wolfeschlegelstein {seat}" for seat in range(1, sides)]
    start = hf.position(rules, hands={0: "4C"}, **table)
    north = sit(start, phone(320, 568), others=others, locale="pt-BR")
    north.play(hf.Discard("4C"))
    expect(north["#score .total td"]).to_have_count(sides)
    expect(north[".standings tr"].nth(3)).to_be_in_viewport(ratio=1)
    assert north.overflow("#score-sheet", "Width") == 0
    heights = north["#score th > bdi"].evaluate_all("all => all.map(it => it.offsetHeight)")
    assert max(heights) == min(heights)  # No name takes two lines.
    expect(north.button("Voltar à mesa")).to_be_in_viewport(ratio=1)


def test_a_new_round_starts_with_the_opponents_in_sight(sit):
    north = sit(last_card(), phone(320, 480))
    north["#ours"].scroll_into_view_if_needed()
    north.play(hf.Discard("4C"))
    north.press("Back to the table")
    assert north["main"].evaluate("it => it.scrollTop") > 0
    north.press("Deal the next round")
    north.reads("#round", "Round 2")
    expect(north["#others .players"]).to_be_in_viewport(ratio=1)


def test_the_sheets_total_is_in_sight_on_a_phone_on_its_side(sit):
    north = sit(last_card(round=4), phone(667, 375), locale="pt-BR")
    north.play(hf.Discard("4C"))
    expect(north["#score .total td"].first).to_be_in_viewport(ratio=0.9)
    expect(north["#way-on button"]).to_be_in_viewport(ratio=1)


def test_both_sides_of_a_full_table_are_in_sight_on_a_laptop_and_tens_stay_whole(sit):
    melds = [*BOOKS, *(f"{r}C {r}D {r}H {r}S {r}S" for r in ("4", "5", "6", "8", "10", "A"))]
    table = {"melds": {0: melds, 1: melds}, "pile": "10D", "hands": {0: FORTY.split()[:20]}}
    north = sit(hf.position(hf.Rules(decks=8), **table), DESKTOP)
    for part in ("#others", "#ours"):
        expect(north[part]).to_be_in_viewport(ratio=1)

    north.press("Discard pile")
    first, second, *_ = (it.bounding_box() for it in north["#ours .ten b"].all())
    inks = north[".ten b"].evaluate_all(INK)
    assert {len(lines) for lines in inks} == {1}
    assert inks[0][0] < second["x"] - first["x"] - 2
