"""One seat's events are enough to keep its hand and the whole table."""

from itertools import cycle
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import handfoot as hf
from handfoot import testing
from handfoot.bots import HeuristicBot
from tests.properties.exploring import NO_EXPLAINING, SEEDS, explore, missing
from tests.properties.follower import follow
from tests.properties.games import KeenBot, played
from tests.properties.tables import THEMES, house_rules


def follow_game(rules, seed, viewer, bot=HeuristicBot):
    first = hf.new_game(rules, seed=seed)
    seen = hf.view(first, viewer)
    for state, move, after in played(first, bot):
        seen = follow(seen, hf.events(state, move, viewer=viewer))
        assert seen == hf.view(after, viewer)
    return seen


@pytest.mark.parametrize(("name", "viewer"), list(zip(hf.PRESETS, cycle([0, 1, 2, None, 3]))))
def test_a_whole_game_of_each_preset(name, viewer):
    assert follow_game(hf.preset(name), 7, viewer).is_over


@settings(max_examples=6, phases=NO_EXPLAINING)
@given(testing.rules(rounds=2), SEEDS, st.sampled_from([0, 1, None]))
def test_whole_games_under_generated_rules(rules, seed, viewer):
    assert follow_game(rules, seed, viewer).is_over


@pytest.mark.parametrize("theme", THEMES)
def test_a_whole_game_on_each_theme(theme):
    rng = Random(theme)
    assert follow_game(house_rules(rng, theme), 0, rng.randrange(2), KeenBot).is_over


def test_every_kind_of_event_in_constructed_positions():
    def holds(state, rng):
        moves = hf.legal_moves(state)
        for move in rng.sample(moves, min(len(moves), 3)):
            viewer = rng.choice([None, state.turn, state.turn, rng.randrange(state.rules.players)])
            events = hf.events(state, move, viewer=viewer)
            assert follow(hf.view(state, viewer), events) == hf.view(hf.apply(state, move), viewer)
            yield from map(type, events)

    public = [getattr(hf, name) for name in hf.__all__]
    kinds = [kind for kind in public if isinstance(kind, type) and hf.Event in kind.__bases__]
    assert not missing(explore(holds, 1500), *kinds)
