import enum
import multiprocessing
import pickle
import threading
from collections import Counter
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from itertools import pairwise, repeat
from math import inf
from statistics import mean

import numpy as np
import pytest

import handfoot as hf
from handfoot.bots import Estimate, HeuristicBot, RandomBot, simulate

# Short rounds, of which some end by going out and some by the stock.
QUICK = hf.Rules(
    players=2, decks=2, hand_size=7, foot_size=5, book_size=4, rounds=2,
    red_books_needed=1, black_books_needed=1, opening_minimums=[15],
)  # fmt: skip
THREE_SIDES = hf.Rules(players=3, decks=1, hand_size=5, foot_size=5, rounds=1, red_books_needed=0)
RIVALS = [HeuristicBot, RandomBot]


class Passive:
    """Never melds."""

    def __init__(self, seed):
        pass

    def choose(self, view):
        return hf.Draw() if view.phase == "draw" else hf.Discard(view.hand[0])


class Cheat(Passive):
    def choose(self, view):
        return hf.Ask()


def watched(make, log):
    """Bots that add their maker, view and move to a log."""

    class Watched:
        def __init__(self, seed):
            self.bot = make(seed)

        def choose(self, view):
            log.append((make, view, self.bot.choose(view)))
            return log[-1][2]

    return Watched


def spawned(workers):
    return ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"))


class Backwards(Executor):
    """Holds its tasks until it has them all, then does the last one first."""

    def __init__(self, tasks):
        self.tasks, self.held = tasks, []

    def submit(self, function, /, *arguments):
        self.held.append((Future(), partial(function, *arguments)))
        if len(self.held) == self.tasks:
            for future, task in reversed(self.held):
                future.set_result(task())
        return self.held[-1][0]


def test_the_figures_are_those_of_the_games_played(monkeypatch):
    log, finals = [], []

    def score(state):
        finals.append((log[-1][0], log[-1][1].seat, hf.score(state)))
        return finals[-1][2]

    monkeypatch.setattr("handfoot.bots._simulate.score", score)
    result = simulate(QUICK, [watched(make, log) for make in RIVALS], games=20)

    games = [(seat if last is HeuristicBot else 1 - seat, s) for last, seat, s in finals]
    outs = [(seat, played.out_seat) for seat, s in games for played in s.rounds]
    turns = sum(isinstance(move, hf.Draw) for _, _, move in log)
    ours, theirs = result.standings
    assert (result.games, result.rounds) == (len(games), len(outs)) == (20, 40)
    assert ours.wins == sum(s.winners == (seat,) for seat, s in games) > theirs.wins
    assert ours.win_rate.value == (ours.wins + ours.shared_wins / 2) / 20
    assert ours.mean_score.value == mean(s.totals[seat] for seat, s in games)
    assert theirs.mean_score.value == mean(s.totals[1 - seat] for seat, s in games)
    assert ours.mean_lead.value == pytest.approx(ours.mean_score.value - theirs.mean_score.value)
    assert ours.went_out == sum(out == seat for seat, out in outs) > 0
    assert result.stock_ran_out == sum(out is None for _, out in outs) > 0
    assert result.went_out == ours.went_out + theirs.went_out == 40 - result.stock_ran_out
    assert result.out_rate.value == result.went_out / 40
    assert result.mean_turns.value == turns / 40
    assert sum(length * rounds for length, rounds in result.round_lengths) == turns


def test_every_team_plays_each_deal_from_every_seat():
    log, makers = [], [HeuristicBot, RandomBot, Passive]
    simulate(THREE_SIDES, [watched(make, log) for make in makers], games=12)
    openers = Counter((make, view.hand) for make, view, _ in log if view.ply == 0)
    hands = {hand for _, hand in openers}
    assert len(hands) == 4
    assert openers == Counter((make, hand) for make in makers for hand in hands)


def test_a_team_does_not_always_follow_the_same_one():
    log = []
    simulate(THREE_SIDES, [watched(m, log) for m in (Passive, *RIVALS)], games=24)
    following = {b[0] for a, b in pairwise(log) if a[0] is Passive and b[1].ply}
    assert following >= set(RIVALS)


def test_partners_come_from_one_maker_with_a_seed_each():
    seeds, log = [], []

    def ours(seed):
        seeds.append(seed)
        return watched(Passive, log)(seed)

    simulate(hf.Rules(rounds=1), [ours, Passive], games=2)
    seats = list(dict.fromkeys(view.seat for _, view, _ in log))
    assert seats in ([0, 2, 1, 3], [1, 3, 0, 2])
    assert len(set(seeds)) == len(seeds) == 4


def test_equal_bots_come_out_exactly_level_whatever_the_cards():
    first, second = simulate(hf.Rules(players=2, rounds=1), [Passive], games=10).standings
    assert first == second
    assert (first.win_rate.value, first.mean_lead.value) == (0.5, 0)


def test_a_shared_win_is_divided():
    worthless = dict.fromkeys([rank for rank in hf.Rank if rank != "3"], 0)
    rules = hf.Rules(
        players=3, rounds=1, card_values=worthless, opening_minimums=[0],
        red_three_penalty=0, black_three_penalty=0,
    )  # fmt: skip
    for team in simulate(rules, [Passive], games=3).standings:
        assert (team.wins, team.shared_wins, team.win_rate.value) == (0, 3, 1 / 3)


def test_games_are_rounded_up_and_the_last_bot_fills_the_table():
    result = simulate(THREE_SIDES, [partial(HeuristicBot), RandomBot], games=4)
    assert result.games == 6
    assert [team.name for team in result.standings] == ["HeuristicBot", "RandomBot", "RandomBot"]


@pytest.mark.parametrize("pool", [ThreadPoolExecutor, spawned, lambda _: Backwards(6)])
def test_the_result_is_the_same_on_any_executor(pool):
    with pool(2) as executor:
        result = simulate(QUICK, RIVALS, games=12, seed=5, executor=executor)
    assert result == simulate(QUICK, RIVALS, games=12, seed=5)


def test_another_seed_gives_other_games():
    assert simulate(QUICK, RIVALS, games=4, seed=5) != simulate(QUICK, RIVALS, games=4, seed=6)


def test_progress_is_told_in_the_callers_thread_and_the_executor_stays_open():
    told = []
    with ThreadPoolExecutor(2) as executor:
        simulate(
            QUICK, RIVALS, games=5, executor=executor,
            progress=lambda *counts: told.append((*counts, threading.current_thread())),
        )  # fmt: skip
        assert executor.submit(abs, -1).result() == 1
    assert told == [(done, 6, threading.current_thread()) for done in (0, 2, 4, 6)]


def test_a_run_that_is_stopped_cancels_its_queue_which_was_never_the_whole_run():
    queued = []

    class Stuck(Executor):
        """Finishes its first task when its caller waits for it, and no other."""

        def submit(self, function, /, *arguments):
            queued.append(Future())
            queued[-1].result = partial(function, *arguments)
            return queued[-1]

    def stop(done, total):
        if done:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        simulate(QUICK, RIVALS, games=10**5, executor=Stuck(), progress=stop)
    assert 1 < len(queued) < 2000
    assert all(future.cancelled() for future in queued[1:])


def test_an_illegal_move_in_another_process_names_the_bot():
    with spawned(1) as executor, pytest.raises(hf.IllegalMoveError, match="Chosen by Cheat"):
        simulate(QUICK, [Cheat, RandomBot], games=2, executor=executor)


def test_bots_that_cannot_reach_another_process_are_refused_at_once():
    with spawned(1) as executor, pytest.raises(TypeError, match=r"bots\[1\] cannot be sent"):
        simulate(QUICK, [RandomBot, lambda seed: RandomBot(seed)], executor=executor)


@pytest.mark.parametrize(
    ("changes", "error", "message"),
    [
        ({"rules": "basic"}, TypeError, "rules must be"),
        ({"bots": HeuristicBot}, TypeError, "bots must be a list such as"),
        ({"bots": repeat(HeuristicBot)}, TypeError, "bots must be a list such as"),
        ({"bots": []}, hf.InvalidStateError, "give from 1 to 2, not 0"),
        ({"bots": RIVALS * 2}, hf.InvalidStateError, "have 2 teams"),
        ({"bots": [HeuristicBot()]}, TypeError, "not a bot that is already made"),
        ({"bots": ["random"]}, TypeError, r"bots\[0\] must be a class or function"),
        ({"bots": [str]}, TypeError, r"what bots\[\d\] makes must be a bot"),
        ({"games": 0}, hf.InvalidStateError, "games.*at least 1"),
        ({"games": 1e3}, TypeError, "games must be an int"),
        ({"games": True}, TypeError, "games must be an int"),
        ({"seed": None}, TypeError, "seed must be an int"),
        ({"executor": ThreadPoolExecutor}, TypeError, "executor must be an instance"),
        ({"progress": True}, TypeError, "progress must be a function"),
    ],
)
def test_bad_arguments_are_named(changes, error, message):
    with pytest.raises(error, match=message):
        simulate(**{"rules": QUICK, "bots": RIVALS, **changes})


def test_one_deal_claims_nothing():
    team = simulate(QUICK, RIVALS, games=1).standings[0]
    assert (team.mean_score.low, team.mean_score.high) == (-inf, inf)
    assert team.win_rate.high - team.win_rate.low > 0.75


def test_a_result_prints_as_a_table_and_pickles():
    result = simulate(QUICK, RIVALS, games=6)
    rows = str(result).splitlines()[1:3]
    for row, team in zip(rows, result.standings, strict=True):
        assert row.startswith(team.name)
        assert f"{team.win_rate:.1%}" in row
        assert f"{team.mean_lead:+,.0f}" in row
    assert "Games: 6. Rounds: 12." in str(result)
    assert hash(pickle.loads(pickle.dumps(result))) == hash(result)


def test_a_format_applies_to_all_three_numbers_of_an_estimate():
    rate = Estimate(value=0.61, low=0.52, high=0.69)
    assert (f"{rate:.0%}", str(rate)) == ("61% (52% to 69%)", "0.61 (0.52 to 0.69)")


def runs_out_of_bots(seed):
    return next(iter(()))


class RunsOutOfMoves:
    def __init__(self, seed):
        self.moves = iter([hf.Draw()])

    def choose(self, view):
        return next(self.moves)


@pytest.mark.parametrize("maker", [runs_out_of_bots, RunsOutOfMoves])
@pytest.mark.parametrize("threads", [False, True])
def test_a_stop_iteration_in_a_bot_is_not_taken_for_the_end_of_the_run(maker, threads):
    with ThreadPoolExecutor(1) as pool, pytest.raises(RuntimeError) as raised:
        simulate(hf.Rules(rounds=1), [maker], games=4, executor=pool if threads else None)
    assert isinstance(raised.value.__cause__, StopIteration)


def test_a_stop_iteration_from_progress_stops_the_run_aloud():
    calls = iter(range(1))
    with pytest.raises(StopIteration):
        simulate(hf.Rules(rounds=1), [RandomBot], games=4, progress=lambda *_: next(calls))


def test_games_and_seeds_may_be_any_kind_of_integer():
    rules, Count = hf.Rules(rounds=1), enum.IntEnum("Count", "ONE TWO")
    plain = simulate(rules, [RandomBot], games=2, seed=1)
    assert simulate(rules, [RandomBot], games=Count.TWO, seed=Count.ONE) == plain
    assert simulate(rules, [RandomBot], games=np.uint8(2), seed=np.int64(1)) == plain
    told = []

    def stop(done, total):
        told.append(total)
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        simulate(rules, [RandomBot], games=np.uint8(255), progress=stop)
    assert told == [256]
    assert type(told[0]) is type(HeuristicBot(np.int8(3)).seed) is int


def test_bots_in_a_set_are_refused_since_their_order_matters():
    with pytest.raises(TypeError, match="bots must be a list"):
        simulate(hf.Rules(), {HeuristicBot, RandomBot})
