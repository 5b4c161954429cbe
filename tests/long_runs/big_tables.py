"""Saves that are as hard to check as possible: large hands under any rules, with no card lost.

Each change works on the data of a save, and tries to leave it consistent, so that loading gets as
far as asking whether the turn can be ended.
"""

import contextlib
import copy

import attrs

import handfoot as hf
from handfoot._house.mending import mended
from handfoot._house.rules import OPTION_NAMED

NATURALS = ["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
# The values that make for the most ways to play a hand.
LOOSE = {
    "decks": [3, 6, 10, 20],
    "jokers_per_deck": [2, 4],
    "book_size": [4, 5, 7, 10],
    "wild_ratio": ["any"],
    "wild_melds": [True],
    "add_to_book": ["any"],
    "second_meld": ["any_time"],
    "pickup_size": [7, "all"],
    "permission": ["none"],
    "red_books_needed": [0, 1],
    "black_books_needed": [0, 1],
}


def any_value(option, rng):
    def number():
        most = option.maximum if rng.random() < 0.2 else min(option.maximum, 200)
        return rng.choice([rng.randint(max(option.minimum, 0), most), max(option.minimum, 1)])

    def some(words):
        return rng.sample(words, rng.choice([1, 1, rng.randint(0, len(words)), len(words)]))

    def round_table():
        return {name: any_value(OPTION_NAMED[name], rng) for name in some(option.words)[:2]}

    entries = {
        "table": number,
        "choice_table": lambda: rng.choice(option.words),
        "choices_table": lambda: some(option.words),
        "round_table": round_table,
    }
    if option.kind in entries:
        keys = option.choices[:4] if option.kind == "round_table" else option.choices
        return {key: entries[option.kind]() for key in some(keys)}
    return {
        "boolean": lambda: rng.random() < 0.7,
        "integer": number,
        "integers": lambda: sorted({number() for _ in range(rng.randint(1, 3))}),
        "choice": lambda: rng.choice(option.choices),
        "choices": lambda: some(option.choices),
        "sequence": lambda: rng.choices(option.choices, k=rng.randint(1, 4)),
    }[option.kind]()


def any_rules(rng):
    """A preset with more decks, or rules made of the first options alone, or of any."""
    while True:
        start = hf.preset(rng.choice(hf.PRESETS)) if rng.random() < 0.3 else hf.Rules()
        options = {option.name: getattr(start, option.name) for option in hf.OPTIONS}
        share = rng.random() / 2
        options |= {o.name: any_value(o, rng) for o in hf.OPTIONS if rng.random() < share}
        share = rng.random()
        options |= {name: rng.choice(LOOSE[name]) for name in LOOSE if rng.random() < share}
        with contextlib.suppress(hf.InvalidRulesError):
            rules = mended(options, {})
            return every_round_differs(rules, rng) if rng.random() < 0.01 else rules


def every_round_differs(rules, rng):
    """Each round that `by_round` lists is checked as a set of rules by itself."""
    rounds = {str(round): {"foot_size": rng.randint(2, 5)} for round in range(1, 101)}
    with contextlib.suppress(hf.InvalidRulesError):
        return attrs.evolve(rules, rounds=100, by_round=rounds)
    return rules


def rank_of(card):
    return "joker" if card == "JK" else card[:-1]


def drawn(save, rank, count):
    """Cards of a rank, out of the stock. Red threes stay there if a hand cannot hold them."""
    barred = ("3D", "3H") if save["rules"]["red_threes"] == "laid" else ()
    cards = [c for c in save["stock"] if rank_of(c) == rank and c not in barred][:count]
    for card in cards:
        save["stock"].remove(card)
    return cards


def mover(save):
    return save["players"][save["turn"]]


def own_team(save):
    return save["teams"][save["turn"] % len(save["teams"])]


def new_hand(save, rng):
    """So many of each of some ranks, and often no three, since a three can always be discarded."""
    save["stock"] += mover(save)["hand"]
    each, ranks = rng.choice([3, 6, 6, 12, 30, 80]), NATURALS[rng.random() < 0.8 :]
    chosen = rng.sample(ranks, rng.choice([rng.randint(1, len(ranks)), len(ranks)]))
    mover(save)["hand"] = [c for r in chosen for c in drawn(save, r, each - rng.randrange(2))]
    more_wilds(save, rng)


def all_but_books(save, rng):
    """Every rank is one card short of a book, so that a waiting card or one wild decides much."""
    save["stock"] += mover(save)["hand"]
    laid = {meld["rank"]: len(meld["cards"]) for meld in own_team(save)["melds"]}
    ranks = {*laid, *rng.sample(NATURALS[1:], rng.randint(1, 11))}
    short = {rank: max(save["rules"]["book_size"] - 1 - laid.get(rank, 0), 0) for rank in ranks}
    mover(save)["hand"] = [
        card for rank in sorted(ranks) for card in drawn(save, rank, short[rank])
    ]


def more_wilds(save, rng):
    for rank in "2", "joker":
        mover(save)["hand"] += drawn(save, rank, rng.choice([0, 0, 1, 3, 10, 30, 80]))


def one_card(save, rng):
    hand = mover(save)["hand"]
    if hand and rng.random() < 0.5:
        save["stock"].append(hand.pop(rng.randrange(len(hand))))
    else:
        hand += drawn(save, rng.choice(NATURALS), 1)


def more_melds(save, rng):
    rules, team = save["rules"], own_team(save)
    size = rules["book_size"]
    for _ in range(rng.choice([1, 1, 1, 3, 10, 100])):
        rank = rng.choice(NATURALS[1:])
        taken = any(m["rank"] == rank for m in team["melds"])
        if taken and rules["second_meld"] != "any_time":
            continue
        cards = drawn(save, rank, rng.choice([3, 3, size - 1, size]))
        if len(cards) < 3:
            save["stock"] += cards
            continue
        wilds = drawn(save, "2", rng.randrange(2) if len(cards) < size else 0)
        book = None if len(cards + wilds) < size else "black" if wilds else "red"
        team["melds"].append({"rank": rank, "cards": cards + wilds, "book": book})
        team["opened"] = True


def next_packet(save, rng):
    player = mover(save)
    down = [*player.get("packets", []), player["foot"]]
    count = rng.choice([1, len(down), len(down)])
    save["stock"] += [card for packet in down[:count] for card in packet]
    *player["packets"], player["foot"] = down[count:] or [[]]
    player["in_foot"] = not player["foot"]
    if "own_book" in save["rules"].get("packet_pickup", ()):
        player["books_closed"] = sum(bool(meld["book"]) for meld in own_team(save)["melds"])


def opening_under_way(save, rng):
    """With a minimum near the worth of the whole hand, which leaves the search no slack."""
    values = {"3": 5} | save["rules"]["card_values"]
    laid = [card for meld in own_team(save)["melds"] for card in meld["cards"]]
    down, held = (sum(values[rank_of(c)] for c in cards) for cards in (laid, mover(save)["hand"]))
    near = held - rng.choice([0, 0, 0, 0, 5, 10, 20, 50, -5, held // 10, held // 2])
    minimum = min(down + max(near, 1), 1_000_000)
    save["rules"] |= {"opening_minimums": [minimum], "opening_thresholds": []}
    for team in save["teams"]:
        team["minimum"] = minimum
    own_team(save)["opened"] = False


def waiting_cards(save, rng):
    if own_team(save)["opened"]:
        return
    save["rules"] |= {"pickup_to_open": "top_card", "pickup_size": "all"}
    ranks = rng.choice([[*NATURALS, "2"], list(map(rank_of, mover(save)["hand"])) or NATURALS])
    for _ in range(rng.choice([1, 1, 1, 1, 2, 6, 50])):
        save["claimed"] += drawn(save, rng.choice(ranks), 1)
    save["fill_due"] = int(rng.random() < 0.1)


def permission(save, rng):
    asks = save["rules"]["permission"] == "required" and len(save["teams"]) < len(save["players"])
    if asks and mover(save)["in_foot"]:
        save["permission"] = rng.choice([True, True, True, False, None])


def other_rule(save, rng):
    option = rng.choice(hf.OPTIONS)
    if option.name not in ("players", "teams", "decks", "extra_decks", "jokers_per_deck"):
        value = any_value(option, rng)
        whole = {**option.default, **value} if isinstance(value, dict) else value
        save["rules"][option.name] = whole


# In the order in which they best build on each other.
CHANGES = {
    more_melds: 0.95,
    new_hand: 1,
    all_but_books: 0.4,
    next_packet: 0.8,
    opening_under_way: 0.6,
    waiting_cards: 0.6,
    permission: 0.8,
    more_wilds: 0,
    one_card: 0,
    other_rule: 0,
}


def big_save(rules, rng):
    start = hf.new_game(rules, seed=rng.getrandbits(32))
    save = hf.to_data(start if start.round_is_over else hf.apply(start, hf.Draw()))
    for change, chance in CHANGES.items():
        if rng.random() < chance:
            change(save, rng)
    return save


def varied(save, rng):
    save = copy.deepcopy(save)
    for change in rng.choices(list(CHANGES), k=rng.randint(1, 3)):
        change(save, rng)
    if not own_team(save)["opened"] and rng.random() < 0.7:
        opening_under_way(save, rng)
    return save


def view_of(save):
    """What the seat to move sees, made from the data, since the save may not load."""

    def seen(player):
        sizes = {f"{part}_size": len(player[part]) for part in ("hand", "foot")}
        sizes["packet_sizes"] = list(map(len, player.get("packets", [])))
        return sizes | {"left": []} | without(player, "hand", "foot", "packets")

    return without(save, "format", "seed", "packs", "stock") | {
        "seat": save["turn"],
        "hand": mover(save)["hand"],
        "players": list(map(seen, save["players"])),
        "stock_size": len(save["stock"]),
        "is_over": False,
    }


def without(data, *keys):
    return {key: value for key, value in data.items() if key not in keys}


def position_of(save, rng):
    """The arguments of `position` for much the same table, at times with far too many melds."""
    seat, player = save["turn"], mover(save)
    melds = [meld["cards"] for meld in own_team(save)["melds"]]
    if melds and rng.random() < 0.1:
        melds = (melds * 3000)[: 10_000 // max(map(len, melds))]
    return {
        "rules": save["rules"],
        "hands": [[seat, player["hand"]]],
        "feet": [[seat, player["foot"]]],
        "melds": [[seat % len(save["teams"]), melds]],
        "pile": save["pile"] + save["claimed"],
        "turn": seat,
        "phase": rng.choice(["play", "play", "play", "draw", "answer"]),
        "permission": save["permission"],
    }
