"""Taps on a phone: none does harm, and each is answered with the truth."""

from playwright.sync_api import expect

import handfoot as hf
from tests.examples.table.person import DESKTOP, phone
from tests.examples.table.rig import BOOKS, KINGS

PICKUPS = hf.Rules(pickup_size=7)
MOMENT = 300  # Milliseconds between the two taps of a double tap.


def test_a_tap_on_a_refusal_only_closes_it(sit):
    north = sit(hf.position(hands={0: "JK 4C 5C"}, pile="9D"), phone(320, 480), clock=True)
    north.pick("4C")
    north.hit(north.button("Stock"))
    north["#notice button"].wait_for()
    north.wait(1000)

    # Bring the pile under the message, wherever this browser has drawn the two.
    _, y = north.centre(north["#notice button"])
    north["#felt"].evaluate("it => it.style.paddingBlock = '100vh'")
    x, pile_y = north.centre(north[".pile"])
    north["main"].evaluate("(it, by) => it.scrollTop += by", pile_y - y)
    north.page.touchscreen.tap(x, y)
    expect(north["#notice"]).to_be_empty()
    north.wait(MOMENT)
    north.page.touchscreen.tap(x, y)
    assert north.changes_asked() == ["tap"]  # The stock's.

    north.wait(1000)
    north.page.touchscreen.tap(x, y)
    north.reads("#log", "North discards 4♣")


def double_tap(person, line, target, ply):
    """Tap, again while the answer is on its way, and again just after it has come."""
    spot = person.centre(target)
    with line.held():
        person.page.touchscreen.tap(*spot)
        person.wait(1000)
        person.page.touchscreen.tap(*spot)
    person.reaches(ply)
    person.wait(MOMENT)
    person.page.touchscreen.tap(*spot)
    return spot


def test_a_double_tap_on_draw_does_not_ask(sit, slow_line):
    melds = {0: [*BOOKS, "5C 5H 5S"]}
    start = hf.position(hands={0: "4C"}, feet={0: ""}, melds=melds, stock="5D 5D", phase="draw")
    north = sit(start, phone(320, 568), via=slow_line, clock=True)
    x, y = double_tap(north, slow_line, north["#actions .primary"], ply=1)
    assert north.changes_asked() == ["play"]
    ask = north.button(hf.describe_move(hf.Ask(), north.truth())).bounding_box()
    assert not (0 <= x - ask["x"] <= ask["width"] and 0 <= y - ask["y"] <= ask["height"])


def test_a_double_tap_takes_back_one_meld(sit, slow_line):
    north = sit(KINGS, via=slow_line, clock=True)
    for ply, cards in enumerate(["KH KS KD", "AH AS AD"], 1):
        north.pick(cards)
        north.hit(north.button("New meld"))  # Without waiting for the offer.
        north.reaches(ply)
    north.wait(1000)
    double_tap(north, slow_line, north.button("Take back"), ply=1)
    assert north.changes_asked() == ["tap", "tap", "take_back"]
    assert north.truth() == hf.apply(KINGS, hf.Lay("KH KS KD"))
    expect(north["#log li"]).to_have_count(1)


def test_a_wild_is_discarded_by_neither_the_gold_button_nor_a_look_at_the_pile(sit):
    melds = ["KH KS KD", "QH QS QD", "JH JS JD", "9H 9S 9D"]
    north = sit(hf.position(hands={0: "JK 4C 5C 6C"}, melds={0: melds}))
    north.pick("JK")
    expect(north["#ours .glow"]).to_have_count(4)
    north.reads("#actions", "Discard")
    expect(north["#actions .primary, .pile.glow"]).to_have_count(0)
    north.press("Clear")
    north.pick("4C")
    north.reads("#actions .primary", "Discard")

    north.press("Clear")
    north.pick("JK")
    north.press("Discard pile")
    north.reads("#pile[open] #choices", "Discard Joker")
    assert north.truth().ply == 0
    north.press(north["#choices button"])
    north.reads("#log", "North discards Joker")


def test_the_pile_is_looked_through_during_anothers_turn_with_a_card_selected(sit):
    north = sit(hf.position(hands={0: "4C 5C"}, pile="9D", turn=1), others=["East"])
    north.pick("4C")
    north.press("Discard pile")
    expect(north["#pile[open] .card"]).to_have_count(1)


def test_a_tap_on_the_pile_takes_it_for_the_meld_that_is_down_and_shows_what_came(sit):
    table = {"melds": {0: ["9C 9C 9H"]}, "pile": "6D JS 9D", "phase": "draw"}
    north = sit(hf.position(PICKUPS, hands={0: "9H 9S 4C 5C"}, **table))
    north.reads("#prompt", "take the pile")
    north.press("Discard pile")
    cards = north["#pile-cards [role=img]"]
    expect(cards).to_have_count(3)
    names = [card.get_attribute("aria-label") for card in cards.all()]
    assert names == ["nine of diamonds", "jack of spades", "six of diamonds"]
    north.press("Back to the table")

    north.pick("9H 9S")
    north.press("Discard pile")
    north.reads("#ours", "6 nines")
    north.reads(".latest", "North takes 9♦")
    expect(north["#hand .fresh .corner b"]).to_have_text(["6", "J"])
    north.press("Take back")
    expect(north["#log li, #hand .fresh"]).to_have_count(0)


def test_a_pickup_that_would_overfill_the_meld_says_so(sit):
    table = {"melds": {0: ["9C 9C 9H 9H 9S 9S"]}, "pile": "6D 9D", "phase": "draw"}
    start = hf.position(PICKUPS, hands={0: "9H 9S 4C 5C"}, **table)
    violation = hf.check(start, hf.Take("9H 9S", 0))
    assert violation.reason == "meld_too_long"
    north = sit(start)
    north.pick("9H 9S")
    north.reads("#prompt", violation.message)
    north.press("Discard pile")
    north.reads("#notice", violation.message)


def test_a_half_made_opening_asks_for_more_melds(sit):
    north = sit(KINGS)
    north.play(hf.Lay("KH KS KD"))
    north.reads("#prompt", "Meld more")
    north.pick("4C")
    north.reads("#prompt", hf.check(north.truth(), hf.Discard("4C")).message)
    north.reads("#prompt", "Meld more before you discard")


def test_several_ranks_are_melded_at_once(server, visit):
    token = server.seat(KINGS, "KC")[0]
    north = visit(f"{server.url}table.html#{token}")
    north.reaches(0)
    north.pick("KH KS KD AH AS")
    north.reads("#prompt", "A meld of aces needs at least 3 cards, not 2.")
    north.pick("AD")
    north.press("Meld them all: 90 points")
    north.reads("#prompt", "The others see your melds when you discard.")
    north.reads("#log", "KC lays A♦")  # A name that looks like a card stays a name.
    assert server.states(token)[-1].players[0].hand == hf.parse_cards("4C 5C")


def test_a_pickup_of_several_depths_is_a_choice(sit):
    rules = hf.Rules(pickup_size="all", smaller_pickups="any")
    table = {"melds": {0: ["KH KS KD"]}, "pile": "4D 5D 6D 7D 8D 9D", "phase": "draw"}
    start = hf.position(rules, hands={0: "9H 9S 4C 5C"}, **table)
    north = sit(start)
    north.pick("9H 9S")
    north.press(north[".pile.glow"])
    expect(north["#choices button"]).to_have_count(6)
    north.press(north["#choices [data-sends*='\"depth\":3']"])
    expect(north["#pile"]).to_be_hidden()
    assert north.truth() == hf.apply(start, hf.Take("9H 9S", depth=3))


def test_the_top_discard_is_drawn_by_its_button(sit):
    start = hf.position(hf.Rules(draw_from_pile=True), pile="4D 9D", phase="draw")
    north = sit(start)
    north.play(hf.Draw(from_pile=True))
    north.button("nine of diamonds, new").first.wait_for()
    assert north.truth() == hf.apply(start, hf.Draw(from_pile=True))


def test_the_keyboard_plays_a_turn_in_a_few_presses_and_keeps_its_place(sit):
    north = sit(hf.position(hands={0: "4C 5C"}, stock="KH AS", phase="draw"), DESKTOP)

    def keys(*names):
        for name in names:
            north.page.keyboard.press(name)

    keys("ArrowUp", "Enter")
    expect(north.button("king of hearts, new")).to_be_focused()
    keys("Space", "End", "Space")
    expect(north["#hand [aria-pressed=true]"]).to_have_count(2)
    keys("Escape")
    expect(north["#hand [aria-pressed=true]"]).to_have_count(0)
    keys("Shift+Tab")  # The hand is one stop.
    expect(north.button("Hint")).to_be_focused()
    keys("ArrowDown", "ArrowLeft", "ArrowLeft", "Space")
    north.reads("#actions", "Discard 5♣")
    keys("ArrowUp", "Enter")
    north.reads("#log", "North discards 5♣")
    expect(north["#hand :focus"]).to_have_count(1)
