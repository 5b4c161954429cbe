"""Moves that can be undone, which a player can try out with nothing but their own view."""

from handfoot._cards.cards import ALL_CARDS
from handfoot._engine.lookahead.outlook import UNSEEN, Outlook
from handfoot._engine.moves.by_options import outlook_after
from handfoot._engine.moves.effects import advance
from handfoot._engine.moves.seeing import filled_in, seen_by
from handfoot._engine.rules.packets import next_packet, sizes_down
from handfoot._engine.rules.quotas import book_count
from handfoot._engine.rules.turn import Turn
from handfoot._model.moves import Add, Lay, Move, Take
from handfoot._model.state import State
from handfoot._model.view import View


def is_undoable(at: State | View, legal: Move) -> bool:
    if not isinstance(legal, Take | Lay | Add):
        return False
    return not is_final(at, outlook_after(Turn(at), legal))


def is_final(at: State | View, after: Outlook) -> bool:
    """Whether a melding move with this outlook brings anyone an unseen card, or ends the turn."""
    if after.hand[UNSEEN] or not any(after.pool()):
        return True
    rulebook, sides = after.rulebook, len(at.teams)
    if not rulebook.waits_for_books or after.owed is not None:
        return False
    books = book_count(rulebook, after.melds)
    packets = [next_packet(rulebook, player) for player in at.players[at.turn % sides :: sides]]
    return any(it and it.pickup == "team_book" and it.books <= books for it in packets)


def with_blanks(seen: View) -> State:
    """A state behind a view. One card stands for every hidden one: no undoable move reads them."""
    blank = ALL_CARDS[-1:]
    seats = [
        [
            seen.hand if seat == seen.seat else blank * player.hand_size,
            *(blank * size for size in sizes_down(player)),
        ]
        for seat, player in enumerate(seen.players)
    ]
    return filled_in(seen, seats, blank * seen.stock_size, 0)


def staged(seen: View, undoable: Move) -> View:
    """The view after a legal move that can be undone."""
    return seen_by(advance(with_blanks(seen), undoable), seen.seat)
