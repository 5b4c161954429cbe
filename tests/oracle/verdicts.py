"""Whether a move is legal, and the first reason against it."""

from collections import Counter
from functools import cached_property

import handfoot as hf
from tests.oracle.books import has_books
from tests.oracle.cards import less, name, rank
from tests.oracle.packets import is_locked
from tests.oracle.pile import draw_refusal, take_refusal
from tests.oracle.search import Search
from tests.oracle.turn import begun, melded, refusal

PHASE_OF = {hf.Draw: "draw", hf.Take: "draw", hf.Answer: "answer", hf.Deal: "round_over"}


class Oracle(Search):
    """The judge of one position."""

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
            case hf.Draw(from_pile=True):
                return draw_refusal(self.rules, self.view)
            case hf.Take():
                reason = take_refusal(self.rules, self.view, self.now, move)
                return reason or self.melding_refusal(move)
            case hf.Lay() if self.goes_out_with_threes(move):
                return self.threes_refusal(len(cards))
            case hf.Lay() | hf.Add():
                return self.melding_refusal(move)
            case hf.Discard():
                return self.discard_refusal(name(move.card))
            case hf.Ask():
                return self.asking_refusal()
        return None

    def after(self, move):
        """The turn after a Lay, Add or Take that breaks no rule of the pile or of melds."""
        return melded(self.rules, *begun(self.rules, self.view, self.now, move))

    def shortfall(self, move):
        """The fewest points by which an opening that is out of reach could miss."""
        return min(turn.to_open for turn in self.continuations(self.after(move)))

    def melding_refusal(self, move):
        if reason := refusal(self.rules, *begun(self.rules, self.view, self.now, move)):
            return reason
        if self.threes_are_down:
            return "discard_required"
        turn = self.after(move)
        if self.can_finish(turn, self.terms):
            return None
        opened = [later for later in self.continuations(turn) if later.opened]
        if not opened:
            return "opening_out_of_reach"
        return self.obstacle(opened, lambda terms: self.can_finish(turn, terms))

    def goes_out_with_threes(self, lay):
        if set(map(name, lay.cards)) != {"black three"}:
            return False
        down = len(self.now.packets)
        has_a_reason = not down or is_locked(self.rules, down)  # No code says "not in the foot".
        return has_a_reason and self.endings.threes_fit(self.now, len(lay.cards))

    def threes_refusal(self, count):
        if self.endings.by_threes(self.now, count, self.terms):
            return None
        rest = self.now._replace(hand=less(self.now.hand, ["black three"] * count))
        return self.obstacle([rest], lambda terms: self.endings.by_threes(self.now, count, terms))

    def discard_refusal(self, card):
        if self.now.is_mid_opening:
            return "opening_incomplete"
        if not self.endings.by_discard(self.now, card, self.terms):
            return self.obstacle([self.now], lambda t: self.endings.by_discard(self.now, card, t))
        return "discard_banned" if rank(card) in self.playable else None

    @cached_property
    def playable(self):
        """The ranks that may not be discarded because they could be melded."""
        if not self.rules.discard_bans.get("playable") or self.is_cornered:
            return set()
        melds = self.melds_from(self.now)
        ranks = {rank(c) for cards, on in melds if self.can_finish(on, self.terms) for c in cards}
        threes = range(self.now.hand.count("black three") + 1)
        return ranks | {"3" for n in threes if self.endings.by_threes(self.now, n, self.terms)}

    def obstacle(self, turns, ends_under):
        """Why none of these turns can end. Bans come last, so the rest is found without them."""
        unbanned = self.terms._replace(bans="ignored")
        if ends_under(unbanned):
            return "discard_banned"
        if all(is_locked(self.rules, len(turn.packets)) for turn in turns):
            return "packet_locked"
        if not any(has_books(self.rules, turn.melds) for turn in turns):
            return "books_missing"
        if not any(map(self.endings.partners_ready, turns)):
            return "partner_not_in_foot"
        if not ends_under(unbanned._replace(permitted=True)):
            return "discard_required"
        return "permission_needed" if self.view.permission is None else "permission_refused"

    def asking_refusal(self):
        if not self.endings.must_ask:
            return "permission_not_needed"
        if self.view.permission is not None:
            return "already_asked"
        on_a_yes = self.endings.terms._replace(permitted=True)
        if not self.now.packets and self.can_go_out(self.now, on_a_yes):
            return None
        return "cannot_go_out"
