"""Positions for the bots' tests. The bot sits at seat 0, unless it is the partner who is asked."""

import handfoot as hf
from handfoot import Answer
from handfoot.bots import HeuristicBot

RED_KINGS = "KC KC KD KH KH KS KS"
RED_SIXES = "6C 6D 6D 6H 6H 6S 6S"
RED_FOURS = "4C 4C 4D 4D 4H 4S 4S"
BLACK_NINES = "9C 9D 9H 9H 9S 2D 2H"
BLACK_JACKS = "JC JC JD JH JS JS 2S"
ALL_BOOKS = [RED_KINGS, RED_SIXES, BLACK_NINES, BLACK_JACKS]
THEIR_BOOKS = [
    "AC AC AD AD AH AH AS",
    "5C 5C 5D 5D 5H 5H 5S",
    "7C 7C 7D 7D 7H 7H 2C",
    "10C 10C 10D 10D 10H 10H 2C",
]
SIX_QUEENS = "QC QC QD QD QH QH"
LOOSE = "5S 7S 8C 10S"  # Cards that go nowhere, and keep the foot far off.
EXPERT = HeuristicBot()
BASIC = hf.Rules()
PICKUP = hf.Rules(pickup_size=7)


def table(hand, melds=(), rules=BASIC, *, in_foot=False, theirs=(), **more):
    hands, feet = {0: hand, **more.pop("hands", {})}, more.pop("feet", {})
    feet = {0: "", **feet} if in_foot else feet
    return hf.position(rules, hands=hands, feet=feet, melds={0: melds, 1: theirs}, **more)


def choice(state, bot=EXPERT):
    return bot.choose(hf.view(state, state.to_act))


def turn(state, partner_says=True, bot=EXPERT):
    """The moves of seat 0's turn, and the state after them."""
    moves = []
    while state.turn == 0 and not state.round_is_over:
        moves.append(Answer(partner_says) if state.phase == "answer" else choice(state, bot))
        state = hf.apply(state, moves[-1])
    return moves, state


def books(state):
    return [meld.book for meld in state.teams[0].melds]


def wilds_held(state):
    return sum(card.is_wild for card in state.players[0].hand)


def asked(holding, melds=ALL_BOOKS, *, foot="", hands=(), feet=(), **more):
    """The table once seat 0 has asked seat 2 whether it may go out."""
    hands, feet = {2: holding, **dict(hands)}, {2: foot, **dict(feet)}
    state = table("8C 8D 8H 4C", melds, in_foot=True, hands=hands, feet=feet, **more)
    return hf.apply(state, hf.Ask())


def answer(*table, bot=EXPERT, **more):
    return choice(asked(*table, **more), bot).allow
