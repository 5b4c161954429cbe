"""The moves that a request could be. Whether they are legal is for `check` to say."""

from collections.abc import Iterator

from handfoot._basics.arguments import shown
from handfoot._basics.errors import ParseError
from handfoot._cards.cards import Card
from handfoot._formats.typed.card_phrases import Wanted
from handfoot._formats.typed.pickups import pickups
from handfoot._formats.typed.requests import Request, nothing_may_follow
from handfoot._formats.typed.typist import Typist
from handfoot._formats.typed.vocabulary import Role
from handfoot._formats.typed.words import Faces
from handfoot._house.rulebook import rulebook_of
from handfoot._language.catalogue import Translator
from handfoot._model.moves import Add, Answer, Ask, Deal, Discard, Draw, Lay, Move, Take
from handfoot._model.view import View

_PLAIN: dict[Role, Move] = {
    Role.ASK: Ask(),
    Role.YES: Answer(True),
    Role.NO: Answer(False),
    Role.DEAL: Deal(),
}


def spelt_out(say: Translator, request: Request) -> Move:
    """The move that a request is with no table to look at, so that nothing may be left out."""
    verbs, target = request.verbs, request.target
    if verbs in _PLAIN:
        return _PLAIN[verbs]
    if verbs == Role.DRAW:
        if request.size is not None:
            raise nothing_may_follow(say, verbs, str(request.size))
        return Draw(request.from_pile)
    cards = [card for wanted in request.cards for card in _with_suits(say, wanted)]
    if verbs == Role.DISCARD:
        return Discard(cards[0])
    if target and target.meld is not None:
        return (
            Take(cards, target.meld, request.size)
            if verbs == Role.TAKE
            else Add(cards, target.meld)
        )
    if target or verbs == Role.ADD:
        raise ParseError(say("Name a meld by its number, as in 'to #0'."))
    if verbs & Role.ADD:
        raise ParseError(say("Write 'lay' to start a meld, or 'add' and the number of one."))
    return Take(cards, None, request.size) if verbs == Role.TAKE else Lay(cards)


def _with_suits(say: Translator, wanted: Wanted) -> Faces:
    card, *others = wanted.faces
    if others or wanted.or_more or wanted.number > 1:
        word = shown(wanted.text)
        raise ParseError(say("{word} needs a suit, as in {card}.", word=word, card=str(card)))
    return (card,)


def candidates(say: Translator, typist: Typist, request: Request) -> Iterator[Move]:
    """The moves that a request could be at this table, of which there is at least one.

    Raises:
        IllegalMoveError: If it names cards or a meld that are not there.
    """
    verbs = request.verbs
    if verbs in _PLAIN:
        yield _PLAIN[verbs]
    elif verbs == Role.DRAW:
        yield _draw(say, typist.seen, request)
    elif verbs == Role.TAKE:
        yield from pickups(typist, request)
    elif verbs == Role.DISCARD:
        for card, *others in typist.cards(request.cards):
            if others:
                raise ParseError(say("Discard exactly one card, as in 'discard 3H'."))
            yield Discard(card)
    else:
        for cards in typist.cards(request.cards):
            yield from _melding(typist, request, cards)


def _draw(say: Translator, seen: View, request: Request) -> Draw:
    count = rulebook_of(seen).draw_count
    if request.size not in (None, count):
        raise ParseError(
            say.plural(
                "At this table you draw {count} card.",
                "At this table you draw {count} cards.",
                count,
            )
        )
    return Draw(request.from_pile)


def _melding(typist: Typist, request: Request, cards: list[Card]) -> list[Move]:
    if request.target or request.verbs == Role.ADD:
        return [Add(cards, index) for index in typist.some_melds(request.target, cards)]
    melds = typist.melds(None, cards) if request.verbs & Role.ADD else []
    return [Lay(cards), *(Add(cards, index) for index in melds)]
