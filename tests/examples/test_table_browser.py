"""The browser table, played by clicking in a real Chromium."""

import json
import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

import handfoot as hf
from handfoot.bots import HeuristicBot
from tests.examples.table_rig import BOOKS, NEVER, PATIENCE, Server, assert_nothing_hidden

QUIET = (
    "--disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync"
)
DESKTOP, PHONE = {"width": 1100, "height": 800}, {"width": 375, "height": 667}
HTML_NAME = "<img src=x onerror=alert(1)>"
SEED = 2  # The first player can open at once.

# Keeps hold of the page's socket, to send on it what the page itself never would.
TAP_THE_LINE = """
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (text) {
  Object.assign(window, { line: this, lastSent: text });
  send.call(this, text);
};
"""


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium")
    if chromium is None:
        required = os.environ.get("HANDFOOT_REQUIRE_BROWSER") == "1"
        (pytest.fail if required else pytest.skip)("there is no `chromium` on the PATH")
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    args = QUIET.split() + ["--no-sandbox"] * is_root
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=chromium, args=args, chromium_sandbox=not is_root
        )
        yield browser
        browser.close()


@pytest.fixture
def server(tmp_path):
    server = Server(tmp_path)
    yield server
    server.kill()
    assert "Traceback" not in server.output()


@pytest.fixture
def visit(browser, server):
    people = []

    def visit(url, viewport=DESKTOP):
        people.append(Person(browser.new_page(viewport=viewport, reduced_motion="reduce"), url))
        return people[-1]

    yield visit
    for person in people:
        person.page.close()
        assert person.errors == []
        assert all(url.startswith(server.url) for url in person.fetched)


class Person:
    """Somebody with a browser of their own, and everything that it has been sent."""

    def __init__(self, page, url):
        self.page, self.heard, self.errors, self.fetched = page, [], [], []
        page.set_default_timeout(PATIENCE * 1000)
        page.add_init_script(TAP_THE_LINE)
        page.on("pageerror", lambda error: self.errors.append(error))
        page.on("request", lambda request: self.fetched.append(request.url))
        page.on("websocket", lambda socket: socket.on("framereceived", self.hear))
        page.goto(url)

    def hear(self, text):
        self.heard.append(json.loads(text))

    def reaches(self, ply):
        expect(self.page.locator("body")).to_have_attribute("data-ply", str(ply))

    def reads(self, selector, text):
        expect(self.page.locator(selector)).to_contain_text(text)

    def press(self, name):
        self.page.get_by_role("button", name=name).click()

    def pick(self, cards):
        for card in cards:
            name = f"{card.rank.name} of {card.suit.name}".lower() if card.suit else "joker"
            held = self.page.locator(f'#hand [aria-pressed=false] [aria-label="{name}"]')
            held.first.locator(".corner").click()

    def play(self, move):
        self.pick([move.card] if isinstance(move, hf.Discard) else getattr(move, "cards", []))
        data = json.dumps(hf.to_data(move), separators=(",", ":"))
        self.page.locator(f":is(.primary, .glow)[data-move='{data}']").last.click()

    def overflow(self, selector, size):
        """How many pixels of an element's "Width" or "Height" are out of sight."""
        return self.page.locator(selector).evaluate(f"it => it.scroll{size} - it.client{size}")

    def send(self, text):
        self.page.evaluate("text => line.send(text)", text)


def test_two_people_and_two_bots_play_a_round(server, visit):
    server.start("--seed", SEED, "--pause", NEVER)
    lobby = visit(server.url).page
    lobby.get_by_label("Rules").select_option("basic")
    lobby.get_by_label("Seat 1 with seat 3").fill("North")
    lobby.get_by_label("Seat 3 with seat 1").fill(HTML_NAME)
    lobby.get_by_role("button", name="Set the table").click()
    links = [lobby.get_by_label(f"Link for {name}").input_value() for name in ("North", HTML_NAME)]
    tokens = [link.partition("#")[2] for link in links]
    north, south = visit(links[0]), visit(links[1], PHONE)
    people = {0: north, 2: south}

    def truth():
        return server.states(tokens[0])[-1]

    def play_until(done):
        while not done(state := truth()):
            if person := people.get(state.to_act):
                person.reaches(state.ply)
                person.play(HeuristicBot(0).choose(hf.view(state, state.to_act)))
            watcher = (person or north).page.locator("body")
            while truth().ply == state.ply:
                expect(watcher).not_to_have_attribute("data-ply", str(state.ply))
        return state

    # A move from the wrong seat, then messages that no page would send.
    south.press("Stock")
    south.reads("#notice", "It is not your turn.")
    north.reads("#ours", "50 points to open")
    north.send("{not json")
    north.reads("#notice", "That message is not JSON.")
    north.send("x" * 50_000)
    north.reads("#notice", "at most 4,096 characters")
    assert truth().ply == 0

    # A refused move is explained.
    north.press("Stock")
    north.reaches(1)
    north.pick(truth().players[0].hand[:1])
    north.press("New meld")
    north.reads("#notice", hf.check(truth(), hf.Lay(truth().players[0].hand[:1])).message)
    north.press("Clear")

    # A meld sent twice is laid once, outlives a reload, and can still be taken back.
    drawn = truth()
    lay = next(move for move in hf.legal_moves(drawn) if isinstance(move, hf.Lay))
    north.play(lay)
    north.reaches(2)
    north.send(north.page.evaluate("lastSent"))
    north.reads("#notice", "The table has moved on")
    assert truth() == hf.apply(drawn, lay)
    north.page.reload()
    expect(north.page.locator("#ours .meld .fan .card")).to_have_count(len(lay.cards))
    expect(south.page.locator("#ours .meld .fan .card")).to_have_count(0)
    north.press("Take back")
    expect(north.page.locator("#hand button")).to_have_count(13)
    assert truth() == drawn

    # The server is killed while a bot is to move. Pages and bots carry on by themselves.
    waiting = play_until(lambda state: state.to_act == 1)
    south.reaches(waiting.ply)
    server.kill()
    south.reads("#prompt", "Reconnecting")
    server.start("--pause", 0)
    south.reads("#prompt", "Your turn!")
    north.reads("#log", f"{HTML_NAME} is to play.")
    assert server.states(tokens[0])[waiting.ply] == waiting

    end = play_until(lambda state: state.phase == "round_over")
    totals = [f"{total:,}" for total in hf.score(end).totals]
    for seat, person in people.items():
        expect(person.page.get_by_role("dialog", name="Score sheet")).to_be_visible()
        expect(person.page.locator("#score .total td")).to_have_text(totals)
        assert len(person.heard) > 20
        assert_nothing_hidden(person.heard, seat, server.states(tokens[0]))

    # The name stayed text wherever it was shown, and no token reached the server's log.
    north.reads("#ours", HTML_NAME)
    assert [page.locator("img").count() for page in (lobby, north.page, south.page)] == [0, 0, 0]
    assert not any(token in server.output() for token in tokens)


def test_a_partner_is_asked_and_the_game_is_won_on_a_phone(server, visit):
    server.start()
    start = hf.position(hands={0: "5C 5H 5S 4C"}, feet={0: ""}, melds={0: BOOKS}, round=4)
    tokens = server.seat(start, "North", "", "South", "")
    north, south = (visit(f"{server.url}table.html#{token}", PHONE) for token in tokens.values())
    expect(north.page.locator("#ours .book")).to_have_count(4)
    assert north.overflow("html", "Width") == 0
    for button in north.page.get_by_role("button").all():
        box = button.bounding_box()
        assert min(box["width"], box["height"]) >= 44

    north.press("Ask to go out")
    south.reads("#prompt", "North asks: “May I go out?”")
    south.press("Yes, go out")
    north.reads("#prompt", "The answer is yes.")
    north.press("Hint")
    shown = json.loads(north.page.locator("#actions .glow").get_attribute("data-move"))
    assert [shown] == [message["move"] for message in north.heard if message["type"] == "hint"]
    north.press("Clear")
    north.play(hf.Lay("5C 5H 5S"))
    north.reaches(3)
    north.pick(hf.parse_cards("4C"))
    north.press("Discard pile")
    south.reads("#score", "North's team won the game!")
    assert south.overflow("#score-sheet", "Width") == 0


def test_forty_cards_are_all_in_reach_on_a_phone(server, visit):
    server.start("--pause", NEVER)
    cards = hf.parse_cards(" ".join(r + s for r in "456789JQKA" for s in "CDHS"))
    token = server.seat(hf.position(hands={0: cards}), "North", "", "", "")[0]
    north = visit(f"{server.url}table.html#{token}", PHONE)
    expect(north.page.locator("#hand button")).to_have_count(40)
    assert north.overflow("#hand", "Height") == 0
    north.play(hf.Discard("8H"))
    north.reads("#log", "North discards 8♥")


def test_the_pile_is_taken_by_tapping_it(server, visit):
    server.start("--pause", NEVER)
    start = hf.position(hf.preset("family"), hands={0: "AH AS 4C 5C"}, pile="6D AD", phase="draw")
    north = visit(f"{server.url}table.html#{server.seat(start, 'KC', '', '', '')[0]}")
    north.reads("#prompt", "take the pile")
    north.pick(hf.parse_cards("AH AS"))
    north.page.locator(".pile.glow").click()
    north.reads("#ours", "3 aces")
    north.reads("#hand", "6♦")
    north.play(hf.Discard("4C"))
    north.reads("#log", "KC discards 4♣")  # A name that looks like a card stays a name.
    north.press("Rules")
    expect(north.page.locator("#rules h2").first).to_be_visible()


def test_the_lobby_seats_any_preset_and_says_what_is_missing(server, visit):
    server.start("--pause", NEVER)
    lobby = visit(server.url, PHONE)
    lobby.page.get_by_label("Rules").select_option("solo")
    lobby.page.get_by_label("Players").select_option("6")
    last_seat = lobby.page.get_by_label("Seat 6 alone")
    expect(last_seat).to_be_visible()
    lobby.press("Set the table")
    lobby.reads("#problem", "Give at least one seat a name.")
    last_seat.fill("West")
    lobby.press("Set the table")
    west = visit(lobby.page.get_by_label("Link for West").input_value(), PHONE)
    west.reads("#ours", "60 points to open")
    expect(west.page.locator("#others .side")).to_have_count(5)


def test_a_wrong_link_says_so(server, visit):
    server.start()
    visit(f"{server.url}table.html#guess").reads("#notice", "This link is not for a seat")
