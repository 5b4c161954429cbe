"""Servers, browsers and connections for the browser table's tests."""

from contextlib import ExitStack, closing
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright
from websockets.sync.client import connect

from tests.examples.table.client import Client
from tests.examples.table.person import BY_NAME, INTRODUCED, Person, chromium, phone
from tests.examples.table.rig import NEVER, PATIENCE, serving
from tests.examples.table.slow_line import SlowLine


@pytest.fixture(scope="session")
def still_server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("table"), "--pause", NEVER) as server:
        yield server


@pytest.fixture(scope="session")
def brisk_server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("table"), "--pause", 0, "--seed", 2) as server:
        yield server


@pytest.fixture
def server(still_server):
    """Its bots never move. A module that wants them to overrides this."""
    return still_server


@pytest.fixture
def dial(server):
    address = f"ws://127.0.0.1:{server.port}/seat"
    with ExitStack() as sockets:
        yield lambda: Client(sockets.enter_context(connect(address, proxy=None, max_queue=None)))


@pytest.fixture
def join(dial):
    def join(token, lang="en"):
        client = dial()
        client.send(type="join", token=token, lang=lang)
        client.hear("rules")
        client.first = client.hear("screen")
        return client

    return join


@pytest.fixture
def slow_line(server):
    with closing(SlowLine(server, delay=0.1)) as line:
        yield line


# Not for the whole session, since Playwright keeps an event loop running in this thread.
@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright, closing(chromium(playwright)) as browser:
        yield browser


@pytest.fixture
def visit(browser):
    """Open an address on a device of its own, which is a phone unless another is given."""
    people = []

    def visit(url, device=None, *, locale="en-US", clock=False, newcomer=False):
        device = device or phone()
        context = browser.new_context(**device, locale=locale, reduced_motion="reduce")
        people.append(person := Person(context.new_page(), device.get("has_touch")))
        if not newcomer:
            context.add_init_script(INTRODUCED)
        if clock:
            context.clock.install()
            person.stop_the_clock()
        person.page.goto(url)
        return person

    yield visit
    for person in people:
        person.page.context.close()
    for person in people:
        assert person.errors == []
        assert {urlsplit(url).hostname for url in person.fetched} <= {"127.0.0.1", BY_NAME}


@pytest.fixture
def sit(server, visit):
    """Seat North at a position, among bots unless others are named."""

    def sit(state, device=None, *, others=(), via=server, **settings):
        tokens = server.seat(state, "North", *others)
        north = visit(f"{via.url}table.html#{tokens[0]}", device, **settings)
        north.tokens, north.truth = tokens, lambda: server.states(tokens[0])[-1]
        expect(north["body"]).to_have_attribute("data-state", "seated")
        return north

    return sit
