"""Hold a property in many positions, and count what they reached."""

from collections import Counter
from functools import cache
from itertools import islice, takewhile
from math import inf
from random import Random

from hypothesis import Phase
from hypothesis import strategies as st

import handfoot as hf
from handfoot import testing
from tests.properties.custom_rules import SORTS
from tests.properties.games import EXTREMES, examples, played
from tests.properties.invariants import CUSTOM_RULES, milestones
from tests.properties.situations import rest_of_turn, situation
from tests.properties.tables import THEMES, custom_table, house_rules

FAMILIES = (*hf.PRESETS, *EXTREMES, *THEMES)
CUSTOM_TABLES = dict.fromkeys(SORTS, 10) | {"realistic rules": 40, "rules by hash": 40}
CUSTOM_HAND = 8  # The most cards that are explored under custom rules, which search move by move.
SEEDS = st.integers(0, 2**32)
NO_EXPLAINING = (Phase.generate, Phase.shrink)  # It reruns a failing test hundreds of times.


def hand_size(state):
    return len(state.players[state.turn].hand)


def constructed(rules, rng, count, largest=inf):
    """Every state of the turn in so many situations, up to the first hand that is too large."""
    states = []
    for _ in range(count):
        for state in rest_of_turn(situation(rules, rng), rng):
            states.append(state)
            if hand_size(state) > largest:
                break
    return states


def dealt(rules, rng, count):
    """Some states of a round that bots play: half from anywhere in it, and half from its end."""
    first = hf.new_game(rules, seed=rng.getrandbits(32))
    later = (state for _, _, state in played(first))
    states = [first, *takewhile(lambda state: state.round == 1, later)]
    return rng.choices(states, k=count // 2) + rng.choices(states[-8:], k=count // 2)


@cache
def family(name):
    """Constructed and played positions, under a preset, or generated rules at an extreme or theme.

    They are made once for all the tests, since making them costs more than most checks do.
    """
    rng = Random(name)
    if name in hf.PRESETS:
        return constructed(hf.preset(name), rng, 80) + dealt(hf.preset(name), rng, 30)
    if name in SORTS:
        tables = [custom_table(rng, name) for _ in range(CUSTOM_TABLES[name])]
        return [state for rules in tables for state in constructed(rules, rng, 3, CUSTOM_HAND)]
    if name in THEMES:
        tables = [house_rules(rng, name) for _ in range(25)]
    else:
        tables = examples(testing.rules(**EXTREMES[name]), 15, rng.getrandbits(32))
    states = [state for rules in tables for state in constructed(rules, rng, 8)]
    return states + [state for rules in tables[-2:] for state in dealt(rules, rng, 6)]


@cache
def by_milestone(names):
    """The positions of these families, under each part of the game that they show."""
    groups = {}
    for state in (state for name in names for state in family(name)):
        # Beyond this size, one position costs as much as a hundred. The long runs take them all.
        if hand_size(state) <= (CUSTOM_HAND if state.rules.custom else 16):
            for milestone in sorted(milestones(state)):
                groups.setdefault(milestone, []).append(state)
            groups.setdefault(None, []).append(state)
    return groups


class Reached(Counter):
    """What a property has met so far. Each step of `further` holds it in one more position."""

    further = ()


def explore(holds, count, families=FAMILIES):
    """Call `holds(state, rng)` in about `count` positions. Total what it yields, and milestones.

    A third of the positions are shared equally among the milestones, so that none is left to luck.
    """
    rng, seen, groups = Random(f"{count} {families}"), Reached(), by_milestone(families)

    def hold(state):
        seen.update(milestones(state))
        try:
            seen.update(holds(state, rng))
        except Exception as error:
            error.add_note(f"The state was: {hf.to_json(state)}")
            raise

    for milestone, states in groups.items():
        share = count // 3 // len(groups) + 1 if milestone else count * 2 // 3
        for state in rng.sample(states, min(share, len(states))):
            hold(state)
    seen.further = map(hold, rng.choices(groups[None], k=10 * count))
    return seen


def explore_custom_rules(holds, count, *wanted):
    """Explore under custom rules, and insist on their hard cases and on these others."""
    seen = explore(holds, count, tuple(SORTS))
    assert not (lacking := missing(seen, *CUSTOM_RULES, "going out", *wanted)), lacking
    return seen


def missing(seen, *wanted):
    """Which of these cases were never met. A test that meets none of its hard cases is no test.

    An exploration goes on until it has met them, up to a limit. Even when seeded, the rules that
    Hypothesis generates vary with its version and with the modules that have been imported.
    """
    further = iter(seen.further if isinstance(seen, Reached) else ())
    while (lacking := [case for case in wanted if not seen[case]]) and list(islice(further, 20)):
        pass
    return lacking
