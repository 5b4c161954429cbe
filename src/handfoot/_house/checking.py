"""Checking one option's value against its declaration.

These sentences are for whoever typed the value, so they give names and words as they are typed.
"""

from collections.abc import Iterator, Mapping, Set

import attrs

from handfoot._basics.arguments import shown
from handfoot._house.options import LONGEST_LIST, Option
from handfoot._house.problems import Problem, WrongType, in_round
from handfoot._language.phrases import Text, did_you_mean, later, phrase, quoted, sentences
from handfoot._language.words import one_of

_MOST_NAMED = 20


def problems_with(
    option: Option, value: object, options: Mapping[str, Option]
) -> Iterator[Problem]:
    """What is wrong with one option's value, taken by itself. `options` has them all by name."""
    if value is None and option.nullable:
        return
    name = option.name
    match option.kind:
        case "boolean":
            if not isinstance(value, bool):
                # Translators: This and the like fill {wanted} in "... must be {wanted}, not ...".
                yield _problem(option, name, phrase("true or false"), value, mistyped=True)
        case "choice":
            yield from _word(option, name, value, option.choices)
        case "integer" | "integers" if isinstance(value, str) and value in option.choices:
            pass
        case "integer":
            yield from _number(option, name, value)
        case "integers":
            yield from _list(option, name, value, words=())
        case "choices" | "sequence":
            yield from _list(option, name, value, option.choices)
        case _ if not isinstance(value, Mapping):
            yield _problem(option, name, _mapping_wanted(option), value, mistyped=True)
        case _:
            yield from _table(option, value, options)


def _mapping_wanted(option: Option) -> Text:
    match option.kind:
        case "round_table":
            return phrase("a mapping of rounds to tables of options")
        case "choice_table":
            return phrase("a mapping of ranks to words")
        case "choices_table":
            return phrase("a mapping of ranks to lists of words")
    if "1" in option.choices:
        return phrase("a mapping of counts to numbers")
    return phrase("a mapping of ranks to numbers")


def _each_entry(name: str) -> Text:
    return phrase("each entry of {option}", option=name)


def _too_long(option: Option, name: str, longest: int) -> Problem:
    text = phrase("{option} has over {most} entries.", option=name, most=longest)
    return Problem((option.name,), text)


def _table(
    option: Option, table: Mapping[object, object], options: Mapping[str, Option]
) -> Iterator[Problem]:
    if len(table) > LONGEST_LIST:
        yield _too_long(option, option.name, LONGEST_LIST)
        return
    each_key, entry = phrase("each key of {option}", option=option.name), _each_entry(option.name)
    for key, value in table.items():
        yield from _word(option, each_key, key, option.choices)
        match option.kind:
            case "table":
                yield from _number(option, entry, value)
            case "choice_table":
                yield from _word(option, entry, value, option.words)
            case "choices_table":
                yield from _list(option, f"{option.name}[{shown(key)}]", value, option.words)
            case _ if key in option.choices:
                yield from (in_round(key, problem) for problem in _changes(option, value, options))


def _changes(option: Option, changes: object, options: Mapping[str, Option]) -> Iterator[Problem]:
    """What is wrong with the table of one round."""
    if not isinstance(changes, Mapping):
        wanted = phrase("a table of options")
        yield _problem(option, phrase("the entry"), wanted, changes, mistyped=True)
        return
    inside = option.words
    for name, value in list(changes.items())[:LONGEST_LIST]:
        if name in inside:
            for problem in problems_with(options[name], value, options):
                yield attrs.evolve(problem, options=())  # The option outside is not at fault.
        else:
            text = sentences(
                phrase("{name} cannot be set here.", name=quoted(name)),
                did_you_mean(name, inside),
                phrase("Only these can change by round: {options}.", options=", ".join(inside)),
            )
            yield Problem((), text)


def _list(option: Option, name: str, items: object, words: tuple[str, ...]) -> Iterator[Problem]:
    """A list of some words, or of numbers if there are none."""
    longest = option.longest or LONGEST_LIST
    if isinstance(items, Set):
        text = phrase("{option} must be a list: a set keeps no order.", option=name)
        yield WrongType((option.name,), text)
    elif not isinstance(items, tuple):
        others = option.choices if option.kind == "integers" else ()
        wanted = later(one_of, (phrase("a list"), *map(repr, others)))
        yield _problem(option, name, wanted, items, mistyped=True, known=others)
    elif len(items) > longest:
        yield _too_long(option, name, longest)
    else:
        entry = _each_entry(name)
        for item in items:
            yield from _word(option, entry, item, words) if words else _number(option, entry, item)


def _word(option: Option, subject: Text, word: object, words: tuple[str, ...]) -> Iterator[Problem]:
    if isinstance(word, str) and word in words:
        return
    if len(words) > _MOST_NAMED:  # Only rounds and counts are so many.
        wanted = phrase("from {low} to {high}", low=repr(words[0]), high=repr(words[-1]))
        yield _problem(option, subject, wanted, word, not isinstance(word, str))
    else:
        listed = phrase("one of {words}", words=", ".join(map(repr, words)))
        wanted = later(one_of, (listed, *["None"] * option.nullable))
        yield _problem(option, subject, wanted, word, not isinstance(word, str), words)


def _number(option: Option, subject: Text, number: object) -> Iterator[Problem]:
    assert option.minimum is not None
    assert option.maximum is not None
    is_number = isinstance(number, int) and not isinstance(number, bool)
    if isinstance(number, int) and is_number and option.minimum <= number <= option.maximum:
        return
    span = phrase("a whole number from {low} to {high}", low=option.minimum, high=option.maximum)
    words = option.choices if option.kind == "integer" else ()
    wanted = later(one_of, (span, *map(repr, words), *["None"] * option.nullable))
    yield _problem(option, subject, wanted, number, not is_number, words)


def _problem(
    option: Option,
    subject: Text,
    wanted: Text,
    got: object,
    mistyped: bool,
    known: tuple[str, ...] = (),
) -> Problem:
    hint = did_you_mean(got, known)
    if type(got) is int and shown(got) in known:
        hint = phrase("Write it as text: {text}.", text=repr(str(got)))
    # Translators: As in "rounds must be a whole number from 1 to 100, not 0."
    text = phrase(
        "{subject} must be {wanted}, not {given}.",
        subject=subject,
        wanted=wanted,
        given=quoted(got),
    )
    return (WrongType if mistyped else Problem)((option.name,), sentences(text, hint))
