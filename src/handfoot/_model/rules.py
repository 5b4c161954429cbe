"""The house rules. Each is declared here once; validation, files and `OPTIONS` follow from it."""

from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, TypeAlias, TypeVar, cast, get_args

import attrs
from attrs import field

from handfoot._model.arguments import numbered, shown, whole, wrong_type
from handfoot._model.card_text import one_card
from handfoot._model.cards import NATURALS, RANK_OF_KIND, RED_THREES, THREE, Card
from handfoot._model.errors import InvalidStateError
from handfoot._model.meld_rules import MeldRules, meld_rules
from handfoot._model.names import namer
from handfoot._model.options import (
    MOST_POINTS,
    Option,
    OptionKind,
    Table,
    problems_with,
    refuse_rules,
)
from handfoot._model.playable import conflicts

FirstPlayer: TypeAlias = Literal["dealer", "left_of_dealer"]
UpcardReject: TypeAlias = Literal["wild", "red_three", "black_three"]
Claim: TypeAlias = Literal["natural_pair", "natural_and_wild", "existing_meld"]
PickupToOpen: TypeAlias = Literal["never", "top_card", "all_cards"]
ShortPile: TypeAlias = Literal["take", "refuse", "fill"]
WildRatio: TypeAlias = Literal["fewer", "equal", "half", "any"]
AddToBook: TypeAlias = Literal["never", "naturals", "red_only", "keep_color", "any"]
SecondMeld: TypeAlias = Literal["after_book", "never", "any_time"]
RedThrees: TypeAlias = Literal["held", "laid"]
FinalDiscard: TypeAlias = Literal["required", "optional"]
Permission: TypeAlias = Literal["required", "none"]
PartnerFoot: TypeAlias = Literal["ignored", "picked_up", "played"]

_BASIC_VALUES = {
    "2": 20,
    **dict.fromkeys(["4", "5", "6", "7"], 5),
    **dict.fromkeys(["8", "9", "10", "J", "Q", "K"], 10),
    "A": 20,
    "joker": 50,
}
_NATURAL_RANKS = tuple(RANK_OF_KIND[kind].value for kind in NATURALS)

_TABLE = "Table"
_PILE = "Taking the pile"
_MELDS = "Melds"
_VALUES = "Threes and values"
_OPENING = "Opening"
_OUT = "Going out"
_SCORE = "Score and end"


def _about(
    group: str,
    kind: OptionKind,
    description: str,
    span: tuple[int, int] | tuple[None, None] = (None, None),
    choices: tuple[str, ...] = (),
    nullable: bool = False,
) -> dict[str, object]:
    limits = {"minimum": span[0], "maximum": span[1], "choices": choices, "nullable": nullable}
    return {"group": group, "kind": kind, "description": description, **limits}


def _number(group: str, least: int, most: int, description: str) -> dict[str, object]:
    return _about(group, "integer", description, (least, most))


def _points(group: str, description: str) -> dict[str, object]:
    return _number(group, -MOST_POINTS, MOST_POINTS, description)


def _switch(group: str, description: str) -> dict[str, object]:
    return _about(group, "boolean", description)


def _choice(group: str, words: object, description: str) -> dict[str, object]:
    return _about(group, "choice", description, choices=get_args(words))


# Converters pass on whatever they cannot convert, so that validation names the option.

_T = TypeVar("_T")


def _listed(items: Iterable[_T]) -> tuple[_T, ...]:
    if isinstance(items, Iterable) and not isinstance(items, str | bytes | Mapping):
        return tuple(items)
    return cast("tuple[_T, ...]", items)


def _chosen(words: Iterable[_T], known: tuple[_T, ...]) -> tuple[_T, ...]:
    """Each word once and in the declared order, so that equal rules compare equal."""
    given = _listed(words)
    if isinstance(given, tuple) and all(word in known for word in given):
        return tuple(word for word in known if word in given)
    return given


def _rejects(words: Iterable[UpcardReject]) -> tuple[UpcardReject, ...]:
    return _chosen(words, get_args(UpcardReject))


def _claims(words: Iterable[Claim]) -> tuple[Claim, ...]:
    return _chosen(words, get_args(Claim))


def _numbers(numbers: Iterable[int]) -> tuple[int, ...]:
    return _listed(numbers)


def _penalty(points: int) -> int:
    return abs(points) if type(points) is int else points


def _by_rank(points: Mapping[str, int], base: Mapping[str, int]) -> Mapping[str, int]:
    if not isinstance(points, Mapping):
        return points
    given = {**base, **points}
    return Table({rank: given[rank] for rank in _BASIC_VALUES if rank in given} | given)


def _card_values(points: Mapping[str, int]) -> Mapping[str, int]:
    return _by_rank(points, _BASIC_VALUES)


def _rank_bonuses(points: Mapping[str, int]) -> Mapping[str, int]:
    return _by_rank(points, {})


@attrs.frozen(kw_only=True, repr=False)
class Rules:
    """One table's rules. `Rules()` is the basic game, and `OPTIONS` describes every field.

    Change a preset with `attrs.evolve(preset("family"), players=6)`.

    Raises:
        InvalidRulesError: If a value is out of range, or the options cannot be played together.
    """

    players: int = field(default=4, metadata=_number(_TABLE, 2, 12, "How many people play."))
    teams: int | Literal["solo"] | None = field(
        default=None,
        metadata=_about(
            _TABLE,
            "integer",
            'How many sides there are, which must divide the players; "solo" for everyone alone. '
            "None makes pairs at an even table of four or more, and otherwise everyone is alone.",
            (2, 12),
            choices=("solo",),
            nullable=True,
        ),
    )
    decks: int | None = field(
        default=None,
        metadata=_about(
            _TABLE,
            "integer",
            "How many decks are used. None is one for each player, plus extra_decks.",
            (1, 20),
            nullable=True,
        ),
    )
    extra_decks: int = field(
        default=0,
        metadata=_number(_TABLE, 0, 8, "Decks beyond one a player. Unused when decks is set."),
    )
    jokers_per_deck: int = field(default=2, metadata=_number(_TABLE, 0, 4, "Jokers in each deck."))
    hand_size: int = field(default=11, metadata=_number(_TABLE, 2, 30, "Cards dealt to a hand."))
    foot_size: int = field(default=11, metadata=_number(_TABLE, 2, 30, "Cards dealt to a foot."))
    first_player: FirstPlayer = field(
        default="dealer", metadata=_choice(_TABLE, FirstPlayer, "Who plays first in a round.")
    )
    upcard: bool = field(
        default=False, metadata=_switch(_TABLE, "One stock card is turned to start the pile.")
    )
    upcard_rejects: tuple[UpcardReject, ...] = field(
        default=(),
        converter=_rejects,
        metadata=_about(
            _TABLE,
            "choices",
            "Upcards that go under the stock, so that the next card is turned. "
            "If none will do, the pile starts empty.",
            choices=get_args(UpcardReject),
        ),
    )
    draw_count: int = field(
        default=2, metadata=_number(_TABLE, 1, 4, "Cards drawn from the stock in a turn.")
    )
    reshuffles: int = field(
        default=0,
        metadata=_number(
            _TABLE,
            0,
            10,
            "How often in a round the pile, less its top card, is shuffled in under a stock that "
            "is too short for a draw or a red three's replacement. Bounded, so that rounds end.",
        ),
    )

    pickup_size: int | Literal["all"] = field(
        default=0,
        metadata=_about(
            _PILE,
            "integer",
            "Cards taken from the pile instead of drawing, the top one included; 0 for never. "
            "The top card is melded at once. A three on top always blocks the pile.",
            (0, 30),
            choices=("all",),
        ),
    )
    pickup_with: tuple[Claim, ...] = field(
        default=("natural_pair",),
        converter=_claims,
        metadata=_about(
            _PILE,
            "choices",
            "What claims the top card: two naturals of its rank, one and a wild, or a meld on "
            "the table that it joins. The usual meld rules apply.",
            choices=get_args(Claim),
        ),
    )
    pickup_wilds: bool = field(
        default=False,
        metadata=_switch(
            _PILE,
            "A wild on top does not block: two twos claim a two and two jokers a joker, into a "
            "wild meld. Needs wild_melds.",
        ),
    )
    pickup_freeze: bool = field(
        default=False,
        metadata=_switch(
            _PILE,
            "While the pile holds a wild, a natural top card is claimed by a natural pair, "
            "whatever pickup_with says.",
        ),
    )
    pickup_to_open: PickupToOpen = field(
        default="top_card",
        metadata=_choice(
            _PILE,
            PickupToOpen,
            "For a team that has not opened: no pickup; the top card counts towards the minimum "
            "and the others wait until it is met; or all the cards join the hand and count.",
        ),
    )
    short_pile: ShortPile = field(
        default="take",
        metadata=_choice(
            _PILE,
            ShortPile,
            "With fewer cards in the pile than pickup_size: take what there is, refuse the "
            "pickup, or fill up from the stock as far as it goes.",
        ),
    )

    book_size: int = field(
        default=7, metadata=_number(_MELDS, 4, 10, "Cards that close a meld into a book.")
    )
    wild_ratio: WildRatio = field(
        default="fewer",
        metadata=_choice(
            _MELDS,
            WildRatio,
            "Wilds against naturals in a meld: fewer, at most as many, at most half as many, or "
            "any number. Two naturals are always needed.",
        ),
    )
    max_wilds: int | None = field(
        default=3,
        metadata=_about(
            _MELDS,
            "integer",
            "Most wilds in a meld that has naturals. None sets no limit.",
            (1, 10),
            nullable=True,
        ),
    )
    wild_melds: bool = field(
        default=False,
        metadata=_switch(
            _MELDS, "Wilds alone may be melded, as a rank of their own, into a wild book."
        ),
    )
    add_to_book: AddToBook = field(
        default="never",
        metadata=_choice(
            _MELDS,
            AddToBook,
            "What a closed book takes: nothing; naturals; naturals, on red books only; anything "
            "but a wild on a red book; or anything, so that a wild turns a red book black.",
        ),
    )
    second_meld: SecondMeld = field(
        default="after_book",
        metadata=_choice(
            _MELDS,
            SecondMeld,
            "When a team may start another meld of a rank: while none is open, never, or always.",
        ),
    )

    red_threes: RedThrees = field(
        default="held",
        metadata=_choice(
            _VALUES,
            RedThrees,
            "A red three is held until it is discarded, or is laid down and replaced from the "
            "stock as soon as it reaches a hand. If it cannot be replaced, the round ends.",
        ),
    )
    laid_red_three: int = field(
        default=100,
        metadata=_points(
            _VALUES, "The score of each laid red three. It never counts towards the opening."
        ),
    )
    card_values: Mapping[str, int] = field(
        default=Table(_BASIC_VALUES),
        converter=_card_values,
        metadata=_about(
            _VALUES,
            "table",
            "What each rank is worth. Give only the values that differ from the basic game's.",
            (0, MOST_POINTS),
            choices=tuple(_BASIC_VALUES),
        ),
    )
    red_three_penalty: int = field(
        default=300,
        converter=_penalty,
        metadata=_number(
            _VALUES,
            0,
            MOST_POINTS,
            "What a red three costs when left in a hand or foot. A minus sign is ignored.",
        ),
    )
    black_three_penalty: int = field(
        default=5,
        converter=_penalty,
        metadata=_number(
            _VALUES,
            0,
            MOST_POINTS,
            "What a black three costs when left in a hand or foot. A minus sign is ignored.",
        ),
    )

    opening_minimums: tuple[int, ...] = field(
        default=(50, 90, 120, 150),
        converter=_numbers,
        metadata=_about(
            _OPENING,
            "integers",
            "The points that a team's first melds must reach, by round. The last one repeats.",
            (0, MOST_POINTS),
        ),
    )
    opening_thresholds: tuple[int, ...] = field(
        default=(),
        converter=_numbers,
        metadata=_about(
            _OPENING,
            "integers",
            "If given, a team's total picks its minimum instead of the round: the first below "
            "the first threshold, the next from there on. One fewer than the minimums, rising.",
            (-MOST_POINTS, MOST_POINTS),
        ),
    )

    red_books_needed: int = field(
        default=2, metadata=_number(_OUT, 0, 10, "Red (clean) books needed to go out.")
    )
    black_books_needed: int = field(
        default=2, metadata=_number(_OUT, 0, 10, "Black (dirty) books needed to go out.")
    )
    wild_books_needed: int = field(
        default=0, metadata=_number(_OUT, 0, 10, "Wild books needed to go out. Needs wild_melds.")
    )
    red_counts_as_black: bool = field(
        default=False, metadata=_switch(_OUT, "A spare red book fills a black book's place.")
    )
    final_discard: FinalDiscard = field(
        default="required",
        metadata=_choice(
            _OUT,
            FinalDiscard,
            "Whether going out needs a last discard, or melding the last card goes out too.",
        ),
    )
    permission: Permission = field(
        default="required",
        metadata=_choice(
            _OUT,
            Permission,
            "Whether the partners must say yes first. A player with no partner never asks.",
        ),
    )
    partner_foot: PartnerFoot = field(
        default="ignored",
        metadata=_choice(
            _OUT,
            PartnerFoot,
            "What every partner must have done with their foot: nothing, picked it up, or "
            "melded or discarded since picking it up.",
        ),
    )
    floating: bool = field(
        default=False,
        metadata=_switch(
            _OUT,
            "A player in the foot may meld or discard the last card without going out. The turn "
            "ends. A move that meets every condition for going out still goes out.",
        ),
    )

    red_book_bonus: int = field(default=500, metadata=_points(_SCORE, "Bonus for a red book."))
    black_book_bonus: int = field(default=300, metadata=_points(_SCORE, "Bonus for a black book."))
    wild_book_bonus: int = field(default=1500, metadata=_points(_SCORE, "Bonus for a wild book."))
    rank_bonuses: Mapping[str, int] = field(
        default=Table({}),
        converter=_rank_bonuses,
        metadata=_about(
            _SCORE,
            "table",
            "What a red book of a given rank earns instead of red_book_bonus.",
            (-MOST_POINTS, MOST_POINTS),
            choices=_NATURAL_RANKS,
        ),
    )
    going_out_bonus: int = field(default=100, metadata=_points(_SCORE, "Bonus for going out."))
    rounds: int = field(default=4, metadata=_number(_SCORE, 1, 100, "Rounds in a game."))
    target_score: int | None = field(
        default=None,
        metadata=_about(
            _SCORE,
            "integer",
            "The game also ends after a round that leaves a team at or above this total.",
            (-MOST_POINTS, MOST_POINTS),
            nullable=True,
        ),
    )

    # Derived once, because every move reads them.
    _melds: MeldRules = field(init=False, eq=False)
    _values: tuple[int, ...] = field(init=False, eq=False)  # Meld points by kind.
    _asks: bool = field(init=False, eq=False)

    def __attrs_post_init__(self) -> None:
        refuse_rules(p for o in OPTIONS for p in problems_with(o, getattr(self, o.name)))
        limits = (self.book_size, self.wild_ratio, self.max_wilds, self.wild_melds)
        values = dict(self.card_values)
        derived = {
            "_melds": meld_rules(*limits, self.add_to_book, self.second_meld),
            "_values": (*(values.get(rank, 0) for rank in RANK_OF_KIND), 0),
            "_asks": self.permission == "required" and self.team_count < self.players,
        }
        for name, value in derived.items():
            object.__setattr__(self, name, value)
        refuse_rules(conflicts(self))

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
        return self.players + self.extra_decks if self.decks is None else self.decks

    def team_of(self, seat: int) -> int:
        """The team that a seat plays for."""
        return numbered("seat", seat, self.players) % self.team_count

    def seats_of(self, team: int) -> tuple[int, ...]:
        """The seats that play for a team."""
        return tuple(range(numbered("team", team, self.team_count), self.players, self.team_count))

    def team_names(self, names: Sequence[str]) -> tuple[str, ...]:
        """Each team named after its players, as in "Ana & Cy", for a log or a score sheet."""
        who = namer("names", names, "Seat {}".format)
        return tuple(" & ".join(map(who, self.seats_of(team))) for team in range(self.team_count))

    def value(self, card: Card | str) -> int:
        """What a card is worth in a meld. For a three it is the penalty, as a negative number."""
        card = one_card(card)
        if card._kind != THREE:
            return self._values[card._kind]
        return -(self.red_three_penalty if card in RED_THREES else self.black_three_penalty)

    def minimum(self, round: int, total: int = 0) -> int:
        """The points needed to open in a round (from 1), for a team with this total so far."""
        if whole("round", round) < 1:
            raise InvalidStateError(f"rounds are numbered from 1, not {shown(round)}")
        step = bisect_right(self.opening_thresholds, whole("total", total))
        if not self.opening_thresholds:
            step = min(round, len(self.opening_minimums)) - 1
        return self.opening_minimums[step]


OPTIONS: tuple[Option, ...] = tuple(
    Option(name=f.name, default=f.default, **f.metadata) for f in attrs.fields(Rules) if f.init
)
"""Every house rule, in the order of a settings form."""

BASIC = Rules()


def valid_rules(rules: Rules) -> Rules:
    if not isinstance(rules, Rules):
        raise wrong_type("rules", "a Rules, such as Rules() or preset('family')", rules)
    return rules
