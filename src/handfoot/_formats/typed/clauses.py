"""Cutting typed words into clauses: a verb, and the words that go with it."""

from collections.abc import Iterator
from difflib import get_close_matches
from typing import NamedTuple

from handfoot._basics.arguments import shown
from handfoot._basics.errors import ParseError
from handfoot._formats.typed.vocabulary import VERBS, Role, usual_word
from handfoot._formats.typed.words import Word, read_words, word_at
from handfoot._language.catalogue import Translator
from handfoot._language.words import series

_PAUSE = Role.COMMA | Role.AND | Role.THEN | Role.QUESTION


class Clause(NamedTuple):
    """A verb and the words after it. `three kings` has no verb."""

    verb: Word | None
    words: list[Word]

    @property
    def verbs(self) -> Role:
        """The moves that it may be."""
        return self.verb.roles & Role.VERB if self.verb else Role.LAY | Role.ADD

    @property
    def is_notation(self) -> bool:
        """Whether it is written as `str(move)` is, where `7s` can only be the seven of spades."""
        return len(self.verbs) == 1 and all(
            len(word.faces) == 1
            or word.has(Role.COMMA | Role.TO | Role.DEPTH)
            or word.meld is not None
            or word_at(self.words, place - 1).has(Role.DEPTH)
            for place, word in enumerate(self.words)
        )


def read_clauses(say: Translator, text: str) -> list[Clause]:
    """The clauses of a text, of which there is at least one."""
    words = read_words(say, text)
    clauses = list(_cut([word for word in words if not word.has(Role.OKAY)]))
    if not clauses and (okay := next((it for it in words if it.has(Role.OKAY)), None)):
        clauses = [Clause(okay._replace(roles=Role.YES), [])]
    if not clauses:
        raise not_a_move(say, text.strip())
    verbs = {clause.verbs for clause in clauses}
    if verbs != {Role.ASK} and any(word.has(Role.QUESTION) for word in words):
        raise ParseError(say("That is a question. To make the move, leave out the '?'."))
    # "Yes, go ahead" is one answer.
    repeats = verbs in ({Role.YES}, {Role.NO}) and not any(clause.words for clause in clauses)
    return clauses[:1] if repeats else clauses


def _cut(words: list[Word]) -> Iterator[Clause]:
    clauses = [Clause(None, [])]
    for place, word in enumerate(words):
        if _is_a_verb(words, place):
            clauses.append(Clause(word, []))
        elif word.has(Role.THEN):
            clauses.append(Clause(None, []))
        elif clauses[-1].words or not word.has(_PAUSE):
            clauses[-1].words.append(word)
    for verb, rest in clauses:
        while rest and rest[-1].has(_PAUSE):
            rest.pop()
        if verb or rest:
            yield Clause(verb, rest)


def _is_a_verb(words: list[Word], place: int) -> bool:
    """Some verbs are other things too: `meld` is a noun, and `no` is Portuguese for `on the`."""
    word, before, after = (word_at(words, place + step) for step in (0, -1, 1))
    if word.roles in Role.VERB or not word.has(Role.VERB):
        return word.has(Role.VERB)
    if place == 0 or before.has(_PAUSE):
        return True
    is_a_noun = before.has(Role.TO | Role.DETERMINER) or after.has(_PAUSE) or not after.text
    return not (is_a_noun or word.has(Role.TO))


def not_a_move(say: Translator, typed: str) -> ParseError:
    verbs = {verb: usual_word(say, verb) for verb in VERBS.values()}
    if close := get_close_matches(typed[:40].lower(), [*verbs.values(), *verbs], n=1):
        verb = repr(verbs.get(close[0], close[0]))
        problem = say("{word} is not a move. Did you mean {verb}?", word=shown(typed), verb=verb)
    else:
        problem = say(
            "{word} is not a move. A move starts with one of: {verbs}.",
            word=shown(typed),
            verbs=series(say, verbs.values()),
        )
    return ParseError(problem)
