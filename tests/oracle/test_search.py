"""The engine's moves, reasons and outcomes are those of a naive search of the whole turn."""

from collections import Counter
from functools import cache, partial
from random import Random

import attrs
import pytest

import handfoot as hf
from tests.oracle.comparison import compare
from tests.oracle.deciding import DECIDING, DECISIONS, changed_options, decided_by
from tests.oracle.search import TooManyWaysError
from tests.oracle.verdicts import Oracle
from tests.properties.exploring import FAMILIES, constructed, explore, explore_custom_rules, missing
from tests.properties.invariants import END_GAME, HOUSE_RULES
from tests.properties.tables import THEMES, house_rules

BUDGET = 20_000
agrees = partial(compare, budget=BUDGET)


@cache
def compared(name):
    return explore(agrees, 90, families=(name,))


@pytest.mark.parametrize("name", FAMILIES)
def test_under_each_preset_and_under_generated_rules_at_each_extreme_and_on_each_theme(name):
    assert not missing(compared(name), "mid-opening", "opening", "foot", "going out")


def test_the_comparisons_meet_every_move_and_reason():
    seen = sum(map(compared, FAMILIES), Counter())
    # Generated tables seldom combine these three options with a stock of one card.
    rules = hf.Rules(draw_from_pile=True, draw_count=3, short_stock="draw_rest")
    rare = Counter(agrees(hf.position(rules, pile="9H", stock_size=1, phase="draw"), Random(0)))
    assert rare[hf.Reason.STOCK_TOO_SHORT]
    seen += rare
    of_one_move = set(hf.Reason) - {hf.Reason.NOT_YOUR_TURN, hf.Reason.MOVE_AFTER_REVEAL}
    of_one_move.remove(hf.Reason.CUSTOM_RULE)
    assert not missing(seen, *of_one_move)
    assert not missing(seen, *(f"legal {kind.__name__}" for kind in hf.Move.__args__))
    assert not missing(seen, *END_GAME, "floating", "laid three", "empty stock", "waiting cards")
    assert not missing(seen, *HOUSE_RULES)
    assert seen["positions beyond the budget"] < seen["positions"] / 50


def test_under_custom_rules():
    refused = "moves forbidden", "moves a dead end"
    waived = [f"{case}, but waived" for case in refused]
    seen = explore_custom_rules(agrees, 250, "moves allowed", *refused, *waived, "custom points")
    assert seen["positions beyond the budget"] < seen["positions"] / 50


@pytest.mark.parametrize(("red_threes", "reason"), [("laid", "pile_blocked"), ("held", None)])
def test_a_red_three_on_top_of_the_pile_where_threes_are_claimed(red_threes, reason):
    """Where red threes are laid, only an upcard puts one there, so generated positions lack it."""
    threes = {"pickup_threes": True, "meld_threes": "always", "red_threes": red_threes}
    rules = hf.Rules(upcard=True, pickup_size=1, opening_minimums=[0], **threes)
    state = hf.position(rules, hands={0: "3S 3C 9H 8H"}, pile="3H", phase="draw")
    agrees(state, Random(0), judged=(judged := {}))
    verdict = judged[hf.Take("3S 3C")]
    assert verdict == reason if reason else isinstance(verdict, hf.State)


def test_every_option_decides_some_verdict():
    rng, undecided = Random(0), set(DECIDING)
    for theme in [*THEMES] * 100:
        rules = house_rules(rng, theme)
        options = [name for name in changed_options(rules) if name in undecided]
        for state in constructed(rules, rng, 4) if options else ():
            if len(state.players[state.turn].hand) <= 6:
                agrees(state, rng, judged=(judged := {}))
                for name in undecided.intersection(options):
                    seen = decided_by(name, state, judged, BUDGET)
                    undecided -= {name for what in DECISIONS if seen[name, what]}
        if not undecided:
            break
    assert not undecided


def test_the_search_looks_several_melds_ahead():
    state = hf.position(hands={0: "4H 4S 4D 5H 5S 5D 6H 6S 6D 7H 9S"})
    seen, lay = hf.view(state, 0), hf.Lay("4H 4S 4D")
    assert Oracle(seen, BUDGET).refusal(lay) == "opening_out_of_reach"
    assert Oracle(seen, BUDGET).shortfall(lay) == 5
    richer = attrs.evolve(seen, hand=(*seen.hand, hf.parse_card("6C")))
    assert Oracle(richer, BUDGET).refusal(lay) is None


def test_the_search_gives_no_verdict_beyond_its_budget():
    seen = hf.view(hf.position(hands={0: "4H 4S 4D 5H 5S 5D 6H 6S 6D 7H 9S"}), 0)
    with pytest.raises(TooManyWaysError):
        Oracle(seen, budget=1).refusal(hf.Lay("4H 4S 4D"))


def test_the_comparison_notices_an_engine_that_plays_other_rules(monkeypatch):
    state = hf.position(hands={0: "KH KS 2C 2D 9S 9H"})
    agrees(state, Random(0))
    loose = attrs.evolve(state, rules=hf.Rules(wild_ratio="equal"))
    listed = hf.legal_moves(loose)
    monkeypatch.setattr(hf, "legal_moves", lambda _: listed)
    with pytest.raises(AssertionError, match="listed wrongly"):
        agrees(state, Random(0))
