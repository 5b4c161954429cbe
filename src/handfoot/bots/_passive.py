"""The bot that moves for an absent player."""

import attrs

from handfoot._engine.moves.legality import check
from handfoot._engine.moves.listing import legal_moves
from handfoot._model.arguments import valid_seed
from handfoot._model.copying import immutable
from handfoot._model.moves import Answer, Deal, Discard, Draw, Move
from handfoot._model.table import ANSWER, DRAW, PLAY
from handfoot._model.view import View
from handfoot.bots._bot import seat_to_act
from handfoot.bots._chance import pick
from handfoot.bots._melding import cheapest_first
from handfoot.bots._pile import least_useful
from handfoot.bots._plan import Plan


@immutable
@attrs.frozen
class PassiveBot:
    """Moves for an absent player, and commits that player's team to as little as it can.

    It draws, melds only what the turn owes, discards the least useful card, and says yes.

    Attributes:
        seed: What it settles ties by. The same seed and view give the same move.
    """

    seed: int = attrs.field(default=0, converter=valid_seed, repr=False)

    def choose(self, view: View) -> Move:
        """A legal move.

        Raises:
            InvalidStateError: If it is not the view of the seat to act, or the game is over.
        """
        seat = seat_to_act(view)
        if view.phase is not PLAY:
            return (
                Draw() if view.phase is DRAW else Answer(True) if view.phase is ANSWER else Deal()
            )
        plan = Plan(view, seat)
        discard = Discard(pick(least_useful(plan), self.seed, view))
        if check(view, discard) is None:
            return discard
        return [*cheapest_first(plan), *legal_moves(view)][0]
