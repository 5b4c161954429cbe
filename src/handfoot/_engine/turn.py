"""What the player whose turn it is can see. Legality reads nothing else."""

from handfoot._model.rules import Rules
from handfoot._model.state import Player, State
from handfoot._model.view import PlayerView, View


class Turn:
    """The same facts from a state as from that player's view, so that both get one verdict."""

    __slots__ = (
        "claimed",
        "fill_due",
        "foot_size",
        "hand",
        "in_foot",
        "permission",
        "pile",
        "rules",
        "stock_size",
        "team",
        "unready",
    )

    def __init__(self, at: State | View) -> None:
        seat = at.turn
        if isinstance(at, State):
            player = at.players[seat]
            self.hand = player.hand
            self.foot_size = len(player.foot)
            self.stock_size = len(at.stock)
        else:
            self.hand = at.hand
            self.foot_size = at.players[seat].foot_size
            self.stock_size = at.stock_size
        self.in_foot = not self.foot_size
        self.rules = at.rules
        self.team = at.teams[seat % len(at.teams)]
        self.pile = at.pile
        self.claimed = at.claimed
        self.fill_due = at.fill_due
        self.permission = at.permission
        # The first partner whose foot stands in the way of going out, and whether it is picked up.
        self.unready = None if at.rules.partner_foot == "ignored" else _unready_partner(at)

    @property
    def lacks_permission(self) -> bool:
        return self.rules._asks and not self.permission


def foot_is_ready(rules: Rules, partner: Player | PlayerView) -> bool:
    """Whether a seat has done with its foot what its partners need in order to go out."""
    if rules.partner_foot == "played":
        return partner.played_from_foot
    return partner.in_foot or rules.partner_foot == "ignored"


def _unready_partner(at: State | View) -> tuple[int, bool] | None:
    sides = len(at.teams)
    for seat in range(at.turn % sides, len(at.players), sides):
        if seat != at.turn and not foot_is_ready(at.rules, at.players[seat]):
            return seat, at.players[seat].in_foot
    return None
