import json
import runpy

import pytest

import handfoot as hf
from tests.examples.running import EXAMPLES, run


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


def test_a_move_is_judged_for_its_sender():
    verdict = runpy.run_path(str(EXAMPLES / "validate_move.py"))["verdict"]
    state = hf.new_game(seed=1)
    assert verdict(state, 0, "draw")["legal"] is True
    assert verdict(state, 1, "draw")["violation"]["reason"] == "not_your_turn"


def test_the_puzzle_refuses_each_temptation_and_goes_out():
    temptations, answer = run("puzzle.py").output.split("Yes:")
    assert "None" not in temptations
    assert "Too many wilds" in temptations
    assert answer.split()[-2:] == ["discard", "4C"]
