"""A round's score, counted card by card."""

from types import SimpleNamespace

import handfoot as hf
from tests.oracle.books import is_rank_book, rank_books
from tests.oracle.cards import THREES, cost, names, value
from tests.oracle.house import house
from tests.oracle.melds import NEW, colour, on_the_table


def round_scores(state, out_seat, without=None):
    rules, sides = house(state.rules, state.round, without), len(state.teams)
    return tuple(
        team_score(
            rules,
            melds=[meld.cards for meld in team.melds],
            left=[card for player in state.players[side::sides] for card in cards_of(player)],
            red_threes=len(team.red_threes),
            went_out=out_seat is not None and out_seat % sides == side,
        )
        for side, team in enumerate(state.teams)
    )


def cards_of(player):
    return sum(player.packets, player.hand) + player.foot


def team_score(rules, melds, left, red_threes, went_out):
    shapes = [NEW.plus(names(cards)) for cards in melds]
    finish = SimpleNamespace(
        melds=tuple(on_the_table(rules, cards) for cards in melds),
        left=tuple(left),
        red_threes=red_threes,
        went_out=went_out,
    )
    melded, left = [], list(names(left))
    for shape, cards in zip(shapes, melds, strict=True):
        for card in names(cards):
            if colour(rules, shape):
                melded += [card] * rules.book_cards_score
            elif card in THREES and rules.meld_threes == "books":
                left.append(card)
            else:
                melded.append(card)
    return hf.TeamScore(
        melded=sum(value(rules, card) for card in melded),
        books=sum(bonus(rules, shape) for shape in shapes),
        red_threes=red_three_score(rules, shapes, red_threes),
        going_out=rules.going_out_bonus * went_out,
        left=-sum(cost(rules, card) for card in left),
        adjustment=sum(rule.points(finish) for rule in rules.custom),
    )


def bonus(rules, meld):
    if meld.rank in rules.rank_bonuses and is_rank_book(rules, meld):
        return rules.rank_bonuses[meld.rank]
    return {
        None: 0,
        "red": rules.red_book_bonus,
        "black": rules.black_book_bonus,
        "wild": rules.wild_book_bonus,
    }[colour(rules, meld)]


def red_three_score(rules, melds, count):
    in_set = max((int(k) for k in rules.red_three_totals if int(k) <= count), default=0)
    total = rules.red_three_totals.get(str(in_set), 0) + (count - in_set) * rules.laid_red_three
    need = rules.red_threes_need
    is_met = need is None or (melds if need == "opening" else rank_books(rules, melds, need))
    return total if is_met else -total
