"""Bots over whole games. `tests.benchmarks.bots` measures the same things more finely."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import handfoot as hf
from handfoot import testing
from handfoot.bots import HeuristicBot, RandomBot, simulate


def test_four_heuristic_bots_end_most_basic_rounds_by_going_out():
    assert simulate(hf.Rules(), [HeuristicBot], games=30).out_rate.value >= 0.75


def test_a_heuristic_team_beats_a_random_one():
    assert simulate(hf.Rules(), [HeuristicBot, RandomBot], games=20).standings[0].wins == 20


@pytest.mark.parametrize("name", hf.PRESETS[1:])
def test_it_goes_out_and_wins_under_every_preset(name):
    rules = hf.parse_rules({"preset": name, "rounds": 2})
    assert simulate(rules, [HeuristicBot], games=6).out_rate.value >= 0.5
    assert simulate(rules, [HeuristicBot, RandomBot], games=4).standings[0].wins == 4


@settings(max_examples=60)
@given(testing.rules(rounds=1), st.integers(0, 2**32))
def test_no_bot_chooses_an_illegal_move_under_any_rules(rules, seed):
    """Each is asked at every move, so the heuristic also meets what random play leaves it."""
    state, bots = hf.new_game(rules, seed=seed), (HeuristicBot(seed), RandomBot(seed))
    while not state.is_over and state.ply < 400:
        careful, careless = (bot.choose(hf.view(state, state.to_act)) for bot in bots)
        assert hf.check(state, careful) is hf.check(state, careless) is None
        state = hf.apply(state, careful if (state.ply + seed) % 7 else careless)
