"""Stored records depend on the shuffle and the order of dealing, so neither may ever change."""

import hashlib
import itertools
from collections import Counter

import pytest

import handfoot as hf
from handfoot._cards import shuffle
from handfoot._cards.cards import spelled
from handfoot._cards.shuffle import shuffled
from tests.engine.situations import after, opened


def as_documented(items, key):
    """The shuffle once more, as docs/contributing.md describes it."""
    stream = (
        byte
        for block in itertools.count()
        for byte in hashlib.shake_256(f"handfoot/{key}/{block}".encode()).digest(1024)
    )
    items = list(items)
    for last in reversed(range(1, len(items))):
        word = 2**32
        while word >= 2**32 // (last + 1) * (last + 1):
            word = int.from_bytes(bytes(itertools.islice(stream, 4)), "big")
        items[last], items[word % (last + 1)] = items[word % (last + 1)], items[last]
    return items


def test_pinned_vectors():
    assert shuffled(range(12), 0, 1, 0) == [2, 0, 10, 7, 6, 8, 5, 11, 1, 9, 3, 4]
    assert shuffled(range(12), -5, 3, 2) == [0, 10, 9, 3, 2, 5, 1, 11, 6, 4, 8, 7]
    assert shuffled(range(12), 2**255 + 1, 100, 10) == [8, 3, 0, 1, 6, 5, 10, 2, 7, 11, 9, 4]


def test_pinned_deal():
    state = hf.new_game(seed=7)
    assert spelled(state.players[0].hand) == "3S 5H 7D 7H 7S 9S 10S JS QS QS AH"
    assert spelled(state.players[3].foot) == "4S 5D 5H 6C 7H 9D 10D 10S JH 2H 2S"
    assert spelled(state.stock[:6]) == "4D 3S 2C JD 10C AD"


def test_the_deal_is_hand_then_foot_seat_by_seat_from_the_documented_shuffle():
    deck = [rank + suit for rank in [*"3456789", "10", *"JQKA2"] for suit in "CDHS"] + ["JK"] * 2
    cards = hf.parse_cards(" ".join(as_documented(deck * 6, "7/1/0")))
    state = hf.new_game(hf.Rules(decks=6, foot_size=9, upcard=True), seed=7)
    for seat, player in enumerate(state.players):
        assert player.hand == tuple(sorted(cards[seat * 20 :][:11]))
        assert player.foot == tuple(sorted(cards[seat * 20 :][11:20]))
    assert state.pile + state.stock == cards[80:]


def test_every_order_is_equally_likely():
    orders = Counter(tuple(shuffled(range(4), seed, 1, 0)) for seed in range(24_000))
    chi_squared = sum((count - 1000) ** 2 / 1000 for count in orders.values())
    assert len(orders) == 24
    assert chi_squared < 49.73  # Exceeded once in 1,000 tries, with 23 degrees of freedom.


def test_a_card_is_equally_likely_to_land_anywhere_in_a_whole_pack():
    places = Counter(shuffled(range(324), seed, 1, 0).index(0) // 18 for seed in range(1800))
    chi_squared = sum((places[place] - 100) ** 2 / 100 for place in range(18))
    assert chi_squared < 40.79  # Exceeded once in 1,000 tries, with 17 degrees of freedom.


def test_a_word_that_would_favour_low_places_is_skipped(monkeypatch):
    monkeypatch.setattr(shuffle, "_words", lambda key: iter([2**32 - 1, 2, 1]))
    assert shuffled("abc") == ["a", "b", "c"]


def test_deals_differ_by_seed_and_by_round():
    def second_round(seed):
        return after(opened("4H KH", stock_size=0, seed=seed), "discard 4H", "deal")

    seeds = (0, 1, -1, 11, 2**200)
    games = [hf.new_game(seed=seed) for seed in seeds] + [second_round(seed) for seed in seeds]
    assert len({game.stock for game in games}) == len(games)
    assert hf.new_game(seed=11) == games[3]


@pytest.mark.parametrize("keys", [[(1, 11, 0), (11, 1, 0)], [(1, 1, 0), (1, 1, 1)]])
def test_the_parts_of_a_key_are_kept_apart(keys):
    assert shuffled(range(50), *keys[0]) != shuffled(range(50), *keys[1])


def test_with_no_seed_a_game_gets_a_long_secret_one():
    seeds = {hf.new_game().seed for _ in range(4)}
    assert len(seeds) == 4
    assert min(seeds).bit_length() > 192


def test_the_deal_replaces_a_red_three_that_came_as_a_replacement():
    """Only the deal does: in play, this rule leaves a red three from the stock unreplaced."""
    rules = hf.Rules(red_threes="laid", unreplaced_red_threes=["stock"], hand_size=30, decks=5)
    replaced_twice = 0
    for seed in range(20):
        dealt = hf.new_game(hf.Rules(hand_size=30, decks=5), seed=seed)
        state = hf.new_game(rules, seed=seed)
        drawn = dealt.stock[: len(dealt.stock) - len(state.stock)]
        replaced_twice += any(str(card) in ("3D", "3H") for card in drawn)
        assert [len(player.hand) for player in state.players] == [30] * 4
    assert replaced_twice
