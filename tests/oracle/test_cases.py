"""The oracle gives each worked case its verdicts, or its score, with no help from the engine."""

import pytest

import handfoot as hf
from tests.oracle.cases import cases_with, check_end, position_of, rules_of
from tests.oracle.house import house
from tests.oracle.outcomes import outcome
from tests.oracle.scoring import team_score
from tests.oracle.verdicts import Oracle


@pytest.mark.parametrize("case", cases_with("position"))
def test_position(case):
    state = position_of(case)
    for text, verdict in case["steps"]:
        move, oracle = hf.parse_move(text), Oracle(hf.view(state, state.to_act), budget=100_000)
        assert (oracle.refusal(move) or "ok") == verdict, text
        if verdict == "ok":
            state = outcome(state, move, oracle)
    check_end(case, state)


@pytest.mark.parametrize("case", cases_with("table"))
def test_table(case):
    table = {"melds": [], "left": "", "red_threes": 0, "went_out": False, **case["table"]}
    adjustment = table.pop("adjustment", 0)
    table.update(
        melds=list(map(hf.parse_cards, table["melds"])), left=hf.parse_cards(table["left"])
    )
    assert team_score(house(rules_of(case), 1), **table).total + adjustment == case["total"]
