"""A move as the words on a button."""

from handfoot._engine.moves.legality import not_a_table
from handfoot._engine.rules.claims import split
from handfoot._engine.rules.pile import pickup_of
from handfoot._house.rulebook import rulebook_of
from handfoot._language.catalogue import translator
from handfoot._language.lang import Lang
from handfoot._model.moves import Draw, Move, Take
from handfoot._model.state import State
from handfoot._model.view import View
from handfoot._wording.buttons import draw_label, plain_label, take_label


def describe_move(move: Move, at: State | View, *, lang: Lang = "en") -> str:
    """A move in a few words for a button, such as "Add K♠ to the black book of kings".

    No two of a position's legal moves get the same words. The move is not checked.

    Args:
        move: A move by the player whose turn it is, or a partner's answer.
        at: The state, or anyone's view: only what is public is read.
        lang: `"en"`, `"pt"` or a gettext catalogue.
    """
    if not isinstance(at, State | View):
        raise not_a_table(at)
    say, rulebook = translator(lang), rulebook_of(at)
    melds = at.teams[at.rules.team_of(at.turn)].melds
    stock_size = len(at.stock) if isinstance(at, State) else at.stock_size
    if isinstance(move, Draw):
        count = min(rulebook.draw_count - move.from_pile, stock_size)
        return draw_label(say, count, at.pile[-1:] if move.from_pile else ())
    if isinstance(move, Take) and at.pile and rulebook.pickup_size and (move.depth or 0) >= 0:
        pickup = pickup_of(at.rules, rulebook, at.pile, stock_size, move.depth)
        melded, _ = split(pickup, move.cards)
        return take_label(say, move, melds, melded, 1 + len(pickup.others) + pickup.from_stock)
    return plain_label(say, move, melds)
