"""An option that is short for others plays exactly as they do."""

import attrs

import handfoot as hf
from tests.properties.candidates import some_moves
from tests.properties.exploring import explore, missing

BANNABLE = ("3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "wild")


def spelled_out(rules):
    bans = {key: {*rules.discard_bans.get(key, ()), "going_out"} for key in BANNABLE}
    bans = {**rules.discard_bans, **{key: sorted(conditions) for key, conditions in bans.items()}}
    return attrs.evolve(rules, final_discard="optional", discard_bans=bans)


def test_a_forbidden_final_discard_is_an_optional_one_with_every_card_banned_from_it():
    def holds(state, rng):
        other = attrs.evolve(state, rules=spelled_out(state.rules))
        for question in hf.legal_moves, hf.plan_opening, hf.plan_going_out:
            assert list(question(state) or ["none"]) == list(question(other) or ["none"])
        for move in some_moves(hf.view(state, state.to_act), rng, 4):
            violation, expected = hf.check(state, move), hf.check(other, move)
            # Only the reason, since the option has a sentence of its own.
            assert (violation and violation.reason) == (expected and expected.reason)
            if violation:
                yield violation.reason, type(move)
            else:
                after = attrs.evolve(hf.apply(other, move), rules=state.rules)
                assert hf.apply(state, move) == after

    seen = explore(holds, 200, families=("no last discard",))
    assert not missing(seen, "going out", "cornered", "asking")
    assert not missing(seen, *(("discard_banned", verb) for verb in (hf.Lay, hf.Add)))
