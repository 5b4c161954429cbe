"""What cards are worth to the bot, in points: the books that they promise, less their burden."""

from collections.abc import Sequence
from math import exp

from handfoot._cards.cards import JOKER, RED_THREES, THREE, TWO, WILD, Card, count_kinds
from handfoot._cards.meld_rules import NO_MELD, SHORTEST_MELD, BookKind, MeldRules, Shape
from handfoot._engine.rules.quotas import Melds
from handfoot.bots._books import book_worths
from handfoot.bots._places import places_among, wilds_in_a_book
from handfoot.bots._reading import Reading

_RED, _BLACK, _WILD = BookKind
_PAIR = 2
_LIKELY_LAST = 0.3  # The chance of no other turn at which cards in the hand become a liability.
_NEVER_OPENED = 300  # About what a team loses by ending the round with nothing down.
_TIME_TO_OPEN = 4  # With fewer turns left than this, putting off the opening gets dangerous.
_LONG_ROUND = 10  # A wild is worth more the more turns are left, up to so many.


class Worth:
    """The worth of a hand beside its team's melds: those in the view, or imagined ones.

    Attributes:
        hand: How many cards of each kind are held.
        wilds: How many of them are wild.
        places: Where each kind can go.
        point: The gain for each point of cards melded: it scores, and can no longer be charged.
        wild_price: What a wild would earn elsewhere, and so what using one costs.
        burden: The cost of holding a card that goes nowhere.
    """

    def __init__(
        self, reading: Reading, hand: list[int] | None = None, melds: Melds | None = None
    ) -> None:
        self.reading, self.weights = reading, reading.weights
        self.hand = count_kinds(reading.view.hand) if hand is None else hand
        self.melds = reading.team._shapes if melds is None else melds
        self.wilds = self.hand[TWO] + self.hand[JOKER]
        self.places = places_among(reading.rulebook, self.melds)
        self._books = book_worths(reading)
        self._plain_red = min([self._books[kind][_RED] for kind in reading.rulebook.naturals])

        weights = self.weights
        self._later = 1 - reading.risk  # The chance that a card kept for later gets its turn.
        self.point = weights.card_points + 2 * reading.risk
        self.wild_price = (
            weights.wild
            + weights.wild_early * min(reading.horizon / _LONG_ROUND, 1)
            + weights.wild_for_wild_book * ("wild_books" in reading.missing)
        )
        done = reading.in_foot and not reading.missing
        self.burden = weights.burden_going_out if done else weights.burden
        self.burden += weights.burden_hurried * reading.hurried

    @property
    def time_to_open(self) -> float:
        """How safe it is to put the opening off, from 0 to 1."""
        return min(self.reading.horizon / _TIME_TO_OPEN, 1) * self._later

    @property
    def time_is_short(self) -> bool:
        """Whether this turn may well be the seat's last."""
        return self.reading.risk >= _LIKELY_LAST

    def after_melding(self, cards: Sequence[Card], index: int | None) -> tuple[Melds, float]:
        """The melds once these cards are down, and the worth of the book that they make."""
        melds = list(self.melds)
        wilds = sum(card.is_wild for card in cards)
        if index is None:
            index, lowest = len(melds), min(card._kind for card in cards)
            melds.append((lowest if lowest < TWO else WILD, NO_MELD))
        kind, shape = melds[index]
        grown = (shape[0] + len(cards) - wilds, shape[1] + wilds)
        melds[index] = (kind, grown)
        colour = self.reading.rulebook.melds[kind].book
        before, after = colour(*shape), colour(*grown)
        if before and after:
            return tuple(melds), self.of_book(kind, after) - self.of_book(kind, before)
        return tuple(melds), self.of_closing(kind, after) if after else 0

    def of_book(self, kind: int, colour: BookKind) -> float:
        """A book's bonus, and more if the team needs it for going out."""
        return self._books[kind][colour]

    def of_closing(self, kind: int, colour: BookKind) -> float:
        """A book made now, which may also bring a packet that waits for one."""
        return self.of_book(kind, colour) + (self.weights.unlocking if self.reading.lock else 0)

    def of_rank(self, kind: int, shape: Shape, held: int) -> float:
        """So many naturals in the hand, beside a meld of their rank with this shape."""
        weights, place = self.weights, self.places[kind]
        rules = place.rules
        if rules is None:
            if kind == THREE and held >= SHORTEST_MELD and self._threes_go_out():
                return -self.burden * weights.last_threes_burden
            return -self.burden * held * (1 if place.book is None else weights.meldable_burden)
        if colour := rules.book(*shape):
            return self.of_closing(kind, colour) + self.of_rank(kind, NO_MELD, held)
        if shape[0] and held > (room := rules.book_size - sum(shape)):
            # The rest are left over whenever the book is closed, so waiting would gain nothing.
            return self.of_rank(kind, shape, room) + self.of_rank(kind, NO_MELD, held - room)
        worth = weights.patience * self._prospect(kind, rules, shape, held)
        if shape[0]:
            worth += weights.open_meld
        if shape[0] or held >= SHORTEST_MELD or place.book is not None:
            loose = weights.meldable_burden * held
        else:
            loose = weights.pair_burden if held == _PAIR else held
            loose += weights.banned_burden if held and self._is_hard_to_shed(kind) else 0
        return self._later * worth - self.burden * loose

    def _is_hard_to_shed(self, kind: int) -> bool:
        """A card that may only not be the last discard can still go in any earlier turn."""
        bans = self.reading.rulebook.bans
        return kind in bans and bans[kind] != ("going_out",)

    def _threes_go_out(self) -> bool:
        reading = self.reading
        return reading.rulebook.threes_go_out and RED_THREES.isdisjoint(reading.view.hand)

    def _prospect(self, kind: int, rules: MeldRules, shape: Shape, held: int) -> float:
        """The expected worth of the book that a rank will become, less the wilds that it takes."""
        weights, reading = self.weights, self.reading
        gap = rules.book_size - sum(shape) - held
        books, room = self._books[kind], wilds_in_a_book(rules) - shape[1]
        black = books[_BLACK]
        full = black if shape[1] else books[_RED]
        if room and not shape[1]:
            full = max(full, black - self.wild_price)
        # Partners throw away a rank until they see it on the table, unless it is a special one.
        premium = books[_RED] - self._plain_red
        if shape[0] or held >= SHORTEST_MELD or (held and premium > 0):
            kept = weights.meld_draws
        else:
            kept = (0, weights.single_draws, weights.pair_draws)[held]
        coming = reading.unseen[kind] * reading.share * kept

        # The number of naturals still to come is close to a Poisson count. For each number that
        # falls short of a book, wilds might fill the gap.
        worth, chance, enough = 0.0, exp(-coming), 1.0
        for count in range(gap):
            if gap - count <= room and (net := black - self.wild_price * (gap - count)) > 0:
                worth += chance * net * weights.wild_supply
            enough -= chance
            chance *= coming / (count + 1)
        worth += enough * full
        if gap > 0 and premium > 0:
            # Each card of a special rank counts, however far off its book is.
            worth = max(worth, weights.special_card * premium * (shape[0] + held) / rules.book_size)
        return worth

    def of_wilds(self, melded: int, held: int) -> float:
        """So many wilds in the hand, beside an open meld of so many more."""
        weights, reading = self.weights, self.reading
        size = reading.rulebook.usual.book_size
        if melded >= size:
            return self.of_closing(WILD, _WILD) + self.of_wilds(0, held)
        # Each further wild has a poorer use than the one before.
        worth = self.wild_price * sum([weights.next_wild**count for count in range(held)])
        begun = 0.0
        if reading.rules.wild_melds and self.places[WILD].rules:
            kept = weights.wild_meld_draws if melded else weights.wild_draws
            chance = at_least(size - melded - held, reading.unseen[WILD] * reading.share * kept)
            net = self.of_book(WILD, _WILD) - self.wild_price * (size - melded)
            worth += weights.patience * chance * max(net, 0)
            if melded and "wild_books" in reading.missing:
                begun = weights.wild_meld
        return self._later * worth + begun - self.burden * weights.wild_burden * held

    def of_opening(self) -> float:
        """Being open, beyond the melds themselves. It matters more as the hand grows, and late."""
        reading, weights, time = self.reading, self.weights, self.time_to_open
        grown = len(reading.view.hand) - reading.rulebook.hand_size
        return time * weights.opening + (1 - time) * _NEVER_OPENED + weights.opening_a_card * grown

    def of_empty_hand(self, *, discards: bool) -> float:
        """The packet that an empty hand brings. It is worth more if it is played in this turn."""
        reading, weights = self.reading, self.weights
        if reading.in_foot or reading.lock:
            return 0
        waits = discards or reading.rules.packet_ends_turn
        return (weights.packet_next_turn if waits else weights.packet_now) * self._later

    def of_holding(self, three: Card, count: int = 1) -> float:
        """A three in the hand. The more there are to discard, the likelier it is to be charged."""
        weights = self.weights
        caught = min(self.reading.risk + weights.three_caught * count, 1)
        return -weights.three - caught * self.penalty(three)

    def of_everything(self) -> float:
        """The whole hand and every open meld, with nothing more melded."""
        worth = self.of_wilds(self.places[WILD].shape[1], self.wilds)
        for kind in range(TWO):
            worth += self.of_rank(kind, self.places[kind].shape, self.hand[kind])
        return worth

    def penalty(self, card: Card) -> int:
        """What it costs to be caught with a card."""
        return abs(self.reading.rules.value(card))


def at_least(count: int, mean: float) -> float:
    """The chance that a Poisson count with this mean reaches so many."""
    chance, enough = exp(-mean), 1.0
    for fewer in range(count):
        enough -= chance
        chance *= mean / (fewer + 1)
    return enough
