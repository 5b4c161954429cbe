"""`sample_state` gives a playable state with the same view, and favours no deal that fits it."""

from collections import Counter
from itertools import permutations
from statistics import NormalDist

import pytest

import handfoot as hf
from tests.properties.exploring import explore, missing
from tests.properties.invariants import END_GAME, RED_THREES, check_table
from tests.properties.situations import rest_of_turn


def test_a_sample_has_the_same_view_and_can_be_saved_and_played_on():
    def holds(state, rng):
        anyone = rng.choice([None, *range(state.rules.players)])
        seen = hf.view(state, anyone if state.round_is_over else state.to_act)
        seed = rng.getrandbits(64)
        sample = hf.sample_state(seen, seed=seed)
        assert hf.view(sample, seen.seat) == seen
        assert hf.from_json(hf.State, hf.to_json(sample)) == sample
        assert hf.sample_state(seen, seed=seed) == sample
        for later in rest_of_turn(sample, rng):
            check_table(later)
        return ()

    assert not missing(explore(holds, 400), *END_GAME, "mid-opening", "laid three")


def test_a_partner_who_is_asked_never_samples_an_asker_who_cannot_finish_opening():
    rules = hf.Rules(red_books_needed=0, black_books_needed=0, opening_minimums=[100])
    state = hf.position(
        rules, hands={0: "3S"}, feet={0: "4H 4S 4D AH AS AD JK"}, stock="5C 6C 7C 8C 9D 10C AC 3C"
    )
    state = hf.apply(state, hf.Discard("3S"))
    for _ in range(3):
        state = hf.apply(state, hf.Draw())
        state = hf.apply(state, hf.Discard(state.players[state.turn].hand[0]))
    for move in hf.Draw(), hf.Lay("4H 4S 4D"), hf.Ask():
        state = hf.apply(state, move)
    seen = hf.view(state, 2)
    for seed in range(20):
        sample = hf.sample_state(seen, seed=seed)
        assert hf.view(sample, 2) == seen
        for allow in True, False:
            check_table(hf.apply(sample, hf.Answer(allow)))


def deal(state):
    """The cards that seat 0 cannot see, as they lie."""
    mine, other = state.players
    return mine.foot, other.hand, other.foot, state.stock


@pytest.mark.parametrize(
    ("red_threes", "feet", "hand", "stock", "deals"),
    [
        ("held", ("3H", "5C"), "6C", "7C 8C", 120),
        ("laid", ("3H", "3D"), "6C", "7C 8C", 72),  # A red three may lie anywhere but in a hand.
        (
            "laid",
            ("3H", "KC"),
            "KC 6C",
            "7C 3H",
            42,
        ),  # Copies make some deals likelier than others.
    ],
)
def test_samples_are_uniform_among_the_deals_that_fit(red_threes, feet, hand, stock, deals):
    state = hf.position(
        hf.Rules(players=2, red_threes=red_threes),
        hands={0: "AH AS", 1: hand},
        feet=dict(enumerate(feet)),
        stock=stock,
        stock_size=2,
    )
    ways = Counter()
    for first, second, *held, top, bottom in permutations(sum(deal(state), ())):
        if red_threes == "held" or not set(held) & set(RED_THREES):
            ways[(first,), tuple(sorted(held)), (second,), (top, bottom)] += 1
    assert len(ways) == deals

    seen, samples = hf.view(state, 0), 2000
    found = Counter(deal(hf.sample_state(seen, seed=seed)) for seed in range(samples))
    assert set(found) == set(ways)
    expected = {fit: samples * count / ways.total() for fit, count in ways.items()}
    chi_square = sum((found[fit] - mean) ** 2 / mean for fit, mean in expected.items())
    assert chi_square < chi_square_limit(len(ways) - 1)


def chi_square_limit(freedom):
    """What a fair sampler exceeds once in a thousand tries, by Wilson and Hilferty's formula."""
    variance = 2 / (9 * freedom)
    return freedom * NormalDist(1 - variance, variance**0.5).inv_cdf(0.999) ** 3
