"""Declaring a custom rule, and holding some in `Rules`."""

import pickle

import attrs
import pytest

import handfoot as hf
from examples.custom_rules import ManyBooks, MostOpenMelds


class Worded(hf.CustomRule):
    def line(self, lang="en"):
        return "A rule."


@hf.custom_rule("quoted")
class Quoted(hf.CustomRule):
    text: "str"
    loud: bool = False

    def __attrs_post_init__(self):
        if not self.text:
            raise ValueError("the text is empty")

    def line(self, lang="en"):
        return f"{self.text}\n# {lang}"


def test_a_rule_is_a_frozen_value():
    rule = MostOpenMelds(limit=2)
    assert rule == MostOpenMelds(2) != MostOpenMelds()
    assert len({rule, pickle.loads(pickle.dumps(rule))}) == 1
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        rule.limit = 3


def test_rules_differ_by_their_custom_rules_and_not_by_the_order():
    rules = hf.Rules(custom=[MostOpenMelds(2), ManyBooks()], by_round={2: {"hand_size": 9}})
    same = attrs.evolve(rules, custom={"many_books": {}, "most_open_melds": {"limit": 2}})
    assert len({rules, same, pickle.loads(pickle.dumps(rules))}) == 1
    assert rules != attrs.evolve(rules, custom=[MostOpenMelds(3), ManyBooks()])
    assert rules.for_round(2).custom == rules.custom
    assert repr(hf.Rules(custom=[MostOpenMelds()])) == "Rules(custom=(MostOpenMelds(limit=3),))"
    assert "custom" not in [option.name for option in hf.OPTIONS]


def test_the_sheet_has_each_line_as_plain_text():
    sheet = hf.describe(hf.Rules(custom=[Quoted("<b>"), MostOpenMelds()]), "pt-BR")
    assert "- Uma equipe pode ter no máximo 3 jogos abertos.\n- &#60;b&#62; &#35; pt\n" in sheet
    assert "Also at this table" not in hf.describe(hf.Rules())


@pytest.mark.parametrize(
    ("custom", "cause"),
    [
        (MostOpenMelds(), "must be a list"),
        ([MostOpenMelds], r"the class MostOpenMelds \(call it\)"),
        (["most_open_melds"], "must hold custom rules"),
        ([Worded()], "Worded has no name"),
        ([MostOpenMelds(), MostOpenMelds(2)], "'most_open_melds' twice"),
        ({"most_open_meld": {}}, "not registered.*Did you mean 'most_open_melds'"),
        ({"most_open_melds": 2}, "table of its fields"),
        ({"most_open_melds": {"limt": 2}}, "no field 'limt'.*Did you mean 'limit'"),
        ({"most_open_melds": {"limit": True}}, "limit must be a whole number"),
        ({"most_open_melds": {"limit": 2**53}}, "limit must be within"),
        ({"quoted": {}}, "needs a value for text"),
        ({"quoted": {"text": ""}}, "the text is empty"),
        ({"quoted": {"text": "a\nb"}}, "one line"),
        ({"quoted": {"text": "a", "loud": 1}}, "loud must be true or false"),
    ],
)
def test_what_cannot_be_custom_rules(custom, cause):
    with pytest.raises(hf.InvalidRulesError, match=cause) as caught:
        hf.Rules(custom=custom)
    assert caught.value.options == ("custom",)


@pytest.mark.parametrize(
    ("base", "fields", "cause"),
    [
        (object, {}, "subclass of CustomRule"),
        (hf.CustomRule, {}, "needs a line"),
        (Worded, {"share": float}, "must be annotated as bool, int or str"),
        (Worded, {"points": int}, "needs another name"),
    ],
)
def test_what_cannot_be_declared(base, fields, cause):
    with pytest.raises(TypeError, match=cause):
        hf.custom_rule("undeclared")(type("Rule", (base,), {"__annotations__": fields}))
    with pytest.raises(hf.InvalidRulesError, match="not registered"):
        hf.Rules(custom={"undeclared": {}})


def test_a_name_is_plain_and_belongs_to_one_class():
    with pytest.raises(TypeError, match=r"as in @custom_rule\("):
        hf.custom_rule(Worded)
    with pytest.raises(hf.InvalidRulesError, match="small letters"):
        hf.custom_rule("Most melds")
    with pytest.raises(
        hf.InvalidRulesError, match=r"already registered, as examples\.custom_rules"
    ):
        hf.custom_rule("many_books")(type("Other", (Worded,), {}))


def test_a_class_that_is_defined_again_takes_its_own_place():
    *_, newest = [hf.custom_rule("again")(type("Again", (Worded,), {})) for _ in range(2)]
    assert hf.Rules(custom={"again": {}}).custom == (newest(),)
