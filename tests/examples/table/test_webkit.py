"""A table is made and played at, by mouse and keyboard, in WebKit, the engine of an iPhone."""

import os
import subprocess

import pytest
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

import handfoot as hf
from tests.examples.table.person import program
from tests.examples.table.rig import PATIENCE


@pytest.fixture
def webkit(tmp_path, monkeypatch):
    """WebKitGTK has no headless mode, so it gets a virtual screen."""
    driver, xvfb = program("WebKitWebDriver"), program("Xvfb")
    monkeypatch.setenv("no_proxy", "*")
    command = [xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            settings = {
                "DISPLAY": f":{screen.stdout.readline().strip()}",
                "GDK_BACKEND": "x11",
                "HOME": str(tmp_path),
                "LANG": "C.UTF-8",
                "PATH": os.environ["PATH"],
                "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            }
            service = webdriver.WebKitGTKService(driver, env=settings)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as browser:
                yield browser
        finally:
            screen.terminate()


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium's own call.
def test_a_turn_is_played_in_webkit(brisk_server, webkit):
    waiting = WebDriverWait(webkit, PATIENCE, 0.1, [StaleElementReferenceException])

    def find(selector):
        return waiting.until(lambda page: page.find_element(By.CSS_SELECTOR, selector))

    def press(selector):
        find(f"body:not([data-guard]) {selector}").click()

    def keys(*pressed):
        find("body:not([data-guard])")
        webdriver.ActionChains(webkit).send_keys(*pressed).perform()

    webkit.get(brisk_server.url)
    find("#seats input").send_keys("North")
    press("#create")
    link = find("#tables input").get_attribute("value")
    # Outside a secure context there is no `navigator.clipboard`.
    webkit.execute_script("delete Navigator.prototype.clipboard")
    press("#tables button.primary")
    waiting.until(lambda _: find("#tables button.primary").text == "Copied")
    webkit.get(link)
    press("#rules[open] form button")
    press(".stock")
    find('[data-ply="1"] #hand .fresh')

    token = link.partition("#")[2]
    drawn = brisk_server.states(token)[1]
    lay = next(move for move in hf.legal_moves(drawn) if isinstance(move, hf.Lay))
    hand = list(drawn.players[0].hand)
    for card in lay.cards:
        place = hand.index(card)
        hand[place] = None
        find(f'[data-place="{place}"]').click()
    press("#actions .primary")
    find('[data-ply="2"] #ours .meld .fan')
    press("[data-sends*=take_back]")
    find('[data-ply="1"] [data-place="0"]').click()
    press(".pile")

    find(".to-act .stock.glow")
    assert brisk_server.saved(token).moves[:2] == [hf.Draw(), hf.Discard(drawn.players[0].hand[0])]
    assert "North discards" in find("#log").get_attribute("textContent")

    keys(Keys.UP, Keys.ENTER)
    find("#hand .fresh:focus")
    state = brisk_server.states(token)[-1]
    keys(Keys.SPACE)
    find("[aria-pressed=true]")
    keys(Keys.ESCAPE, Keys.HOME, Keys.RIGHT, Keys.SPACE)
    find("#actions [data-sends*=discard]")
    keys(Keys.UP)
    if not webkit.find_elements(By.CSS_SELECTOR, "[data-sends*=discard]:focus"):
        keys(Keys.RIGHT)  # The card could be melded, and that is offered first.
    keys(Keys.ENTER)
    waiting.until(lambda _: len(brisk_server.saved(token).moves) > state.ply)
    assert brisk_server.saved(token).moves[state.ply] == hf.Discard(state.players[0].hand[1])
    assert webkit.execute_script("return navigator.vendor") == "Apple Computer, Inc."
