"""A scenario is one situation at the table, and how it turns out under each value of an option."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

import handfoot as hf
from tests.properties.listing import check_listing

MOST = 1_000_000
NO_QUOTA = {"red_books_needed": 0, "black_books_needed": 0}
FOURS = "4C 4D 4H"
OK = "ok"
NATURALS = ["4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
BOOK_RANKS = ["3", *NATURALS]
UNASKED = {"permission": "none", **NO_QUOTA}


class Scenario(NamedTuple):
    option: str
    outcomes: list[tuple[object, object]]
    others: dict[str, object]
    play: Callable[[hf.Rules], object]

    def under(self, value):
        return self.play(hf.Rules(**self.others, **{self.option: value}))


def scenario(option, outcomes, **others):
    """Declare what a function of the rules returns for each value, with other options fixed."""
    pairs = list(outcomes.items() if isinstance(outcomes, Mapping) else outcomes)
    return lambda play: Scenario(option, pairs, others, play)


def play(state, *moves):
    for move in moves:
        state = hf.apply(state, hf.parse_move(move))
    return state


def verdict(state, move):
    """`OK`, or the reason for which the move is refused. The list of moves has to agree."""
    move = hf.parse_move(move)
    violation = hf.check(state, move)
    check_listing(state, move, violation is None)
    return violation.reason if violation else OK


def allowed(state, **moves):
    """The names of the moves that are legal."""
    return {name for name, move in moves.items() if verdict(state, move) == OK}


def idle_turn(state):
    state = play(state, "draw")
    return hf.apply(state, hf.Discard(state.players[state.turn].hand[0]))


def idle_round(state):
    while state.phase == "draw":
        state = idle_turn(state)
    return state


def cards(rank, count):
    return " ".join(rank + "CDHS"[n % 4] for n in range(count))


def wilds(count):
    return cards("2", count)


def in_foot(rules, hand, melds=(FOURS,), **more):
    return hf.position(rules, hands={0: hand}, feet={0: ""}, melds={0: melds}, **more)


def hand_of(state, seat=0):
    return " ".join(map(str, state.players[seat].hand))
