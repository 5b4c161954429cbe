"""What each hint says about the table, checked on the engine's public API."""

import handfoot as hf
from handfoot.bots import discard_risk
from handfoot.bots._turn import best_choice
from handfoot.bots._weights import SKILLS


class Hint:
    """A bot's move in a state, with the key and the facts of its sentence."""

    def __init__(self, state, bot):
        self.state, self.bot, self.seat = state, bot, state.to_act
        self.seen = hf.view(state, self.seat)
        self.move, (self.key, self.facts) = best_choice(self.seen, bot.seed, SKILLS[bot.skill])
        self.after = hf.apply(state, self.move)

    def team(self, state):
        return state.teams[state.rules.team_of(self.seat)]

    def turn(self):
        """The states of the rest of the turn, if the hints are followed and partners say yes."""
        state = self.after
        yield state
        while state.phase in ("play", "answer"):
            asked = state.phase == "answer"
            move = hf.Answer(True) if asked else self.bot.choose(hf.view(state, self.seat))
            yield (state := hf.apply(state, move))

    def can(self, kind):
        return any(isinstance(move, kind) for move in hf.legal_moves(self.seen))

    def may_discard(self, card):
        return hf.check(self.seen, hf.Discard(card)) is None

    def has_packet(self, state):
        was, now = self.state.players[self.seat], state.players[self.seat]
        return (now.packets, now.foot) != (was.packets, was.foot)

    def is_out(self, state):
        return self.seat == (state.finished_rounds[-1] if state.round_is_over else state).out_seat

    @property
    def meld(self):
        return hf.meld_after(self.seen, self.move)


def _gap(it):
    return it.seen.rules.book_size - len(it.meld.cards) == it.facts["count"] > 0


def _closes(it):
    was, now = (it.team(state).melds for state in (it.state, it.after))
    return sum(bool(meld.book) for meld in now) > sum(bool(meld.book) for meld in was)


def _opens(it):
    return any(it.team(state).opened for state in it.turn())


def _goes_out(it):
    return any(map(it.is_out, it.turn()))


def _opens_with_no_wild(it):
    opened = next(it.team(state) for state in it.turn() if it.team(state).opened)
    return not any(card.is_wild for meld in opened.melds for card in meld.cards)


def _is_safer(it):
    card, other = it.facts["card"], it.facts["other"]
    is_likelier = discard_risk(it.seen, other) > discard_risk(it.seen, card)
    return it.may_discard(other) and (is_likelier or it.key == "discard_safer.meld")


def _is_single(it):
    return sum(card.rank == it.move.card.rank for card in it.seen.hand) == 1


def _keeps_a_card(it):
    return hf.plan_going_out(it.seen) is None or it.seen.permission is False


CLAIMS = {
    "draw": lambda it: len(hf.legal_moves(it.seen)) == 1,
    "draw.empty_stock": lambda it: it.after.round_is_over,
    "cannot_take": lambda it: not it.can(hf.Take),
    "leave_pile": lambda it: it.can(hf.Take),
    "leave_pile.top": lambda it: hf.Draw(from_pile=True) in hf.legal_moves(it.seen),
    "take_pile": lambda it: hf.Draw() in hf.legal_moves(it.seen),
    "take_pile.book": _closes,
    "take_pile.opening": _opens,
    "must_take": lambda it: hf.check(it.seen, hf.Draw()).reason == "custom_rule",
    "open": lambda it: it.team(it.after).opened and _opens_with_no_wild(it),
    "open.first": _opens_with_no_wild,
    "open_with_wilds": _opens,
    "finish_opening": _opens,
    "wait_to_open": lambda it: hf.plan_opening(it.seen),
    "cannot_open": lambda it: hf.plan_opening(it.seen) is None and _is_single(it),
    "start_meld": _gap,
    "grow_meld": _gap,
    "spend_wild": _gap,
    "meld_wilds": _gap,
    "close_book": _closes,
    "close_with_wilds": _closes,
    "reach_packet": lambda it: any(map(it.has_packet, it.turn())),
    "reach_packet.now": lambda it: it.has_packet(it.after),
    "unlock_packet": lambda it: any(map(it.has_packet, it.turn())),
    "must_meld": lambda it: not it.can(hf.Discard),
    "cannot_meld": _is_single,
    "keep_a_card": _keeps_a_card,
    "discard_single": _is_single,
    "discard_safer": _is_safer,
    "discard_allowed": lambda it: not it.may_discard(it.facts["other"]),
    "discard_for_packet": lambda it: it.has_packet(it.after),
    "ask": _goes_out,
    "go_out": lambda it: it.is_out(it.after),
    "go_out.meld": _goes_out,
    "go_out.last_turn": lambda it: hf.plan_going_out(it.seen),
    "play_on": lambda it: hf.plan_going_out(it.seen),
}
"""By a sentence's key, or else its code. The other sentences are opinions, or cannot be wrong."""


def checked_hint(state, bot):
    it = Hint(state, bot)
    claim = CLAIMS.get(it.key) or CLAIMS.get(it.key.partition(".")[0])
    assert claim is None or claim(it), f"{it.key} for {it.move} is untrue of\n{it.seen}"
    return it
