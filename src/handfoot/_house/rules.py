"""`Rules`: every topic's options in one value, checked and compiled when it is made."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Mapping, Sequence
from operator import attrgetter
from typing import cast, final

import attrs
from attrs import field

from handfoot._basics.arguments import numbered, plain, shown, whole, wrong_type
from handfoot._basics.errors import InvalidStateError
from handfoot._basics.html_table import html_table
from handfoot._basics.immutable import immutable
from handfoot._cards.card_text import one_card
from handfoot._cards.cards import RED_THREES, THREE, Card, pack
from handfoot._house.checking import problems_with
from handfoot._house.custom import CustomRule, custom_rules
from handfoot._house.declaring import declared
from handfoot._house.options import Option
from handfoot._house.problems import InvalidRulesError, Problem, in_round, refusal, refuse_rules
from handfoot._house.rulebook import Rulebook
from handfoot._house.topics import (
    deal,
    discards,
    drawing,
    going_out,
    melds,
    opening,
    pile,
    rounds,
    scoring,
    table,
    threes,
)
from handfoot._house.topics.rounds import ROUNDS
from handfoot._house.topics.table import MOST_DECKS
from handfoot._language.lang import Lang
from handfoot._language.words import named_after_players

# The basic game for four has this many. With fewer, a side seldom gets the cards for its books.
_DECKS_A_SIDE = 2

# In the order of a settings form.
_TOPICS = (table, deal, drawing, rounds, pile, melds, discards, threes, opening, going_out, scoring)


@final
@immutable
@attrs.frozen(kw_only=True, repr=False, eq=False)
class Rules(  # Last to first, since attrs lists the fields of the last base first.
    scoring.Options,
    going_out.Options,
    opening.Options,
    threes.Options,
    discards.Options,
    melds.Options,
    pile.Options,
    rounds.Options,
    drawing.Options,
    deal.Options,
    table.Options,
):
    """One table's rules. `Rules()` is the basic game, and `OPTIONS` describes every field.

    Change a preset with `attrs.evolve(preset("family", players=6), book_size=8)`. It cannot be
    subclassed.

    Attributes:
        custom: Rules of your own, each a `CustomRule`, sorted by name. It is not in `OPTIONS`.

    Raises:
        InvalidRulesError: If a value is out of range, or the options cannot be played together.
    """

    custom: tuple[CustomRule, ...] = field(default=(), converter=custom_rules)

    # Derived once, because every move reads them.
    _rulebook: Rulebook = field(init=False, eq=False)  # For what no round changes.
    _rulebooks: tuple[Rulebook, ...] = field(init=False, eq=False)  # By round.
    # The plain rules of round 1, 2 and so on, up to the last that `by_round` lists.
    _rounds: tuple["Rules", ...] = field(default=(), init=False, eq=False)

    def __init_subclass__(cls) -> None:
        raise TypeError(
            "Rules cannot be subclassed: comparisons and saves would ignore what the subclass "
            "adds. Keep your own settings in an object that holds a Rules."
        )

    def __attrs_post_init__(self) -> None:
        refuse_rules(_settle_values(self))
        object.__setattr__(self, "_rulebook", Rulebook(self))
        if "1" not in self.by_round:  # Otherwise no round is played by these values alone.
            refuse_rules(_clashes(self))
        if self.by_round:
            object.__setattr__(self, "_rounds", tuple(_each_round(self)))
        rulebooks = [self._rulebook, *(rules._rulebook for rules in self._rounds)]
        rulebooks += rulebooks[-1:] * (len(ROUNDS) + 1 - len(rulebooks))
        object.__setattr__(self, "_rulebooks", tuple(rulebooks))

    # Written out, since generating them for so many fields slows `import handfoot`.
    def __eq__(self, other: object) -> bool:
        if type(other) is not type(self):
            return NotImplemented
        return self is other or bool(_values_of(self) == _values_of(other))

    def __hash__(self) -> int:
        return hash(_values_of(self))

    def __repr__(self) -> str:
        changed = [o.name for o in OPTIONS if getattr(self, o.name) != o.default]
        changed += ["custom"] * bool(self.custom)
        return f"Rules({', '.join(f'{name}={getattr(self, name)!r}' for name in changed)})"

    def _repr_html_(self) -> str:
        """For a notebook: the size of the table, and how these rules differ from the basic game."""
        sizes = {"players": self.players, "teams": self.team_count, "decks": self.deck_count}
        values = {o.name: it for o in OPTIONS if (it := getattr(self, o.name)) != o.default}
        listed = (sizes | values | sizes).items()
        rows = [(OPTION_NAMED[name].label(), name, repr(value)) for name, value in listed]
        rows += [("Custom rule", "custom", repr(rule)) for rule in self.custom]
        return html_table(("Rule", "Option", "Value"), rows, "All else is as in the basic game.")

    @property
    def team_count(self) -> int:
        """How many sides there are."""
        if isinstance(self.teams, int):
            return self.teams
        in_pairs = self.teams is None and self.players >= 4 and self.players % 2 == 0
        return self.players // 2 if in_pairs else self.players

    @property
    def deck_count(self) -> int:
        """How many decks are in play."""
        if self.decks is not None:
            return self.decks
        if self.extra_decks is not None:
            return self.players + self.extra_decks
        return min(max(self.players, _DECKS_A_SIDE * self.team_count), MOST_DECKS)

    def pack(self) -> tuple[Card, ...]:
        """Every card of the decks, unshuffled."""
        return pack(self.deck_count, self.jokers_per_deck)

    def for_round(self, round: int) -> "Rules":
        """The rules of one round (from 1), with `by_round` applied and so left empty."""
        number = _round(round)
        return self._rounds[min(number, len(self._rounds)) - 1] if self._rounds else self

    def team_of(self, seat: int) -> int:
        """The team that a seat plays for."""
        return numbered("seat", seat, self.players) % self.team_count

    def seats_of(self, team: int) -> tuple[int, ...]:
        """The seats that play for a team."""
        return tuple(range(numbered("team", team, self.team_count), self.players, self.team_count))

    def team_names(self, names: Sequence[str], lang: Lang = "en") -> tuple[str, ...]:
        """Each team named after its players, as in "Ana & Cy", for a log or a score sheet."""
        return named_after_players(map(self.seats_of, range(self.team_count)), names, lang)

    def value(self, card: Card | str) -> int:
        """What a card is worth in a meld. For a three it is the penalty, as a negative number."""
        card = one_card(card)
        if card._kind != THREE:
            return self._rulebook.values[card._kind]
        return -(self.red_three_penalty if card in RED_THREES else self.black_three_penalty)

    def minimum(self, round: int, total: int = 0) -> int:
        """The points needed to open in a round (from 1), for a team with this total so far."""
        round = _round(round)
        step = bisect_right(self.opening_thresholds, whole("total", total))
        if not self.opening_thresholds:
            step = min(round, len(self.opening_minimums)) - 1
        return self.opening_minimums[step]


def _round(round: int) -> int:
    number = whole("round", round)
    if number < 1:
        raise InvalidStateError(f"rounds are numbered from 1, not {shown(number)}")
    return number


def _settle_values(rules: Rules) -> Iterator[Problem]:
    """Make each word and number a plain `str` or `int`, and say what is wrong with any."""
    for option in OPTIONS:
        given = getattr(rules, option.name)
        if given is not option.default:
            value = plain(given)
            object.__setattr__(rules, option.name, value)
            yield from problems_with(option, value, OPTION_NAMED)


def _clashes(rules: Rules) -> Iterator[Problem]:
    for topic in _TOPICS:
        yield from topic.clashes(rules)


def _each_round(rules: Rules) -> Iterator[Rules]:
    current, changes = rules, dict[str, object](by_round={})
    for round in ROUNDS[: max(map(int, rules.by_round))]:
        if round == "1" or round in rules.by_round:
            changes |= rules.by_round.get(round, {})
            try:
                current = changed(rules, changes)
            except InvalidRulesError as error:
                anyway = set(_clashes(rules))  # The round's table is not to blame for these.
                raise refusal(
                    p if p in anyway else in_round(round, p) for p in error.problems
                ) from None
        yield current


def changed(rules: Rules, options: Mapping[str, object]) -> Rules:
    """`attrs.evolve`, for options whose names are not known until the program runs."""
    return cast("Callable[..., Rules]", attrs.evolve)(rules, **options)


OPTIONS: tuple[Option, ...] = tuple(
    option for topic in _TOPICS for option in declared(topic.Options, topic.HEADING)
)
"""Every house rule, in the order of a settings form."""

OPTION_NAMED = {option.name: option for option in OPTIONS}
_values_of = attrgetter(*OPTION_NAMED, "custom")

BASIC = Rules()


def valid_rules(rules: Rules) -> Rules:
    if not isinstance(rules, Rules):
        raise wrong_type("rules", "a Rules, such as Rules() or preset('family')", rules)
    return rules
