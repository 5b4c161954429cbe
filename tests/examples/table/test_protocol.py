"""A seat's WebSocket: what it takes, what it refuses and what it never shows."""

from socket import SHUT_RDWR

import pytest
from websockets.exceptions import ConnectionClosed

import handfoot as hf
from tests.examples.table.leaks import assert_nothing_hidden
from tests.examples.table.rig import KINGS, PEOPLE, last_card


@pytest.fixture
def server(brisk_server):
    return brisk_server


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
        ('{"type": "play", "moves": [{"type": "ask"}]}', "malformed"),
        ('{"type": "take_back", "ply": false}', "malformed"),
        ('{"type": "play", "ply": 0, "moves": ["discard 4C"]}', "malformed"),
        ('{"type": "play", "ply": 0, "moves": []}', "malformed"),
        ('{"type": "tap", "ply": 0, "cards": "4C", "place": "floor"}', "malformed"),
        ('{"type": "tap", "ply": 0, "cards": "4C", "place": true}', "malformed"),
        ('{"type": "tap", "ply": 0, "cards": "4C", "place": 7}', "no_such_meld"),
        ('{"type": "tap", "ply": 0, "cards": "4C", "place": -1}', "no_such_meld"),
        ('{"type": "tap", "ply": 0, "cards": "4C 5C", "place": "pile"}', "one_card"),
        ('{"type": "play_again", "ply": 0}', "not_over"),
        (
            '{"type": "play", "ply": 0, "moves": [{"type": "lay", "cards": ["\\ud800"]}]}',
            "malformed",
        ),
        ('{"type": "play", "ply": 0, "moves": [{"type": "add", "meld": NaN}]}', "malformed"),
        ('{"type": "select", "cards": "ZZ"}', "malformed"),
        ('{"type": "play", "ply": 7, "moves": [{"type": "discard", "card": "4C"}]}', "stale"),
        (
            '{"type": "play", "ply": 0, "moves": [{"type": "discard", "card": "JK"}]}',
            "cards_not_held",
        ),
        ('{"type": "play", "ply": 0, "moves": [{"type": "deal"}]}', "wrong_phase"),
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
    offer = north.hear("offer")
    assert [it["sends"]["moves"] for it in offer["buttons"]] == [[hf.to_data(hf.Lay("KH KS KD"))]]
    assert offer["glow"] == ["new"]
    north.send(type="select", cards="KH 4C")
    assert north.hear("offer")["buttons"] == []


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
    east, north = join(tokens[1]), join(tokens[0])
    before = east.hear("screen")
    north.play(0, "lay KH KS KD")
    assert north.screen_at(1)["sides"][0]["needs"]["points"] == 20
    assert east.hear("screen") == join(tokens[1]).first == before
    north.send(type="take_back", ply=1)
    assert north.screen_at(0) == north.first
    north.play(0, "lay AH AS AD")
    north.play(1, "discard 4C")
    screen = east.screen_at(2)
    assert [meld["rank"] for meld in screen["view"]["teams"][0]["melds"]] == ["A"]
    kinds = ["MeldLaid", "TeamOpened", "CardDiscarded", "TurnStarted"]
    assert [entry["kind"] for entry in screen["log"]] == kinds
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
    token = server.seat(last_card(), "North")[0]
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
    token = server.seat(hf.new_game(hf.preset(preset), seed=3), "North")[0]
    north = join(token)
    view = north.first["view"]
    while view["phase"] != "round_over":
        if view["to_act"] == 0:
            north.send(type="hint")
            north.send(**north.hear("hint")["buttons"][0]["sends"], ply=view["ply"])
        view = north.hear("screen")["view"]
    assert_nothing_hidden(north.heard, 0, server.states(token))


def test_the_hidden_cards_make_no_difference_to_a_screen(server, join):
    screens = []
    for seed in (1, 2):
        start = hf.position(hands={0: "KH KS 4C"}, seed=seed)
        tokens = server.seat(start, *PEOPLE)
        north, east = join(tokens[0]), join(tokens[1])
        north.play(0, "discard 4C")
        north.screen_at(1)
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
    for part in ("log", "view", "fresh"):
        with pytest.raises(AssertionError):
            assert_nothing_hidden([{**fair, part: private[part]}], 1, states)


def test_several_moves_are_all_played_or_none_is(server, join):
    token = server.seat(KINGS, *PEOPLE)[0]
    north = join(token)
    kings, aces, pair = (hf.to_data(hf.Lay(c)) for c in ("KH KS KD", "AH AS AD", "AH AS"))
    north.send(type="play", ply=0, moves=[kings, pair])
    assert north.hear("refused")["reason"] == "meld_too_short"
    assert server.states(token) == [KINGS]
    north.send(type="play", ply=0, moves=[kings, aces])
    assert north.screen_at(2)["staged"] == 2


def test_each_seat_is_spoken_to_in_its_own_language(server, join):
    tokens = server.seat(KINGS, *PEOPLE)
    seats = {"en": join(tokens[1], "tlh"), "pt": join(tokens[2], "pt-BR")}
    for lang, client in seats.items():
        client.play(0, "draw")
        violation = hf.check(KINGS, hf.Draw(), seat=1)
        assert client.hear("refused")["message"] == hf.explain(violation, lang)


def test_playing_again_keeps_the_links_and_the_finished_game(server, join):
    tokens = server.seat(last_card(round=4), *PEOPLE)
    north, east = join(tokens[0]), join(tokens[1])
    games = server.games()
    north.play(0, "discard 4C")
    east.screen_at(1)
    east.send(type="play_again", ply=1)
    east.send(type="play_again", ply=1)
    assert east.hear("refused")["reason"] == "stale"
    screen = north.screen_where(lambda screen: screen["view"]["round"] == 1)
    assert (screen["since"], screen["log"], screen["names"]) == (0, [], list(PEOPLE))
    assert server.states(tokens[0]) == [hf.new_game(last_card().rules, seed=2)]
    assert server.games() == games + 1
    result = hf.score(hf.apply(last_card(round=4), hf.Discard("4C")))
    assert list(server.saved(tokens[0]).earlier) == [result]
