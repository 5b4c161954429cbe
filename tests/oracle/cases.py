"""The model-labelled positions and tables in tests/data, each with its right verdict or score.

A case may name a `preset` and `rules` to change. It then has either the arguments of `position`,
`steps` of a move and its outcome, and facts that hold `then`; or the arguments of `score_team`
as its `table`, and the `total`.
"""

import json
from pathlib import Path

import attrs
import pytest

import handfoot as hf

DATA = Path(__file__).parent.parent / "data"
CASES = [
    case
    for name in ("cases.json", "house_rule_cases.json")
    for case in json.loads((DATA / name).read_text(encoding="utf-8"))
]


def cases_with(key):
    return [pytest.param(case, id=case["name"]) for case in CASES if key in case]


def rules_of(case):
    return attrs.evolve(hf.preset(case.get("preset", "basic")), **case.get("rules", {}))


def position_of(case):
    setup = {
        name: {int(key): cards for key, cards in value.items()} if type(value) is dict else value
        for name, value in case["position"].items()
    }
    return hf.position(rules_of(case), **setup)


def check_end(case, state):
    player, team, score = state.players[0], state.teams[0], hf.score(state)
    facts = {
        "phase": state.phase,
        "to_act": state.to_act,
        "round": state.round,
        "hand_size": len(player.hand),
        "hand_sizes": [len(player.hand) for player in state.players],
        "packets": [len(packet) for packet in player.packets],
        "in_foot": player.in_foot,
        "opened": team.opened,
        "books": [meld.book for meld in team.melds],
        "red_threes": len(team.red_threes),
        "stock_size": len(state.stock),
        "pile_size": len(state.pile),
        "out_seat": score.rounds[-1].out_seat if score.rounds else "no round has ended",
        "totals": list(score.totals),
        "winners": list(score.winners),
    }
    wanted = case.get("then", {})
    found = {name: facts[name] for name in wanted}
    assert found == wanted, found
