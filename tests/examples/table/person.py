"""Somebody at a real browser."""

import json
import os
import shutil
import time
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

import handfoot as hf
from tests.examples.table.rig import PATIENCE

QUIET = (
    "--disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync --no-proxy-server"
)
BY_NAME = "table.test"  # The loopback, as a page sees a server on another machine.
DESKTOP = {"viewport": {"width": 1280, "height": 800}}


def phone(width=390, height=664):
    return {"viewport": {"width": width, "height": height}, "has_touch": True, "is_mobile": True}


DEVICES = {"320": phone(320, 568), "390": phone(), "landscape": phone(667, 331), "wide": DESKTOP}
INTRODUCED = "localStorage.setItem('handfoot.introduced', 'true')"


def program(name):
    """The path of a program. Without it a test is skipped, but never in CI."""
    if path := shutil.which(name):
        return path
    required = os.environ.get("HANDFOOT_REQUIRE_BROWSER") == "1"
    return (pytest.fail if required else pytest.skip)(f"there is no `{name}` on the PATH")


def chromium(playwright):
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    args = [*QUIET.split(), f"--host-resolver-rules=MAP {BY_NAME} 127.0.0.1"]
    return playwright.chromium.launch(
        executable_path=program("chromium"), args=args, chromium_sandbox=not is_root
    )


class Person:
    """A page, with all that it has sent and been sent. On a phone, every press is a touch."""

    def __init__(self, page, touch):
        self.page, self.touch = page, touch
        self.heard, self.said, self.errors, self.fetched = [], [], [], []
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", lambda error: self.errors.append(error))
        page.on("request", lambda request: self.fetched.append(request.url))
        page.on("websocket", self._listen)

    def _listen(self, socket):
        socket.on("framereceived", lambda text: self.heard.append(json.loads(text)))
        socket.on("framesent", lambda text: self.said.append(json.loads(text)))

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def reaches(self, ply):
        self[f'body[data-ply="{ply}"]'].wait_for()

    def reads(self, selector, text):
        expect(self[selector]).to_contain_text(text)

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def hit(self, target):
        target.tap() if self.touch else target.click()

    def steady(self):
        """Wait as a person does, who does not tap twice in half a second."""
        self["body:not([data-guard])"].wait_for()

    def press(self, target):
        target = self.button(target) if isinstance(target, str) else target
        target.wait_for()
        self.steady()
        self.hit(target)

    def pick(self, cards):
        hand = next(m for m in reversed(self.heard) if m["type"] == "screen")["view"]["hand"]
        hand = list(hand)
        for card in hf.parse_cards(cards) if isinstance(cards, str) else cards:
            place = hand.index(str(card))
            hand[place] = None
            self.hit(self[f'#hand [data-place="{place}"] .corner'])

    def play(self, move):
        """Select a move's cards, and press its button, or its meld if it has no button."""
        self.pick([move.card] if isinstance(move, hf.Discard) else getattr(move, "cards", []))
        sends = json.dumps({"type": "play", "moves": [hf.to_data(move)]}, separators=(",", ":"))
        wanted = f"#controls [data-sends='{sends}']"
        if isinstance(move, hf.Add):
            wanted += f""", .glow[data-sends='{{"type":"tap","place":{move.meld}}}']"""
        self.press(self[wanted].last)

    def centre(self, target):
        box = target.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def stop_the_clock(self):
        """From now the page's time passes only by `wait`, so a slow machine taps as fast as any."""
        self.page.clock.pause_at(datetime.now() + timedelta(days=1))

    def wait(self, milliseconds):
        self.page.clock.run_for(milliseconds)

    def catch_up(self):
        """Go to the server and back, so that all that the page did before has been reported."""
        self.page.evaluate("() => fetch('icon.svg').then(() => {})")

    def hears(self, message, times):
        deadline = time.monotonic() + PATIENCE
        while self.heard.count(message) < times:
            assert time.monotonic() < deadline
            self.catch_up()

    def changes_asked(self):
        """The kinds of message sent that could change the game."""
        self.catch_up()
        return [m["type"] for m in self.said if m["type"] not in ("join", "ping", "select")]

    def overflow(self, selector, size):
        """How many pixels of an element's "Width" or "Height" are out of sight."""
        return self[selector].evaluate(f"it => it.scroll{size} - it.client{size}")
