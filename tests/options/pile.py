"""Taking the discard pile."""

import handfoot as hf
from tests.options.scenario import FOURS, OK, allowed, cards, play, scenario, verdict

FORTY = " ".join(cards(rank, 4) for rank in "456789TJQK")


def to_draw(rules, hand, pile, melds=(FOURS,), **more):
    return hf.position(rules, hands={0: hand}, melds={0: melds}, pile=pile, phase="draw", **more)


@scenario("pickup_size", {0: "pickup_not_allowed", "all": 0} | {n: 40 - n for n in range(1, 31)})
def what_a_pickup_leaves_of_forty_cards(rules):
    state = to_draw(rules, "KC KD 5C 6C", FORTY)
    reason = verdict(state, "take KC KD")
    return len(play(state, "take KC KD").pile) if reason == OK else reason


def claims(rules, pile):
    state = to_draw(rules, "9C 9D 2C 5C 6C", pile, [cards("9", 3)])
    return allowed(state, pair="take 9C 9D to #0", wild="take 9C 2C to #0", meld="take to #0")


@scenario(
    "pickup_with",
    {
        ("natural_pair",): {"pair"},
        ("natural_and_wild",): {"wild"},
        ("existing_meld",): {"meld"},
        ("natural_pair", "natural_and_wild", "existing_meld"): {"pair", "wild", "meld"},
    },
    pickup_size=7,
)
def what_claims_a_nine(rules):
    return claims(rules, "5D 9S")


@scenario(
    "pickup_freeze",
    {False: ({"wild", "meld"}, {"wild", "meld"}), True: ({"pair"}, {"wild", "meld"})},
    pickup_size=2,
    pickup_with=("natural_and_wild", "existing_meld"),
)
def what_claims_a_nine_with_and_without_a_wild_deep_in_the_pile(rules):
    return claims(rules, "JK 5D 6D 9S"), claims(rules, "5D 6D 9S")


@scenario(
    "pickup_wilds",
    {False: ("pile_blocked", "pile_blocked"), True: (OK, "pickup_claim")},
    pickup_size=7,
    wild_melds=True,
)
def twos_and_jokers_against_a_two_on_top(rules):
    state = to_draw(rules, "2C 2D JK JK 5C", "5D 2S")
    return verdict(state, "take 2C 2D"), verdict(state, "take JK JK")


@scenario(
    "pickup_to_open",
    {
        "never": ("pickup_before_opening", "pickup_before_opening"),
        "top_card": (OK, "opening_out_of_reach"),
        "all_cards": (OK, OK),
    },
    pickup_size=7,
)
def opening_with_the_top_card_and_with_those_under_it(rules):
    with_top = to_draw(rules, "AC AD 5C 6C", "7D AS", melds=())
    with_others = to_draw(rules, "9C 9D 5C 6C", "KC KD KH 9S", melds=())
    return verdict(with_top, "take AC AD"), verdict(with_others, "take 9C 9D")


@scenario("pickup_to_open", {"top_card": (3, 1, 1), "all_cards": (4, 0, 1)}, pickup_size=7)
def when_the_card_under_the_top_one_joins_the_hand(rules):
    taken = play(to_draw(rules, "9C 9D KC KD KH", "7D 9S", melds=()), "take 9C 9D")
    opened = play(taken, "lay KC KD KH")
    return len(taken.players[0].hand), len(taken.claimed), len(opened.players[0].hand)


@scenario(
    "short_pile",
    {"take": "5C 6C 7D", "refuse": "pile_too_short", "fill": "5C 6C 7D QC KC"},
    pickup_size=4,
)
def the_hand_after_taking_a_pile_of_two(rules):
    state = to_draw(rules, "9C 9D 5C 6C", "7D 9S", stock="QC KC AC")
    if (reason := verdict(state, "take 9C 9D")) != OK:
        return reason
    return " ".join(map(str, play(state, "take 9C 9D").players[0].hand))
