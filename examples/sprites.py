"""Give each card an identity, so that a screen can animate it.

Two kings of hearts are equal values, but an animation must move one picture. So number each card
when it first shows, and let the events carry the numbers from place to place. Do that for each
viewer: numbers taken from the state's stock could give hidden cards away.
"""

import itertools
from collections import defaultdict
from collections.abc import Iterable
from typing import TypeAlias

import handfoot as hf

Place: TypeAlias = str | tuple[str | int | None, ...]
Flight: TypeAlias = tuple[int, Place, Place]  # A card's number, where from, and where to.


class Sprites:
    """The cards that one viewer has seen, as (number, card), by place."""

    def __init__(self, view: hf.View) -> None:
        self.seat, self.numbers = view.seat, itertools.count()
        self.places: defaultdict[Place, list[tuple[int, hf.Card]]] = defaultdict(list)
        self.move(view.hand, "stock", ("hand", view.seat))
        self.move(view.pile, "stock", "pile")
        self.move(view.claimed, "stock", "claimed")
        for side, team in enumerate(view.teams):
            self.move(team.red_threes, "stock", ("red threes", side))
            for index, meld in enumerate(team.melds):
                self.move(meld.cards, "stock", ("meld", side, index))

    def move(self, cards: Iterable[hf.Card], source: Place, target: Place) -> list[Flight]:
        """Each card's flight. A card that was hidden gets a new number."""
        flights = []
        for card in cards:
            alike = [sprite for sprite in self.places[source] if sprite[1] == card]
            sprite = alike[-1] if alike else (next(self.numbers), card)
            if alike:
                self.places[source].remove(sprite)
            self.places[target].append(sprite)
            flights.append((sprite[0], source, target))
        return flights

    def follow(self, event: hf.Event) -> list[Flight]:
        """The flights of an event. Another seat's draw has no `cards`: fly `count` backs."""
        hand = ("hand", getattr(event, "seat", self.seat))
        match event:
            case hf.RoundDealt(upcard=upcard):
                self.places.clear()
                turned = self.move([upcard] if upcard else [], "stock", "pile")
                return self.move(event.hand, "stock", hand) + turned
            case hf.CardsDrawn():
                return self.move(event.cards, "stock", hand)
            case hf.FootPickedUp() | hf.PacketPickedUp():
                return self.move(event.cards, ("packets", event.seat), hand)
            case hf.PileTaken():
                top = self.move([event.top], "pile", hand)
                return top + self.move(event.cards, "pile", "claimed" if event.waiting else hand)
            case hf.ClaimCollected():
                return self.move(event.cards, "claimed", hand)
            case hf.MeldLaid() | hf.MeldExtended():
                return self.move(event.cards, hand, ("meld", event.team, event.meld))
            case hf.RedThreeLaid():
                return self.move([event.card], hand, ("red threes", event.team))
            case hf.CardDiscarded():
                return self.move([event.card], hand, "pile")
            case hf.PileReshuffled():
                del self.places["pile"][:-1]
        return []


if __name__ == "__main__":
    state = hf.position(hands={0: "4C KH KH"}, stock="KH 5D", phase="draw")
    sprites = Sprites(hf.view(state, 0))
    for move in (hf.Draw(), hf.Discard("KH")):
        for event in hf.events(state, move, viewer=0):
            for number, source, target in sprites.follow(event):
                print(f"Card {number} flies from {source} to {target}.")
        state = hf.apply(state, move)
