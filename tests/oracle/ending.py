"""How a turn can end as things stand: by a discard, with an empty hand, or with black threes."""

from typing import NamedTuple

from tests.oracle.books import book_count, has_books, rank_books
from tests.oracle.cards import UNSEEN, WILDS, less, rank
from tests.oracle.melds import melds_of
from tests.oracle.packets import is_due, is_locked, sizes_down

OUT, STAYS_IN = "goes out", "stays in"


class Terms(NamedTuple):
    """What the player is judged under."""

    permitted: bool
    floating: bool
    bans: str = "hold"  # "excused" for a cornered player; "ignored" to find what else is at fault.


class Endings:
    def __init__(self, rules, view):
        self.rules, self.view = rules, view
        sides = len(view.teams)
        self.rivals = [melds_of(t) for i, t in enumerate(view.teams) if i != view.turn % sides]
        seats = range(view.turn % sides, len(view.players), sides)
        self.partners = [view.players[seat] for seat in seats if seat != view.turn]
        asks = rules.permission == "required" and view.out_seat is None
        self.must_ask = asks and bool(self.partners)
        self.terms = Terms(not self.must_ask or view.permission is True, rules.floating)

    def partners_ready(self, turn):
        if self.rules.partner_foot == "played":
            return all(partner.played_from_foot for partner in self.partners)
        return self.rules.partner_foot == "ignored" or not any(
            self.still_down(partner, turn) for partner in self.partners
        )

    def still_down(self, partner, turn):
        """How many packets a partner has, after those that this turn's books release."""
        down = len(sizes_down(partner))
        books = {
            "own_books": partner.books_closed,
            "team_books": book_count(self.rules, turn.melds),
        }
        while is_due(self.rules, down, is_empty=False, opened=turn.opened, **books):
            down -= 1
        return down

    def may_go_out(self, turn, terms):
        """Every condition for going out, but for the cards in the hand."""
        return (
            terms.permitted
            and turn.opened
            and not turn.packets
            and has_books(self.rules, turn.melds)
            and self.partners_ready(turn)
        )

    def bans_on(self, turn, card, goes_out):
        """The conditions that keep this card from being discarded, `playable` apart."""
        key = "wild" if card in WILDS else rank(card)
        conditions = list(self.rules.discard_bans.get(key, ()))
        if self.rules.final_discard == "forbidden" and card != UNSEEN:
            conditions.append("going_out")
        if not conditions:
            return []
        lacking = [not rank_books(self.rules, melds, key) for melds in (turn.melds, *self.rivals)]
        holds = {
            "always": True,
            "going_out": goes_out,
            "until_book": lacking[0],
            "until_all_books": any(lacking),
        }
        return [condition for condition in conditions if holds[condition]]

    def by_discard(self, turn, card, terms):
        """`OUT`, `STAYS_IN`, or None if the card may not be discarded."""
        if turn.is_mid_opening:
            return None
        is_last = len(turn.hand) == 1
        goes_out = is_last and self.may_go_out(turn, terms)
        if terms.bans != "ignored" and self.bans_on(turn, card, goes_out):
            if terms.bans == "hold":
                return None
            goes_out = False
        if goes_out:
            return OUT
        brings_packet = turn.packets and not is_locked(self.rules, len(turn.packets))
        return STAYS_IN if not is_last or brings_packet or terms.floating else None

    def by_empty_hand(self, turn, terms):
        if turn.hand or not turn.opened:
            return None
        if self.rules.final_discard != "required" and self.may_go_out(turn, terms):
            return OUT
        return STAYS_IN if terms.floating else None

    def threes_fit(self, turn, count):
        """Whether so many black threes are the kind of meld that goes out."""
        is_time = self.rules.meld_threes == "going_out" and self.view.out_seat is None
        return is_time and turn.opened and count >= 3 and len(turn.hand) - count <= 1

    def by_threes(self, turn, count, terms):
        if not self.threes_fit(turn, count):
            return None
        rest = turn._replace(hand=less(turn.hand, ["black three"] * count))
        return OUT if OUT in self.of(rest, terms) else None

    def of(self, turn, terms):
        """What each way to end the turn with no ordinary meld comes to."""
        if turn.is_ended:
            return {STAYS_IN} if turn.opened else set()
        threes = range(3, turn.hand.count("black three") + 1)
        return {
            self.by_empty_hand(turn, terms),
            *(self.by_discard(turn, card, terms) for card in set(turn.hand)),
            *(self.by_threes(turn, count, terms) for count in threes),
        } - {None}
