"""The pack and its shuffle, as the manual gives them."""

import hashlib
import struct
from itertools import count

import handfoot as hf

RANKS = ("3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2")
FACES = [hf.parse_card(rank + suit) for rank in RANKS for suit in "CDHS"]
JOKER = hf.Card(hf.Rank.JOKER)


def pack(rules):
    decks = rules.decks or rules.players + (rules.extra_decks or 0)
    if rules.decks is None and rules.extra_decks is None:
        decks = min(20, max(decks, 2 * rules.team_count))
    return (FACES + [JOKER] * rules.jokers_per_deck) * decks


def shuffled(cards, seed, round, reshuffle):
    blocks = (f"handfoot/{seed}/{round}/{reshuffle}/{block}".encode() for block in count())
    words = (w for b in blocks for w in struct.unpack(">256I", hashlib.shake_256(b).digest(1024)))
    cards = list(cards)
    for n in range(len(cards), 1, -1):
        other = next(word for word in words if word < 2**32 // n * n) % n
        cards[n - 1], cards[other] = cards[other], cards[n - 1]
    return cards
