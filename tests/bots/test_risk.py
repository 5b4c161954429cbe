"""`discard_risk` against a count of every hand that the next player could hold."""

from collections import Counter
from itertools import combinations

import attrs
import pytest

import handfoot as hf
from handfoot.bots import HeuristicBot, discard_risk
from tests.bots.odd_rules import LeaveRank, NoMeldOf
from tests.bots.situations import RED_KINGS, choice, table

SMALL = hf.Rules(
    players=2,
    decks=2,
    pickup_size=7,
    wild_melds=True,
    opening_minimums=[0],
    red_books_needed=1,
    black_books_needed=0,
)
UNSEEN = "9C 9D 9H 5C 5D 3H 3S 2C 2D JK JK"
DISCARDS = hf.parse_cards("9S 5S QS 3C 2S JK")
DECK = [hf.Card(r, s) for r in hf.Rank if r is not hf.Rank.JOKER for s in hf.Suit]
DECK += hf.parse_cards("JK JK")
EVERY_CLAIM = next(option.choices for option in hf.OPTIONS if option.name == "pickup_with")
EVERY_WAY = {"pickup_wilds": True, "pickup_with": EVERY_CLAIM}


def small_table(rules, theirs, pile):
    """Seat 0 holds every card that is neither named here nor one of the few unseen."""
    shown = hf.parse_cards(" ".join([*theirs, pile, UNSEEN, "AC AD AH"]))
    rest = list((Counter(DECK * 2) - Counter(shown)).elements())
    threes = [card for card in rest if str(card) in ("3H", "3D")] * (rules.red_threes == "laid")
    return hf.position(
        rules,
        hands={0: [card for card in rest if card not in threes], 1: "9C 9D 5C"},
        feet={0: "", 1: "9H 5D"},
        melds={0: ["AC AD AH"], 1: theirs},
        pile=[*threes, *hf.parse_cards(pile)],
    )


def counted(state, discard, known=""):
    """The share of the possible hands with which the engine lets seat 1 take the pile."""
    after, held = hf.apply(state, hf.Discard(discard)), list(hf.parse_cards(known))
    unseen = list((Counter(hf.parse_cards(UNSEEN)) - Counter(held)).elements())
    if state.rules.red_threes == "laid":
        unseen.remove(hf.parse_card("3H"))
    seen = hf.view(after, 1)
    hands = [(*held, *dealt) for dealt in combinations(unseen, 3 - len(held))]
    moves = (hf.legal_moves(attrs.evolve(seen, hand=hand)) for hand in hands)
    return sum(any(isinstance(move, hf.Take) for move in each) for each in moves) / len(hands)


CASES = {
    **{claim: {"pickup_with": [claim]} for claim in EVERY_CLAIM if claim != "mixed_wilds"},
    "pickup_wilds": {"pickup_wilds": True},
    "mixed_wilds": {"pickup_wilds": True, "pickup_with": ["natural_pair", "mixed_wilds"]},
    "all": EVERY_WAY,
    "frozen": {**EVERY_WAY, "pickup_freeze": True},
    "frozen until open": {
        "pickup_with": ["natural_and_wild"],
        "pickup_freeze": True,
        "freeze_causes": ["unopened"],
    },
    "laid threes": {"red_threes": "laid"},
    "pairs of threes": {"meld_threes": "always", "pickup_with": ["wild_with_pair"]},
    "threes claim": {"meld_threes": "always", "pickup_threes": True, **EVERY_WAY},
    "threes claim, but red are laid": {
        "meld_threes": "books",
        "pickup_threes": True,
        "red_threes": "laid",
        "pickup_with": ["natural_and_wild"],
    },
    "a custom rule on the pile": {"custom": [LeaveRank("9")]},
    "a custom rule on melds": {"custom": [NoMeldOf("5")], **EVERY_WAY},
    "deepest": {"pickup_card": "deepest", "smaller_pickups": "any", "pickup_size": 3},
    "onto melds": {"pickup_onto": ["open_meld"]},
    "four naturals": {"min_naturals": 4, "pickup_with": ["natural_and_wild"]},
    "only once open": {"pickup_to_open": "never"},
}


@pytest.mark.parametrize("name", CASES)
def test_it_is_the_share_of_hands_that_can_take_the_pile(name):
    rules, risks = attrs.evolve(SMALL, **CASES[name]), set()
    for theirs in ([], ["9C 9D 9H"]):
        state = small_table(rules, theirs, "2H 5H 9S")
        for discard in DISCARDS:
            risks.add(risk := discard_risk(hf.view(state, 0), discard))
            assert risk == pytest.approx(counted(state, discard)), (theirs, discard)
    assert len(risks) > 1


@pytest.mark.parametrize("known", ["9C", "9C 9D", "5C JK", "3S 5C 5D"])
def test_known_cards_are_in_the_hand_and_out_of_the_unseen(known):
    ways = ["natural_pair", "natural_and_wild", "wild_with_pair"]
    state = small_table(attrs.evolve(SMALL, pickup_with=ways), [], "KH")
    for discard in DISCARDS:
        risk = discard_risk(hf.view(state, 0), discard, known={1: known})
        assert risk == pytest.approx(counted(state, discard, known))


def test_cards_known_to_be_elsewhere_cannot_claim():
    seen = hf.view(table("QS 5C", [RED_KINGS], hf.Rules(pickup_size=7), theirs=[]), 0)
    others = {2: "QC QC QC QC QD QD QD QD", 3: "QH QH QH QH QS QS"}
    assert discard_risk(seen, "QS", known=others) == 0 < discard_risk(seen, "QS")


@pytest.mark.parametrize(
    ("rules", "card"),
    [
        (hf.Rules(), "QS"),
        (hf.Rules(pickup_size=7), "3S"),
        (hf.Rules(pickup_size=7), "2C"),
        (hf.Rules(pickup_size=7, short_pile="refuse"), "QS"),
    ],
)
def test_it_is_nothing_where_the_rules_or_the_card_block_the_pile(rules, card):
    assert discard_risk(hf.view(table("QS 3S 2C", rules=rules), 0), card) == 0


def test_bad_arguments_are_named():
    state = table("QS 5C", rules=hf.Rules(pickup_size=7))
    with pytest.raises(TypeError, match="must be a View"):
        discard_risk(state, "QS")
    with pytest.raises(hf.InvalidStateError, match="a spectator has no card"):
        discard_risk(hf.view(state, None), "QS")
    with pytest.raises(hf.InvalidStateError, match="seat 0 does not hold KH"):
        discard_risk(hf.view(state, 0), "KH")
    with pytest.raises(hf.InvalidStateError, match="more often than it is unseen"):
        discard_risk(hf.view(state, 0), "QS", known={1: "QS QS QS QS"})


@pytest.mark.parametrize("size", [3, 5, 6])
@pytest.mark.parametrize("pile", ["", "8C", "8C 3D JH 3S 6D 10C"])
def test_the_expert_does_not_throw_a_card_to_the_next_players_melds(size, pile):
    theirs = [" ".join(rank + suit for suit in "CDSCDS"[:size]) for rank in "45A"]
    state = table("4H 5C QS", [RED_KINGS], hf.preset("family"), theirs=theirs, pile=pile)
    assert choice(state) == hf.Discard("QS")
    assert choice(state, HeuristicBot(skill="club")) != hf.Discard("QS")


def test_a_rich_pile_is_guarded_with_the_safest_card_though_it_fits_a_meld():
    theirs, pile = ["4C 4D 4S 4C 4D"], "8C 9D JH 7S 6D 10C"
    seen = hf.view(table("4H QS", [RED_KINGS], hf.preset("family"), theirs=theirs, pile=pile), 0)
    hint = HeuristicBot().suggest(seen)
    assert discard_risk(seen, "4H") < discard_risk(seen, "QS")
    assert hint.move == hf.Discard("4H")


def test_against_many_melds_it_feeds_one_unless_nobody_would_want_the_pile():
    def discard(pile):
        theirs = [f"{rank}C {rank}D {rank}S" for rank in "4579"]
        return choice(table("4H QS", [RED_KINGS], hf.preset("family"), theirs=theirs, pile=pile))

    assert (discard("8C"), discard("3H 8C")) == (hf.Discard("4H"), hf.Discard("QS"))
