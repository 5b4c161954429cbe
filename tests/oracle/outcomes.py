"""The state after a legal move."""

from contextlib import suppress

import handfoot as hf
from tests.oracle.cards import less, name, names, value
from tests.oracle.dealing import deal
from tests.oracle.ending import OUT
from tests.oracle.melds import on_the_table
from tests.oracle.pile import pickup
from tests.oracle.table import RoundOver, Table


def outcome(state, move, oracle, without=None):
    table = Table(state, without)
    table.ply += 1
    with suppress(RoundOver):
        match move:
            case hf.Draw():
                draw(table, move)
            case hf.Take() | hf.Lay() | hf.Add():
                meld(table, move, oracle)
            case hf.Discard():
                discard(table, move.card, oracle)
            case hf.Ask():
                table.phase, table.to_act = "answer", table.team_from(table.turn)[1]
            case hf.Answer():
                answer(table, move.allow)
            case hf.Deal():
                deal(table)
    return table.state()


def draw(table, move):
    if not table.stock:
        table.end_round()
    table.phase, top = "play", table.pile[-1:] * move.from_pile
    table.pile = table.pile[: len(table.pile) - len(top)]
    table.receive(table.turn, pile=top, stock=table.from_stock(table.house.draw_count - len(top)))
    go_on(table, goes_out=False)


def meld(table, move, oracle):
    rules, team, cards = table.house, table.team(table.turn), move.cards
    play_from_hand(table, cards)
    if isinstance(move, hf.Take):
        taken = pickup(rules, oracle.view, move)
        table.phase, table.pile, cards = "play", table.pile[: -taken.size], cards + taken.melded
        table.claimed, table.fill_due = taken.others, taken.from_stock
    put_down(table, getattr(move, "meld", None), cards)
    points = sum(value(rules, card) for meld in team.melds for card in names(meld.cards))
    team.opened = team.opened or points >= team.minimum
    if team.opened or rules.pickup_to_open == "all_cards":
        from_pile, from_stock = table.claimed, table.from_stock(table.fill_due)
        table.claimed, table.fill_due = (), 0
        table.receive(table.turn, pile=from_pile, stock=from_stock)
    # By what could be foreseen, since unseen red threes that empty a hand do not go out.
    foreseen = oracle.after(move)
    go_on(table, oracle.endings.by_empty_hand(foreseen, oracle.terms) == OUT, foreseen.is_ended)


def put_down(table, index, cards):
    team, rules = table.team(table.turn), table.house
    melds = list(team.melds)
    if index is None:
        index, melds = len(melds), [*melds, hf.Meld(rank=None, cards=())]
    before = melds[index]
    melds[index] = on_the_table(rules, before.cards + cards)
    team.melds = tuple(melds)
    if melds[index].book and not before.book and "own_book" in rules.packet_pickup:
        table.players[table.turn].books_closed += 1


def go_on(table, goes_out, is_ended=False):
    for seat in table.team_from(table.turn):
        table.pick_up_packets(seat)
    if is_ended or not table.players[table.turn].hand:
        table.end_turn(goes_out)


def discard(table, card, oracle):
    play_from_hand(table, [card])
    table.pile += (card,)
    table.pick_up_packets(table.turn)
    table.end_turn(oracle.endings.by_discard(oracle.now, name(card), oracle.terms) == OUT)


def play_from_hand(table, cards):
    player = table.players[table.turn]
    player.hand, player.played_from_foot = less(player.hand, cards), player.in_foot


def answer(table, allow):
    following = table.team_from(table.to_act)[1]
    if allow and following != table.turn:
        table.to_act = following
    else:
        table.phase, table.to_act, table.permission = "play", table.turn, allow
