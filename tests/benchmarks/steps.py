"""The cost of a decision, beside OpenSpiel's gin rummy and python-chess.

A step lists the legal moves, picks one uniformly and plays it, over whole games, dealing
included. Times are CPU time; the contestants take turns, and each one's median run is reported.

    pip install -e ".[bench]" && python -m tests.benchmarks.steps
"""

import argparse
import platform
import random
import statistics
import time
from functools import partial

import chess
import pyspiel

import handfoot as hf


def handfoot_game(rules, rng):
    state = hf.new_game(rules, seed=rng.getrandbits(64))
    while not state.is_over:
        state = hf.apply(state, rng.choice(hf.legal_moves(state)))
    return state.ply


def gin_rummy_game(game, rng):
    """Only the players' decisions count. Every chance outcome is equally likely in this game."""
    state, steps = game.new_initial_state(), 0
    while not state.is_terminal():
        steps += not state.is_chance_node()
        state.apply_action(rng.choice(state.legal_actions()))
    return steps


def chess_game(rng):
    """The game-over test is the least that ends a random game: no moves, or 75 idle ones."""
    board = chess.Board()
    while board.halfmove_clock < 150 and (moves := list(board.legal_moves)):
        board.push(rng.choice(moves))
    return board.ply()


def steps_a_second(game, rng, seconds):
    steps, start = 0, time.process_time()
    while (spent := time.process_time() - start) < seconds:
        steps += game(rng)
    return steps / spent


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=9)
    parser.add_argument("--seconds", type=float, default=1.0, help="the length of one run")
    args = parser.parse_args()

    baseline = "OpenSpiel gin_rummy"
    games = {f"handfoot {name}": partial(handfoot_game, hf.preset(name)) for name in hf.PRESETS}
    games[baseline] = partial(gin_rummy_game, pyspiel.load_game("gin_rummy"))
    games["python-chess"] = chess_game
    rates = {name: [] for name in games}
    for run in range(args.runs):
        for name, game in games.items():
            rates[name].append(steps_a_second(game, random.Random(run), args.seconds))

    print(f"{platform.python_implementation()} {platform.python_version()}, {args.runs} runs")
    print(f"{'':22}{'steps/s':>9}{'slowest':>9}{'fastest':>9}{'ratio':>7}")
    for name, runs in rates.items():
        median = statistics.median(runs)
        ratio = median / statistics.median(rates[baseline])
        print(f"{name:22}{median:9,.0f}{min(runs):9,.0f}{max(runs):9,.0f}{ratio:7.2f}")


if __name__ == "__main__":
    main()
