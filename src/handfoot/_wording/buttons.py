"""The words on a button for each kind of move."""

from collections.abc import Iterable, Sequence

from handfoot._cards.cards import Card
from handfoot._cards.meld_rules import BookKind
from handfoot._cards.words import rank_name
from handfoot._language.catalogue import Translator, marked, marked_plural
from handfoot._model.moves import Add, Answer, Ask, Deal, Discard, Lay, Move, Take, not_a_move
from handfoot._model.table import Meld

_ADD = {
    # Translators: From here to "Deal the next round" are buttons. {cards} is as in "K♠ 2♣".
    None: marked("Add {cards} to the meld of {ranks}"),
    BookKind.RED: marked("Add {cards} to the red book of {ranks}"),
    BookKind.BLACK: marked("Add {cards} to the black book of {ranks}"),
    BookKind.WILD: marked("Add {cards} to the wild book"),
}
_TAKE_AND_ADD = {
    None: marked_plural(
        "Take {count} card and add {cards} to the meld of {ranks}",
        "Take {count} cards and add {cards} to the meld of {ranks}",
    ),
    BookKind.RED: marked_plural(
        "Take {count} card and add {cards} to the red book of {ranks}",
        "Take {count} cards and add {cards} to the red book of {ranks}",
    ),
    BookKind.BLACK: marked_plural(
        "Take {count} card and add {cards} to the black book of {ranks}",
        "Take {count} cards and add {cards} to the black book of {ranks}",
    ),
    BookKind.WILD: marked_plural(
        "Take {count} card and add {cards} to the wild book",
        "Take {count} cards and add {cards} to the wild book",
    ),
}


def _faces(say: Translator, cards: Iterable[Card]) -> str:
    return " ".join(say("Joker") if card.suit is None else card.symbol for card in cards)


def _numbered(label: str, melds: Sequence[Meld], index: int) -> str:
    """Add the meld's number, as the renderers show it, if another has the same name."""
    names = [(meld.rank, meld.book) for meld in melds]
    return f"{label} (#{index})" if names.count(names[index]) > 1 else label


def draw_label(say: Translator, count: int, top: tuple[Card, ...]) -> str:
    """A draw of so many stock cards, and perhaps the top discard."""
    if top:
        card = _faces(say, top)
        return say.plural(
            "Draw {card} from the pile and {count} card from the stock",
            "Draw {card} from the pile and {count} cards from the stock",
            count,
            card=card,
        )
    if not count:
        return say("End the round: the stock is empty")
    return say.plural("Draw {count} card", "Draw {count} cards", count)


def take_label(
    say: Translator, move: Take, melds: Sequence[Meld], from_pile: tuple[Card, ...], count: int
) -> str:
    """A pickup that brings `count` cards, of which those `from_pile` are melded at once."""
    cards, held = _faces(say, from_pile), _faces(say, move.cards)
    if held:
        # Translators: Pile cards, then hand cards. It fills {cards} in "Take ...".
        cards = say("{taken} with {held}", taken=cards, held=held)
    if move.meld is None:
        return say.plural(
            "Take {count} card and lay {cards}",
            "Take {count} cards and lay {cards}",
            count,
            cards=cards,
        )
    if not 0 <= move.meld < len(melds):
        return plain_label(say, move, melds)
    meld = melds[move.meld]
    ranks = rank_name(say, meld.rank)
    label = say.plural(*_TAKE_AND_ADD[meld.book], count, cards=cards, ranks=ranks)
    return _numbered(label, melds, move.meld)


def plain_label(say: Translator, move: Move, melds: Sequence[Meld]) -> str:
    """Any move but a draw. Of a pickup it says no more than is true of an illegal one."""
    match move:
        case Take():
            return say("Take the pile")
        case Lay():
            return say("Lay {cards}", cards=_faces(say, move.cards)).strip()
        case Add(meld=index) if 0 <= index < len(melds):
            cards, ranks = _faces(say, move.cards), rank_name(say, melds[index].rank)
            return _numbered(say(_ADD[melds[index].book], cards=cards, ranks=ranks), melds, index)
        case Add():
            return say("Add {cards} to a meld", cards=_faces(say, move.cards))
        case Discard():
            return say("Discard {card}", card=_faces(say, [move.card]))
        case Ask():
            return say("Ask to go out")
        case Answer():
            return say("Yes, go out") if move.allow else say("No, do not go out")
        case Deal():
            return say("Deal the next round")
    raise not_a_move(move)
