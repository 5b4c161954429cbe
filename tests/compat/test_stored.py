"""What each release wrote still opens, and means the same.

Never edit or regenerate anything under stored/. If a test here fails, mend the library.
"""

import json
from functools import cache

import attrs
import pytest

import handfoot as hf
from handfoot._formats.score_pads import score_pad
from tests.compat.pins import STORED, course, history, later_fields, outcome, settings, sheet, table
from tests.compat.programs import table_in, terminal_game
from tests.compat.store import TABLES


def pins(folder):
    return json.loads((folder / "pins.json").read_bytes())


def each_game_with(pin):
    folders = [folder for folder in sorted(STORED.glob("*/*")) if pin in pins(folder)]
    return pytest.mark.parametrize("folder", folders, ids=lambda it: f"{it.parent.name}-{it.name}")


each_game = each_game_with("rules")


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
    if folder.parent.name not in ("0.1.0", "0.2.0"):
        assert history(record(folder), saved) == pins(folder)["history"]
    for move in record(folder).moves[saved.ply :]:
        state = hf.apply(state, move)
        for ply, team, points in record(folder).adjustments:
            state = hf.adjust(state, team, points) if ply == state.ply else state
    assert state == states(folder)[-1]
    assert state.round > saved.round


@each_game_with("typed")
def test_a_typed_rule_file_means_what_it_did(folder):
    typed = {path.name: settings(hf.load_rules(path)) for path in folder.glob("typed_*.toml")}
    usual = settings(record(folder).rules)
    assert typed == {file: usual | changes for file, changes in pins(folder)["typed"].items()}


@each_game_with("typed record")
def test_a_typed_record_replays_as_it_did(folder):
    typed = hf.parse_record((folder / "typed.txt").read_bytes())
    assert outcome(typed) == pins(folder)["typed record"]


@each_game_with("pad")
def test_a_score_pad_scores_as_it_did(folder):
    assert sheet(score_pad((folder / "pad.toml").read_bytes())) == pins(folder)["pad"]


@each_game_with("terminal")
def test_the_terminal_game_resumes_with_its_history(folder):
    game = terminal_game(folder / "terminal.json")
    assert table(game.state) == pins(folder)["terminal"]
    assert game.record.moves == record(folder).moves[: game.state.ply]


@each_game_with("database")
def test_the_tables_database_has_its_seats_its_results_and_its_game(folder, tmp_path):
    pinned, sql = pins(folder)["database"], (folder / "table.sql").read_text("utf-8")
    assert table_in(sql, pinned["host"], pinned["tokens"], tmp_path) == pinned["holds"]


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
