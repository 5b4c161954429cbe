"""Under any rules, every legal move can be made from the page, and nothing else is offered."""

import json

from hypothesis import given, settings

import handfoot as hf
from examples.table.form import review
from examples.table.game import Game
from examples.table.offers import offer
from examples.table.screen import screen
from examples.table.store import Saved
from examples.table.taps import moves_at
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
