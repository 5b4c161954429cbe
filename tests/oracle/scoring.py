"""A finished round's score, counted card by card from the rule book."""

import handfoot as hf
from tests.oracle.melds import colour
from tests.oracle.search import melds_of, ranks


def round_scores(state):
    return tuple(team_score(state, team) for team in range(len(state.teams)))


def team_score(state, team):
    rules, side = state.rules, state.teams[team]
    seats = range(team, rules.players, len(state.teams))
    values = dict(rules.card_values)
    values["red three"] = abs(rules.red_three_penalty)
    values["black three"] = abs(rules.black_three_penalty)
    left = [card for seat in seats for card in state.players[seat].hand + state.players[seat].foot]
    return hf.TeamScore(
        melded=sum(values[card] for meld in side.melds for card in ranks(meld.cards)),
        books=sum(bonus(rules, meld) for meld in melds_of(side)),
        red_threes=len(side.red_threes) * rules.laid_red_three,
        going_out=rules.going_out_bonus if state.finished_rounds[-1].out_seat in seats else 0,
        left=-sum(values[card] for card in ranks(left)),
    )


def bonus(rules, meld):
    return {
        None: 0,
        "red": dict(rules.rank_bonuses).get(meld.rank, rules.red_book_bonus),
        "black": rules.black_book_bonus,
        "wild": rules.wild_book_bonus,
    }[colour(rules, meld)]
