"""One seat's events are enough to keep its hand and the whole table."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import handfoot as hf
from handfoot import testing
from tests.properties.exploring import NO_EXPLAINING, SEEDS, explore, missing
from tests.properties.follower import follow
from tests.properties.games import played


def follow_game(rules, seed, viewer):
    first = hf.new_game(rules, seed=seed)
    seen = hf.view(first, viewer)
    for state, move, after in played(first):
        seen = follow(seen, hf.events(state, move, viewer=viewer))
        assert seen == hf.view(after, viewer)
    return seen


@pytest.mark.parametrize(("name", "viewer"), list(zip(hf.PRESETS, [0, 1, 2, None, 3], strict=True)))
def test_a_whole_game_of_each_preset(name, viewer):
    assert follow_game(hf.preset(name), 7, viewer).is_over


@settings(max_examples=10, phases=NO_EXPLAINING)
@given(testing.rules(rounds=2), SEEDS, st.sampled_from([0, 1, None]))
def test_whole_games_under_generated_rules(rules, seed, viewer):
    assert follow_game(rules, seed, viewer).is_over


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
    assert not missing(explore(holds, 1700), *kinds)
