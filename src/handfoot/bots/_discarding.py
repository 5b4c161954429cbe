"""Which card to discard: the one that the hand misses least and the next player wants least."""

from collections.abc import Iterator
from functools import cached_property
from math import inf
from typing import NamedTuple

from handfoot._cards.cards import THREE, TWO, WILD, Card
from handfoot._engine.moves.legality import check
from handfoot._model.moves import Add, Discard
from handfoot.bots._chance import pick
from handfoot.bots._choice import Choice, Why, because
from handfoot.bots._risk import NextPlayer
from handfoot.bots._worth import Worth

_PAIR = 2
_FEW_MELDS = 3  # With more, a hand is mostly pairs of the other ranks, which then claim often.
_UNWANTED_PILE = -200  # A pickup that gains so little is hardly ever made.
_RICH_PILE = 7  # Cards beyond so many add nothing: their taker also has to get rid of them.
_WORTH_SAYING = 8  # A discard that is safer by fewer points is not said to be chosen for that.


class Gift(NamedTuple):
    """What a discard offers the next player.

    Attributes:
        points: What that player stands to gain, on average.
        chance: That of their holding the cards to claim it.
        feeds_meld: Whether the card would join one of their open melds.
    """

    points: float = 0.0
    chance: float = 0.0
    feeds_meld: bool = False

    def is_clearly_worse(self, other: "Gift") -> bool:
        has_cause = self.feeds_meld or self.chance > other.chance
        return has_cause and self.points - other.points >= _WORTH_SAYING


class Discarding:
    """What it would cost to discard each card of a hand."""

    def __init__(self, worth: Worth) -> None:
        self._worth = worth
        self._gifts: dict[Card, Gift] = {}

    def cost(self, card: Card) -> float:
        return self.missed(card) + self.gift(card).points

    def missed(self, card: Card) -> float:
        """What the hand loses. It is negative for a card that is a burden."""
        worth, kind = self._worth, card._kind
        points = worth.penalty(card) * _point_kept(worth)
        if card.is_wild:
            melded, held = worth.places[WILD].shape[1], worth.wilds
            use = worth.of_wilds(melded, held) - worth.of_wilds(melded, held - 1)
            return use + points + worth.weights.wild_discarded
        shape, held = worth.places[kind].shape, worth.hand[kind]
        use = worth.of_rank(kind, shape, held) - worth.of_rank(kind, shape, held - 1)
        return use + (worth.of_holding(card) if kind == THREE else points)

    def gift(self, card: Card) -> Gift:
        if card not in self._gifts:
            self._gifts[card] = self._gift(card)
        return self._gifts[card]

    def _gift(self, card: Card) -> Gift:
        weights, rulebook = self._worth.weights, self._worth.reading.rulebook
        if not (weights.pile_given and rulebook.pickup_size):
            return Gift()
        if not (claims := self._next_player.claims(card)):
            return Gift()
        if not (chance := self._next_player.chance_of(claims)):
            return Gift()
        gain = max(map(self._pickup_gain, {min(claim.cards, _RICH_PILE) for claim in claims}))
        melds = [self._next_player.team.melds[c.meld] for c in claims if c.meld is not None]
        feeds = any(not meld.book and meld._kind == card._kind for meld in melds)
        # Few cards of a melded rank are left to claim with, so it is really the safest discard, and
        # always avoiding it loses games. The bot avoids it where other discards are nearly as safe.
        is_avoidable = len(self._next_player.team.melds) <= _FEW_MELDS or gain <= _UNWANTED_PILE
        avoided = feeds and is_avoidable
        points = chance * max(gain, weights.poor_pile_given) + weights.meld_fed * avoided
        return Gift(points, chance, feeds)

    def _pickup_gain(self, count: int) -> float:
        """What so many pile cards, the discard among them, would bring in place of a draw."""
        weights, reading = self._worth.weights, self._worth.reading
        gain = weights.pile_given - weights.unseen_card * reading.rulebook.draw_count
        for card in reading.view.pile[::-1][: count - 1]:
            if card._kind == THREE and THREE not in reading.rulebook.naturals:
                gain -= max(self._worth.penalty(card), weights.three_given)
            else:
                gain += weights.wild_given if card.is_wild else weights.pile_given
        return gain

    @cached_property
    def _next_player(self) -> NextPlayer:
        return NextPlayer(self._worth.reading.view, self._worth.reading.seat)


def _point_kept(worth: Worth) -> float:
    """The worth of a point in the hand. It is negative when the round may end first."""
    risk = worth.reading.risk
    return worth.weights.points_kept * (1 - risk) - risk


def discards(worth: Worth, seed: int) -> Iterator[Choice]:
    """Every card in the hand, the least costly first. The rules may ban some of them."""
    view, discarding = worth.reading.view, Discarding(worth)
    first_alike: dict[tuple[int, int], Card] = {}  # Suits matter only in the penalty for a three.
    like = {
        card: first_alike.setdefault((card._kind, worth.penalty(card)), card) for card in view.hand
    }
    missed = {card: discarding.missed(card) for card in first_alike.values()}

    # A gift is slow to work out and only adds to a cost, so most cards never need theirs.
    costs: dict[Card, float] = {}
    for card in sorted(missed, key=missed.__getitem__):
        if missed[card] <= min(costs.values(), default=inf):
            costs[card] = missed[card] + discarding.gift(card).points
    if not costs:
        return
    least = min(costs.values())
    best = pick([card for card in like if costs.get(like[card]) == least], seed, view)

    risky = next(iter(costs))
    danger = discarding.gift(risky)
    if danger.is_clearly_worse(discarding.gift(like[best])) and not check(view, Discard(risky)):
        key = "discard_safer.meld" if danger.feeds_meld else "discard_safer"
        yield Choice(Discard(best), because(key, card=best, other=risky, ranks=risky._kind))
    else:
        yield Choice(Discard(best), _why_missed_least(worth, best))
    for card in sorted(like, key=lambda card: discarding.cost(like[card])):
        yield Choice(Discard(card), because("discard_allowed", card=card, other=best))


def _why_missed_least(worth: Worth, card: Card) -> Why:
    reading, kind, penalty = worth.reading, card._kind, worth.penalty(card)
    hand, place = reading.view.hand, worth.places[kind]
    if len(hand) == 1 and not (reading.in_foot or reading.lock):
        return because("discard_for_packet")
    if card.is_wild:
        return because("discard_wild.only" if worth.wilds == len(hand) else "discard_wild")
    if kind == THREE and THREE not in reading.rulebook.naturals:
        if penalty > max(reading.rulebook.values):
            return because("discard_three.costly", count=penalty)
        blocks = reading.rulebook.pickup_size and THREE not in reading.rulebook.claimable
        return because("discard_three.blocks" if blocks else "discard_three")
    if _point_kept(worth) < 0 and penalty > min(map(worth.penalty, hand)):
        return because("discard_costly", card=card, count=penalty)
    if place.rules is None and place.book is None:
        return because("discard_dead", ranks=kind)
    if worth.hand[kind] > 1 or place.takes_a_card:
        return _why_this_useful_card(worth, card)
    return _why_this_single(worth, card)


def _why_this_useful_card(worth: Worth, card: Card) -> Why:
    view, kind, place = worth.reading.view, card._kind, worth.places[card._kind]
    index = place.book if place.meld is None else place.meld
    if index is not None and check(view, Add([card], index)) is None:
        only_wilds = worth.wilds == len(view.hand) - 1 > 0
        return because("discard_weakest.wilds" if only_wilds else "discard_weakest.fits", card=card)
    pairs = [other for other in range(TWO) if worth.hand[other] == _PAIR]
    if kind in pairs and len(pairs) > 1 and 1 not in worth.hand[:TWO]:
        return because("discard_weakest.pair", ranks=kind)
    return because("discard_weakest", ranks=kind)


def _why_this_single(worth: Worth, card: Card) -> Why:
    reading, unseen = worth.reading, worth.reading.unseen
    others = [
        other
        for other in reading.view.hand
        if other is not card and not other.is_wild and worth.hand[other._kind] == 1
    ]
    if others and all(unseen[card._kind] < unseen[other._kind] for other in others):
        return because("discard_single.scarce", card=card)
    if others and all(worth.penalty(card) < worth.penalty(other) for other in others):
        return because("discard_single.low", card=card)
    return because("discard_single", card=card)
