"""The expert's habits, each shown by a situation at the table."""

import attrs
import pytest

import handfoot as hf
from handfoot import Add, Answer, Ask, Discard, Draw, Lay, Take
from tests.bots.situations import (
    ALL_BOOKS,
    BLACK_NINES,
    LOOSE,
    PICKUP,
    RED_FOURS,
    RED_KINGS,
    RED_SIXES,
    SIX_QUEENS,
    THEIR_BOOKS,
    answer,
    books,
    choice,
    table,
    turn,
    wilds_held,
)


class TestOpening:
    def test_it_opens_without_a_wild_when_it_can(self):
        _, after = turn(table(f"KH KS KD QH QS QD 2C JK {LOOSE}"))
        assert after.teams[0].opened
        assert wilds_held(after) == 2

    def test_it_gives_a_wild_to_a_pair_sooner_than_spoil_a_clean_meld(self):
        moves, _ = turn(table(f"KH KS KD QH QS 2C {LOOSE}", stock_size=12))
        assert moves[:-1] == [Lay("KH KS KD"), Lay("QH QS 2C")]

    def test_it_puts_off_an_opening_that_costs_wilds_until_its_hand_has_grown(self):
        hand = f"9C 9D 8D 2C 2D {LOOSE} JH KH"
        assert not turn(table(hand))[1].teams[0].opened
        grown = f"{hand} 4C 4D 4H 5C 5D 6C 6D 6H 7C 7D QC AC"
        assert turn(table(grown, round=2))[1].teams[0].opened

    def test_it_does_not_start_an_opening_that_it_cannot_finish(self):
        assert turn(table("KH KS KD 4C 4D 4H 3S"))[0] == [Discard("3S")]

    def test_it_finishes_an_opening_that_needs_every_card(self):
        _, after = turn(table("4C 4D 5C 5D AH AS 2C 2D JK 3S", round=4))
        assert after.teams[0].opened

    def test_it_keeps_its_high_cards_until_it_has_opened(self):
        assert choice(table("AH KD 5C")) == Discard("5C")


class TestBooks:
    def test_it_keeps_a_meld_clean_for_a_red_book_that_it_needs(self):
        moves, _ = turn(table(f"2C JK {LOOSE}", [SIX_QUEENS]))
        assert [type(move) for move in moves] == [Discard]

    def test_it_closes_that_book_with_a_natural(self):
        assert choice(table(f"QS 2C {LOOSE}", [SIX_QUEENS])) == Add("QS", 0)

    def test_it_spends_its_dearest_wild_to_close_a_dirty_meld_that_no_natural_can(self):
        gone = "9C 9C 9C 9D 9D 9D 9H 9H 9H 9S 9S"
        state = table(f"2C JK {LOOSE}", [SIX_QUEENS, "9C 9D 9H 9S 9S 2D"], pile=gone)
        assert choice(state) == Add("JK", 1)

    def test_early_on_it_waits_for_naturals_sooner_than_make_a_book_with_three_wilds(self):
        assert wilds_held(turn(table(f"2C JK {LOOSE}", ["9C 9D 9H 9S 2D"]))[1]) == 2

    def test_it_holds_a_wild_that_would_close_nothing(self):
        assert wilds_held(turn(table(f"2C {LOOSE}", ["9C 9D 9H 2D"]))[1]) == 1

    def test_it_dirties_a_meld_whose_naturals_are_all_gone(self):
        def closes(**more):
            state = table(f"2C JK {LOOSE}", [RED_KINGS, RED_SIXES, SIX_QUEENS], **more)
            return books(turn(state)[1])[2] == "black"

        assert closes(pile="QC QC QD QD QH QH QS QS QS QS")
        assert not closes()

    def test_with_every_book_made_it_waits_for_the_larger_bonus(self):
        assert wilds_held(turn(table(f"2C {LOOSE}", [*ALL_BOOKS, SIX_QUEENS]))[1]) == 1

    def test_it_turns_a_spare_red_book_black_in_order_to_go_out(self):
        melds = [RED_KINGS, RED_SIXES, RED_FOURS, BLACK_NINES]
        _, after = turn(table("2C 5S", melds, hf.Rules(add_to_book="any"), in_foot=True))
        assert after.finished_rounds[0].out_seat == 0

    def test_it_keeps_clean_a_rank_with_a_special_bonus(self):
        rules = hf.Rules(rank_bonuses={"Q": 1500})
        state = table(f"2C {LOOSE}", [RED_KINGS, RED_SIXES, SIX_QUEENS], rules)
        assert wilds_held(turn(state)[1]) == 1

    def test_a_wild_book_that_it_needs_has_first_call_on_wilds(self):
        rules = hf.Rules(wild_melds=True, wild_books_needed=1)
        assert choice(table(f"2C 2H JK {LOOSE}", ["9C 9D 9H 9H 9S 2D"], rules)) == Lay("2C 2H JK")
        state = table(f"2C {LOOSE}", ["9C 9D 9H 9H 9S 2D", "2H 2S JK"], rules)
        assert choice(state) == Add("2C", 1)

    def test_it_adds_to_a_closed_book_where_that_is_allowed(self):
        rules = hf.Rules(add_to_book="naturals")
        assert choice(table(f"KD {LOOSE}", [RED_KINGS], rules)) == Add("KD", 0)

    def test_on_its_last_turn_any_book_is_better_than_none(self):
        assert choice(table(f"2C {LOOSE}", [SIX_QUEENS], stock_size=5)) == Add("2C", 0)

    def test_it_closes_what_it_can_when_an_opponent_is_about_to_go_out(self):
        melds = [*ALL_BOOKS, SIX_QUEENS]
        state = table(f"JK {LOOSE}", melds, theirs=THEIR_BOOKS, hands={1: "8S"}, feet={1: ""})
        assert choice(state) == Add("JK", 4)


class TestTheFoot:
    def test_it_spends_wilds_to_reach_its_foot(self):
        moves, after = turn(table("8C 8D 2C JK 3S", ["9C 9D 9H 2D"]))
        assert after.players[0].in_foot
        assert moves[-1] == Discard("3S")

    def test_it_melds_its_last_card_and_plays_on_from_the_foot(self):
        moves, _ = turn(table("QS", ["QC QD QH"], feet={0: "8C 8D 8H 3S 5C"}))
        assert moves == [Add("QS", 0), Lay("8C 8D 8H"), Discard("3S")]

    def test_on_its_way_it_spoils_the_meld_that_promises_least(self):
        assert turn(table("2C 3S", [SIX_QUEENS, "9C 9D 9H 2D"]))[0] == [Add("2C", 1), Discard("3S")]

    def test_once_in_its_foot_it_saves_its_wilds_for_books(self):
        assert turn(table("8C 8D 2C JK 3S", ["9C 9D 9H 2D"], in_foot=True))[0] == [Discard("3S")]


class TestDiscarding:
    @pytest.mark.parametrize(
        ("hand", "card"),
        [("3H 3S 5C", "3H"), ("3S 5C AD", "3S"), ("5C 5D AD", "AD"), ("5C 5D 8C 8D 9C JK", "9C")],
    )
    def test_red_threes_go_first_then_black_ones_then_single_cards(self, hand, card):
        assert choice(table(hand, [RED_KINGS], in_foot=True)) == Discard(card)

    def test_it_sheds_a_rank_that_its_team_may_never_meld_again(self):
        rules = hf.Rules(second_meld="never")
        assert choice(table("5C KD KD", [RED_KINGS], rules)) == Discard("KD")

    def test_it_gives_up_on_a_rank_that_is_mostly_gone(self):
        assert choice(table("9C JD", [RED_KINGS], pile="JC JH JS")) == Discard("JD")

    def test_it_keeps_the_card_for_which_its_team_has_a_meld(self):
        assert choice(table("QS AD", ["QC QD QH"], in_foot=True)) == Discard("AD")

    def test_it_sheds_the_dearer_card_when_the_round_is_ending(self):
        assert choice(table("5C AD", [RED_KINGS], stock_size=5)) == Discard("AD")

    def test_it_does_not_feed_an_opponents_meld_that_can_claim_the_pile(self):
        rules = hf.Rules(pickup_size=7, pickup_with=["existing_meld"])
        state = table("5C AD", [RED_KINGS], rules, theirs=["5D 5H 5S"], pile="8C 9D JH QS")
        assert choice(state) == Discard("AD")


class TestThePile:
    def offered(self, pile, hand=f"QH QS {LOOSE}", melds=(RED_KINGS,), rules=PICKUP, **more):
        state = table(hand, melds, rules, pile=pile, phase="draw", **more)
        assert any(isinstance(move, Take) for move in hf.legal_moves(state))
        return choice(state)

    def test_it_takes_a_pile_of_cards_that_it_can_use(self):
        assert self.offered("8D 8H 4C QD QC") == Take("QH QS")

    def test_it_leaves_a_pile_of_threes(self):
        assert self.offered("3H 3D 3S 3C QC") == Draw()

    def test_it_takes_red_threes_where_they_are_a_bonus(self):
        rules = attrs.evolve(PICKUP, red_threes="laid")
        assert self.offered("3H 3D 3S 3C QC", rules=rules) == Take("QH QS")

    def test_it_takes_loose_cards_early_but_not_as_the_round_ends(self):
        assert self.offered("4C 6D 9H JD QD QC") == Take("QH QS")
        assert self.offered("4C 6D 9H JD QD QC", stock_size=5) == Draw()

    def test_it_takes_the_pile_in_order_to_open(self):
        assert self.offered("5C 8D 8H 2C AC", hand=f"AH AS {LOOSE}", melds=()) == Take("AH AS")

    def test_it_claims_with_a_wild_only_for_a_rich_pile(self):
        rules, hand = hf.Rules(pickup_size=7, pickup_with=["natural_and_wild"]), f"QS 2C {LOOSE}"
        assert self.offered("4C QC", hand, rules=rules) == Draw()
        assert self.offered("JK 2D QC", hand, rules=rules) == Take("QS 2C")


class TestGoingOut:
    def test_it_melds_what_it_would_anyway_then_asks_and_goes_out(self):
        moves, after = turn(table("8C 8D 8H QS 5C", [*ALL_BOOKS, "QC QD QH"], in_foot=True))
        assert moves == [Lay("8C 8D 8H"), Ask(), Answer(True), Add("QS", 4), Discard("5C")]
        assert after.finished_rounds[0].out_seat == 0

    def test_after_a_no_it_plays_on(self):
        moves, after = turn(table("8C 8D 8H 5C", ALL_BOOKS, in_foot=True), partner_says=False)
        assert (moves.count(Ask()), after.turn) == (1, 1)

    def test_it_finds_the_one_way_out_even_against_its_habits(self):
        melds = [RED_KINGS, RED_SIXES, BLACK_NINES, SIX_QUEENS, "8C 8D 8H"]
        _, after = turn(
            table("QS QS AC AD 2C JK 3S", melds, hf.Rules(add_to_book="naturals"), in_foot=True)
        )
        assert after.finished_rounds[0].out_seat == 0

    def test_it_melds_its_last_card_where_no_discard_is_needed(self):
        rules = hf.Rules(final_discard="optional", permission="none")
        moves, after = turn(table("QS QS", [*ALL_BOOKS, "QC QD QH"], rules, in_foot=True))
        assert (moves, after.finished_rounds[0].out_seat) == ([Add("QS QS", 4)], 0)

    def test_it_asks_rather_than_float(self):
        rules = hf.Rules(floating=True, final_discard="optional")
        _, after = turn(table("8C 8D 8H", ALL_BOOKS, rules, in_foot=True))
        assert after.finished_rounds[0].out_seat == 0

    def test_it_goes_out_to_win_the_game(self):
        assert turn(table("8C 8D 8H 5C", ALL_BOOKS, in_foot=True, round=4))[1].is_over


class TestAnswering:
    def test_yes_with_a_few_cheap_cards(self):
        assert answer("4D 5S 3S")

    def test_no_with_a_red_three(self):
        assert not answer("4D 5S 3H")

    def test_no_with_a_red_book_to_close_but_yes_with_one_black_one(self):
        assert not answer("4D QS", [*ALL_BOOKS, SIX_QUEENS])
        assert answer("4D JK", [*ALL_BOOKS, SIX_QUEENS])

    def test_no_when_one_card_from_an_unplayed_foot(self):
        assert not answer("4D", foot="4H 4S 5C 5D 5H 7C 7D 7H 8S 10C 10D")

    def test_yes_in_spite_of_its_cards_when_the_stock_is_running_out(self):
        assert answer("4D 5S 3H", stock_size=9)

    def test_yes_in_spite_of_a_book_when_an_opponent_is_about_to_go_out(self):
        threat = {"theirs": THEIR_BOOKS, "hands": {1: "8S"}, "feet": {1: ""}}
        assert answer("4D QS", [*ALL_BOOKS, SIX_QUEENS], **threat)

    def test_the_result_of_the_game_comes_before_its_cards(self):
        assert answer("4D 5S 3H", round=4)
        assert not answer("4D 5S 3S", round=4, totals=[0, 3200])
