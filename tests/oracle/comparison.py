"""Hold the engine to the oracle in one position."""

from collections import Counter

import attrs

import handfoot as hf
from tests.oracle.custom import JUDGED, MELDING, Referee
from tests.oracle.facts import check_facts
from tests.oracle.outcomes import outcome
from tests.oracle.pile import is_full
from tests.oracle.search import TooManyWaysError
from tests.oracle.table import fields
from tests.properties.candidates import near_misses, plausible_moves
from tests.properties.listing import up_to_suits

MOST_MOVES = 300  # A hoard of wilds gives 100,000 candidates, which would crowd out other tables.


def compare(state, rng, budget, judged=None):
    """Assert that both give the same moves, reasons and outcomes, and count what was compared.

    `judged` is a dictionary to fill with each move's reason, or the state that it leads to.
    """
    view = hf.view(state, state.to_act)
    oracle, judged = Referee(state, budget), {} if judged is None else judged
    listed = Counter(map(up_to_suits, hf.legal_moves(state)))
    plausible = plausible_moves(view, rng)
    assert listed or state.is_over, "stuck"
    stray = listed - Counter(map(up_to_suits, plausible))
    assert not stray, f"a stray or repeated move: {stray}"

    seen = Counter(["positions"])
    if len(plausible) > MOST_MOVES:
        plausible = rng.sample(plausible, MOST_MOVES)
        seen["positions with moves sampled"] = 1
    for move in dict.fromkeys(plausible + near_misses(view, rng, 8, plausible)):
        try:
            judged[move] = verdict = compare_move(state, move, oracle, listed)
        except TooManyWaysError:
            seen["moves beyond the budget"] += 1
            seen["positions beyond the budget"] = 1
        except AssertionError as error:
            error.add_note(f"The move was: {move}")
            raise
        else:
            is_legal = isinstance(verdict, hf.State)
            seen.update(["moves", f"legal {type(move).__name__}" if is_legal else verdict])
            seen.update(custom_cases(oracle, move, verdict))
    return seen


def custom_cases(oracle, move, verdict):
    """How the custom rules bore on a move that has been judged."""
    is_legal = isinstance(verdict, hf.State)
    if oracle.rules.custom and isinstance(move, JUDGED) and (is_legal or verdict == "custom_rule"):
        why = "forbidden" if oracle.forbidding(move) else "a dead end"
        case = f"{why}, but waived" if is_legal else why
        yield f"moves {case if oracle.objectors(move) else 'allowed'}"
        if is_legal and verdict.round_is_over:
            scores = verdict.finished_rounds[-1].teams
            yield from ["custom points"] * any(score.adjustment for score in scores)


def compare_move(state, move, oracle, listed):
    reason, violation = oracle.refusal(move), hf.check(state, move)
    assert (violation and violation.reason) == reason, f"{violation!r}, not {reason}"
    if reason != "cards_not_held":
        depth = getattr(move, "depth", None)
        is_alias = depth is not None and is_full(oracle.rules, oracle.view, depth)
        assert (up_to_suits(move) in listed) == (not reason and not is_alias), "listed wrongly"
    if reason:
        check_facts(oracle, move, violation)
        return reason
    after, expected = hf.apply(state, move), outcome(state, move, oracle)
    assert after == expected, f"another outcome: {list(differences(after, expected))}"
    if isinstance(move, MELDING):
        melds = expected.teams[state.turn % len(state.teams)].melds
        index = getattr(move, "meld", None)
        assert hf.meld_after(oracle.view, move) == melds[-1 if index is None else index]
    return after


def differences(found, expected, path=""):
    """Where two states differ, since their reprs show no card."""
    if found == expected:
        return
    if isinstance(found, tuple) and len(found) == len(expected) and path != ".stock":
        for index, pair in enumerate(zip(found, expected, strict=True)):
            yield from differences(*pair, f"{path}[{index}]")
    elif attrs.has(type(found)) and type(found) is type(expected) is not hf.Card:
        for field, value in fields(found).items():
            yield from differences(value, getattr(expected, field), f"{path}.{field}")
    else:
        yield f"{path} is {found!r:.200}, not {expected!r:.200}"
