"""The bot that moves for an absent player."""

import attrs

from handfoot._basics.arguments import valid_seed
from handfoot._basics.immutable import immutable
from handfoot._engine.moves.legality import check
from handfoot._engine.moves.listing import legal_moves
from handfoot._model.moves import Answer, Deal, Draw, Move
from handfoot._model.table import ANSWER, DRAW, PLAY
from handfoot._model.view import View
from handfoot.bots._bot import seat_to_act
from handfoot.bots._reading import Reading
from handfoot.bots._turn import discard_or_what_is_owed, first_legal
from handfoot.bots._weights import EXPERT
from handfoot.bots._worth import Worth


@immutable
@attrs.frozen
class PassiveBot:
    """Moves for an absent player, and commits that player's team to as little as it can.

    It draws, melds only what the turn owes, discards the least useful card, and says yes.
    It takes from the pile only if a custom rule forbids it to draw.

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
        if view.phase is DRAW:
            return Draw() if check(view, Draw()) is None else legal_moves(view)[0]
        if view.phase is not PLAY:
            return Answer(True) if view.phase is ANSWER else Deal()
        wanted = discard_or_what_is_owed(Worth(Reading(view, seat, EXPERT)), self.seed)
        return first_legal(view, wanted).move
