"""Checking one option's value against its declaration."""

from collections.abc import Iterator, Mapping, Set

from handfoot._basics.arguments import shown, suggestion
from handfoot._house.options import LONGEST_LIST, Option
from handfoot._house.problems import Problem, WrongType

_MOST_NAMED = 20


def in_round(round: object, problem: Problem) -> Problem:
    """The problem, as one of the table that `by_round` has for a round."""
    options = tuple(dict.fromkeys(("by_round", *problem.options)))
    return type(problem)(options, f"by_round, from round {round}: {problem.message}")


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
                yield _problem(option, name, "true or false", value, mistyped=True)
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


def _mapping_wanted(option: Option) -> str:
    if option.kind == "round_table":
        return "a mapping of rounds to tables of options"
    keys = "counts" if "1" in option.choices else "ranks"
    values = {"choice_table": "words", "choices_table": "lists of words"}
    return f"a mapping of {keys} to {values.get(option.kind, 'numbers')}"


def _table(
    option: Option, table: Mapping[object, object], options: Mapping[str, Option]
) -> Iterator[Problem]:
    if len(table) > LONGEST_LIST:
        yield Problem((option.name,), f"{option.name} has over {LONGEST_LIST} entries.")
        return
    entry = f"each entry of {option.name}"
    for key, value in table.items():
        yield from _word(option, f"each key of {option.name}", key, option.choices)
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
        yield _problem(option, "the entry", "a table of options", changes, mistyped=True)
        return
    inside = option.words
    for name, value in list(changes.items())[:LONGEST_LIST]:
        if name in inside:
            for problem in problems_with(options[name], value, options):
                yield type(problem)((), problem.message)  # The option outside is not at fault.
        else:
            hint = suggestion(name, inside) if isinstance(name, str) else ""
            allowed = f"Only these can change by round: {', '.join(inside)}."
            yield Problem((), f"{shown(name)} cannot be set here.{hint} {allowed}")


def _list(option: Option, name: str, items: object, words: tuple[str, ...]) -> Iterator[Problem]:
    """A list of some words, or of numbers if there are none."""
    longest = option.longest or LONGEST_LIST
    if isinstance(items, Set):
        yield WrongType((option.name,), f"{name} must be a list: a set keeps no order.")
    elif not isinstance(items, tuple):
        others = option.choices if option.kind == "integers" else ()
        wanted = " or ".join(["a list", *map(repr, others)])
        yield _problem(option, name, wanted, items, mistyped=True, known=others)
    elif len(items) > longest:
        yield Problem((option.name,), f"{name} has over {longest} entries.")
    else:
        entry = f"each entry of {name}"
        for item in items:
            yield from _word(option, entry, item, words) if words else _number(option, entry, item)


def _word(option: Option, subject: str, word: object, words: tuple[str, ...]) -> Iterator[Problem]:
    if isinstance(word, str) and word in words:
        return
    if len(words) > _MOST_NAMED:  # Only rounds and counts are so many.
        wanted, known = f"from {words[0]!r} to {words[-1]!r}", ()
        yield _problem(option, subject, wanted, word, not isinstance(word, str), known)
    else:
        wanted = "one of " + ", ".join(map(repr, words)) + " or None" * option.nullable
        yield _problem(option, subject, wanted, word, not isinstance(word, str), words)


def _number(option: Option, subject: str, number: object) -> Iterator[Problem]:
    assert option.minimum is not None
    assert option.maximum is not None
    is_number = isinstance(number, int) and not isinstance(number, bool)
    if isinstance(number, int) and is_number and option.minimum <= number <= option.maximum:
        return
    wanted = [f"a whole number from {option.minimum:,} to {option.maximum:,}"]
    words = option.choices if option.kind == "integer" else ()
    wanted += [*map(repr, words), *["None"] * option.nullable]
    yield _problem(option, subject, " or ".join(wanted), number, not is_number, words)


def _problem(
    option: Option,
    subject: str,
    wanted: str,
    got: object,
    mistyped: bool,
    known: tuple[str, ...] = (),
) -> Problem:
    hint = suggestion(got, known) if isinstance(got, str) else ""
    if type(got) is int and shown(got) in known:
        hint = f" Write it as text: {str(got)!r}."
    message = f"{subject} must be {wanted}, not {shown(got)}.{hint}"
    return (WrongType if mistyped else Problem)((option.name,), message)
