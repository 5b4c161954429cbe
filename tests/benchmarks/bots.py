"""How well the heuristic bot plays each preset: against itself, and against random play.

    python -m tests.benchmarks.bots

The bot is tuned on `new_game` seeds below 1,000. These games come from `simulate`, whose deals
are unrelated to those.
"""

import argparse
import platform
import time

import handfoot as hf
from handfoot.bots import HeuristicBot, RandomBot, simulate

HEADINGS = ("Preset", "Rounds", "Ended by going out", "Turns", "ms a game", "Won against random")


def row(name, games, seed):
    rules, start = hf.preset(name), time.process_time()
    alike = simulate(rules, [HeuristicBot], games=games, seed=seed)
    spent = time.process_time() - start
    ours = simulate(rules, [HeuristicBot, RandomBot], games=games, seed=seed).standings[0]
    return (
        f"`{name}`",
        f"{alike.rounds:,}",
        f"{alike.out_rate:.1%}",
        f"{alike.mean_turns.value:.0f}",
        f"{1000 * spent / alike.games:.0f}",
        f"{ours.win_rate:.1%}",
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--presets", nargs="+", choices=hf.PRESETS, default=hf.PRESETS)
    parser.add_argument("--games", type=int, default=100, help="for each of the two matches")
    parser.add_argument("--seed", type=int, default=2718)
    args = parser.parse_args()

    print(f"{platform.python_implementation()} {platform.python_version()}, {args.games} games\n")
    print("|", " | ".join(HEADINGS), "|")
    print("|---" * len(HEADINGS) + "|")
    for name in args.presets:
        print("|", " | ".join(row(name, args.games, args.seed)), "|", flush=True)


if __name__ == "__main__":
    main()
