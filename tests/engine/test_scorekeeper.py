from collections import Counter
from itertools import repeat

import pytest

import handfoot as hf
from handfoot.bots import HeuristicBot, play

BASIC = hf.Rules()
RED_KINGS, BLACK_FIVES = "k k k k k k k", "5 5 5 5 5 2 joker"


def points(*totals):
    return [hf.TeamScore(melded=total) for total in totals]


def test_a_round_item_by_item():
    score = hf.score_team(
        hf.preset("pagat"),
        melds=[RED_KINGS, BLACK_FIVES, "2 2 2 2 2 2 jk", "a a a"],
        left="q 4 3B 3R",
        red_threes=2,
        went_out=True,
        adjustment=-50,
    )
    assert score == hf.TeamScore(
        melded=70 + 95 + 170 + 60,
        books=500 + 300 + 1500,
        red_threes=200,
        going_out=100,
        left=-120,
        adjustment=-50,
    )
    assert score.total == 2825


def test_a_team_with_nothing_scores_nothing():
    assert hf.score_team(BASIC) == hf.TeamScore()


@pytest.mark.parametrize(
    "meld",
    [
        "10H 10S JK",
        "t t joker",
        " 10, T♠,Joker ",
        ["10", "th", "jk"],
        ["10 10", hf.parse_card("JK")],
        hf.parse_cards("10H 10S JK"),
    ],
    ids=str,
)
def test_cards_as_people_type_them(meld):
    assert hf.score_team(BASIC, melds=[meld]).melded == 70
    assert hf.score_team(BASIC, left=meld).left == -70


@pytest.mark.parametrize(
    ("three", "cost"),
    [("3H", 300), ("3♦", 300), ("3r", 300), ("Red 3", 300), ("3S", 5), ("black three", 5)],
)
def test_a_three_by_its_suit_or_colour(three, cost):
    assert hf.score_team(BASIC, left=f"k {three}").left == -10 - cost


def test_a_three_of_unknown_colour_is_not_guessed():
    with pytest.raises(hf.ParseError, match="red three or a black one"):
        hf.score_team(BASIC, left="k 3")


def test_a_mapping_is_read_as_counts():
    assert hf.score_team(BASIC, left={"k": 3, "3R": 2}).left == -630
    assert hf.score_team(BASIC, melds=[Counter(k=6, jk=1)]).books == 300


@pytest.mark.parametrize(
    ("table", "path"),
    [
        ({"melds": repeat(RED_KINGS)}, "melds"),
        ({"melds": repeat("")}, "melds"),
        ({"melds": [repeat("k")]}, "melds"),
        ({"left": repeat("k")}, "left"),
        ({"melds": [RED_KINGS] * 160, "left": "k"}, "left"),
    ],
)
def test_what_no_pack_could_hold_is_refused_without_reading_it_all(table, path):
    with pytest.raises(hf.InvalidStateError, match=f"{path}: no pack holds over 1,120 cards"):
        hf.score_team(BASIC, **table)


def test_a_table_may_have_more_decks_than_its_rules():
    assert hf.score_team(BASIC, melds=[RED_KINGS] * 160).books == 160 * 500


def test_a_word_that_is_not_a_card():
    with pytest.raises(hf.ParseError, match="'11' is not a card"):
        hf.score_team(BASIC, melds=["k k 11"])


@pytest.mark.parametrize(
    ("meld", "cause"),
    [
        ("k k", "at least 3"),
        ("", "at least 3"),
        ("k k q", "one rank"),
        ("3 3 3", "Threes"),
        ("k k 2 2", "Too many wilds"),
        ("2 2 jk", "wilds alone"),
        (f"{RED_KINGS} k", "closes at 7"),
        ("a a a", "already has a meld of aces"),
    ],
)
def test_an_impossible_meld_is_named(meld, cause):
    with pytest.raises(hf.InvalidStateError, match=cause) as caught:
        hf.score_team(BASIC, melds=["a a a", meld])
    assert caught.value.path == "melds[1]"


def test_melds_may_be_listed_in_any_order():
    assert hf.score_team(BASIC, melds=["k k k", RED_KINGS]).total == 600


def test_the_house_rules_decide_what_a_book_is():
    assert hf.score_team(hf.preset("family"), melds=[f"{RED_KINGS} k k"]).total == 590
    assert hf.score_team(hf.Rules(book_size=8), melds=[RED_KINGS]).total == 70
    assert hf.score_team(hf.Rules(rank_bonuses={"K": 900}), melds=[RED_KINGS]).total == 970


@pytest.mark.parametrize(
    ("preset", "count", "cause"),
    [("basic", 1, "not laid"), ("pagat", 11, "from 0 to 10"), ("pagat", -1, "from 0 to 10")],
)
def test_red_threes_that_cannot_have_been_laid(preset, count, cause):
    with pytest.raises(hf.InvalidStateError, match=cause):
        hf.score_team(hf.preset(preset), red_threes=count)


@pytest.mark.parametrize(
    "wrong",
    [{"melds": "k k k"}, {"left": 3}, {"red_threes": True}, {"went_out": 1}, {"adjustment": 1.5}],
    ids=str,
)
def test_wrong_types(wrong):
    with pytest.raises(TypeError, match="must be"):
        hf.score_team(BASIC, **wrong)


@pytest.mark.parametrize("name", hf.PRESETS)
def test_the_scorekeeper_agrees_with_a_played_round(name):
    rules = hf.preset(name)
    game = play(hf.new_game(rules, seed=3), [HeuristicBot(seat) for seat in range(rules.players)])
    state = next(state for _, state in game if state.finished_rounds)
    (played,) = state.finished_rounds
    kept = []
    for index, team in enumerate(state.teams):
        seats = rules.seats_of(index)
        players = [state.players[seat] for seat in seats]
        kept.append(
            hf.score_team(
                rules,
                melds=[meld.cards for meld in team.melds],
                left=[
                    card
                    for p in players
                    for cards in (p.hand, *p.packets, p.foot)
                    for card in cards
                ],
                red_threes=len(team.red_threes),
                went_out=played.out_seat in seats,
            )
        )
    assert any(team.books for team in kept)
    assert tuple(kept) == played.teams
    assert hf.score_game(rules, [kept]).totals == hf.score(state).totals
    assert hf.score_game(rules, [played]).rounds == state.finished_rounds


def test_there_are_no_winners_before_the_last_round():
    assert hf.score_game(BASIC, []).totals == (0, 0)
    score = hf.score_game(BASIC, [points(100, 50)] * 3)
    assert (score.totals, score.winners) == ((300, 150), ())


def test_the_highest_total_wins_and_a_tie_is_shared():
    assert hf.score_game(BASIC, [points(-100, -50)] * 4).winners == (1,)
    assert hf.score_game(hf.Rules(players=3, rounds=1), [points(70, 5, 70)]).winners == (0, 2)


def test_the_target_ends_the_game():
    rules = hf.Rules(target_score=1000)
    assert hf.score_game(rules, [points(999, 0)]).winners == ()
    assert hf.score_game(rules, [points(999, 0), points(1, 0)]).winners == (0,)
    with pytest.raises(hf.InvalidStateError, match="ended with round 1"):
        hf.score_game(rules, [points(1000, 0), points(0, 0)])


def test_rounds_that_do_not_fit_the_rules():
    with pytest.raises(hf.InvalidStateError, match="ended with round 4"):
        hf.score_game(BASIC, [points(0, 0)] * 5)
    with pytest.raises(hf.InvalidStateError, match=r"rounds\[1\].*2 teams, not 3"):
        hf.score_game(BASIC, [points(0, 0), points(0, 0, 0)])


@pytest.mark.parametrize(
    ("played", "cause"),
    [
        ([hf.TeamScore(), hf.TeamScore(left=35)], r"rounds\[0\]\[1\].left: .* 0 or less, not 35"),
        ([hf.score_team(BASIC, went_out=True)] * 2, "teams 0 and 1 cannot both have gone out"),
        (hf.RoundScore(out_seat=3, teams=[hf.TeamScore(going_out=100), hf.TeamScore()]), "both"),
        (hf.RoundScore(out_seat=4, teams=points(0, 0)), "out_seat must be from 0 to 3"),
    ],
)
def test_a_round_that_cannot_have_been_played(played, cause):
    with pytest.raises(hf.InvalidStateError, match=cause):
        hf.score_game(BASIC, [played])


def test_a_fraction_is_no_score():
    with pytest.raises(TypeError, match="melded must be an int"):
        hf.score_game(BASIC, [points(5.9, 0)])


@pytest.mark.parametrize(
    "rounds",
    [None, points(1, 2), [[100, 200]], [set(points(1, 2))], {(*points(n, 0),) for n in (1, 2)}],
)
def test_rounds_of_the_wrong_type(rounds):
    with pytest.raises(TypeError, match="must be"):
        hf.score_game(BASIC, rounds)


def test_the_score_sheet():
    us = hf.score_team(BASIC, melds=[RED_KINGS] * 2, went_out=True)
    them = hf.score_team(BASIC, left="3R k", adjustment=100)
    assert str(hf.score_game(hf.Rules(rounds=1), [[us, them]])).splitlines() == [
        "                          Team 0     Team 1",
        "Round 1                    1,240       -210",
        "  Melded cards               140          0",
        "  Red books, 500 each  (2) 1,000          0",
        "  Going out                  100          0",
        "  Cards left                   0       -310",
        "  Adjustment                   0        100",
        "Total                      1,240       -210",
        "Winner: Team 0.",
    ]
