"""Reviews of whole games, and each kind of mistake in a position."""

import random
from functools import cache
from itertools import islice

import attrs
import pytest

import handfoot as hf
from handfoot.bots import HeuristicBot, PassiveBot, RandomBot, play, review
from handfoot.bots._critique import fault_in_play, fault_in_start
from handfoot.bots._mistake_texts import MISTAKES
from handfoot.bots._review import mistake_in
from tests.bots.hinted import QUEENS, WILD_BOOK, start
from tests.bots.situations import ALL_BOOKS, LOOSE, PICKUP, RED_KINGS, SIX_QUEENS, table

BEGINNER = HeuristicBot(skill="beginner")
ANY_DEPTH = attrs.evolve(PICKUP, smaller_pickups="any")
TOP_CARD = hf.Rules(draw_from_pile=True)


@cache
def game(name, bot, rounds=1):
    rules = attrs.evolve(hf.preset(name), rounds=rounds)
    bots = [bot, *(HeuristicBot(seat) for seat in range(1, rules.players))]
    return hf.Record(rules, 5, [move for move, _ in play(hf.new_game(rules, seed=5), bots)])


def judged(state, played, lang="en"):
    moves = tuple(map(hf.parse_move, played.split(";")))
    hf.apply_all(state, moves)
    return mistake_in(hf.view(state, 0), moves, 0, lang)


BLUNDERS = {
    "bad_pickup": (start(QUEENS, "3H 3D 3S 3C QC"), "take QH QS"),
    "bad_pickup.other": (start(QUEENS, "3H 3D 3H 3D 2C JK QC", rules=ANY_DEPTH), "take QH QS"),
    "missed_pile": (start(QUEENS, "JK 2D 2C QC"), "draw"),
    "missed_pile.top": (start(LOOSE, "QS", [SIX_QUEENS], TOP_CARD, stock_size=5), "draw"),
    "early_opening": (
        table(f"9C 9D 8C 8D 2C 2D {LOOSE}"),
        "lay 9C 9D 2C; lay 8C 8D 2D; discard 5S",
    ),
    "spoiled_book": (table(f"2C {LOOSE}", [SIX_QUEENS]), "add 2C to #0; discard 5S"),
    "wasted_wild": (table(f"4C 4D 2C {LOOSE}", [RED_KINGS]), "lay 4C 4D 2C; discard 5S"),
    "wasted_wild.elsewhere": (
        table(f"2C {LOOSE}", ["9C 9D 9H 2D", "2H 2S JK JK"], WILD_BOOK),
        "add 2C to #0; discard 5S",
    ),
    "missed_packet": (table("QS 5C", ["QC QD QH"]), "discard 5C"),
    "missed_book": (table(f"QS {LOOSE}", [SIX_QUEENS], stock_size=5), "discard 10S"),
    "missed_opening": (table(f"AC AD AH AS {LOOSE}", stock_size=5), "discard 10S"),
    "missed_melds": (table(f"AC AD AH AS {LOOSE}", [RED_KINGS], stock_size=5), "discard 10S"),
    "discarded_wild": (table(f"JK {LOOSE}", [RED_KINGS]), "discard JK"),
    "kept_three": (table(f"3H {LOOSE}", [RED_KINGS], stock_size=5), "discard 5S"),
    "discarded_useful": (
        table("7C 7D 9C", [RED_KINGS], hf.Rules(rank_bonuses={"7": 5000})),
        "discard 7C",
    ),
}


@pytest.mark.parametrize("key", BLUNDERS)
def test_each_kind_of_mistake_is_named(key):
    state, played = BLUNDERS[key]
    mistake, portuguese = judged(state, played), judged(state, played, "pt")
    assert mistake.code == key.partition(".")[0]
    hf.apply_all(state, mistake.better)
    assert mistake.message != portuguese.message
    assert attrs.evolve(portuguese, message=mistake.message) == mistake
    seen, first = hf.view(state, 0), mistake.played[0]
    is_start = state.phase == "draw"
    fault = fault_in_start(seen, first) if is_start else fault_in_play(seen, mistake.played)
    assert fault.why.key == key


def test_every_sentence_has_a_position():
    assert set(BLUNDERS) == set(MISTAKES)


@pytest.mark.parametrize(
    "played",
    [
        "lay QC QD QH; lay 9C 9D 9H 9S; discard 5S",
        "lay 9C 9D 9H; lay QC QD QH; add 9S to #1; discard 5S",
        "lay QC QD QH; lay 9C 9D 9H 9S; discard 10S",
        "lay 9C 9D 9H 9S; discard 7S",
    ],
    ids=["one order", "another", "another single card", "a meld put off"],
)
def test_another_order_or_a_near_tie_is_no_mistake(played):
    assert judged(table(f"9C 9D 9H 9S QC QD QH {LOOSE}", [RED_KINGS]), played) is None


def test_wilds_spent_to_go_out_are_no_mistake():
    state = table("2C 5C", [*ALL_BOOKS, SIX_QUEENS], hf.Rules(permission="none"), in_foot=True)
    assert judged(state, "add 2C to #4; discard 5C") is None


@pytest.mark.parametrize("name", hf.PRESETS)
def test_it_finds_nothing_in_the_experts_own_game(name):
    record = game(name, HeuristicBot(7))
    assert review(record, 0) == review(record, 1) == ()


@pytest.mark.parametrize("bot", [BEGINNER, PassiveBot(), RandomBot()], ids=repr)
@pytest.mark.parametrize("name", ["family", "pennies"])
def test_mistakes_come_costliest_first_and_can_be_played_either_way(name, bot):
    record = game(name, bot)
    states, mistakes = list(hf.replay(record)), review(record, 0)
    assert mistakes
    assert [it.cost for it in mistakes] == sorted((it.cost for it in mistakes), reverse=True)
    for it in mistakes:
        assert record.moves[it.ply : it.ply + len(it.played)] == it.played != it.better
        assert hf.apply_all(states[it.ply], it.played, seat=0) == states[it.ply + len(it.played)]
        hf.apply_all(states[it.ply], it.better, seat=0)


def test_what_happened_later_changes_no_verdict():
    record = game("family", BEGINNER)
    worst = review(record, 0)[0]
    end = worst.ply + len(worst.played)
    assert review(attrs.evolve(record, moves=record.moves[:end]), 0)[0] == worst
    assert worst not in review(attrs.evolve(record, moves=record.moves[: end - 1]), 0)


def test_cards_that_the_seat_never_saw_change_no_verdict():
    rules, rng = hf.preset("family"), random.Random(3)
    pack = rng.sample(rules.pack(), len(rules.pack()))
    first = hf.new_game(rules, seed=1, packs=[pack])
    played = list(islice(play(first, [BEGINNER] * 4), 40))
    moves, last = [move for move, _ in played], played[-1][1]

    # Each seat is dealt its hand and then its foot, and the stock is the end of the pack.
    hidden, dealt = list(range(len(pack) - len(last.stock), len(pack))), rules.hand_size * 2
    for seat, player in enumerate(last.players):
        hidden += range(seat * dealt + rules.hand_size, (seat + 1) * dealt) if player.foot else ()
    other = list(pack)
    for place, source in zip(hidden, rng.sample(hidden, len(hidden)), strict=True):
        other[place] = pack[source]

    records = [hf.Record(rules, 1, moves, packs=[it]) for it in (pack, other)]
    assert list(hf.replay(records[1]))[-1].players != last.players
    assert review(records[0], 0) == review(records[1], 0) != ()


def test_bad_arguments_are_refused():
    record = hf.Record(hf.Rules(), 1, [])
    assert review(record, 0) == ()
    with pytest.raises(hf.InvalidStateError, match="seat"):
        review(record, 4)
    with pytest.raises(TypeError, match="must be a Record"):
        review("draw", 0)
    with pytest.raises(hf.IllegalMoveError):
        review(hf.Record(hf.Rules(), 1, [hf.Ask()]), 0)
    with pytest.raises(hf.ParseError, match="no language"):
        review(record, 0, lang="xx")
