import copy
import enum
import inspect
import itertools
import pickle

import attrs
import numpy as np
import pytest
from hypothesis import given, settings

import handfoot as hf
from handfoot import testing
from tests.model.refusing import refusal

EACH_OPTION = pytest.mark.parametrize("option", hf.OPTIONS, ids=lambda option: option.name)
MOST = 1_000_000

# Default, least and most.
NUMBERS = {
    "players": (4, 2, 12),
    "teams": (None, 2, 12),
    "decks": (None, 1, 20),
    "extra_decks": (None, 0, 8),
    "jokers_per_deck": (2, 0, 4),
    "hand_size": (11, 2, 30),
    "foot_size": (11, 2, 30),
    "draw_count": (2, 1, 4),
    "reshuffles": (0, 0, 10),
    "pickup_size": (0, 0, 30),
    "pickup_draws": (0, 0, 3),
    "min_naturals": (2, 1, 6),
    "book_size": (7, 4, 10),
    "max_wilds": (3, 1, 10),
    "laid_red_three": (100, -MOST, MOST),
    "red_three_penalty": (300, 0, MOST),
    "black_three_penalty": (5, 0, MOST),
    "red_books_needed": (2, 0, 10),
    "black_books_needed": (2, 0, 10),
    "wild_books_needed": (0, 0, 10),
    "red_book_bonus": (500, -MOST, MOST),
    "black_book_bonus": (300, -MOST, MOST),
    "wild_book_bonus": (1500, -MOST, MOST),
    "going_out_bonus": (100, -MOST, MOST),
    "rounds": (4, 1, 100),
    "target_score": (None, -MOST, MOST),
}
UPCARD_AND_PICKUP = {
    "extra_decks": 1,
    "first_player": "left_of_dealer",
    "upcard": True,
    "pickup_size": 7,
}
LAID_THREES = {
    "upcard_rejects": ("wild", "red_three"),
    "red_threes": "laid",
    "red_three_penalty": 100,
}
ONE_OF_EACH = {"red_books_needed": 1, "black_books_needed": 1}
PRESETS = {
    "basic": {},
    "pagat": {
        **UPCARD_AND_PICKUP,
        **LAID_THREES,
        "hand_size": 13,
        "foot_size": 13,
        "pickup_wilds": True,
        "wild_ratio": "half",
        "max_wilds": 2,
        "wild_melds": True,
        "wild_books_needed": 1,
        "final_discard": "optional",
        "partner_foot": "played",
    },
    "bicycle": {
        **UPCARD_AND_PICKUP,
        **LAID_THREES,
        **ONE_OF_EACH,
        "extra_decks": 2,
        "min_naturals": 4,
        "permission": "none",
    },
    "family": {
        **UPCARD_AND_PICKUP,
        **ONE_OF_EACH,
        "add_to_book": "keep_color",
        "red_three_penalty": 500,
        "final_discard": "optional",
        "partner_foot": "picked_up",
    },
    "solo": {
        **ONE_OF_EACH,
        "teams": "solo",
        "extra_decks": 1,
        "upcard": True,
        "pickup_size": 6,
        "pickup_to_open": "never",
        "short_pile": "fill",
        "wild_ratio": "equal",
        "max_wilds": None,
        "add_to_book": "any",
        "reshuffles": 3,
        "opening_minimums": (60, 90, 120, 150, 180, 210, 240, 270),
        "final_discard": "optional",
        "rounds": 100,
        "target_score": 8500,
    },
    "hand_knee_foot": {
        **ONE_OF_EACH,
        "decks": 6,
        "hand_size": 15,
        "extra_packets": [13],
        "packet_pickup": ["team_book", "empty_hand"],
        "upcard": True,
        "upcard_rejects": ["wild", "red_three", "black_three", "5", "7"],
        "pickup_size": "all",
        "wild_melds": True,
        "rank_wilds": {"5": "after_book", "7": "after_book"},
        "red_threes": "laid",
        "red_three_totals": {"7": 1000},
        "red_three_penalty": 500,
        "black_three_penalty": 100,
        "opening_thresholds": [15000, 30000, 50000],
        "wild_books_needed": 1,
        "rank_books_needed": {"5": 1, "7": 1},
        "wild_book_bonus": 2500,
        "rank_bonuses": {"5": 3000, "7": 5000},
        "going_out_bonus": 200,
    },
    "pennies": {
        **ONE_OF_EACH,
        "players": 6,
        "teams": 2,
        "decks": 4,
        "hand_size": 13,
        "packet_pickup": ["own_book"],
        "first_player": "left_of_dealer",
        "upcard": True,
        "pickup_size": "all",
        "pickup_with": ["natural_pair", "natural_and_wild", "existing_meld"],
        "pickup_freeze": True,
        "freeze_causes": ["wild", "red_three", "unopened"],
        "wild_ratio": "any",
        "wild_melds": True,
        "rank_wilds": {"7": "counted"},
        "meld_threes": "going_out",
        "discard_bans": {"7": ["until_all_books", "going_out"]},
        "red_threes": "laid",
        "red_three_totals": {"8": 1000},
        "red_threes_need": "7",
        "red_three_penalty": 100,
        "opening_minimums": [15, 50, 90, 120, 150],
        "opening_thresholds": [0, 500, 1000, 1500],
        "wild_books_needed": 1,
        "rank_books_needed": {"7": 1},
        "final_discard": "optional",
        "permission": "none",
        "wild_book_bonus": 1000,
        "rank_bonuses": {"7": 1500},
        "rounds": 100,
        "target_score": 20000,
    },
}


def entry(option, value):
    """The option's value that has this as its only part."""
    if option.kind == "round_table":
        return {"2": {"hand_size": value}}
    if option.kind.endswith("table"):
        return {option.choices[0]: [value] if option.kind == "choices_table" else value}
    return [value] if option.kind in ("integers", "choices", "sequence") else value


def test_options_lists_the_keywords_of_rules_with_each_group_together():
    parameters = inspect.signature(hf.Rules).parameters
    assert [*(option.name for option in hf.OPTIONS), "custom"] == list(parameters)
    assert {p.kind for p in parameters.values()} == {inspect.Parameter.KEYWORD_ONLY}
    groups = [option.group for option in hf.OPTIONS]
    assert groups == sorted(groups, key=groups.index)


@EACH_OPTION
def test_an_option_has_what_a_form_needs(option):
    assert option.default == getattr(hf.Rules(), option.name)
    assert option.description.endswith(".")
    assert option.kind == "boolean" or option.choices or option.minimum < option.maximum
    assert {pickle.loads(pickle.dumps(option))} == {option}


def test_the_defaults_and_ranges_of_numbers():
    numbers = [option for option in hf.OPTIONS if option.kind == "integer"]
    assert {o.name: (o.default, o.minimum, o.maximum) for o in numbers} == NUMBERS


@pytest.mark.parametrize(
    "option", [o for o in hf.OPTIONS if o.minimum is not None], ids=lambda option: option.name
)
def test_a_number_just_outside_its_range(option):
    below = -option.maximum if option.name.endswith("penalty") else option.minimum
    for number in (below - 1, option.maximum + 1, 10**5000):
        error = refusal(**{option.name: entry(option, number)})
        assert error.options == (option.name,)
        assert f"from {option.minimum:,} to {option.maximum:,}" in str(error)


@EACH_OPTION
def test_a_wrong_type_is_never_coerced(option):
    wrong = [4.0, b"4", object(), 1 if option.kind == "boolean" else True]
    wrong += [None] * (not option.nullable)
    for value in [*wrong, *(entry(option, part) for part in wrong)]:
        error = refusal(**{option.name: value})
        assert isinstance(error, TypeError)
        assert error.options == (option.name,)


@EACH_OPTION
def test_an_unknown_word(option):
    assert refusal(**{option.name: entry(option, "sometimes")}).options == (option.name,)


@pytest.mark.parametrize(
    "options",
    [
        {"card_values": {7: 5}},
        {"rank_bonuses": {"2": 5}},
        {"discard_bans": {"joker": []}},
        {"red_three_totals": {"41": 5}},
        {"red_three_totals": {7: 5, "7": 6}},
        {"by_round": {"0": {}}},
        {"by_round": {True: {"hand_size": 5}}},
    ],
    ids=str,
)
def test_a_key_that_a_table_does_not_have(options):
    assert refusal(**options).options == tuple(options)


def test_every_bad_value_is_named_at_once_and_the_error_pickles():
    error = pickle.loads(pickle.dumps(refusal(players=1, wild_ratio="fewr", rounds=0)))
    assert error.options == ("players", "wild_ratio", "rounds")
    assert "Did you mean 'fewer'?" in str(error)
    assert [p.options for p in error.problems] == [("players",), ("wild_ratio",), ("rounds",)]
    assert [p.message for p in error.problems] == str(error).splitlines()


def test_an_error_that_a_program_raises_has_its_one_problem():
    (problem,) = hf.InvalidRulesError("Too many.", ["players"]).problems
    assert (problem.options, problem.message) == (("players",), "Too many.")


def test_the_presets():
    assert tuple(PRESETS) == hf.PRESETS
    for name, differences in PRESETS.items():
        assert hf.preset(name) == hf.Rules(**differences)


@pytest.mark.parametrize(
    ("table", "decks"),
    [
        *(({"players": n}, d) for n, d in enumerate([4, 6, 4, 10, 6, 14, 8, 18, 10, 20, 12], 2)),
        ({"players": 6, "teams": 2}, 6),
        ({"players": 4, "teams": "solo"}, 8),
        ({"players": 3, "extra_decks": 0}, 3),
        ({"players": 3, "decks": 2}, 2),
    ],
    ids=str,
)
def test_there_is_a_deck_a_player_and_at_least_two_a_side(table, decks):
    assert hf.Rules(**table).deck_count == decks


def test_rules_cannot_be_subclassed():
    with pytest.raises(TypeError, match="cannot be subclassed"):
        type("Ours", (hf.Rules,), {"cut_bonus": 100})


def test_naming_a_preset():
    assert hf.preset(" Family ") == hf.preset("family")
    with pytest.raises(hf.InvalidRulesError, match="Did you mean 'bicycle'"):
        hf.preset("bicyle")
    assert hf.preset("Hand-Knee Foot") == hf.preset("hand_knee_foot")
    with pytest.raises(hf.InvalidRulesError, match="Did you mean 'pennies'"):
        hf.preset("Pennies from Heaven")
    with pytest.raises(TypeError, match="PRESETS"):
        hf.preset(None)


def test_evolving_checks_again_and_takes_effect():
    assert attrs.evolve(hf.preset("family"), card_values={"A": 15}).value("AS") == 15
    with pytest.raises(hf.InvalidRulesError, match="wild_melds"):
        attrs.evolve(hf.preset("pagat"), wild_melds=False)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ({"red_three_penalty": -500}, {"red_three_penalty": 500}),
        ({"card_values": {"A": 20}}, {}),
        ({"rank_bonuses": {"7": 1, "5": 2}}, {"rank_bonuses": {"5": 2, "7": 1}}),
        ({"upcard_rejects": ["red_three", "wild"] * 2}, {"upcard_rejects": {"wild", "red_three"}}),
        ({"opening_minimums": [60, 90]}, {"opening_minimums": range(60, 91, 30)}),
        ({"opening_minimums": [60]}, {"opening_minimums": {60}}),
        ({"opening_minimums": [90, 60]}, {"opening_minimums": {90: 0, 60: 0}.keys()}),
        ({"opening_thresholds": [100, 900, 5000]}, {"opening_thresholds": {5000, 900, 100}}),
        ({"smaller_pickups": [3, 1, 3]}, {"smaller_pickups": {1, 3}}),
        ({"red_three_totals": {8: 9, 7: 5}}, {"red_three_totals": {"7": 5, "8": 9}}),
        ({"discard_bans": {"7": []}, "by_round": {2: {}}}, {}),
        (
            {"discard_bans": {"wild": ["going_out", "always"], "7": ["always"] * 2}},
            {"discard_bans": {"7": {"always"}, "wild": ("always", "going_out")}},
        ),
    ],
)
def test_two_spellings_of_the_same_rules(one, other):
    assert {hf.Rules(**one)} == {hf.Rules(**other)}
    assert hf.to_json(hf.Rules(**one)) == hf.to_json(hf.Rules(**other))


@pytest.mark.parametrize(
    "options",
    [
        {"opening_minimums": {50, 90, 120, 150}},
        {"extra_packets": frozenset([5, 13])},
        {"packet_pickup": {"own_book", "empty_hand"}},
        {"by_round": {"2": {"extra_packets": {5, 13}}}},
    ],
    ids=lambda options: next(iter(options)),
)
def test_a_set_is_refused_where_order_matters(options):
    assert "keeps no order" in str(refusal(**options))
    with pytest.raises(hf.InvalidRulesError, match="keeps no order"):
        hf.parse_rules(options)


@pytest.mark.parametrize("name", ["opening_minimums", "smaller_pickups", "pickup_with"])
def test_an_endless_list_is_refused(name):
    item = "natural_pair" if name == "pickup_with" else 1
    assert "over 100 entries" in str(refusal(**{name: itertools.repeat(item)}))


def disguised(value, number):
    """The same value, with every word an enum's member and every number made by `number`."""
    if isinstance(value, str):
        return enum.Enum("Word", {"IT": value}, type=str).IT
    if isinstance(value, tuple):
        return [disguised(item, number) for item in value]
    if hasattr(value, "items"):
        return {disguised(key, number): disguised(it, number) for key, it in value.items()}
    return number(value) if type(value) is int else value


def types_in(value):
    if hasattr(value, "items"):
        value = (*value, *value.values())
    return set().union(*map(types_in, value)) if isinstance(value, tuple) else {type(value)}


@pytest.mark.parametrize("number", [np.int64, lambda n: enum.Enum("Size", {"IT": n}, type=int).IT])
@settings(max_examples=15)
@given(testing.rules())
def test_enum_members_and_numpy_integers_become_plain(number, rules):
    given = {o.name: disguised(getattr(rules, o.name), number) for o in hf.OPTIONS}
    for made in (hf.Rules(**given), hf.parse_rules(given)):
        assert made == rules
        kept = tuple(getattr(made, option.name) for option in hf.OPTIONS)
        assert types_in(kept) <= {str, int, bool, type(None)}


def test_an_array_is_a_list_and_not_a_number():
    assert hf.Rules(opening_minimums=np.array([60, 90])).opening_minimums == (60, 90)
    for options in ({"players": np.array([4, 6])}, {"opening_minimums": np.array(6.5)}):
        assert refusal(**options).options == tuple(options)
        with pytest.raises(hf.InvalidRulesError):
            hf.parse_rules(options)


def test_each_round_table_lies_over_the_earlier_ones_and_replaces_values_whole():
    rules = hf.Rules(
        rank_books_needed={"5": 1},
        by_round={"4": {"rank_books_needed": {"7": 1}}, "2": {"hand_size": 13, "draw_count": 3}},
    )
    later = hf.Rules(hand_size=13, draw_count=3, rank_books_needed={"5": 1})
    last = attrs.evolve(later, rank_books_needed={"7": 1})
    first = hf.Rules(rank_books_needed={"5": 1})
    assert [*map(rules.for_round, (1, 2, 3, 4, 500))] == [first, later, later, last, last]
    assert rules.for_round(2) is rules.for_round(3)
    assert first.for_round(9) is first
    with pytest.raises(hf.InvalidStateError, match="from 1"):
        rules.for_round(0)


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ({"players": 6}, "'players' cannot be set here"),
        ({"hand_sise": 6}, "Did you mean 'hand_size'?"),
        ({"hand_size": 31}, "hand_size must be a whole number from 2 to 30"),
        ({"extra_packets": [2] * 4}, "extra_packets has over 3 entries"),
        (17, "must be a table of options"),
    ],
)
def test_a_bad_round_table_names_its_round(table, cause):
    error = refusal(by_round={"5": table})
    assert str(error).startswith("by_round, from round 5: ")
    assert cause in str(error)
    assert error.options == ("by_round",)


def test_rules_are_equal_only_if_every_option_is():
    assert len({hf.Rules(), hf.Rules(players=6), hf.Rules(target_score=1), hf.Rules(rounds=4)}) == 3
    assert hf.Rules() != hf.Rules(by_round={"2": {"hand_size": 9}})
    assert hf.Rules() != "basic"


def test_rules_cannot_be_changed_even_through_what_was_passed():
    values, minimums = {"A": 15}, [60]
    rules = hf.Rules(card_values=values, opening_minimums=minimums)
    values["A"] = minimums[0] = 99
    assert (rules.card_values["A"], rules.opening_minimums) == (15, (60,))
    with pytest.raises(TypeError):
        rules.card_values["A"] = 99
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        rules.players = 6


@settings(max_examples=50)
@given(testing.rules())
def test_a_copy_is_equal_and_deals_the_same_game(rules):
    printed = eval(repr(rules), {"Rules": hf.Rules})
    for twin in (pickle.loads(pickle.dumps(rules)), copy.deepcopy(rules), printed):
        assert {twin} == {rules}
        assert hf.new_game(twin, seed=1) == hf.new_game(rules, seed=1)


def test_the_default_teams_are_pairs_where_that_works():
    counts = [hf.Rules(players=players).team_count for players in range(2, 13)]
    assert counts == [2, 3, 2, 5, 3, 7, 4, 9, 5, 11, 6]


def test_seats_and_teams():
    rules = hf.Rules(players=6, teams=2)
    assert [rules.team_of(seat) for seat in range(6)] == [0, 1, 0, 1, 0, 1]
    assert rules.seats_of(1) == (1, 3, 5)
    for seat in (-1, 6):
        with pytest.raises(hf.InvalidStateError, match="from 0 to 5"):
            rules.team_of(seat)
    with pytest.raises(TypeError):
        rules.team_of(True)


def test_card_values():
    cards = ["JK", "2C", "AS", "KH", "8D", "7D", "4C", "3S", "3H"]
    assert [*map(hf.Rules().value, cards)] == [50, 20, 20, 10, 10, 5, 5, -5, -300]


def test_minimums():
    assert [hf.Rules().minimum(round, 9000) for round in range(1, 6)] == [50, 90, 120, 150, 150]
    by_total = hf.Rules(opening_minimums=(15, 50, 90), opening_thresholds=(0, 1500))
    assert [by_total.minimum(3, total) for total in (-1, 0, 1499, 1500)] == [15, 50, 50, 90]
    with pytest.raises(hf.InvalidStateError, match="from 1"):
        hf.Rules().minimum(0, 0)
