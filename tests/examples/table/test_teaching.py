"""What the table tells a newcomer, in a real Chromium."""

from playwright.sync_api import expect

import handfoot as hf
from tests.examples.table.rig import KINGS


def test_a_newcomer_is_introduced_once_in_the_language_of_the_link(server, visit):
    token = server.seat(KINGS, "North")[0]
    north = visit(f"{server.url}table.html?lang=pt-BR#{token}", newcomer=True)
    north.reads("#rules[open] #intro", "três ou mais cartas do mesmo valor")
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
