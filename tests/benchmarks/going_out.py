"""How often a round ends with a player going out, under each preset at each size of table.

    python -m tests.benchmarks.going_out

It prints the table of docs/presets.md, and fails if a cell is below its target.
"""

import argparse
from itertools import count, islice

import handfoot as hf
from handfoot.bots import HeuristicBot, play

BASIC_TARGET, TARGET = 0.8, 2 / 3


def endings(rules):
    """Whether someone went out, for each round of one game between experts after another."""
    for seed in count():
        bots = [HeuristicBot(seed * rules.players + seat) for seat in range(rules.players)]
        for _, state in play(hf.new_game(rules, seed=seed), bots):
            if state.round_is_over:
                yield state.finished_rounds[-1].out_seat is not None


def out_rate(rules, rounds):
    return sum(islice(endings(rules), rounds)) / rounds


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=100)
    parser.add_argument("--presets", nargs="+", choices=hf.PRESETS, default=hf.PRESETS)
    parser.add_argument("--players", nargs="+", type=int, default=range(2, 9))
    asked = parser.parse_args(arguments)

    print("| Players |", " | ".join(map(str, asked.players)), "|")
    print("|---|" + "--:|" * len(asked.players))
    short = []
    for name in asked.presets:
        tables = [hf.preset(name, players=players) for players in asked.players]
        rates = {rules: out_rate(rules, asked.rounds) for rules in tables}
        cells = (f"{rate:.0%} ({rules.deck_count})" for rules, rate in rates.items())
        print(f"| `{name}` |", " | ".join(cells), "|", flush=True)
        target = BASIC_TARGET if name == "basic" else TARGET
        short += [f"{name} for {rules.players}" for rules, rate in rates.items() if rate < target]
    if short:
        raise SystemExit(f"Below the target: {', '.join(short)}.")


if __name__ == "__main__":
    main()
