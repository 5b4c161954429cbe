"""The eight moves. `str(move)` is the notation that `parse_move` reads."""

from typing import TypeAlias

import attrs

from handfoot._basics.arguments import flag, whole, wrong_type
from handfoot._basics.immutable import immutable
from handfoot._cards.card_text import one_card, sorted_cards
from handfoot._cards.cards import Card, cards_repr


def _index(meld: int) -> int:
    return whole("meld, an index into the team's melds,", meld)


def _optional_index(meld: int | None) -> int | None:
    return None if meld is None else _index(meld)


def _allow(allow: bool) -> bool:
    return flag("allow", allow)


def _from_pile(from_pile: bool) -> bool:
    return flag("from_pile", from_pile)


def _depth(depth: int | None) -> int | None:
    return None if depth is None else whole("depth", depth)


@immutable
@attrs.frozen(repr=False)
class Draw:
    """Start the turn by drawing from the stock: `draw` or `draw pile`.

    Attributes:
        from_pile: Whether the top discard is one of the cards drawn, under `draw_from_pile`.
    """

    from_pile: bool = attrs.field(default=False, converter=_from_pile)

    def __str__(self) -> str:
        return "draw pile" if self.from_pile else "draw"

    def __repr__(self) -> str:
        return "Draw(from_pile=True)" if self.from_pile else "Draw()"


@immutable
@attrs.frozen(weakref_slot=False, repr=False)
class Take:
    """Start the turn by taking the pile: `take 9H 9S`, `take 9H 9S to #2` or `take to #2`.

    Attributes:
        cards: The hand cards that claim the top card.
        meld: The index of the team's meld that they and the top card join. None starts one.
        depth: How many cards to take, under `smaller_pickups`: `take 9H 9S depth 3`. None is the
            full pickup.
    """

    cards: tuple[Card, ...] = attrs.field(default=(), converter=sorted_cards)
    meld: int | None = attrs.field(default=None, converter=_optional_index)
    depth: int | None = attrs.field(default=None, converter=_depth)

    def __str__(self) -> str:
        target = [] if self.meld is None else [f"to #{self.meld}"]
        depth = [] if self.depth is None else [f"depth {self.depth}"]
        return " ".join(["take", *map(str, self.cards), *target, *depth])

    def __repr__(self) -> str:
        depth = "" if self.depth is None else f", depth={self.depth}"
        return f"Take(cards={cards_repr(self.cards)}, meld={self.meld}{depth})"


@immutable
@attrs.frozen(weakref_slot=False)
class Lay:
    """Start one meld: `lay KH KS 2C`.

    Attributes:
        cards: The cards of the new meld.
    """

    cards: tuple[Card, ...] = attrs.field(converter=sorted_cards, repr=cards_repr)

    def __str__(self) -> str:
        return " ".join(["lay", *map(str, self.cards)])


@immutable
@attrs.frozen(weakref_slot=False)
class Add:
    """Add to one of the team's melds: `add 2C to #0`.

    Attributes:
        cards: The cards to add.
        meld: The index of the meld in `Team.melds`.
    """

    cards: tuple[Card, ...] = attrs.field(converter=sorted_cards, repr=cards_repr)
    meld: int = attrs.field(converter=_index)

    def __str__(self) -> str:
        return " ".join(["add", *map(str, self.cards), f"to #{self.meld}"])


@immutable
@attrs.frozen
class Discard:
    """End the turn: `discard 3H`.

    Attributes:
        card: The card that goes on the pile.
    """

    card: Card = attrs.field(converter=one_card, repr=lambda card: repr(str(card)))

    def __str__(self) -> str:
        return f"discard {self.card}"


@immutable
@attrs.frozen
class Ask:
    """Ask the partners "May I go out?": `ask`."""

    def __str__(self) -> str:
        return "ask"


@immutable
@attrs.frozen
class Answer:
    """Answer a partner who has asked to go out: `yes` or `no`.

    Attributes:
        allow: Whether the answer is yes.
    """

    allow: bool = attrs.field(converter=_allow)

    def __str__(self) -> str:
        return "yes" if self.allow else "no"


@immutable
@attrs.frozen
class Deal:
    """Start the next round: `deal`."""

    def __str__(self) -> str:
        return "deal"


Move: TypeAlias = Draw | Take | Lay | Add | Discard | Ask | Answer | Deal
"""Any move. A `match` on it can be checked as exhaustive."""


def not_a_move(got: object) -> TypeError:
    hint = " (parse_move reads text)" if isinstance(got, str) else ""
    if isinstance(got, type):
        hint = " (call the class)"
    return wrong_type("move", f"a move such as Draw() or Discard('3H'){hint}", got)
