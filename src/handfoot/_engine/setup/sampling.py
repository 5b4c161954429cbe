"""Dealing the unseen cards at random, for bots that search."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import TypeAlias

from handfoot._basics.arguments import by_number, valid_seed
from handfoot._basics.errors import InvalidStateError
from handfoot._cards.card_text import Cards, sorted_cards
from handfoot._cards.cards import RED_THREES, Card
from handfoot._cards.shuffle import shuffled
from handfoot._engine.moves.seeing import filled_in
from handfoot._engine.reports.views import view_argument
from handfoot._engine.rules.packets import sizes_down
from handfoot._engine.validation.card_checks import face_up, unused
from handfoot._engine.validation.playable import validate_state
from handfoot._house.rules import Rules
from handfoot._model.state import State
from handfoot._model.table import ANSWER
from handfoot._model.view import View

_Cards: TypeAlias = tuple[Card, ...]
_Seat: TypeAlias = list[_Cards]
"""A hand, followed by the packets that are down."""

_MOST_TRIES = 200


def deal_around(
    rules: Rules, cards: Sequence[Card], sizes: Sequence[Sequence[int]], *key: int
) -> tuple[list[_Seat], list[Card]]:
    """Seats of these sizes from shuffled cards, and the rest. No hand gets a three that is laid."""
    barred = RED_THREES if rules.red_threes == "laid" else frozenset()
    holdable = [card for card in cards if card not in barred]
    if len(holdable) < sum(hand for hand, *_ in sizes) or len(cards) < sum(map(sum, sizes)):
        raise InvalidStateError("too few cards remain to deal the other hands and feet")
    source = iter(holdable)
    seats = [[tuple(islice(source, hand))] for hand, *_ in sizes]
    if threes := [card for card in cards if card in barred]:
        source = iter(shuffled([*source, *threes], "threes", *key))
    for seat, (_, *down) in zip(seats, sizes, strict=True):
        seat += [tuple(islice(source, size)) for size in down]
    return seats, list(source)


def sample_state(view: View, *, seed: int, known: Mapping[int, Cards] = {}) -> State:
    """A state whose view is this one, with the unseen cards dealt uniformly at random.

    It goes by the view alone, and infers nothing from play: not who took which cards from the
    pile, nor that a partner who asks to go out holds the cards to do so.

    Args:
        view: The view of the seat to act. Once the round is over, anyone's will do.
        seed: What the deal, and the rounds that follow, depend on.
        known: By seat, cards that you know it to hold. They go into its hand.

    Raises:
        InvalidStateError: For another seat's view, from which the mover's hand might be dealt
            with no way to end the turn. Also if a seat cannot hold what is `known` of it.
    """
    seen, seed = view_argument(view), valid_seed(seed)
    held = known_hands(seen, known)
    if seen.round_is_over:
        return _after_the_round(seen, held, seed)
    if seen.seat != seen.to_act:
        raise InvalidStateError(f"must be the seat to act, which is {seen.to_act}", "seat")
    if seen.phase is not ANSWER:
        return _during_the_round(seen, held, seed, 0)
    for attempt in range(_MOST_TRIES):  # The asker may be part-way through an opening.
        state = _during_the_round(seen, held, seed, attempt)
        try:
            return validate_state(state)
        except InvalidStateError:
            continue
    raise InvalidStateError("found no deal in which the player who asked can end the turn")


def known_hands(seen: View, known: Mapping[int, Cards]) -> list[_Cards]:
    """The cards that each seat is known to hold. For the viewer, that is the whole hand."""
    held: list[_Cards] = [()] * len(seen.players)
    for seat, given in by_number("known", "seat", known, len(held)).items():
        held[seat], path = sorted_cards(given), f"known[{seat}]"
        if len(held[seat]) > (size := seen.players[seat].hand_size):
            raise InvalidStateError(f"that hand has {size} cards, not {len(held[seat])}", path)
        if seen.rules.red_threes == "laid" and not RED_THREES.isdisjoint(held[seat]):
            raise InvalidStateError("red threes are laid under these rules, not held", path)
        shown = seen.hand if seat == seen.seat else seen.players[seat].left
        if (seat == seen.seat or seen.round_is_over) and Counter(held[seat]) - Counter(shown):
            raise InvalidStateError("the view shows that the seat does not hold these", path)
    if seen.seat is not None:
        held[seen.seat] = seen.hand
    return held


def unseen_cards(seen: View, held: Iterable[_Cards]) -> list[Card]:
    rest = unused(seen.rules, [*face_up(seen), *(card for cards in held for card in cards)])
    for card, count in rest.items():
        if count < 0:
            raise InvalidStateError(f"names {card} more often than it is unseen", "known")
    return list(rest.elements())


def _sizes(seen: View, held: list[_Cards]) -> list[tuple[int, ...]]:
    seats = zip(seen.players, held, strict=True)
    return [(player.hand_size - len(cards), *sizes_down(player)) for player, cards in seats]


def _filled(
    seen: View, held: list[_Cards], dealt: list[_Seat], stock: list[Card], seed: int
) -> State:
    seats = [[cards + hand, *down] for cards, (hand, *down) in zip(held, dealt, strict=True)]
    return filled_in(seen, seats, stock, seed)


def _during_the_round(seen: View, held: list[_Cards], seed: int, attempt: int) -> State:
    cards = shuffled(unseen_cards(seen, held), "sample", seed, attempt)
    dealt, stock = deal_around(seen.rules, cards, _sizes(seen, held), seed, attempt)
    return _filled(seen, held, dealt, stock, seed)


def _after_the_round(seen: View, held: list[_Cards], seed: int) -> State:
    """Each seat's cards are known by now, but not which of them were still down."""
    dealt: list[_Seat] = []
    for seat, sizes in enumerate(_sizes(seen, held)):
        rest = Counter(seen.players[seat].left) - Counter(held[seat])
        cards = shuffled(rest.elements(), "left", seed, seat)
        dealt += deal_around(seen.rules, cards, [sizes], seed)[0]
    stock = shuffled(unseen_cards(seen, [player.left for player in seen.players]), "sample", seed)
    return _filled(seen, held, dealt, stock, seed)
