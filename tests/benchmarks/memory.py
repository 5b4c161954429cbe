"""What a kept state costs, and whether memory stays flat over many games with varied rules.

python -m tests.benchmarks.memory
"""

import argparse
import random
import resource
import tracemalloc

import handfoot as hf


def random_game(rules, rng):
    state = hf.new_game(rules, seed=rng.getrandbits(64))
    yield state
    while not state.is_over:
        state = hf.apply(state, rng.choice(hf.legal_moves(state)))
        yield state


def cost_of_kept_states(rules):
    """The mean, and the 99th percentile, of the bytes that each state of a game adds."""
    list(random_game(rules, random.Random(0)))  # The same game once before, to fill the caches.
    kept, costs = [], []
    tracemalloc.start()
    before = 0
    for state in random_game(rules, random.Random(0)):
        kept.append(state)
        now = tracemalloc.get_traced_memory()[0]
        costs.append(now - before)
        before = now
    tracemalloc.stop()
    return sum(costs) / len(costs), sorted(costs)[len(costs) * 99 // 100]


def varied_rules(rng):
    """One round, with every option that keys a cache chosen at random."""
    ranges = {"players": (2, 6), "extra_decks": (0, 3), "book_size": (4, 10), "max_wilds": (1, 10)}
    ranges |= {"hand_size": (5, 20), "pickup_size": (0, 9), "jokers_per_deck": (0, 4)}
    options = {name: rng.randint(*span) for name, span in ranges.items()}
    options |= {o.name: rng.choice(o.choices) for o in hf.OPTIONS if o.kind == "choice"}
    options |= {o.name: rng.random() < 0.5 for o in hf.OPTIONS if o.kind == "boolean"}
    values = {rank: rng.randrange(60) for rank in ("2", "7", "A", "joker")}
    try:
        return hf.Rules(
            **options, card_values=values, opening_minimums=[rng.randrange(200)], rounds=1
        )
    except hf.InvalidRulesError:
        return varied_rules(rng)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=10_000)
    games = parser.parse_args().games
    rng = random.Random(0)
    for played in range(1, games + 1):
        for _ in random_game(varied_rules(rng), rng):
            pass
        if played % max(games // 10, 1) == 0:
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
            print(f"{played:6,} games: peak memory {peak:.1f} MB", flush=True)
    for name in hf.PRESETS:
        mean, high = cost_of_kept_states(hf.preset(name))
        print(f"{name}: a kept state adds {mean:,.0f} bytes on average; 99% add {high:,} or less")


if __name__ == "__main__":
    main()
