import copy
import inspect
import pickle

import attrs
import pytest
from hypothesis import given, settings

import handfoot as hf
from handfoot import testing

EACH_OPTION = pytest.mark.parametrize("option", hf.OPTIONS, ids=lambda option: option.name)
MOST = 1_000_000
NO_QUOTA = {"red_books_needed": 0, "black_books_needed": 0}
ONE_DECK = {"players": 2, "decks": 1, **NO_QUOTA}

# Default, least and most.
NUMBERS = {
    "players": (4, 2, 12),
    "teams": (None, 2, 12),
    "decks": (None, 1, 20),
    "extra_decks": (0, 0, 8),
    "jokers_per_deck": (2, 0, 4),
    "hand_size": (11, 2, 30),
    "foot_size": (11, 2, 30),
    "draw_count": (2, 1, 4),
    "reshuffles": (0, 0, 10),
    "pickup_size": (0, 0, 30),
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
    "bicycle": {**UPCARD_AND_PICKUP, **LAID_THREES, **ONE_OF_EACH, "permission": "none"},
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
}


def refusal(**options):
    with pytest.raises(hf.InvalidRulesError) as caught:
        hf.Rules(**options)
    return caught.value


def entry(option, value):
    """The option's value that has this as its only part."""
    if option.kind == "table":
        return {option.choices[0]: value}
    return [value] if option.kind in ("integers", "choices") else value


def test_options_lists_the_keywords_of_rules_with_each_group_together():
    parameters = inspect.signature(hf.Rules).parameters
    assert [option.name for option in hf.OPTIONS] == list(parameters)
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
    [{"card_values": {"3": 5}}, {"card_values": {7: 5}}, {"rank_bonuses": {"2": 5}}],
    ids=str,
)
def test_a_rank_that_a_table_does_not_have(options):
    assert refusal(**options).options == tuple(options)


def test_every_bad_value_is_named_at_once_and_the_error_pickles():
    error = pickle.loads(pickle.dumps(refusal(players=1, wild_ratio="fewr", rounds=0)))
    assert error.options == ("players", "wild_ratio", "rounds")
    assert "Did you mean 'fewer'?" in str(error)


@pytest.mark.parametrize(
    ("playable", "change"),
    [
        ({"players": 6, "teams": 3}, {"teams": 4}),
        ({"teams": 4}, {"teams": 8}),
        ({**ONE_DECK, "hand_size": 14}, {"hand_size": 15}),
        ({"pickup_with": ()}, {"pickup_size": 1}),
        ({"wild_melds": True, "pickup_wilds": True}, {"wild_melds": False}),
        ({"wild_melds": True, "wild_books_needed": 1}, {"wild_melds": False}),
        ({"opening_minimums": [0]}, {"opening_minimums": []}),
        ({**ONE_DECK, "opening_minimums": [580]}, {"opening_minimums": [50, 581]}),
        ({"opening_thresholds": [1, 2, 3]}, {"opening_thresholds": [1, 2]}),
        ({"opening_thresholds": [1, 2, 3]}, {"opening_thresholds": [1, 2, 2]}),
        ({**ONE_DECK, "book_size": 4, "red_books_needed": 1}, {"book_size": 5}),
        ({**ONE_DECK, "black_books_needed": 2}, {"black_books_needed": 3}),
        ({"wild_melds": True, "wild_books_needed": 3}, {"wild_books_needed": 4}),
        ({"wild_melds": True, "wild_books_needed": 2}, {"second_meld": "never"}),
        ({"red_books_needed": 9, "second_meld": "never"}, {"red_books_needed": 10}),
    ],
    ids=str,
)
def test_one_step_from_playable_to_unplayable(playable, change):
    hf.Rules(**playable)
    assert set(change) <= set(refusal(**playable | change).options)


@pytest.mark.parametrize("more", [{"upcard": True}, {"red_threes": "laid"}, {"draw_count": 3}])
def test_the_deal_needs_cards_for_the_upcard_the_red_threes_and_a_draw_each(more):
    every_card_used = {**ONE_DECK, "hand_size": 14}
    assert len(hf.new_game(hf.Rules(**every_card_used), seed=1).stock) == 4
    assert "decks" in refusal(**every_card_used, **more).options


def test_the_presets():
    assert tuple(PRESETS) == hf.PRESETS
    for name, differences in PRESETS.items():
        assert hf.preset(name) == hf.Rules(**differences)


def test_naming_a_preset():
    assert hf.preset(" Family ") == hf.preset("family")
    with pytest.raises(hf.InvalidRulesError, match="Did you mean 'bicycle'"):
        hf.preset("bicyle")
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
    ],
)
def test_two_spellings_of_the_same_rules(one, other):
    assert {hf.Rules(**one)} == {hf.Rules(**other)}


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
