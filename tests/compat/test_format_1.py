"""What is marked as format 1 means what it did in 0.2.0, whatever today's defaults and presets.

The pins in typed/ are the tables that 0.2.0 came to. Never edit or regenerate anything there.
"""

import json
from pathlib import Path

import attrs
import pytest

import handfoot as hf
from tests.compat.pins import STORED, table

TYPED = Path(__file__).with_name("typed")
PINS = json.loads((TYPED / "pins.json").read_bytes())
OLD_PRESETS = ["basic", "pagat", "bicycle", "family", "solo", "hand_knee_foot", "pennies"]


def stored_rules(name):
    return hf.from_json(hf.Rules, (STORED / "0.2.0" / name / "rules.json").read_bytes())


@pytest.mark.parametrize("name", PINS)
def test_a_typed_record_replays_as_it_did(name):
    record = hf.parse_record((TYPED / f"{name}.txt").read_bytes())
    assert table(list(hf.replay(record))[-1]) == PINS[name]
    assert hf.parse_record(hf.format_record(record)) == record


@pytest.mark.parametrize("name", OLD_PRESETS)
def test_a_rule_file_starts_from_the_old_preset_whatever_its_players(name):
    assert hf.parse_rules(f'format = 1\npreset = "{name.upper()}"') == stored_rules(name)
    for players in 2, 6:
        given = {"format": "1", "preset": name, "players": players}
        assert hf.parse_rules(given) == attrs.evolve(stored_rules(name), players=players)


def test_a_file_with_no_format_is_todays():
    marks = ["format = 1", "format = 2", ""]
    assert [hf.parse_rules(f"{mark}\nplayers = 2").deck_count for mark in marks] == [2, 4, 4]


@pytest.mark.parametrize(("format", "decks"), [(1, 3), (2, 6)])
def test_a_missing_option_has_the_default_of_its_format(format, decks):
    rules = {"format": format, "players": 3}
    assert hf.from_data(hf.Rules, rules).deck_count == decks
    record = hf.from_data(hf.Record, {"format": format, "seed": "7", "rules": rules, "moves": []})
    assert record.rules.deck_count == decks


def test_a_view_has_the_format_of_its_rules():
    state = hf.from_json(hf.State, (STORED / "0.2.0" / "basic" / "save.json").read_bytes())
    data = hf.to_data(hf.view(state, 0))
    data["rules"] = json.loads((STORED / "0.2.0" / "basic" / "rules.json").read_bytes())
    del data["out_seat"], data["players"][0]["packet_sizes"]
    assert hf.from_data(hf.View, data) == hf.view(state, 0)


def test_a_record_that_has_lost_its_end_is_still_refused():
    text = (STORED / "0.2.0" / "basic" / "record.txt").read_text("utf-8")
    with pytest.raises(hf.ParseError, match="cut short"):
        hf.parse_record(text[: text.rindex("\ndraw")])
