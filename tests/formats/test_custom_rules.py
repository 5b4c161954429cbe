"""A game with custom rules travels in every format, to a process that has registered them."""

import json
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import islice
from multiprocessing import get_context

import pytest
from pydantic import TypeAdapter, ValidationError

import handfoot as hf
from examples.custom_rules import ManyBooks, MostOpenMelds, NoMatchingDiscard
from handfoot import pydantic
from handfoot.bots import HeuristicBot, play, simulate
from tests.formats.validators import validator


@hf.custom_rule("motto")
class Motto(hf.CustomRule):
    """Its fields have the names of a record's own settings."""

    names: str = ""
    seed: int = 0
    format: bool = False

    def line(self, lang="en"):
        return self.names

    def forbids(self, view, move):
        return self.format and isinstance(move, hf.Discard) and move.card.is_wild


RULES = hf.Rules(rounds=1, custom=[MostOpenMelds(2), NoMatchingDiscard(), ManyBooks(books=1)])
ODD = Motto('"Zoë" #1 \\ 1234567890\xa0\u2013 \U0001f0a1\u200d', -(2**53 - 1), True)


@cache
def game():
    start = hf.Game(RULES, seed=7)
    for move, _ in islice(play(start.state, [HeuristicBot(seat) for seat in range(4)]), 40):
        start = start.play(move)
    return start


def test_rules_hold_each_custom_rule_as_its_name_and_fields():
    assert hf.to_data(RULES)["custom"] == {
        "many_books": {"books": 1, "bonus": 1000},
        "most_open_melds": {"limit": 2},
        "no_matching_discard": {},
    }
    assert hf.to_data(hf.Rules())["custom"] == {}
    typed = {"format": 2, "custom": {"most_open_melds": {}}}
    assert hf.from_data(hf.Rules, typed) == hf.Rules(custom=[MostOpenMelds()])


def test_the_game_is_saved_recorded_and_sent():
    state, record = game().state, game().record
    for value in state, hf.view(state, 1), record:
        assert hf.from_json(type(value), hf.to_json(value)) == value
        validator(type(value)).validate(hf.to_data(value))
    assert hf.Game.from_record(hf.parse_record(hf.format_record(record))) == game()
    adapter = TypeAdapter(pydantic.State)
    assert adapter.validate_json(adapter.dump_json(state)) == state


def test_any_value_of_a_field_survives():
    record = hf.Record(hf.Rules(custom=[ODD]), 7, [], ["Ana"])
    assert hf.from_json(hf.Record, hf.to_json(record)) == record
    assert hf.parse_record(hf.format_record(record).encode()) == record
    refusal = hf.check(hf.position(record.rules, hands={0: "2C 4H 5H"}), hf.Discard("2C"))
    assert hf.from_json(hf.Violation, hf.to_json(refusal)) == refusal
    assert (refusal.facts.rule, refusal.message) == ("motto", ODD.names)


def test_under_its_own_heading_a_field_is_not_taken_for_a_setting_of_the_record():
    text = 'format = 2\nseed = 7\n[custom.motto]\nseed = 3\nnames = "Hi"\n[moves]'
    assert hf.parse_record(text) == hf.Record(hf.Rules(custom=[Motto("Hi", 3)]), 7, [])


@pytest.mark.parametrize(
    ("custom", "error", "cause"),
    [
        ('{"most_open": {}}', hf.InvalidRulesError, "'most_open' is not registered"),
        ('{"os.system": {}}', hf.ParseError, "custom: each key is a name"),
        ('{"motto": {"sead": 1}}', hf.InvalidRulesError, "no field 'sead'"),
        ('{"motto": {"seed": true}}', hf.InvalidRulesError, "must be a whole number"),
        ('{"motto": {"seed": 1.5}}', hf.ParseError, "custom.motto.seed: expected"),
        ('{"motto": {"seed": 1, "seed": 2}}', hf.ParseError, "custom.motto.seed: is given twice"),
        ('{"motto": {}, "motto": {}}', hf.ParseError, "custom.motto: is given twice"),
        ('{"motto": {"names": "M\ufffdo"}}', hf.InvalidRulesError, "Save the file as UTF-8"),
        ('["motto"]', hf.ParseError, "custom: expected an object"),
    ],
)
def test_a_bad_custom_rule_is_refused_with_its_cause(custom, error, cause):
    with pytest.raises(error, match=cause):
        hf.from_json(hf.Rules, f'{{"format": 2, "custom": {custom}}}')


def test_pydantic_places_an_unregistered_rule():
    save = hf.to_data(game().state)
    save["rules"]["custom"]["nobodys"] = {}
    with pytest.raises(ValidationError) as caught:
        TypeAdapter(pydantic.State).validate_python(save)
    (fault,) = caught.value.errors()
    assert (fault["type"], fault["loc"]) == ("handfoot_rules", ("rules", "custom"))


def test_rules_that_were_read_before_get_a_rule_that_has_been_defined_again():
    for wording in "First.", "Second.":

        @hf.custom_rule("redefined")
        class Redefined(hf.CustomRule):
            def line(self, lang="en", wording=wording):
                return wording

        loaded = hf.from_data(hf.Rules, {"format": 2, "custom": {"redefined": {}}})
        assert loaded.custom[0].line() == wording


def test_another_process_simulates_the_same_games():
    with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as pool:
        there = simulate(RULES, [HeuristicBot], games=1, seed=3, executor=pool)
    assert there == simulate(RULES, [HeuristicBot], games=1, seed=3)


ELSEWHERE = """
import json, sys
import handfoot as hf

save, record, text = json.load(sys.stdin)
loaders = [
    lambda: hf.from_json(hf.State, save),
    lambda: hf.Game.from_record(hf.from_json(hf.Record, record)).state,
    lambda: hf.Game.from_record(hf.parse_record(text)).state,
]
for load in loaders:
    try:
        load()
    except hf.InvalidRulesError as error:
        print(str(error).partition("\\n")[0])
assert "examples.custom_rules" not in sys.modules
import examples.custom_rules

print([hf.to_json(load()) == save for load in loaders])
"""


def test_another_process_refuses_the_game_until_it_has_registered_the_rules(request):
    record = game().record
    stored = json.dumps([hf.to_json(game().state), hf.to_json(record), hf.format_record(record)])
    *refusals, loaded = subprocess.check_output(
        [sys.executable, "-c", ELSEWHERE], input=stored, text=True, cwd=request.config.rootpath
    ).splitlines()
    assert ["'many_books' is not registered" in refusal for refusal in refusals] == [True] * 3
    assert loaded == "[True, True, True]"
