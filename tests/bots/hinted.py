"""A position for every reason that the bot can give, by the key of its sentence."""

from attrs import evolve

import handfoot as hf
from tests.bots.odd_rules import LeaveRank, MustTake, NoMeldOf
from tests.bots.situations import (
    ALL_BOOKS,
    BASIC,
    LOOSE,
    PICKUP,
    RED_KINGS,
    RED_SIXES,
    SIX_QUEENS,
    THEIR_BOOKS,
    asked,
    table,
)

QUEENS = f"QH QS {LOOSE}"
OTHER_QUEENS = "QC QC QD QD QH QH QS QS QS QS"
FOURS_AND_FIVES = ["4C 4D 4S 4S 4C", "5D 5H 5S 5S 5D"]
WITH_A_WILD = hf.Rules(pickup_size=7, pickup_with=["natural_and_wild"])
WILD_BOOK = hf.Rules(wild_melds=True, wild_books_needed=1)
LOCKED = hf.Rules(packet_pickup=["own_book"])
UNASKED = hf.Rules(permission="none")
MELD_ALL = hf.Rules(discard_bans={"playable": ["always"]}, floating=True)


def start(hand, pile="", melds=(RED_KINGS,), rules=PICKUP, **more):
    return table(hand, melds, rules, pile=pile, phase="draw", **more)


def on_a_last_turn(hand):
    """Seat 3 goes out, and seat 0 draws two kings to add to this hand."""
    rules = hf.Rules(last_turns=True, permission="none", add_to_book="naturals")
    more = {"hands": {3: "4C"}, "feet": {3: ""}, "turn": 3, "stock": "KD KD"}
    state = table(hand, ALL_BOOKS, rules, in_foot=True, theirs=THEIR_BOOKS, **more)
    return hf.apply(hf.apply(state, hf.Discard("4C")), hf.Draw())


POSITIONS = {
    "draw": lambda: start(LOOSE, rules=BASIC),
    "draw.empty_stock": lambda: start(LOOSE, rules=hf.Rules(short_stock="draw_rest"), stock_size=0),
    "cannot_take": lambda: start(LOOSE, "4C", rules=evolve(PICKUP, short_pile="refuse")),
    "cannot_take.blocked": lambda: start(LOOSE, "3S"),
    "cannot_take.unopened": lambda: start(
        QUEENS, "QC", melds=(), rules=evolve(PICKUP, pickup_to_open="never")
    ),
    "cannot_take.minimum": lambda: start(QUEENS, "QC", melds=()),
    "cannot_take.pair": lambda: start(LOOSE, "QC"),
    "cannot_take.claim": lambda: start(LOOSE, "QC", rules=WITH_A_WILD),
    "cannot_take.custom": lambda: start(QUEENS, "QC", rules=evolve(PICKUP, custom=[LeaveRank()])),
    "must_take": lambda: start(QUEENS, "QC", rules=evolve(PICKUP, custom=[MustTake()])),
    "leave_pile": lambda: start(QUEENS, "4C QC", ["QC QD QD QH"]),
    "leave_pile.threes": lambda: start(QUEENS, "3H 3D 3S 3C QC"),
    "leave_pile.wilds": lambda: start(f"QS 2C {LOOSE}", "4C QC", rules=WITH_A_WILD),
    "leave_pile.late": lambda: start(QUEENS, "4C 6D 9H JD AD QC", stock_size=5),
    "leave_pile.opening": lambda: start(f"AH AS {LOOSE}", "AC", melds=()),
    "leave_pile.top": lambda: start(LOOSE, "4D", rules=hf.Rules(draw_from_pile=True)),
    "draw_discard": lambda: start(
        LOOSE, "QS", [SIX_QUEENS], hf.Rules(draw_from_pile=True), stock_size=20
    ),
    "take_pile": lambda: start(QUEENS, "8D 8H 4C QD QC"),
    "take_pile.book": lambda: start(QUEENS, "4C 8D QC", ["QC QD QD QH"], stock_size=20),
    "take_pile.wilds": lambda: start(QUEENS, "JK 2D 2C QC"),
    "take_pile.red_threes": lambda: start(
        QUEENS, "3H 3D QC", rules=evolve(PICKUP, red_threes="laid")
    ),
    "take_pile.opening": lambda: start(f"AH AS {LOOSE}", "AC", melds=(), stock_size=5),
    "open": lambda: table(f"AC AD AH AS {LOOSE} 4C 6D 9H JC QD"),
    "open.first": lambda: table(f"KH KS KD QH QS QD {LOOSE}"),
    "open_with_wilds": lambda: table(
        f"9C 9D 8D 2C 2D {LOOSE} JH KH 4C 4D 4H 5C 5D 6C 6D 6H 7C 7D QC AC", round=2
    ),
    "open_with_wilds.late": lambda: table(f"AH AS JK {LOOSE}", stock_size=5),
    "finish_opening": lambda: hf.apply(table(f"KH KS KD QH QS QD {LOOSE}"), hf.Lay("KH KS KD")),
    "wait_to_open": lambda: table(f"AH AS JK {LOOSE}"),
    "wait_to_open.little": lambda: table(
        f"4C 4D 4H {LOOSE}", rules=hf.Rules(opening_minimums=[15])
    ),
    "cannot_open": lambda: table(f"4C 4D 4H {LOOSE}"),
    "start_meld": lambda: table(f"QC QD QH {LOOSE}", [RED_KINGS]),
    "grow_meld": lambda: table(f"QS {LOOSE}", ["QC QD QH"]),
    "add_to_book": lambda: table(f"KD {LOOSE}", [RED_KINGS], hf.Rules(add_to_book="naturals")),
    "meld_in_time": lambda: table(f"QC QD QH {LOOSE}", [RED_KINGS], stock_size=5),
    "spend_wild": lambda: table(f"AH AS JK 2C 2D 2H 2S {LOOSE}", [RED_KINGS]),
    "spend_wild.alone": lambda: table(f"JK 2C 2D 2H 2S 2S 2C JK {LOOSE}", ["9C 9D 9H 2D"]),
    "meld_wilds": lambda: table(
        f"2C 2D 2H 2S JK JK {LOOSE}", [RED_KINGS], hf.Rules(wild_melds=True)
    ),
    "meld_wilds.needed": lambda: table(f"2C 2H JK {LOOSE}", [RED_KINGS], WILD_BOOK),
    "close_book": lambda: table(f"QS {LOOSE}", [*ALL_BOOKS, SIX_QUEENS]),
    "close_book.needed": lambda: table(f"QS {LOOSE}", [SIX_QUEENS]),
    "close_with_wilds": lambda: table(
        f"JK 2C {LOOSE}", [*ALL_BOOKS, SIX_QUEENS], pile=OTHER_QUEENS
    ),
    "close_with_wilds.needed": lambda: table(
        f"JK 2C {LOOSE}", [RED_KINGS, RED_SIXES, SIX_QUEENS], pile=OTHER_QUEENS
    ),
    "close_with_wilds.late": lambda: table(f"2C {LOOSE}", [SIX_QUEENS], stock_size=5),
    "reach_packet": lambda: table("QS 5C", ["QC QD QH"]),
    "reach_packet.now": lambda: table("QS", ["QC QD QH"]),
    "reach_packet.wilds": lambda: table("8C 8D JK 3S", [RED_KINGS]),
    "unlock_packet": lambda: table(f"QS {LOOSE}", [SIX_QUEENS], LOCKED),
    "must_meld": lambda: table("2C 2D", [SIX_QUEENS, "9C 9D 9H"], MELD_ALL, in_foot=True),
    "cannot_meld": lambda: table(f"QC QD QH {LOOSE}", [RED_KINGS], hf.Rules(custom=[NoMeldOf()])),
    "keep_wild": lambda: table(f"2C {LOOSE}", [SIX_QUEENS]),
    "keep_wild.black": lambda: table(f"2C {LOOSE}", ["9C 9D 9H 9H 9S 2D"]),
    "keep_wild.wild_book": lambda: table(f"2C {LOOSE}", [SIX_QUEENS], WILD_BOOK),
    "keep_a_card": lambda: table(
        "QS AD", [*ALL_BOOKS, "QC QD QH"], hf.Rules(partner_foot="picked_up"), in_foot=True
    ),
    "keep_a_card.books": lambda: table("QS AD", ["QC QD QH"], in_foot=True),
    "keep_a_card.refused": lambda: hf.apply(asked("4D"), hf.Answer(False)),
    "keep_a_card.locked": lambda: table("QS AD", ["QC QD QH"], LOCKED),
    "discard_three": lambda: table(f"3S {LOOSE}", [RED_KINGS]),
    "discard_three.blocks": lambda: table(f"3S {LOOSE}", [RED_KINGS], PICKUP),
    "discard_three.costly": lambda: table(f"3H {LOOSE}", [RED_KINGS]),
    "discard_single": lambda: table("5C 9C 9D", [RED_KINGS]),
    "discard_single.scarce": lambda: table("9C JD", [RED_KINGS], pile="JC JH JS"),
    "discard_single.low": lambda: table("5C KD AH"),
    "discard_weakest": lambda: table("5C 5D", [RED_KINGS]),
    "discard_weakest.pair": lambda: table("5C 5D AC AD", [RED_KINGS]),
    "discard_weakest.fits": lambda: table(
        "5D 5H 8C 8H 10D 10H AC AH 2C 2H", ["8D 8H 8H 8H 8S 8S 8S"], hf.preset("family")
    ),
    "discard_weakest.wilds": lambda: table("9S 2C JK", ["9C 9D 9H"], in_foot=True),
    "discard_dead": lambda: table("5C KD KD", [RED_KINGS], hf.Rules(second_meld="never")),
    "discard_costly": lambda: table("5C AD", [RED_KINGS], stock_size=5),
    "discard_safer": lambda: table(
        "5C AD",
        [RED_KINGS],
        hf.Rules(pickup_size=7, pickup_with=["natural_and_pile"]),
        pile="8C 9D JH QS 5D 6H",
    ),
    "discard_safer.meld": lambda: table(
        "4H 5C QS", [RED_KINGS], hf.preset("family"), theirs=FOURS_AND_FIVES
    ),
    "discard_allowed": lambda: table(
        "3S 5C 9C 9D", [RED_KINGS], hf.Rules(discard_bans={"3": ["always"]})
    ),
    "discard_wild": lambda: table(
        "7C 7D 2C", [RED_KINGS], hf.Rules(rank_bonuses={"7": 20000}), in_foot=True
    ),
    "discard_wild.only": lambda: table("2C JK", [RED_KINGS], in_foot=True),
    "discard_for_packet": lambda: table("5C", [RED_KINGS]),
    "ask": lambda: table("QS 5C", [*ALL_BOOKS, "QC QD QH"], in_foot=True),
    "ask.meld_first": lambda: table("8C 8D 8H QS 5C", [*ALL_BOOKS, "QC QD QH"], in_foot=True),
    "go_out": lambda: table("5C", ALL_BOOKS, UNASKED, in_foot=True),
    "go_out.meld": lambda: table("8C 8D 8H 5C", ALL_BOOKS, UNASKED, in_foot=True),
    "go_out.last_turn": lambda: on_a_last_turn("8C 8D 8H 5C"),
    "play_on": lambda: table(
        "5C AD", [*ALL_BOOKS, "AC AD AH"], in_foot=True, round=4, totals=[0, 9000]
    ),
    "say_yes": lambda: asked("4D 5S"),
    "say_yes.stock": lambda: asked("4D 5S 3H", stock_size=9),
    "say_yes.wins": lambda: asked("4D 5S 3H", round=4),
    "say_yes.threat": lambda: asked(
        "4D QS", [*ALL_BOOKS, SIX_QUEENS], theirs=THEIR_BOOKS, hands={1: "8S"}, feet={1: ""}
    ),
    "say_no.loses": lambda: asked("4D 5S", round=4, totals=[0, 9000]),
    "say_no.red_three": lambda: asked("4D 5S 3H"),
    "say_no.packet": lambda: asked("4D", foot="4H 4S 5C 5D 5H 7C 7D 7H 8S 10C 10D"),
    "say_no.books": lambda: asked("4D QS", [*ALL_BOOKS, SIX_QUEENS]),
    "deal": lambda: hf.apply(table("5C", ALL_BOOKS, UNASKED, in_foot=True), hf.Discard("5C")),
}
