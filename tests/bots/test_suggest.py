"""Hints: the bot's own move, with its reason in words."""

import random
import re

import pytest

import handfoot as hf
from handfoot.bots import HeuristicBot, discard_risk, play
from handfoot.bots._hint_texts import HINTS
from tests.bots.claims import CLAIMS, checked_hint
from tests.bots.hinted import POSITIONS
from tests.bots.situations import EXPERT, LOOSE, SIX_QUEENS, asked, table
from tests.properties.hidden import twin


def hint(state, bot=EXPERT, lang="en"):
    return bot.suggest(hf.view(state, state.to_act), lang=lang)


def assert_explained(seen, bot):
    english, portuguese = bot.suggest(seen), bot.suggest(seen, lang="pt")
    assert english.move == portuguese.move == bot.choose(seen)
    assert english.code == portuguese.code
    assert english.message != portuguese.message
    for message in (english.message, portuguese.message):
        assert re.fullmatch(r"[A-Z0-9É](?:[^.{}]|\.\d)+\.", message)


@pytest.mark.parametrize("key", POSITIONS)
def test_each_reason_is_given_in_its_position(key):
    state = POSITIONS[key]()
    seen = hf.view(state, state.to_act)
    assert checked_hint(state, EXPERT).key == key
    assert hint(state).code == key.partition(".")[0]
    assert_explained(seen, EXPERT)


def test_every_sentence_has_a_position():
    assert set(HINTS) - set(POSITIONS) == {"say_yes.at_once"}
    assert set(CLAIMS) <= set(HINTS)
    beginners = hint(asked("3H 4D"), HeuristicBot(skill="beginner"))
    assert beginners.message == HINTS["say_yes.at_once"]


def test_a_newcomer_with_two_aces_and_a_joker_is_told_why_to_wait():
    state = table(f"AH AS JK {LOOSE}")
    assert isinstance(hint(state).move, hf.Discard)
    assert hint(state).message == (
        "You could open now, but it would cost a joker, and there is time to wait."
    )
    assert hint(state, lang="pt").message == (
        "Você poderia abrir agora, mas custaria um joker, e ainda dá tempo de esperar."
    )


def test_the_facts_are_those_of_the_table():
    rules = hf.Rules(red_book_bonus=700, black_book_bonus=400)
    message = hint(table(f"2C {LOOSE}", [SIX_QUEENS], rules)).message
    assert re.search(r"queens for 400, .* worth 700 points", message)
    for packets, name in [((), "foot"), ((11,), "knee"), ((5, 5), "next packet")]:
        rules = hf.Rules(extra_packets=packets, decks=6)
        assert hint(table("QS", ["QC QD QH"], rules)).message.endswith(f"pick up your {name}.")


TABLES = {
    **{name: {"preset": name} for name in hf.PRESETS},
    "threes claim": {"preset": "family", "meld_threes": "always", "pickup_threes": True},
    "packet ends turn": {"preset": "family", "packet_ends_turn": True},
    "no last discard": {"preset": "family", "final_discard": "forbidden"},
}


@pytest.mark.parametrize("name", TABLES)
def test_every_position_of_a_game_has_a_true_hint_that_hidden_cards_do_not_change(name):
    rules = hf.parse_rules({**TABLES[name], "rounds": 1})
    start, rng = hf.new_game(rules, seed=2), random.Random(2)
    bots = [HeuristicBot(1, skill) for skill in ("expert", "club", "expert", "beginner") * 2]
    bots = bots[: start.rules.players]
    for state in [start, *(state for _, state in play(start, bots))][:-1]:
        seat = state.to_act
        seen = hf.view(state, seat)
        assert_explained(seen, bots[seat])
        checked_hint(state, bots[seat])
        if state.ply % 10 == 0 and seen.hand:
            other, card = hf.view(twin(state, seat, rng), seat), rng.choice(seen.hand)
            assert bots[seat].suggest(other) == bots[seat].suggest(seen)
            assert discard_risk(other, card) == discard_risk(seen, card)


def test_bad_arguments_are_refused():
    state = hf.new_game(seed=1)
    with pytest.raises(hf.InvalidStateError, match="seat 0 is to act"):
        EXPERT.suggest(hf.view(state, 1))
    with pytest.raises(hf.ParseError, match="no language 'xx'"):
        hint(state, lang="xx")
