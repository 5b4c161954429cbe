"""Each way to read a clause, before the table is looked at."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from handfoot._basics.arguments import shown
from handfoot._basics.errors import ParseError
from handfoot._formats.typed.card_phrases import (
    MOST_READINGS,
    Part,
    Target,
    Wanted,
    readings,
    too_many_readings,
)
from handfoot._formats.typed.clauses import Clause, not_a_move
from handfoot._formats.typed.grouping import groupings
from handfoot._formats.typed.vocabulary import VERBS, Role, usual_word
from handfoot._formats.typed.words import Word, word_at
from handfoot._language.catalogue import Translator

_MELDING = Role.LAY | Role.ADD


class Request(NamedTuple):
    """One move, as it was asked for.

    Attributes:
        verbs: The move, or `LAY | ADD` for whichever is legal.
        cards: The cards named.
        target: The meld that they go to, if one was named.
        size: How many cards to draw or take, if that was said.
        from_pile: Whether a draw is from the pile.
    """

    verbs: Role
    cards: tuple[Wanted, ...] = ()
    target: Target | None = None
    size: int | None = None
    from_pile: bool = False


Reading: TypeAlias = tuple[Request, ...]
"""What a clause asks for. `meld kings and queens` asks for two moves."""


def read_clause(say: Translator, clause: Clause) -> list[Reading]:
    """Every reading, of which there is at least one. The most literal is first."""
    verbs = clause.verbs
    if verbs & (Role.DRAW | Role.TAKE):
        return [(request,) for request in _draws_and_takes(say, clause)]
    if verbs & (_MELDING | Role.DISCARD):
        return _plays(say, clause)
    if clause.words:
        raise nothing_may_follow(say, verbs, clause.words[0].text)
    return [(Request(verb),) for verb in verbs]


def nothing_may_follow(say: Translator, verbs: Role, word: str) -> ParseError:
    verb = repr(usual_word(say, VERBS[next(iter(verbs))]))
    return ParseError(
        say("Nothing may follow {verb}, but {word} does.", verb=verb, word=shown(word))
    )


def _without(words: list[Word], noun: Role, leading: Role) -> tuple[list[Word], Role]:
    """The words less a phrase such as `from the pile`, and all the roles that were in it."""
    end = next((place for place, word in enumerate(words) if word.has(noun)), None)
    if end is None:
        return words, Role.NONE
    start, roles = end, words[end].roles
    while word_at(words, start - 1).has(leading | Role.DETERMINER):
        start -= 1
        roles |= words[start].roles
        if words[start].has(leading) and not words[start].has(Role.DETERMINER):
            break
    return words[:start] + words[end + 1 :], roles


def _draws_and_takes(say: Translator, clause: Clause) -> Iterator[Request]:
    words, source = _without(clause.words, Role.PILE | Role.STOCK, Role.FROM)
    size, rest = _less_the_size(words)
    if source & Role.STOCK or (clause.verbs & Role.DRAW and not source):
        if rest:
            raise nothing_may_follow(say, Role.DRAW, rest[0].text)
        yield Request(Role.DRAW, size=size)
    elif clause.verbs & Role.DRAW:
        if not words:
            yield Request(Role.DRAW, from_pile=True)
        if source & Role.DETERMINER and not source & Role.FROM:  # `draw the pile`
            yield from _takes(say, words)
        elif words:
            raise nothing_may_follow(say, Role.DRAW, words[0].text)
    else:
        says_cards = any(word.has(Role.CARDS) for word in words)
        if size is None or not says_cards:
            yield from _takes(say, words)
        if size is not None and (says_cards or (source & Role.FROM and not rest)):
            yield from (request._replace(size=size) for request in _takes(say, rest))
        if size is not None and not rest and not source:  # `take two cards`, or `pick 2`
            yield Request(Role.DRAW, size=size)


def _less_the_size(words: list[Word]) -> tuple[int | None, list[Word]]:
    """The number in `2` or `two cards` or `a card` at the start, and the words after that."""
    first = word_at(words, 0)
    if word_at(words, 1).has(Role.CARDS) and (first.number is not None or first.has(Role.A)):
        return 1 if first.number is None else first.number, words[2:]
    if first.number is not None:
        return first.number, words[1:]
    return None, words[first.has(Role.CARDS) :]


def _takes(say: Translator, words: list[Word]) -> Iterator[Request]:
    places = [place for place, word in enumerate(words) if word.has(Role.DEPTH)]
    depth = word_at(words, places[0] + 1).number if places else None
    if places:
        if depth is None or len(places) > 1:
            raise ParseError(say("Say once how many cards to take, as in 'depth 3'."))
        words = words[: places[0]] + words[places[0] + 2 :]
    requests = [_request(Role.TAKE, parts) for parts in readings(say, words)]
    if not any(requests):
        raise ParseError(say("Give one move at a time."))
    yield from (request._replace(size=depth) for request in requests if request)


def _request(verbs: Role, parts: Sequence[Part]) -> Request | None:
    """These parts as one move, unless they name two melds."""
    cards = tuple(part for part in parts if isinstance(part, Wanted))
    targets = [part for part in parts if isinstance(part, Target)]
    return Request(verbs, cards, targets[0] if targets else None) if len(targets) < 2 else None


def _plays(say: Translator, clause: Clause) -> list[Reading]:
    senses = _melding_or_discarding(clause)
    found: list[Reading] = []
    for verbs, words in senses.items():
        for reading in _played(say, clause, verbs, words):
            found.append(reading)
            if len(found) > MOST_READINGS:
                raise too_many_readings(say)
    if not found and Role.DISCARD in senses:
        raise ParseError(say("Discard exactly one card, as in 'discard 3H'."))
    if not found:
        raise ParseError(say("Give one move at a time."))
    return found


def _melding_or_discarding(clause: Clause) -> dict[Role, list[Word]]:
    """What the verb may mean beside `away` or `on the pile`, and the words left for each sense."""
    rest, place = _without(clause.words, Role.PILE, Role.TO)
    if any(word.has(Role.AWAY) for word in rest):
        return {Role.DISCARD: [word for word in rest if not word.has(Role.AWAY)]}
    # Many players call a meld a pile. `our pile` and `the pile of kings` can only be that.
    is_of_a_rank = any(
        it.has(Role.MELD) and then.has(Role.OF) for it, then in pairwise(clause.words)
    )
    if not place & Role.TO or place & Role.WHICH or is_of_a_rank:
        return {clause.verbs: clause.words}
    if place & Role.MELD and clause.verbs & _MELDING:
        return {Role.ADD: clause.words, Role.DISCARD: rest}
    return {Role.DISCARD: rest}


def _played(say: Translator, clause: Clause, verbs: Role, words: list[Word]) -> Iterator[Reading]:
    before, last = (word_at(words, len(words) - back) for back in (2, 1))
    if verbs == Role.ADD and last.meld is not None and before.faces and not before.has(Role.TO):
        words = [*words[:-1], Word("to", Role.TO), last]  # `add 7 #0`
    is_notation, is_verbless = clause.is_notation, clause.verb is None and verbs == _MELDING
    for parts in _verbless(say, words) if is_verbless else readings(say, words):
        if verbs & _MELDING:
            yield from _melds(say, verbs & _MELDING, parts, whole=is_notation)
        if verbs & Role.DISCARD and (card := _lone_card(parts)):
            yield (Request(Role.DISCARD, (card,)),)


def _verbless(say: Translator, words: list[Word]) -> list[tuple[Part, ...]]:
    """Cards with no verb are a meld, but one card alone might as well be a discard, or chat."""
    if words[0].faces or words[0].roles or words[0].number is not None:
        found = readings(say, words)
        if melds := [it for it in found if (card := _lone_card(it)) is None or card.or_more]:
            return melds
    raise not_a_move(say, words[0].text)


def _lone_card(parts: Sequence[Part]) -> Wanted | None:
    """All that the parts name, if that may be a single card."""
    match parts:
        case [Wanted(number=1) as card]:
            return card
    return None


def _melds(
    say: Translator, verbs: Role, parts: Sequence[Part], *, whole: bool
) -> Iterator[Reading]:
    for groups in [[parts]] if whole else groupings(say, parts):
        requests = tuple(filter(None, (_request(verbs, group) for group in groups)))
        if len(requests) == len(groups):
            yield requests
