"""A situation for every sentence that a refusal can have, under its key in the catalogue.

Each is a state, the moves of a batch whose last is refused, and the facts that come with that.
"""

from typing import NamedTuple

import handfoot as hf
from examples.custom_rules import NoMatchingDiscard
from handfoot import BookKind, Phase, Rank
from tests.engine.situations import BOOKS, RED_BOOKS, after, in_foot, opened, unopened

KINGS = "KH KS KD KC KH KS KD"
MELDING_OUT = {"final_discard": "forbidden"}
PICKUP = {"pickup_size": 7}
NONE_MISSING = {"red_books": 0, "black_books": 0, "wild_books": 0}


class Refused(NamedTuple):
    state: hf.State
    moves: str
    facts: dict
    seat: int | None = None

    def violation(self):
        try:
            moves = [hf.parse_move(text, hf.view(self.state, 0)) for text in self.moves.split(";")]
            hf.apply_all(self.state, moves, seat=self.seat)
        except (hf.IllegalMoveError, hf.ParseError) as error:
            return error.violation
        raise AssertionError(f"{self.moves} was accepted")


def facing(pile, hand="9H 9S 2C 2D KH 4H", **rules):
    return opened(hand, pile=pile, phase="draw", rules=PICKUP | rules)


def locked(*pickups):
    rules = {"packet_pickup": pickups, "extra_packets": [11] * (len(pickups) - 1)}
    which = {"own_book": pickups[0] == "own_book", "for_foot": len(pickups) == 1}
    facts = {"needed": 1, "count": 0, **which}
    return Refused(opened("KH KS KD 4H", rules=rules), "lay KH KS KD", facts)


def partner_has_just_picked_up():
    state = hf.position(
        hf.Rules(partner_foot="played"),
        hands={0: "KH KS", 2: "9H"},
        feet={0: ""},
        melds={0: BOOKS},
        stock="4C 4D KD 4H",
        turn=2,
    )
    return after(state, "discard 9H", "draw", "discard 4C", "draw")


REFUSALS = {
    "game_over": Refused(after(opened("4H KH", stock_size=0, round=4), "discard 4H"), "deal", {}),
    "not_your_turn": Refused(opened("4H KH"), "discard 4H", {"seat": 0}, seat=2),
    "wrong_phase.draw": Refused(opened("4H", phase="draw"), "discard 4H", {"phase": Phase.DRAW}),
    "wrong_phase.play": Refused(opened("4H KH"), "draw", {"phase": Phase.PLAY}),
    "wrong_phase.answer": Refused(
        after(in_foot("KH KS KD 4H"), "ask"), "draw", {"phase": Phase.ANSWER}
    ),
    "wrong_phase.round_over": Refused(
        after(opened("4H KH", stock_size=0), "discard 4H"), "draw", {"phase": Phase.ROUND_OVER}
    ),
    "cards_not_held": Refused(opened("KH KS 4H"), "lay KH KH KD", {"cards": "KD KH"}),
    "cards_not_held.rank": Refused(opened("KH KS 4H"), "lay k k k", {"ranks": [Rank.KING]}),
    "move_after_reveal": Refused(opened("4H KH", phase="draw"), "draw; discard 4H", {}),
    "pickup_not_allowed": Refused(facing("9D", pickup_size=0), "take 9H 9S", {}),
    "pile_blocked": Refused(facing("9D 3S"), "take 9H 9S", {"cards": "3S"}),
    "pile_blocked.draw": Refused(
        facing("9D 3S", "3S 3C 4H", draw_from_pile=True, pickup_threes=True, meld_threes="books"),
        "draw pile",
        {"cards": "3S", "drawing": True},
    ),
    "pile_blocked.empty": Refused(facing(""), "take 9H 9S", {}),
    "pile_too_short": Refused(
        facing("4D 9D", short_pile="refuse"), "take 9H 9S", {"count": 2, "needed": 7}
    ),
    "pickup_before_opening": Refused(
        unopened("AH AS 4H", pile="AD", phase="draw", rules=PICKUP | {"pickup_to_open": "never"}),
        "take AH AS",
        {},
    ),
    "pickup_claim": Refused(
        facing("9D"), "take 9H 2C", {"cards": "9D", "claims": ["natural_pair"], "frozen": False}
    ),
    "pickup_claim.frozen": Refused(
        facing("2H 9D", pickup_freeze=True, pickup_with=["natural_and_wild"]),
        "take 9H 2C",
        {"cards": "9D", "claims": ["natural_pair"], "frozen": True},
    ),
    "pickup_claim.wild": Refused(
        facing("JK", pickup_wilds=True, wild_melds=True),
        "take 2C 2D",
        {"cards": "JK", "claims": ["natural_pair"], "frozen": False},
    ),
    "no_such_meld": Refused(opened("5C 4H KH"), "add 5C to #1", {"count": 1}),
    "no_such_meld.rank": Refused(opened("KH 4H"), "add k", {"count": 1, "ranks": [Rank.KING]}),
    "threes_not_meldable": Refused(opened("3S 3C 2H KH"), "lay 3S 3C 2H", {"cards": "3C 3S"}),
    "mixed_ranks": Refused(
        opened("KH 4H"), "add KH to #0", {"ranks": [Rank.FIVE, Rank.KING], "meld": 0}
    ),
    "wild_meld_not_allowed": Refused(opened("2H 2S JK 4H"), "lay 2H 2S JK", {}),
    "meld_too_short": Refused(opened("KH KS 4H"), "lay", {"count": 0, "needed": 3}),
    "meld_too_short.rank": Refused(
        opened("KH KS 4H"), "lay KH KS", {"count": 2, "needed": 3, "ranks": [Rank.KING]}
    ),
    "meld_too_short.nothing": Refused(
        opened("KH 4H"), "add to #0", {"meld": 0, "count": 0, "needed": 1}
    ),
    "book_closed": Refused(
        opened("KC 4H", KINGS), "add KC to #0", {"meld": 0, "book": BookKind.RED}
    ),
    "book_closed.wilds": Refused(
        opened("2C 4H", KINGS, rules={"add_to_book": "naturals"}),
        "add 2C to #0",
        {"meld": 0, "book": BookKind.RED, "count": 1},
    ),
    "meld_too_long": Refused(opened(f"{KINGS} KC 4H"), f"lay {KINGS} KC", {"count": 8, "limit": 7}),
    "too_many_wilds": Refused(
        opened("KH KS 2H JK 4H"), "lay KH KS 2H JK", {"count": 2, "limit": 1, "naturals": 2}
    ),
    "too_many_wilds.lone": Refused(
        opened("KH 2H JK 4H"), "lay KH 2H JK", {"count": 2, "limit": 0, "naturals": 1}
    ),
    "duplicate_meld": Refused(
        opened("5H 5S 5C 4H"), "lay 5H 5S 5C", {"meld": 0, "ranks": [Rank.FIVE]}
    ),
    "duplicate_meld.closed": Refused(
        opened("KH KS KC 4H", KINGS, rules={"second_meld": "never"}),
        "lay KH KS KC",
        {"meld": 0, "ranks": [Rank.KING], "book": BookKind.RED},
    ),
    "opening_incomplete": Refused(
        unopened("KH KS KD QH QS QD 4H"), "lay KH KS KD; discard 4H", {"needed": 50, "laid": 30}
    ),
    "opening_out_of_reach": Refused(
        unopened("AH AS AD 4H 4S 4D 9H", round=2),
        "lay AH AS AD",
        {"needed": 90, "laid": 0, "reachable": 75},
    ),
    "permission_not_needed": Refused(in_foot("4H 9H", rules={"permission": "none"}), "ask", {}),
    "already_asked": Refused(in_foot("4H", permission=True), "ask", {}),
    "cannot_go_out": Refused(in_foot("4H 9H"), "ask", {"in_foot": True, **NONE_MISSING}),
    "cannot_go_out.hand": Refused(opened("4H", *BOOKS), "ask", {"in_foot": False, **NONE_MISSING}),
    "cannot_go_out.partner": Refused(
        in_foot("4H 9H", rules={"partner_foot": "played"}),
        "ask",
        {"in_foot": True, "seat": 2, **NONE_MISSING},
    ),
    "cannot_go_out.books": Refused(
        in_foot("4H 9H", *RED_BOOKS), "ask", {"in_foot": True, **NONE_MISSING, "black_books": 2}
    ),
    "books_missing": Refused(
        in_foot("KH KS KD 4H", *BOOKS[1:]), "lay KH KS KD", {**NONE_MISSING, "red_books": 1}
    ),
    "books_missing.spoilt": Refused(  # Opening takes the two, which turns the only red book.
        unopened(
            f"{KINGS} 2H",
            feet={0: "9H"},
            round=2,
            rules={"add_to_book": "any", "red_books_needed": 1, "black_books_needed": 0},
        ),
        f"lay {KINGS}",
        NONE_MISSING,
    ),
    "partner_not_in_foot": Refused(
        in_foot("KH KS KD 4H", rules={"partner_foot": "picked_up"}),
        "lay KH KS KD",
        {"seat": 2, "in_foot": False},
    ),
    "partner_not_in_foot.unplayed": Refused(
        partner_has_just_picked_up(), "lay KH KS KD", {"seat": 2, "in_foot": True}
    ),
    "discard_required": Refused(in_foot("KH KS KD", permission=True), "lay KH KS KD", {}),
    "permission_needed": Refused(
        in_foot("KH KS KD 4H"), "lay KH KS KD", {"phase": Phase.PLAY, "in_foot": True}
    ),
    "permission_needed.early": Refused(
        in_foot("KH KS 4H", pile="KD", phase="draw", rules=PICKUP),
        "take KH KS",
        {"phase": Phase.DRAW, "in_foot": True},
    ),
    "pickup_depth": Refused(facing("4D 5D 9D"), "take 9H 9S depth 2", {"count": 2, "limit": 7}),
    "stock_too_short": Refused(
        opened(
            "4H",
            pile="9D",
            phase="draw",
            stock_size=0,
            rules={"draw_from_pile": True, "short_stock": "draw_rest"},
        ),
        "draw pile",
        {"count": 0, "needed": 1},
    ),
    "pickup_target": Refused(
        facing("5C", "5H 5S 4H 9H", pickup_onto=["new_meld"]),
        "take 5H 5S to #0",
        {"cards": "5C", "meld": 0},
    ),
    "opening_one_meld": Refused(
        unopened("KH KS KD KC KH QH QS QD 4H", rules={"opening_melds": "one"}),
        "lay KH KS KD; lay QH QS QD",
        {"meld": 0},
    ),
    "packet_locked": locked("team_book", "empty_hand"),
    "packet_locked.foot": locked("team_book"),
    "packet_locked.own": locked("own_book", "empty_hand"),
    "packet_locked.own_foot": locked("own_book"),
    "discard_banned": Refused(
        opened("5C 7H", rules={"discard_bans": {"7": ["always"]}}), "add 5C to #0", {}
    ),
    "discard_banned.melds_out": Refused(
        in_foot("KH KS KD KC", permission=True, rules=MELDING_OUT),
        "lay KH KS KD; discard KC",
        {"cards": "KC", "ban": "going_out", "melds_out": True},
    ),
    "discard_banned.melds_out.early": Refused(
        in_foot("9H 9S 9D 4H", permission=True, rules=MELDING_OUT),
        "lay 9H 9S 9D",
        {"melds_out": True},
    ),
    "permission_needed.in_vain": Refused(
        in_foot("9H 9S 9D 4H", rules=MELDING_OUT),
        "lay 9H 9S 9D",
        {"phase": Phase.PLAY, "in_foot": True, "in_vain": True},
    ),
    "permission_refused": Refused(in_foot("KH KS KD 4H", permission=False), "lay KH KS KD", {}),
    "custom_rule": Refused(
        opened("9H 4H 8C", pile="9S", rules={"custom": [NoMatchingDiscard()]}),
        "discard 9H",
        {"rule": "no_matching_discard"},
    ),
}
