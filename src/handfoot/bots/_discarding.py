"""Which card to discard: the one that the hand misses least and the next player wants least."""

from collections.abc import Iterator

from handfoot._cards.cards import THREE, WILD, Card
from handfoot._model.moves import Discard
from handfoot.bots._chance import pick
from handfoot.bots._worth import Worth, at_least

_RICH_PILE = 7  # Cards beyond so many add nothing: their taker also has to get rid of them.


def discards(worth: Worth, seed: int) -> Iterator[Discard]:
    """Every card in the hand, the least useful first. The rules may ban some of them."""
    view = worth.reading.view
    by_kind: dict[int, float] = {}
    losses = {}
    for card in dict.fromkeys(view.hand):
        if card._kind == THREE or card._kind not in by_kind:  # Only threes differ by suit.
            by_kind[card._kind] = _loss(worth, card)
        losses[card] = by_kind[card._kind]
    least = min(losses.values(), default=0)
    if best := [card for card, loss in losses.items() if loss == least]:
        yield Discard(pick(best, seed, view))
    yield from map(Discard, sorted(losses, key=losses.__getitem__))


def _loss(worth: Worth, card: Card) -> float:
    reading, weights, kind = worth.reading, worth.weights, card._kind
    points = worth.penalty(card) * (weights.points_kept * (1 - reading.risk) - reading.risk)
    if card.is_wild:
        melded, held = worth.places[WILD].shape[1], worth.wilds
        use = worth.of_wilds(melded, held) - worth.of_wilds(melded, held - 1)
        return use + points + weights.wild_discarded
    shape, held = worth.places[kind].shape, worth.hand[kind]
    use = worth.of_rank(kind, shape, held) - worth.of_rank(kind, shape, held - 1)
    if kind == THREE:  # Nobody can take the pile with it.
        return use + worth.of_holding(card)
    return use + points + _gift(worth, kind)


def _gift(worth: Worth, kind: int) -> float:
    """What the next player stands to gain from the pile with this kind on top."""
    reading, weights = worth.reading, worth.weights
    view, rules, size = reading.view, reading.rules, reading.rulebook.pickup_size
    seat = (reading.seat + 1) % rules.players
    team = view.teams[seat % len(view.teams)]
    if not size or rules.pickup_card != "top":
        return 0
    if not team.opened and rules.pickup_to_open == "never":
        return 0
    if "existing_meld" in rules.pickup_with and any(
        meld._kind == kind and not meld.book for meld in team.melds
    ):
        chance = 1.0
    else:
        held = reading.unseen[kind] * view.players[seat].hand_size / (sum(reading.unseen) + 1)
        chance = at_least(2, held)
    cards = min(len(view.pile) + 1, _RICH_PILE, _RICH_PILE if size == "all" else size)
    return chance * weights.pile_given * cards
