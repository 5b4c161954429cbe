"""Whether the cards of a state or a view are those of its decks."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import chain

from handfoot._basics.arguments import shown
from handfoot._basics.errors import InvalidStateError
from handfoot._cards.cards import Card, pack
from handfoot._engine.rules.packets import sizes_down
from handfoot._house.rules import Rules
from handfoot._model.state import State, cards_left
from handfoot._model.view import PlayerView, View


def face_up(at: State | View) -> Iterator[Card]:
    """The cards that everyone can see, apart from those shown when a round ends."""
    heaps = []
    for team in at.teams:
        heaps += [team.red_threes, *[meld.cards for meld in team.melds]]
    return chain(*heaps, at.pile, at.claimed)


@lru_cache(128)
def _copies(decks: int, jokers_per_deck: int) -> Mapping[Card, int]:
    return dict(Counter(pack(decks, jokers_per_deck)))


def unused(rules: Rules, cards: Iterable[Card]) -> Counter[Card]:
    """The pack less these cards. A count below zero means more copies than the decks hold."""
    rest = Counter(_copies(rules.deck_count, rules.jokers_per_deck))
    rest.subtract(Counter(cards))
    return rest


def is_whole_pack(state: State) -> bool:
    there = Counter(chain(face_up(state), *map(cards_left, state.players), state.stock))
    return dict(there) == _copies(state.rules.deck_count, state.rules.jokers_per_deck)


def card_count(player: PlayerView) -> int:
    return player.hand_size + sum(sizes_down(player))


def validate_cards(seen: View) -> None:
    if seen.stock_size < 0:
        raise InvalidStateError("cannot be negative", "stock_size")
    public = list(face_up(seen))
    held = [card for p in seen.players for card in p.left] if seen.round_is_over else seen.hand
    there = len(public) + seen.stock_size + sum(map(card_count, seen.players))
    cards = unused(seen.rules, ()).total()
    if there != cards:
        raise InvalidStateError(f"the decks hold {cards} cards, but the table has {shown(there)}")
    rest = unused(seen.rules, [*public, *held])
    if min(rest.values()) < 0:
        raise InvalidStateError("there are more copies of a card than the decks hold")
