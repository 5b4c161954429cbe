"""Trying a plan's moves on the engine, since a plan knows nothing of bans or custom rules."""

from collections.abc import Iterator
from typing import Protocol

from handfoot._engine.moves.legality import check
from handfoot._engine.moves.staging import is_undoable, staged
from handfoot.bots._meld_moves import in_playing_order, move_of
from handfoot.bots._melding import Plan, Step
from handfoot.bots._worth import Worth


class Planner(Protocol):
    def __call__(self, worth: Worth, /, *, refused: frozenset[Step]) -> Plan: ...


def rehearsed(worth: Worth, planner: Planner) -> Plan:
    """The best plan that can be played to its end. It is made afresh without each refused step."""
    refused: frozenset[Step] = frozenset()
    while True:
        plan = planner(worth, refused=refused)
        if not (_is_in_doubt(worth, plan) and (more := frozenset(_refused_steps(worth, plan)))):
            return plan
        refused |= more


def _is_in_doubt(worth: Worth, plan: Plan) -> bool:
    """Under the options alone, a step that fails spoils only a plan that is all or nothing."""
    reading = worth.reading
    return bool(reading.rulebook.forbidding) or plan.empties_hand or not reading.team.opened


def _refused_steps(worth: Worth, plan: Plan) -> Iterator[Step]:
    view = worth.reading.view
    for step in in_playing_order(worth, plan):
        move = move_of(worth, step, view.hand)
        if check(view, move) is not None:
            yield step
        elif is_undoable(view, move):
            view = staged(view, move)
        else:
            return  # It brings new cards, and with them a new plan.
