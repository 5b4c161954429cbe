"""The hints find a plan exactly when the naive search does, and it plays through."""

import handfoot as hf
from tests.oracle.custom import Referee
from tests.oracle.plans import fewest_wilds_to_open, has_a_way_out
from tests.oracle.search import TooManyWaysError
from tests.properties.exploring import explore, explore_custom_rules, missing
from tests.properties.hidden import twin
from tests.properties.invariants import went_out, without_custom_rules
from tests.properties.situations import on_a_yes

BUDGET = 10_000


def planned(hint, state, rng):
    """The plan, which is the same from a view and whatever the hidden cards are."""
    plan, seat = hint(state), state.to_act
    assert hint(hf.view(state, seat)) == hint(twin(state, seat, rng)) == plan
    others = [None, *(other for other in range(state.rules.players) if other != seat)]
    assert hint(hf.view(state, rng.choice(others))) is None
    assert state.phase == "play" or plan is None
    return plan


def by_search(question, state):
    try:
        return question(Referee(state, BUDGET))
    except TooManyWaysError:
        return "beyond the budget"


def opening_holds(state, rng):
    plan, team = planned(hf.plan_opening, state, rng), state.rules.team_of(state.turn)
    if state.phase != "play":
        return []
    if state.teams[team].opened:
        assert plan == ()
        return []
    can_meld = any(isinstance(move, hf.Lay | hf.Add) for move in hf.legal_moves(state))
    assert (plan is not None) == can_meld, plan
    if plan is None:
        return ["no opening"]
    assert all(isinstance(move, hf.Lay | hf.Add) for move in plan)
    side = hf.apply_all(state, plan).teams[team]
    assert side.opened, plan
    wilds = sum(card.is_wild for meld in side.melds for card in meld.cards)
    fewest = by_search(fewest_wilds_to_open, state)
    assert fewest in (wilds, "beyond the budget"), (plan, fewest)
    return [f"{min(wilds, 2)} wilds" if fewest == wilds else fewest, f"{min(len(plan), 2)} melds"]


def going_out_holds(state, rng):
    plan = planned(hf.plan_going_out, state, rng)
    if state.phase != "play":
        return []
    found = by_search(has_a_way_out, state)
    assert found in (plan is not None, "beyond the budget"), (plan, found)
    if plan is None:
        return [found or "no way out"]
    assert hf.Ask() not in plan
    asks, seat = hf.Ask() in hf.legal_moves(state), state.turn
    after = hf.apply_all(on_a_yes(state), plan)
    assert not after.players[seat].hand, plan
    assert went_out(after) == (seat if state.out_seat is None else state.out_seat), plan
    with_threes = [m for m in plan if isinstance(m, hf.Lay) and m.cards[0].rank == "3"]
    return [f"{min(len(plan), 3)} moves", *["on a yes"] * asks, *["threes"] * bool(with_threes)]


def test_an_opening_is_planned_whenever_a_meld_is_legal_and_with_the_fewest_wilds():
    seen = explore(opening_holds, 2000)
    assert not missing(seen, "no opening", "0 wilds", "1 wilds", "2 wilds", "1 melds", "2 melds")
    assert seen["beyond the budget"] < seen["0 wilds"] / 4


def test_going_out_is_planned_exactly_when_there_is_a_way():
    seen = explore(going_out_holds, 1500)
    assert not missing(seen, "no way out", "1 moves", "2 moves", "3 moves", "on a yes", "threes")
    assert seen["beyond the budget"] < seen["no way out"] / 4


def test_both_plans_are_exact_under_custom_rules():
    def holds(state, rng):
        yield from opening_holds(state, rng)
        yield from going_out_holds(state, rng)
        for hint in hf.plan_opening, hf.plan_going_out:
            plan, usual = hint(state), hint(without_custom_rules(state))
            if plan != usual:
                yield hint, "another plan" if plan else "no plan"

    hints = hf.plan_opening, hf.plan_going_out
    changes = [(hint, change) for hint in hints for change in ("another plan", "no plan")]
    seen = explore_custom_rules(holds, 250, *changes, "1 wilds", "2 melds", "3 moves", "on a yes")
    assert seen["beyond the budget"] < seen["no way out"] / 10
