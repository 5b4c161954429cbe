"""Whether each seat's hand and packets are ones that it could have."""

from collections import Counter
from collections.abc import Iterable

from handfoot._basics.errors import InvalidStateError
from handfoot._cards.cards import RED_THREES, Card
from handfoot._engine.rules.packets import is_released, lock_on, sizes_down
from handfoot._engine.validation.card_checks import card_count
from handfoot._house.rulebook import rulebook_of
from handfoot._house.rules import Rules
from handfoot._model.table import DRAW
from handfoot._model.view import View

_SMALLEST_PACKET = 2


def validate_hand(rules: Rules, hand: Iterable[Card], path: str) -> None:
    if rules.red_threes == "laid" and not RED_THREES.isdisjoint(hand):
        raise InvalidStateError("red threes are laid under these rules, so a hand holds none", path)


def validate_players(seen: View) -> None:
    finished = seen.round_is_over
    for seat, player in enumerate(seen.players):
        path = f"players[{seat}]"
        if player.hand_size < 0 or player.foot_size < 0:
            raise InvalidStateError("a size is negative", path)
        if player.in_foot != (not player.foot_size):
            raise InvalidStateError("in_foot must mean an empty foot", path)
        if player.played_from_foot and not player.in_foot:
            raise InvalidStateError("the foot is not in play", path)
        _validate_packets(seen, seat, path)
        if not player.hand_size and not _may_be_empty(seen, seat):
            raise InvalidStateError("the hand is empty", f"{path}.hand")
        caught = card_count(player) if finished else 0
        if len(player.left) != caught:
            raise InvalidStateError(f"must hold {caught} cards", f"{path}.left")
    last = len(seen.players) - 1
    if seen.seat is not None and not 0 <= seen.seat <= last:
        raise InvalidStateError(f"must be from 0 to {last}", "seat")
    size = 0 if seen.seat is None else seen.players[seen.seat].hand_size
    if len(seen.hand) != size:
        raise InvalidStateError(f"must hold {size} cards", "hand")
    validate_hand(seen.rules, seen.hand, "hand")
    if finished and seen.seat is not None:
        missing = Counter(seen.hand) - Counter(seen.players[seen.seat].left)
        if missing:
            raise InvalidStateError("is not among the cards that the seat was caught with", "hand")


def _validate_packets(seen: View, seat: int, path: str) -> None:
    rulebook, player = rulebook_of(seen), seen.players[seat]
    most = 0 if player.in_foot else len(rulebook.packets) - 1
    if len(player.packet_sizes) > most:
        raise InvalidStateError(f"there are at most {most}", f"{path}.packets")
    if player.books_closed and not rulebook.counts_own_books:
        raise InvalidStateError("is 0 under these rules", f"{path}.books_closed")
    if player.books_closed < 0:
        raise InvalidStateError("cannot be negative", f"{path}.books_closed")
    # The look-ahead counts on a packet for a discard and one card more. It knows one exception.
    sizes = sizes_down(player) if rulebook.packets[-1].books else player.packet_sizes
    if sizes and min(sizes) < _SMALLEST_PACKET:
        raise InvalidStateError(f"a packet has at least {_SMALLEST_PACKET} cards", path)
    team = seen.teams[seat % len(seen.teams)]
    if is_released(lock_on(rulebook, player, team), team) and not seen.round_is_over:
        raise InvalidStateError("the books have released a packet that is still down", path)


def _may_be_empty(seen: View, seat: int) -> bool:
    rulebook, player = rulebook_of(seen), seen.players[seat]
    if seen.round_is_over:
        return True
    if seat == seen.turn and seen.phase is not DRAW:
        return False
    if player.in_foot and seen.out_seat is not None:
        return True
    no_refill = player.in_foot or lock_on(rulebook, player, seen.teams[seat % len(seen.teams)])
    return bool(no_refill) and (seen.rules.floating or rulebook.can_corner)
