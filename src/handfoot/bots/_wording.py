"""A reason in words: its sentence, with the facts in the blanks."""

from collections.abc import Mapping
from typing import TypeAlias

from handfoot._cards.cards import JOKER, RANK_OF_KIND, WILD, Card, spelled
from handfoot._cards.words import rank_name
from handfoot._language.catalogue import Translator, blanks_in
from handfoot._language.words import all_of
from handfoot._model.view import View
from handfoot.bots._choice import Fact, Why

Sentences: TypeAlias = Mapping[str, str | tuple[str, str]]
"""By key. A pair is the singular and the plural, which follow the fact `count`."""


def worded(say: Translator, sentences: Sentences, why: Why, view: View) -> str:
    text = sentences[why.key]
    blanks = {name: _blank(say, name, fact) for name, fact in why.facts.items()}
    if "packet" in blanks_in("".join(text)):
        blanks["packet"] = _next_packet(say, view)
    if isinstance(text, str):
        return say(text, **blanks)
    count = blanks.pop("count")
    assert isinstance(count, int)
    return say.plural(*text, count, **blanks)


def _blank(say: Translator, name: str, fact: Fact) -> str | int:
    if isinstance(fact, Card):
        return str(fact)
    if isinstance(fact, tuple):
        return _wilds(say, fact) if name == "wilds" else spelled(fact)
    if name == "ranks":  # A kind.
        return rank_name(say, None if fact == WILD else RANK_OF_KIND[fact])
    return fact


def _wilds(say: Translator, wilds: tuple[Card, ...]) -> str:
    jokers = sum(card._kind == JOKER for card in wilds)
    twos, named = len(wilds) - jokers, []
    if jokers:
        # Translators: This and the next fill {wilds}, as in "it would cost a joker".
        named.append(say.plural("a joker", "{count} jokers", jokers))
    if twos:
        named.append(say.plural("a wild two", "{count} wild twos", twos))
    return all_of(say, named)


def _next_packet(say: Translator, view: View) -> str:
    assert view.seat is not None
    if not view.players[view.seat].packet_sizes:
        # Translators: This and the next two fill {packet}, as in "you pick up your foot".
        return say("your foot")
    return say("your knee") if len(view.rules.extra_packets) == 1 else say("your next packet")
