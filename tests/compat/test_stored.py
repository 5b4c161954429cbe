"""What each release wrote still opens, and means the same.

Never edit or regenerate anything under stored/. If a test here fails, mend the library.
"""

import json
from functools import cache

import attrs
import pytest

import handfoot as hf
from tests.compat.pins import STORED, course, later_fields, settings, table
from tests.compat.store import TABLES

each_game = pytest.mark.parametrize(
    "folder", sorted(STORED.glob("*/*")), ids=lambda path: f"{path.parent.name}-{path.name}"
)


def pins(folder):
    return json.loads((folder / "pins.json").read_bytes())


@cache
def record(folder):
    return hf.parse_record((folder / "record.txt").read_bytes())


@cache
def states(folder):
    return list(hf.replay(record(folder)))


def test_every_preset_has_a_stored_game():
    assert {path.name for path in STORED.glob("*/*")} >= set(hf.PRESETS)


@each_game
def test_the_rules_load_as_they_were_with_later_options_at_their_defaults(folder):
    rules = record(folder).rules
    assert settings(rules) == settings(hf.Rules()) | pins(folder)["rules"]
    assert hf.load_rules(folder / "rules.toml") == rules
    assert hf.load_rules(folder / "rules.json") == rules
    assert hf.from_json(hf.Rules, (folder / "rules.json").read_bytes()) == rules
    if folder.name in hf.PRESETS:
        format = json.loads((folder / "rules.json").read_bytes())["format"]
        assert hf.parse_rules({"format": format, "preset": folder.name}) == rules


@each_game
def test_the_record_replays_through_the_same_tables_to_the_same_end(folder):
    pinned = pins(folder)
    assert hf.from_json(hf.Record, (folder / "record.json").read_bytes()) == record(folder)
    assert str(record(folder).seed) == pinned["seed"]
    assert course(states(folder)) == {"rounds": pinned["rounds"], "end": pinned["end"]}
    assert states(folder)[-1].is_over
    assert any(played.out_seat is not None for played in states(folder)[-1].finished_rounds)


@each_game
def test_the_save_loads_as_it_was_and_goes_on_through_later_deals(folder):
    state = saved = hf.from_json(hf.State, (folder / "save.json").read_bytes())
    assert table(saved) == pins(folder)["save"]
    assert saved == states(folder)[saved.ply]
    if folder.parent.name != "0.1.0":
        assert later_fields(states(folder), saved) == pins(folder)["later"]
    for move in record(folder).moves[saved.ply :]:
        state = hf.apply(state, move)
    assert state == states(folder)[-1]
    assert state.round > saved.round


def test_the_next_stored_games_use_every_option():
    used = {
        o for rules in TABLES.values() for o in hf.OPTIONS if getattr(rules, o.name) != o.default
    }
    assert [option.name for option in hf.OPTIONS if option not in used] == []


def test_the_pins_notice_a_change_that_leaves_the_scores_alone():
    folder = STORED / "0.1.0" / "basic"
    first, *rest = states(folder)
    changed = course([attrs.evolve(first, stock=first.stock[::-1]), *rest])
    assert changed["end"] == pins(folder)["end"]
    assert changed["rounds"] != pins(folder)["rounds"]
