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
        return hf.Take(cards, meld_for(view, cards))
    if is_a_claim(view, cards):
        return hf.Take(cards, meld)
    if place != "pile":
        return hf.Lay(cards) if meld is None else hf.Add(cards, meld)
    if len(cards) != 1:
        raise RefusedError("one_card")
    return hf.Discard(cards[0])


def is_a_claim(view: hf.View, cards: Sequence[hf.Card]) -> bool:
    """Whether these cards look like a try for the pile, and not like melding before the draw."""
    may_take = view.phase is hf.Phase.DRAW and view.rules.for_round(view.round).pickup_size
    return bool(may_take and view.pile) and any(card.rank == view.pile[-1].rank for card in cards)


def meld_for(view: hf.View, cards: Sequence[hf.Card]) -> int | None:
    """Where cards of one rank belong: their open meld, else a new one (None), else their book."""
    rank = next((card.rank for card in cards if not card.is_wild), None)
    melds = view.teams[view.rules.team_of(view.turn)].melds
    for index, meld in enumerate(melds):
        if meld.rank == rank and not meld.book:
            return index
    legal = hf.moves_with(view, cards)
    if hf.Lay(cards) in legal:
        return None
    return next((move.meld for move in legal if isinstance(move, hf.Add)), None)
