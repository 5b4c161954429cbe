import pickle
from collections import Counter
from itertools import islice, repeat

import attrs
import pytest

import handfoot as hf
from handfoot.bots import Bot, HeuristicBot, PassiveBot, RandomBot, play

SHORT = hf.Rules(rounds=1)
each_bot = pytest.mark.parametrize("make", [RandomBot, HeuristicBot, PassiveBot])


class Always:
    def __init__(self, move):
        self.move = move

    def choose(self, view):
        return self.move


class Watched:
    def __init__(self):
        self.shown = []

    def choose(self, view):
        self.shown.append(view)
        return HeuristicBot().choose(view)


def test_each_move_comes_with_the_state_after_it_until_the_game_is_over():
    state = start = hf.new_game(hf.Rules(rounds=2), seed=1)
    for move, after in play(start, [HeuristicBot(), RandomBot()] * 2):
        assert hf.apply(state, move) == after
        state = after
    assert state.is_over
    assert list(play(state, [RandomBot()] * 4)) == []


def test_a_bot_is_shown_its_own_seats_view_and_only_when_a_move_is_wanted():
    start, bots = hf.new_game(SHORT, seed=1), [Watched() for _ in range(4)]
    before = [start, *(state for _, state in islice(play(start, bots), 30))][:-1]
    for seat, bot in enumerate(bots):
        assert bot.shown == [hf.view(state, seat) for state in before if state.to_act == seat]
        assert bot.shown


@pytest.mark.parametrize(("move", "error"), [(hf.Ask(), hf.IllegalMoveError), ("draw", TypeError)])
def test_a_bad_move_is_refused_and_the_bot_is_named(move, error):
    bots = [RandomBot(), Always(move), RandomBot(), RandomBot()]
    with pytest.raises(error) as caught:
        list(play(hf.new_game(seed=1), bots))
    assert caught.value.__notes__ == ["Chosen by Always in seat 1."]


@pytest.mark.parametrize(
    ("bots", "error", "message"),
    [
        ([RandomBot()] * 3, hf.InvalidStateError, "4 seats need 4 bots, not 3"),
        ([RandomBot] * 4, TypeError, r"bots\[0\] must be a bot, not the class RandomBot"),
        ([RandomBot(), None, 1, 2], TypeError, r"bots\[1\] must be a bot, with a choose"),
        (RandomBot(), TypeError, "one bot for each seat"),
        (repeat(RandomBot()), TypeError, "one bot for each seat"),
    ],
)
def test_wrong_bots_are_refused_before_any_move(bots, error, message):
    with pytest.raises(error, match=message):
        play(hf.new_game(seed=1), bots)


def test_anything_with_choose_is_a_bot():
    assert all(isinstance(bot, Bot) for bot in (Watched(), RandomBot(), HeuristicBot()))
    assert not isinstance(object(), Bot)


@each_bot
def test_a_bot_takes_only_the_view_of_the_seat_to_act(make):
    state = hf.new_game(SHORT, seed=1)
    *_, (_, over) = play(state, [HeuristicBot()] * 4)
    with pytest.raises(TypeError, match="must be a View"):
        make().choose(state)
    for seen, message in [
        (hf.view(state, 1), "seat 0 is to act, and this is seat 1's view"),
        (hf.view(state, None), "a spectator's view"),
        (hf.view(over, 0), "the game is over"),
    ]:
        with pytest.raises(hf.InvalidStateError, match=message):
            make().choose(seen)


@each_bot
def test_a_seed_is_a_whole_number_and_is_not_shown(make):
    for seed in ("1", 1.0, True, None):
        with pytest.raises(TypeError, match="seed must be an int"):
            make(seed)
    assert "12345" not in repr(make(12345))


@each_bot
def test_the_moves_follow_from_the_seed_and_the_view(make):
    def moves(bot):
        return [move for move, _ in play(hf.new_game(SHORT, seed=1), [bot] * 4)]

    bot = make(1)
    assert moves(bot) == moves(bot) == moves(pickle.loads(pickle.dumps(bot))) != moves(make(2))


def test_the_random_bot_picks_each_legal_move_about_as_often():
    seen = hf.view(hf.position(hands={0: "4C 9D KH KS KD JK"}), 0)
    legal = hf.legal_moves(seen)
    by_seed = Counter(RandomBot(seed).choose(seen) for seed in range(200 * len(legal)))
    later = (attrs.evolve(seen, ply=ply) for ply in range(200 * len(legal)))
    for picks in (by_seed, Counter(map(RandomBot().choose, later))):
        assert set(picks) == set(legal)
        assert all(150 < count < 250 for count in picks.values())
