"""Generated rules outside a test, and whole games that are checked at every move."""

from functools import partial
from itertools import islice
from random import Random

import hypothesis

import handfoot as hf
from handfoot.bots import HeuristicBot, PassiveBot, RandomBot, play
from tests.properties.invariants import check_saving, check_table, is_mid_opening, most_moves
from tests.properties.situations import keen_move

# Options to hold while the others vary: the corners in which an engine is likeliest to be wrong.
EXTREMES = {
    "any rules": {},
    "a foot of 2": {"foot_size": 2},
    "drawing 1": {"draw_count": 1},
    "floating": {"floating": True},
    "laid threes": {"red_threes": "laid", "short_pile": "fill", "pickup_size": 4},
    "teams of three": {"players": 6, "teams": 2, "permission": "required"},
    "every claim": {
        "pickup_size": 2,
        "pickup_with": ("natural_pair", "natural_and_wild", "existing_meld"),
    },
    "wild books": {"wild_books_needed": 1, "pickup_wilds": True, "pickup_size": 3},
}


def examples(strategy, count, seed=0):
    """What Hypothesis would give a test, so that one can count what the examples reach."""
    found = []

    @hypothesis.seed(seed)
    @hypothesis.settings(
        max_examples=count,
        database=None,
        deadline=None,
        suppress_health_check=[hypothesis.HealthCheck.too_slow],
    )
    @hypothesis.given(strategy)
    def keep(example):
        found.append(example)

    keep()
    return found


class KeenBot:
    """Melds, takes and asks at nearly every chance, and so gets into corners that others avoid."""

    def __init__(self, seed):
        self.rng = Random(seed)

    def choose(self, view):
        return keen_move(view, self.rng)


SKILLED = [partial(HeuristicBot, skill=skill) for skill in ("beginner", "club", "expert")]
BOTS = (*SKILLED, RandomBot, PassiveBot, KeenBot)


def played(state, bot=HeuristicBot, seed=0):
    """Each (state, move, next state) from here to the end, with this kind of bot in every seat."""
    bots = [bot(seed + seat) for seat in range(state.rules.players)]
    for move, after in islice(play(state, bots), most_moves(state.rules)):
        yield state, move, after
        state = after
    assert state.is_over, "the game does not end"


def is_delicate(state):
    """Whether loading has more to weigh than usual, and so might refuse a sound state."""
    is_late = state.phase not in ("draw", "play") or state.out_seat is not None
    has_few = state.phase == "play" and len(state.players[state.turn].hand) < 2
    return is_late or has_few or is_mid_opening(state)


def checked_rounds(rules, seed, bot, save_every=10):
    """Play a game, check every state, and yield the states of each round when it is over."""
    states = [hf.new_game(rules, seed=seed)]
    check_table(states[0])
    for _, _, state in played(states[0], bot, seed):
        check_table(state)
        if state.ply % save_every == 0 or is_delicate(state):
            check_saving(state)
        if state.round > states[0].round:
            yield states
            states = []
        states.append(state)
    yield states
