"""Positions near the hard parts of the game, which dealt games reach too seldom."""

from collections import Counter
from contextlib import suppress

import attrs

import handfoot as hf
from tests.oracle import melds as meld_rules
from tests.properties.invariants import RED_THREES, pack

NATURALS = ("4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
WILDS = ("2", "2", "joker")


class Dealer:
    """Deals cards of a few ranks, so that hands, melds and the pile bear on each other."""

    def __init__(self, rules, rng):
        self.rules, self.rng = rules, rng
        self.cards = rng.sample(pack(rules), len(pack(rules)))
        self.ranks = rng.sample(NATURALS, rng.randint(1, 3))
        self.seat = rng.randrange(rules.players)

    def take(self, ranks, *, red_threes=False):
        """A card of each rank, as far as the pack goes."""
        taken = []
        barred = () if red_threes or self.rules.red_threes == "held" else RED_THREES
        for rank in ranks:
            card = next((c for c in self.cards if c.rank == rank and c not in barred), None)
            if card:
                self.cards.remove(card)
                taken.append(card)
        return taken

    def some(self, least, most, *, red_threes=False):
        wilds = WILDS * self.rng.randint(1, 2)
        likely = [*self.ranks * (12 // len(self.ranks)), *wilds, "3", self.rng.choice(NATURALS)]
        ranks = self.rng.choices(likely + ["3"] * 4 * red_threes, k=self.rng.randint(least, most))
        return self.take(ranks, red_threes=red_threes)

    def pile(self):
        return self.some(0, self.rng.choice([0, 1, 2, 7]), red_threes=True) + self.some(1, 1)

    def stock_size(self):
        return self.rng.choice([None, None, self.rules.draw_count + self.rng.randint(0, 3)])

    def melds(self, shortfalls=(4, 2, 1, 1, 0, -1)):
        """The books needed, some of them a few cards short, and perhaps a meld or two more."""
        rules, rng = self.rules, self.rng
        colours = ["red"] * rules.red_books_needed + ["black"] * rules.black_books_needed
        colours += ["wild"] * rules.wild_books_needed
        extras = rng.choices(["red", "black", *["wild"] * rules.wild_melds], k=rng.randint(0, 2))
        spare = [rank for rank in rng.sample(NATURALS, 11) if rank not in self.ranks]
        shapes, melds = [], []
        for colour in rng.sample(colours, len(colours)) + (extras if colours else [*extras, "red"]):
            rank = rng.choice(self.ranks) if rng.random() < 0.4 or not spare else spare.pop()
            is_in_play = rank in self.ranks or (colour == "wild" and rng.random() < 0.5)
            size = max(3, rules.book_size - (rng.choice(shortfalls) if is_in_play else 0))
            wilds = {"red": 0, "black": rng.choice([1, 1, 2, 3]), "wild": size}[colour]
            for count in (wilds, 1, 0):
                ranks = [rank] * (size - count) + rng.choices(WILDS, k=count)
                if not meld_rules.meld_refusal(rules, shapes, None, ranks):
                    cards = self.take(ranks)
                    if len(cards) == size:
                        shapes.append(meld_rules.NEW.plus(ranks))
                        melds.append(cards)
                    break
        return {self.rules.team_of(self.seat): melds}

    def minimum_near(self, cards):
        """The rules, with a minimum that these cards just reach or just miss."""
        values = [self.rules.value(card) for card in cards if card.rank != "3"]
        minimum = sum(self.rng.sample(values, max(0, len(values) - self.rng.randint(0, 4))))
        minimum += self.rng.choice([0, 0, 1])
        return attrs.evolve(self.rules, opening_minimums=[minimum], opening_thresholds=[])

    def phase(self):
        return "draw" if self.rules.pickup_size and self.rng.random() < 0.5 else "play"


def near_the_minimum(dealer):
    hand, pile, phase = dealer.some(2, 11), dealer.pile(), dealer.phase()
    return hf.position(
        dealer.minimum_near(hand + pile[-1:]),
        hands={dealer.seat: hand},
        feet={dealer.seat: dealer.some(1, 3, red_threes=True)},
        pile=pile,
        stock_size=dealer.stock_size(),
        turn=dealer.seat,
        phase=phase,
    )


def near_going_out(dealer):
    return in_the_foot(dealer, dealer.melds(), dealer.some(0, dealer.rng.choice([3, 5, 9])))


def unpicked_books(dealer):
    """The books needed, with cards taken back into the hand: there is a way out, or nearly."""
    rng, hand, melds = dealer.rng, [], []
    ((team, books),) = dealer.melds(shortfalls=[0]).items()
    for cards in rng.sample(books, len(books)):
        room = 10 - len(hand) if melds else min(10, len(cards) - 3)
        count = min(rng.choice([0, 1, 1, 2, 3, 4, len(cards)]), room, len(cards))
        kept = rng.sample(cards, len(cards) - count)
        if len(kept) < 3:
            kept = [] if len(cards) <= room else cards
        hand += (Counter(cards) - Counter(kept)).elements()
        melds += [kept] * bool(kept)
    return in_the_foot(dealer, {team: melds}, hand + dealer.some(0, 2))


def in_the_foot(dealer, melds, hand):
    rules, rng, phase = dealer.rules, dealer.rng, dealer.phase()
    partners = [s for s in rules.seats_of(rules.team_of(dealer.seat)) if s != dealer.seat]
    may_have_asked = phase == "play" and partners and rules.permission == "required"
    return hf.position(
        rules,
        melds=melds,
        hands={dealer.seat: hand},
        feet=dict.fromkeys([dealer.seat, *(s for s in partners if rng.random() < 0.8)], ""),
        pile=dealer.pile(),
        stock_size=dealer.stock_size(),
        turn=dealer.seat,
        phase=phase,
        permission=rng.choice([None, None, True, False]) if may_have_asked else None,
    )


def near_a_short_foot(dealer):
    return hf.position(
        dealer.rules,
        melds=dealer.melds(),
        hands={dealer.seat: dealer.some(1, 4)},
        feet={dealer.seat: dealer.some(1, dealer.rng.randint(1, 2), red_threes=True)},
        pile=dealer.pile(),
        stock_size=dealer.stock_size(),
        turn=dealer.seat,
        phase=dealer.phase(),
    )


def unopened_in_the_foot(dealer):
    """The player discards a last card before the team opens, and the others meld nothing."""
    rules, seat = dealer.rules, dealer.seat
    foot, drawn = dealer.some(1, 9), dealer.some(rules.draw_count, rules.draw_count)
    others = [(seat + step) % rules.players for step in range(1, rules.players)]
    discards = {other: dealer.some(1, 1) for other in [seat, *others]}
    passed_by = dealer.take(dealer.rng.choices(NATURALS, k=len(others) * rules.draw_count))
    state = hf.position(
        dealer.minimum_near(foot + drawn),
        hands=discards,
        feet={seat: foot},
        stock=passed_by + drawn,
        turn=seat,
    )
    for (card,) in discards.values():
        if state.phase is hf.Phase.DRAW:
            state = hf.apply(state, hf.Draw())
        if state.phase is hf.Phase.PLAY:
            state = hf.apply(state, hf.Discard(card))
    return state


KINDS = (near_the_minimum, near_going_out, unpicked_books, near_a_short_foot, unopened_in_the_foot)


def situation(rules, rng, kind=None):
    """A position of one kind or of any, or a fresh deal if the rules leave no room for one."""
    for _ in range(20):
        with suppress(hf.InvalidStateError, hf.InvalidRulesError):
            return (kind or rng.choice(KINDS))(Dealer(rules, rng))
    return hf.new_game(rules, seed=rng.getrandbits(32))


def rest_of_turn(state, rng):
    """This state and those after it in the turn, with a taste for melding, taking and asking."""
    seat = state.turn
    while state.turn == seat and state.phase in ("draw", "play", "answer"):
        yield state
        moves = hf.legal_moves(state)
        keen = [move for move in moves if not isinstance(move, hf.Draw | hf.Discard)]
        is_asking = hf.Ask() in moves and rng.random() < 0.5
        state = hf.apply(state, hf.Ask() if is_asking else rng.choice(keen or moves))
    yield state
