"""Bots over whole games. `tests.benchmarks.bots` measures the same things more finely."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import handfoot as hf
from handfoot import testing
from handfoot.bots import HeuristicBot, PassiveBot, RandomBot, simulate


def test_four_heuristic_bots_end_most_basic_rounds_by_going_out():
    assert simulate(hf.Rules(), [HeuristicBot], games=10).out_rate.value >= 0.75


def test_a_heuristic_team_beats_a_random_one():
    assert simulate(hf.Rules(), [HeuristicBot, RandomBot], games=6).standings[0].wins == 6


@pytest.mark.parametrize("name", hf.PRESETS[1:])
def test_it_goes_out_and_wins_under_every_preset(name):
    rules = hf.parse_rules({"preset": name, "rounds": 2})
    result = simulate(rules, [HeuristicBot, RandomBot], games=4)
    assert result.standings[0].wins == 4
    assert result.standings[0].went_out >= 3


@settings(max_examples=60)
@given(testing.rules(rounds=1), st.integers(0, 2**32))
def test_no_bot_chooses_an_illegal_move_under_any_rules(rules, seed):
    """They take turns at random, so each also meets the half-played turns of the others."""
    state, chance = hf.new_game(rules, seed=seed), random.Random(seed)
    bots = [HeuristicBot(seed, skill) for skill in ("expert", "expert", "club", "beginner")]
    bots += [PassiveBot(seed), RandomBot(seed)]
    while not state.is_over and state.ply < 400:
        move = chance.choice(bots).choose(hf.view(state, state.to_act))
        assert hf.check(state, move) is None
        state = hf.apply(state, move)
