"""A preset is fitted to its table."""

import attrs
import pytest

import handfoot as hf
from tests.benchmarks import going_out

each_preset = pytest.mark.parametrize("name", hf.PRESETS)

# For 2 to 12 players.
PAIRS_OR_ALONE = [2, 3, 2, 5, 3, 7, 4, 9, 5, 11, 6]
SIDES = {
    "pagat": [2, 3, 2, 5, 2, 7, 4, 9, 5, 11, 6],
    "solo": list(range(2, 13)),
    "pennies": [2, 3, 2, 5, 2, 7, 2, 9, 2, 11, 2],
}
DECKS = {
    "basic": [4, 6, 4, 10, 6, 14, 8, 18, 10, 20, 12],
    "pagat": [4, 6, 5, 10, 7, 14, 9, 18, 11, 20, 13],
    "bicycle": [4, 6, 6, 10, 8, 14, 10, 18, 12, 20, 14],
    "family": list(range(3, 14)),
    "solo": list(range(3, 14)),
    "hand_knee_foot": [6, 9, 6, 15, 9, 20, 12, 20, 15, 20, 18],
    "pennies": [4, 7, 4, 11, 4, 15, 6, 19, 8, 20, 10],
}


def tables(name):
    return [hf.preset(name, players=players) for players in range(2, 13)]


@each_preset
def test_the_sides_and_the_decks_suit_the_players(name):
    assert [rules.players for rules in tables(name)] == list(range(2, 13))
    assert [rules.team_count for rules in tables(name)] == SIDES.get(name, PAIRS_OR_ALONE)
    assert [rules.deck_count for rules in tables(name)] == DECKS[name]


@each_preset
def test_no_table_gets_advice(name):
    assert [advice for rules in tables(name) for advice in hf.advise(rules)] == []


@each_preset
def test_only_the_seating_the_decks_and_the_rules_for_partners_change(name):
    usual = hf.preset(name)
    assert hf.preset(name, players=usual.players) == usual
    for rules in tables(name):
        changed = {o for o in hf.OPTIONS if getattr(rules, o.name) != getattr(usual, o.name)}
        for_partners = {"permission", "partner_foot"} if rules.team_count == rules.players else ()
        assert {o.name for o in changed} <= {
            "players",
            "teams",
            "decks",
            "extra_decks",
            *for_partners,
        }
        assert [
            o for o in hf.OPTIONS if getattr(rules, o.name) != o.default and not o.applies(rules)
        ] == []


def test_the_basic_preset_is_the_plain_rules():
    assert tables("basic") == [hf.Rules(players=players) for players in range(2, 13)]


def test_pagat_for_six_is_two_teams_of_three():
    assert hf.preset("pagat", players=6).seats_of(0) == (0, 2, 4)


def test_bicycle_ties_a_wild_to_four_naturals():
    state = hf.position(hf.preset("bicycle"), hands={0: "AH AS AD AC JK 9C"})
    assert hf.check(state, hf.Lay("AH AS AD JK")).reason is hf.Reason.TOO_MANY_WILDS
    assert hf.check(state, hf.Lay("AH AS AD AC JK")) is None


@pytest.mark.parametrize("name", ["pagat", "bicycle", "family", "solo"])
def test_a_host_can_still_count_the_extra_decks(name):
    assert attrs.evolve(hf.preset(name, players=5), extra_decks=3).deck_count == 8


@each_preset
@pytest.mark.parametrize("players", [0, 1, 13, True, 4.0, "4"])
def test_a_wrong_number_of_players_is_named(name, players):
    with pytest.raises(hf.InvalidRulesError, match="from 2 to 12") as refused:
        hf.preset(name, players=players)
    assert refused.value.options == ("players",)


def test_a_couple_can_go_out_by_default_and_the_benchmark_shows_it(capsys):
    going_out.main(["--presets", "basic", "--players", "2", "--rounds", "8"])
    assert "% (4) |" in capsys.readouterr().out
    assert going_out.out_rate(hf.Rules(players=2, extra_decks=0), 8) == 0
