import json

import pytest

import handfoot as hf
from tests.examples.running import run


def verdicts(*arguments):
    return [json.loads(line) for line in run("validate_move.py", *arguments).output.splitlines()]


def test_the_sample_moves_are_legal_refused_or_unreadable():
    wild, legal, mixed, missing, *junk = verdicts()
    assert legal == {"legal": True, "move": "discard 3H"}
    reasons = [answer["violation"]["reason"] for answer in (wild, mixed, missing)]
    assert reasons == ["too_many_wilds", "mixed_ranks", "cards_not_held"]
    assert [set(answer) for answer in junk] == [{"legal", "unreadable"}] * 2


@pytest.mark.parametrize(
    "text", ["", "{", '{"a":' * 100_000, "lay " + "k" * 10**6, "\ud800", "{\ud800"], ids=range(6)
)
def test_junk_gets_a_short_answer(text):
    (answer,) = verdicts(text)
    assert answer["legal"] is False
    assert len(answer["unreadable"]) < 200


def test_a_move_is_judged_for_its_sender_in_a_saved_game(tmp_path):
    save = tmp_path / "game.json"
    save.write_text(hf.to_json(hf.new_game(seed=1)))
    assert verdicts("draw", "--state", save)[0]["legal"] is True
    (answer,) = verdicts("draw", "--state", save, "--seat", 1)
    assert answer["violation"]["reason"] == "not_your_turn"
    assert "seat must be from 0 to 3" in run("validate_move.py", "--seat", 4).failure


def test_the_sample_score_pad_adds_up():
    assert run("keep_score.py").output.splitlines()[-1].split() == ["Total", "2,635", "2,280"]


def test_the_sample_record_is_replayed_to_its_score_sheet():
    output, failure = run("replay_record.py")
    assert failure is None
    assert output.startswith("Seat 0 draws 2 cards.")
    assert output.splitlines()[-1].startswith("Winner: ")


def test_a_record_is_shown_as_one_seat_saw_it_up_to_an_illegal_move(tmp_path):
    record = tmp_path / "game.txt"
    text = hf.format_record(hf.Record(rules=hf.Rules(), seed=7, moves=[hf.Draw()]))
    record.write_text(text + "deal\n")
    output, failure = run("replay_record.py", record, "--seat", 0)
    assert output == "Seat 0 draws 3S 4D.\n"
    assert f"line {len(text.splitlines()) + 1}" in failure


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_may_be_json(tmp_path, encoding):
    record = tmp_path / "game.json"
    record.write_text(hf.to_json(hf.Record(rules=hf.Rules(), seed=7, moves=[hf.Draw()])), encoding)
    assert run("replay_record.py", record, "--seat", 0).output.startswith("Seat 0 draws 3S 4D.")


@pytest.mark.parametrize(
    "command", [["validate_move.py", "--state"], ["keep_score.py"], ["replay_record.py"]]
)
def test_a_missing_file_is_named(command, tmp_path):
    assert "nowhere" in run(*command, tmp_path / "nowhere").failure


def test_the_puzzle_refuses_each_temptation_and_goes_out():
    temptations, answer = run("puzzle.py").output.split("Yes:")
    assert "None" not in temptations
    assert "Too many wilds" in temptations
    assert answer.split()[-2:] == ["discard", "4C"]
