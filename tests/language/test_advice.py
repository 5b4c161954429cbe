"""Warnings about rules that load, and which options have an effect."""

import random
import re
from itertools import islice

import attrs
import pytest
from hypothesis import given, settings

import handfoot as hf
from handfoot import testing
from handfoot.bots import HeuristicBot, play
from tests.benchmarks.going_out import out_rate
from tests.properties.games import examples

OPTIONS = {option.name: option for option in hf.OPTIONS}


def codes(**options):
    return [advice.code for advice in hf.advise(hf.Rules(**options))]


@pytest.mark.parametrize(
    ("options", "cure"),
    [
        ({"players": 2, "extra_decks": 0}, {"decks": 4}),
        ({"players": 5, "decks": 6}, {"decks": 11}),
        ({"extra_packets": [13]}, {"decks": 6}),
        ({"preset": "hand_knee_foot", "players": 6, "decks": 6}, {"decks": 8}),
        ({"players": 11, "extra_decks": 0}, {"decks": 18, "reshuffles": 3}),
    ],
    ids=str,
)
def test_the_warning_and_its_cure_agree_with_play(options, cure):
    rules = hf.parse_rules(options)
    (advice,) = hf.advise(rules)
    assert advice.code == "going_out_unlikely"
    assert {*cure, "red_books_needed"} <= set(advice.options)
    assert re.findall(r"\d+", str(advice)) == list(map(str, cure.values()))
    cured = attrs.evolve(rules, **cure)
    assert hf.advise(cured) == ()
    assert out_rate(rules, 6) <= 0.5 < out_rate(cured, 6)


def test_reshuffles_give_a_knee_the_turns_that_it_needs():
    assert codes(extra_packets=[13], reshuffles=2) == []


def test_the_cure_suits_the_hardest_round():
    harder = {"3": {"red_books_needed": 6}}
    (advice,) = hf.advise(hf.Rules(decks=2, by_round=harder))
    (decks,) = map(int, re.findall(r"\d+", advice.message))
    assert codes(decks=decks, by_round=harder) == []
    assert codes(decks=4, by_round=harder) == ["going_out_unlikely"]


def test_books_of_a_named_rank_are_harder_than_books_of_any():
    assert codes(red_books_needed=4, black_books_needed=0) == []
    sevens = {"red_books_needed": 0, "black_books_needed": 0, "rank_books_needed": {"7": 2}}
    assert codes(**sevens) == ["going_out_unlikely"]


def test_a_later_round_is_named_if_it_is_played():
    hard = {"3": {"red_books_needed": 10}}
    (advice,) = hf.advise(hf.Rules(by_round=hard))
    assert advice.message.startswith("From round 3,")
    assert "by_round" in advice.options
    assert "going_out_unlikely" not in codes(by_round=hard, rounds=2)


@pytest.mark.parametrize(
    ("options", "remedy"),
    [
        ({"players": 12, "teams": "solo", "red_books_needed": 10}, "ask for fewer books."),
        ({"players": 2, "draw_count": 1}, "ask for fewer books."),
        ({"players": 12, "decks": 17, "extra_packets": [13] * 3}, "deal fewer cards."),
    ],
    ids=str,
)
def test_no_decks_are_offered_where_they_would_not_help(options, remedy):
    assert hf.advise(hf.Rules(**options))[0].message.endswith(remedy)


def test_a_target_that_four_rounds_cut_short():
    (advice,) = hf.advise(hf.Rules(target_score=10000))
    assert (advice.code, advice.options) == ("target_cut_short", ("target_score", "rounds"))
    assert "10,000" in advice.message
    assert codes(target_score=10000, rounds=100) == []


@pytest.mark.parametrize(
    ("options", "lifts"),
    [
        ({"teams": 2}, True),
        ({"teams": 3}, False),
        ({"teams": 3, "rank_wilds": {"7": "counted"}}, True),
    ],
)
def test_a_ban_that_waits_for_more_books_than_there_are_cards(options, lifts):
    found = codes(players=6, decks=5, discard_bans={"7": ["until_all_books"]}, **options)
    assert ("ban_never_lifts" not in found) == lifts


def test_three_minimums_for_the_default_four_rounds():
    three = [50, 90, 120]
    (advice,) = hf.advise(hf.Rules(opening_minimums=three))
    assert (advice.code, advice.options) == ("minimums_run_out", ("rounds", "opening_minimums"))
    assert "for 3 rounds, but the game has 4" in advice.message
    assert codes(opening_minimums=three[:2]) == ["minimums_run_out"]
    assert codes(opening_minimums=three, rounds=3) == codes(opening_minimums=three, rounds=6) == []
    assert codes(opening_minimums=three, opening_thresholds=[1500, 3000]) == []
    assert codes(opening_minimums=[50]) == []


def test_a_rank_that_nobody_can_meld_once_its_book_is_closed():
    (advice,) = hf.advise(hf.Rules(second_meld="never"))
    assert (advice.code, advice.options) == ("rank_goes_dead", ("add_to_book", "second_meld"))
    for books_take in set(OPTIONS["add_to_book"].choices) - {"never"}:
        assert codes(second_meld="never", add_to_book=books_take) == []


def test_a_setting_that_has_no_effect():
    (advice,) = hf.advise(hf.Rules(pickup_freeze=True))
    assert (advice.code, advice.options) == ("no_effect", ("pickup_freeze",))
    assert OPTIONS["pickup_freeze"].label() in advice.message
    assert codes(pickup_freeze=True, pickup_size=7) == codes(extra_decks=1, decks=6) == []


def test_advice_in_portuguese():
    rules = hf.Rules(players=2, extra_decks=0, target_score=10000)
    first, second = hf.advise(rules, lang="pt")
    assert first.message.endswith("Jogue com 4 baralhos.")
    assert "10.000" in second.message


@settings(max_examples=40)
@given(testing.rules())
def test_advice_under_any_rules_names_real_options(rules):
    for english, portuguese in zip(hf.advise(rules), hf.advise(rules, lang="pt"), strict=True):
        assert english.options == portuguese.options
        assert set(english.options) <= set(OPTIONS)
        assert english.message != portuguese.message


def test_wrong_arguments():
    with pytest.raises(TypeError, match="Rules"):
        hf.advise("family")
    with pytest.raises(TypeError, match="Rules"):
        hf.OPTIONS[0].applies("family")
    with pytest.raises(hf.ParseError, match="no language"):
        hf.advise(hf.Rules(), lang="xx")


@pytest.mark.parametrize(
    ("name", "off", "on"),
    [
        ("extra_decks", {"decks": 4}, {}),
        ("upcard_rejects", {}, {"upcard": True}),
        ("pickup_with", {}, {"pickup_size": 1}),
        (
            "pickup_with",
            {"by_round": {"5": {"pickup_size": 1}}},
            {"by_round": {"4": {"pickup_size": 1}}},
        ),
        ("pickup_card", {"pickup_size": 1}, {"pickup_size": 2}),
        ("short_pile", {"pickup_size": "all"}, {"pickup_size": 2}),
        ("freeze_causes", {"pickup_size": 2}, {"pickup_size": 2, "pickup_freeze": True}),
        ("red_three_totals", {}, {"red_threes": "laid"}),
        ("wild_book_bonus", {}, {"wild_melds": True}),
        ("permission", {"players": 3}, {}),
        ("red_counts_as_black", {"black_books_needed": 0}, {}),
        ("hand_size", {"by_round": {"1": {"hand_size": 9}}}, {"by_round": {"2": {"hand_size": 9}}}),
    ],
)
def test_an_option_applies_once_another_is_set(name, off, on):
    assert not OPTIONS[name].applies(hf.Rules(**off))
    assert OPTIONS[name].applies(hf.Rules(**on))


def course(rules, moves):
    state = hf.new_game(rules, seed=1)
    for move in moves:
        yield len(hf.legal_moves(state)), [player.hand for player in state.players]
        state = hf.apply(state, move)
    yield hf.score(state).totals


def test_changing_the_options_that_do_not_apply_changes_no_game():
    tables, changed = examples(testing.rules(), 20), set()
    for rules in tables:
        other, idle = rules, [option for option in hf.OPTIONS if not option.applies(rules)]
        for option, source in zip(
            idle * 3, random.Random(1).choices(tables, k=len(idle) * 3), strict=True
        ):
            try:
                if not option.applies(other):
                    other = attrs.evolve(other, **{option.name: getattr(source, option.name)})
            except hf.InvalidRulesError:
                continue
        changed |= {o.name for o in idle if getattr(other, o.name) != getattr(rules, o.name)}
        bots = [HeuristicBot(1) for _ in range(rules.players)]
        moves = [move for move, _ in islice(play(hf.new_game(rules, seed=1), bots), 150)]
        assert list(course(other, moves)) == list(course(rules, moves)), (rules, other)
    assert len(changed) >= 15
