"""What the player whose turn it is can see. Legality reads nothing else."""

from handfoot._cards.cards import THREE, Card
from handfoot._engine.rules.going_out import Unready, unready_seats
from handfoot._engine.rules.packets import Lock, ends_turn, lock_on, next_packet, sizes_down
from handfoot._model.state import State
from handfoot._model.table import Team
from handfoot._model.view import View


class Turn:
    """The same facts from a state as from that player's view, so that both get one verdict.

    A step makes two of these, so what few moves need is looked up only when it is asked for.

    Attributes:
        rulebook: The compiled rules of this round.
        next_size: The cards in the player's next packet, or 0 in the foot.
        is_locked: Whether this packet waits for books.
    """

    __slots__ = (
        "_at",
        "hand",
        "in_foot",
        "is_locked",
        "next_size",
        "pile",
        "rulebook",
        "rules",
        "team",
    )

    def __init__(self, at: State | View) -> None:
        seat, teams = at.turn, at.teams
        if isinstance(at, State):
            player = at.players[seat]
            self.hand = player.hand
            self.next_size = len(player.packets[0] if player.packets else player.foot)
        else:
            shown = at.players[seat]
            self.hand = at.hand
            self.next_size = shown.packet_sizes[0] if shown.packet_sizes else shown.foot_size
        self._at = at
        self.pile = at.pile
        self.in_foot = not self.next_size
        self.rules = rules = at.rules
        self.rulebook = rulebook = rules._rulebooks[at.round]
        self.team = teams[seat % len(teams)]
        self.is_locked = False
        if rulebook.waits_for_books and (packet := next_packet(rulebook, at.players[seat])):
            self.is_locked = packet.books > 0
        if self.next_size == 1 and ends_turn(rules, next_packet(rulebook, at.players[seat])):
            self.next_size = 2  # Nothing is played from it, so it is as good as one with a discard.

    @property
    def lock(self) -> Lock | None:
        """The books that the next packet waits for, if it does."""
        at = self._at
        return lock_on(self.rulebook, at.players[at.turn], self.team) if self.is_locked else None

    @property
    def foot_is_next(self) -> bool:
        return len(sizes_down(self._at.players[self._at.turn])) == 1

    @property
    def teams(self) -> tuple[Team, ...]:
        return self._at.teams

    @property
    def claimed(self) -> tuple[Card, ...]:
        return self._at.claimed

    @property
    def fill_due(self) -> int:
        return self._at.fill_due

    @property
    def permission(self) -> bool | None:
        return self._at.permission

    @property
    def out_seat(self) -> int | None:
        return self._at.out_seat

    @property
    def stock_size(self) -> int:
        return len(self._at.stock) if isinstance(self._at, State) else self._at.stock_size

    @property
    def unready(self) -> tuple[Unready, ...]:
        """The partners whose foot stands in the way of going out."""
        return unready_seats(self._at, self._at.turn, but=self._at.turn)

    @property
    def asks(self) -> bool:
        """Whether going out takes a yes. It does not once somebody is out."""
        return self.rulebook.asks and self.out_seat is None

    @property
    def lacks_permission(self) -> bool:
        return self.asks and not self.permission

    @property
    def only_discards(self) -> bool:
        """Whether the player has laid the black threes that nothing but a discard may follow."""
        if not self.rulebook.threes_go_out or len(self.hand) > 1 or self.out_seat is not None:
            return False
        return any(meld._kind == THREE for meld in self.team.melds)
