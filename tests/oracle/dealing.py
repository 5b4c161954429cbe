"""The deal of the next round."""

from types import SimpleNamespace

from tests.oracle.cards import THREES, WILDS, name
from tests.oracle.house import house
from tests.oracle.shuffling import pack, shuffled


def deal(table):
    table.round += 1
    table.dealer = table.seats_from(table.dealer)[1]
    table.house = rules = house(table.rules, table.round, table.without)
    table.stock = tuple(shuffled(pack(table.rules), table.seed, table.round, 0))
    table.reshuffles_used = 0
    table.teams = [
        SimpleNamespace(melds=(), red_threes=(), opened=False, minimum=minimum(table, total))
        for total in table.totals()
    ]
    hands = []
    for player in table.players:
        hands.append(table.from_stock(rules.hand_size))
        player.packets = tuple(map(table.from_stock, rules.extra_packets))
        player.foot = table.from_stock(rules.foot_size)
        player.hand, player.books_closed = (), 0
        player.in_foot = player.played_from_foot = False
    table.pile = upcard(table) if rules.upcard else ()
    first = table.seats_from(table.dealer)[rules.first_player == "left_of_dealer"]
    for seat in table.seats_from(first):
        table.receive(seat, deal=hands[seat])
    table.start_turn(first)


def minimum(table, total):
    rules = table.house
    if rules.opening_thresholds:
        step = sum(total >= threshold for threshold in rules.opening_thresholds)
    else:
        step = table.round - 1
    return rules.opening_minimums[min(step, len(rules.opening_minimums) - 1)]


def upcard(table):
    for _ in table.stock:
        (card,) = table.from_stock(1)
        kind = name(card).replace(" ", "_") if name(card) in THREES else name(card)
        if ("wild" if kind in WILDS else kind) not in table.house.upcard_rejects:
            return (card,)
        table.stock += (card,)
    return ()
