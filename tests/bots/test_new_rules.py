"""The expert makes use of the house rules. Most tests show the same cards without the rule too."""

import attrs

import handfoot as hf
from handfoot import Add, Discard, Draw, Lay, Take
from tests.bots.situations import (
    ALL_BOOKS,
    BASIC,
    EXPERT,
    LOOSE,
    RED_KINGS,
    SIX_QUEENS,
    books,
    choice,
    table,
    turn,
    wilds_held,
)

PENNIES = hf.preset("pennies")


def test_it_keeps_the_ranks_that_going_out_needs():
    hand = "5C 7C AD"
    assert choice(table(hand, [RED_KINGS])) in (Discard("5C"), Discard("7C"))
    rules = hf.Rules(rank_books_needed={"5": 1, "7": 1})
    assert choice(table(hand, [RED_KINGS], rules)) == Discard("AD")


def test_it_keeps_fives_and_sevens_before_a_pair_in_hand_knee_and_foot():
    state = table("5C 7C 9D 9H", ["KC KD KH KS KS"], hf.preset("hand_knee_foot"))
    assert choice(state).card.rank == "9"


def test_it_spends_wilds_on_the_book_that_unlocks_a_packet():
    melds, hand = ["QC QC QD QD QH"], f"2C 2D {LOOSE}"
    assert wilds_held(turn(table(hand, melds))[1]) == 2
    for pickup in ("own_book", "team_book"):
        _, after = turn(table(hand, melds, hf.Rules(packet_pickup=[pickup])))
        assert after.players[0].in_foot


def test_it_melds_its_last_card_for_the_book_that_brings_a_locked_packet():
    state = table("QS", [SIX_QUEENS], hf.Rules(packet_pickup=["own_book"]))
    assert choice(state) == Add("QS", 0)


def test_it_closes_sevens_with_a_wild_where_that_counts():
    state = table(f"2C {LOOSE}".replace("7S", "9S"), [RED_KINGS, "7C 7C 7D 7D 7H 7H"], PENNIES)
    assert "black" in books(turn(state)[1])


def test_it_takes_a_smaller_pickup_to_leave_the_threes():
    rules = hf.Rules(pickup_size=7, smaller_pickups="any")
    pile = "3H 3D 3H 3D 2C JK QC"
    state = table(f"QH QS {LOOSE}", [RED_KINGS], rules, pile=pile, phase="draw")
    assert choice(state) == Take("QH QS", depth=3)
    state = table(f"QH QS {LOOSE}", [RED_KINGS], rules, pile="JK 2D 5C 5D 2C 8D QC", phase="draw")
    assert choice(state) == Take("QH QS")


def test_it_claims_a_buried_card():
    rules = hf.Rules(pickup_size=4, pickup_card="deepest")
    state = table(f"QH QS {LOOSE}", [RED_KINGS], rules, pile="3H QC QD 2C 5C", phase="draw")
    assert choice(state) == Take("QH QS")


def test_it_draws_the_top_discard_only_if_that_is_of_use():
    rules = hf.Rules(draw_from_pile=True)
    starts = [
        choice(table(LOOSE, [SIX_QUEENS], rules, pile=top, phase="draw", stock_size=20))
        for top in ("QS", "4D")
    ]
    assert starts == [Draw(from_pile=True), Draw()]


def test_it_melds_threes_where_they_make_books():
    hand = f"3C 3H 3S {LOOSE}"
    assert choice(table(hand, [RED_KINGS], hf.Rules(meld_threes="always"))) == Lay("3C 3H 3S")
    assert choice(table(hand, [RED_KINGS])) == Discard("3H")


def test_it_goes_out_with_black_threes():
    rules = hf.Rules(meld_threes="going_out")
    moves, after = turn(table("3C 3C 3S 5C", ALL_BOOKS, rules, in_foot=True))
    assert moves[-2:] == [Lay("3C 3C 3S"), Discard("5C")]
    assert after.finished_rounds[0].out_seat == 0


def test_it_discards_its_next_worst_card_when_the_worst_is_banned():
    rules = hf.Rules(discard_bans={"3": ["always"]})
    assert choice(table("3S 5C 9C 9D", [RED_KINGS], rules)) == Discard("5C")


def test_it_opens_with_a_single_meld_where_it_must():
    rules = hf.Rules(opening_melds="one")
    _, after = turn(table(f"4C 4D 4H AC AD AH KC KD KH {LOOSE}", rules=rules))
    assert after.teams[0].opened
    assert after.teams[0].melds[0].rank == "A"


def test_it_reads_the_books_that_this_round_needs():
    rules = attrs.evolve(BASIC, by_round={"2": {"rank_books_needed": {"5": 1}}})
    first, second = (choice(table("5C AD", [RED_KINGS], rules, round=n)) for n in (1, 2))
    assert (first, second) == (Discard("5C"), Discard("AD"))


def test_on_a_last_turn_it_closes_any_book_that_it_can():
    state = table(f"2C {LOOSE}", [SIX_QUEENS], hf.Rules(last_turns=True))
    seen = hf.view(state, 0)
    assert isinstance(EXPERT.choose(seen), Discard)
    assert EXPERT.choose(attrs.evolve(seen, out_seat=3)) == Add("2C", 0)


def test_it_keeps_the_rank_without_which_its_red_threes_count_against_it():
    def discard(**need):
        rules = hf.Rules(red_threes="laid", laid_red_three=300, **need)
        seen = hf.view(table("5C AD", [RED_KINGS], rules), 0)
        ours = attrs.evolve(seen.teams[0], red_threes="3H 3H 3D")
        return EXPERT.choose(attrs.evolve(seen, teams=[ours, seen.teams[1]]))

    assert (discard(), discard(red_threes_need="5")) == (Discard("5C"), Discard("AD"))


def test_where_a_wild_cannot_join_a_pair_rounds_are_long_and_the_pile_is_worth_more():
    def start(min_naturals):
        rules, pile = hf.Rules(pickup_size=7, min_naturals=min_naturals), "3S 3C 4C 6D 9H QC"
        return choice(table(f"QH QS {LOOSE}", [RED_KINGS], rules, pile=pile, phase="draw"))

    assert (start(2), start(4)) == (Draw(), Take("QH QS"))
