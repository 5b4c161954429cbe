"""The annotations in a FastAPI service, over a real connection."""

import copy
import json
import random

import httpx
import pytest

import handfoot as hf
from tests.examples.table.leaks import CARD

STATE = hf.new_game(seed=7)
SAVE, RULES = hf.to_data(STATE), hf.to_data(STATE.rules)
ODD = [None, True, -1, 0, 99, 10**40, 1.5, float("nan"), "", "{x}", "\ud800", [], [[]], {}]
ODD += [{"\ud800": 1}, {"type": []}, "wild", ["KH"]]


@pytest.fixture(scope="module")
def client(address):
    headers = {"content-type": "application/json"}
    with httpx.Client(base_url=address, headers=headers, timeout=60, trust_env=False) as client:
        yield client


def places(data, path=()):
    """The path to everything inside some JSON, with what is there."""
    yield path, data
    if isinstance(data, dict | list):
        for key, inner in data.items() if isinstance(data, dict) else enumerate(data):
            yield from places(inner, (*path, key))


def changed(data, path, value):
    if not path:
        return value
    data = copy.copy(data)
    data[path[0]] = changed(data[path[0]], path[1:], value)
    return data


def test_a_route_plays_a_move(client):
    save = client.post("/games", json=RULES).json()
    answer = client.post("/play", json={"state": save, "moves": [{"type": "draw"}] * 2}).json()
    after = hf.apply(STATE, hf.Draw())
    assert answer == {
        "state": hf.to_data(after),
        "view": hf.to_data(hf.view(after, after.to_act)),
        "events": hf.to_data(hf.events(STATE, hf.Draw(), viewer=STATE.to_act)),
        "score": hf.to_data(hf.score(after)),
        "needs": hf.to_data(hf.needs(after, 0)),
        "refusal": hf.to_data(hf.check(after, hf.Draw())),
    }


def test_a_bare_move_is_the_body_of_a_request(client):
    assert client.post("/notation", json={"type": "discard", "card": "3H"}).json() == "discard 3H"


@pytest.mark.parametrize(
    ("route", "body", "code", "place"),
    [
        ("/notation", {"type": "fold"}, "parse", ["type"]),
        ("/notation", {"type": "answer", "allow": "false"}, "parse", ["allow"]),
        ("/notation", {"type": "lay", "cards": ["KH", "kh"]}, "parse", ["cards", 1]),
        ("/lines", [{"type": "turn_started"}], "parse", [0, "seat"]),
        ("/games", RULES | {"players": 1}, "parse", ["players"]),
        ("/games", RULES | {"wild_books_needed": 1}, "rules", ["wild_books_needed"]),
        (
            "/play",
            {"state": changed(SAVE, ("rules", "wild_books_needed"), 1), "moves": []},
            "rules",
            ["state", "rules", "wild_books_needed"],
        ),
        (
            "/play",
            {"state": changed(SAVE, ("players", 1, "foot", 2), 5), "moves": []},
            "parse",
            ["state", "players", 1, "foot", 2],
        ),
        ("/play", {"state": SAVE | {"dealer": 3}, "moves": []}, "state", ["state", "dealer"]),
    ],
)
def test_bad_input_is_refused_with_its_place(client, route, body, code, place):
    answer = client.post(route, json=body)
    assert answer.status_code == 422
    found = [(fault["type"], fault["loc"]) for fault in answer.json()["detail"]]
    assert (f"handfoot_{code}", ["body", *place]) in found


@pytest.mark.parametrize(
    ("route", "body", "inside"),
    [
        ("/notation", hf.to_data(hf.Take("9H 9S", 1, depth=2)), 0),
        ("/games", hf.to_data(hf.preset("pennies")), 0),
        ("/moves", hf.to_data(hf.view(STATE, STATE.to_act)), 0),
        ("/play", {"state": SAVE, "moves": []}, 2),
    ],
    ids=["move", "rules", "view", "state"],
)
def test_no_damage_gives_a_server_error_or_echoes_a_card(client, route, body, inside):
    rng = random.Random(1)
    paths = [path for path, _ in places(body) if len(path) >= inside and "stock" not in path[:-1]]
    refused = 0
    for _ in range(120):
        path, odd = rng.choice(paths), rng.choice(ODD)
        answer = client.post(route, content=json.dumps(changed(body, path, odd)))
        assert answer.status_code in (200, 422), (path, odd)
        if answer.status_code == 422:
            refused += 1
            named = CARD.findall(answer.text.replace("suit, or JK", ""))
            is_a_bad_option = odd == ["KH"] and (route == "/games" or "rules" in path)
            assert named in ([], ["KH"] * is_a_bad_option), (path, odd)
    assert refused > 80


def test_the_document_has_no_dangling_reference_and_its_unions_are_discriminated(client):
    document = client.get("/openapi.json").json()
    schemas = document["components"]["schemas"]
    named = {f"#/components/schemas/{name}": schema for name, schema in schemas.items()}
    references = {found for path, found in places(document) if path[-1:] == ("$ref",)}
    assert references == named.keys()
    events = [
        name for name in hf.__all__ if hf.Event in getattr(getattr(hf, name), "__bases__", ())
    ]
    move = schemas.get("Move") or schemas["Move-Input"]  # Pydantic 2.7 gives it two names.
    for union, count in ((move, 8), (schemas["Event-Output"], len(events))):
        cases = [case["$ref"] for case in union["oneOf"]]
        mapping = {named[case]["properties"]["type"]["const"]: case for case in cases}
        assert union["discriminator"] == {"propertyName": "type", "mapping": mapping}
        assert len(mapping) == count


def test_a_route_sends_nothing_that_it_excludes(client):
    assert client.get("/censored").json().keys() == SAVE.keys() - {"seed", "stock"}


def test_an_optional_move_is_the_body_too(client):
    assert client.post("/maybe", json={"type": "ask"}).json() == "ask"
    assert client.post("/maybe").json() == "None"
