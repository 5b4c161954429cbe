"""A table's rules as a sheet for the fridge. It leaves out what has no effect at that table.

The sentences are in `topics/`. This puts them in the order in which a player needs them.
"""

from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import TypeAlias

from handfoot._house.custom import line_of
from handfoot._house.markdown import bullets, document, table
from handfoot._house.rules import Rules, valid_rules
from handfoot._house.topics import (
    deal,
    discards,
    drawing,
    going_out,
    melds,
    opening,
    pile,
    scoring,
    threes,
)
from handfoot._house.topics.table import seating
from handfoot._language.catalogue import Translator, translator
from handfoot._language.lang import Lang

_Part: TypeAlias = Callable[[Rules, Translator], Iterator[str]]

# What `by_round` can change. A round that changes any of a part's sentences restates them all.
_ROUND_PARTS = (deal.deal, drawing.draw, deal.packets, pile.taking, going_out.quotas)


def describe(rules: Rules, lang: Lang = "en") -> str:
    """The rules as a Markdown sheet for players, in `"en"`, `"pt"` or a catalogue's language.

    Raises:
        ParseError: If the library has no such language.
    """
    first, say = valid_rules(rules).for_round(1), translator(lang)
    rounds = [rules.for_round(round) for round in range(1, rules.rounds + 1)]

    def listing(*parts: _Part) -> list[str]:
        return [bullets(*(part(first, say) for part in parts))]

    rank_books = melds.rank_books(first, say, _books_named(rounds))
    sections: list[tuple[str, list[str]]] = [
        (say("The aim"), listing(scoring.aim)),
        (say("Melds and books"), [bullets(melds.melding(first, say), rank_books)]),
        (say("Setting up"), listing(seating, deal.deal, deal.start)),
        (say("Your turn"), listing(drawing.draw, threes.laying, deal.packets, going_out.last_card)),
        (say("Opening"), list(opening.opening(first, say))),
        (say("The discard pile"), listing(drawing.top_discard, pile.taking)),
        (say("Discarding"), listing(discards.bans)),
        (say("How to go out"), listing(going_out.conditions)),
        (say("Scoring"), list(_scoring(first, say))),
        (say("Also at this table"), [bullets(line_of(say, rule) for rule in rules.custom)]),
        (
            say("The end"),
            listing(
                drawing.end_of_round, going_out.last_turns, drawing.reshuffling, scoring.end_of_game
            ),
        ),
        *_later_rounds(rounds, say),
    ]
    return document(say("Hand and Foot: our rules"), sections)


def _books_named(rounds: list[Rules]) -> set[str]:
    """The ranks of which any round's sentences say "a book of"."""
    first = rounds[0]
    named = {rank for rules in rounds for rank in rules.rank_books_needed}
    if first.red_threes == "laid" and first.red_threes_need:
        named.add(first.red_threes_need)
    return named | discards.books_awaited(first)


def _scoring(rules: Rules, say: Translator) -> Iterator[str]:
    yield " ".join(scoring.method(rules, say))
    yield threes.card_values(rules, say)
    rows = [*scoring.book_bonuses(rules, say), (say("Going out"), rules.going_out_bonus)]
    rows += threes.score_rows(rules, say)
    signed = [(label, say.number(points, signed=bool(points))) for label, points in rows]
    yield table(say("Bonus or penalty"), say("Points"), signed)
    yield from threes.notes(rules, say)


def _later_rounds(rounds: list[Rules], say: Translator) -> Iterator[tuple[str, list[str]]]:
    for round, (before, rules) in enumerate(pairwise(rounds), 2):
        if rules is not before:
            parts = [(list(part(before, say)), list(part(rules, say))) for part in _ROUND_PARTS]
            changes = bullets(*(now for was, now in parts if now != was))
            yield say("From round {round}", round=round), [changes]
