"""Cards that may not be discarded."""

import handfoot as hf
from tests.options.scenario import (
    BOOK_RANKS,
    FOURS,
    OK,
    UNASKED,
    cards,
    scenario,
    verdict,
    wilds,
)

ONE_OF_EACH = [*(f"{rank}S" for rank in BOOK_RANKS), "3H", "2S", "JK"]


def banned(state, card):
    reason = verdict(state, f"discard {card}")
    assert reason in (OK, "discard_banned")
    return reason != OK


@scenario(
    "discard_bans",
    [
        ({}, set()),
        ({"3": ("always",)}, {"3S", "3H"}),
        *(({rank: ("always",)}, {f"{rank}S"}) for rank in BOOK_RANKS[1:]),
        ({"wild": ("always",)}, {"2S", "JK"}),
        ({"playable": ("always",)}, {"4S", "2S", "JK"}),
    ],
    floating=True,
)
def the_cards_that_may_not_be_discarded(rules):
    state = hf.position(rules, hands={0: ONE_OF_EACH}, melds={0: [FOURS]})
    return {card for card in ONE_OF_EACH if banned(state, card)}


def when_banned(rules, card, book):
    """A discard that goes out is tried with a meld to add the card to, so nobody is cornered."""
    books = {"no book": {0: [FOURS]}, "our book": {0: [book]}, "both books": {0: [book], 1: [book]}}
    hand = {0: f"{card} 9C 10C"}
    states = {when: hf.position(rules, hands=hand, melds=melds) for when, melds in books.items()}
    melds = {0: [book, " ".join(book.split()[:3])], 1: [book]}
    states["going out"] = hf.position(rules, hands={0: card}, feet={0: ""}, melds=melds)
    return {when for when, state in states.items() if banned(state, card)}


def by_condition(key):
    return [
        ({}, set()),
        ({key: ("always",)}, {"no book", "our book", "both books", "going out"}),
        ({key: ("going_out",)}, {"going out"}),
        ({key: ("until_book",)}, {"no book"}),
        ({key: ("until_all_books",)}, {"no book", "our book"}),
        ({key: ("going_out", "until_book")}, {"no book", "going out"}),
    ]


@scenario("discard_bans", by_condition("7"), decks=6, final_discard="optional", **UNASKED)
def when_a_seven_may_not_be_discarded(rules):
    return when_banned(rules, "7S", cards("7", 7))


@scenario(
    "discard_bans",
    by_condition("wild"),
    decks=6,
    wild_melds=True,
    final_discard="optional",
    **UNASKED,
)
def when_a_wild_may_not_be_discarded(rules):
    return when_banned(rules, "JK", wilds(7))
