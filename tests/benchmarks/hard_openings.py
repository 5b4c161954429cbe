"""Two openings that are slow if the search is naive, each beside an easy one of its kind.

python -m tests.benchmarks.hard_openings

Times are CPU milliseconds with cold caches: the median of runs in which the cases take turns.
"""

import statistics
import sys
from functools import partial

import attrs

import handfoot as hf
from tests.benchmarks.big_hands import cold

RUNS = 9


def only_just(opening_melds):
    """150 cards, of which only the aces with every wild reach the minimum in one meld."""
    rules = hf.Rules(
        decks=10,
        wild_ratio="any",
        max_wilds=None,
        add_to_book="any",
        opening_melds=opening_melds,
        opening_minimums=[10 * 20 + 30 * 20 + 20 * 50],
    )
    others = [f"{rank}{suit}" for rank in [*"456789JQK", "10"] for suit in "HSD" * 3]
    hand = [*others, *["AH", "2H", "2S", "2D"] * 10, *["JK"] * 20]
    return partial(hf.legal_moves, hf.position(rules, hands={0: hand}))


def black_books(count):
    """Black books of kings, each with a king that waits. Opening takes all that can be closed."""
    minimum = 80 * (5 * count // 6)
    rules = hf.Rules(decks=20, pickup_size="all", opening_minimums=[minimum])
    held = ["KS KD KC KH KS 2C", "KS KD KC KD KC 2C"] * (count // 2)
    state = hf.position(rules, hands={0: " ".join(["9H 8H", *held])}, pile=["KH"] * count)
    state = attrs.evolve(state, pile=(), claimed=state.pile)
    groups = [f"KH {cards}" for cards in held]
    assert hf.arrange(state, lay=groups).moves
    return partial(hf.arrange, state, lay=groups)


def ratio(title, hard, easy, most):
    runs = [(cold(hard), cold(easy)) for _ in range(RUNS)]
    slow, quick = map(statistics.median, zip(*runs, strict=True))
    print(
        f"{title}: {slow:.1f} ms against {quick:.1f} ms, {slow / quick:.1f} times (at most {most})"
    )
    return slow / quick <= most


if __name__ == "__main__":
    held = [
        ratio('legal_moves, "one" against "any"', only_just("one"), only_just("any"), 5),
        ratio("arrange, 12 groups against 4", black_books(12), black_books(4), 10),
    ]
    sys.exit(not all(held))
