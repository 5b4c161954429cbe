"""The codes of refusals."""

from enum import StrEnum, auto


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
    PICKUP_DEPTH = auto()
    STOCK_TOO_SHORT = auto()
    PILE_TOO_SHORT = auto()
    PICKUP_BEFORE_OPENING = auto()
    PICKUP_CLAIM = auto()

    NO_SUCH_MELD = auto()
    PICKUP_TARGET = auto()
    THREES_NOT_MELDABLE = auto()
    MIXED_RANKS = auto()
    WILD_MELD_NOT_ALLOWED = auto()
    MELD_TOO_SHORT = auto()
    BOOK_CLOSED = auto()
    MELD_TOO_LONG = auto()
    TOO_MANY_WILDS = auto()
    DUPLICATE_MELD = auto()
    OPENING_ONE_MELD = auto()

    OPENING_INCOMPLETE = auto()
    OPENING_OUT_OF_REACH = auto()

    PERMISSION_NOT_NEEDED = auto()
    ALREADY_ASKED = auto()
    CANNOT_GO_OUT = auto()

    PACKET_LOCKED = auto()
    BOOKS_MISSING = auto()
    PARTNER_NOT_IN_FOOT = auto()
    DISCARD_REQUIRED = auto()
    PERMISSION_NEEDED = auto()
    PERMISSION_REFUSED = auto()
    DISCARD_BANNED = auto()

    CUSTOM_RULE = auto()
