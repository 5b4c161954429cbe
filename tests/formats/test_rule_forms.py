"""Rules as web forms send them."""

from urllib.parse import parse_qsl, urlencode

import django.conf
import pytest
from django.http import QueryDict
from hypothesis import given, settings
from starlette.datastructures import FormData, QueryParams
from werkzeug.datastructures import ImmutableMultiDict

import handfoot as hf
from handfoot import testing


def django_form(query):
    if not django.conf.settings.configured:
        django.conf.settings.configure()
    return QueryDict(query)


FRAMEWORKS = {
    "starlette form": lambda query: FormData(parse_qsl(query, keep_blank_values=True)),
    "starlette query": QueryParams,
    "werkzeug": lambda query: ImmutableMultiDict(parse_qsl(query, keep_blank_values=True)),
    "django": django_form,
}
each_framework = pytest.mark.parametrize("form", FRAMEWORKS.values(), ids=FRAMEWORKS)


@each_framework
@pytest.mark.parametrize(
    ("query", "options"),
    [
        (
            "pickup_with=existing_meld&pickup_size=7&pickup_with=natural_and_wild",
            {"pickup_size": 7, "pickup_with": ["natural_and_wild", "existing_meld"]},
        ),
        (
            "opening_minimums=90&opening_minimums=60&opening_minimums=",
            {"opening_minimums": [90, 60]},
        ),
        ("extra_packets[]=5&extra_packets[]=5", {"extra_packets": [5, 5]}),
        ("upcard_rejects=&upcard_rejects=7", {"upcard_rejects": ["7"]}),
        ("smaller_pickups=&smaller_pickups=any", {"smaller_pickups": "any"}),
        ("preset=&opening_thresholds=&rank_bonuses=&red_threes_need=", {}),
        ("rank_bonuses.8=&rank_bonuses.7=1500&card_values.A=+", {"rank_bonuses": {"7": 1500}}),
        (
            "discard_bans[7][]=always&discard_bans[7][]=going_out&discard_bans.wild=",
            {"discard_bans": {"7": ["always", "going_out"]}},
        ),
        (
            "by_round.2.extra_packets=3&by_round.2.extra_packets=4&by_round[3][hand_size]=9"
            "&by_round.3.rank_books_needed.7=1&by_round.3.rank_books_needed.5=",
            {
                "by_round": {
                    "2": {"extra_packets": [3, 4]},
                    "3": {"hand_size": 9, "rank_books_needed": {"7": 1}},
                }
            },
        ),
        ("by_round.2.hand_size=&by_round.2.extra_packets=&by_round.2.rank_books_needed.7=", {}),
    ],
)
def test_no_value_is_lost(form, query, options):
    assert hf.parse_rules(form(query)) == hf.Rules(**options)


@each_framework
@pytest.mark.parametrize(
    ("query", "option"),
    [
        ("players=4&players=6", "players"),
        ("upcard=off&upcard=on", "upcard"),
        ("preset=solo&preset=family", "preset"),
        ("rank_bonuses=&rank_bonuses=", "rank_bonuses"),
        ("rank_bonuses.7=1&rank_bonuses.7=2", "rank_bonuses"),
        ("rank_bonuses.7=1&rank_bonuses[seven]=2", "rank_bonuses"),
        ("rank_bonuses.7=1&rank_bonuses=", "rank_bonuses"),
        ("rank_wilds.7=never&rank_wilds.7=counted", "rank_wilds"),
        ("by_round.2.hand_size=9&by_round.2.hand_size=8", "by_round"),
        ("by_round.2.hand_size=9&by_round.02.foot_size=8", "by_round"),
    ],
)
def test_a_repeat_is_an_error_for_anything_but_a_list(form, query, option):
    with pytest.raises(hf.InvalidRulesError, match="more than once") as caught:
        hf.parse_rules(form(query))
    assert caught.value.options == (option,)


def flat(name, value):
    if hasattr(value, "items") and value:
        return [field for key, entry in value.items() for field in flat(f"{name}.{key}", entry)]
    if isinstance(value, tuple) and value:
        return [(name, item) for item in value]
    return [(name, "" if value in (None, (), {}) else value)]


@settings(max_examples=30)
@given(testing.rules(by_round={}))
def test_any_rules_come_back_from_a_flat_form(rules):
    query = urlencode([field for o in hf.OPTIONS for field in flat(o.name, getattr(rules, o.name))])
    for form in FRAMEWORKS.values():
        assert hf.parse_rules(form(query)) == rules


def test_a_blank_list_or_table_empties_the_presets():
    rules = hf.parse_rules({"preset": "pennies", "freeze_causes": "", "rank_bonuses": {"7": ""}})
    assert (rules.freeze_causes, rules.rank_bonuses) == ((), {})


def test_a_blank_number_is_refused_since_it_could_mean_nought_or_no_change():
    with pytest.raises(hf.InvalidRulesError, match="leave it out"):
        hf.parse_rules({"preset": "family", "pickup_size": ""})


@each_framework
def test_each_problem_names_its_own_fields(form):
    with pytest.raises(hf.InvalidRulesError) as caught:
        hf.parse_rules(form("rounds=0&teams=3&rank_bonuses.7=lots&players.4=on"))
    marked = [problem.options for problem in caught.value.problems]
    assert marked == [("players.4",), ("rounds",), ("rank_bonuses",), ("teams", "players")]
    assert [str(problem) for problem in caught.value.problems] == str(caught.value).splitlines()


def test_a_flood_of_one_key_is_refused():
    with pytest.raises(hf.InvalidRulesError, match="too many"):
        hf.parse_rules(FormData([("pickup_with", "")] * 6000))
