"""Steps a second under 0.1.0's presets, against that release, in interleaved pairs of runs.

python -m tests.benchmarks.paired_steps
"""

import argparse
import random
import statistics
import time

import handfoot as hf
from tests.benchmarks.released import RELEASES, Interpreter

PRESETS = ("basic", "pagat", "bicycle", "family", "solo")


def steps_a_second(preset, seed, steps):
    rules, rng, done = hf.preset(preset), random.Random(seed), 0
    start = time.process_time()
    while done < steps:
        state = hf.new_game(rules, seed=rng.getrandbits(64))
        while not state.is_over and done < steps:
            state = hf.apply(state, rng.choice(hf.legal_moves(state)))
            done += 1
    return done / (time.process_time() - start)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--pairs", type=int, default=100)
    parser.add_argument("--steps", type=int, default=4000, help="the length of one run")
    args = parser.parse_args()
    print(f"{'':10}{'0.1.0':>9}{'now':>9}{'ratio':>7}")
    with Interpreter(RELEASES["0.1.0"]) as old, Interpreter() as new:
        for preset in PRESETS:
            pairs = []
            for seed in range(args.pairs):
                sides = (new, old) if seed % 2 else (old, new)
                rates = {
                    side: side.call(steps_a_second, preset, seed, args.steps) for side in sides
                }
                pairs.append((rates[old], rates[new]))
            then, now = map(statistics.median, zip(*pairs, strict=True))
            ratio = statistics.median(later / earlier for earlier, later in pairs)
            print(f"{preset:10}{then:9,.0f}{now:9,.0f}{ratio:7.2f}")


if __name__ == "__main__":
    main()
