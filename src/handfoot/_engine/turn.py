"""What the player whose turn it is can see. Legality reads nothing else."""

from handfoot._engine.rules.going_out import unready_seats
from handfoot._engine.rules.packets import lock_on
from handfoot._model.cards import THREE
from handfoot._model.rulebook import rulebook_of
from handfoot._model.state import State
from handfoot._model.view import View


class Turn:
    """The same facts from a state as from that player's view, so that both get one verdict.

    Attributes:
        book: The rulebook of this round.
        next_size: The cards in the player's next packet, or 0 in the foot.
        lock: The books that this packet waits for, if it does.
        unready: The partners whose foot stands in the way of going out.
    """

    __slots__ = (
        "book",
        "claimed",
        "fill_due",
        "hand",
        "in_foot",
        "lock",
        "next_size",
        "out_seat",
        "permission",
        "pile",
        "rules",
        "stock_size",
        "team",
        "teams",
        "unready",
    )

    def __init__(self, at: State | View) -> None:
        seat = at.turn
        if isinstance(at, State):
            player = at.players[seat]
            self.hand = player.hand
            self.next_size = len(player.packets[0] if player.packets else player.foot)
            self.stock_size = len(at.stock)
        else:
            shown = at.players[seat]
            self.hand = at.hand
            self.next_size = shown.packet_sizes[0] if shown.packet_sizes else shown.foot_size
            self.stock_size = at.stock_size
        self.in_foot = not self.next_size
        self.rules = rules = at.rules
        self.book = book = rulebook_of(at)
        self.teams = teams = at.teams
        self.team = teams[seat % len(teams)]
        self.pile = at.pile
        self.claimed = at.claimed
        self.fill_due = at.fill_due
        self.permission = at.permission
        self.out_seat = at.out_seat
        self.lock = lock_on(book, at.players[seat], self.team) if book.waits_for_books else None
        self.unready = () if rules.partner_foot == "ignored" else unready_seats(at, seat, but=seat)

    @property
    def asks(self) -> bool:
        """Whether going out takes a yes. It does not once somebody is out."""
        return self.book.asks and self.out_seat is None

    @property
    def lacks_permission(self) -> bool:
        return self.asks and not self.permission

    @property
    def only_discards(self) -> bool:
        """Whether the player has laid the black threes that nothing but a discard may follow."""
        if not self.book.threes_go_out or self.out_seat is not None:
            return False
        return any(meld._kind == THREE for meld in self.team.melds)
