"""The manual's recipes, over whole games: the page itself shows only a move or two."""

from itertools import islice

import attrs
import pytest

import handfoot as hf
from handfoot.bots import HeuristicBot, play
from tests.test_docs import blocks_of

TABLES = {name: hf.preset(name) for name in hf.PRESETS}
TABLES["pickups"] = hf.Rules(
    decks=3,
    reshuffles=2,
    draw_from_pile=True,
    pickup_card="deepest",
    pickup_draws=1,
    pickup_to_open="top_card",
    pickup_with=["natural_pair", "natural_and_pile"],
    smaller_pickups="any",
    last_turns=True,
)


@pytest.fixture(scope="module")
def recipes():
    names = {"__name__": "__main__"}
    for language, _, _, text in blocks_of("docs/front-end-recipes.md"):
        if language == "python":
            exec(text, names)
    return names


def steps(table):
    """Each move of two rounds, with the states before and after it."""
    state = hf.new_game(attrs.evolve(TABLES[table], rounds=2), seed=4)
    for move, after in play(state, [HeuristicBot(seat) for seat in range(state.rules.players)]):
        yield state, move, after
        state = after


def shown(sprites):
    """The cards in each place, but for what is known of other hands."""
    return {
        place: sorted(card for _, card in held)
        for place, held in sprites.places.items()
        if held and (place[0] != "hand" or place[1] == sprites.seat)
    }


@pytest.mark.parametrize("table", TABLES)
def test_sprites_that_follow_the_events_are_where_the_view_has_them(recipes, table):
    sprites = None
    for state, move, after in steps(table):
        sprites = sprites or recipes["Sprites"](hf.view(state, 1))
        for event in hf.events(state, move, viewer=1):
            sprites.follow(event)
        assert shown(sprites) == shown(recipes["Sprites"](hf.view(after, 1)))
        numbers = [number for held in sprites.places.values() for number, _ in held]
        assert len(numbers) == len(set(numbers))
    assert after.is_over


@pytest.mark.parametrize("table", TABLES)
def test_a_time_out_plays_one_turn_at_most_and_a_late_one_plays_nothing(recipes, table):
    for state, _, after in islice(steps(table), 0, None, 5):
        ended, moves = recipes["time_out"](state, state.ply)
        assert moves
        assert not any(isinstance(move, hf.Discard | hf.Deal) for move in moves[:-1])
        assert ended.phase is not hf.Phase.PLAY or state.phase is hf.Phase.ANSWER
        assert recipes["time_out"](after, state.ply) == (after, [])
