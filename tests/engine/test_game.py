"""`Game`, stacked packs and adjustments, case by case."""

import copy
import pickle
from collections import Counter

import attrs
import pytest

import handfoot as hf

NAMES = ["Ana", "Bo", "Cy", "Di"]
# Two players with five cards in the hand and two in the foot. A pickup takes three cards.
SMALL = hf.Rules(
    players=2,
    hand_size=5,
    foot_size=2,
    upcard=True,
    pickup_size=3,
    book_size=4,
    opening_minimums=[30],
    red_books_needed=0,
    black_books_needed=1,
    rounds=2,
)
PACK = "KH KH KS 2C 9D  4C 4D  9H 9S 5C 6C 7C  8C 8D  JS  4H QC  10H 10S"
TURN = ["draw", "lay KH KH KS 2C", "discard 9D"]
# With these, the first player goes out at once.
OUT = "KH KH KS 2C 9D  9C 4D  5H 5S 5C 6C 7C  8C 8D  JS  9H 9S"
OUT_TURN = ["draw", "lay KH KH KS 2C", "lay 9D 9H 9S", "add 9C to #1", "discard 4D"]


def played(*moves, rules=SMALL, packs=(PACK,)):
    game = hf.Game(rules, seed=7, names=NAMES[: rules.players], packs=packs)
    for move in moves:
        game = game.play(hf.parse_move(move))
    return game


def test_a_stacked_pack_is_dealt_in_order_and_the_seed_gives_the_rest():
    state = hf.new_game(SMALL, seed=7, packs=[PACK])
    assert state.players[0] == hf.Player(hand="KH KH KS 2C 9D", foot="4C 4D")
    assert state.players[1] == hf.Player(hand="9H 9S 5C 6C 7C", foot="8C 8D")
    assert state.pile + state.stock[:4] == hf.parse_cards("JS 4H QC 10H 10S")
    assert hf.from_json(hf.State, hf.to_json(state)) == state
    assert hf.new_game(SMALL, seed=8, packs=[PACK]).stock[4:] != state.stock[4:]


def test_a_whole_pack_leaves_nothing_to_the_seed_and_an_empty_one_everything():
    rules = hf.preset("pagat")
    pack = rules.pack()
    assert (len(pack), Counter(map(str, pack))["JK"]) == (5 * 54, 10)
    one, other = (hf.new_game(rules, seed=seed, packs=[pack]) for seed in (1, 2))
    assert attrs.evolve(one, seed=2) == other
    assert hf.new_game(rules, seed=1, packs=[""]).stock == hf.new_game(rules, seed=1).stock


def test_a_save_keeps_the_packs_of_later_rounds():
    over = played(*OUT_TURN, packs=[OUT, PACK]).state
    dealt = hf.apply(hf.from_json(hf.State, hf.to_json(over)), hf.Deal())
    assert dealt.players == played().state.players


def test_the_red_threes_of_a_stacked_deal_are_laid_and_logged():
    game = played(rules=attrs.evolve(SMALL, red_threes="laid"), packs=[PACK.replace("9D", "3H")])
    assert game.state.players[0].hand == hf.parse_cards("4H KH KH KS 2C")
    assert game.log(None)[:2] == (
        "Ana deals round 1 and turns up JS.",
        "Ana lays down a red three, 3H.",
    )


@pytest.mark.parametrize(
    ("packs", "error", "cause"),
    [
        (["", "KH " * 5], hf.InvalidStateError, r"packs\[1\]\[4\]: KH is one too many: .* 4"),
        (["", "", ""], hf.InvalidStateError, r"more than the game's 2 round"),
        (iter(str, None), hf.InvalidStateError, r"more than the game's 2 round"),
        (["k k k"], hf.ParseError, "needs a suit"),
        ("KH KS", TypeError, "one entry for each round"),
        (SMALL.pack(), TypeError, "one entry for each round"),
        ([{"KH", "KS"}], TypeError, "in order"),
    ],
)
def test_a_pack_that_cannot_be_dealt_is_refused(packs, error, cause):
    with pytest.raises(error, match=cause):
        hf.new_game(SMALL, packs=packs)


@pytest.mark.parametrize("kind", [hf.State, hf.Record])
def test_a_stored_pack_is_checked_without_naming_its_cards(kind):
    data = hf.to_data(played().state if kind is hf.State else played().record)
    data["packs"].append(["QH"] * 5)
    with pytest.raises(hf.InvalidStateError, match=r"packs\[1\]\[4\]: this card is one too many"):
        hf.from_data(kind, data)


def test_an_adjustment_is_public_and_is_scored_with_its_round():
    plain = played(*OUT_TURN, packs=[OUT])
    game = played(packs=[OUT]).adjust(1, 100).adjust(1, -30)
    assert (game.state.ply, hf.view(game.state, None).teams[1].adjustment) == (0, 70)
    for move in OUT_TURN:
        game = game.play(hf.parse_move(move))
    assert [team.adjustment for team in game.state.finished_rounds[0].teams] == [0, 70]
    assert hf.score(game.state).totals[1] == hf.score(plain.state).totals[1] + 70
    assert hf.from_json(hf.State, hf.to_json(game.state)) == game.state
    assert game.play(hf.Deal()).state.teams[1].adjustment == 0


def test_an_adjustment_counts_towards_thresholds_and_the_target():
    rules = attrs.evolve(SMALL, opening_minimums=[30, 90], opening_thresholds=[5000])
    for target, phase in (None, "round_over"), (5000, "game_over"):
        state = hf.adjust(
            hf.new_game(attrs.evolve(rules, target_score=target), packs=[OUT]), 1, 6000
        )
        for move in OUT_TURN:
            state = hf.apply(state, hf.parse_move(move))
        assert state.phase == phase
        if target is None:
            assert [team.minimum for team in hf.apply(state, hf.Deal()).teams] == [30, 90]
    assert hf.score(state).winners == (1,)


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (
            lambda: played(*OUT_TURN, packs=[OUT]).adjust(0, 5),
            hf.InvalidStateError,
            "deal the next",
        ),
        (lambda: played().adjust(2, 5), hf.InvalidStateError, "team must be from 0 to 1"),
        (lambda: played().adjust(0, 10**7), hf.InvalidStateError, "to 1,000,000"),
        (lambda: played().adjust(0, 1.5), TypeError, "points must be an int"),
        (lambda: hf.adjust(played(), 0, 5), TypeError, "a State"),
        (lambda: played().at(1), hf.InvalidStateError, "ply must be from 0 to 0"),
        (lambda: played().log(2), hf.InvalidStateError, "viewer must be from 0 to 1"),
        (lambda: played().play("draw"), TypeError, "parse_move"),
        (lambda: played().play(hf.Draw(), seat=1), hf.IllegalMoveError, "turn"),
        (lambda: hf.Game(names="Ana"), TypeError, "a list of names"),
        (lambda: hf.Game(SMALL, names=NAMES), hf.InvalidStateError, "more names than the 2"),
        (lambda: hf.Game(names=["x" * 101]), hf.InvalidStateError, "at most 100"),
        (lambda: hf.Game(names=["Jo\udce3o"]), hf.InvalidStateError, "UTF-8"),
        (lambda: hf.Game.from_record("draw"), TypeError, "a Record"),
        (lambda: hf.format_record(played()), TypeError, "game.record"),
        (lambda: hf.to_json(played()), TypeError, "game.record"),
        (lambda: hf.from_json(hf.Game, "{}"), TypeError, "Game.from_record"),
        (lambda: hf.Record(SMALL, 7, [], adjustments=[(1, 0, 5)]), hf.InvalidStateError, "ply"),
        (lambda: hf.Record(SMALL, 7, [], adjustments=[(0, 5)]), TypeError, "ply, team and points"),
    ],
)
def test_bad_input_is_told_its_cause(call, error, cause):
    with pytest.raises(error, match=cause):
        call()


def test_a_batch_is_all_or_nothing_and_each_of_its_moves_is_remembered():
    drawn, (lay, discard) = played("draw"), map(hf.parse_move, TURN[1:])
    assert drawn.play(lay, discard) == played(*TURN)
    assert drawn.play(lay, discard).at(2) == drawn.play(lay)
    with pytest.raises(hf.IllegalMoveError) as caught:
        drawn.play(lay, discard, hf.Draw())
    assert (caught.value.index, caught.value.violation.reason) == (2, "move_after_reveal")
    assert drawn == played("draw") == drawn.play()


def test_undoing_goes_to_the_start_of_this_turn_and_then_of_the_one_before():
    game = played(*TURN).adjust(0, 100).play(hf.Draw()).adjust(1, 50)
    assert game.undo_turn() == played(*TURN).adjust(0, 100) == game.at(3)
    assert game.undo_turn().undo_turn() == played() == played().undo_turn()
    assert played(*OUT_TURN, "deal", packs=[OUT]).undo_turn() == played(packs=[OUT])


def test_the_log_is_each_viewers_own():
    game = played("draw").adjust(0, 100).adjust(1, -1)
    assert game.log(0) == (
        "Ana deals round 1 and turns up JS.",
        "Ana is to play.",
        "Ana draws 4H QC.",
        "Bonus for Ana: 100 points.",
        "Penalty for Bo: 1 point.",
    )
    assert game.log(1)[2] == game.log(None)[2] == "Ana draws 2 cards."
    assert game.log(0, lang="pt")[3] == "Bônus para Ana: 100 pontos."
    assert hf.Game(seed=7).adjust(1, 5).log(0)[-1] == "Bonus for Team 1: 5 points."


def test_what_was_taken_is_known_once_it_is_in_the_hand_and_until_it_is_played():
    game = played(*TURN, "take 9H 9S")
    assert game.known() == {0: (), 1: hf.parse_cards("JS")}
    assert game.play(hf.Discard("JS")).known() == {0: (), 1: ()}
    waiting = played(
        *TURN,
        "take 9H 9S",
        rules=attrs.evolve(SMALL, opening_minimums=[45]),
        packs=[PACK.replace("6C 7C", "5D 5H")],
    )
    assert waiting.known()[1] == ()
    assert waiting.play(hf.Lay("5C 5D 5H")).known()[1] == hf.parse_cards("JS")


def test_a_claim_does_not_use_up_a_card_that_it_takes():
    assert played(*TURN, "take 9H 9S", packs=[PACK.replace("JS", "9H")]).known()[1] == (
        hf.parse_cards("9H")
    )


def test_the_statistics_count_each_seats_own_play():
    assert list(map(attrs.astuple, played(*TURN, "take 9H 9S").stats())) == [
        (1, 1, 0, 0),
        (0, 0, 1, 0),
    ]
    ana, _ = played(*OUT_TURN, "deal", packs=[OUT]).stats()
    assert (ana.books_closed, ana.wilds_melded, ana.piles_taken, ana.times_out) == (2, 1, 0, 1)


def test_a_game_is_a_value_that_shows_no_card():
    game = played(*TURN)
    assert repr(game) == "<Game: round 1, draw, to_act=1, ply=3>"
    assert "KH" not in repr(game.record)
    assert copy.deepcopy(game) is game
    assert len({game, played(*TURN), hf.Game.from_record(game.record), game.adjust(0, 0)}) == 2
    with pytest.raises(AttributeError):
        game.state = None


def test_a_long_game_is_pickled_and_dropped_without_recursion():
    game = played()
    for _ in range(3000):
        game = game.adjust(0, 1)
    copied = pickle.loads(pickle.dumps(game))
    assert (copied, copied.known()) == (game, {0: (), 1: ()})
