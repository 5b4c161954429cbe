"""A house rule as a settings form sees it. `declaring.py` says how one is declared."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Literal, TypeAlias

import attrs

import handfoot._house  # `Rules` needs this module, so a signature names it by its path.
from handfoot._basics.arguments import plain, shown, suggestion, wrong_type
from handfoot._basics.immutable import immutable
from handfoot._cards.words import RANK_NAMES, rank_name
from handfoot._house.problems import InvalidRulesError
from handfoot._language.catalogue import Translator, translator
from handfoot._language.lang import Lang

if TYPE_CHECKING:
    import handfoot._house.rules

LONGEST_LIST = 100

OptionKind: TypeAlias = Literal[
    "integer",
    "boolean",
    "choice",
    "choices",
    "sequence",
    "integers",
    "table",
    "choice_table",
    "choices_table",
    "round_table",
]
OptionValue: TypeAlias = (
    int | bool | str | tuple[str, ...] | tuple[int, ...] | Mapping[str, int] | None
)


@attrs.frozen(slots=False, eq=False, repr=False)
class Topic:
    """The options of one topic, as fields. `Rules` inherits from every topic."""


def _rank_label(say: Translator, key: str) -> str:
    name = rank_name(say, key) if key in RANK_NAMES else key
    return name[:1].upper() + name[1:]


@attrs.frozen(kw_only=True)
class Declaration:
    """What a topic says of an option, beyond the plain data in `Option`.

    Attributes:
        label: A few words for its field.
        help: What it means, for a host who has never seen Python. It is also the comment in a
            rule file and the row in the manual.
        labels: A few words for each of its choices.
        key_label: The same for a choice that is a rank, a count or a round.
        unset: The same for None. Only an option that has this accepts None.
        applies: Whether it makes a difference, under the rules of one round.
        also_called: Players' names for it, which lead to it from a rule file.
    """

    label: str
    help: str
    labels: Mapping[str, str] = {}
    key_label: Callable[[Translator, str], str] = _rank_label
    unset: str | None = None
    applies: Callable[["handfoot._house.rules.Rules"], bool] = lambda rules: True
    also_called: tuple[str, ...] = ()


DECLARATIONS: dict[str, Declaration] = {}
"""By name, since an `Option` is plain data that may have come from JSON."""


@immutable
@attrs.frozen(kw_only=True)
class Option:
    """One house rule, with what a settings form needs to show it.

    Attributes:
        name: The field of `Rules`.
        group: The heading that it belongs under, in English. The catalogues have it too.
        default: Its value in the basic game.
        description: Its `help`, in English.
        kind: `integer`; `boolean`; `choice`, one of `choices`; `choices`, any of them;
            `sequence`, an ordered list of them that may repeat; or `integers`, a list. The
            rest are tables keyed by `choices`, which hold: in `table`, an integer; in
            `choice_table`, one of `words`; in `choices_table`, any of them; and in
            `round_table`, a table of the options that `words` names. Later versions may add kinds.
        minimum: The least value of an integer, or of each one in a list or table.
        maximum: The greatest such value.
        choices: The words allowed, or a table's keys. An `integer` or `integers` may have some
            too, such as `"all"`, to stand in place of the number or the list.
        nullable: Whether None is allowed.
        words: What a table's entries are made of, where that is not a number.
        longest: The most entries in a list, if that is under 100.
    """

    name: str
    group: str
    default: OptionValue
    description: str
    kind: OptionKind
    minimum: int | None = None
    maximum: int | None = None
    choices: tuple[str, ...] = ()
    nullable: bool = False
    words: tuple[str, ...] = ()
    longest: int | None = None

    @property
    def _declared(self) -> Declaration:
        return DECLARATIONS.get(self.name) or Declaration(label=self.name, help=self.description)

    def label(self, lang: Lang = "en") -> str:
        """A few words to put beside its field in a form."""
        return self._said(self._declared.label, lang)

    def help(self, lang: Lang = "en") -> str:
        """What it means, for a host who has never seen Python."""
        return self._said(self._declared.help, lang)

    def _said(self, text: str, lang: Lang) -> str:
        say = translator(lang)
        return say(text) if self.name in DECLARATIONS else text  # Another's text is no template.

    def choice_label(self, choice: str | bool | None, lang: Lang = "en") -> str:
        """A few words for one of its `choices` or `words`, or for None, True or False.

        Raises:
            InvalidRulesError: If the option has no such choice.
        """
        say, declared = translator(lang), self._declared
        word = None if choice == "unset" and self.nullable else plain(choice)
        if isinstance(word, bool) and self.kind == "boolean":
            return say("Yes") if word else say("No")
        if word is not None and not isinstance(word, str):
            raise wrong_type("choice", "one of the option's choices or words", choice)
        known = (*self.choices, *self.words)
        if not (self.nullable if word is None else word in known):
            hint = suggestion(word or "", known)
            raise InvalidRulesError(f"{self.name} has no choice {shown(word)}.{hint}", [self.name])
        label = declared.unset if word is None else declared.labels.get(word)
        return say(label) if label else declared.key_label(say, word or "unset")

    def applies(self, rules: "handfoot._house.rules.Rules") -> bool:
        """False if it has no effect under these rules, so that a form can hide it."""
        if not isinstance(rules, Topic):
            raise wrong_type("rules", "a Rules", rules)
        if self.name in rules.by_round.get("1", ()):
            return False  # It is replaced before the first deal.
        return any(map(self._declared.applies, rounds_played(rules).values()))


def rounds_played(
    rules: "handfoot._house.rules.Rules",
) -> "dict[int, handfoot._house.rules.Rules]":
    """The rules of round 1, and of each later round of the game in which they change."""
    changes = (number for number in map(int, rules.by_round) if number <= rules.rounds)
    return {number: rules.for_round(number) for number in (1, *changes)}
