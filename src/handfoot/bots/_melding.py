"""The heuristic bot's habits in melding. Each yields the moves it would like, best first."""

from collections.abc import Iterator

from handfoot._engine.generation import legal_moves
from handfoot._model.cards import WILD
from handfoot._model.meld_rules import FEWEST_NATURALS, SHORTEST_MELD
from handfoot._model.moves import Add, Lay, Move
from handfoot.bots._plan import Plan


def open_cheaply(plan: Plan) -> Iterator[Move]:
    """Open as soon as possible, with few wilds. The engine lists only openings that can be made."""

    def price(move: Lay | Add) -> tuple[int, bool, int]:
        wilds = sum(card.is_wild for card in move.cards)
        spoils = wilds > 0 and isinstance(move, Add) and not plan.melds[move.meld]._shape[1]
        return wilds, spoils, -sum(map(plan.cost, move.cards))

    if not plan.opened:
        melding = [move for move in legal_moves(plan.view) if isinstance(move, Lay | Add)]
        yield from sorted(melding, key=price)


def close_black_books(plan: Plan) -> Iterator[Move]:
    """Spend wilds where they finish a book, unless that meld is wanted for a red one."""
    for index, meld in plan.growing.items():
        wanted = max(plan.gap(meld), 1)
        if meld._kind == WILD or index in plan.kept_clean or wanted > len(plan.wilds):
            continue
        if meld._shape[1] and plan.gap(meld) <= 0:
            continue
        if (
            not meld._shape[1]
            and not plan.blacks_missing
            and (plan.gap(meld) <= 0 or not (plan.last_turn or plan.threatened))
        ):
            continue
        if plan.wilds_missing and (wanted > 1 or not plan.blacks_missing):
            continue
        naturals = plan.held_for(meld)[: plan.rules.book_size - len(meld.cards) - wanted]
        yield Add([*naturals, *plan.wilds[:wanted]], index)


def build_wild_books(plan: Plan) -> Iterator[Move]:
    """Gather wilds into a book of their own, if one is needed or is all in the hand."""
    size = plan.rules.book_size
    if plan.rules.wild_melds and plan.wilds:
        for index, meld in plan.growing.items():
            if meld._kind == WILD:
                yield Add(plan.wilds[: size - len(meld.cards)], index)
        if len(plan.wilds) >= (SHORTEST_MELD if plan.wilds_missing else size):
            yield Lay(plan.wilds[:size])


def play_naturals(plan: Plan) -> Iterator[Move]:
    """Put down every natural: on an unfinished meld, as a new one, or else on a book."""
    size = plan.rules.book_size
    for index, meld in plan.growing.items():
        cards = plan.held_for(meld)[: size - len(meld.cards)]
        for count in range(len(cards), 0, -1):
            yield Add(cards[:count], index)
    for cards in plan.naturals.values():
        for count in range(min(len(cards), size), SHORTEST_MELD - 1, -1):
            yield Lay(cards[:count])
    if plan.rules.add_to_book != "never":
        for index, meld in enumerate(plan.melds):
            if meld.book and (cards := plan.held_for(meld)):
                yield Add(cards[:1], index)


def spend_wilds(plan: Plan) -> Iterator[Move]:
    """Empty the hand with wilds, when that reaches the foot or there is no more use for them."""
    if not plan.wilds:
        return
    pairs = [cards for cards in plan.naturals.values() if len(cards) == FEWEST_NATURALS]
    stuck = len(plan.view.hand) - len(plan.wilds) - 2 * min(len(pairs), len(plan.wilds))
    dash = not plan.in_foot and stuck <= 1
    if not (dash or plan.has_books or plan.last_turn):
        return
    wild = plan.wilds[0]
    for cards in sorted(pairs, key=lambda cards: -plan.cost(cards[0])):
        yield Lay([*cards, wild])
    if dash or plan.last_turn or plan.threatened:
        for index, meld in sorted(plan.growing.items(), key=lambda item: not item[1]._shape[1]):
            if index not in plan.kept_clean or plan.last_turn:
                yield Add([wild], index)
