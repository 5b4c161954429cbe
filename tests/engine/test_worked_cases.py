"""The positions and tables of tests/data/cases.json, each with its right verdict or score.

A case may name a `preset` and `rules` to change. It then has either the arguments of `position`,
`steps` of a move and its outcome, and facts that hold `then`; or the arguments of `score_team`
as its `table`, and the `total`.
"""

import json
from pathlib import Path

import attrs
import pytest

import handfoot as hf
from tests.properties.listing import check_listing

CASES = json.loads((Path(__file__).parent.parent / "data/cases.json").read_text(encoding="utf-8"))


def cases_with(key):
    return [pytest.param(case, id=case["name"]) for case in CASES if key in case]


def rules_of(case):
    return attrs.evolve(hf.preset(case.get("preset", "basic")), **case.get("rules", {}))


def facts_of(state):
    player, team, score = state.players[0], state.teams[0], hf.score(state)
    return {
        "phase": state.phase,
        "to_act": state.to_act,
        "round": state.round,
        "hand_size": len(player.hand),
        "in_foot": player.in_foot,
        "opened": team.opened,
        "books": [meld.book for meld in team.melds],
        "red_threes": len(team.red_threes),
        "pile_size": len(state.pile),
        "out_seat": score.rounds[-1].out_seat if score.rounds else "no round has ended",
        "totals": list(score.totals),
        "winners": list(score.winners),
    }


@pytest.mark.parametrize("case", cases_with("position"))
def test_position(case):
    setup = {
        name: {int(key): cards for key, cards in value.items()} if type(value) is dict else value
        for name, value in case["position"].items()
    }
    state = hf.position(rules_of(case), **setup)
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
    wanted = case.get("then", {})
    assert {name: facts_of(state)[name] for name in wanted} == wanted


@pytest.mark.parametrize("case", cases_with("table"))
def test_table(case):
    assert hf.score_team(rules_of(case), **case["table"]).total == case["total"]


def test_every_case_is_run():
    assert len(cases_with("position")) + len(cases_with("table")) == len(CASES) > 0
