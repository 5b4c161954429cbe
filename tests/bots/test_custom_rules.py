"""The bots, their hints and their reviews under custom rules."""

import attrs
import pytest

import handfoot as hf
from handfoot import Discard, Draw, Lay, Take
from handfoot.bots import HeuristicBot, PassiveBot, RandomBot, review
from tests.bots.claims import checked_hint
from tests.bots.hinted import QUEENS, start
from tests.bots.odd_rules import MIXES, KeepRank, MostMelds, MustTake, NoMeldOf, OutEarns
from tests.bots.situations import (
    ALL_BOOKS,
    EXPERT,
    LOOSE,
    PICKUP,
    RED_KINGS,
    answer,
    choice,
    table,
    turn,
)
from tests.bots.test_review import judged


def under(*custom, **options):
    return hf.Rules(custom=custom, **options)


@pytest.mark.parametrize("bot", [EXPERT, HeuristicBot(skill="club"), PassiveBot()], ids=repr)
def test_a_bot_takes_the_pile_when_it_may_not_draw(bot):
    cards = (QUEENS, "3H 3D 3S 3C QC")
    assert choice(start(*cards), bot) == Draw()
    assert choice(start(*cards, rules=attrs.evolve(PICKUP, custom=[MustTake()])), bot) == Take(
        "QH QS"
    )


def test_it_spends_no_wild_on_the_way_to_a_foot_that_a_rule_puts_out_of_reach():
    hand = "4C 4D 8C 8D 2C 2D 3S"
    assert turn(table(hand, [RED_KINGS]))[1].players[0].in_foot
    moves, _ = turn(table(hand, [RED_KINGS], under(MostMelds(limit=1))))
    assert moves == [Discard("3S")]


def test_it_opens_another_way():
    hand = f"AC AD AH AS QC QD QH QS QS {LOOSE} 4C 6D 9H"
    assert Lay("QC QD QH QS QS") in turn(table(hand))[0]
    moves, after = turn(table(hand, rules=under(NoMeldOf("Q"))))
    assert moves[0] == Lay("AC AD AH AS")
    assert after.teams[0].opened


def test_it_does_not_ask_to_go_out_where_only_the_options_would_let_it():
    def asks(rules):
        return hf.Ask() in turn(table("QC QD QH 5C", ALL_BOOKS, rules, in_foot=True))[0]

    assert asks(under(NoMeldOf("8")))
    assert not asks(under(NoMeldOf("Q")))


def test_it_counts_custom_points_and_adjustments_when_going_out_ends_the_game():
    behind = {"round": 4, "totals": [0, 9000]}
    assert not answer("4D 5S", **behind)
    assert answer("4D 5S", rules=under(OutEarns()), **behind)
    state = table("8C 8D 8H 5C", ALL_BOOKS, in_foot=True, **behind)
    assert not turn(state)[1].is_over
    assert turn(hf.adjust(state, 0, 10000))[1].is_over


def test_a_review_does_not_blame_a_player_for_keeping_a_card_that_they_had_to_keep():
    def verdict(rules):
        return judged(table(f"3H {LOOSE}", [RED_KINGS], rules, stock_size=5), "discard 10S")

    assert verdict(hf.Rules()).code == "kept_three"
    assert verdict(hf.Rules(final_discard="forbidden")).code == "kept_three"
    assert verdict(under(KeepRank("3"))) is None


@pytest.mark.parametrize("custom", MIXES[1:], ids=lambda mix: type(mix[0]).__name__)
def test_through_a_round_every_move_is_legal_and_every_hint_true(custom):
    rules = attrs.evolve(hf.preset("family"), rounds=1, custom=custom)
    game, others = hf.Game(rules, seed=4), {1: PassiveBot(), 3: RandomBot()}
    while (seat := game.state.to_act) is not None:
        if seat in others:
            game = game.play(choice(game.state, others[seat]))
        else:
            game = game.play(checked_hint(game.state, EXPERT).move)
    assert review(game.record, 0) == ()
    mistakes = review(game.record, 3)
    assert mistakes
    for mistake in mistakes:
        hf.apply_all(game.at(mistake.ply).state, mistake.better)
