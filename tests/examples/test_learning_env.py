"""The PettingZoo environment: its contract, and that its actions are exactly the legal moves."""

import copy
from itertools import islice

import attrs
import numpy as np
import pytest
from hypothesis import given, settings
from pettingzoo.test import api_test, render_test, seed_test
from pettingzoo.utils import BaseWrapper, OrderEnforcingWrapper, TerminateIllegalWrapper

import handfoot as hf
from examples.learning_env import ACTIONS, Choice, HandFootEnv, spelling
from handfoot import testing
from handfoot.bots import HeuristicBot, play
from tests.examples.running import run

# PettingZoo says this of every masked environment but its own.
pytestmark = pytest.mark.filterwarnings(
    "ignore:Observation is not a NumPy array", "ignore:Observation space for each agent probably"
)


def one_round(preset):
    return attrs.evolve(hf.preset(preset), rounds=1)


def endings(choice):
    """Follow every masked-in action to its end, and give the moves that are made."""
    allowed = np.flatnonzero(choice.observation()["action_mask"])
    assert len(allowed), f"a dead end after {choice.actions}"
    for action in allowed:
        branch = copy.copy(choice)
        branch.actions = list(choice.actions)
        move = branch.act(ACTIONS[action])
        yield from endings(branch) if move is None else [move]


def reached(state):
    moves = list(endings(Choice(hf.view(state, state.to_act))))
    assert sorted(map(str, moves)) == sorted(map(str, hf.legal_moves(state)))
    return set(map(str, moves))


@pytest.mark.parametrize("preset", hf.PRESETS)
def test_it_passes_pettingzoos_checks(preset):
    api_test(HandFootEnv(one_round(preset)), num_cycles=100)
    seed_test(lambda: HandFootEnv(hf.preset(preset)), num_cycles=30)


def test_it_passes_pettingzoos_check_of_rendering():
    render_test(HandFootEnv)


def test_a_human_is_shown_the_deal_and_each_move(capsys):
    shown, ansi = HandFootEnv(render_mode="human"), HandFootEnv(render_mode="ansi")
    for act in (lambda env: env.reset(seed=1), lambda env: env.step(ACTIONS.index("draw"))):
        act(shown)
        act(ansi)
        assert capsys.readouterr().out == ansi.render() + "\n\n"


class StepLimit(BaseWrapper):
    """Truncates some of the agents after ten steps."""

    def __init__(self, env, which):
        super().__init__(env)
        self._which = which

    def reset(self, seed=None, options=None):
        self._steps = 0
        super().reset(seed, options)

    def step(self, action):
        super().step(action)
        self._steps += 1
        if self._steps == 10:
            self.unwrapped.truncations |= dict.fromkeys(self.agents[self._which], True)


@pytest.mark.parametrize("which", [slice(None), slice(2, 3)], ids=["all", "one"])
def test_a_step_limit_ends_the_episode_for_everyone(which):
    env = OrderEnforcingWrapper(StepLimit(HandFootEnv(), which))
    api_test(env, num_cycles=50)
    env.reset(seed=1)
    left = []
    for agent in env.agent_iter(200):
        observation, _, terminated, truncated, _ = env.last()
        assert not terminated
        left += [agent] * truncated
        env.step(None if truncated else np.flatnonzero(observation["action_mask"])[0])
    assert sorted(left) == env.possible_agents
    with pytest.raises(ValueError, match="the episode is over"):
        env.unwrapped.step(None)


def test_pettingzoos_wrapper_can_punish_an_illegal_action():
    env = TerminateIllegalWrapper(HandFootEnv(), illegal_reward=-1)
    env.reset(seed=1)
    env.step(ACTIONS.index("done"))
    rewards = {}
    for agent in env.agent_iter(10):
        rewards[agent] = env.last()[1]
        env.step(None)
    assert rewards == {"seat_0": -1, "seat_1": 0, "seat_2": 0, "seat_3": 0}


@pytest.mark.parametrize("preset", hf.PRESETS)
def test_the_mask_leads_to_each_legal_move_once_and_to_nothing_else(preset):
    start = hf.new_game(one_round(preset), seed=5)
    bots = [HeuristicBot(seat) for seat in range(start.rules.players)]
    states = [state for _, state in islice(play(start, bots), 0, None, 3) if not state.is_over]
    verbs = {move.split()[0] for state in states for move in reached(state)}
    assert verbs >= {"draw", "lay", "add", "discard"}


@settings(max_examples=25)
@given(testing.states(testing.rules()).filter(lambda state: not state.is_over))
def test_the_same_under_generated_rules(state):
    reached(state)


def test_depths_and_drawing_from_the_pile_are_reached():
    state = hf.position(
        hf.Rules(pickup_size="all", smaller_pickups="any", draw_from_pile=True),
        hands={0: "9H 9S 4C 5C"},
        melds={0: ["9C 9C 9D", "AH AS AD"]},
        pile="4H 5H 6H 7H 9D",
        phase="draw",
    )
    wanted = {"draw pile", "take 9H 9S to #0", *(f"take 9H 9S to #0 depth {n}" for n in (1, 4))}
    assert reached(state) >= wanted


def test_red_and_black_threes_are_told_apart():
    rules = hf.Rules(meld_threes="always")
    state = hf.position(rules, hands={0: "3C 3D 3H 3S 4C 5C"}, melds={0: ["AH AS AD"]})
    assert len([move for move in reached(state) if move.startswith("lay")]) == 3


def test_each_of_many_melds_of_a_rank_is_reached_and_observed():
    melds = ["KH KS KD", "AH AS AD", "KH KS 2C", "KH KS KD KC", "KC KC KD KD KS"]
    state = hf.position(hf.Rules(second_meld="any_time"), hands={0: "KH 4C 5C"}, melds={0: melds})
    assert reached(state) >= {f"add KH to #{index}" for index in (0, 2, 3, 4)}
    choice, shapes = Choice(hf.view(state, 0)), []
    for action in ["onto K", *["older meld"] * 3]:
        choice.act(action)
        shapes.append(list(choice.observation()["observation"][-2:]))
    assert shapes == [[5, 0], [4, 0], [2, 1], [3, 0]]


@pytest.mark.parametrize("preset", ["solo", "hand_knee_foot"])
def test_a_bots_game_can_be_spelt_and_pays_the_margin(preset):
    env, bot = HandFootEnv(attrs.evolve(hf.preset(preset), rounds=2)), HeuristicBot(1)
    env.reset(seed=1)
    paid = dict.fromkeys(env.agents, 0)
    while not env.game.is_over:
        view = hf.view(env.game, env.game.to_act)
        for action in spelling(bot.choose(view), view):
            assert env.agent_selection == f"seat_{view.seat}"
            env.step(ACTIONS.index(action))
            paid = {agent: paid[agent] + env.rewards[agent] for agent in paid}
        assert env.game.ply == view.ply + 1
    ours, *theirs = hf.score(env.game).totals
    assert paid["seat_0"] == pytest.approx((ours - np.mean(theirs)) / 1000)
    assert paid["seat_0"] != 0
    assert sum(paid.values()) == pytest.approx(0)
    assert all(env.terminations.values())


def test_nobody_observes_anothers_unfinished_move():
    env = HandFootEnv()
    env.reset(seed=3)
    while "new meld" not in Choice(hf.view(env.game, env.game.to_act)).allowed():
        env.step(np.flatnonzero(env.last()[0]["action_mask"])[0])
    waiting = [agent for agent in env.agents if agent != env.agent_selection]
    before = {agent: env.observe(agent) for agent in waiting}
    env.step(ACTIONS.index("new meld"))
    np.testing.assert_equal({agent: env.observe(agent) for agent in waiting}, before)
    assert not any(seen["action_mask"].any() for seen in before.values())


def test_hidden_cards_change_no_observation():
    env = HandFootEnv()
    env.reset(seed=3)
    agent, real = env.agent_selection, env.game
    before = {agent: env.observe(agent) for agent in env.agents}
    env._stand_at(hf.sample_state(hf.view(real, real.to_act), seed=1))
    same = [
        a
        for a in before
        if np.array_equal(*(o["observation"] for o in (before[a], env.observe(a))))
    ]
    assert same == [agent]  # The others' hands are among what changed.


@pytest.mark.parametrize("action", [ACTIONS.index("done"), -len(ACTIONS), len(ACTIONS), None])
def test_an_action_that_is_not_allowed_changes_nothing(action):
    env = HandFootEnv()
    env.reset(seed=1)
    before = env.last()
    with pytest.raises(ValueError, match=r"masked out|from 0 to"):
        env.step(action)
    np.testing.assert_equal(env.last(), before)


def test_the_script_plays_a_round():
    output, failure = run("learning_env.py")
    assert failure is None
    assert output.count("ends with a reward") == 4
