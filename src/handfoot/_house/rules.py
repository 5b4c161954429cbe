"""The house rules. Each is declared here once; validation, files and `OPTIONS` follow from it.

What each one means is in `_house/option_texts.py`.
"""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Mapping, Sequence
from operator import attrgetter
from typing import Literal, cast, final

import attrs
from attrs import field

from handfoot._basics.arguments import numbered, plain, shown, whole, wrong_type
from handfoot._basics.errors import InvalidStateError
from handfoot._basics.frozen_map import Table
from handfoot._basics.immutable import immutable
from handfoot._cards.card_text import one_card
from handfoot._cards.cards import RED_THREES, THREE, Card
from handfoot._house import option_values as read
from handfoot._house import option_words as words
from handfoot._house.option_checks import in_round, problems_with
from handfoot._house.options import MOST_POINTS, Group, Option
from handfoot._house.problems import InvalidRulesError, Problem, refusal, refuse_rules
from handfoot._house.rulebook import Rulebook
from handfoot._language.lang import Lang

MOST_DECKS = 20
# The basic game for four has this many. With fewer, a side seldom gets the cards for its books.
_DECKS_A_SIDE = 2

_TABLE = Group("Table")
_PILE = Group("Taking the pile")
_MELDS = Group("Melds")
_DISCARDS = Group("Discards")
_VALUES = Group("Threes and values")
_OPENING = Group("Opening")
_OUT = Group("Going out")
_SCORE = Group("Score and end")


@final
@immutable
@attrs.frozen(kw_only=True, repr=False, eq=False)
class Rules:
    """One table's rules. `Rules()` is the basic game, and `OPTIONS` describes every field.

    Change a preset with `attrs.evolve(preset("family", players=6), book_size=8)`. It cannot be
    subclassed.

    Raises:
        InvalidRulesError: If a value is out of range, or the options cannot be played together.
    """

    players: int = field(default=4, metadata=_TABLE.number(2, 12))
    teams: int | Literal["solo"] | None = field(
        default=None, metadata=_TABLE.about("integer", (2, 12), choices=("solo",), nullable=True)
    )
    decks: int | None = field(
        default=None, metadata=_TABLE.about("integer", (1, MOST_DECKS), nullable=True)
    )
    extra_decks: int | None = field(
        default=None, metadata=_TABLE.about("integer", (0, 8), nullable=True)
    )
    jokers_per_deck: int = field(default=2, metadata=_TABLE.number(0, 4))
    hand_size: int = field(default=11, metadata=_TABLE.number(2, 30))
    foot_size: int = field(default=11, metadata=_TABLE.number(2, 30))
    extra_packets: tuple[int, ...] = field(
        default=(), converter=read.numbers, metadata=_TABLE.about("integers", (2, 30), longest=3)
    )
    packet_pickup: tuple[words.PacketPickup, ...] = field(
        default=("empty_hand",),
        converter=read.packet_pickups,
        metadata=_TABLE.about("sequence", choices=words.of(words.PacketPickup)),
    )
    first_player: words.FirstPlayer = field(
        default="dealer", metadata=_TABLE.choice(words.of(words.FirstPlayer))
    )
    upcard: bool = field(default=False, metadata=_TABLE.switch())
    upcard_rejects: tuple[words.UpcardReject, ...] = field(
        default=(),
        converter=read.upcard_rejects,
        metadata=_TABLE.about("choices", choices=words.of(words.UpcardReject)),
    )
    draw_count: int = field(default=2, metadata=_TABLE.number(1, 4))
    draw_from_pile: bool = field(default=False, metadata=_TABLE.switch())
    reshuffles: int = field(default=0, metadata=_TABLE.number(0, 10))
    short_stock: words.ShortStock = field(
        default="end", metadata=_TABLE.choice(words.of(words.ShortStock))
    )
    by_round: Mapping[str, Mapping[str, words.RoundValue]] = field(
        default=Table({}),
        converter=read.rounds,
        metadata=_TABLE.about("round_table", choices=words.ROUNDS, words=words.BY_ROUND),
    )

    pickup_size: int | Literal["all"] = field(
        default=0, metadata=_PILE.about("integer", (0, 30), choices=("all",))
    )
    smaller_pickups: tuple[int, ...] | Literal["any"] = field(
        default=(),
        converter=read.sizes,
        metadata=_PILE.about("integers", (1, 30), choices=("any",)),
    )
    pickup_card: words.PickupCard = field(
        default="top", metadata=_PILE.choice(words.of(words.PickupCard))
    )
    pickup_with: tuple[words.Claim, ...] = field(
        default=("natural_pair",),
        converter=read.claims,
        metadata=_PILE.about("choices", choices=words.of(words.Claim)),
    )
    pickup_onto: tuple[words.PickupTarget, ...] = field(
        default=("new_meld", "open_meld", "closing_meld", "book"),
        converter=read.targets,
        metadata=_PILE.about("choices", choices=words.of(words.PickupTarget)),
    )
    pickup_wilds: bool = field(default=False, metadata=_PILE.switch())
    pickup_freeze: bool = field(default=False, metadata=_PILE.switch())
    freeze_causes: tuple[words.FreezeCause, ...] = field(
        default=("wild",),
        converter=read.freeze_causes,
        metadata=_PILE.about("choices", choices=words.of(words.FreezeCause)),
    )
    pickup_to_open: words.PickupToOpen = field(
        default="top_card", metadata=_PILE.choice(words.of(words.PickupToOpen))
    )
    short_pile: words.ShortPile = field(
        default="take", metadata=_PILE.choice(words.of(words.ShortPile))
    )
    pickup_draws: int = field(default=0, metadata=_PILE.number(0, 3))

    book_size: int = field(default=7, metadata=_MELDS.number(4, 10))
    wild_ratio: words.WildRatio = field(
        default="fewer", metadata=_MELDS.choice(words.of(words.WildRatio))
    )
    max_wilds: int | None = field(
        default=3, metadata=_MELDS.about("integer", (1, 10), nullable=True)
    )
    min_naturals: int = field(default=2, metadata=_MELDS.number(1, 6))
    rank_wilds: Mapping[str, words.RankWilds] = field(
        default=Table({}),
        converter=read.rank_wilds,
        metadata=_MELDS.about(
            "choice_table", choices=words.BOOK_RANKS, words=words.of(words.RankWilds)
        ),
    )
    wild_melds: bool = field(default=False, metadata=_MELDS.switch())
    add_to_book: words.AddToBook = field(
        default="never", metadata=_MELDS.choice(words.of(words.AddToBook))
    )
    second_meld: words.SecondMeld = field(
        default="after_book", metadata=_MELDS.choice(words.of(words.SecondMeld))
    )
    meld_threes: words.MeldThrees = field(
        default="never", metadata=_MELDS.choice(words.of(words.MeldThrees))
    )

    discard_bans: Mapping[str, tuple[words.Ban, ...]] = field(
        default=Table({}),
        converter=read.bans,
        metadata=_DISCARDS.about(
            "choices_table", choices=words.BANNABLE, words=words.of(words.Ban)
        ),
    )

    red_threes: words.RedThrees = field(
        default="held", metadata=_VALUES.choice(words.of(words.RedThrees))
    )
    laid_red_three: int = field(default=100, metadata=_VALUES.points())
    red_three_totals: Mapping[str, int] = field(
        default=Table({}),
        converter=read.by_count,
        metadata=_VALUES.about(
            "table", (-MOST_POINTS, MOST_POINTS), choices=words.RED_THREE_COUNTS
        ),
    )
    red_threes_need: str | None = field(
        default=None,
        metadata=_VALUES.about("choice", choices=(*words.NATURAL_RANKS, "opening"), nullable=True),
    )
    unreplaced_red_threes: tuple[words.RedThreeSource, ...] = field(
        default=(),
        converter=read.sources,
        metadata=_VALUES.about("choices", choices=words.of(words.RedThreeSource)),
    )
    card_values: Mapping[str, int] = field(
        default=Table(words.BASIC_VALUES),
        converter=read.card_values,
        metadata=_VALUES.about("table", (0, MOST_POINTS), choices=words.RANKS),
    )
    red_three_penalty: int = field(
        default=300, converter=read.penalty, metadata=_VALUES.number(0, MOST_POINTS)
    )
    black_three_penalty: int = field(
        default=5, converter=read.penalty, metadata=_VALUES.number(0, MOST_POINTS)
    )

    opening_minimums: tuple[int, ...] = field(
        default=(50, 90, 120, 150),
        converter=read.numbers,
        metadata=_OPENING.about("integers", (0, MOST_POINTS)),
    )
    opening_thresholds: tuple[int, ...] = field(
        default=(),
        converter=read.thresholds,
        metadata=_OPENING.about("integers", (-MOST_POINTS, MOST_POINTS)),
    )
    opening_melds: words.OpeningMelds = field(
        default="any", metadata=_OPENING.choice(words.of(words.OpeningMelds))
    )

    red_books_needed: int = field(default=2, metadata=_OUT.number(0, 10))
    black_books_needed: int = field(default=2, metadata=_OUT.number(0, 10))
    wild_books_needed: int = field(default=0, metadata=_OUT.number(0, 10))
    rank_books_needed: Mapping[str, int] = field(
        default=Table({}),
        converter=read.by_rank,
        metadata=_OUT.about("table", (0, 10), choices=words.BOOK_RANKS),
    )
    red_counts_as_black: bool = field(default=False, metadata=_OUT.switch())
    wild_counts_as: words.WildCountsAs = field(
        default="none", metadata=_OUT.choice(words.of(words.WildCountsAs))
    )
    final_discard: words.FinalDiscard = field(
        default="required", metadata=_OUT.choice(words.of(words.FinalDiscard))
    )
    permission: words.Permission = field(
        default="required", metadata=_OUT.choice(words.of(words.Permission))
    )
    partner_foot: words.PartnerFoot = field(
        default="ignored", metadata=_OUT.choice(words.of(words.PartnerFoot))
    )
    floating: bool = field(default=False, metadata=_OUT.switch())
    last_turns: bool = field(default=False, metadata=_OUT.switch())

    red_book_bonus: int = field(default=500, metadata=_SCORE.points())
    black_book_bonus: int = field(default=300, metadata=_SCORE.points())
    wild_book_bonus: int = field(default=1500, metadata=_SCORE.points())
    rank_bonuses: Mapping[str, int] = field(
        default=Table({}),
        converter=read.by_rank,
        metadata=_SCORE.about("table", (-MOST_POINTS, MOST_POINTS), choices=words.BOOK_RANKS),
    )
    book_cards_score: bool = field(default=True, metadata=_SCORE.switch())
    going_out_bonus: int = field(default=100, metadata=_SCORE.points())
    rounds: int = field(default=4, metadata=_SCORE.number(1, 100))
    target_score: int | None = field(
        default=None, metadata=_SCORE.about("integer", (-MOST_POINTS, MOST_POINTS), nullable=True)
    )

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
            refuse_rules(_conflicts(self))
        if self.by_round:
            object.__setattr__(self, "_rounds", tuple(_each_round(self)))
        books = [self._rulebook, *(rules._rulebook for rules in self._rounds)]
        books += books[-1:] * (len(words.ROUNDS) + 1 - len(books))
        object.__setattr__(self, "_rulebooks", tuple(books))

    # Written out, since generating them for so many fields slows `import handfoot`.
    def __eq__(self, other: object) -> bool:
        if type(other) is not type(self):
            return NotImplemented
        return self is other or bool(_values_of(self) == _values_of(other))

    def __hash__(self) -> int:
        return hash(_values_of(self))

    def __repr__(self) -> str:
        changed = [o.name for o in OPTIONS if getattr(self, o.name) != o.default]
        return f"Rules({', '.join(f'{name}={getattr(self, name)!r}' for name in changed)})"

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
        from handfoot._language.words import named_after_players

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


def _conflicts(rules: Rules) -> Iterator[Problem]:
    if _values_of(rules) != _DEFAULTS:  # So `import handfoot` needs none of the checks.
        from handfoot._house.playable import conflicts

        yield from conflicts(rules)


def _each_round(rules: Rules) -> Iterator[Rules]:
    current, changes = rules, dict[str, object](by_round={})
    for round in words.ROUNDS[: max(map(int, rules.by_round))]:
        if round == "1" or round in rules.by_round:
            changes |= rules.by_round.get(round, {})
            try:
                current = changed(rules, changes)
            except InvalidRulesError as error:
                anyway = set(_conflicts(rules))  # The round's table is not to blame for these.
                raise refusal(
                    p if p in anyway else in_round(round, p) for p in error.problems
                ) from None
        yield current


def changed(rules: Rules, options: Mapping[str, object]) -> Rules:
    """`attrs.evolve`, for options whose names are not known until the program runs."""
    return cast("Callable[..., Rules]", attrs.evolve)(rules, **options)


OPTIONS: tuple[Option, ...] = tuple(
    Option(name=f.name, default=f.default, description="", **f.metadata)
    for f in attrs.fields(Rules)
    if f.init
)
"""Every declaration. `_house/option_labels.py` adds the descriptions, for `handfoot.OPTIONS`."""

OPTION_NAMED = {option.name: option for option in OPTIONS}
_values_of = attrgetter(*OPTION_NAMED)
_DEFAULTS = tuple(option.default for option in OPTIONS)

BASIC = Rules()


def valid_rules(rules: Rules) -> Rules:
    if not isinstance(rules, Rules):
        raise wrong_type("rules", "a Rules, such as Rules() or preset('family')", rules)
    return rules
