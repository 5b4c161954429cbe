"""The time of `legal_moves` and `check` on large hands, always with cold caches.

Each figure is the worst, in CPU milliseconds, over several hands. They are dealt at random, from
few ranks, and with every wild; one team has yet to open, or is in its foot with all to play for.

    python -m tests.benchmarks.big_hands
"""

import gc
import random
import time
from functools import partial

import attrs

import handfoot as hf

LOOSEST = hf.Rules(
    decks=20,
    jokers_per_deck=4,
    wild_ratio="any",
    max_wilds=None,
    wild_melds=True,
    add_to_book="any",
    second_meld="any_time",
    red_counts_as_black=True,
    red_books_needed=10,
    black_books_needed=10,
    wild_books_needed=10,
    book_size=4,
)


def pack(rules):
    suited = [hf.Card(rank, suit) for rank in list(hf.Rank)[:-1] for suit in hf.Suit]
    return (suited + [hf.Card(hf.Rank.JOKER)] * rules.jokers_per_deck) * rules.deck_count


def hands(rules, size):
    """Hands with no three, so that going out is a real question, each with three spare fours."""
    cards = [card for card in pack(rules) if card.rank is not hf.Rank.THREE]
    for card in hf.parse_cards("4H 4S 4D"):
        cards.remove(card)
    for seed in range(2):
        random.Random(seed).shuffle(cards)
        yield cards[:size]
    yield sorted(cards, key=lambda card: card.is_wild, reverse=True)[:size]
    wilds = [card for card in cards if card.is_wild][: size // 2]
    yield wilds + sorted(card for card in cards if not card.is_wild)[: size - len(wilds)]


def situations(rules, hand):
    others = {seat: "3C" if seat % 2 else "3S" for seat in (1, 2, 3)}
    feet = {1: "3S", 3: "3C"}
    at = partial(hf.position, rules, hands={0: hand, **others}, round=min(rules.rounds, 8))
    yield "unopened", at(feet={0: "3H 3D", 2: "3H", **feet})
    partner = "" if rules.team_of(2) == 0 else "3H"
    yield "going out", at(feet={0: "", 2: partner, **feet}, melds={0: ["4H 4S 4D"]})


def cold(action):
    """Run an action with every cache of the library emptied, and give its milliseconds."""
    for cache in gc.get_objects():
        if type(cache).__name__ == "_lru_cache_wrapper" and cache.__module__.startswith("handfoot"):
            cache.cache_clear()
    start = time.process_time()
    action()
    return (time.process_time() - start) * 1000


def measure(rules, size):
    worst = {}
    for hand in hands(rules, size):
        for name, state in situations(rules, hand):
            moves = hf.legal_moves(state)
            tried = [hf.Ask(), *(moves[len(moves) * step // 4] for step in range(4))]
            listing = cold(partial(hf.legal_moves, state))
            checking = max(cold(partial(hf.check, state, move)) for move in tried)
            now = (len(moves), listing, checking)
            worst[name] = tuple(map(max, worst.get(name, now), now))
    return worst


def main():
    runs = []
    for name in hf.PRESETS:
        rules = hf.preset(name)
        runs += [(name, rules, 15), (name, rules, 150)]
        runs.append((f"{name}, 20 decks", attrs.evolve(rules, decks=20, jokers_per_deck=4), 1037))
    runs += [("loosest", LOOSEST, size) for size in (15, 150, 200, 1037)]
    runs.append(("loosest, books of 10", attrs.evolve(LOOSEST, book_size=10), 200))
    print(f"{'rules':22}{'cards':>6}  {'situation':10}{'moves':>11}{'legal_moves':>13}{'check':>9}")
    for name, rules, size in runs:
        for situation, (moves, listing, checking) in measure(rules, size).items():
            print(f"{name:22}{size:6}  {situation:10}{moves:11,}{listing:13.1f}{checking:9.1f}")


if __name__ == "__main__":
    main()
