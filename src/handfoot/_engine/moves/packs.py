"""The order of a round's cards: any that were stacked, then the rest as the seed shuffles them."""

from collections import Counter

from handfoot._basics.errors import InvalidStateError
from handfoot._cards.cards import Card
from handfoot._cards.shuffle import shuffled
from handfoot._house.rules import Rules
from handfoot._model.state import Packs


def pack_to_deal(rules: Rules, seed: int, packs: Packs, round: int) -> list[Card]:
    top = packs[round - 1] if round <= len(packs) else ()
    rest = list(rules.pack())
    for card in top:
        rest.remove(card)
    return [*top, *shuffled(rest, seed, round, 0)]


def check_packs(rules: Rules, packs: Packs, *, secret: bool = True) -> None:
    """Refuse stacked cards that could not be dealt. If they are `secret`, none is named."""
    if len(packs) > rules.rounds:
        raise InvalidStateError(f"there are more than the game's {rules.rounds} round(s)", "packs")
    copies = Counter(rules.pack()) if packs else {}
    for index, top in enumerate(packs):
        used = Counter[Card]()
        for place, card in enumerate(top):
            used[card] += 1
            if used[card] > copies[card]:
                what = "this card" if secret else str(card)
                fault = f"{what} is one too many: the decks hold {copies[card]} of it"
                raise InvalidStateError(fault, f"packs[{index}][{place}]")
