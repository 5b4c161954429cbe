"""Tables that are awkward to draw."""

from functools import cache

import attrs

import handfoot as hf

NAMES = ["Ana", "Bo", "Cy", "Dee", "Eli", "Flo", "Gus", "Hana", "Ivo", "Jo", "Kit", "Lu"]
RANKS = ["4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]


def of_rank(rank, count):
    return " ".join(rank + "CDHS"[n % 4] for n in range(count))


def played(rules, moves):
    """A table after so many moves of melding all that can be, or at the end of its first round."""
    state = hf.new_game(rules, seed=3)
    while state.ply < moves and not state.finished_rounds:
        move = max(hf.legal_moves(state), key=lambda move: len(getattr(move, "cards", ())))
        state = hf.apply(state, move)
    return state


def claiming():
    rules = hf.Rules(pickup_size=7, short_pile="fill")
    hand = "9H 9S AH AS AD 5C"
    state = hf.position(rules, hands={0: hand}, pile="4C JD QS 9D", phase="draw")
    return hf.apply(state, hf.Take("9H 9S"))


def ready_to_go_out(**changes):
    books = [of_rank("K", 7), of_rank("Q", 7), of_rank("9", 5) + " 2C JK", of_rank("5", 6) + " 2H"]
    table = {"hands": {0: "8H 8S 8D 4C"}, "feet": {0: ""}, "melds": {0: books}}
    return hf.position(**table | changes)


def gone_out(**changes):
    state = ready_to_go_out(permission=True, **changes)
    return hf.apply_all(state, [hf.Lay("8H 8S 8D"), hf.Discard("4C")])


def last_turns():
    """Seat 0 has gone out with a great many black threes, beside a deep pile and locked packets."""
    rules = hf.Rules(
        decks=14,
        teams="solo",
        extra_packets=[13, 12, 11],
        packet_pickup=["own_book"],
        last_turns=True,
        meld_threes="going_out",
        pickup_size="all",
        pickup_card="deepest",
    )
    threes = "3S 3C " * 12
    state = ready_to_go_out(rules=rules, hands={0: f"{threes} 4C"}, pile=of_rank("J", 50))
    return hf.apply_all(state, [hf.Lay(threes), hf.Discard("4C")])


@cache
def tables():
    pagat = hf.preset("pagat")
    many = [of_rank(rank, 7) for rank in RANKS] + [of_rank(rank, 4) + " 2C" for rank in RANKS[:8]]
    long_hand = " ".join(of_rank(rank, 4) for rank in RANKS[:9]) + " 3H 3S 2D JK"
    vast_hand = " ".join(of_rank(rank, 18) for rank in RANKS)
    states = {
        "dealt": hf.new_game(seed=1),
        "two": played(hf.Rules(players=2, extra_decks=0), 30),
        "four": played(pagat, 90),
        "eight": played(hf.Rules(players=8), 90),
        "twelve": played(hf.Rules(players=12, teams="solo"), 150),
        "long hand": hf.position(hands={0: long_hand}),
        "vast hand": hf.position(hf.Rules(decks=20), hands={0: vast_hand}),
        "many melds": hf.position(
            attrs.evolve(pagat, decks=8), melds={0: [*many, "2H 2H 2S 2S 2D JK JK"], 1: many[:3]}
        ),
        "claiming": claiming(),
        "asked": ready_to_go_out(phase="answer"),
        "knee": hf.new_game(hf.preset("hand_knee_foot"), seed=1),
        "last turns": last_turns(),
        "round over": gone_out(),
        "game over": gone_out(round=4, totals=[3200, 4100]),
        "stock out": played(hf.Rules(players=6, teams="solo", decks=3), 1000),
    }
    views = {name: hf.view(state, 0) for name, state in states.items()}
    return views | {"spectator": hf.view(states["four"], None)}
