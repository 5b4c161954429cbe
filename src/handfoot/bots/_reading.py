"""How a bot reads the table: what is unseen, what is needed, and how long the round has to run."""

from math import exp

from handfoot._cards.cards import JOKER, NATURALS, THREE, TWO, WILD, Suit, count_kinds
from handfoot._engine.rules.packets import cards_to_keep, lock_on, sizes_down
from handfoot._engine.rules.turn import Turn
from handfoot._house.rulebook import rulebook_of
from handfoot._model.view import View
from handfoot.bots._places import books_lacking
from handfoot.bots._weights import Weights

KEEP = 2
"""A discard and one card more: what a player holds who neither goes out nor gets a packet."""

_TURNS_TO_DIG = 3  # With fewer turns left, a partner's hand and the packets may never be played.


class Reading:
    """One seat's reading of its view. It is made afresh for every move.

    Attributes:
        rulebook: What the rules come to in this round.
        side: The seat's team, and `team` what that has on the table.
        in_foot: Whether the seat has no packet left.
        lock: The books that its next packet waits for, if it does.
        keep: The fewest cards that it may meld down to, without going out.
        missing: The books that the team lacks for going out, by quota.
        unseen: How many cards of each kind the seat has not seen, with all wilds under `WILD`.
        turns_left: How many more turns the stock is sure to give the seat, if nobody goes out.
        horizon: How many more turns it expects.
        risk: The chance that this turn is its last.
        hurried: Whether the stock will fail before the team goes out, at the usual pace.
        share: The part of the unseen cards that the team expects to get and play.
    """

    def __init__(self, view: View, seat: int, weights: Weights, *, last_turn: bool = False) -> None:
        self.view, self.seat, self.weights, self.rules = view, seat, weights, view.rules
        self.rulebook = rulebook = rulebook_of(view)
        sides = len(view.teams)
        self.side = seat % sides
        self.team = view.teams[self.side]
        self.in_foot = view.players[seat].in_foot
        self.lock = lock_on(rulebook, view.players[seat], self.team)
        # Only the player in turn melds. For a partner who is asked, this is never read.
        self.keep = cards_to_keep(self.rules, Turn(view).next_size, self.lock is not None)
        self.unseen = self._unseen()
        self.turns_left = 0 if last_turn else self._turns_left()

        missing = [books_lacking(rulebook, team._shapes) for team in view.teams]
        self.missing = missing[self.side]
        down = [sum(sizes_down(player)) for player in view.players]
        turns = [self._turns_to_go_out(side, missing[side], down) for side in range(sides)]
        ours, theirs = turns.pop(self.side), min(turns)
        self.hurried = self.turns_left < ours
        self.horizon, self.risk = 0.0, 1.0
        if self.turns_left:
            until_out = weights.spare_turns + min(theirs, weights.own_pace * ours)
            self.horizon = min(self.turns_left + 0.5, until_out)
            self.risk = min(weights.threat * exp(-weights.threat_fading * theirs), 1.0)
        self.share = self._cards_to_come(down) / (sum(self.unseen) + 1)

    def _unseen(self) -> list[int]:
        view, rules = self.view, self.rules
        seen = count_kinds((*view.hand, *view.pile, *view.claimed))
        seen[WILD] = seen[TWO] + seen[JOKER]
        for team in view.teams:
            seen[THREE] += len(team.red_threes)
            for kind, (naturals, wilds) in team._shapes:
                seen[kind] += naturals
                seen[WILD] += wilds
        in_a_deck = [len(Suit)] * (len(NATURALS) + 1) + [0, 0, len(Suit) + rules.jokers_per_deck]
        decks = rules.deck_count
        unseen = [max(each * decks - gone, 0) for each, gone in zip(in_a_deck, seen, strict=True)]
        if self.weights.counts_cards:
            return unseen
        return [each * sum(unseen) // sum(in_a_deck) for each in in_a_deck]

    def _turns_left(self) -> int:
        view, rules = self.view, self.rules
        if view.out_seat is not None:
            return 0
        spare = len(view.pile) if view.reshuffles_used < rules.reshuffles else 0
        return (view.stock_size + spare) // (rules.players * self.rulebook.draw_count)

    def _turns_to_go_out(self, side: int, missing: dict[str, int], down: list[int]) -> float:
        """A guess from the books that a team lacks and the cards of its nearest player."""
        weights, players = self.weights, self.view.players
        seats = range(side, len(players), len(self.view.teams))
        in_hand = {seat: weights.turns_a_card * players[seat].hand_size for seat in seats}
        turns = min([in_hand[seat] + weights.turns_a_card_down * down[seat] for seat in seats])
        if self.rules.partner_foot != "ignored":
            turns = max([turns, *[in_hand[seat] + 1 for seat in seats if down[seat]]])
        return turns + weights.turns_a_book * sum(missing.values())

    def _cards_to_come(self, down: list[int]) -> float:
        weights, players = self.weights, self.view.players
        seats = range(self.side, len(players), len(self.view.teams))
        held = sum([players[seat].hand_size for seat in seats if seat != self.seat])
        dealt = weights.partner_cards * held + weights.packet_cards * sum([down[s] for s in seats])
        drawn = self.horizon * self.rulebook.draw_count * len(seats)
        return drawn + dealt * min(self.horizon / _TURNS_TO_DIG, 1)
