"""Each way to read words such as `a pair of nines and a joker to the book`."""

from collections.abc import Iterator, Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple, TypeAlias

from handfoot._basics.arguments import shown
from handfoot._basics.errors import ParseError
from handfoot._cards.cards import Rank
from handfoot._formats.typed.vocabulary import Role
from handfoot._formats.typed.words import Faces, Word, word_at
from handfoot._language.catalogue import Translator

MOST_READINGS = 64


class Wanted(NamedTuple):
    """Some cards of one name.

    Attributes:
        text: The word that names them.
        faces: The cards that would do.
        number: How many. If `or_more`, it is all that are held, and this is the fewest.
        joint: What stands between these and the cards before, such as a comma.
    """

    text: str
    faces: Faces
    number: int = 1
    or_more: bool = False
    joint: Role = Role.NONE

    @property
    def rank(self) -> Rank | None:
        """Their rank, or None if they are wild."""
        return None if self.faces[0].is_wild else self.faces[0].rank


class Target(NamedTuple):
    """The meld that cards go to: by its number, or by any of its rank and whether it is closed."""

    meld: int | None = None
    faces: Faces = ()
    closed: bool | None = None


Part: TypeAlias = Wanted | Target


def readings(say: Translator, words: Sequence[Word]) -> list[tuple[Part, ...]]:
    """Every reading of the words. The first takes each word that can be a card as that card."""
    # By place, the readings of all the words from there on. Going backwards keeps their order.
    rests: dict[int, list[tuple[Part, ...]]] = {len(words): [()]}
    steps = _steps(say, words)
    for place in sorted(steps, reverse=True):
        rests[place] = [(part, *rest) for part, end in steps[place] for rest in rests[end]]
        if len(rests[place]) > MOST_READINGS:
            raise too_many_readings(say)
    return rests[0]


def too_many_readings(say: Translator) -> ParseError:
    return ParseError(say("That can be read in too many ways. Write each card with its suit."))


def _steps(say: Translator, words: Sequence[Word]) -> dict[int, list[tuple[Part, int]]]:
    """For each place that a reading reaches, the parts that can start there, and their ends."""
    steps, reached = {}, {0}
    for place in range(len(words)):
        if place in reached:
            steps[place] = list(_parts(words, place))
            reached.update(end for _, end in steps[place])
    if len(words) not in reached:
        raise _unreadable(say, words, max(reached))
    return steps


def _unreadable(say: Translator, words: Sequence[Word], place: int) -> ParseError:
    start = _past(words, place, Role.JOINT)
    if word_at(words, start).has(Role.TO):
        word = word_at(words, _past(words, start + 1, Role.DETERMINER))
        if not word.text:
            return ParseError(say("Name a meld by its number, as in 'to #0'."))
        return ParseError(
            say(
                "{word} is not a rank. Name a meld by its number, as in 'to #0'.",
                word=shown(word.text),
            )
        )
    word = words[min(_past(words, start, Role.DETERMINER), len(words) - 1)]
    return ParseError(
        say(
            "{word} is not a card. Write a rank and a suit, as in KH, 10S or 2C, or JK for a "
            "joker.",
            word=shown(word.text),
        )
    )


def _past(words: Sequence[Word], place: int, roles: Role) -> int:
    while word_at(words, place).has(roles):
        place += 1
    return place


def _parts(words: Sequence[Word], place: int) -> Iterator[tuple[Part, int]]:
    start = _past(words, place, Role.JOINT)
    joint = reduce(or_, (word.roles for word in words[place:start]), Role.NONE)
    for wanted, end in _cards(words, start):
        yield wanted._replace(joint=joint) if joint else wanted, end
    word = word_at(words, start)
    # In Portuguese `a` is `the` as well as `to`. It can be `to` only straight after a card.
    follows_a_card = start == place > 0 or word_at(words, start + 1).meld is not None
    if word.has(Role.TO) and (follows_a_card or not word.has(Role.DETERMINER)):
        yield from _targets(words, start + 1)


def _targets(words: Sequence[Word], place: int) -> Iterator[tuple[Target, int]]:
    """`#2`, `the kings`, `our book of kings` or `the kings meld`. A bare 4 may be either sort."""
    while word_at(words, place).has(Role.DETERMINER) and _starts_a_target(words, place + 1):
        place += 1
    if (closed := _closed(word_at(words, place))) is not None:
        yield Target(closed=closed), place + 1
        place = _past(words, place + 1, Role.OF)
    word, end = word_at(words, place), place + 1
    if word.meld is not None:
        yield Target(meld=word.meld), end
    if word.faces:
        yield Target(faces=word.faces, closed=closed), end
        if (closed := _closed(word_at(words, end))) is not None:
            yield Target(faces=word.faces, closed=closed), end + 1
    before = word_at(words, place - 1)
    is_bare = before.has(Role.TO) or not before.has(Role.DETERMINER | Role.OF)
    if is_bare and word.text.isdecimal() and word.number is not None:
        yield Target(meld=word.number), end


def _starts_a_target(words: Sequence[Word], place: int) -> bool:
    word = word_at(words, place)
    return bool(word.faces) or word.meld is not None or word.has(Role.MELD | Role.BOOK | Role.THE)


def _closed(word: Word) -> bool | None:
    return word.has(Role.BOOK) if word.has(Role.MELD | Role.BOOK) else None


class _Name(NamedTuple):
    """The name of a card with any colour or suit, as in `red threes`, and where it ends."""

    word: Word
    end: int


def _name(words: Sequence[Word], place: int) -> _Name | None:
    word, end, colour = word_at(words, place), place + 1, None
    if word.has(Role.COLOUR):
        word, end, colour = word_at(words, end), end + 1, word
    # In Portuguese the colour comes last.
    elif word_at(words, end).has(Role.COLOUR) and not word_at(words, end + 1).faces:
        end, colour = end + 1, words[end]
    after_of = _past(words, end, Role.OF)
    if suit := word_at(words, after_of).suit:
        end = after_of + 1

    def narrowed(faces: Faces) -> Faces:
        of_suit = [card for card in faces if suit in (None, card.suit)]
        return tuple(card for card in of_suit if not colour or card.is_red == colour.has(Role.RED))

    if colour or suit:
        singular = tuple(filter(None, map(narrowed, word.singular)))
        word = word._replace(singular=singular, plural=narrowed(word.plural))
    return _Name(word, end) if word.faces else None


def _cards(words: Sequence[Word], place: int) -> Iterator[tuple[Wanted, int]]:
    """Each reading of the cards that are named from here on, up to the next name."""
    counted = list(_counted(words, place))
    if _is_a_card_here(words, place, could_count=bool(counted)):
        yield from _uncounted(words, place)
    yield from counted
    if word_at(words, place).has(Role.DETERMINER) and not _is_one_of_a_run(words, place):
        yield from _determined(words, place)


def _is_a_card_here(words: Sequence[Word], place: int, *, could_count: bool) -> bool:
    """Whether a word such as `two` or `a` can be a card, given its neighbours."""
    word = word_at(words, place)
    if not could_count and not word.roles:
        return True
    before, name = word_at(words, place - 1), _name(words, place + 1)
    if word.has(Role.TO) and word_at(words, place + 1).meld is not None:
        return False
    if name is None or _is_one_of_a_run(words, place):
        return not could_count
    if word.has(Role.DETERMINER):
        # `a joker` may be an ace and a joker. `a queen` and `and a joker` are plain English.
        card, *others = name.word.faces
        could_join = card.is_wild or card.rank is Rank.ACE or not others
        return could_join and not before.has(Role.AND | Role.WITH)
    if could_count and name.word.plural:  # It is no two in `2 sevens` or `two 7s`.
        return word.text.isdecimal() and bool(name.word.singular)
    return True


def _is_one_of_a_run(words: Sequence[Word], place: int) -> bool:
    """Whether the same card stands beside it, as in `a a` or `4 4 2`, which are plain lists."""
    word, beside = word_at(words, place), (word_at(words, place - 1), word_at(words, place + 1))
    return bool(word.faces) and any(it.text.lower() == word.text.lower() for it in beside)


def _counted(words: Sequence[Word], place: int) -> Iterator[tuple[Wanted, int]]:
    """`3 kings`, `two of my 7s`, `pair of nines`, and at the start of a list `3 k`."""
    word = word_at(words, place)
    count, start = word.number, place + 1
    if word.has(Role.FEW) or word_at(words, start).has(Role.OF):
        start = _past(words, start, Role.OF | Role.THE | Role.ALL)
    if count is None or count < 1 or (name := _name(words, start)) is None:
        return
    if word.faces and name.word.singular:  # Both words could be cards of a list.
        before, after = word_at(words, place - 1), word_at(words, name.end)
        in_a_list = before.faces and not before.has(Role.DETERMINER) and not name.word.plural
        is_repeated = after.singular and after.faces[0].rank is name.word.faces[0].rank
        if in_a_list or is_repeated or _is_one_of_a_run(words, place):
            return
    if name.word.repeats == 1:
        is_plural = name.word.plural and (count > 1 or not name.word.singular)
        for faces in [name.word.plural] if is_plural else name.word.singular:
            yield Wanted(name.word.text, faces, count), name.end


def _determined(words: Sequence[Word], place: int) -> Iterator[tuple[Wanted, int]]:
    """`the 9`, `a joker`, `a pair of nines` and `all of my kings`."""
    start = _past(words, place + 1, Role.OF)
    roles = words[place].roles
    while word_at(words, start).has(Role.THE | Role.ALL) and _name_follows(words, start + 1):
        roles, start = roles | words[start].roles, start + 1
    counted = list(_counted(words, start))
    if not roles & Role.A or word_at(words, start).has(Role.FEW):
        yield from counted
    name = _name(words, start)
    if name is None or not _is_a_card_here(words, start, could_count=bool(counted)):
        return
    if roles & Role.ALL:
        yield Wanted(name.word.text, name.word.plural or name.word.faces, or_more=True), name.end
    elif roles & Role.A:
        yield from ((Wanted(name.word.text, faces), name.end) for faces in name.word.singular)
    else:
        yield from _uncounted(words, start)


def _name_follows(words: Sequence[Word], place: int) -> bool:
    word = word_at(words, place)
    return word.has(Role.THE) or word.number is not None or _name(words, place) is not None


def _uncounted(words: Sequence[Word], place: int) -> Iterator[tuple[Wanted, int]]:
    """One card, or all of a rank. `7s` may be either, and so may `dez` in Portuguese."""
    if (name := _name(words, place)) is None:
        return
    word = name.word
    for faces in word.singular:
        yield Wanted(word.text, faces, word.repeats), name.end
    if word.plural and not word.singular:
        yield Wanted(word.text, word.plural, or_more=True), name.end
    elif word.plural and not word.text.endswith("S") and not _is_listed(words, place, name):
        yield Wanted(word.text, word.plural, 2, or_more=True), name.end


def _is_listed(words: Sequence[Word], place: int, name: _Name) -> bool:
    """Whether it stands among cards that are named one by one, as the `7s` of `7h 7s` does."""
    if word_at(words, place - 1).number is not None:  # Nobody means a two and all by `2 7s`.
        return True
    before = place - 1 - word_at(words, place - 1).has(Role.COMMA)
    for other in (word_at(words, before), word_at(words, _past(words, name.end, Role.COMMA))):
        if other.singular and not other.has(Role.DETERMINER | Role.TO):
            card = other.faces[0]
            has_a_suit = len(other.faces) == 1 and card.suit is not None
            if card.rank is name.word.faces[0].rank:
                return True
            if not other.plural and (has_a_suit or not card.is_wild):
                return True
    return False
