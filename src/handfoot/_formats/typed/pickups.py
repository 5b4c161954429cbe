"""The pickups that a request could be. People name their own cards, the pile's card, or both."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from handfoot._basics.errors import IllegalMoveError
from handfoot._engine.moves.legality import may_act
from handfoot._engine.moves.listing import legal_moves
from handfoot._engine.rules.claims import offers
from handfoot._engine.rules.pile import check_pickup, pickup_in
from handfoot._engine.rules.turn import Turn
from handfoot._formats.typed.card_phrases import Wanted
from handfoot._formats.typed.requests import Request
from handfoot._formats.typed.typist import Typist
from handfoot._formats.typed.vocabulary import Role
from handfoot._formats.typed.words import Faces
from handfoot._model.moves import Take
from handfoot._model.table import DRAW
from handfoot._model.view import View
from handfoot._model.violation import Violation


class _Claim(NamedTuple):
    """The hand cards that were named, and the pile's card. Either may have been left out."""

    held: Sequence[Wanted]
    claimed: Faces = ()


def pickups(typist: Typist, request: Request) -> list[Take]:
    """The legal pickups that fit the words or, if there are none, the nearest illegal ones."""
    seen, claims = typist.seen, list(_claims(request.cards))
    listed = [it for it in legal_moves(seen) if isinstance(it, Take)] if seen.phase is DRAW else []
    for takes in (listed, _claimable(seen, request.size)):
        for claim in claims:
            if fitting := _fitting(typist, request, claim, takes):
                return fitting
    top = seen.pile[-1:]
    held = next((it.held for it in claims if set(top) & set(it.claimed)), claims[-1].held)
    cards = next(typist.cards(held))
    if request.target is None:
        return [Take(cards, None, request.size)]
    melds = typist.some_melds(request.target, [*cards, *top])
    return [Take(cards, index, request.size) for index in melds]


def _claimable(seen: View, size: int | None) -> list[Take]:
    """The pickups for which the hand has a claim, whatever else may be wrong with them.

    Without these, a player who holds the pair but cannot open would be told to find a pair.
    """
    if seen.phase is not DRAW or not may_act(seen):
        return []
    turn = Turn(seen)
    pickup = check_pickup(turn, size)
    if isinstance(pickup, Violation):
        return []
    alike = [at for at, meld in enumerate(turn.team.melds) if meld.rank is pickup.claimed.rank]
    return [
        Take(cards, meld, size)
        for cards in offers(turn, pickup)
        for meld in ((None, *alike) if cards else alike)
    ]


def _claims(cards: Sequence[Wanted]) -> Iterator[_Claim]:
    """The ways to tell the hand's cards from the pile's, in the order in which they are tried."""
    # However many nines are held, `with my nines` is the pair that claims.
    named = [it._replace(number=2, or_more=False) if it.or_more else it for it in cards]
    total = sum(wanted.number for wanted in named)
    if len(named) > 1 and named[0].number == 1 and Role.WITH in named[1].joint:
        yield _Claim(named[1:], named[0].faces)
    if total == 1:  # One hand card claims only under `natural_and_pile`.
        yield _Claim(named)
    if total in (1, 3):  # Otherwise a claim is two hand cards or none, so one is the pile's.
        for odd in sorted(named, key=lambda wanted: len(wanted.faces)):
            rest = [it._replace(number=it.number - (it is odd)) for it in named]
            yield _Claim([wanted for wanted in rest if wanted.number], odd.faces)
    yield _Claim(named)


def _fitting(typist: Typist, request: Request, claim: _Claim, listed: list[Take]) -> list[Take]:
    try:
        choices = list(typist.cards(claim.held))
    except IllegalMoveError:
        return []
    takes = [
        Take(cards or take.cards, take.meld, take.depth)
        for cards in choices
        for take in listed
        if not cards or sorted(it.rank for it in cards) == sorted(it.rank for it in take.cards)
        if _brings(Turn(typist.seen), take, claim.claimed, request.size)
    ]
    if request.target:
        takes = [take for take in takes if take.meld in typist.melds(request.target)]
        takes = [take for take in takes if not take.cards] or takes
    elif claim.held and all(len(wanted.faces) == 1 for wanted in claim.held):
        # With suits and no meld named, this is the notation for starting a meld.
        takes = [it for it in takes if it.meld is None and (request.size or it.depth is None)]
    return [take for take in takes if take.depth is None] or takes


def _brings(turn: Turn, take: Take, claimed: Faces, size: int | None) -> bool:
    """Whether a pickup claims such a card and is of this size, as far as either was said."""
    pickup = pickup_in(turn, take.depth)
    return (not claimed or pickup.claimed in claimed) and size in (None, len(pickup.others) + 1)
