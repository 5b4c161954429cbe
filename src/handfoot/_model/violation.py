"""Why a move is refused."""

from collections.abc import Iterable
from enum import StrEnum, auto

import attrs

from handfoot._model.card_text import listed_cards
from handfoot._model.cards import Card, Rank
from handfoot._model.meld_rules import BookKind
from handfoot._model.rules import Claim
from handfoot._model.table import Phase


class Reason(StrEnum):
    """The code of a refusal. Where several apply, the earliest here is reported.

    Later versions may add reasons, so fall back on `Violation.message`.
    """

    GAME_OVER = auto()
    NOT_YOUR_TURN = auto()
    WRONG_PHASE = auto()
    CARDS_NOT_HELD = auto()
    MOVE_AFTER_REVEAL = auto()

    PICKUP_NOT_ALLOWED = auto()
    PILE_BLOCKED = auto()
    PILE_TOO_SHORT = auto()
    PICKUP_BEFORE_OPENING = auto()
    PICKUP_CLAIM = auto()

    NO_SUCH_MELD = auto()
    THREES_NOT_MELDABLE = auto()
    MIXED_RANKS = auto()
    WILD_MELD_NOT_ALLOWED = auto()
    MELD_TOO_SHORT = auto()
    BOOK_CLOSED = auto()
    MELD_TOO_LONG = auto()
    TOO_MANY_WILDS = auto()
    DUPLICATE_MELD = auto()

    OPENING_INCOMPLETE = auto()
    OPENING_OUT_OF_REACH = auto()

    PERMISSION_NOT_NEEDED = auto()
    ALREADY_ASKED = auto()
    CANNOT_GO_OUT = auto()

    BOOKS_MISSING = auto()
    PARTNER_NOT_IN_FOOT = auto()
    DISCARD_REQUIRED = auto()
    PERMISSION_NEEDED = auto()
    PERMISSION_REFUSED = auto()


def _ranks(ranks: Iterable[Rank | None]) -> tuple[Rank | None, ...]:
    return tuple(ranks)


def _claims(claims: Iterable[Claim]) -> tuple[Claim, ...]:
    return tuple(claims)


@attrs.frozen(kw_only=True, repr=False)
class Facts:
    """The numbers and cards behind a refusal. Those that do not bear on it are None or empty.

    Attributes:
        seat: The seat to act, or the partner who is not ready.
        phase: The phase that the game is in.
        cards: The cards not held, the threes, or the top card of the pile.
        ranks: The ranks concerned. None stands for a meld of wilds.
        claims: What would claim the top card.
        frozen: Whether a wild in the pile narrows the claims.
        meld: The index of the meld in the way.
        book: That meld's colour, if it is closed.
        needed: The points, or cards, that it takes.
        laid: The points laid so far.
        reachable: The most points that the opening could come to.
        count: How many cards, wilds or melds there are.
        limit: How many there may be.
        naturals: The naturals that the wilds are measured against.
        red_books: Red books missing.
        black_books: Black books missing.
        wild_books: Wild books missing.
        in_foot: Whether the player, or the partner in `seat`, has picked up the foot.
    """

    seat: int | None = None
    phase: Phase | None = None
    cards: tuple[Card, ...] = attrs.field(default=(), converter=listed_cards)
    ranks: tuple[Rank | None, ...] = attrs.field(default=(), converter=_ranks)
    claims: tuple[Claim, ...] = attrs.field(default=(), converter=_claims)
    frozen: bool | None = None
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

    def __repr__(self) -> str:
        facts = attrs.asdict(self, recurse=False).items()
        return f"Facts({', '.join(f'{k}={v!r}' for k, v in facts if v not in (None, ()))})"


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

    def __str__(self) -> str:
        return self.message
