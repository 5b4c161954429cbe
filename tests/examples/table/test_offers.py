"""Under any rules, every legal move can be made from the page, and nothing else is offered."""

import json

import attrs
import pytest
from hypothesis import given, settings

import handfoot as hf
from examples.table.form import OPTIONS, review, starts
from examples.table.game import Game
from examples.table.offers import offer
from examples.table.screen import screen
from examples.table.store import Saved
from examples.table.taps import moves_at
from examples.table.words import WORDS
from handfoot import testing

SAMPLE = 40  # Moves tried at each position.


def moves_of(buttons):
    sent = (data for button in buttons for data in button["sends"].get("moves", []))
    return [hf.from_data(hf.Move, data) for data in sent]


@settings(max_examples=80)
@given(testing.states(testing.rules(), phases=["draw", "play", "answer", "round_over"]))
def test_every_legal_move_has_a_button_or_a_place_that_glows(state):
    seat = state.to_act
    shown = screen(Game(Saved(state, [], {}, {seat: "key"}, "expert")), seat, "pt", [seat], 0)
    json.dumps(shown)
    for side in shown["sides"]:  # A packet that waits for books says whose they must be.
        locks = zip(side["needs"]["packet_books"], shown["pickups"], strict=True)
        assert all(f"lock.{pickup}" in WORDS["en"] for books, pickup in locks if books)
    view, legal = hf.view(state, seat), hf.legal_moves(state)
    for place in range(0, len(legal), len(legal) // SAMPLE + 1):
        move = legal[place]
        cards = [move.card] if isinstance(move, hf.Discard) else getattr(move, "cards", [])
        offered = offer(view, cards, "en")
        reachable = moves_of([*offered["buttons"], *shown["tools"]])
        reachable += [it for spot in offered["glow"] for it in moves_at(view, cards, spot)]
        assert move in reachable
        assert [it for it in reachable if hf.check(view, it)] == []


@settings(max_examples=60)
@given(testing.rules())
def test_any_rules_come_back_whole_from_the_form(rules):
    assert hf.parse_rules(json.loads(json.dumps(review(rules, "pt")))["values"]) == rules


@pytest.mark.parametrize("top", ["3S", "9D", "2C"])
def test_melding_before_the_draw_is_not_taken_for_a_pickup(top):
    table = {"melds": {0: ["KH KS KD"]}, "pile": top, "phase": "draw"}
    view = hf.view(hf.position(hf.preset("family"), hands={0: "KC 4C 5C"}, **table), 0)
    king = hf.parse_cards("KC")
    (move,) = moves_at(view, king, 0)
    assert hf.check(view, move).message == offer(view, king, "en")["prompt"] == "Draw first."


@pytest.mark.parametrize("preset", hf.PRESETS)
@pytest.mark.parametrize("name", ["teams", "decks"])
def test_setting_the_teams_or_the_decks_starts_from_the_table_as_it_is(preset, name):
    rules = hf.preset(preset, players=5)
    set_by_hand = attrs.evolve(rules, **{name: starts(rules)[name]})
    assert (set_by_hand.team_count, set_by_hand.deck_count) == (rules.team_count, rules.deck_count)
    assert starts(rules).keys() <= OPTIONS.keys()
