"""The bot that plays like a club player."""

from collections.abc import Iterator

import attrs

from handfoot._engine.generation import legal_moves
from handfoot._engine.legality import check, outlook_after
from handfoot._engine.lookahead import could_go_out
from handfoot._engine.outlook import outlook_of
from handfoot._engine.turn import Turn
from handfoot._model.arguments import valid_seed
from handfoot._model.cards import THREE, Card
from handfoot._model.moves import Add, Answer, Ask, Deal, Discard, Draw, Lay, Move, Take
from handfoot._model.table import ANSWER, DRAW, PLAY
from handfoot._model.view import View
from handfoot.bots import _melding
from handfoot.bots._bot import seat_to_act
from handfoot.bots._chance import pick
from handfoot.bots._plan import Plan


def go_out(plan: Plan) -> Iterator[Move]:
    if not plan.in_foot or plan.view.permission is False:
        return
    turn = Turn(plan.view)
    if not could_go_out(turn, outlook_of(turn)):
        return
    if turn.lacks_permission:
        yield Ask()
    for move in legal_moves(plan.view):
        if isinstance(move, Lay | Add) and could_go_out(turn, outlook_after(turn, move)):
            yield move
    yield Discard(plan.view.hand[0])


def _discard(plan: Plan, seed: int) -> Move:
    def use(card: Card) -> tuple[int, int]:
        if card._kind == THREE:
            return 0, -plan.cost(card)
        return (99 if card.is_wild else len(plan.naturals[card._kind])), plan.cost(card)

    uses = {card: use(card) for card in plan.view.hand}
    least = min(uses.values())
    return Discard(pick([card for card in uses if uses[card] == least], seed, plan.view))


_HABITS = (
    go_out,
    _melding.open_cheaply,
    _melding.close_black_books,
    _melding.build_wild_books,
    _melding.play_naturals,
    _melding.spend_wilds,
)


@attrs.frozen
class HeuristicBot:
    """Plays like a sensible club player, under any rules.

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
            takes = [m for m in legal_moves(view) if isinstance(m, Take)]
            return next((m for m in takes if not any(c.is_wild for c in m.cards)), Draw())
        if view.phase is ANSWER:
            return Answer(True)
        if view.phase is not PLAY:
            return Deal()
        plan = Plan(view, seat)
        for habit in _HABITS:
            for move in habit(plan):
                if check(view, move) is None:
                    return move
        discard = _discard(plan, self.seed)
        return discard if check(view, discard) is None else legal_moves(view)[0]
