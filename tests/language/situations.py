"""A situation for each sentence of a refusal that tests/engine/refusals.py does not reach."""

from tests.engine.refusals import KINGS, Refused, facing
from tests.engine.situations import BOOKS, after, in_foot, opened, unopened

ALONE = {"teams": "solo"}
ONLY_WILDS = {"pickup_with": ["wild_with_pair"]}


def banning(condition, **rules):
    return opened("7H 4H KH", rules={"discard_bans": {"7": [condition]}, **rules})


def after_going_out():
    state = in_foot("4H", permission=True, rules={"last_turns": True})
    return after(state, "discard 4H", "draw")


_SITUATIONS = {
    "pickup_not_allowed.draw": (facing("9D"), "draw pile"),
    "pile_blocked.deepest": (facing("3S 9D", pickup_card="deepest"), "take 9H 9S"),
    "pickup_before_opening.alone": (
        unopened(
            "AH AS 4H",
            pile="AD",
            phase="draw",
            rules={"pickup_size": 7, "pickup_to_open": "never", **ALONE},
        ),
        "take AH AS",
    ),
    "pickup_claim.none": (facing("9D", **ONLY_WILDS), "take 9H 9S"),
    "pickup_claim.none_frozen": (facing("2H JK", pickup_freeze=True, **ONLY_WILDS), "take 9H 9S"),
    "no_such_meld.alone": (opened("5C 4H KH", rules=ALONE), "add 5C to #1"),
    "no_such_meld.rank.alone": (opened("KH 4H", rules=ALONE), "add k"),
    "pickup_target.new": (facing("9D", pickup_onto=["open_meld"]), "take 9H 9S"),
    "pickup_target.book": (
        opened(
            "KH KS 4H 9H",
            KINGS,
            pile="KD",
            phase="draw",
            rules={"pickup_size": 7, "add_to_book": "any", "pickup_onto": ["new_meld"]},
        ),
        "take KH KS to #0",
    ),
    "threes_not_meldable.going_out": (
        opened("3S 3C 2H KH", rules={"meld_threes": "going_out"}),
        "lay 3S 3C 2H",
    ),
    "too_many_wilds.naturals": (opened("KH KS 2H 4H", rules={"min_naturals": 4}), "lay KH KS 2H"),
    "too_many_wilds.after_book": (
        opened("2H 4H", rules={"rank_wilds": {"5": "after_book"}}),
        "add 2H to #0",
    ),
    "too_many_wilds.rank": (opened("2H 4H", rules={"rank_wilds": {"5": "never"}}), "add 2H to #0"),
    "duplicate_meld.alone": (opened("5H 5S 5C 4H", rules=ALONE), "lay 5H 5S 5C"),
    "duplicate_meld.closed.alone": (
        opened("KH KS KC 4H", KINGS, rules={"second_meld": "never", **ALONE}),
        "lay KH KS KC",
    ),
    "opening_incomplete.alone": (
        unopened("KH KS KD QH QS QD 4H", rules=ALONE),
        "lay KH KS KD; discard 4H",
    ),
    "opening_out_of_reach.alone": (unopened("KH KS KD 4H", rules=ALONE), "lay KH KS KD"),
    "permission_not_needed.last_turn": (after_going_out(), "ask"),
    "books_missing.alone": (in_foot("KH KS KD 4H", *BOOKS[1:], rules=ALONE), "lay KH KS KD"),
    "discard_banned.always": (banning("always"), "discard 7H"),
    "discard_banned.going_out": (
        in_foot(
            "7H",
            permission=True,
            rules={
                "discard_bans": {"7": ["going_out"]},
                "add_to_book": "any",
                "final_discard": "optional",
            },
        ),
        "discard 7H",
    ),
    "discard_banned.until_book": (banning("until_book"), "discard 7H"),
    "discard_banned.until_book.alone": (banning("until_book", **ALONE), "discard 7H"),
    "discard_banned.until_all_books": (banning("until_all_books"), "discard 7H"),
    "discard_banned.until_all_books.alone": (banning("until_all_books", **ALONE), "discard 7H"),
    "discard_banned.playable": (
        opened("5C 4H KH", rules={"discard_bans": {"playable": ["always"]}, "floating": True}),
        "discard 5C",
    ),
}
SITUATIONS = {key: Refused(state, moves, {}) for key, (state, moves) in _SITUATIONS.items()}
