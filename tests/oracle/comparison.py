"""Hold the engine to the oracle in one position."""

from collections import Counter

import handfoot as hf
from tests.oracle.search import UNSEEN, Oracle, TooManyWaysError, melds_of, ranks
from tests.properties.candidates import near_misses, plausible_moves
from tests.properties.invariants import milestones
from tests.properties.listing import up_to_suits

MOST_MOVES = 1000  # A hoard of wilds gives 100,000 candidates, which would crowd out other tables.


def compare(state, rng, budget):
    """Assert that both give the same moves, reasons and outcomes, and count what was compared."""
    view = hf.view(state, state.to_act)
    oracle = Oracle(view, budget)
    listed = Counter(map(up_to_suits, hf.legal_moves(state)))
    plausible = plausible_moves(view, rng)
    assert listed or state.is_over, f"stuck in {view}"
    assert listed <= Counter(map(up_to_suits, plausible)), f"a stray or repeated move in {view}"

    seen = Counter(["positions"])
    if len(plausible) > MOST_MOVES:
        plausible = rng.sample(plausible, MOST_MOVES)
        seen["positions with moves sampled"] = 1
    for move in plausible + near_misses(view, rng, 8, plausible):
        try:
            seen.update(["moves", compare_move(state, move, oracle, listed)])
        except TooManyWaysError:
            seen["moves beyond the budget"] += 1
            seen["positions beyond the budget"] = 1
        except AssertionError as error:
            error.add_note(f"{move} in {view}")
            raise
    return seen


def compare_move(state, move, oracle, listed):
    expected, violation = oracle.refusal(move), hf.check(state, move)
    assert (violation and violation.reason) == expected, f"{violation!r}, not {expected}"
    if expected != "cards_not_held":
        assert (up_to_suits(move) in listed) == (expected is None), "listed wrongly"
    if expected == "opening_out_of_reach":
        assert violation.facts.needed == oracle.minimum
        assert violation.facts.reachable == oracle.reachable(move), repr(violation)
    if expected is None and isinstance(move, hf.Lay | hf.Add | hf.Take):
        compare_melding(state, move, oracle)
    if expected is None and isinstance(move, hf.Discard):
        assert went_out(hf.apply(state, move)) == oracle.goes_out(oracle.now, oracle.permitted)
    return expected or f"legal {type(move).__name__}"


def compare_melding(state, move, oracle):
    expected, after = oracle.after(move), hf.apply(state, move)
    team, player = after.teams[state.rules.team_of(state.turn)], after.players[state.turn]
    assert (melds_of(team), team.opened) == (expected.melds, expected.opened)
    assert len(player.foot) == expected.foot
    assert Counter(expected.hand) - Counter(ranks(player.hand)) <= Counter({UNSEEN: 99})
    assert hf.can_undo(state, move) == (
        bool(expected.hand or expected.waiting) and UNSEEN not in expected.hand
    )
    assert went_out(after) == (not expected.hand and oracle.goes_out(expected, oracle.permitted))
    if not after.round_is_over:  # A red three that finds no replacement leaves a card fewer.
        assert len(player.hand) == len(expected.hand)
        assert len(after.claimed) + after.fill_due == len(expected.waiting)
        assert (after.turn == state.turn) == bool(expected.hand)


def went_out(state):
    return "going out" in milestones(state)
