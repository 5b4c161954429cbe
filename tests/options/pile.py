"""Taking the discard pile."""

import handfoot as hf
from tests.options.scenario import FOURS, OK, allowed, cards, hand_of, play, scenario, verdict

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


THREES_MELD = {"pickup_size": 3, "meld_threes": "always"}


@scenario(
    "pickup_threes",
    {False: [], True: ["take 3C 3S", "take 3C 3H"]},
    pickup_with=["natural_pair", "natural_and_pile"],
    **THREES_MELD,
)
def claims_on_a_three_with_both_colours_in_hand(rules):
    moves = hf.legal_moves(to_draw(rules, "3C 3S 3H 5C 6C", "5D 3D"))
    return [str(move) for move in moves if isinstance(move, hf.Take)]


@scenario(
    "pickup_threes",
    {False: ["pile_blocked"] * 4, True: [OK, "pile_blocked", "pickup_claim", "pile_blocked"]},
    red_threes="laid",
    pickup_with=["natural_pair", "natural_and_pile"],
    draw_from_pile=True,
    **THREES_MELD,
)
def a_red_three_that_would_be_laid_is_never_melded_and_no_three_is_drawn(rules):
    tries = [("3S", "take 3C 3S"), ("3D", "take 3C 3S"), ("3D 3S", "take 3C"), ("3S", "draw pile")]
    return [verdict(to_draw(rules, "3C 3S 5C 6C", pile), move) for pile, move in tries]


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
    return hand_of(play(state, "take 9C 9D"))


@scenario(
    "pickup_with",
    {("natural_pair",): "pickup_claim", ("natural_and_pile",): ("9C 9H 9S", "5C 6C 7D 9D")},
    pickup_size=4,
)
def the_meld_and_the_hand_when_one_nine_claims_with_the_highest_other(rules):
    state = to_draw(rules, "9C 5C 6C", "9D 9H 7D 9S")
    if (reason := verdict(state, "take 9C")) != OK:
        return reason
    taken = play(state, "take 9C")
    return str(taken.teams[0].melds[1]), hand_of(taken)


@scenario(
    "pickup_with",
    {
        ("natural_pair",): {"twos"},
        ("wild_to_meld",): {"twos", "meld"},
        ("wild_with_pair",): {"twos", "pair"},
        ("mixed_wilds",): {"twos", "mixed"},
    },
    pickup_size=7,
    wild_melds=True,
    pickup_wilds=True,
)
def what_claims_a_two(rules):
    state = to_draw(rules, "9C 9D 2C 2D JK 5C 6C", "5D 2S")
    takes = {"twos": "2C 2D", "meld": "to #0", "pair": "9C 9D", "mixed": "2C JK"}
    return allowed(state, **{name: f"take {take}" for name, take in takes.items()})


TARGETS = ("new_meld", "open_meld", "closing_meld", "book")


@scenario(
    "pickup_onto",
    {TARGETS: set(TARGETS)} | {(target,): {target} for target in TARGETS},
    pickup_size=7,
    decks=6,
    add_to_book="naturals",
    second_meld="any_time",
)
def where_a_claimed_nine_may_go(rules):
    state = to_draw(rules, "9H 9S 5C 6C", "5D 9S", [cards("9", size) for size in (3, 4, 7)])
    takes = ["take 9H 9S", *(f"take 9H 9S to #{meld}" for meld in range(3))]
    reasons = {target: verdict(state, take) for target, take in zip(TARGETS, takes, strict=True)}
    assert set(reasons.values()) <= {OK, "pickup_target"}
    return {target for target, reason in reasons.items() if reason == OK}


@scenario(
    "smaller_pickups",
    {(): [40], (1, 3): [1, 3, 40], "any": [*range(1, 41)]} | {(n,): [n, 40] for n in range(1, 31)},
    pickup_size="all",
)
def how_many_of_forty_cards_may_be_taken(rules):
    state = to_draw(rules, "KC KD 5C 6C", FORTY)
    takes = [move for move in hf.legal_moves(state) if isinstance(move, hf.Take)]
    return sorted(40 - len(hf.apply(state, take).pile) for take in takes)


@scenario("smaller_pickups", {(): "pickup_depth", (2,): OK}, pickup_size=3)
def taking_two_cards_instead_of_three(rules):
    return verdict(to_draw(rules, "KC KD 5C 6C", FORTY), "take KC KD depth 2")


@scenario("pickup_card", {"top": {"nines"}, "deepest": {"kings"}}, pickup_size=3)
def the_pair_that_claims_three_cards(rules):
    state = to_draw(rules, "9C 9D QC QD KC KD", "QS KS 7D 9S")
    return allowed(state, nines="take 9C 9D", queens="take QC QD", kings="take KC KD")


@scenario(
    "pickup_draws",
    {0: "5C 6C 7D", 1: "5C 6C 7D QC", 2: "5C 6C 7D QC KC", 3: "5C 6C 7D QC KC AC"},
    pickup_size=2,
)
def the_hand_after_a_pickup(rules):
    return hand_of(play(to_draw(rules, "9C 9D 5C 6C", "7D 9S", stock="QC KC AC"), "take 9C 9D"))


CAUSES = ("wild", "red_three", "unopened")


@scenario(
    "freeze_causes",
    {CAUSES: set(CAUSES)} | {(cause,): {cause} for cause in CAUSES},
    pickup_size=2,
    pickup_freeze=True,
    pickup_with=("natural_pair", "natural_and_wild"),
)
def what_stops_a_claim_with_a_wild(rules):
    hand = "AC JK 5C 6C"
    states = {
        "wild": to_draw(rules, hand, "2D 5D AS"),
        "red_three": to_draw(rules, hand, "3D 5D AS"),
        "black_three": to_draw(rules, hand, "3S 5D AS"),
        "unopened": to_draw(rules, hand, "6D 5D AS", melds=()),
    }
    return {cause for cause, state in states.items() if verdict(state, "take AC JK") != OK}
