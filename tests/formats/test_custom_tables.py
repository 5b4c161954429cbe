"""Custom rules in rule files, forms and score pads."""

import json
import sys

import pytest

import handfoot as hf
from handfoot._formats.score_pads import score_pad
from tests.formats.translated import assert_translated


@hf.custom_rule("table_prize")
class TablePrize(hf.CustomRule):
    prize: int = 3
    doubled: bool = False
    título: str = "Ours"

    def line(self, lang="en"):
        return f"{self.título}:\n{self.prize} for going out."

    def points(self, finish):
        return self.prize * (1 + self.doubled) * finish.went_out


@hf.custom_rule("fieldless")
class Fieldless(hf.CustomRule):
    def line(self, lang="en"):
        return "No singing."


@pytest.mark.parametrize(
    "written",
    [
        "custom = { table_prize = { prize = 2, doubled = true } }",
        'custom.table_prize.prize = "2"\ncustom.table_prize.doubled = "yes"',
        "[Custom.Table Prize]\nPrize = 2.0\nDoubled = True",
        "[custom]\ntable-prize = { prize = 2, doubled = true }",
        json.dumps({"custom": {"table_prize": {"prize": 2, "doubled": True}}}),
        {"custom.table_prize.prize": "2", "custom[table_prize][doubled]": "on"},
        {"custom": [TablePrize(2, True)]},
    ],
    ids=range(7),
)
def test_a_rule_is_read_however_it_is_spelt(written):
    assert hf.parse_rules(written) == hf.Rules(custom=[TablePrize(2, True)])


@pytest.mark.parametrize("written", ["custom = {}", {"custom": ""}, '{"custom": []}'])
def test_an_empty_table_is_no_rule(written):
    assert hf.parse_rules(written) == hf.Rules()


@pytest.mark.parametrize(
    "text", ["", "6", "true", "unset", " a = True # 'x\" \\ ", "Mão 🃏 a\xa0b\u200b", "." * 200]
)
def test_a_template_gives_the_same_rules_whatever_a_field_holds(text):
    rules = hf.Rules(custom=[TablePrize(-(2**53) + 1, True, text), Fieldless()], by_round={"2": {}})
    template = hf.format_rules(rules)
    assert "# No singing.\ncustom.fieldless = {}\n" in template
    assert hf.parse_rules(template.encode()) == rules


@pytest.mark.parametrize(
    ("written", "complaint"),
    [
        ("custom.table_prise = {}", "not registered. The program has to define it"),
        ("custom.table_prise = {}", "Did you mean 'table_prize'?"),
        ("custom.table_prize.prise = 2", "no field 'prise'. Did you mean 'prize'?"),
        ("custom.table_prize.x = 2", "Its fields are: prize, doubled, título."),
        ('custom.table_prize.prize = "two"', "prize must be a whole number, not 'two'"),
        ("custom.table_prize.prize = 1.000", "must be a whole number, not '1.000'"),
        ("custom.table_prize.prize = true", "must be a whole number"),
        ("custom.table_prize.doubled = 1", "must be true or false"),
        ("custom.table_prize.título = 1", "must be text"),
        ('custom.table_prize.título = "a\\u001b"', "one line"),
        ('custom.table_prize.título = "M\ufffdo"', "Save the file as UTF-8"),
        ("custom.table_prize = 2", "a table of its fields, or {}"),
        ("custom.fieldless = false", "a table of its fields, or {}"),
        ('custom = ["fieldless"]', "by its name: custom = {"),
        ("custom.fieldless = {}\ncustom.Fieldless = {}", "more than once"),
        ("custom.table_prize = { prize = 1, Prize = 2 }", "more than once"),
        ("[custom.table_prize]\nprize = 1\nplayers = 6", "players is inside custom.table_prize"),
        ("[custom]\nplayers = 6", "players is inside custom."),
        ("[by_round.2]\ncustom.fieldless = {}", "custom cannot change by round"),
        ("table_prize = { prize = 2 }", "go under [custom.table_prize]"),
    ],
    ids=range(20),
)
def test_a_fault_is_named(written, complaint):
    with pytest.raises(hf.InvalidRulesError) as caught:
        hf.parse_rules(written)
    assert complaint in str(caught.value)
    assert not isinstance(caught.value, TypeError)
    assert_translated(caught.value)


def test_one_error_has_the_faults_of_the_options_and_of_each_rule():
    with pytest.raises(hf.InvalidRulesError) as caught:
        hf.parse_rules("rounds = 0\ncustom = { one = {}, table_prize = { x = 1 } }")
    assert [it.options for it in caught.value.problems] == [("custom",), ("custom",), ("rounds",)]


def test_a_name_is_never_imported(monkeypatch):
    monkeypatch.delitem(sys.modules, "colorsys", raising=False)
    with pytest.raises(hf.InvalidRulesError, match="'colorsys' is not registered"):
        hf.parse_rules("custom.colorsys = {}")
    assert "colorsys" not in sys.modules


def test_a_pad_scores_a_rule_from_cards_but_not_from_counts():
    pad = "[rules.custom.table_prize]\nprize = 7\n[[rounds]]\n"
    pad += '[[rounds.teams]]\nmelds = "k k k"\nwent_out = true\n[[rounds.teams]]\n'
    assert score_pad(f'{pad}left = "4"'.encode()).totals == (137, -5)
    with pytest.raises(hf.ParseError, match=r"team 1: .*'table_prize' needs the cards") as caught:
        score_pad(f"{pad}left = 5".encode())
    assert_translated(caught.value)
