"""The chance that a discard lets the next player take the pile."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import comb
from typing import NamedTuple, TypeAlias

import attrs

from handfoot._basics.errors import InvalidStateError
from handfoot._cards.card_text import Cards, one_card
from handfoot._cards.cards import ALL_CARDS, Card, count_kinds, in_hand_order
from handfoot._engine.moves.search import rule_forbidding
from handfoot._engine.reports.views import view_argument
from handfoot._engine.rules.claims import fitting_claims
from handfoot._engine.rules.turn import Turn
from handfoot._engine.setup.sampling import known_hands, unseen_cards
from handfoot._house.rulebook import rulebook_of
from handfoot._model.moves import Take
from handfoot._model.table import DRAW
from handfoot._model.view import View

_Kinds: TypeAlias = tuple[int, ...]

_EVERY_PAIR = in_hand_order((*ALL_CARDS, ALL_CARDS[-1]))  # A hand that can make any claim.


class Claim(NamedTuple):
    """One way to take the pile.

    Attributes:
        kinds: Those of the cards that it takes from the hand.
        meld: The index of the meld that they join, or None for a new one.
        cards: How many pile cards it brings.
    """

    kinds: _Kinds
    meld: int | None
    cards: int


class NextPlayer:
    """The player after the viewer, whose hand is a random one apart from the `known` cards."""

    def __init__(self, view: View, seat: int, known: Mapping[int, Cards] = {}) -> None:
        self._view = view
        self.seat = (seat + 1) % len(view.players)
        self.team = view.teams[view.rules.team_of(self.seat)]
        hands = known_hands(view, known)
        never_held = rulebook_of(view).laid_threes
        unseen = [card for card in unseen_cards(view, hands) if card not in never_held]
        self._unseen, self._known = count_kinds(unseen), count_kinds(hands[self.seat])
        self._dealt = view.players[self.seat].hand_size - len(hands[self.seat])
        # Evenly spaced among the unseen cards, so that they are as mixed as a real hand.
        self._likely = (*hands[self.seat], *unseen[:: len(unseen) // max(self._dealt, 1) or 1])

    def claims(self, discard: Card) -> set[Claim]:
        """Every way to take the pile with this card on top, for a hand that has the cards."""
        theirs = self._their_view(discard)
        return {
            Claim(tuple(card._kind for card in cards), meld, len(pickup.others) + 1)
            for depth, pickup, cards, meld in fitting_claims(Turn(theirs))
            if not self._is_forbidden(theirs, cards, meld, depth)
        }

    def _their_view(self, discard: Card) -> View:
        """The table at the start of their turn, with a hand that can make any claim."""
        view, seat = self._view, self.seat
        return attrs.evolve(
            view,
            seat=seat,
            turn=seat,
            to_act=seat,
            phase=DRAW,
            permission=None,
            hand=_EVERY_PAIR,
            pile=(*view.pile, discard),
        )

    def _is_forbidden(
        self, theirs: View, cards: tuple[Card, ...], meld: int | None, depth: int | None
    ) -> bool:
        """Whether a custom rule forbids a claim. Unseen cards stand in for the rest of the hand."""
        if not rulebook_of(theirs).forbidding:
            return False
        others = Counter(self._likely) - Counter(cards)
        size = max(theirs.players[self.seat].hand_size, len(cards))
        shown = attrs.evolve(theirs, hand=(*cards, *others.elements())[:size])
        return rule_forbidding(shown, Take(cards, meld, depth)) is not None

    def chance_of(self, claims: set[Claim]) -> float:
        """The chance that the hand has the cards for at least one of these."""
        wanted = frozenset(claim.kinds for claim in claims)
        hands = comb(sum(self._unseen), self._dealt)
        return (hands - _hands_without(wanted, self._unseen, self._known, self._dealt)) / hands


def _hands_without(
    wanted: frozenset[_Kinds], unseen: Sequence[int], known: Sequence[int], dealt: int
) -> int:
    """The ways to deal so many unseen cards that, with the known ones, complete nothing wanted.

    The kinds that matter are dealt one after another. Part hands are counted together when they
    have as many cards and lack the same ones. Wilds go first, since most claims share them.
    """
    if () in wanted:
        return 0
    kinds = sorted({kind for claim in wanted for kind in claim}, reverse=True)
    hands = Counter({(wanted, 0): 1})
    for kind in kinds:
        longer: Counter[tuple[frozenset[_Kinds], int]] = Counter()
        for (lacking, size), ways in hands.items():
            for count in range(min(unseen[kind], dealt - size) + 1):
                still = frozenset(
                    tuple(other for other in claim if other != kind)
                    for claim in lacking
                    if claim.count(kind) <= known[kind] + count
                )
                if () in still:
                    break
                longer[still, size + count] += ways * comb(unseen[kind], count)
        hands = longer
    others = sum(unseen) - sum(unseen[kind] for kind in kinds)
    return sum(ways * comb(others, dealt - size) for (_, size), ways in hands.items())


def discard_risk(view: View, card: Card | str, *, known: Mapping[int, Cards] = {}) -> float:
    """The chance that the next player holds cards that would take the pile after this discard.

    It is an exact count, with the unseen cards dealt uniformly, and is 0 where the rules or the
    card block the pile. The opening minimum, or the need to end the turn, may still stop a player
    who holds the cards. A claim that a custom rule forbids does not count. The rule is shown one
    likely hand, so the count is exact only if it does not look at the hand's other cards.

    Args:
        view: The view of the player who would discard.
        card: A card in that hand.
        known: By seat, cards that you know it to hold, as `Game.known` gives them.

    Raises:
        InvalidStateError: For a spectator's view, a round that is over or a card that is not
            held. Also if a seat cannot hold what is `known` of it.
    """
    seen, discard = view_argument(view), one_card(card)
    if seen.seat is None:
        raise InvalidStateError("a spectator has no card to discard", "view")
    if seen.round_is_over:
        raise InvalidStateError("there is no discard to weigh: the round is over", "view")
    if discard not in seen.hand:
        raise InvalidStateError(f"seat {seen.seat} does not hold {discard}", "card")
    player = NextPlayer(seen, seen.seat, known)
    return player.chance_of(player.claims(discard))
