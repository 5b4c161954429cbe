"""No card is lost, no state is changed, nobody is stuck, and every game ends."""

import pickle
from collections import Counter
from itertools import islice
from random import Random

import attrs
import pytest
from hypothesis import given, settings, stateful
from hypothesis import strategies as st

import handfoot as hf
from handfoot import testing
from handfoot.bots import HeuristicBot, RandomBot
from tests.properties.candidates import check_one_truth, near_misses
from tests.properties.exploring import (
    FAMILIES,
    NO_EXPLAINING,
    SEEDS,
    by_milestone,
    explore,
    explore_custom_rules,
    missing,
)
from tests.properties.games import KeenBot, checked_rounds, played
from tests.properties.invariants import END_GAME, HOUSE_RULES, check_saving, check_table, milestones
from tests.properties.situations import KINDS, rest_of_turn, situation, unopened_in_the_foot
from tests.properties.tables import OPTIONS, THEMES, house_rules


class Table(stateful.RuleBasedStateMachine):
    """People and bots at one table, who also try wrong moves, take moves back and save the game."""

    def __init__(self, seen):
        super().__init__()
        self.seen, self.history = seen, []

    @property
    def state(self):
        return self.history[-1][0]

    def reach(self, state):
        check_table(state)
        self.seen.update(milestones(state))
        self.history.append((state, pickle.dumps(state)))

    @stateful.initialize(seed=SEEDS)
    def sit_down(self, seed):
        """At a position in any part of the game, under a preset or generated rules."""
        self.rng = Random(seed)
        self.reach(self.rng.choice(self.rng.choice(list(by_milestone(FAMILIES).values()))))

    @stateful.rule(choice=st.integers(0, 1000))
    def play_any_move(self, choice):
        if moves := hf.legal_moves(self.state):
            self.reach(hf.apply(self.state, moves[choice % len(moves)]))

    @stateful.rule()
    def play_a_keen_turn(self):
        for state in rest_of_turn(self.state, self.rng):
            self.reach(state)

    @stateful.rule(moves=st.integers(1, 12))
    def let_bots_play(self, moves):
        for _, _, state in islice(played(self.state), moves):
            self.reach(state)

    @stateful.rule()
    def try_near_misses(self):
        for move in near_misses(hf.view(self.state, self.state.to_act), self.rng, 4):
            self.seen["refused"] += bool(check_one_truth(self.state, move))

    @stateful.rule(back=st.integers(1, 8))
    def take_back(self, back):
        self.reach(self.history[-min(back, len(self.history))][0])

    @stateful.rule()
    def save_and_resume(self):
        self.reach(check_saving(self.state))

    def teardown(self):
        for state, as_it_was in self.history:
            assert state == pickle.loads(as_it_was)


def test_a_table_stays_sound_whatever_is_done_at_it():
    seen = Counter()
    by_milestone(FAMILIES)  # Made beforehand, since Hypothesis cannot run inside itself.
    stateful.run_state_machine_as_test(
        lambda: Table(seen),
        settings=settings(max_examples=100, stateful_step_count=10, phases=NO_EXPLAINING),
    )
    assert not missing(seen, *END_GAME, "mid-opening", "refused")


def test_no_legal_move_leads_to_a_dead_end_or_a_state_that_cannot_be_saved():
    def holds(state, rng):
        moves = hf.legal_moves(state)
        for move in rng.sample(moves, min(len(moves), 4)):
            check_table(check_saving(hf.apply(state, move)))
        return ()

    assert not missing(
        explore(holds, 500), *END_GAME, *HOUSE_RULES, "floating", "unopened in the foot"
    )
    explore_custom_rules(holds, 60)


@pytest.mark.parametrize("bot", [HeuristicBot, RandomBot])
def test_a_basic_game_is_four_rounds_with_the_deal_and_the_minimum_moving_on(bot):
    rounds = list(checked_rounds(hf.Rules(), 7, bot))
    starts = [(first.dealer, first.turn, first.teams[1].minimum) for first, *_ in rounds]
    assert starts == [(0, 0, 50), (1, 1, 90), (2, 2, 120), (3, 3, 150)]
    assert [last.phase for *_, last in rounds] == ["round_over"] * 3 + ["game_over"]


def test_goal_directed_basic_games_reach_the_end_game():
    games = [checked_rounds(hf.Rules(), seed, HeuristicBot) for seed in range(2)]
    states = [state for game in games for states in game for state in states]
    assert {name for state in states for name in milestones(state)} >= END_GAME


@settings(max_examples=6, phases=NO_EXPLAINING)
@given(testing.rules(rounds=2), SEEDS, st.sampled_from([HeuristicBot, RandomBot]))
def test_every_game_ends_and_the_highest_total_wins(rules, seed, bot):
    endings = [states[-1] for states in checked_rounds(rules, seed, bot)]
    totals = [0] * rules.team_count
    for state in endings:
        totals = [t + s.total for t, s in zip(totals, state.finished_rounds[-1].teams, strict=True)]
        on_target = rules.target_score is not None and max(totals) >= rules.target_score
        assert state.is_over == (state.round == 2 or on_target)
    score = hf.score(endings[-1])
    assert list(score.totals) == totals
    assert list(score.winners) == [team for team, t in enumerate(totals) if t == max(totals)]


@pytest.mark.parametrize("theme", THEMES)
def test_keen_players_end_a_game_on_each_theme(theme):
    *_, states = checked_rounds(house_rules(Random(theme), theme), 1, KeenBot, save_every=3)
    assert states[-1].is_over


def test_the_themes_vary_every_option():
    assert set(OPTIONS) == {option.name for option in hf.OPTIONS}


def test_players_who_only_pass_the_pile_round_cannot_make_a_round_endless():
    class Hoarder(RandomBot):
        def choose(self, view):
            moves = hf.legal_moves(view)
            keen = [move for move in moves if isinstance(move, hf.Take | hf.Discard)]
            return keen[view.ply % len(keen)] if keen else moves[0]

    rules = hf.Rules(
        players=2,
        rounds=1,
        reshuffles=10,
        opening_minimums=[0],
        pickup_size=1,
        pickup_with=["existing_meld", "natural_pair"],
        add_to_book="any",
    )
    ((*_, last),) = checked_rounds(rules, 0, Hoarder)
    assert last.is_over
    assert last.reshuffles_used > 1


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_of_situation_can_be_built_under_each_preset(kind):
    for name in hf.PRESETS:
        rules, rng = hf.preset(name), Random(name)
        state = situation(rules, rng, kind)
        takes_a_book = kind is unopened_in_the_foot and rules.packet_pickup != ("empty_hand",)
        assert (state == hf.new_game(state.rules, seed=state.seed)) == takes_a_book


def test_the_check_of_a_table_notices_a_lost_card():
    state = hf.new_game(seed=0)
    with pytest.raises(AssertionError):
        check_table(attrs.evolve(state, stock=state.stock[1:]))
