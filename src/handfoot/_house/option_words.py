"""The words and keys that options are written in."""

from collections.abc import Mapping
from typing import Literal, TypeAlias, get_args

from handfoot._cards.cards import NATURALS, RANK_OF_KIND, Rank

FirstPlayer: TypeAlias = Literal["dealer", "left_of_dealer"]
UpcardReject: TypeAlias = Literal[
    "wild", "red_three", "black_three", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"
]
Claim: TypeAlias = Literal[
    "natural_pair",
    "natural_and_wild",
    "existing_meld",
    "natural_and_pile",
    "wild_to_meld",
    "wild_with_pair",
    "mixed_wilds",
]
PickupToOpen: TypeAlias = Literal["never", "top_card", "all_cards"]
ShortPile: TypeAlias = Literal["take", "refuse", "fill"]
WildRatio: TypeAlias = Literal["fewer", "equal", "half", "any"]
AddToBook: TypeAlias = Literal["never", "naturals", "red_only", "keep_color", "any"]
SecondMeld: TypeAlias = Literal["after_book", "never", "any_time"]
RedThrees: TypeAlias = Literal["held", "laid"]
FinalDiscard: TypeAlias = Literal["required", "optional"]
Permission: TypeAlias = Literal["required", "none"]
PartnerFoot: TypeAlias = Literal["ignored", "picked_up", "played"]
PacketPickup: TypeAlias = Literal["empty_hand", "own_book", "team_book"]
ShortStock: TypeAlias = Literal["end", "draw_rest"]
PickupCard: TypeAlias = Literal["top", "deepest"]
PickupTarget: TypeAlias = Literal["new_meld", "open_meld", "closing_meld", "book"]
FreezeCause: TypeAlias = Literal["wild", "red_three", "unopened"]
RankWilds: TypeAlias = Literal["never", "after_book", "counted"]
MeldThrees: TypeAlias = Literal["never", "going_out", "books", "always"]
Ban: TypeAlias = Literal["always", "going_out", "until_book", "until_all_books"]
RedThreeSource: TypeAlias = Literal["stock", "packet", "pile"]
OpeningMelds: TypeAlias = Literal["any", "one"]
WildCountsAs: TypeAlias = Literal["none", "red", "black"]
RoundValue: TypeAlias = int | str | tuple[int, ...] | Mapping[str, int]

RANKS = tuple(rank.value for rank in Rank)
NATURAL_RANKS = tuple(RANK_OF_KIND[kind].value for kind in NATURALS)
BOOK_RANKS = ("3", *NATURAL_RANKS)
BANNABLE = (*BOOK_RANKS, "wild", "playable")
RED_THREE_COUNTS = tuple(map(str, range(1, 41)))
ROUNDS = tuple(map(str, range(1, 101)))
BY_ROUND = (
    "hand_size",
    "foot_size",
    "extra_packets",
    "draw_count",
    "pickup_size",
    "red_books_needed",
    "black_books_needed",
    "wild_books_needed",
    "rank_books_needed",
)

BASIC_VALUES = {
    "2": 20,
    **dict.fromkeys(["4", "5", "6", "7"], 5),
    **dict.fromkeys(["8", "9", "10", "J", "Q", "K"], 10),
    "A": 20,
    "joker": 50,
}


def of(literal: object) -> tuple[str, ...]:
    """The words of one of the types above, in order."""
    return get_args(literal)
