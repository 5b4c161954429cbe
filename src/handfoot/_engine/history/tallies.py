"""What an onlooker with a good memory knows. It is told only what a spectator sees."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypeAlias

import attrs

from handfoot._basics.immutable import immutable
from handfoot._cards.cards import Card, in_hand_order
from handfoot._model import events as ev
from handfoot._model.moves import Move, Take

Known: TypeAlias = tuple[tuple[Card, ...], ...]
"""By seat, cards that are sure to be in its hand."""


def known_after(known: Known, seat: int, move: Move, events: Iterable[ev.Event]) -> Known:
    hands = [Counter(cards) for cards in known]
    if isinstance(move, Take):  # Its claim came from the hand, and not from the cards taken.
        hands[seat] |= Counter(move.cards)
    for event in events:
        match event:
            case ev.RoundDealt():
                return ((),) * len(known)
            case ev.PileTaken():
                hands[event.seat] += Counter([event.top, *(() if event.waiting else event.cards)])
            case ev.ClaimCollected():
                hands[event.seat] += Counter(event.cards)
            case ev.MeldLaid() | ev.MeldExtended():
                hands[event.seat] -= Counter(event.cards)
            case ev.CardDiscarded() | ev.RedThreeLaid():
                hands[event.seat] -= Counter([event.card])
    return tuple(in_hand_order(hand.elements()) for hand in hands)


@immutable
@attrs.frozen(kw_only=True)
class SeatStats:
    """What one seat has done in a game so far.

    Attributes:
        books_closed: The melds that it made into books.
        wilds_melded: The twos and jokers that it melded.
        piles_taken: How often it took the pile. Drawing its top card does not count.
        times_out: How often it went out.
    """

    books_closed: int
    wilds_melded: int
    piles_taken: int
    times_out: int


def stats_of(
    seat: int, played: Sequence[tuple[Move, Sequence[ev.Event]]], outs: Sequence[int | None]
) -> SeatStats:
    """From the seat's own moves with their events, and who went out of each round."""
    events = [event for _, caused in played for event in caused]
    melded = [it.cards for it in events if isinstance(it, ev.MeldLaid | ev.MeldExtended)]
    return SeatStats(
        books_closed=sum(isinstance(event, ev.BookClosed) for event in events),
        wilds_melded=sum(card.is_wild for cards in melded for card in cards),
        piles_taken=sum(isinstance(move, Take) for move, _ in played),
        times_out=outs.count(seat),
    )
