"""The lesser skills, and the bot for an absent player."""

import pickle
from enum import StrEnum
from functools import partial

import pytest

import handfoot as hf
from handfoot import Discard, Draw, Take
from handfoot.bots import HeuristicBot, PassiveBot, simulate
from tests.bots.situations import (
    ALL_BOOKS,
    LOOSE,
    PICKUP,
    RED_KINGS,
    SIX_QUEENS,
    answer,
    books,
    choice,
    table,
    turn,
    wilds_held,
)

BEGINNER, CLUB, EXPERT = (HeuristicBot(skill=skill) for skill in ("beginner", "club", "expert"))
PASSIVE = PassiveBot()


class TestSkill:
    def test_it_is_the_second_argument_and_survives_pickling(self):
        assert HeuristicBot(0) == EXPERT != CLUB == HeuristicBot(0, "club")
        assert pickle.loads(pickle.dumps(CLUB)) == CLUB

    def test_an_enum_member_becomes_plain_text(self):
        assert type(HeuristicBot(skill=StrEnum("Level", "CLUB").CLUB).skill) is str

    def test_an_unknown_one_is_refused(self):
        with pytest.raises(hf.InvalidStateError, match="Did you mean 'expert'"):
            HeuristicBot(skill="expret")
        with pytest.raises(TypeError, match="skill must be 'beginner', 'club' or 'expert'"):
            HeuristicBot(skill=3)

    @pytest.mark.parametrize("pair", [("expert", "club"), ("club", "beginner")])
    def test_each_outscores_the_one_below(self, pair):
        bots = [partial(HeuristicBot, skill=skill) for skill in pair]
        assert simulate(hf.Rules(rounds=2), bots, games=10).standings[0].mean_lead.value > 0


class TestTheirMistakes:
    def test_a_club_player_does_not_count_the_cards_that_are_gone(self):
        state = table("9C KD", ["QC QD QH"], pile="KC KC KD KH KH KS")
        seen = hf.view(state, 0)
        assert {HeuristicBot(seed).choose(seen) for seed in range(9)} == {Discard("KD")}
        assert len({HeuristicBot(seed, "club").choose(seen) for seed in range(9)}) == 2

    def test_a_club_player_opens_at_once_whatever_it_costs(self):
        state = table(f"9C 9D 8D 2C 2D {LOOSE} JH KH")
        assert turn(state, bot=CLUB)[1].teams[0].opened
        assert not turn(state, bot=EXPERT)[1].teams[0].opened

    def test_a_beginner_cannot_wait_for_a_red_book(self):
        state = table(f"2C {LOOSE}", [SIX_QUEENS])
        assert books(turn(state, bot=BEGINNER)[1]) == ["black"]
        assert wilds_held(turn(state, bot=CLUB)[1]) == 1

    def test_a_beginner_takes_a_pile_of_threes(self):
        state = table(f"QH QS {LOOSE}", [RED_KINGS], PICKUP, pile="3H 3D 3S 3C QC", phase="draw")
        assert (choice(state, BEGINNER), choice(state, CLUB)) == (Take("QH QS"), Draw())

    def test_a_beginner_says_yes_with_a_red_three(self):
        assert answer("4D 5S 3H", bot=BEGINNER)

    def test_even_a_beginner_sheds_threes_and_keeps_wilds(self):
        assert choice(table("3H 3S 5C JK", [RED_KINGS]), BEGINNER) == Discard("3H")


class TestPassiveBot:
    def test_it_draws_from_the_stock_however_rich_the_pile(self):
        state = table(f"QH QS {LOOSE}", [RED_KINGS], PICKUP, pile="JK JK QC", phase="draw")
        assert choice(state, PASSIVE) == Draw()

    def test_it_discards_the_least_useful_card_and_melds_nothing(self):
        assert turn(table("QS AC AD AH 3S 2C", [SIX_QUEENS]), bot=PASSIVE)[0] == [Discard("3S")]

    def test_it_finishes_an_opening_that_the_player_began_and_no_more(self):
        state = hf.apply(table("KC KD KH QC QD QH 4C 4D 4H 2C 3S"), hf.Lay("KC KD KH"))
        moves, after = turn(state, bot=PASSIVE)
        assert moves == [hf.Lay("QC QD QH"), Discard("3S")]
        assert after.teams[0].opened

    def test_it_does_not_ask_to_go_out(self):
        state = table("8C 8D 8H 5C", ALL_BOOKS, in_foot=True)
        assert turn(state, bot=PASSIVE)[0] == [Discard("5C")]

    def test_it_melds_what_may_not_be_discarded(self):
        rules = hf.Rules(discard_bans={"playable": ["always"]}, floating=True)
        moves, after = turn(table("QS QS", ["QC QD QH"], rules, in_foot=True), bot=PASSIVE)
        assert {type(move) for move in moves} == {hf.Add}
        assert after.turn == 1

    def test_it_says_yes(self):
        assert answer("3H 3D", bot=PASSIVE)
