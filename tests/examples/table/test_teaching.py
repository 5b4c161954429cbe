"""What the table tells a newcomer, in a real Chromium."""

from playwright.sync_api import expect

import handfoot as hf
from handfoot.bots import HeuristicBot
from tests.examples.table.person import phone
from tests.examples.table.rig import BOOKS, KINGS


def test_a_newcomer_is_introduced_once_in_the_language_of_the_link(server, visit):
    token = server.seat(KINGS, "North")[0]
    north = visit(f"{server.url}table.html?lang=pt-BR#{token}", newcomer=True)
    north.reads("#rules[open] #intro", "três ou mais cartas do mesmo valor")
    expect(north["#rules-sheet li"].first).to_contain_text("Vence")  # The aim comes first.
    north.press("Voltar à mesa")
    north.page.wait_for_function("() => localStorage['handfoot.introduced']")
    north.page.reload()
    north.reaches(0)
    expect(north["#rules"]).to_be_hidden()
    chips = ["50 pontos para abrir", "2 pilhas vermelhas", "2 pilhas pretas"]
    expect(north["#ours .chip"]).to_have_text(chips)


def test_melding_before_the_draw_is_told_to_draw_first(sit):
    table = {"melds": {0: ["KH KS KD"]}, "pile": "3S", "phase": "draw"}
    north = sit(hf.position(hf.preset("family"), hands={0: "KC 4C 5C"}, **table))
    north.pick("KC")
    north.press("3 kings")
    north.reads("#notice", "Draw first.")


def test_a_book_and_a_meld_are_added_to_at_once_and_a_short_meld_is_named(sit):
    table = {"hands": {0: "4C 4H 5C 5H 5S 6C KH"}, "melds": {0: [BOOKS[0], "6H 6S 6D"]}}
    north = sit(hf.position(hf.preset("family"), **table))
    north.pick("4C 4H 5C 5H 5S")
    north.reads("#prompt", "A meld of fours needs at least 3 cards, not 2.")
    north.press("Clear")
    north.pick("6C KH")
    north.press("Meld them all: 15 points")
    north.reaches(2)
    assert [len(meld.cards) for meld in north.truth().teams[0].melds] == [8, 4]


def test_a_hints_reason_has_the_width_of_a_small_phone(sit):
    north = sit(KINGS, phone(320, 568), locale="pt-BR")
    north.press("Dica")
    north.reads("#prompt", HeuristicBot(0).suggest(hf.view(KINGS, 0), lang="pt").message)
    assert north["#prompt"].bounding_box()["width"] > 280
    expect(north["#hand"]).to_be_in_viewport(ratio=1)


def test_pennies_shows_a_locked_foot_a_frozen_pile_and_a_book_of_sevens(sit):
    melds = {0: ["7H 7H 7S 7S 7D 7D 7C", *BOOKS[:3]]}
    hands = {0: "5C 5H 5S"}
    north = sit(hf.position(hf.preset("pennies"), hands=hands, melds=melds, pile="2C 9D"))
    captions = ["book of sevens", "red book", "red book", "black book"]
    expect(north["#ours .closed small"]).to_have_text(captions)
    north.reads(".pile", "frozen")
    north.reads("#ours .player[aria-current]", "foot: close a book yourself")
    north.pick("5C 5H 5S")
    north.reads("#prompt", "when you close a book yourself")


def test_a_last_turn_is_marked_and_the_sheet_says_where_the_points_came_from(sit, join):
    threes = {"red_threes": "laid", "red_threes_need": "7"}
    kings = {"rank_bonuses": {"K": 5000}, "rank_wilds": {"K": "counted"}, "red_books_needed": 1}
    rules = hf.Rules(players=2, last_turns=True, **threes, **kings)
    melds = {0: [*BOOKS, "KH KS KD KC KC 2H 2S", "5C 5H 5S"]}
    table = {"hands": {0: "4C", 1: "5C 6C"}, "feet": {0: ""}, "stock": "3H 5D 5D 8C 8D"}
    start = hf.position(rules, melds=melds, phase="draw", **table)
    north = sit(hf.apply(hf.apply(start, hf.Draw()), hf.Add("5D 5D", 5)), others=["East"])
    north.play(hf.Discard("4C"))
    north.reads("#last-turn", "Last turn: North is out")
    east = join(north.tokens[1])
    east.play(3, "draw")
    east.play(4, "discard 5C")
    north.reads("#score .round", "North went out.")
    expect(north["#last-turn"]).to_be_empty()
    rows = {
        "Books of kings": "(2) 10,000",  # One is red, and one black.
        "Red books": "(1) 500",
        "Black books": "(2) 600",
        "counted againstfor having no book of sevens": "-100",
    }
    for title, points in rows.items():
        row = north["#score .item"].filter(has_text=title)
        expect(row.locator("td").first).to_have_text(points)
