"""How well the heuristic bot plays: against itself, and skill against skill.

python -m tests.benchmarks.bots alike
python -m tests.benchmarks.bots skills
"""

import argparse
import platform
import time
from functools import partial

import handfoot as hf
from handfoot.bots import HeuristicBot, RandomBot, simulate

CLUB, BEGINNER = (partial(HeuristicBot, skill=skill) for skill in ("club", "beginner"))


class Timed:
    """The expert, with the CPU time of each move added to a list."""

    def __init__(self, times, seed):
        self.times, self.bot = times, HeuristicBot(seed)

    def choose(self, view):
        start = time.process_time()
        move = self.bot.choose(view)
        self.times.append(time.process_time() - start)
        return move


def alike(rules, games, seed):
    times = []
    result = simulate(rules, [partial(Timed, times)], games=games, seed=seed)
    return {
        "Rounds": f"{result.rounds:,}",
        "Ended by going out": f"{result.out_rate:.1%}",
        "Turns": f"{result.mean_turns.value:.0f}",
        "Mean move, ms": f"{1000 * sum(times) / len(times):.2f}",
        "Slowest, ms": f"{1000 * max(times):.0f}",
    }


def skills(rules, games, seed):
    matches = {
        "Expert against club": [HeuristicBot, CLUB],
        "Club against beginner": [CLUB, BEGINNER],
    }
    return {
        name: f"{simulate(rules, bots, games=games, seed=seed).standings[0].win_rate:.1%}"
        for name, bots in matches.items()
    }


def random(rules, games, seed):
    result = simulate(rules, [BEGINNER, RandomBot], games=games, seed=seed)
    return {"Beginner against random": f"{result.standings[0].win_rate:.1%}"}


TABLES = {table.__name__: table for table in (alike, skills, random)}


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("table", choices=TABLES)
    parser.add_argument("--presets", nargs="+", choices=hf.PRESETS)
    parser.add_argument("--games", type=int, default=100, help="for each match")
    parser.add_argument("--seed", type=int, default=2718)
    args = parser.parse_args(arguments)

    print(f"{platform.python_implementation()} {platform.python_version()}, {args.games} games\n")
    for place, name in enumerate(args.presets or hf.PRESETS):
        row = {"Preset": f"`{name}`", **TABLES[args.table](hf.preset(name), args.games, args.seed)}
        if not place:
            print("|", " | ".join(row), "|\n" + "|---" * len(row) + "|")
        print("|", " | ".join(row.values()), "|", flush=True)


if __name__ == "__main__":
    main()
