"""`sample_state` gives a playable state with the same view, and favours no deal that fits it."""

from collections import Counter
from itertools import islice, permutations
from statistics import NormalDist

import pytest

import handfoot as hf
from tests.properties.exploring import explore, missing
from tests.properties.invariants import END_GAME, HOUSE_RULES, check_saving, check_table
from tests.properties.listing import RED_THREES
from tests.properties.situations import rest_of_turn


def test_a_sample_has_the_same_view_and_can_be_saved_and_played_on():
    def holds(state, rng):
        anyone = rng.choice([None, *range(state.rules.players)])
        seen = hf.view(state, anyone if state.round_is_over else state.to_act)
        seed = rng.getrandbits(64)
        sample = hf.sample_state(seen, seed=seed)
        assert hf.view(sample, seen.seat) == seen
        check_saving(sample)
        assert hf.sample_state(seen, seed=seed) == sample
        for later in rest_of_turn(sample, rng):
            check_table(later)
        return ()

    assert not missing(explore(holds, 300), *END_GAME, *HOUSE_RULES, "mid-opening", "laid three")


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
    return other.hand, mine.foot, other.foot, *other.packets, *((card,) for card in state.stock)


def check_uniform(state, deals, known=()):
    """Samples from seat 0's view follow the count of every way to lay out the unseen cards."""
    ways, sizes = Counter(), list(map(len, deal(state)))
    for order in map(iter, permutations(sum(deal(state), ()))):
        hand, *heaps = (tuple(sorted(islice(order, size))) for size in sizes)
        if state.rules.red_threes == "held" or not set(hand) & set(RED_THREES):
            ways[hand, *heaps] += Counter(known) <= Counter(hand)
    ways = +ways
    assert len(ways) == deals

    seen, samples, options = hf.view(state, 0), 1500, {"known": {1: known}} if known else {}
    found = Counter(deal(hf.sample_state(seen, seed=seed, **options)) for seed in range(samples))
    assert set(found) == set(ways)
    expected = {fit: samples * count / ways.total() for fit, count in ways.items()}
    chi_square = sum((found[fit] - mean) ** 2 / mean for fit, mean in expected.items())
    assert chi_square < chi_square_limit(len(ways) - 1)


def small_table(red_threes, feet, hand, stock, packet=None):
    return hf.position(
        hf.Rules(players=2, red_threes=red_threes, extra_packets=[2] * bool(packet)),
        hands={0: "AH AS", 1: hand},
        packets={0: [], 1: [packet] * bool(packet)},
        feet=dict(enumerate(feet)),
        stock=stock,
        stock_size=len(stock.split()),
    )


@pytest.mark.parametrize(
    ("table", "deals"),
    [
        (("held", ("3H", "5C"), "6C", "7C 8C"), 120),
        (("laid", ("3H", "3D"), "6C", "7C 8C"), 72),  # A red three may lie anywhere but in a hand.
        (("laid", ("3H", "KC"), "KC 6C", "7C 3H"), 42),  # Copies make some deals likelier.
        (("laid", ("3H", "KC"), "KC", "7C", "3H 6C"), 69),
    ],
)
def test_samples_are_uniform_among_the_deals_that_fit(table, deals):
    check_uniform(small_table(*table), deals)


def known_cards_hold(state, rng):
    if state.round_is_over:
        return
    seen = hf.view(state, state.to_act)
    seats = [seat for seat in range(state.rules.players) if seat != state.to_act]
    hands = {seat: state.players[seat].hand for seat in rng.sample(seats, min(2, len(seats)))}
    known = {s: rng.sample(hand, rng.randint(0, len(hand))) for s, hand in hands.items()}
    sample = hf.sample_state(seen, seed=rng.getrandbits(64), known=known)
    assert hf.view(sample, seen.seat) == seen
    for seat, cards in known.items():
        assert Counter(cards) <= Counter(sample.players[seat].hand)
        yield "a whole hand" if len(cards) == len(hands[seat]) else "part of a hand"
    for later in rest_of_turn(check_saving(sample), rng):
        check_table(later)


def test_cards_that_a_seat_is_known_to_hold_are_in_its_hand():
    seen = explore(known_cards_hold, 150)
    assert not missing(seen, *END_GAME, "a whole hand", "part of a hand")


def test_the_cards_that_are_not_known_are_still_dealt_uniformly():
    state = small_table("laid", ("3H", "KC"), "5C 6C", "7C 8C")
    check_uniform(state, 96, known=hf.parse_cards("5C"))


def chi_square_limit(freedom):
    """What a fair sampler exceeds once in a thousand tries, by Wilson and Hilferty's formula."""
    variance = 2 / (9 * freedom)
    return freedom * NormalDist(1 - variance, variance**0.5).inv_cdf(0.999) ** 3
