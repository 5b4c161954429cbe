"""What the expert makes of another's moves: what it would play, and how much better that is."""

from collections.abc import Iterator, Sequence
from functools import reduce
from typing import NamedTuple

from handfoot._cards.cards import THREE, WILD, Card, count_kinds, joined, without
from handfoot._engine.moves.legality import check
from handfoot._engine.moves.staging import is_undoable, staged
from handfoot._engine.rules.pile import pickup_of
from handfoot._engine.rules.scoring import card_points
from handfoot._engine.rules.threes import arriving
from handfoot._model.moves import Add, Discard, Draw, Lay, Move, Take
from handfoot._model.view import View
from handfoot.bots._choice import Choice, Why, because
from handfoot.bots._discarding import Discarding
from handfoot.bots._pile import weighed
from handfoot.bots._reading import Reading
from handfoot.bots._turn import best_choice
from handfoot.bots._weights import EXPERT, suited_to
from handfoot.bots._worth import Worth


class Fault(NamedTuple):
    """The expert's moves, what it weighs them above those played, and the main cause."""

    better: tuple[Move, ...]
    loss: float
    why: Why


class Line:
    """Some melds, and perhaps a discard, followed through as the expert weighs them.

    Attributes:
        worth: That of the hand and the table afterwards.
        melded: The cards melded, by the kind of their meld.
        closed: The kinds of the books closed.
        discarding: What each discard would have cost, once the melds were made.
        left: The hand afterwards.
    """

    def __init__(self, reading: Reading, moves: Sequence[Move]) -> None:
        view = reading.view
        # Pile cards that wait for the opening come whichever way it is made.
        self.left = joined(view.hand, arriving(view.rules, view.claimed, "pile")[0])
        self.melded: dict[int, tuple[Card, ...]] = {}
        self.closed: list[int] = []
        self.worth, now = 0.0, Worth(reading, count_kinds(self.left))
        for move in moves:
            if isinstance(move, Lay | Add):
                now = self._meld(now, move.cards, move.meld if isinstance(move, Add) else None)
        self.worth += now.of_everything()
        if self.melded and not reading.team.opened:
            self.worth += now.of_opening()

        self.discarding = Discarding(now)
        self.discard = moves[-1].card if isinstance(moves[-1], Discard) else None
        if self.discard:
            self.left = without(self.left, (self.discard,))
            self.worth -= self.discarding.cost(self.discard)
        self.brings_packet = not (self.left or reading.in_foot or reading.lock)
        if self.brings_packet:
            self.worth += now.of_empty_hand(discards=bool(self.discard))

    def _meld(self, now: Worth, cards: tuple[Card, ...], index: int | None) -> Worth:
        melds, book = now.after_melding(cards, index)
        kind, _ = melds[-1 if index is None else index]
        self.melded[kind] = self.melded.get(kind, ()) + cards
        self.closed += [kind] * (book > 0)
        self.left = without(self.left, cards)
        self.worth += book + now.point * card_points(now.reading.rules, cards)
        return Worth(now.reading, count_kinds(self.left), melds)

    def wilds(self, kind: int | None = None) -> tuple[Card, ...]:
        """Those melded with one kind, or with any."""
        melded = (cards for each, cards in self.melded.items() if kind in (None, each))
        return tuple(card for cards in melded for card in cards if card.is_wild)


def fault_in_start(view: View, played: Draw | Take) -> Fault | None:
    """The fault in a draw or a pickup."""
    better = best_choice(view, 0, EXPERT).move
    if better == played or not isinstance(better, Draw | Take):
        return None
    reading = _reading(view)
    loss = weighed(reading, better).worth - weighed(reading, played).worth
    if isinstance(better, Take):
        pickup = pickup_of(view.rules, reading.rulebook, view.pile, view.stock_size, better.depth)
        key = "bad_pickup.other" if isinstance(played, Take) else "missed_pile"
        return Fault((better,), loss, because(key, count=len(pickup.others) + 1))
    if better.from_pile:
        return Fault((better,), loss, because("missed_pile.top", card=view.pile[-1]))
    return Fault((better,), loss, because("bad_pickup"))


def fault_in_play(view: View, moves: Sequence[Move]) -> Fault | None:
    """The fault in the melds and the discard that were played before any new card was seen."""
    choices = list(_experts_line(view))
    if any(choice.why.code in ("ask", "go_out") for choice in choices):
        return None  # The expert goes out without weighing it, so it can put no price on it.
    reading, experts = _reading(view), tuple(choice.move for choice in choices)
    played, better = Line(reading, moves), Line(reading, experts)
    went_on = played.discard is None and bool(played.left)  # A meld brought new cards.
    if went_on or (reading.in_foot and not played.left):
        return None
    loss = better.worth - played.worth
    why = _why_discard_worse(view, moves, played, loss) or _why_melds_worse(reading, played, better)
    return None if why is None else Fault(experts, loss, why)


def _reading(view: View) -> Reading:
    return Reading(view, view.turn, suited_to(view.rules, EXPERT))


def _experts_line(view: View) -> Iterator[Choice]:
    while True:
        yield (choice := best_choice(view, 0, EXPERT))
        if not is_undoable(view, choice.move):
            return
        view = staged(view, choice.move)


def _why_discard_worse(view: View, moves: Sequence[Move], played: Line, loss: float) -> Why | None:
    """What is wrong with the discard, if another would have saved most of the loss."""
    card, cost = played.discard, played.discarding.missed
    if card is None:
        return None
    ranked = sorted(dict.fromkeys(played.left), key=cost)
    melded = reduce(staged, moves[:-1], view)
    best = next((other for other in ranked if check(melded, Discard(other)) is None), card)
    if cost(card) - cost(best) <= loss / 2:
        return None
    if card.is_wild:
        return because("discarded_wild", wilds=(card,))
    if best._kind == THREE and -cost(best) > cost(card):
        return because("kept_three", card=best, count=abs(view.rules.value(best)))
    return because("discarded_useful", card=card, ranks=card._kind)


def _why_melds_worse(reading: Reading, played: Line, better: Line) -> Why | None:
    if better.brings_packet and not played.brings_packet:
        return because("missed_packet")
    if played.wilds() and not (reading.team.opened or better.melded):
        return because("early_opening", wilds=played.wilds())
    for kind in better.closed:
        if kind not in played.closed:
            return because("missed_book", ranks=kind)
    places = Worth(reading).places
    for kind in played.melded:
        was_clean = places[kind].meld is not None and not places[kind].shape[1]
        if kind != WILD and was_clean and played.wilds(kind) and not better.wilds(kind):
            return because("spoiled_book", wilds=played.wilds(kind), ranks=kind)
    if (extra := len(played.wilds()) - len(better.wilds())) > 0:
        return because("wasted_wild", count=extra)
    for kind in better.melded:
        if played.wilds() and len(better.wilds(kind)) > len(played.wilds(kind)):
            return because("wasted_wild.elsewhere", ranks=kind)
    kept = sum(map(len, better.melded.values())) - sum(map(len, played.melded.values()))
    if kept > 0:
        return (
            because("missed_melds", count=kept)
            if reading.team.opened
            else because("missed_opening")
        )
    return None
