"""How a house rule is declared."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Literal, TypeAlias

import attrs

import handfoot._model  # `Rules` needs this module, so a signature names it by its path.
from handfoot._basics.immutable import immutable
from handfoot._language.lang import Lang

if TYPE_CHECKING:
    import handfoot._house.rules

MOST_POINTS = 1_000_000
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

    def label(self, lang: Lang = "en") -> str:
        """A few words to put beside its field in a form."""
        from handfoot._house.option_labels import option_label

        return option_label(self, lang)

    def help(self, lang: Lang = "en") -> str:
        """What it means, for a host who has never seen Python."""
        from handfoot._house.option_labels import option_help

        return option_help(self, lang)

    def choice_label(self, choice: str | bool | None, lang: Lang = "en") -> str:
        """A few words for one of its `choices` or `words`, or for None, True or False.

        Raises:
            InvalidRulesError: If the option has no such choice.
        """
        from handfoot._house.option_labels import choice_label

        return choice_label(self, choice, lang)

    def applies(self, rules: "handfoot._house.rules.Rules") -> bool:
        """False if it has no effect under these rules, so that a form can hide it."""
        from handfoot._house.option_effects import applies

        return applies(self.name, rules)


class Group:
    """A heading of the settings form. Its methods give a field of `Rules` its `Option`."""

    def __init__(self, heading: str) -> None:
        self._heading = heading

    def about(
        self,
        kind: OptionKind,
        span: tuple[int, int] | tuple[None, None] = (None, None),
        **more: tuple[str, ...] | int,
    ) -> dict[str, object]:
        limits = {"minimum": span[0], "maximum": span[1], **more}
        return {"group": self._heading, "kind": kind, **limits}

    def number(self, least: int, most: int) -> dict[str, object]:
        return self.about("integer", (least, most))

    def points(self) -> dict[str, object]:
        return self.number(-MOST_POINTS, MOST_POINTS)

    def switch(self) -> dict[str, object]:
        return self.about("boolean")

    def choice(self, choices: tuple[str, ...]) -> dict[str, object]:
        return self.about("choice", choices=choices)
