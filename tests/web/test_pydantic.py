"""The annotations, in plain Pydantic."""

import json
import subprocess
import sys
from typing import Any

import pytest
from jsonschema import Draft202012Validator
from pydantic import BaseModel, TypeAdapter, ValidationError
from pydantic_core import PydanticSerializationError

import handfoot as hf
from handfoot import pydantic
from tests.web.values import values_by_type

STATE = hf.new_game(seed=7)


def faults(annotation, given):
    with pytest.raises(ValidationError) as caught:
        TypeAdapter(annotation).validate_python(given)
    return caught.value


@pytest.mark.parametrize("name", pydantic.__all__)
def test_a_value_is_read_and_written_as_the_library_does_it(name):
    adapter, values = TypeAdapter(getattr(pydantic, name)), values_by_type()[name]
    assert len(values) >= 5
    for value in values:
        assert adapter.validate_python(value) is value
        assert adapter.validate_python(hf.to_data(value), strict=True) == value
        assert adapter.dump_python(value) == hf.to_data(value)
        assert adapter.validate_json(adapter.dump_json(value)) == value


@pytest.mark.parametrize("mode", ["validation", "serialization"])
@pytest.mark.parametrize("name", pydantic.__all__)
def test_a_schema_fits_real_values_and_lets_only_what_is_sent_grow(name, mode):
    schema = TypeAdapter(getattr(pydantic, name)).json_schema(mode=mode)
    Draft202012Validator.check_schema(schema)
    validator, values = Draft202012Validator(schema), values_by_type()[name]
    for value in values[:: 1 + len(values) // 20]:
        validator.validate(hf.to_data(value))
    grown = hf.to_data(values[0]) | {"added_later": 1}
    assert validator.is_valid(grown) == (mode == "serialization" and name != "Move")
    assert not validator.is_valid({})


def test_a_model_of_the_same_name_as_a_definition_does_not_replace_it():
    class Take(BaseModel):
        percent: int

    class Both(BaseModel):
        move: pydantic.Move
        take: Take

    schema = Both.model_json_schema()
    listed = schema["$defs"]["Move"]["discriminator"]["mapping"]["take"]
    assert "cards" in schema["$defs"][listed.removeprefix("#/$defs/")]["properties"]
    Draft202012Validator(schema).validate({"move": {"type": "take"}, "take": {"percent": 5}})


@pytest.mark.parametrize("value", [hf.Draw(), hf.view(STATE, 0), STATE, "resign", None], ids=type)
def test_a_union_keeps_each_value_what_it_is(value):
    adapter = TypeAdapter(pydantic.Move | pydantic.View | pydantic.State | str | None)
    assert adapter.validate_json(adapter.dump_json(value, warnings="error")) == value


def test_a_state_is_never_taken_or_sent_for_a_view():
    assert faults(pydantic.View, STATE).error_count() == 1
    assert faults(pydantic.View, hf.to_data(STATE)).error_count() == 1
    with pytest.raises(PydanticSerializationError):
        TypeAdapter(pydantic.View).dump_json(STATE, warnings=False)


def test_an_error_does_not_repeat_a_save():
    save = hf.to_data(STATE) | {"turn": 9}
    error = faults(pydantic.State, save)
    assert [(fault["type"], fault["loc"]) for fault in error.errors()] == [
        ("handfoot_state", ("turn",))
    ]
    assert not [card for card in save["stock"] if card in f"{error} {error.json()}"]


def test_without_pydantic_the_import_says_what_to_install():
    program = "import sys; sys.modules['pydantic'] = None; import handfoot.pydantic"
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert "handfoot.pydantic needs Pydantic: pip install pydantic" in done.stderr


class Saved(BaseModel):
    state: pydantic.State
    moves: list[pydantic.Move]


@pytest.mark.parametrize("as_any", [False, True])
def test_exclude_and_include_reach_inside_a_value(as_any):
    saved = Saved(state=STATE, moves=[hf.Discard("3H")])
    whole = {"state": hf.to_data(STATE), "moves": hf.to_data(saved.moves)}
    public = {key: part for key, part in whole["state"].items() if key not in ("seed", "stock")}
    feet = {"state": {"players": {"__all__": {"in_foot"}}}, "moves": {0: {"type"}}}
    for filters, sent in [
        ({}, whole),
        ({"exclude": {"state": {"seed", "stock"}}}, whole | {"state": public}),
        (
            {"include": feet},
            {"state": {"players": [{"in_foot": False}] * 4}, "moves": [{"type": "discard"}]},
        ),
    ]:
        assert saved.model_dump(serialize_as_any=as_any, **filters) == sent
        assert json.loads(saved.model_dump_json(serialize_as_any=as_any, **filters)) == sent


def test_a_state_is_not_sent_from_a_field_of_any_type():
    assert TypeAdapter(Any).dump_python([hf.Ask()], mode="json") == [{"type": "ask"}]
    with pytest.raises(PydanticSerializationError, match="a State is secret"):
        TypeAdapter(Any).dump_json({"game": STATE})
