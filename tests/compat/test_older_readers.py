"""A game that uses nothing new can be read by 0.1.0, whose code is taken from the git history."""

import json
from functools import cache

import pytest
from jsonschema import Draft202012Validator

import handfoot as hf
from tests.benchmarks.released import RELEASES, Interpreter, in_history
from tests.compat.pins import STORED

pytestmark = pytest.mark.skipif(not in_history(RELEASES["0.1.0"]), reason="needs the git history")
each_game = pytest.mark.parametrize("game", sorted(p.name for p in (STORED / "0.1.0").iterdir()))


@pytest.fixture(scope="module")
def first_release():
    with Interpreter(RELEASES["0.1.0"]) as interpreter:
        yield interpreter


def written_again(texts):
    """Runs under the first release."""
    return [hf.to_json(hf.from_json(getattr(hf, kind), text)) for kind, text in texts]


def record_as_json(text):
    """Runs under the first release."""
    return hf.to_json(hf.parse_record(text))


@cache
def record(game):
    return hf.from_json(hf.Record, (STORED / "0.1.0" / game / "record.json").read_bytes())


@cache
def values(game):
    """What a server writes, at the first of each sort of moment in each round and at the end."""
    *states, last = hf.replay(record(game))
    moments = {}
    for state, move in zip(states, record(game).moves, strict=True):
        in_foot = state.players[state.turn].in_foot
        sort = (state.round, type(move), in_foot, bool(state.claimed), state.permission)
        moments.setdefault(sort, (state, move))
    found = [("Rules", last.rules), ("State", last), ("View", hf.view(last, 0))]
    for state, move in moments.values():
        found += [("State", state), ("Move", move), ("Score", hf.score(state))]
        found += [("View", hf.view(state, seat)) for seat in (state.turn, None)]
        found += [("Event", event) for event in hf.events(state, move, viewer=state.turn)]
        found += [("Needs", hf.needs(state, 0))]
    return found


@each_game
def test_it_reads_what_a_server_writes_and_would_write_the_same(game, first_release):
    texts = [(kind, hf.to_json(value)) for kind, value in [*values(game), ("Record", record(game))]]
    assert first_release.call(written_again, texts) == [text for _, text in texts]


@each_game
def test_it_reads_a_record_as_text(game, first_release):
    text = hf.format_record(record(game))
    assert first_release.call(record_as_json, text) == hf.to_json(record(game))


@each_game
def test_views_pass_its_schema(game, first_release):
    schema = first_release.root / "src" / "handfoot" / "schemas" / "view.json"
    validator = Draft202012Validator(json.loads(schema.read_bytes()))
    views = [value for kind, value in values(game) if kind == "View"]
    for seen in views[::7]:
        validator.validate(hf.to_data(seen))
    assert not validator.is_valid(hf.to_data(hf.view(hf.new_game(hf.preset("pennies")), 0)))
