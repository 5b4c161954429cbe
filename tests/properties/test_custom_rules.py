"""However a custom rule is written, every game ends and every bot plays by it.

The other files of this folder hold their own properties under custom rules too.
"""

from collections import Counter
from random import Random

import attrs

import handfoot as hf
from tests.oracle.scoring import cards_of, team_score
from tests.oracle.verdicts import Oracle
from tests.properties.candidates import some_moves
from tests.properties.custom_rules import SORTS, Everything, Tried, registered
from tests.properties.exploring import explore, explore_custom_rules, missing
from tests.properties.games import BOTS, checked_rounds
from tests.properties.invariants import CUSTOM_RULES, END_GAME, milestones
from tests.properties.tables import custom_table

SMALL = hf.Rules(
    decks=2,
    rounds=1,
    hand_size=5,
    foot_size=3,
    book_size=4,
    pickup_size=2,
    opening_minimums=[30],
    red_books_needed=0,
    black_books_needed=1,
)


def test_every_bot_ends_a_game_under_every_sort_of_rule():
    rng, seen = Random(0), Counter()
    for sort in SORTS:
        for bot in BOTS:
            (states,) = checked_rounds(custom_table(rng, sort, SMALL), rng.getrandbits(32), bot, 50)
            assert states[-1].is_over
            seen.update(name for state in states[::-5] for name in milestones(state))
    assert not missing(seen, *CUSTOM_RULES, "foot", "going out", "empty stock")


def test_every_bot_chooses_a_legal_move():
    def holds(state, rng):
        for bot in () if state.is_over else BOTS:
            move = bot(rng.getrandbits(32)).choose(hf.view(state, state.to_act))
            assert not hf.check(state, move), (bot, move)
            yield type(move)

    explore_custom_rules(holds, 200, hf.Draw, hf.Take, hf.Lay, hf.Add, hf.Discard, hf.Ask)


def with_only(rule, state):
    return attrs.evolve(state, rules=attrs.evolve(state.rules, custom=[rule]))


def test_a_rule_that_forbids_everything_changes_no_move():
    def holds(state, rng):
        assert list(hf.legal_moves(with_only(Everything(), state))) == list(hf.legal_moves(state))
        return ()

    assert not missing(explore(holds, 60), *END_GAME, "cornered")


@registered
class Watchful(Tried):
    """Checks what it is shown. It forbids each discard, so that the search goes on."""

    def forbids(self, view, move):
        assert view.seat == view.to_act == view.turn
        assert isinstance(move, hf.Draw | hf.Take | hf.Lay | hf.Add | hf.Discard)
        assert not Oracle(view, budget=100_000).refusal(move), move
        return isinstance(move, hf.Discard)


def test_a_rule_is_shown_only_the_movers_view_and_moves_that_the_options_allow():
    def holds(state, rng):
        state = with_only(Watchful(), state)
        for hint in hf.plan_opening, hf.plan_going_out:
            hint(state)
        for move in some_moves(hf.view(state, state.to_act), rng, 3):
            yield (violation := hf.check(state, move)) and violation.reason

    explore_custom_rules(holds, 40, None, "custom_rule", "too_many_wilds")


def test_score_team_adds_the_points_of_custom_rules():
    def holds(state, rng):
        rules, side = state.rules, state.rules.team_of(state.turn)
        team = state.teams[side]
        table = {
            "melds": [meld.cards for meld in team.melds],
            "left": [c for seat in rules.seats_of(side) for c in cards_of(state.players[seat])],
            "red_threes": len(team.red_threes),
            "went_out": team.opened and rng.random() < 0.5,
        }
        expected = team_score(rules, **table)
        assert hf.score_team(rules, **table) == expected
        assert hf.score_team(rules, **table, adjustment=7).total == expected.total + 7
        yield (expected.adjustment > 0) - (expected.adjustment < 0)

    explore_custom_rules(holds, 60, -1, 0, 1)
