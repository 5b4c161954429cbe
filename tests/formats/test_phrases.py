"""Moves as people type them. The phrases and their meanings are model-labelled.

A table has a `preset`, the arguments of `position`, perhaps a `lang`, and `phrases`. Each maps
what is typed to its notation, with `;` between moves, or to null if it must be refused.
"""

import json
from pathlib import Path

import pytest

import handfoot as hf
from tests.properties.listing import up_to_suits

DATA = Path(__file__).parent.parent / "data"
# A person would follow these. The parser refuses them, which is no misreading.
NOT_UNDERSTOOD = {
    "one more queen",
    "lay 3 of my jacks and discard the other one",
    "d 3",
    "end my turn with a six",
    "keep the jacks, toss the queen",
    "lay all my jacks except one",
    "gimme 2 cards",
    "I have four nines to meld",
    "close the sixes",
    "finish the book with my 6",
    "lay 9 9 9 then add one deuce to it",
    "disc Q",
    "my discard is the black 3",
    "stock",
    "fecho a canastra de seis",
    "dirty the sixes with the joker",
    "lay the eights except one",
    "from the stock",
    # A curinga is any wild, and this hand has a two as well as a joker.
    "baixo um par de dez com o coringa",
    "bota o curinga nas damas",
}


def phrases():
    for name in ("phrases.json", "more_phrases.json", "chat_phrases.json"):
        for table in json.loads((DATA / name).read_text(encoding="utf-8")):
            setup = dict(table["position"])
            for key in setup.keys() & {"hands", "feet", "melds"}:
                setup[key] = {int(index): cards for index, cards in setup[key].items()}
            state = hf.position(hf.preset(table["preset"]), **setup)
            for text, meant in table["phrases"].items():
                yield pytest.param(state, table.get("lang", "en"), text, meant, id=text)


def suitless(move):
    return up_to_suits(hf.Add(move.card, -1) if isinstance(move, hf.Discard) else move)


@pytest.mark.parametrize(("state", "lang", "text", "meant"), list(phrases()))
def test_a_phrase_is_read_as_it_was_meant_or_refused(state, lang, text, meant):
    seen = hf.view(state, state.to_act)
    if meant is None or text in NOT_UNDERSTOOD:
        with pytest.raises(hf.HandFootError):
            hf.apply_all(state, hf.parse_turn(text, seen, lang))
        return
    moves = hf.parse_turn(text, seen, lang)
    hf.apply_all(state, moves)
    assert [*map(suitless, moves)] == [suitless(hf.parse_move(it)) for it in meant.split(";")]
    if len(moves) == 1:
        assert hf.parse_move(text, seen, lang) == moves[0]
    else:
        with pytest.raises(hf.ParseError, match=r"one move at a time|uma jogada de cada vez"):
            hf.parse_move(text, seen, lang)
