"""A bonus or a penalty that the table agrees on, outside the rules."""

import attrs

from handfoot._basics.arguments import numbered
from handfoot._basics.errors import InvalidStateError
from handfoot._engine.moves.applying import state_argument
from handfoot._engine.moves.draft import draft_of, finished
from handfoot._engine.rules.scoring import valid_points
from handfoot._model.state import State


def adjust(state: State, team: int, points: int) -> State:
    """The state after a team is given a bonus, or a penalty, in the round being played.

    Everyone sees it in `Team.adjustment`, and it is scored as `TeamScore.adjustment` when the
    round ends. It is not a move, so `ply` stays as it is.

    Args:
        state: The state before it.
        team: Who gets it.
        points: What to add, such as 100 for cutting exactly 22 cards. A penalty is negative.

    Raises:
        InvalidStateError: If no round is being played, if there is no such team, or if `points`
            is beyond a million either way.
    """
    side, points = numbered("team", team, len(state_argument(state).teams)), valid_points(points)
    if state.round_is_over:
        then = "the game is over" if state.is_over else "deal the next one first"
        raise InvalidStateError(f"only a round that is being played can be adjusted: {then}")
    game, old = draft_of(state), state.teams[side]
    game.set_team(side, attrs.evolve(old, adjustment=old.adjustment + points))
    return finished(game)
