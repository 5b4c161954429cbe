"""Play rounds under generated rules and whole games of presets, checking every state on the way.

python -m tests.long_runs.games [--rounds 5000] [--custom 48] [--games 200] [--presets NAME ...]
"""

import argparse
import time
from collections import Counter
from itertools import count, cycle, islice, product
from random import Random

import handfoot as hf
from handfoot import testing
from handfoot.bots import HeuristicBot
from tests.oracle.house import house
from tests.properties.custom_rules import SORTS
from tests.properties.games import BOTS, KeenBot, checked_rounds, examples
from tests.properties.invariants import CUSTOM_RULES, END_GAME, HOUSE_RULES, milestones
from tests.properties.tables import THEMES, custom_table, house_rules

GENERATED = "generated rules"
CUSTOM = "custom rules"
PACKETS = {f"packet {number}" for number in (1, 2, 3)}


def preset_rounds(name, games, seed, save_every):
    for game in range(games):
        yield from checked_rounds(hf.preset(name), seed + game, HeuristicBot, save_every)


def house_rounds(seed, save_every):
    """Up to three rounds at each table, so that no long game crowds out the other rules."""
    seeds, rng = count(seed), Random(seed)
    while True:
        wide = examples(testing.rules(), 11, next(seeds))[1:]
        tables = [(rules, HeuristicBot) for rules in wide]
        for bot in [HeuristicBot, KeenBot] * 4:
            tables += [(house_rules(rng, theme), bot) for theme in THEMES]
        for rules, bot in tables:
            yield from islice(checked_rounds(rules, next(seeds), bot, save_every), 3)


def custom_rounds(seed, save_every):
    """One round at each table, with every bot under every sort of custom rule in turn."""
    rng = Random(seed)
    for bot, sort in cycle(product(BOTS, SORTS)):
        yield next(checked_rounds(custom_table(rng, sort), rng.getrandbits(32), bot, save_every))


def tally(rounds):
    """In how many of the rounds each part of the game was reached."""
    seen, tables = Counter(), set()
    for states in rounds:
        last = states[-1]
        dealt = len(house(last.rules, last.round).extra_packets)
        lifted = dealt - min(len(player.packets) for player in last.players)
        seen.update(f"packet {number + 1}" for number in range(lifted))
        seen.update({"rounds", *(name for state in states for name in milestones(state))})
        seen["states"] += len(states)
        tables.add(last.rules)
    return seen + Counter({"sets of rules": len(tables)})


def run(rounds, custom, games, presets, seed, save_every):
    seed *= 1_000_000
    results = {GENERATED: tally(islice(house_rounds(seed, save_every), rounds))}
    results[CUSTOM] = tally(islice(custom_rounds(seed, save_every), custom))
    return results | {name: tally(preset_rounds(name, games, seed, save_every)) for name in presets}


def never_reached(name, seen):
    if name == GENERATED:
        return (END_GAME | HOUSE_RULES | PACKETS) - set(seen)
    if name == CUSTOM:
        return (END_GAME | CUSTOM_RULES) - set(seen)
    packets = sorted(PACKETS)[: len(hf.preset(name).extra_packets)]
    return {"opening", "foot", "going out", *packets} - set(seen)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=5000, help="under generated rules")
    parser.add_argument("--custom", type=int, default=48, help="slow rounds, with custom rules")
    parser.add_argument("--games", type=int, default=200, help="of each preset")
    parser.add_argument("--presets", nargs="*", default=["hand_knee_foot", "pennies"])
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--save-every", type=int, default=5, help="moves, if none is delicate")
    results = {name: seen for name, seen in run(**vars(parser.parse_args())).items() if seen}
    print(" " * 24 + "".join(f"{name:>16}" for name in results))
    for row in sorted(set().union(*results.values())):
        print(f"{row:24}" + "".join(f"{seen[row]:16,}" for seen in results.values()))
    print(f"No stuck state and no lost card, in {time.process_time():.0f} s of CPU.")
    for name, seen in results.items():
        assert not never_reached(name, seen), f"{name}: never reached {never_reached(name, seen)}"
