"""A table's rules as a sheet for the fridge. It leaves out what has no effect at that table.

Each module has the sentences for one part of the game. A function there takes one round's rules.
"""

from collections.abc import Iterator
from itertools import pairwise

from handfoot._house.rules import Rules, valid_rules
from handfoot._house.sheet import dealing, going_out, melds, pile, scoring
from handfoot._house.sheet.markdown import bullets, document
from handfoot._language.catalogue import Translator, translator
from handfoot._language.lang import Lang

# What `by_round` can change. A round that changes any of a topic's sentences restates them all.
_ROUND_TOPICS = (dealing.deal, dealing.draw, dealing.packets, pile.taking, going_out.quotas)


def describe(rules: Rules, lang: Lang = "en") -> str:
    """The rules as a Markdown sheet for players, in `"en"`, `"pt"` or a catalogue's language.

    Raises:
        ParseError: If the library has no such language.
    """
    first, say = valid_rules(rules).for_round(1), translator(lang)
    rounds = [rules.for_round(round) for round in range(1, rules.rounds + 1)]
    sections: list[tuple[str, list[str]]] = [
        (say("Setting up"), [bullets(dealing.setup(first, say))]),
        (say("Your turn"), [bullets(dealing.turn(first, say))]),
        (say("The discard pile"), [bullets(pile.taking(first, say))]),
        (
            say("Melds and books"),
            [bullets(melds.melding(first, say), melds.rank_books(rounds, say))],
        ),
        (say("Discarding"), [bullets(melds.bans(first, say))]),
        (say("Opening"), list(scoring.opening(first, say))),
        (say("How to go out"), [bullets(going_out.conditions(first, say))]),
        (say("Scoring"), list(scoring.scoring(first, say))),
        (say("The end"), [bullets(going_out.end(first, say))]),
        *_later_rounds(rounds, say),
    ]
    return document(say("Hand and Foot: our rules"), sections)


def _later_rounds(rounds: list[Rules], say: Translator) -> Iterator[tuple[str, list[str]]]:
    for round, (before, rules) in enumerate(pairwise(rounds), 2):
        if rules is not before:
            topics = [
                (list(topic(before, say)), list(topic(rules, say))) for topic in _ROUND_TOPICS
            ]
            changes = bullets(*(now for was, now in topics if now != was))
            yield say("From round {round}", round=round), [changes]
