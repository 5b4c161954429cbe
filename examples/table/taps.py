"""What a tap on the felt means. A place is "stock", "pile", "new" or the index of a meld."""

from collections.abc import Sequence

import handfoot as hf

from .words import RefusedError

Place = str | int


def places_of(move: hf.Move) -> list[Place]:
    """Where to tap for a move. With no card selected, a tap on the pile only looks through it."""
    match move:
        case hf.Draw(from_pile=False):
            return ["stock"]
        case hf.Take(cards=cards, meld=meld):
            return ["new" if meld is None else meld, *(["pile"] if cards else [])]
        case hf.Lay():
            return ["new"]
        case hf.Add(meld=meld):
            return [meld]
        case hf.Discard():
            return ["pile"]
    return []


def moves_at(view: hf.View, cards: Sequence[hf.Card], place: Place) -> list[hf.Move]:
    """The legal moves of a tap, or else the one that was meant, for the library to refuse."""
    legal = [move for move in hf.moves_with(view, cards) if place in places_of(move)]
    return legal or [meant(view, cards, place)]


def meant(view: hf.View, cards: Sequence[hf.Card], place: Place) -> hf.Move:
    if place == "stock":
        return hf.Draw()
    meld = place if isinstance(place, int) else None
    if view.phase is hf.Phase.DRAW and place == "pile":
        return hf.Take(cards, open_meld(view, cards))
    if view.phase is hf.Phase.DRAW and view.rules.for_round(view.round).pickup_size:
        return hf.Take(cards, meld)
    if place != "pile":
        return hf.Lay(cards) if meld is None else hf.Add(cards, meld)
    if len(cards) != 1:
        raise RefusedError("one_card")
    return hf.Discard(cards[0])


def open_meld(view: hf.View, cards: Sequence[hf.Card]) -> int | None:
    """The mover's open meld that these cards belong to by their rank, if there is one."""
    rank = next((card.rank for card in cards if not card.is_wild), None)
    melds = view.teams[view.rules.team_of(view.turn)].melds
    return next((n for n, meld in enumerate(melds) if meld.rank == rank and not meld.book), None)
