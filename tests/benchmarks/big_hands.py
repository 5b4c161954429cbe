"""The time of `legal_moves`, `check` and the hints on large hands, always with cold caches.

Each figure is the worst, in CPU milliseconds, over several hands. They are dealt at random, from
few ranks, and with every wild; one team has yet to open, or is in its foot with all to play for.

    python -m tests.benchmarks.big_hands
"""

import argparse
import gc
import random
import time
from functools import partial
from itertools import islice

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
    """The other seats hold as few cards as they may, all threes."""
    seats = range(rules.players)
    black, red = ["3C", "3S"] * rules.deck_count, ["3D", "3H"] * rules.deck_count
    hands = {0: hand} | {seat: black.pop() for seat in seats[1:]}
    threes = iter(black + red)
    feet = {seat: list(islice(threes, 2)) for seat in seats[1:]}
    table = {"hands": hands, "packets": {seat: [] for seat in seats}}
    at = partial(hf.position, rules, **table, round=min(rules.rounds, 8))
    highest = [10**6] * rules.team_count if rules.opening_thresholds else None
    yield "unopened", at(feet=feet, totals=highest)
    yield "going out", at(feet=feet | dict.fromkeys(rules.seats_of(0), ""), melds={0: ["4H 4S 4D"]})


def cold(action):
    """Run an action with every cache of the library emptied, and give its milliseconds."""
    for cache in gc.get_objects():
        if type(cache).__name__ == "_lru_cache_wrapper" and cache.__module__.startswith("handfoot"):
            cache.cache_clear()
    start = time.process_time()
    action()
    return (time.process_time() - start) * 1000


def hints(state):
    """The slower of the plans, and `arrange` on a plan that goes out, or on every rank laid out."""
    planning = max(cold(partial(plan, state)) for plan in (hf.plan_opening, hf.plan_going_out))
    plan = hf.plan_going_out(state) or hf.plan_opening(state) or ()
    laid = [move.cards for move in plan if isinstance(move, hf.Lay)]
    if not state.teams[0].opened:
        hand, size = state.players[0].hand, state.rules.book_size
        ranks = [[card for card in hand if card.rank is rank] for rank in list(hf.Rank)[2:-1]]
        groups = [cards[at : at + size] for cards in ranks for at in range(0, len(cards), size)]
        laid = [cards for cards in groups if len(cards) > 2]
    added = {move.meld: move.cards for move in plan if isinstance(move, hf.Add)}
    return planning, cold(partial(hf.arrange, state, lay=laid[:99], add=added))


def measure(rules, size):
    worst = {}
    for hand in hands(rules, size):
        for name, state in situations(rules, hand):
            moves = hf.legal_moves(state)
            tried = [hf.Ask(), *(moves[len(moves) * step // 4] for step in range(4))]
            listing = cold(partial(hf.legal_moves, state))
            checking = max(cold(partial(hf.check, state, move)) for move in tried)
            now = (len(moves), listing, checking, *hints(state))
            worst[name] = tuple(map(max, worst.get(name, now), now))
    return worst


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--extremes", action="store_true", help="20 decks too, which takes minutes")
    presets = {name: hf.preset(name) for name in hf.PRESETS}
    runs = [(name, rules, size) for name, rules in presets.items() for size in (30, 150)]
    if parser.parse_args().extremes:
        for name, rules in presets.items():
            huge = attrs.evolve(rules, decks=20, jokers_per_deck=4)
            runs.append((f"{name}, 20 decks", huge, 1037))
        runs += [("loosest", LOOSEST, size) for size in (30, 150, 200, 1037)]
        runs.append(("loosest, books of 10", attrs.evolve(LOOSEST, book_size=10), 200))
    hf.arrange(hf.position(hands={0: "4H"}), lay=["4H"])  # Imports are not what is measured.
    hf.plan_opening(hf.position())
    columns = "".join(f"{title:>12}" for title in ("legal_moves", "check", "plans", "arrange"))
    print(f"{'rules':25}{'cards':>6}  {'situation':10}{'moves':>11}{columns}")
    for name, rules, size in runs:
        for situation, (moves, *times) in measure(rules, size).items():
            figures = "".join(f"{each:12.1f}" for each in times)
            print(f"{name:25}{size:6}  {situation:10}{moves:11,}{figures}", flush=True)


if __name__ == "__main__":
    main()
