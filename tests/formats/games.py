"""Played games, and the values that come up in them."""

from functools import cache

import attrs

import handfoot as hf
from handfoot.bots import HeuristicBot, play

SEED = 2**200 + 987654321

# Between them these tables cause every event, and leave every field of a state in use.
TABLES = {
    "pagat": attrs.evolve(hf.preset("pagat"), rounds=2),
    "small": hf.Rules(
        rounds=2, book_size=4, red_books_needed=1, black_books_needed=1, opening_minimums=[30]
    ),
    "pickups": attrs.evolve(
        hf.preset("solo"), decks=3, rounds=3, pickup_to_open="top_card", black_books_needed=4
    ),
}
# These do the same for what was added after 0.1.0.
_QUICK = {"rounds": 2, "book_size": 4, "opening_minimums": [30], "opening_thresholds": []}
LATER_TABLES = {
    "knee": hf.Rules(
        **_QUICK,
        extra_packets=[5],
        packet_pickup=["own_book", "empty_hand"],
        rank_books_needed={"7": 1},
        rank_wilds={"7": "counted"},
        red_books_needed=0,
        black_books_needed=1,
        discard_bans={"wild": ["always"]},
        last_turns=True,
        by_round={"2": {"extra_packets": [3, 4]}},
    ),
    "pennies": attrs.evolve(hf.preset("pennies"), **_QUICK),
}
ALL_TABLES = TABLES | LATER_TABLES


@cache
def played(rules, seed=SEED):
    """A whole game between bots, as its record and all its states."""
    start = hf.new_game(rules, seed=seed)
    moves, states = zip(*play(start, [HeuristicBot(n) for n in range(rules.players)]), strict=True)
    return hf.Record(rules, seed, moves), (start, *states)


def refusals(state):
    """What some thoughtless moves are told."""
    hand = state.players[state.turn].hand
    moves = [hf.Draw(), hf.Ask(), hf.Deal(), hf.Discard("JK"), hf.Lay(""), hf.Take(hand[:2])]
    moves += [hf.Lay(hand[:3]), hf.Lay(hand[-3:]), hf.Add(hand[-1:], 0), hf.Add(hand[-4:], 1)]
    found = [hf.check(state, move) for move in moves] + [hf.check(state, hf.Draw(), seat=1)]
    return [violation for violation in found if violation]


def values_at(state):
    """Something of every kind that a server stores or sends at this moment."""
    moves = hf.legal_moves(state)
    yield from (state, state.rules, hf.score(state), hf.needs(state, 0), state.players[0])
    yield from (hf.view(state, state.turn), hf.view(state, None), hf.view(state, 1).players[0])
    yield from (state.teams[0], *state.teams[0].melds[:1], *state.pile[-1:])
    for result in state.finished_rounds[-1:]:
        yield from (result, result.teams[0])
    for violation in refusals(state):
        yield from (violation, violation.facts)
    for move in [*moves[:1], *moves[-1:]]:
        yield move
        yield from hf.events(state, move, viewer=state.turn)
        yield from hf.events(state, move, viewer=None)


def about_to_go_out():
    """Discarding 4H starts the last turns."""
    rules = hf.Rules(players=2, red_books_needed=0, black_books_needed=0, last_turns=True)
    return hf.position(rules, hands={0: "4H"}, feet={0: ""}, melds={0: ["KH KS KD"]})


@cache
def every_event():
    """One event of each class, from real play."""
    found = {}
    for rules in ALL_TABLES.values():
        record, states = played(rules)
        for state, move in zip(states, record.moves, strict=False):
            found |= {type(e): e for e in hf.events(state, move, viewer=state.turn)}
    short = hf.position(hf.Rules(reshuffles=1), hands={0: "4H 5H"}, stock_size=1)
    red = hf.position(
        hf.Rules(add_to_book="any"), hands={0: "2C 5H 6H"}, melds={0: ["KH KH KH KS KS KS KD"]}
    )
    last = hf.Discard("4H")
    for state, move in ((short, last), (red, hf.Add("2C", 0)), (about_to_go_out(), last)):
        found |= {type(e): e for e in hf.events(state, move, viewer=0)}
    return found
