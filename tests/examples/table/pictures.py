"""Screenshots of the table at each size: `python -m tests.examples.table.pictures FOLDER`."""

import sys
import tempfile
from contextlib import closing
from pathlib import Path

from playwright.sync_api import sync_playwright

import handfoot as hf
from examples.table.game import bot_move
from examples.table.store import Store
from tests.examples.table.person import DEVICES, Person, chromium, phone
from tests.examples.table.rig import NEVER, serving

NAMES = ["Grandma", "Tom", "Ana"]


def can_add(state):
    return [m for m in hf.legal_moves(state) if isinstance(m, hf.Add) and not m.cards[-1].is_wild]


def mid_game(state):
    """Whether the first seat has books, and a card to add to a meld."""
    return state.to_act == 0 and can_add(state) and hf.score(state).face_up[0] >= 1000


def played_until(server, preset, done):
    state = start = hf.new_game(hf.preset(preset), seed=5)
    moves = []
    while not done(state):
        moves.append(bot_move(hf.view(state, state.to_act)))
        state = hf.apply(state, moves[-1])
    tokens = server.seat(start, *NAMES)
    with closing(Store(server.db)) as store:
        store.add_moves(store.find_seat(tokens[0])[0], 0, moves)
    return tokens, state


def photograph(browser, server, folder, preset, locale):
    tokens, state = played_until(server, preset, mid_game)
    ended, _ = played_until(server, preset, lambda it: it.round == 2 and it.round_is_over)
    for token in (tokens[1], tokens[2]):
        browser.new_page().goto(f"{server.url}table.html#{token}")
    for size, device in (DEVICES | {"landscape": phone(667, 375)}).items():
        page = browser.new_page(**device, locale=locale, reduced_motion="reduce")
        person, stem = Person(page, device.get("has_touch")), f"{folder / preset}-{size}"
        page.goto(f"{server.url}table.html#{tokens[0]}")
        person["#rules[open]"].wait_for()
        page.screenshot(path=f"{stem}-rules.png")
        person.press(person["#rules form button"])
        person.press(person[".pile"])
        page.screenshot(path=f"{stem}-pile.png")
        person.press(person["#pile form button"])
        person.pick(can_add(state)[0].cards)
        person["#actions .primary"].first.wait_for()
        page.screenshot(path=f"{stem}.png")
        page.goto(server.url)
        person["#seats input"].first.fill(NAMES[0])
        person["#preset"].select_option(preset)
        page.wait_for_load_state("networkidle")
        page.screenshot(path=f"{stem}-lobby.png", full_page=True)
        page.goto(f"{server.url}table.html#{ended[0]}")
        person["#score[open]"].wait_for()
        page.screenshot(path=f"{stem}-sheet.png")
        page.close()


def main(folder):
    with (
        tempfile.TemporaryDirectory() as scratch,
        serving(Path(scratch), "--pause", NEVER) as server,
        sync_playwright() as playwright,
    ):
        browser = chromium(playwright)
        photograph(browser, server, folder, "family", "en-US")
        photograph(browser, server, folder, "pennies", "pt-BR")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
