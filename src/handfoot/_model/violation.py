"""Why a move is refused."""

from collections.abc import Iterable, Mapping
from typing import Literal

import attrs

from handfoot._basics.frozen_map import Table
from handfoot._basics.immutable import immutable
from handfoot._basics.reasons import Reason
from handfoot._cards.card_text import listed_cards
from handfoot._cards.cards import Card, Rank
from handfoot._cards.meld_rules import BookKind
from handfoot._house.custom import CustomRule
from handfoot._house.topics.discards import Ban
from handfoot._house.topics.pile import Claim
from handfoot._model.table import Phase


def _ranks(ranks: Iterable[Rank | None]) -> tuple[Rank | None, ...]:
    return tuple(ranks)


def _claims(claims: Iterable[Claim]) -> tuple[Claim, ...]:
    return tuple(claims)


def by_rank(books: Mapping[str, int]) -> Mapping[str, int]:
    return Table(books)


@immutable
@attrs.frozen(kw_only=True, repr=False)
class Facts:
    """The numbers and cards behind a refusal. Those that do not bear on it are None or empty.

    Attributes:
        seat: The seat to act, or the partner who is not ready.
        phase: The phase that the game is in.
        cards: The cards not held, the threes, the banned card, or the pile card in question.
        ranks: The ranks concerned. None stands for a meld of wilds.
        claims: What would claim the top card.
        frozen: Whether a frozen pile narrows the claims.
        drawing: True if the pile's card was to be drawn, and not claimed.
        meld: The index of the meld in the way.
        book: That meld's colour, if it is closed.
        needed: The points, cards or books that it takes.
        laid: The points laid so far.
        reachable: The most points that the opening could come to.
        count: How many cards, wilds, melds or books there are.
        limit: How many there may be.
        naturals: The naturals that the wilds are measured against.
        red_books: Red books missing.
        black_books: Black books missing.
        wild_books: Wild books missing.
        in_foot: Whether the player, or the partner in `seat`, has picked up the foot.
        rank_books: The ranks whose books are missing, with how many of each.
        own_book: Whether only a book that the player closes brings the next packet.
        for_foot: Whether that packet is the foot.
        melds_out: True if the cause is `final_discard="forbidden"`.
        in_vain: True if a yes would not help, since the last card could not be discarded.
        ban: The condition of `discard_bans` that holds, or `playable`.
        alone: True if the player has no partner, where that changes the sentence.
        rule: The name of the custom rule that stands in the way.
    """

    seat: int | None = None
    phase: Phase | None = None
    cards: tuple[Card, ...] = attrs.field(default=(), converter=listed_cards)
    ranks: tuple[Rank | None, ...] = attrs.field(default=(), converter=_ranks)
    claims: tuple[Claim, ...] = attrs.field(default=(), converter=_claims)
    frozen: bool | None = None
    drawing: bool | None = None
    meld: int | None = None
    book: BookKind | None = None
    needed: int | None = None
    laid: int | None = None
    reachable: int | None = None
    count: int | None = None
    limit: int | None = None
    naturals: int | None = None
    red_books: int | None = None
    black_books: int | None = None
    wild_books: int | None = None
    in_foot: bool | None = None
    own_book: bool | None = None
    for_foot: bool | None = None
    melds_out: bool | None = None
    in_vain: bool | None = None
    rank_books: Mapping[str, int] = attrs.field(default=Table({}), converter=by_rank)
    ban: Ban | Literal["playable"] | None = None
    alone: bool | None = None
    rule: str | None = None

    def __repr__(self) -> str:
        facts = attrs.asdict(self, recurse=False).items()
        return f"Facts({', '.join(f'{k}={v!r}' for k, v in facts if v not in (None, (), {}))})"


@immutable
@attrs.frozen(kw_only=True)
class Violation:
    """A refusal. It holds nothing that the player who moved cannot see.

    Attributes:
        reason: Its code.
        facts: The numbers and cards behind it.
        message: An English sentence for the player. `explain` gives other languages.
    """

    reason: Reason
    facts: Facts
    message: str
    # The custom rule whose line the message is, so that `explain` can ask for another language.
    _rule: CustomRule | None = attrs.field(default=None, init=False, eq=False, repr=False)

    def __str__(self) -> str:
        return self.message
