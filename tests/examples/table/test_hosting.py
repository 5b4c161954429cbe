"""The lobby's requests, made without a browser."""

import codecs
import json

import pytest
from websockets.exceptions import ConnectionClosed

import handfoot as hf
from tests.examples.table.rig import KINGS, PEOPLE

SCOTLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.fixture
def server(brisk_server):
    return brisk_server


def tokens_of(response):
    assert response.status_code == 201, response.text
    return [seat["link"].partition("#")[2] for seat in response.json()["seats"]]


@pytest.mark.parametrize("preset", hf.PRESETS)
def test_a_new_table_has_a_secret_link_for_each_person(server, join, preset):
    names = ["North", " ", "South", "", "", ""][: hf.preset(preset).players]
    response = server.post("tables", json={"preset": preset, "names": names})
    tokens = [*tokens_of(response), response.json()["host"]]
    assert len(set(tokens)) == 3
    assert all(len(token) >= 43 for token in tokens)
    screen = join(tokens[1]).first
    assert screen["names"][:4] == ["North", "Bot 2", "South", "Bot 4"]
    assert screen["view"]["seat"] == 2
    assert hf.from_data(hf.Rules, screen["view"]["rules"]) == hf.preset(preset)
    kept = b"".join(path.read_bytes() for path in server.db.parent.iterdir())
    assert not any(token.encode() in kept for token in tokens)


def test_house_rules_and_the_bots_skill_reach_the_game(server):
    table = {"preset": "basic", "names": PEOPLE, "pickup_size": 7, "skill": "club"}
    saved = server.saved(tokens_of(server.post("tables", json=table))[0])
    assert (saved.start.rules, saved.skill) == (hf.Rules(pickup_size=7), "club")


@pytest.mark.parametrize("preset", hf.PRESETS)
def test_the_forms_values_and_its_file_give_back_the_same_rules(server, preset):
    review = server.post("rules", json={"preset": preset}).json()
    assert hf.parse_rules(review["values"]) == hf.preset(preset)
    assert server.post("rules/file", content=review["file"].encode("utf-16")).json() == review


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("Vovó 👩‍🦳", "Vovó 👩‍🦳"),
        ("Vovo\u0301", "Vovó"),
        ("علی\u200cمحمد", "علی\u200cمحمد"),
        ("\u202bعلی\u202c\u200f", "علی"),
        ("\xa0Ana\xa0Maria\u200b", "Ana Maria"),
        (f"Jo {SCOTLAND}", f"Jo {SCOTLAND}"),
        ("{name} KC", "{name} KC"),
    ],
    ids=ascii,
)
def test_a_name_is_kept_as_it_was_meant(server, join, typed, kept):
    north = join(tokens_of(server.post("tables", json={"names": [typed, "", "", ""]}))[0])
    assert north.first["names"][0] == kept
    north.play(0, "draw")
    assert kept in north.screen_at(1)["log"][0]["line"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("{", "not JSON"),
        ("[" * 4000, "not JSON"),
        ("[]", "a JSON object"),
        (" " * 100_001, "at most 100000"),
        ('{"preset": "basic"}', "list of names"),
        ('{"names": ["a", 1]}', "list of names"),
        ('{"names": ["", ""]}', "at least one seat"),
        ('{"names": ["a"]}', "players"),
        ('{"names": ["a", "\\ud800"]}', "Seat 2: a name is"),
        ('{"names": ["a", "b\\u001b"]}', "Seat 2: a name is"),
        ('{"names": ["a", "\\ue001KH"]}', "Seat 2: a name is"),
        ('{"names": ["a", "\\u200d"]}', "Seat 2: a name is"),
        ('{"names": ["a", "%s"]}' % ("b" * 41), "up to 40"),
        ('{"names": ["Ana", " ana\\u200d"]}', "Two seats are called ana"),
        ('{"names": ["Bot 2", ""]}', "Two seats are called Bot 2"),
        ('{"names": ["a", "b"], "preset": "pagta"}', "pagat"),
        ('{"names": ["a", "b"], "pickup_sise": 7}', "pickup_size"),
        ('{"names": ["a", "b"], "skill": ["club"]}', "beginner, club, expert"),
        ('{"names": ["a", "b"], "players": 6}', "6 players, but 2 names"),
        ('{"names": ["a", "b"], "players": %s}' % ("9" * 5000), "too long a number"),
        ('{"names": ["a", "b"], "players": "%s"}' % ("9" * 5000), "players"),
        ('{"names": ["a", "b"], "\\ud800": 1}', "no option"),
        ('{"names": ["a", "b"], "rank_bonuses": {"7": 5.000}}', "5.000"),
        ('{"names": ["a", "b"], "rounds": 1, "rounds": 2}', "more than once"),
    ],
    ids=lambda text: text[:45],
)
def test_a_bad_table_is_refused_with_the_cause(server, body, cause):
    games = server.games()
    response = server.post("tables", content=body, headers={"content-type": "application/json"})
    assert response.status_code == 400
    assert cause in response.json()["message"]
    assert server.games() == games


@pytest.mark.parametrize("path", ["rules", "rules/file"])
@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b" \n", "empty"),
        (codecs.BOM_UTF8, "empty"),
        (codecs.BOM_UTF16_LE, "empty"),
        (b"hand_size = 99", "hand_size"),
        (b'{"rank_bonuses": {"7": 5.000}}', "5.000"),
        (b'{"rounds": 1, "rounds": 2}', "more than once"),
    ],
)
def test_bad_rules_are_refused_with_the_cause(server, path, body, cause):
    assert cause in server.post(path, content=body).json()["message"]


@pytest.mark.parametrize("preset", hf.PRESETS)
def test_a_preset_is_fitted_to_the_number_of_names(server, preset):
    (token,) = tokens_of(server.post("tables", json={"preset": preset, "names": ["North", "", ""]}))
    assert server.saved(token).start.rules == hf.preset(preset, players=3)


def test_a_regional_tag_gets_its_language(server):
    answer = server.post("tables?lang=pt-BR", json={"names": ["", ""]}).json()
    assert answer["message"] == "Dê um nome a pelo menos um lugar."


def test_a_form_on_another_site_cannot_make_a_table(server):
    body, headers = json.dumps({"names": PEOPLE}), {"content-type": "text/plain"}
    assert server.post("tables", content=body, headers=headers).status_code == 400


def test_a_new_link_unseats_whoever_has_the_old_one(server, dial, join):
    old = server.seat(KINGS, *PEOPLE)[0]
    north = join(old)
    north.play(0, "lay KH KS KD")
    north.screen_at(1)
    link = server.post("seats", json={"host": server.host, "seat": 0, "bot": False}).json()["link"]
    assert north.hear("refused")["reason"] == "no_seat"
    with pytest.raises(ConnectionClosed, match="4403"):
        north.hear("screen")
    again = dial()
    again.send(type="join", token=old)
    assert "has a newer link" in again.hear("refused")["message"]
    assert join(link.partition("#")[2]).first["staged"] == 1


def test_a_bot_finishes_the_turn_of_a_seat_that_it_is_handed(server, join):
    tokens = server.seat(KINGS, *PEOPLE)
    north, east = join(tokens[0]), join(tokens[1])
    north.play(0, "lay KH KS KD")
    north.screen_at(1)
    server.post("seats", json={"host": server.host, "seat": 0, "bot": True})
    screen = east.screen_where(lambda screen: screen["view"]["to_act"] == 1)
    assert (screen["stand_ins"], screen["view"]["teams"][0]["opened"]) == ([0], True)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"seat": 1}, "latecomer a name"),
        ({"seat": 1, "name": "north"}, "Two seats are called"),
        ({"seat": 1, "name": 7}, "needs host"),
        ({"seat": 10**30}, "seats are 0 to 3"),
        ({"bot": 1}, "needs host"),
    ],
)
def test_only_the_host_changes_a_seat_and_a_latecomer_needs_a_name(server, join, change, cause):
    token = server.seat(KINGS, "North")[0]
    sound = {"host": server.host, "seat": 0, "bot": True}
    assert cause in server.post("seats", json=sound | change).json()["message"]
    assert server.post("seats", json=sound | {"host": token}).json()["reason"] == "no_table"
    assert join(token).first["stand_ins"] == []
