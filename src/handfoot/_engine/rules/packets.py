"""A seat's packets: which one is next, and what it waits for."""

from typing import NamedTuple

from handfoot._house.rulebook import Packet, Rulebook
from handfoot._house.rules import Rules
from handfoot._model.state import Player
from handfoot._model.table import Team
from handfoot._model.view import PlayerView


class Lock(NamedTuple):
    """The books that a packet needs, and those that count towards it so far."""

    needed: int
    made: int
    is_own: bool = False  # Whether only the books that this player closes count.


def sizes_down(player: Player | PlayerView) -> tuple[int, ...]:
    """The size of each packet that is still down, the next one first and the foot last."""
    if player.in_foot:
        return ()
    if isinstance(player, Player):
        return (*map(len, player.packets), len(player.foot))
    return (*player.packet_sizes, player.foot_size)


def next_packet(rulebook: Rulebook, player: Player | PlayerView) -> Packet | None:
    """The rule for the packet that a seat picks up next, or None in the foot."""
    if player.in_foot:
        return None
    before_foot = player.packets if isinstance(player, Player) else player.packet_sizes
    return rulebook.packets[-1 - len(before_foot)]


def ends_turn(rules: Rules, packet: Packet | None) -> bool:
    """Whether melding the last card before this packet ends the turn."""
    return rules.packet_ends_turn and packet is not None and not packet.books


def cards_to_keep(rules: Rules, next_size: int, locked: bool) -> int:
    """The fewest cards that a player who does not go out must hold when the melding is done.

    That is a discard and one more. A packet that comes with an empty hand supplies them, unless
    `position` has made the foot a single card.

    Args:
        rules: The house rules.
        next_size: The cards in the player's next packet, or 0 in the foot.
        locked: Whether that packet waits for books.
    """
    if rules.floating:
        return 0
    return 2 if locked else 0 if next_size > 1 else 2 - next_size


def lock_of(packet: Packet, own_books: int, team: Team) -> Lock | None:
    """What a packet waits for. None if it comes with an empty hand."""
    if not packet.books:
        return None
    if packet.pickup == "own_book":
        return Lock(packet.books, own_books, is_own=True)
    return Lock(packet.books, sum(meld.book is not None for meld in team.melds))


def lock_on(rulebook: Rulebook, player: Player | PlayerView, team: Team) -> Lock | None:
    """What a seat's next packet waits for, if anything."""
    packet = next_packet(rulebook, player)
    return packet and lock_of(packet, player.books_closed, team)


def is_released(lock: Lock | None, team: Team) -> bool:
    """Whether books bring the packet. One that is closed during an opening waits for its end."""
    return lock is not None and team.opened and lock.made >= lock.needed
