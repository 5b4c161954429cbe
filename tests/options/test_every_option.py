"""Every value of every option changes what happens at the table."""

from collections.abc import Mapping

import pytest

import handfoot as hf
from tests.options import dealing, discards, going_out, melds, packets, pile, rounds, scoring
from tests.options.scenario import Scenario

SCENARIOS = {
    name: found
    for module in (dealing, packets, pile, melds, discards, going_out, scoring, rounds)
    for name, found in vars(module).items()
    if isinstance(found, Scenario)
}


@pytest.mark.parametrize(
    ("scenario", "value", "outcome"),
    [
        pytest.param(scenario, value, outcome, id=f"{name}-{scenario.option}={value}")
        for name, scenario in SCENARIOS.items()
        for value, outcome in scenario.outcomes
    ],
)
def test_at_the_table(scenario, value, outcome):
    assert scenario.under(value) == outcome


@pytest.mark.parametrize("name", SCENARIOS)
def test_no_two_values_come_out_alike(name):
    """So an engine that ignored the option, or took one value for another, would fail above."""
    outcomes = [outcome for _, outcome in SCENARIOS[name].outcomes]
    assert len(outcomes) > 1
    assert all(outcomes.count(outcome) == 1 for outcome in outcomes)


def parts(value):
    if isinstance(value, Mapping):
        return [*value, *(part for entry in value.values() for part in parts(entry))]
    return list(value) if isinstance(value, tuple) else [value]


@pytest.mark.parametrize("option", hf.OPTIONS, ids=lambda option: option.name)
def test_the_scenarios_cover_the_option(option):
    """Its default, its words, both booleans, None, the ends of its range and any zero within."""
    tried = [v for s in SCENARIOS.values() if s.option == option.name for v, _ in s.outcomes]
    assert option.default in [{**option.default, **v} if isinstance(v, dict) else v for v in tried]

    wanted = {*option.choices, *option.words, *[None] * option.nullable}
    if option.kind == "boolean":
        wanted |= {False, True}
    if option.minimum is not None:
        wanted |= {option.minimum, option.maximum}
    if option.kind == "integer" and option.minimum < 0:
        wanted.add(0)
    assert wanted <= {part for value in tried for part in parts(value)}
