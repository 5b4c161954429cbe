"""Dealing the unseen cards at random, for bots that search."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import TypeAlias

from handfoot._engine.reports.views import filled_in, view_argument
from handfoot._engine.setup.shuffle import shuffled
from handfoot._engine.setup.validation import face_up, unused, validate_state
from handfoot._model.arguments import valid_seed
from handfoot._model.cards import RED_THREES, Card
from handfoot._model.errors import InvalidStateError
from handfoot._model.rules import Rules
from handfoot._model.state import State
from handfoot._model.table import ANSWER
from handfoot._model.view import View

_Packet: TypeAlias = tuple[tuple[Card, ...], tuple[Card, ...]]
"""A hand and a foot."""

_MOST_TRIES = 200


def deal_around(
    rules: Rules,
    cards: Sequence[Card],
    hand_sizes: Sequence[int],
    foot_sizes: Sequence[int],
    *key: int,
) -> tuple[list[_Packet], list[Card]]:
    """Hands and feet from shuffled cards, and the rest. No hand gets a three that is laid."""
    barred = RED_THREES if rules.red_threes == "laid" else frozenset()
    holdable = [card for card in cards if card not in barred]
    if len(holdable) < sum(hand_sizes) or len(cards) < sum(hand_sizes) + sum(foot_sizes):
        raise InvalidStateError("too few cards remain to deal the other hands and feet")
    source = iter(holdable)
    hands = [tuple(islice(source, size)) for size in hand_sizes]
    if threes := [card for card in cards if card in barred]:
        source = iter(shuffled([*source, *threes], "threes", *key))
    feet = [tuple(islice(source, size)) for size in foot_sizes]
    return list(zip(hands, feet, strict=True)), list(source)


def sample_state(view: View, *, seed: int) -> State:
    """A state whose view is this one, with the unseen cards dealt uniformly at random.

    It goes by the view alone, and infers nothing from play: not who took which cards from the
    pile, nor that a partner who asks to go out holds the cards to do so.

    Args:
        view: The view of the seat to act. Once the round is over, anyone's will do.
        seed: What the deal, and the rounds that follow, depend on.

    Raises:
        InvalidStateError: For another seat's view, from which the mover's hand might be dealt
            with no way to end the turn.
    """
    seen, seed = view_argument(view), valid_seed(seed)
    if seen.round_is_over:
        return _after_the_round(seen, seed)
    if seen.seat != seen.to_act:
        raise InvalidStateError(f"must be the seat to act, which is {seen.to_act}", "seat")
    if seen.phase is not ANSWER:
        return _during_the_round(seen, seed, 0)
    for attempt in range(_MOST_TRIES):  # The asker may be part-way through an opening.
        try:
            return validate_state(_during_the_round(seen, seed, attempt))
        except InvalidStateError:
            continue
    raise InvalidStateError("found no deal in which the player who asked can end the turn")


def _unseen(seen: View, held: Iterable[Card], *key: int) -> list[Card]:
    return shuffled(unused(seen.rules, [*face_up(seen), *held]).elements(), "sample", *key)


def _during_the_round(seen: View, seed: int, attempt: int) -> State:
    hand_sizes = [0 if seat == seen.seat else p.hand_size for seat, p in enumerate(seen.players)]
    foot_sizes = [player.foot_size for player in seen.players]
    cards = _unseen(seen, seen.hand, seed, attempt)
    dealt, stock = deal_around(seen.rules, cards, hand_sizes, foot_sizes, seed, attempt)
    packets = [
        (seen.hand if s == seen.seat else hand, foot) for s, (hand, foot) in enumerate(dealt)
    ]
    return filled_in(seen, packets, stock, seed)


def _after_the_round(seen: View, seed: int) -> State:
    """Each seat's cards are known by now, but not which of them were in its foot."""
    packets: list[_Packet] = []
    for seat, player in enumerate(seen.players):
        if seat == seen.seat:
            packets.append((seen.hand, (*(Counter(player.left) - Counter(seen.hand)).elements(),)))
        else:
            cards = shuffled(player.left, "left", seed, seat)
            dealt, _ = deal_around(seen.rules, cards, [player.hand_size], [player.foot_size], seed)
            packets += dealt
    shown = [card for player in seen.players for card in player.left]
    return filled_in(seen, packets, _unseen(seen, shown, seed), seed)
