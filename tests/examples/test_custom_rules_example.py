"""Each rule of examples/custom_rules.py does what its line says."""

import attrs
import pytest

import handfoot as hf
from examples import custom_rules as ours

RED, BLACK = "KH KS KD KC KH KS KD", "QH QS QD QC QH QS 2D"


def table(rule, hand, melds, **more):
    rules = attrs.evolve(ours.RULES, custom=[rule])
    return hf.position(rules, hands={0: f"{hand} 4C 8C"}, melds={0: melds}, **more)


@pytest.mark.parametrize(
    ("rule", "melds", "allowed", "forbidden"),
    [
        (ours.MostOpenMelds(1), ["5H 5S 5D", RED], "lay 9H 9H 9H 9S 9S 9S 9D", "lay 6H 6S 6D"),
        (ours.OnlyBlackBooksGrow(), [RED, BLACK], "add QC to #1", "add 2C to #0"),
        (ours.OnlyBlackBooksGrow(), [RED[3:]], "add KC to #0", "add KC KC to #0"),
        (ours.SecondWild(), ["5H 5S 5D 5C 2D"], "add 5C 2C to #0", "add 2H to #0"),
        (ours.NoMatchingDiscard(), [RED], "discard 6H", "discard 7H"),
    ],
)
def test_a_rule_forbids_what_it_says(rule, melds, allowed, forbidden):
    moves = [hf.parse_move(allowed), hf.parse_move(forbidden)]
    hand = " ".join(str(c) for m in moves for c in getattr(m, "cards", None) or [m.card])
    state = table(rule, hand, melds, pile="7S")
    assert [hf.check(state, move) is None for move in moves] == [True, False]
    assert hf.check(state, moves[1]).message == rule.line()


@pytest.mark.parametrize(("pile", "depth"), [("9C 9C 9D 9D 9H 9H 5C", 5), ("9C 9C 5C", None)])
def test_the_pickup_is_as_deep_as_the_rank_or_the_whole_of_a_shorter_pile(pile, depth):
    state = table(ours.PickupByRank(), "5H 5S", [RED], pile=pile, phase="draw")
    assert hf.legal_moves(state) == [hf.Draw(), hf.Take("5H 5S", depth=depth)]


@pytest.mark.parametrize(
    ("melds", "points"),
    [
        ([{"2": 7}], 500),
        ([{"2": 6, "jk": 1}], 0),
        ([{"jk": 7}, {"2": 3}], 500 - 1000),
        ([{rank: 7} for rank in "456789JQK"], 0),
        ([{rank: 7} for rank in "456789JQKA"], 1000),
    ],
)
def test_the_points(melds, points):
    assert hf.score_team(ours.RULES, melds=melds).adjustment == points


def test_bots_play_a_round_under_all_of_them(capsys):
    ours.main()
    assert "Round 1" in capsys.readouterr().out
