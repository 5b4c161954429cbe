"""Whether a `Game` slows or swells as it grows: `python -m tests.benchmarks.history`.

Moves are played and undone from an early and a late point of one long game. Times are CPU time,
and the two take turns. The moves differ between the points, so `apply` is timed as a control.
"""

import gc
import statistics
import time
import tracemalloc
from itertools import islice, pairwise

import handfoot as hf
from handfoot.bots import HeuristicBot, play

RULES = hf.Rules(rounds=100)
SHORT, LONG, SPAN, RUNS = 500, 5000, 400, 101


def grown(moves):
    game = hf.Game(RULES, seed=1)
    for move in moves:
        game = game.play(move)
    return game


def microseconds(game, moves):
    """For each `apply`, each `play` and each `undo_turn`."""
    states, games, clock = [game.state], [], [time.process_time()]
    for move in moves:
        states.append(hf.apply(states[-1], move))
    clock.append(time.process_time())
    for move in moves:
        games.append(game := game.play(move))
    clock.append(time.process_time())
    for game in games:
        game.undo_turn()
    clock.append(time.process_time())
    return [1e6 * (end - start) / len(moves) for start, end in pairwise(clock)]


def kilobytes(moves):
    gc.collect()
    tracemalloc.start()
    game = grown(moves)
    size = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return size / 1000 / game.state.ply


def main():
    bots = [HeuristicBot(seat) for seat in range(RULES.players)]
    moves = [move for move, _ in islice(play(hf.new_game(RULES, seed=1), bots), LONG + SPAN)]
    game = grown(moves)
    runs = [
        [microseconds(game.at(ply), moves[ply : ply + SPAN]) for ply in (SHORT, LONG)]
        for _ in range(RUNS)
    ]
    for column, name in enumerate(["apply", "play", "undo_turn"]):
        early, late = (statistics.median(run[side][column] for run in runs) for side in (0, 1))
        ratio = statistics.median(late[column] / early[column] for early, late in runs)
        print(f"{name}: {early:.1f} µs at move {SHORT}, {late:.1f} at {LONG:,}: {ratio:.2f} times")
    for ply in SHORT, LONG:
        print(f"{kilobytes(moves[:ply]):.2f} KB a move, over {ply:,} moves")


if __name__ == "__main__":
    main()
