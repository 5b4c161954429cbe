"""The engine gives each worked case its verdicts, or its score."""

import pytest

import handfoot as hf
from tests.oracle.cases import CASES, cases_with, check_end, position_of, rules_of
from tests.properties.listing import check_listing


@pytest.mark.parametrize("case", cases_with("position"))
def test_position(case):
    state = position_of(case)
    for text, outcome in case["steps"]:
        move = hf.parse_move(text)
        violation = hf.check(state, move)
        assert (violation.reason if violation else "ok") == outcome, text
        check_listing(state, move, outcome == "ok")
        if violation:
            with pytest.raises(hf.IllegalMoveError) as refused:
                hf.apply(state, move)
            assert refused.value.violation == violation
        else:
            state = hf.apply(state, move)
    check_end(case, state)


@pytest.mark.parametrize("case", cases_with("table"))
def test_table(case):
    assert hf.score_team(rules_of(case), **case["table"]).total == case["total"]


def test_every_case_is_run():
    assert len(cases_with("position")) + len(cases_with("table")) == len(CASES) > 0
