"""The meld that a move would make, for a custom rule to look at."""

from handfoot._cards.cards import joined
from handfoot._engine.moves.draft import new_meld
from handfoot._engine.moves.legality import not_a_table
from handfoot._engine.rules.claims import melded_at_once
from handfoot._engine.rules.pile import pickup_of
from handfoot._house.rulebook import rulebook_of
from handfoot._model.moves import Add, Lay, Move, Take, not_a_move
from handfoot._model.state import State
from handfoot._model.table import Meld
from handfoot._model.view import View


def meld_after(at: State | View, move: Move) -> Meld | None:
    """The meld that a `Lay`, `Add` or `Take` would make, with the cards that it had before.

    The move is not checked, so `CustomRule.forbids` may call this. It is None for any other move,
    and for one that melds no card, names no meld of the team, or takes a pile that is not there.

    Args:
        at: The state, or anyone's view: only what is public is read.
        move: A move by the player whose turn it is.
    """
    if not isinstance(at, State | View):
        raise not_a_table(at)
    if not isinstance(move, Lay | Add | Take):
        if not isinstance(move, Move):
            raise not_a_move(move)
        return None
    rulebook, cards = rulebook_of(at), move.cards
    if isinstance(move, Take):
        if not (at.pile and rulebook.pickup_size) or (move.depth is not None and move.depth < 1):
            return None
        cards = melded_at_once(pickup_of(at.rules, rulebook, at.pile, 0, move.depth), cards)
    melds = at.teams[at.turn % len(at.teams)].melds
    index = None if isinstance(move, Lay) else move.meld
    if not cards or not (index is None or 0 <= index < len(melds)):
        return None
    return new_meld(rulebook.melds, cards if index is None else joined(melds[index].cards, cards))
