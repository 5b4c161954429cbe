"""The formats take additions, and the schemas of what is sent allow for them."""

import json
from typing import Literal

import attrs
import pytest

import handfoot as hf
from handfoot._formats.json.game_layouts import layout_of
from tests.formats.validators import validator

STATE = hf.position(hands={0: "4H 4S 9C KD"}, melds={0: ["KH KH KH KS KS KS KD"]})
SEEN = hf.view(STATE, 0)
REFUSAL = hf.check(STATE, hf.Draw())


def changed(value, *path, to):
    data = place = hf.to_data(value)
    for step in path[:-1]:
        place = place[step]
    place[path[-1]] = to
    return data


@pytest.mark.parametrize(
    ("kind", "data"),
    [
        (hf.View, changed(SEEN, "timer", to=30)),
        (hf.View, changed(SEEN, "players", 0, "elbow_size", to=3)),
        (hf.View, changed(SEEN, "rules", "runs", to=True)),
        (hf.View, changed(SEEN, "rules", "wild_ratio", to="golden")),
        (hf.View, changed(SEEN, "teams", 0, "melds", 0, "book", to="run")),
        (hf.Event, {"type": "resigned", "seat": 1}),
        (hf.Event, changed(hf.TurnStarted(seat=1), "last", to=True)),
        (hf.Score, changed(hf.score(STATE), "fines", to=[])),
        (hf.Needs, changed(hf.needs(STATE, 0), "runs", to=1)),
        (hf.Violation, changed(REFUSAL, "reason", to="run_broken")),
        (hf.Violation, changed(REFUSAL, "facts", "suit", to="H")),
        (hf.Option, changed(hf.OPTIONS[0], "kind", to="suit_table")),
        (hf.Option, changed(hf.OPTIONS[0], "default", to={"H": ["run"]})),
    ],
)
def test_a_client_takes_what_a_later_server_sends_but_the_loader_does_not_guess(kind, data):
    validator(kind).validate(data)
    with pytest.raises(hf.ParseError):
        hf.from_data(kind, data)


@pytest.mark.parametrize(
    ("kind", "data"),
    [
        (hf.View, changed(SEEN, "hand", 0, to="1H")),
        (hf.View, changed(SEEN, "phase", to="lunch")),
        (hf.View, changed(SEEN, "teams", 0, "melds", 0, "book", to=7)),
        (hf.Event, {"type": "turn_started"}),
        (hf.Event, {"seat": 1}),
        (hf.Move, {"type": "resign"}),
        (hf.Move, changed(hf.Draw(), "twice", to=True)),
        (hf.State, changed(STATE, "timer", to=30)),
        (hf.State, changed(STATE, "teams", 0, "melds", 0, "book", to="run")),
        (hf.Rules, changed(hf.Rules(), "runs", to=True)),
        (hf.Record, changed(hf.Record(hf.Rules(), 7, []), "rules", "wild_ratio", to="golden")),
    ],
)
def test_what_is_malformed_or_received_is_still_refused(kind, data):
    assert not validator(kind).is_valid(data)


def test_a_new_field_gets_its_layout_from_its_declaration():
    @attrs.frozen
    class Seat:
        number: int
        shown: tuple[hf.Card, ...] = ()
        mood: Literal["calm", "cross"] | None = None

    layout = layout_of(Seat)
    cross = Seat(1, hf.parse_cards("KH"), "cross")
    assert layout.dump(Seat(1)) == '{"number":1,"shown":[],"mood":null}'
    assert layout.load({"number": 1}) == Seat(1)
    assert layout.dump(cross) == '{"number":1,"shown":["KH"],"mood":"cross"}'
    assert [layout.load(json.loads(layout.dump(s))) for s in (Seat(1), cross)] == [Seat(1), cross]
    with pytest.raises(hf.ParseError, match="mood: 'glad' is not one of"):
        layout.load({"number": 1, "mood": "glad"})


def test_a_new_field_that_could_not_be_stored_says_so():
    with pytest.raises(TypeError, match="needs its layout"):
        layout_of(attrs.make_class("Seat", {"luck": attrs.field(type=float)}))
