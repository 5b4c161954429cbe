"""Which options decide a verdict: the oracle gives another with that option at its default."""

from collections import Counter
from contextlib import suppress

import attrs

import handfoot as hf
from tests.oracle.house import house
from tests.oracle.outcomes import outcome
from tests.oracle.search import TooManyWaysError
from tests.oracle.verdicts import Oracle

# These make the table itself, so a position cannot be judged without them.
OF_THE_TABLE = {"players", "teams", "decks", "extra_decks", "jokers_per_deck"}
DECISIONS = ("legality", "reason", "outcome")
DEFAULTS = hf.Rules()
DECIDING = [option.name for option in hf.OPTIONS if option.name not in OF_THE_TABLE]


def changed_options(rules):
    return [name for name in DECIDING if getattr(rules, name) != getattr(DEFAULTS, name)]


def decided_by(option, state, judged, budget):
    """Count the moves whose legality, reason or outcome depends on the option."""
    packets = [house(state.rules, state.round, name).extra_packets for name in (None, option)]
    seen, keeps_packets = Counter(), len(packets[0]) == len(packets[1])
    state = state if keeps_packets else without_packets(state)
    oracle = Oracle(hf.view(state, state.to_act), budget, without=option)
    with suppress(TooManyWaysError):
        for move, verdict in judged.items():
            if verdict == "custom_rule":
                continue
            reason, was_legal = oracle.refusal(move), isinstance(verdict, hf.State)
            seen[option, "tried"] += 1
            if was_legal != (reason is None):
                seen[option, "legality"] += 1
            elif reason:
                seen[option, "reason"] += reason != verdict
            else:
                is_fresh = keeps_packets or move == hf.Deal()
                after = verdict if is_fresh else without_packets(verdict)
                seen[option, "outcome"] += outcome(state, move, oracle, option) != after
    return seen


def without_packets(state):
    return attrs.evolve(state, players=[attrs.evolve(p, packets=()) for p in state.players])
