"""Rules that users write themselves: declaring one, and holding some in `Rules.custom`."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import ClassVar, TypeAlias, TypeVar, dataclass_transform

import attrs

import handfoot  # A view holds the rules, so a rule can only name that type through the package.
from handfoot._basics.arguments import LARGEST, plain, shown, wrong_type
from handfoot._basics.names import is_plain, made_plain
from handfoot._house.problems import InvalidRulesError, Problem, WrongType, refusal
from handfoot._language.catalogue import Translator, marked
from handfoot._language.lang import Lang
from handfoot._language.phrases import Text, did_you_mean, phrase, quoted, sentences

FieldValue: TypeAlias = bool | int | str
CustomData: TypeAlias = Mapping[str, Mapping[str, FieldValue]]
"""Custom rules as files hold them: by each rule's name, its fields."""

LONGEST_TEXT = 200
_NAME = re.compile(r"[a-z][a-z0-9_]{0,63}")
_WANTED: dict[type, str] = {
    bool: marked("{name} must be true or false, not {given}."),
    int: marked("{name} must be a whole number, not {given}."),
    str: marked("{name} must be text, not {given}."),
}


class CustomRule:
    """A house rule of your own. Subclass it, and register the class with `custom_rule`.

    Each method has to give the same answer whenever it gets the same arguments.
    """

    _name: ClassVar[str]

    def line(self, lang: Lang = "en") -> str:
        """The rule as one sentence, for the rule sheet and for refusals. Every rule needs one.

        Args:
            lang: `"en"`, `"pt"`, or the gettext catalogue that the caller gave.
        """
        raise NotImplementedError

    def forbids(self, view: "handfoot.View", move: "handfoot.Move") -> bool:
        """Whether the rule forbids a move. By default it forbids none.

        It is also asked about positions later in the turn, so that no move leads to a dead end.
        It must not look at suits, apart from a three's colour, nor call `check` or `legal_moves`.

        Args:
            view: What the player sees before the move.
            move: A `Draw`, `Take`, `Lay`, `Add` or `Discard` that the options allow.
        """
        return False

    def points(self, finish: "handfoot.Finish") -> int:
        """A team's bonus for a round, or its penalty as a negative number. By default it is 0.

        It is a whole number, of at most a million either way.
        """
        return 0


_Rule = TypeVar("_Rule", bound=CustomRule)
_Result = TypeVar("_Result")
_Field: TypeAlias = "attrs.Attribute[object]"
_REGISTERED: dict[str, type[CustomRule]] = {}


@dataclass_transform(frozen_default=True)
def custom_rule(name: str) -> Callable[[type[_Rule]], type[_Rule]]:
    """A decorator that makes a `CustomRule` subclass a frozen value, and registers its name.

    The class's annotated attributes become its fields. Each is a `bool`, an `int` or a `str`.

    Args:
        name: What saves, records and rule files call the rule, such as `"most_open_melds"`.

    Raises:
        InvalidRulesError: If the name is not of that form, or another class has it.
        TypeError: If the class has no `line`, or a field that cannot be saved.
    """
    if not isinstance(name, str):
        raise wrong_type("name", "a str, as in @custom_rule('most_open_melds')", name)
    if not _NAME.fullmatch(name):
        wanted = "up to 64 small letters, digits and underscores, starting with a letter"
        raise _refused(f"A custom rule's name is {wanted}, not {shown(name)}.")

    def register(kind: type[_Rule]) -> type[_Rule]:
        if not (isinstance(kind, type) and issubclass(kind, CustomRule)):
            raise TypeError(f"the custom rule {name!r} must be a subclass of CustomRule")
        if kind.line is CustomRule.line:
            raise TypeError(f"the custom rule {name!r} needs a line(self, lang) method")
        if not _is_the_same(known := _REGISTERED.get(name, kind), kind):
            owner = f"{known.__module__}.{known.__qualname__}"
            raise _refused(f"The custom rule {name!r} is already registered, as {owner}.")
        attrs.frozen(kind, slots=False, field_transformer=partial(_typed_fields, name))
        kind._name, _REGISTERED[name] = name, kind
        return kind

    return register


def _is_the_same(known: type, kind: type) -> bool:
    """Whether a class is being defined again: in a notebook, or a script that is also imported."""
    modules = {known.__module__, kind.__module__} - {"__main__", "__mp_main__"}
    return known.__qualname__ == kind.__qualname__ and len(modules) < 2


def _typed_fields(rule: str, kind: type, fields: list[_Field]) -> list[_Field]:
    """The fields, each with a converter that refuses any value that a save could not hold."""
    typed = []
    for field in fields:
        wanted = _type_of(field)
        where = f"{rule}.{field.name}"
        if wanted is None:
            raise TypeError(f"the field {where} must be annotated as bool, int or str")
        if field.name.startswith("_") or hasattr(CustomRule, field.name):
            raise TypeError(
                f"the field {where} needs another name: line, forbids and points are methods, "
                "and a field cannot start with an underscore"
            )
        typed.append(field.evolve(converter=partial(_field_value, where, wanted)))
    return typed


def _type_of(field: _Field) -> type | None:
    # Under `from __future__ import annotations`, a type is its name.
    return next((it for it in _WANTED if field.type in (it, it.__name__)), None)


def _field_value(where: str, wanted: type, given: object) -> object:
    value, name = plain(given), f"custom.{where}"
    if type(value) is not wanted:
        raise _refused(phrase(_WANTED[wanted], name=name, given=quoted(given)), WrongType)
    if isinstance(value, str) and not (len(value) <= LONGEST_TEXT and is_plain(value)):
        raise _refused(
            phrase(
                "{name} must be one line of at most {most} characters.",
                name=name,
                most=LONGEST_TEXT,
            )
        )
    if isinstance(value, str) and "\ufffd" in value:  # It stands for bytes that did not decode.
        raise _refused(
            phrase("{name} has a letter that could not be read. Save the file as UTF-8.", name=name)
        )
    if isinstance(value, int) and abs(value) > LARGEST:
        raise _refused(phrase("{name} must be within {most} of zero.", name=name, most=LARGEST))
    return value


def _refused(message: Text, sort: type[Problem] = Problem) -> InvalidRulesError:
    return refusal([sort(("custom",), message)])


def custom_rules(given: Iterable[CustomRule] | CustomData) -> tuple[CustomRule, ...]:
    """The value of `Rules.custom`. It is sorted by name, since a JSON object keeps no order."""
    if isinstance(given, Mapping):
        given = [_made(name, fields) for name, fields in given.items()]
    if isinstance(given, str) or not isinstance(given, Iterable):
        raise _refused(f"custom must be a list of custom rules, not {shown(given)}.", WrongType)
    named: dict[str, CustomRule] = {}
    for rule in given:
        if not isinstance(rule, CustomRule):
            what = f"the class {rule.__name__} (call it)" if isinstance(rule, type) else shown(rule)
            raise _refused(f"custom must hold custom rules, not {what}.", WrongType)
        if "_name" not in vars(type(rule)):
            raise _refused(f"{type(rule).__name__} has no name: put @custom_rule('...') above it.")
        if rule._name in named:
            raise _refused(f"custom has the rule {rule._name!r} twice.")
        named[rule._name] = rule
    return tuple(named[name] for name in sorted(named))


def _made(name: object, given: object) -> CustomRule:
    """The rule that a file names. Only a class that the program has registered can be meant."""
    rule = quoted(name)
    if not isinstance(name, str) or name not in _REGISTERED:
        unknown = phrase(
            "The custom rule {rule} is not registered. The program has to define it, with "
            "@custom_rule, before it loads these rules.",
            rule=rule,
        )
        raise _refused(sentences(unknown, did_you_mean(name, _REGISTERED)))
    if not isinstance(given, Mapping):
        where = f"custom.{name}"
        raise _refused(
            phrase(
                "{name} must be a table of its fields, or {empty}, not {given}.",
                name=where,
                empty="{}",
                given=quoted(given),
            )
        )
    fields = _fields(_REGISTERED[name])
    for key in given:
        if key not in fields:
            unknown = phrase(
                "The custom rule {rule} has no field {field}.", rule=rule, field=quoted(key)
            )
            listed = phrase("Its fields are: {names}.", names=", ".join(fields)) if fields else ""
            raise _refused(sentences(unknown, did_you_mean(key, fields) or listed))
    for key, field in fields.items():
        if key not in given and field.default is attrs.NOTHING:
            raise _refused(
                phrase("The custom rule {rule} needs a value for {field}.", rule=rule, field=key)
            )
    try:
        return _REGISTERED[name](**given)
    except InvalidRulesError:
        raise
    except ValueError as error:  # The rule's own check of its fields, in `__attrs_post_init__`.
        raise _refused(f"custom.{name}: {made_plain(str(error))}") from error


def _fields(kind: type) -> dict[str, _Field]:
    return attrs.fields_dict(kind)


def registered() -> tuple[str, ...]:
    """The names of the rules that the program has defined so far."""
    return tuple(_REGISTERED)


def field_types(name: str) -> dict[str, type]:
    """The type of each field of a rule, for a reader of text. Empty if it is not registered."""
    fields = _fields(_REGISTERED[name]) if name in _REGISTERED else {}
    return {key: it for key, field in fields.items() if (it := _type_of(field))}


def custom_data(rules: Iterable[CustomRule]) -> dict[str, dict[str, FieldValue]]:
    """What `custom_rules` reads back."""
    return {it._name: {key: getattr(it, key) for key in _fields(type(it))} for it in rules}


def overriding(rules: Iterable[CustomRule], method: str) -> tuple[CustomRule, ...]:
    """The rules that have a `forbids`, or a `points`, of their own."""
    return tuple(it for it in rules if getattr(type(it), method) is not getattr(CustomRule, method))


def asked(rule: CustomRule, method: Callable[..., _Result], *arguments: object) -> _Result:
    """Call a rule's code. What it raises reaches the caller, with a note that names the rule."""
    try:
        return method(*arguments)
    except Exception as error:
        note = f"Raised by the custom rule {rule._name!r}."
        if note not in getattr(error, "__notes__", ()):  # A rule that calls `check` recurses.
            error.add_note(note)
        raise


def line_of(say: Translator, rule: CustomRule) -> str:
    """The rule's sentence, as one line of plain text."""
    line = asked(rule, rule.line, say.lang)
    if not isinstance(line, str):
        raise wrong_type(f"the line of the custom rule {rule._name!r}", "a str", line)
    return made_plain(line)
