"""What is legal, found by trying every way to play out the turn.

This is a second implementation of the rules, which shares no code with the engine and reads only
the fields of a view. It is slow on purpose: no table, no formula and no pruning.
"""

from collections import Counter
from itertools import product
from typing import NamedTuple

import handfoot as hf
from tests.oracle.melds import NEW, THREES, WILDS, has_books, meld_refusal

UNSEEN = "unseen"  # A card that is held, and may be discarded, but cannot be counted on to meld.
PHASE_OF = {hf.Draw: "draw", hf.Take: "draw", hf.Answer: "answer", hf.Deal: "round_over"}


class TooManyWaysError(Exception):
    """The search ran out of its budget, and so has no verdict."""


class Turn(NamedTuple):
    hand: tuple
    melds: tuple
    points: int  # Laid towards the opening. It stays 0 once the team has opened.
    opened: bool
    foot: int  # Cards in the foot: 0 once it is picked up.
    waiting: tuple  # Taken cards that join the hand when the team opens.


def ranks(cards):
    def rank(card):
        if card.rank == "3":
            return "red three" if card.suit in ("D", "H") else "black three"
        return card.rank.value

    return tuple(sorted(map(rank, cards)))


def melds_of(team):
    return tuple(NEW.plus(ranks(meld.cards)) for meld in team.melds)


def less(hand, cards):
    rest = list(hand)
    for card in cards:
        rest.remove(card)
    return tuple(rest)


def selections(hand):
    """Every choice of cards of one natural rank, with any of the wilds, and of wilds alone."""
    held = Counter(hand)
    naturals = [(r, n) for r in held if r not in (*WILDS, *THREES, UNSEEN) for n in range(held[r])]
    for (rank, n), twos, jokers in product(
        [*naturals, ("", -1)], range(held["2"] + 1), range(held["joker"] + 1)
    ):
        if cards := (rank,) * (n + 1) + ("2",) * twos + ("joker",) * jokers:
            yield rank, cards


class Oracle:
    """The judge of one position, given the view of the seat to act.

    The budget is how many melds it may try in all, over every move that it judges.
    """

    def __init__(self, view, budget):
        self.view, self.rules, self.budget = view, view.rules, budget
        self.values = dict(self.rules.card_values)
        sides = len(view.teams)
        team = view.teams[view.turn % sides]
        partners = [
            player
            for seat, player in enumerate(view.players)
            if seat != view.turn and seat % sides == view.turn % sides
        ]
        self.minimum = team.minimum
        self.must_ask = bool(partners) and self.rules.permission == "required"
        self.permitted = not self.must_ask or view.permission is True
        self.partners_ready = {
            "ignored": True,
            "picked_up": all(partner.in_foot for partner in partners),
            "played": all(partner.played_from_foot for partner in partners),
        }[self.rules.partner_foot]
        laid = sum(self.values[card] for meld in team.melds for card in ranks(meld.cards))
        self.now = Turn(
            hand=ranks(view.hand),
            melds=melds_of(team),
            points=0 if team.opened else laid,
            opened=team.opened,
            foot=view.players[view.turn].foot_size,
            waiting=self.arriving(view.claimed, view.fill_due),
        )

    # How a turn goes on

    def arriving(self, cards, fill):
        """Pile cards and fill as they will be held: a laid red three makes way for a stock card."""
        laid = self.rules.red_threes == "laid"
        seen = (UNSEEN if laid and card == "red three" else card for card in ranks(cards))
        return (*seen, *[UNSEEN] * fill)

    def melded(self, turn, index, cards):
        hand, melds, waiting, foot = (
            less(turn.hand, cards),
            list(turn.melds),
            turn.waiting,
            turn.foot,
        )
        if index is None:
            melds.append(NEW.plus(cards))
        else:
            melds[index] = melds[index].plus(cards)
        points = turn.points + sum(self.values[card] for card in cards)
        opened = turn.opened or points >= self.minimum
        if opened:
            hand, waiting, points = hand + waiting, (), 0
        if not hand and not waiting:
            hand, foot = (UNSEEN,) * foot, 0
        return Turn(tuple(sorted(hand)), tuple(melds), points, opened, foot, waiting)

    def after(self, move):
        """The turn after a Lay, Add or Take that breaks no rule of the pile or of melds."""
        turn, cards = self.now, ranks(move.cards)
        if isinstance(move, hf.Take):
            rules, pile = self.rules, self.view.pile
            size = len(pile) if rules.pickup_size == "all" else rules.pickup_size
            short = max(0, size - len(pile)) if rules.short_pile == "fill" else 0
            top = ranks(pile[-1:])
            others = self.arriving(pile[-size:-1], min(short, self.view.stock_size))
            if rules.pickup_to_open == "all_cards":
                turn = turn._replace(hand=turn.hand + top + others)
            else:
                turn = turn._replace(hand=turn.hand + top, waiting=others)
            cards += top
        return self.melded(turn, getattr(move, "meld", None), cards)

    def continuations(self, start):
        """This turn, and every one that any further melds lead to."""
        seen, stack = {start}, [start]
        while stack:
            turn = stack.pop()
            yield turn
            for rank, cards in selections(turn.hand):
                targets = [i for i, meld in enumerate(turn.melds) if rank in ("", meld.rank)]
                for index in (None, *targets):
                    self.budget -= 1
                    if self.budget < 0:
                        raise TooManyWaysError
                    if not meld_refusal(self.rules, turn.melds, index, cards):
                        later = self.melded(turn, index, cards)
                        later = later._replace(melds=tuple(sorted(later.melds)))
                        if later not in seen:
                            seen.add(later)
                            stack.append(later)

    # How a turn ends

    def goes_out(self, turn, permitted):
        """Whether the player is out as things stand, or by discarding the one card left."""
        cards_left = (1,) if self.rules.final_discard == "required" else (0, 1)
        return (
            not turn.foot
            and len(turn.hand) in cards_left
            and (turn.opened or not turn.melds)
            and has_books(self.rules, turn.melds)
            and self.partners_ready
            and permitted
        )

    def can_stop(self, turn, permitted):
        """Whether the turn can end with no further meld."""
        if turn.melds and not turn.opened:
            return False
        keeps_cards = turn.foot or len(turn.hand) >= 2
        return bool(keeps_cards) or self.rules.floating or self.goes_out(turn, permitted)

    def can_finish(self, turn, permitted):
        return any(self.can_stop(later, permitted) for later in self.continuations(turn))

    def reachable(self, move):
        """The most points that an opening which falls short could come to."""
        return max(turn.points for turn in self.continuations(self.after(move)))

    # Verdicts

    def refusal(self, move):
        """The code of the first reason that applies, or None for a legal move."""
        if self.view.phase == "game_over":
            return "game_over"
        if self.view.phase != PHASE_OF.get(type(move), "play"):
            return "wrong_phase"
        cards = (move.card,) if isinstance(move, hf.Discard) else getattr(move, "cards", ())
        if Counter(cards) - Counter(self.view.hand):
            return "cards_not_held"
        match move:
            case hf.Take():
                return self.pile_refusal(move) or self.melding_refusal(move, self.view.pile[-1:])
            case hf.Lay() | hf.Add():
                return self.melding_refusal(move, ())
            case hf.Discard():
                return self.discard_refusal()
            case hf.Ask():
                return self.asking_refusal()
        return None

    def pile_refusal(self, move):
        rules, pile = self.rules, self.view.pile
        if rules.pickup_size == 0:
            return "pickup_not_allowed"
        top = ranks(pile[-1:])[0] if pile else None
        if top is None or top in THREES or (top in WILDS and not rules.pickup_wilds):
            return "pile_blocked"
        is_short = rules.pickup_size != "all" and len(pile) < rules.pickup_size
        if is_short and rules.short_pile == "refuse":
            return "pile_too_short"
        if rules.pickup_to_open == "never" and not self.now.opened:
            return "pickup_before_opening"
        frozen = rules.pickup_freeze and any(card in WILDS for card in ranks(pile))
        ways = ("natural_pair",) if frozen or top in WILDS else rules.pickup_with
        claims = {
            "natural_pair": [(top, top)],
            "natural_and_wild": [tuple(sorted((top, wild))) for wild in WILDS],
            "existing_meld": [] if move.meld is None else [()],
        }
        if not any(ranks(move.cards) in claims[way] for way in ways):
            return "pickup_claim"
        naturals = [i for i, meld in enumerate(self.now.melds) if meld.rank != "wild"]
        return "pickup_claim" if top in WILDS and move.meld in naturals else None

    def melding_refusal(self, move, top):
        index, cards = getattr(move, "meld", None), ranks(move.cards + top)
        if reason := meld_refusal(self.rules, self.now.melds, index, cards):
            return reason
        turn = self.after(move)
        if self.can_finish(turn, self.permitted):
            return None
        endings = [later for later in self.continuations(turn) if later.opened]
        if not endings:
            return "opening_out_of_reach"
        return self.too_few_cards(endings, self.can_finish(turn, permitted=True))

    def discard_refusal(self):
        if self.now.melds and not self.now.opened:
            return "opening_incomplete"
        if self.can_stop(self.now, self.permitted):
            return None
        return self.too_few_cards([self.now], self.can_stop(self.now, permitted=True))

    def too_few_cards(self, endings, a_yes_would_do):
        if not any(has_books(self.rules, turn.melds) for turn in endings):
            return "books_missing"
        if not self.partners_ready:
            return "partner_not_in_foot"
        if not a_yes_would_do:
            return "discard_required"
        return "permission_needed" if self.view.permission is None else "permission_refused"

    def asking_refusal(self):
        if not self.must_ask:
            return "permission_not_needed"
        if self.view.permission is not None:
            return "already_asked"
        in_foot = not self.now.foot
        if in_foot and any(self.goes_out(t, permitted=True) for t in self.continuations(self.now)):
            return None
        return "cannot_go_out"
