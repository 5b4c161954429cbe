"""The browser table's server, spoken to without a browser."""

import json
from contextlib import ExitStack
from socket import SHUT_RDWR

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

import handfoot as hf
from examples.table.__main__ import main
from tests.examples.table_rig import BOOKS, PATIENCE, Server, assert_nothing_hidden

PEOPLE = ("North", "East", "South", "West")
KINGS = hf.position(hands={0: "KH KS KD AH AS AD 4C 5C"})
LAST_CARD = hf.position(
    hf.Rules(permission="none"), hands={0: "4C"}, feet={0: ""}, melds={0: BOOKS}
)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("table"))
    try:
        server.start("--pause", 0)
        yield server
    finally:
        server.kill()
    assert "Traceback" not in server.output()


class Client:
    def __init__(self, socket):
        self.socket, self.heard = socket, []

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def hear(self, kind):
        """The next message of a kind. Only screens may come before it."""
        while True:
            self.heard.append(message := json.loads(self.socket.recv(PATIENCE)))
            if message["type"] == kind:
                return message
            assert message["type"] == "screen", message

    def play(self, ply, move):
        self.send(type="play", ply=ply, move=hf.to_data(hf.parse_move(move)))

    def screen_at(self, ply):
        while (screen := self.hear("screen"))["view"]["ply"] != ply:
            pass
        return screen


@pytest.fixture
def dial(server):
    address = f"ws://127.0.0.1:{server.port}/seat"
    with ExitStack() as sockets:
        yield lambda: Client(sockets.enter_context(connect(address, proxy=None, max_queue=None)))


@pytest.fixture
def join(dial):
    def join(token):
        client = dial()
        client.send(type="join", token=token)
        client.hear("rules")
        client.first = client.hear("screen")
        return client

    return join


def get(server, path):
    return httpx.get(server.url + path, trust_env=False, timeout=PATIENCE)


def post(server, **request):
    return httpx.post(server.url + "tables", trust_env=False, timeout=PATIENCE, **request)


@pytest.mark.parametrize("preset", hf.PRESETS)
def test_a_new_table_has_a_secret_link_for_each_person(server, join, preset):
    links = post(server, json={"preset": preset, "names": ["North", " ", "South", ""]}).json()
    tokens = [link["link"].partition("#")[2] for link in links]
    assert [link["name"] for link in links] == ["North", "South"]
    assert len(set(tokens)) == 2
    assert all(len(token) >= 43 for token in tokens)
    screen = join(tokens[1]).first
    assert screen["names"] == ["North", "Bot 2", "South", "Bot 4"]
    assert screen["view"]["seat"] == 2
    assert hf.from_data(hf.Rules, screen["view"]["rules"]) == hf.preset(preset)
    kept = b"".join(path.read_bytes() for path in server.db.parent.iterdir())
    assert not any(token.encode() in kept for token in tokens)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("{", "not JSON"),
        ("[" * 4000, "not JSON"),
        (" " * 5000, "at most 4,096"),
        ('{"preset": "basic"}', "list of names"),
        ('{"preset": "basic", "names": ["a", 1]}', "list of names"),
        ('{"preset": "basic", "names": ["", ""]}', "at least one seat"),
        ('{"preset": "basic", "names": ["a"]}', "players"),
        ('{"preset": "basic", "names": ["a", "\\ud800"]}', "plain characters"),
        ('{"preset": "basic", "names": ["a", "%s"]}' % ("b" * 31), "up to 30"),
        ('{"preset": "pagta", "names": ["a", "b"]}', "pagat"),
    ],
    ids=lambda text: text[:45],
)
def test_a_bad_table_is_refused_with_the_cause(server, body, cause):
    response = post(server, content=body, headers={"content-type": "application/json"})
    assert response.status_code == 400
    assert cause in response.json()["message"]


@pytest.mark.parametrize(
    ("path", "teams"), [("basic/6", [[0, 3], [1, 4], [2, 5]]), ("solo/4", [[0], [1], [2], [3]])]
)
def test_the_lobby_is_told_who_plays_with_whom(server, path, teams):
    assert get(server, f"presets/{path}").json()["teams"] == teams


@pytest.mark.parametrize(("path", "cause"), [("pagta/4", "pagat"), ("basic/99", "players")])
def test_rules_that_do_not_exist_are_refused_with_the_cause(server, path, cause):
    response = get(server, f"presets/{path}")
    assert response.status_code == 400
    assert cause in response.json()["message"]


@pytest.mark.parametrize(
    ("option", "value", "cause"),
    [("--db", ".", "cannot keep games in"), ("--port", 70_000, "65535"), ("--pause", -1, "0 or")],
)
def test_a_bad_option_is_named(tmp_path, monkeypatch, capsys, option, value, cause):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.argv", ["table", option, str(value)])
    with pytest.raises(SystemExit):
        main()
    assert cause in capsys.readouterr().err


def test_a_form_cannot_make_a_table(server):
    body = json.dumps({"preset": "basic", "names": PEOPLE})
    assert post(server, content=body, headers={"content-type": "text/plain"}).status_code == 400


@pytest.mark.parametrize(
    ("first", "reason"),
    [
        ({"type": "join", "token": "a guess"}, "no_seat"),
        ({"type": "join", "token": "\ud800"}, "no_seat"),
        ({"type": "join", "token": 0}, "malformed"),
        ({"type": "hint"}, "malformed"),
    ],
)
def test_nobody_sits_down_without_a_token(dial, first, reason):
    client = dial()
    client.send(**first)
    assert client.hear("refused")["reason"] == reason
    with pytest.raises(ConnectionClosed, match="4403"):
        client.hear("screen")
    assert len(client.heard) == 1


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "malformed"),
        (b"\xff\x00\xff", "malformed"),
        ("[" * 4000, "malformed"),
        ("null", "malformed"),
        ('{"type": "shuffle"}', "malformed"),
        ('{"type": "play", "move": {"type": "ask"}}', "malformed"),
        ('{"type": "play", "ply": false, "move": {"type": "discard", "card": "4C"}}', "malformed"),
        ('{"type": "play", "ply": 0, "move": "discard 4C"}', "malformed"),
        ('{"type": "play", "ply": 0, "move": {"type": "lay", "cards": ["\\ud800"]}}', "malformed"),
        ('{"type": "play", "ply": 0, "move": {"type": "add", "meld": NaN}}', "malformed"),
        ('{"type": "select", "cards": "ZZ"}', "malformed"),
        ('{"type": "play", "ply": 7, "move": {"type": "discard", "card": "4C"}}', "stale"),
        ('{"type": "play", "ply": 0, "move": {"type": "discard", "card": "JK"}}', "cards_not_held"),
        ('{"type": "play", "ply": 0, "move": {"type": "deal"}}', "wrong_phase"),
        ('{"type": "take_back", "ply": 0}', "nothing_staged"),
        ("x" * 100_000, "too_long"),
    ],
    ids=lambda text: repr(text[:70]),
)
def test_a_bad_message_is_answered_and_changes_nothing(server, join, text, reason):
    token = server.seat(KINGS, *PEOPLE)[0]
    north = join(token)
    north.socket.send(text)
    assert north.hear("refused")["reason"] == reason
    assert server.states(token) == [KINGS]
    north.play(0, "discard 4C")
    assert north.screen_at(1)["view"]["to_act"] == 1


def test_an_enormous_message_closes_only_that_line(server, join):
    token = server.seat(KINGS, *PEOPLE)[0]
    north = join(token)
    north.socket.send("x" * 1_000_001)
    with pytest.raises(ConnectionClosed, match="message too big"):
        north.hear("refused")
    assert join(token).first == north.first


def test_browsers_that_vanish_in_mid_sentence_do_no_harm(server, dial, join):
    token = server.seat(KINGS, *PEOPLE)[0]
    for requests in range(20):
        client = dial()
        client.send(type="join", token=token)
        for _ in range(requests):
            client.send(type="hint")
        client.socket.socket.shutdown(SHUT_RDWR)
    assert join(token).first["view"]["ply"] == 0
    assert "Traceback" not in server.output()


def test_a_selection_is_answered_with_what_it_can_do(server, join):
    north = join(server.seat(KINGS, *PEOPLE)[0])
    north.send(type="select", cards="KH KS KD")
    assert north.hear("options")["moves"] == [hf.to_data(hf.Lay("KH KS KD"))]
    north.send(type="select", cards="KH 4C")
    assert north.hear("options")["moves"] == []


def test_only_the_seat_to_act_may_move_take_back_or_have_a_hint(server, join):
    tokens = server.seat(KINGS, *PEOPLE)
    north, south = join(tokens[0]), join(tokens[2])
    north.play(0, "lay KH KS KD")
    north.screen_at(1)
    south.play(0, "lay AH AS AD")
    assert south.hear("refused")["reason"] == "not_your_turn"
    south.send(type="take_back", ply=0)
    assert south.hear("refused")["reason"] == "nothing_staged"
    south.send(type="hint")
    assert south.hear("refused")["reason"] == "not_your_turn"
    assert len(server.states(tokens[0])) == 2


def test_melds_stay_private_and_can_be_taken_back_until_the_discard(server, join):
    tokens = server.seat(KINGS, *PEOPLE)
    north, east = join(tokens[0]), join(tokens[1])
    north.play(0, "lay KH KS KD")
    assert north.screen_at(1)["sides"][0]["needs"]["points"] == 20
    assert join(tokens[1]).first == east.first
    north.send(type="take_back", ply=1)
    assert north.screen_at(0) == north.first
    north.play(0, "lay AH AS AD")
    north.play(1, "discard 4C")
    screen = east.screen_at(2)
    assert [meld["rank"] for meld in screen["view"]["teams"][0]["melds"]] == ["A"]
    assert "⟦North's team⟧ opens with 60 points." in [entry["line"] for entry in screen["log"]]
    north.send(type="take_back", ply=2)
    assert north.hear("refused")["reason"] == "nothing_staged"


def test_a_move_sent_twice_is_played_once_though_it_would_be_legal_again(server, join):
    start = hf.position(hands={0: "KH KH 4C 5C"}, melds={0: ["KS KS KD"]})
    token = server.seat(start, *PEOPLE)[0]
    north = join(token)
    north.play(0, "add KH to #0")
    north.play(0, "add KH to #0")
    assert north.hear("refused")["reason"] == "stale"
    assert server.states(token)[-1].players[0].hand == hf.parse_cards("4C 5C KH")


def test_a_bot_deals_only_when_a_person_has_read_the_score(server, join):
    token = server.seat(LAST_CARD, "North", "", "", "")[0]
    north = join(token)
    north.play(0, "discard 4C")
    assert north.screen_at(1)["view"]["to_act"] == 1
    assert join(token).first["view"]["phase"] == "round_over"
    north.play(1, "deal")
    while (view := north.hear("screen")["view"])["to_act"] != 0:
        pass
    assert view["round"] == 2
    assert_nothing_hidden(north.heard, 0, server.states(token))


@pytest.mark.parametrize("preset", hf.PRESETS)
def test_a_round_played_by_hints_shows_no_hidden_card(server, join, preset):
    token = server.seat(hf.new_game(hf.preset(preset), seed=3), "North", "", "", "")[0]
    north = join(token)
    view = north.first["view"]
    while view["phase"] != "round_over":
        if view["to_act"] == 0:
            north.send(type="hint")
            north.send(type="play", ply=view["ply"], move=north.hear("hint")["move"])
        view = north.hear("screen")["view"]
    assert_nothing_hidden(north.heard, 0, server.states(token))


def test_the_hidden_cards_make_no_difference_to_a_screen(server, join):
    screens = []
    for seed in (1, 2):
        start = hf.position(hands={0: "KH KS 4C"}, seed=seed)
        tokens = server.seat(start, *PEOPLE)
        north, east = join(tokens[0]), join(tokens[1])
        north.play(0, "discard 4C")
        east.screen_at(1)
        east.play(1, "draw")
        screens.append((north.screen_at(2), east.screen_at(2)))
    assert screens[0][0] == screens[1][0]
    assert screens[0][1] != screens[1][1]


def test_the_check_for_leaks_notices_another_seats_draw_and_hand(server, join):
    tokens = server.seat(hf.new_game(seed=1), *PEOPLE)
    north, east = join(tokens[0]), join(tokens[1])
    north.play(0, "draw")
    private, fair = north.screen_at(1), east.screen_at(1)
    states = server.states(tokens[0])
    assert_nothing_hidden([fair], 1, states)
    for part in ("log", "view"):
        with pytest.raises(AssertionError):
            assert_nothing_hidden([{**fair, part: private[part]}], 1, states)
