"""The bot that plays anything legal."""

import attrs

from handfoot._basics.arguments import valid_seed
from handfoot._basics.immutable import immutable
from handfoot._engine.moves.listing import legal_moves
from handfoot._model.moves import Move
from handfoot._model.view import View
from handfoot.bots._bot import seat_to_act
from handfoot.bots._chance import pick


@immutable
@attrs.frozen
class RandomBot:
    """Picks uniformly among the legal moves. It is a baseline, and hardly ever goes out.

    Attributes:
        seed: What its choices follow from. The same seed and view give the same move.
    """

    seed: int = attrs.field(default=0, converter=valid_seed, repr=False)

    def choose(self, view: View) -> Move:
        """A legal move.

        Raises:
            InvalidStateError: If it is not the view of the seat to act, or the game is over.
        """
        seat_to_act(view)
        return pick(legal_moves(view), self.seed, view)
