import gc
import json
import pickle
from collections import OrderedDict
from enum import StrEnum
from importlib.resources import files
from types import MappingProxyType
from typing import Annotated, get_args

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator
from pydantic import PlainSerializer, TypeAdapter

import handfoot as hf
from handfoot import testing
from tests.formats.games import (
    ALL_TABLES,
    SEED,
    TABLES,
    about_to_go_out,
    every_event,
    played,
    values_at,
)
from tests.formats.schemas import current_schemas
from tests.formats.validators import SCHEMAS, shipped, validator

MOVES = [
    hf.Draw(),
    hf.Draw(from_pile=True),
    hf.Take("9H 9S"),
    hf.Take("9H 9S", depth=3),
    hf.Take((), 2),
    hf.Lay("KH KS 2C"),
    hf.Add("JK", 0),
    hf.Discard("10S"),
    hf.Ask(),
    hf.Answer(False),
    hf.Deal(),
]


def assert_travels(value):
    kind = next(kind for kind in SCHEMAS if isinstance(value, kind))
    text, data = hf.to_json(value), hf.to_data(value)
    assert json.loads(text) == data
    copies = [
        hf.from_json(kind, text),
        hf.from_data(type(value), data),
        pickle.loads(pickle.dumps(value)),
    ]
    for copy in copies:
        assert (copy, hash(copy), repr(copy)) == (value, hash(value), repr(value))
        assert hf.to_json(copy) == text
    validator(kind).validate(data)


@pytest.mark.parametrize("phase", hf.Phase)
@settings(max_examples=12)
@given(data=st.data())
def test_every_value_travels_in_every_phase(phase, data):
    asking = {"players": 4, "teams": 2, "permission": "required"} if phase == "answer" else {}
    state = data.draw(testing.states(testing.rules(**asking), phases=phase))
    for value in set(values_at(state)):
        assert_travels(value)


def test_every_move_event_and_option_travels():
    assert {type(move) for move in MOVES} == set(get_args(hf.Move))
    public = [getattr(hf, name) for name in hf.__all__]
    assert set(every_event()) == {kind for kind in public if kind in hf.Event.__subclasses__()}
    for value in [*MOVES, *every_event().values(), *hf.OPTIONS]:
        assert_travels(value)


@pytest.mark.parametrize("seed", [0, -5, SEED, 2**1024 - 1])
def test_a_record_travels_with_any_seed(seed):
    record = hf.Record(hf.preset("solo"), seed, MOVES)
    assert_travels(record)
    assert hf.to_data(record)["seed"] == str(seed)


@pytest.mark.parametrize("table", ALL_TABLES)
def test_every_state_of_a_game_loads(table):
    for state in played(ALL_TABLES[table])[1]:
        assert hf.from_json(hf.State, hf.to_json(state)) == state


def test_the_later_fields_travel():
    states = played(ALL_TABLES["knee"])[1]
    waiting = next(s for s in states if any(p.packets and p.books_closed for p in s.players))
    last_turn = hf.apply(about_to_go_out(), hf.Discard("4H"))
    assert hf.to_data(hf.needs(states[0], 0))["rank_books"] == {"7": 1}
    assert hf.to_data(hf.view(last_turn, None))["out_seat"] == 0
    facts = hf.Facts(ban="playable", rank_books={"7": 1}, alone=True)
    for value in {facts, *values_at(states[0]), *values_at(waiting), *values_at(last_turn)}:
        assert_travels(value)


def test_every_field_is_written():
    record, states = played(TABLES["small"])
    values = [*values_at(states[-1]), *MOVES, *every_event().values(), record, *hf.OPTIONS]
    for value in values:
        if not isinstance(value, hf.Card):
            fields = {field.name for field in attrs.fields(type(value)) if field.init}
            assert hf.to_data(value).keys() >= fields


@pytest.mark.parametrize("table", ALL_TABLES)
def test_a_resumed_save_goes_on_as_the_original_through_later_deals(table):
    record, states = played(ALL_TABLES[table])
    state = hf.from_json(hf.State, hf.to_json(states[25]))
    for move, original in zip(record.moves[25:], states[26:], strict=True):
        assert hf.legal_moves(state) == hf.legal_moves(states[state.ply])
        state = hf.apply(state, move)
        assert state == original
    assert state.round > states[25].round


def test_moves_read_plainly():
    assert hf.to_json([hf.Draw(), hf.Add("2c kh", 1), hf.Take("9H 9S"), hf.Answer(True)]) == (
        '[{"type":"draw","from_pile":false},{"type":"add","cards":["KH","2C"],"meld":1},'
        '{"type":"take","cards":["9H","9S"],"meld":null,"depth":null},'
        '{"type":"answer","allow":true}]'
    )
    assert hf.from_data(hf.Move, {"type": "take", "meld": 2}) == hf.Take((), 2)


def test_a_list_of_legal_moves_is_written_whole():
    moves = hf.legal_moves(hf.position(hands={0: "AH AS AD 2C 4H"}))
    assert [hf.from_data(hf.Move, item) for item in hf.to_data(moves)] == list(moves)


def test_a_missing_option_or_field_is_its_default():
    assert hf.from_data(hf.Rules, {"format": 2, "players": 6}) == hf.Rules(players=6)
    assert hf.from_data(hf.Facts, {"seat": 0}) == hf.Facts(seat=0)


def test_a_rule_file_may_be_what_to_json_writes():
    assert hf.parse_rules(hf.to_json(hf.preset("solo"))) == hf.preset("solo")


def test_the_facts_that_do_not_bear_on_a_violation_are_empty():
    data = hf.to_data(hf.check(hf.position(hands={0: "4H 4S 4D 9C"}), hf.Lay("4H 4S 4D")))
    assert data["reason"] == "opening_out_of_reach"
    facts = {name: fact for name, fact in data["facts"].items() if fact not in (None, [], {})}
    assert facts == {"needed": 50, "laid": 0, "reachable": 15}


def test_a_loaded_refusal_by_a_custom_rule_keeps_the_rules_own_sentence():
    data = {"reason": "custom_rule", "message": "No {cards}.", "facts": {"rule": "nobodys"}}
    assert hf.explain(hf.from_data(hf.Violation, data), "pt") == "No {cards}."


@pytest.mark.parametrize("reason", [it for it in hf.Reason if it is not hf.Reason.CUSTOM_RULE])
def test_a_loaded_violation_can_be_explained_whatever_its_facts(reason):
    odd = {"ranks": [None, "3"], "claims": ["existing_meld"], "cards": ["JK"], "red_books": 2}
    for facts in [{}, odd, *({"phase": phase.value} for phase in hf.Phase)]:
        data = {"reason": reason.value, "message": "{cards}", "facts": facts}
        violation = hf.from_data(hf.Violation, data)
        assert violation.message == "{cards}"
        assert hf.explain(violation, "en") != hf.explain(violation, "pt")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_a_save_opens_as_an_editor_leaves_it(encoding):
    state = hf.new_game(seed=7)
    text = hf.to_json(state, indent=2).replace("\n", "\r\n")
    assert hf.from_json(hf.State, text.encode(encoding)) == state
    assert hf.from_json(hf.State, "\ufeff" + text) == state


def test_the_order_of_keys_and_of_a_hand_does_not_matter():
    state = hf.new_game(seed=7)
    data = hf.to_data(state)
    data["players"][0]["hand"].reverse()
    loaded = hf.from_json(hf.State, json.dumps(data, sort_keys=True))
    assert hf.to_json(loaded) == hf.to_json(state)


def test_the_shipped_schemas_are_current():
    found = {file.name: shipped(file.name) for file in (files("handfoot") / "schemas").iterdir()}
    found = {name: text for name, text in found.items() if name.endswith(".json")}
    assert found == current_schemas(), "run python -m tests.regenerate"
    for text in found.values():
        Draft202012Validator.check_schema(json.loads(text))


@pytest.mark.parametrize(
    "data",
    [
        {"type": "lay"},
        {"type": "lay", "cards": ["1H"]},
        {"type": "draw", "cards": []},
        {"type": "add", "cards": [], "meld": True},
        {"type": "add", "cards": [], "meld": 1.5},
        {"type": "draw", "from_pile": None},
        {"type": "pass"},
    ],
)
def test_the_schema_and_the_codec_refuse_the_same_moves(data):
    assert not validator(hf.Move).is_valid(data)
    with pytest.raises(hf.ParseError):
        hf.from_data(hf.Move, data)


@pytest.mark.parametrize("one", ["1.0", "1e0", "0.10e1", "1.00"])
def test_the_schema_and_the_codec_both_take_a_whole_number_with_a_point(one):
    text = f'{{"type": "add", "cards": ["2C"], "meld": {one}}}'
    assert validator(hf.Move).is_valid(json.loads(text))
    for move in hf.from_json(hf.Move, text), hf.from_data(hf.Move, json.loads(text)):
        assert repr(move) == "Add(cards='2C', meld=1)"


def test_the_hints_of_to_data_resolve_in_another_module():
    model = TypeAdapter(
        Annotated[hf.Draw, PlainSerializer(hf.to_data)], config={"arbitrary_types_allowed": True}
    )
    assert model.dump_json(hf.Draw()) == b'{"type":"draw","from_pile":false}'


def test_data_of_any_mapping_and_string_types_loads():
    data = OrderedDict(hf.to_data(hf.preset("family")))
    data["first_player"] = StrEnum("First", {"IT": data["first_player"]}).IT
    assert hf.from_data(hf.Rules, MappingProxyType(data)) == hf.preset("family")


def test_what_is_kept_from_one_request_never_reaches_another():
    """Two tables take turns, and each move is legal at only one of them."""
    tables = [hf.position(hands={0: hand}, seed=7) for hand in ("4H 5H", "6H 7H 8H")]
    moves = [hf.Discard("4H"), hf.Discard("6H")]
    for here in 0, 0, 1, 1, 0:
        state = tables[here]
        assert hf.to_data(hf.view(state, 1))["players"][0]["hand_size"] == 2 + here
        assert hf.events(state, moves[here], viewer=1)[0].card == moves[here].card
        for other in (tables[1 - here], moves[here]), (state, moves[1 - here]):
            for _ in range(2):
                with pytest.raises(hf.IllegalMoveError):
                    hf.events(*other, viewer=1)


def test_rules_with_many_rounds_are_not_hoarded():
    """Each round that they list is compiled, so 128 such sets would take hundreds of megabytes."""

    def sets_alive():
        gc.collect()
        return sum(type(each) is hf.Rules and len(each.by_round) == 6 for each in gc.get_objects())

    by_round = {str(round): {"hand_size": 5 + round} for round in range(1, 7)}
    for bonus in range(30):
        hf.from_json(hf.Rules, hf.to_json(hf.Rules(by_round=by_round, going_out_bonus=bonus)))
    assert 0 < sets_alive() <= 6
