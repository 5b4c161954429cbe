"""The game as one seat may see it."""

from collections.abc import Iterable

import attrs

from handfoot._basics.immutable import immutable
from handfoot._cards.card_text import sorted_cards
from handfoot._cards.cards import Card, cards_repr
from handfoot._model.score import numbers_tuple
from handfoot._model.visible import _Visible


@immutable
@attrs.frozen(kw_only=True)
class PlayerView:
    """What everyone can see of one seat.

    Attributes:
        hand_size: How many cards it holds.
        foot_size: How many cards are in its foot: 0 once that is picked up.
        in_foot: Whether the foot has been picked up.
        played_from_foot: Whether the player has melded or discarded since.
        packet_sizes: How many cards are in each packet that is still down before the foot.
        books_closed: As in `Player`.
        left: All the cards that it was caught with. Empty until the round is over.
    """

    hand_size: int
    foot_size: int
    in_foot: bool
    played_from_foot: bool
    left: tuple[Card, ...] = attrs.field(default=(), converter=sorted_cards, repr=cards_repr)
    packet_sizes: tuple[int, ...] = attrs.field(default=(), converter=numbers_tuple)
    books_closed: int = 0


def _players(players: Iterable[PlayerView]) -> tuple[PlayerView, ...]:
    return tuple(players)


@immutable
@attrs.frozen(kw_only=True)
class View(_Visible):
    """What one seat, or a spectator, may see. It is safe to send to that viewer.

    The fields not listed here are those of `State`. `str` gives `render.text`, and a notebook
    shows `render.svg`.

    Attributes:
        seat: Whose view it is, or None for a spectator.
        hand: That seat's hand. Not even its own packets are shown.
        stock_size: How many cards are in the stock.
        players: What everyone can see of each seat.
        pile: The whole pile, top card last, since every card in it was shown to all.
    """

    seat: int | None
    hand: tuple[Card, ...] = attrs.field(converter=sorted_cards, repr=cards_repr)
    stock_size: int
    players: tuple[PlayerView, ...] = attrs.field(converter=_players)

    def __str__(self) -> str:
        from handfoot.render import text  # Python looks for this method on the value itself.

        return text(self)

    def _repr_svg_(self) -> str:
        from handfoot.render import svg  # Notebooks look for this method on the value itself.

        return svg(self)
