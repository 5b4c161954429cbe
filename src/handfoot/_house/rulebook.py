"""One round's rules, compiled into the tables that the engine and the bots read."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from handfoot._cards.cards import (
    ALL_CARDS,
    JOKER,
    NATURALS,
    RANK_OF_KIND,
    RED_THREES,
    THREE,
    TWO,
    WILD,
)
from handfoot._cards.meld_rules import ENDLESS, SHORTEST_MELD, BookKind, MeldRules, meld_rules
from handfoot._house.custom import overriding

if TYPE_CHECKING:
    from handfoot._house.rules import Rules
    from handfoot._house.topics.deal import PacketPickup
    from handfoot._house.topics.discards import Ban
    from handfoot._house.topics.pile import Claim
    from handfoot._model.visible import _Visible

Book: TypeAlias = tuple[int, BookKind]
"""A book, as its kind and its colour."""

_RED, _BLACK, _WILD = BookKind
_KIND_NAMED = {rank.value: kind for kind, rank in enumerate(RANK_OF_KIND)}
_THREES = frozenset(card for card in ALL_CARDS if card._kind == THREE)
_MELDED_THREE = 5


class Quota(NamedTuple):
    """Books that going out needs. A book fills one place in one quota.

    Attributes:
        name: `red_books`, `black_books`, `wild_books`, or a rank such as `7`.
        places: How many books.
        fills: The books that may take a place.
        kind: The one kind whose books it takes, for the quota of a rank or of the wilds.
    """

    name: str
    places: int
    fills: frozenset[Book]
    kind: int | None = None


class Packet(NamedTuple):
    """Cards that a seat plays after its hand. The foot is the last packet.

    Attributes:
        size: The cards dealt to it.
        pickup: What brings it: an empty hand, the player's own books or the team's.
        books: How many books that takes. It is 0 for an empty hand.
    """

    size: int
    pickup: PacketPickup
    books: int


class ClaimCards(NamedTuple):
    """The cards that one sort of claim melds, besides the claimed card itself.

    Attributes:
        alike: Hand cards of the claimed card's kind.
        naturals: Naturals from the hand, all of one rank.
        wilds: Wilds from the hand, of either sort.
        from_pile: Other cards of the claimed card's kind, from among those taken.
    """

    name: Claim
    alike: int = 0
    naturals: int = 0
    wilds: int = 0
    from_pile: int = 0


_PAIR = ClaimCards("natural_pair", alike=2)
_MIXED_WILDS = ClaimCards("mixed_wilds", wilds=2)
_ON_A_NATURAL = (
    _PAIR,
    ClaimCards("natural_and_wild", alike=1, wilds=1),
    ClaimCards("existing_meld"),
    ClaimCards("natural_and_pile", alike=1, from_pile=1),
)
_ON_A_WILD = (ClaimCards("wild_to_meld"), ClaimCards("wild_with_pair", naturals=2), _MIXED_WILDS)


class Rulebook:
    """What `Rules` come to in one round. Options that need no working out are read from `Rules`.

    Attributes:
        values: What a melded card is worth, by kind.
        naturals: The kinds that are melded as naturals. Threes are among them only where they
            make books.
        threes_go_out: Whether black threes are melded on the way out, and at no other time.
        meldable: The kinds of card that can ever reach a meld.
        fewest_naturals: The fewest naturals with which a meld of their rank can start.
        melds: The shapes that a meld may have, by its kind.
        usual: The same, for every kind that is not in `unusual`.
        opens_with_one: Whether the opening is a single meld.
        claims: What claims a pile card, by whether that card is wild and the pile is frozen.
        claimable: The kinds of pile card that can be claimed. Any other blocks the pile.
        freeze_causes: What freezes the pile. It is empty if nothing does.
        laid_threes: The threes that are laid aside as soon as they reach a hand.
        blocking_threes: The threes that bar a pickup from the top of the pile, and claim nothing.
        rank_books: The books that are their rank's book. A book of wilds is that of the wilds.
        quotas: The books needed to go out, in the order in which their places are filled.
        books_needed: The places in all of them.
        bans: When a card may not be discarded, by its kind. A kind with no ban is left out.
        bans_playable: Whether a card that could be melded may not be discarded either.
        packets: What follows the hand, in order.
        has_knee: Whether there is just one of them before the foot.
        counts_own_books: Whether `Player.books_closed` is kept.
        waits_for_books: Whether any packet does.
        can_corner: Whether unseen cards can leave a player with no way to end the turn.
        asks: Whether going out takes the partners' permission.
        alone: Whether everyone plays without a partner.
        forbidding: The custom rules that may forbid a move. The look-ahead knows nothing of
            them, so the general search in `moves/search.py` keeps them from stranding anyone.
        scoring: The custom rules that add points.
    """

    def __init__(self, rules: Rules) -> None:
        self.hand_size, self.draw_count = rules.hand_size, rules.draw_count
        self.pickup_size = rules.pickup_size

        three = rules.card_values.get("3", _MELDED_THREE) if rules.meld_threes != "never" else 0
        self.values = (three, *(rules.card_values[rank] for rank in RANK_OF_KIND[THREE + 1 :]), 0)
        self.naturals = (THREE, *NATURALS)[rules.meld_threes not in ("books", "always") :]
        self.threes_go_out = rules.meld_threes == "going_out"
        self.meldable = frozenset({*self.naturals, TWO, JOKER, *[THREE] * self.threes_go_out})
        self.fewest_naturals = min(rules.min_naturals, SHORTEST_MELD)
        self.opens_with_one = rules.opening_melds == "one"
        self.usual = _meld_rules(rules, None)
        self.unusual = _unusual_melds(rules)
        self.melds = tuple(self.unusual.get(kind, self.usual) for kind in range(WILD + 1))

        self.claims = _claims(rules)
        self.freeze_causes = rules.freeze_causes if rules.pickup_freeze else ()
        self.laid_threes = RED_THREES if rules.red_threes == "laid" else frozenset()
        self.blocking_threes = self.laid_threes if rules.pickup_threes else _THREES
        wilds = (TWO, JOKER) if self.claims[True, False] else ()
        self.claimable = frozenset((*[THREE] * rules.pickup_threes, *NATURALS, *wilds))

        counted = [_KIND_NAMED[rank] for rank, how in rules.rank_wilds.items() if how == "counted"]
        self.rank_books: frozenset[Book] = frozenset(
            [*((k, _RED) for k in self.naturals), *((k, _BLACK) for k in counted), (WILD, _WILD)]
        )
        self.quotas = tuple(quota for quota in self._quotas(rules) if quota.places)
        self.books_needed = sum(quota.places for quota in self.quotas)

        self.bans = _bans(rules)
        self.bans_playable = bool(rules.discard_bans.get("playable"))
        self.packets = tuple(_packets(rules))
        self.has_knee = len(rules.extra_packets) == 1
        self.counts_own_books = "own_book" in rules.packet_pickup
        self.waits_for_books = any(packet.books for packet in self.packets)
        loses_threes = bool(self.laid_threes and rules.unreplaced_red_threes)
        self.can_corner = bool(self.bans) or loses_threes
        self.alone = rules.team_count == rules.players
        self.asks = rules.permission == "required" and not self.alone
        self.forbidding = overriding(rules.custom, "forbids")
        self.scoring = overriding(rules.custom, "points")

    def is_rank_book(self, kind: int, colour: BookKind | None) -> bool:
        """Whether a meld is its rank's book: red, or black too where wilds are `counted`."""
        return (kind, colour) in self.rank_books

    def rank_quota(self, kind: int, places: int) -> Quota:
        """So many of a rank's own books, or of books of wilds."""
        name = "wild_books" if kind == WILD else RANK_OF_KIND[kind].value
        return Quota(name, places, frozenset(it for it in self.rank_books if it[0] == kind), kind)

    def _quotas(self, rules: Rules) -> Iterator[Quota]:
        wild = {(WILD, _WILD)}
        yield self.rank_quota(WILD, rules.wild_books_needed)
        apart: set[Book] = set()
        for rank, places in rules.rank_books_needed.items():
            quota = self.rank_quota(_KIND_NAMED[rank], places)
            apart |= quota.fills
            yield quota
        red, black = ({(k, colour) for k in self.naturals} - apart for colour in (_RED, _BLACK))
        red |= wild if rules.wild_counts_as == "red" else set()
        black |= wild if rules.wild_counts_as == "black" else set()
        black |= red if rules.red_counts_as_black else set()
        yield Quota("red_books", rules.red_books_needed, frozenset(red))
        yield Quota("black_books", rules.black_books_needed, frozenset(black))


def rulebook_of(at: _Visible) -> Rulebook:
    """The rulebook for the round of a state or a view."""
    return at.rules._rulebooks[at.round]


def _meld_rules(rules: Rules, wilds: str | None, book_size: int | None = None) -> MeldRules:
    return meld_rules(
        book_size or rules.book_size,
        rules.wild_ratio,
        0 if wilds == "never" else rules.max_wilds,
        rules.min_naturals,
        rules.wild_melds,
        rules.add_to_book,
        rules.second_meld,
        wilds == "after_book",
    )


def _unusual_melds(rules: Rules) -> dict[int, MeldRules]:
    unusual = {
        _KIND_NAMED[rank]: _meld_rules(rules, how)
        for rank, how in rules.rank_wilds.items()
        if how != "counted"
    }
    if rules.meld_threes == "going_out":
        unusual[THREE] = _meld_rules(rules, "never", ENDLESS)
    return unusual


def _claims(rules: Rules) -> dict[tuple[bool, bool], tuple[ClaimCards, ...]]:
    def chosen(*claims: ClaimCards) -> tuple[ClaimCards, ...]:
        return tuple(claim for name in rules.pickup_with for claim in claims if claim.name == name)

    same_wilds = (_PAIR,) * rules.pickup_wilds  # Two twos claim a two, and two jokers a joker.
    return {
        (False, False): chosen(*_ON_A_NATURAL),
        (False, True): (_PAIR,),
        (True, False): same_wilds + chosen(*_ON_A_WILD),
        (True, True): same_wilds + chosen(_MIXED_WILDS),
    }


def _bans(rules: Rules) -> dict[int, tuple[Ban, ...]]:
    bans: dict[int, tuple[Ban, ...]] = {}
    for kind in range(WILD):
        given = rules.discard_bans.get("wild" if kind in (TWO, JOKER) else RANK_OF_KIND[kind], ())
        if rules.final_discard == "forbidden" and not {"always", "going_out"} & set(given):
            given = ("going_out", *given)
        if given:
            bans[kind] = given
    return bans


def _packets(rules: Rules) -> Iterator[Packet]:
    books = 0
    for place, size in enumerate((*rules.extra_packets, rules.foot_size)):
        pickup = (rules.packet_pickup[: place + 1] or ("empty_hand",))[-1]
        books += pickup != "empty_hand"
        yield Packet(size, pickup, 0 if pickup == "empty_hand" else books)
