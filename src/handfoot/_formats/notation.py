"""Moves as text: the exact notation, and the shorthand that a view resolves."""

import re
from collections.abc import Iterable, Sequence

from handfoot._engine.moves.legality import check, check_meld
from handfoot._engine.moves.listing import legal_moves
from handfoot._engine.reports.views import view_argument
from handfoot._language.refusals import refusal
from handfoot._model.arguments import shown, suggestion
from handfoot._model.card_text import exact_card, mention, sorted_cards, words
from handfoot._model.cards import RED_THREES, Card, Rank, Suit, plural
from handfoot._model.errors import ParseError
from handfoot._model.moves import Add, Answer, Ask, Deal, Discard, Draw, Lay, Move, Take
from handfoot._model.table import Meld
from handfoot._model.view import View
from handfoot._model.violation import Reason, Violation

_PLAIN: dict[str, Move] = {
    "draw": Draw(),
    "ask": Ask(),
    "yes": Answer(True),
    "no": Answer(False),
    "deal": Deal(),
}
_VERBS = ("draw", "take", "lay", "add", "discard", "ask", "yes", "no", "deal")
_OTHER_WORDS = {"meld": "lay", "play": "lay", "pickup": "take", "pick": "take", "throw": "discard"}
_OUT_OF_TURN = (Reason.GAME_OVER, Reason.NOT_YOUR_TURN, Reason.WRONG_PHASE)
_BY_NUMBER = "Name a meld by its number, as in 'to #0'."


def parse_move(text: str, view: View | None = None) -> Move:
    """Read a move such as `lay KH KS 2C` or `add 2C to #0`. `str(move)` is the inverse.

    The move is not checked: pass it to `check` or `apply`.

    Args:
        text: The move, in any letter case, with cards as `parse_cards` reads them.
        view: The typist's own view. With it, suits may be left out and a meld named by its rank
            or not at all: `lay k k 2`, `add 2 to k`, `add kh`.

    Raises:
        ParseError: If the text is no move, or could mean several, which it then names. If
            shorthand names cards or a meld that are not there, its `violation` says so.
    """
    seen = None if view is None else view_argument(view)
    first, *rest = words(text) or [""]
    verb = first.lower()
    if ";" in text or any(word.lower() in _VERBS for word in rest):
        raise ParseError("Give one move at a time.")
    if verb not in _VERBS:
        hint = suggestion(_OTHER_WORDS.get(verb, verb), _VERBS)
        hint = hint or f" A move starts with one of: {', '.join(_VERBS)}."
        raise ParseError(f"{shown(first)} is not a move.{hint}")
    if verb in _PLAIN:
        if rest:
            raise ParseError(f"Nothing may follow {verb!r}, but {shown(rest[0])} does.")
        return _PLAIN[verb]
    try:
        return _with_cards(verb, rest, seen)
    except ParseError as error:
        if seen is None or error.violation is None:
            raise
        early = check(seen, Take() if verb == "take" else Lay(()))
        raise _refused(early) if early and early.reason in _OUT_OF_TURN else error from None


def _refused(violation: Violation) -> ParseError:
    return ParseError(violation.message, violation=violation)


def _with_cards(verb: str, rest: list[str], seen: View | None) -> Move:
    names, target = _split(rest) if verb in ("add", "take") else (rest, None)
    if verb == "discard" and len(names) != 1:
        raise ParseError("Discard exactly one card, as in 'discard 3H'.")
    if verb == "take" and seen is not None:
        names = _less_the_top(names, seen)
    cards = sorted_cards(map(exact_card, names) if seen is None else _from_hand(names, seen))
    if verb == "discard":
        return Discard(cards[0])
    if verb == "lay":
        return Lay(cards)

    melding = Add if verb == "add" else Take
    if target is not None and (number := re.fullmatch(r"#(-?[0-9]{1,18})", target)):
        return melding(cards, int(number[1]))
    if verb == "take" and target is None:
        spelt_out = names and all(len(mention(name).cards) == 1 for name in names)
        return Take(cards) if seen is None or spelt_out else _pickup(seen, cards)
    if seen is None:
        raise ParseError(_BY_NUMBER)
    joining = sorted_cards(cards + seen.pile[-1:]) if verb == "take" else cards
    return _only([melding(cards, index) for index in _targets(seen, joining, target)])


def _split(rest: list[str]) -> tuple[list[str], str | None]:
    """The cards, and what follows `to`."""
    lowered = [word.lower() for word in rest]
    if "to" not in lowered:
        return rest, None
    place = lowered.index("to")
    target = " ".join(lowered[place + 1 :]).replace("# ", "#").removeprefix("the ")
    if not target:
        raise ParseError(_BY_NUMBER)
    return rest[:place], target


def _less_the_top(names: list[str], seen: View) -> list[str]:
    """People name the card that they take too. A claim is of two cards or none, so it shows."""
    if not seen.pile or len(names) not in (1, 3):
        return names
    tops = [named for named in map(mention, names) if seen.pile[-1] in named.cards]
    if not tops:
        return names
    place = names.index(min(tops, key=lambda named: len(named.cards)).word)
    return names[:place] + names[place + 1 :]


def _from_hand(names: Iterable[str], seen: View) -> list[Card]:
    """The cards named, with the hand supplying any suit that is left out."""
    hand = list(seen.hand)
    cards: list[Card] = []
    for word, meant in sorted(map(mention, names), key=lambda named: len(named.cards)):
        held = [card for card in hand if card in meant]
        if not held and len(meant) > 1:
            by_colour = len(meant) < len(Suit)
            facts = {"cards": meant} if by_colour else {"ranks": (meant[0].rank,)}
            raise _refused(refusal(Reason.CARDS_NOT_HELD, **facts))
        # Suits are alike in play, apart from the colour of a three.
        colours = {card in RED_THREES: card for card in held}
        if len(colours) > 1:
            raise ParseError(f"{shown(word)} could be {colours[True]} or {colours[False]}.")
        cards.append((held or meant)[0])
        if held:
            hand.remove(held[0])
    return cards


def _own_melds(seen: View) -> tuple[Meld, ...]:
    return () if seen.seat is None else seen.teams[seen.seat % len(seen.teams)].melds


def _rank_named(target: str) -> Rank | None:
    """The rank in `to k` or `to kings`. None is the rank of a wild meld."""
    if target in ("wild", "wilds"):
        return None
    by_name = {plural(rank): rank.value for rank in Rank}
    try:
        card = mention(by_name.get(target, target)).cards[0]
    except ParseError:
        raise ParseError(f"{shown(target)} is not a rank. {_BY_NUMBER}") from None
    return None if card.is_wild else card.rank


def _targets(seen: View, cards: tuple[Card, ...], target: str | None) -> list[int]:
    """The melds that may be meant: those that take the cards, or else the nearest misses."""
    melds = _own_melds(seen)
    ranks = [card.rank for card in cards if not card.is_wild][:1]
    wanted = ranks if target is None else [_rank_named(target)]
    named = [index for index, meld in enumerate(melds) if not wanted or meld.rank in wanted]
    if not named:
        raise _refused(refusal(Reason.NO_SUCH_MELD, count=len(melds), ranks=tuple(wanted)))
    fitting = [i for i in named if not check_meld(seen.rules._melds, melds, cards, i)]
    return fitting or [index for index in named if not melds[index].book] or named


def _pickup(seen: View, cards: tuple[Card, ...]) -> Move:
    """What `take` or `take 9 9` means: the legal pickup with such cards, or with any."""
    ranks = [card.rank for card in cards]
    takes = [
        Take(cards or move.cards, move.meld)
        for move in legal_moves(seen)
        if isinstance(move, Take) and (not cards or [c.rank for c in move.cards] == ranks)
    ]
    return _only(takes or [Take(cards)])


def _only(meanings: Sequence[Move]) -> Move:
    if len(meanings) > 1:
        raise ParseError(f"That could mean {' or '.join(repr(str(m)) for m in meanings)}.")
    return meanings[0]
