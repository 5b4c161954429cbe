"""The strategies that users get for their own tests."""

import subprocess
import sys

import pytest
from hypothesis import Phase, find, settings

import handfoot as hf
from handfoot import testing
from tests.properties.games import examples
from tests.properties.invariants import check_table


def test_generated_rules_vary_every_option_and_reach_the_extremes():
    tables = examples(testing.rules(), 200)
    for option in hf.OPTIONS:
        values = {getattr(rules, option.name) for rules in tables}
        assert len(values) > 1, option.name
        if option.kind == "choice" and len(option.choices) < 10:
            assert values == set(option.choices), option.name
        if option.kind in ("choices", "sequence"):
            assert set().union(*values) == set(option.choices), option.name
    assert {how for r in tables for how in r.rank_wilds.values()} == {
        "never",
        "after_book",
        "counted",
    }
    assert {"wild", "playable", "3", "7"} <= {name for r in tables for name in r.discard_bans}
    assert len({name for r in tables for table in r.by_round.values() for name in table}) > 6
    assert any(rules.foot_size == 2 and rules.draw_count == 1 for rules in tables)
    assert any(rules.players == 3 * rules.team_count for rules in tables)
    assert any(rules.pickup_wilds and rules.pickup_size for rules in tables)


@pytest.mark.parametrize(
    "fixed",
    [
        {"players": 6, "floating": True},
        {"teams": 5},
        {"decks": 1},
        {"pickup_wilds": True},
        {"wild_books_needed": 2},
        {"opening_thresholds": (1000,)},
        {"opening_minimums": (50, 90)},
        {"pickup_with": ("mixed_wilds",)},
        {"pickup_size": 2, "pickup_onto": ("book",)},
        {"smaller_pickups": (5,)},
        {"wild_counts_as": "red"},
        {"draw_from_pile": True},
        {"discard_bans": {"playable": ("always",), "3": ("until_book",)}},
        {"rank_books_needed": {"7": 3, "3": 1}},
        {"opening_melds": "one", "red_threes_need": "7"},
        {"by_round": {"2": {"hand_size": 30, "foot_size": 30}}},
        {"players": 12, "hand_size": 30, "foot_size": 30},
    ],
    ids=str,
)
def test_fixed_options_hold_and_the_others_fit_round_them(fixed):
    tables = examples(testing.rules(**fixed), 15)
    assert len(set(tables)) > 5
    assert all(getattr(rules, name) == fixed[name] for rules in tables for name in fixed)


@pytest.mark.parametrize(
    ("fixed", "cause"),
    [
        ({"flaoting": True}, "Did you mean 'floating'"),
        ({"knee_size": 11}, "Did you mean 'extra_packets'"),
        ({"players": 1}, "players must be"),
        ({"players": 5, "teams": 2}, "cannot make 2 teams"),
    ],
)
def test_options_that_cannot_be_played_are_refused_at_once(fixed, cause):
    with pytest.raises(hf.InvalidRulesError, match=cause):
        testing.rules(**fixed)


def test_rules_shrink_towards_the_basic_game():
    tried = []

    def floats(rules):
        tried.append(rules)
        return rules.floating

    assert find(testing.rules(), floats) == hf.Rules(floating=True)
    assert len(tried) < 2000  # A user's failing test is run this often before it is reported.


def test_states_shrink_towards_the_first_deal():
    shrink = settings(phases=[Phase.generate, Phase.shrink], database=None)
    assert find(testing.states(), lambda state: True, settings=shrink) == hf.new_game(seed=0)


def test_basic_states_come_in_every_phase_with_end_games_among_them():
    found = examples(testing.states(), 50)
    assert {state.rules for state in found} == {hf.Rules()}
    assert {state.phase for state in found} == set(hf.Phase)
    assert any(state.permission for state in found)
    assert any(r.out_seat is not None for state in found for r in state.finished_rounds)


def test_states_take_a_strategy_for_their_rules():
    found = examples(testing.states(testing.rules(players=3)), 20)
    assert len({state.rules for state in found}) > 5
    for state in found:
        assert len(state.players) == 3
        check_table(state)


@pytest.mark.parametrize(
    ("phases", "count"), [("answer", 10), (hf.Phase.GAME_OVER, 10), (["draw", "round_over"], 30)]
)
def test_states_keep_to_the_phases_asked_for(phases, count):
    found = examples(testing.states(testing.rules(), phases=phases), count)
    wanted = {phases} if isinstance(phases, str) else set(phases)
    assert {state.phase for state in found} == wanted


@pytest.mark.parametrize(
    ("arguments", "error", "cause"),
    [
        ({"rules": "pagat"}, TypeError, "rules must be a Rules"),
        ({"phases": 3}, TypeError, "phases must be a Phase"),
        ({"phases": "meld"}, hf.InvalidStateError, "draw, play, answer"),
        ({"phases": []}, hf.InvalidStateError, "one or more"),
    ],
)
def test_bad_arguments_to_states_are_named(arguments, error, cause):
    with pytest.raises(error, match=cause):
        testing.states(**arguments)


def test_only_this_module_needs_hypothesis():
    program = (
        "import sys; sys.modules['hypothesis'] = None\n"
        "from handfoot import *; import handfoot.bots; print('the rest works')\n"
        "import handfoot.testing"
    )
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert result.stdout.strip() == "the rest works"
    assert "pip install hypothesis" in result.stderr
