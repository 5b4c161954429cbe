"""The house rules. Each is declared here once; validation, files and `OPTIONS` follow from it."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Literal, cast

import attrs
from attrs import field

from handfoot._model import option_values as read
from handfoot._model import option_words as words
from handfoot._model.arguments import numbered, plain, shown, whole, wrong_type
from handfoot._model.card_text import one_card
from handfoot._model.cards import RED_THREES, THREE, Card
from handfoot._model.copying import immutable
from handfoot._model.errors import InvalidRulesError, InvalidStateError, Problem
from handfoot._model.names import namer
from handfoot._model.option_checks import in_round, problems_with, refusal, refuse_rules
from handfoot._model.option_words import Claim as Claim
from handfoot._model.options import MOST_POINTS, Group, Option, Table
from handfoot._model.playable import conflicts
from handfoot._model.rulebook import Rulebook

_TABLE = Group("Table")
_PILE = Group("Taking the pile")
_MELDS = Group("Melds")
_DISCARDS = Group("Discards")
_VALUES = Group("Threes and values")
_OPENING = Group("Opening")
_OUT = Group("Going out")
_SCORE = Group("Score and end")


@immutable
@attrs.frozen(kw_only=True, repr=False)
class Rules:
    """One table's rules. `Rules()` is the basic game, and `OPTIONS` describes every field.

    Change a preset with `attrs.evolve(preset("family"), players=6)`.

    Raises:
        InvalidRulesError: If a value is out of range, or the options cannot be played together.
    """

    players: int = field(default=4, metadata=_TABLE.number(2, 12, "How many people play."))
    teams: int | Literal["solo"] | None = field(
        default=None,
        metadata=_TABLE.about(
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
        metadata=_TABLE.about(
            "integer",
            "How many decks are used. None is one for each player, plus extra_decks.",
            (1, 20),
            nullable=True,
        ),
    )
    extra_decks: int = field(
        default=0,
        metadata=_TABLE.number(0, 8, "Decks beyond one a player. Unused when decks is set."),
    )
    jokers_per_deck: int = field(default=2, metadata=_TABLE.number(0, 4, "Jokers in each deck."))
    hand_size: int = field(default=11, metadata=_TABLE.number(2, 30, "Cards dealt to a hand."))
    foot_size: int = field(default=11, metadata=_TABLE.number(2, 30, "Cards dealt to a foot."))
    extra_packets: tuple[int, ...] = field(
        default=(),
        converter=read.numbers,
        metadata=_TABLE.about(
            "integers",
            "The sizes of packets that are played after the hand and before the foot, in order. "
            "One is a knee.",
            (2, 30),
            longest=3,
        ),
    )
    packet_pickup: tuple[words.PacketPickup, ...] = field(
        default=("empty_hand",),
        converter=read.packet_pickups,
        metadata=_TABLE.about(
            "sequence",
            "When each packet after the hand is picked up, the foot included: on an empty hand, "
            "when the player closes a book, or when anyone on the team does. The last repeats.",
            choices=words.of(words.PacketPickup),
        ),
    )
    first_player: words.FirstPlayer = field(
        default="dealer",
        metadata=_TABLE.choice(words.of(words.FirstPlayer), "Who plays first in a round."),
    )
    upcard: bool = field(
        default=False, metadata=_TABLE.switch("One stock card is turned to start the pile.")
    )
    upcard_rejects: tuple[words.UpcardReject, ...] = field(
        default=(),
        converter=read.upcard_rejects,
        metadata=_TABLE.about(
            "choices",
            "Upcards that go under the stock, so that the next card is turned. "
            "If none will do, the pile starts empty.",
            choices=words.of(words.UpcardReject),
        ),
    )
    draw_count: int = field(
        default=2, metadata=_TABLE.number(1, 4, "Cards drawn from the stock in a turn.")
    )
    draw_from_pile: bool = field(
        default=False,
        metadata=_TABLE.switch(
            "The top discard may be one of the cards drawn, with no duty to meld it. Needs a "
            "draw_count of 2 or more."
        ),
    )
    reshuffles: int = field(
        default=0,
        metadata=_TABLE.number(
            0,
            10,
            "How often in a round the pile, less its top card, is shuffled in under a stock that "
            "is too short for a draw or a red three's replacement. Bounded, so that rounds end.",
        ),
    )
    short_stock: words.ShortStock = field(
        default="end",
        metadata=_TABLE.choice(
            words.of(words.ShortStock),
            "A stock too short for a draw ends the round, or the player draws what is left, and "
            "only a draw from an empty stock ends it.",
        ),
    )
    by_round: Mapping[str, Mapping[str, words.RoundValue]] = field(
        default=Table({}),
        converter=read.rounds,
        metadata=_TABLE.about(
            "round_table",
            "Options that change from a given round on. Each replaces the earlier value whole.",
            choices=words.ROUNDS,
            words=words.BY_ROUND,
        ),
    )

    pickup_size: int | Literal["all"] = field(
        default=0,
        metadata=_PILE.about(
            "integer",
            "Cards taken from the pile instead of drawing, the top one included; 0 for never. "
            "The top card is melded at once. A three on top always blocks the pile.",
            (0, 30),
            choices=("all",),
        ),
    )
    smaller_pickups: tuple[int, ...] | Literal["any"] = field(
        default=(),
        converter=read.sizes,
        metadata=_PILE.about(
            "integers",
            'Sizes below pickup_size that a player may take instead, or "any" for all of them.',
            (1, 30),
            choices=("any",),
        ),
    )
    pickup_card: words.PickupCard = field(
        default="top",
        metadata=_PILE.choice(
            words.of(words.PickupCard),
            "Which of the pile cards taken is claimed and melded at once.",
        ),
    )
    pickup_with: tuple[words.Claim, ...] = field(
        default=("natural_pair",),
        converter=read.claims,
        metadata=_PILE.about(
            "choices",
            "What claims the top card: two naturals of its rank, one and a wild, a meld on the "
            "table that it joins, or one natural and another from the pile. A wild may be "
            "claimed by a meld, a natural pair or any two wilds. The usual meld rules apply.",
            choices=words.of(words.Claim),
        ),
    )
    pickup_onto: tuple[words.PickupTarget, ...] = field(
        default=("new_meld", "open_meld", "closing_meld", "book"),
        converter=read.targets,
        metadata=_PILE.about(
            "choices",
            "Where the claimed card may go: a new meld, one that stays open, one that the move "
            "closes, or a closed book. The usual meld rules still apply.",
            choices=words.of(words.PickupTarget),
        ),
    )
    pickup_wilds: bool = field(
        default=False,
        metadata=_PILE.switch(
            "A wild on top does not block: two twos claim a two and two jokers a joker, into a "
            "wild meld. Needs wild_melds.",
        ),
    )
    pickup_freeze: bool = field(
        default=False,
        metadata=_PILE.switch(
            "While the pile holds a wild, a natural top card is claimed by a natural pair, "
            "whatever pickup_with says.",
        ),
    )
    freeze_causes: tuple[words.FreezeCause, ...] = field(
        default=("wild",),
        converter=read.freeze_causes,
        metadata=_PILE.about(
            "choices",
            "What freezes the pile under pickup_freeze: a wild in it, a red three in it, or the "
            "team not having opened.",
            choices=words.of(words.FreezeCause),
        ),
    )
    pickup_to_open: words.PickupToOpen = field(
        default="top_card",
        metadata=_PILE.choice(
            words.of(words.PickupToOpen),
            "For a team that has not opened: no pickup; the top card counts towards the minimum "
            "and the others wait until it is met; or all the cards join the hand and count.",
        ),
    )
    short_pile: words.ShortPile = field(
        default="take",
        metadata=_PILE.choice(
            words.of(words.ShortPile),
            "With fewer cards in the pile than pickup_size: take what there is, refuse the "
            "pickup, or fill up from the stock as far as it goes.",
        ),
    )
    pickup_draws: int = field(
        default=0, metadata=_PILE.number(0, 3, "Stock cards that come with every pickup.")
    )

    book_size: int = field(
        default=7, metadata=_MELDS.number(4, 10, "Cards that close a meld into a book.")
    )
    wild_ratio: words.WildRatio = field(
        default="fewer",
        metadata=_MELDS.choice(
            words.of(words.WildRatio),
            "Wilds against naturals in a meld: fewer, at most as many, at most half as many, or "
            "any number. min_naturals applies too.",
        ),
    )
    max_wilds: int | None = field(
        default=3,
        metadata=_MELDS.about(
            "integer",
            "Most wilds in a meld that has naturals. None sets no limit.",
            (1, 10),
            nullable=True,
        ),
    )
    min_naturals: int = field(
        default=2,
        metadata=_MELDS.number(1, 6, "Naturals that a meld needs before it may hold a wild."),
    )
    rank_wilds: Mapping[str, words.RankWilds] = field(
        default=Table({}),
        converter=read.rank_wilds,
        metadata=_MELDS.about(
            "choice_table",
            "Wilds in a given rank: never; only once the team has another meld of it that is a "
            "red book; or as usual, with its black book counted as a book of that rank.",
            choices=words.BOOK_RANKS,
            words=words.of(words.RankWilds),
        ),
    )
    wild_melds: bool = field(
        default=False,
        metadata=_MELDS.switch(
            "Wilds alone may be melded, as a rank of their own, into a wild book."
        ),
    )
    add_to_book: words.AddToBook = field(
        default="never",
        metadata=_MELDS.choice(
            words.of(words.AddToBook),
            "What a closed book takes: nothing; naturals; naturals, on red books only; anything "
            "but a wild on a red book; or anything, so that a wild turns a red book black.",
        ),
    )
    second_meld: words.SecondMeld = field(
        default="after_book",
        metadata=_MELDS.choice(
            words.of(words.SecondMeld),
            "When a team may start another meld of a rank: while none is open, never, or always.",
        ),
    )
    meld_threes: words.MeldThrees = field(
        default="never",
        metadata=_MELDS.choice(
            words.of(words.MeldThrees),
            "Melding threes: never; black ones, when going out; freely, though they score only "
            "in a closed book; or like any other rank.",
        ),
    )

    discard_bans: Mapping[str, tuple[words.Ban, ...]] = field(
        default=Table({}),
        converter=read.bans,
        metadata=_DISCARDS.about(
            "choices_table",
            "When a rank, a wild or a card that could be melded may not be discarded: always, to "
            "go out, until the team has that book, or until every team has.",
            choices=words.BANNABLE,
            words=words.of(words.Ban),
        ),
    )

    red_threes: words.RedThrees = field(
        default="held",
        metadata=_VALUES.choice(
            words.of(words.RedThrees),
            "A red three is held until it is discarded, or is laid down and replaced from the "
            "stock as soon as it reaches a hand. If it cannot be replaced, the round ends.",
        ),
    )
    laid_red_three: int = field(
        default=100,
        metadata=_VALUES.points(
            "The score of each laid red three. It never counts towards the opening."
        ),
    )
    red_three_totals: Mapping[str, int] = field(
        default=Table({}),
        converter=read.by_count,
        metadata=_VALUES.about(
            "table",
            "What so many laid red threes score together. The largest count reached applies, and "
            "each further one scores laid_red_three.",
            (-MOST_POINTS, MOST_POINTS),
            choices=words.RED_THREE_COUNTS,
        ),
    )
    red_threes_need: str | None = field(
        default=None,
        metadata=_VALUES.about(
            "choice",
            "Laid red threes count against a team that ends the round without a book of this "
            "rank, or without opening. None asks for nothing.",
            choices=(*words.NATURAL_RANKS, "opening"),
            nullable=True,
        ),
    )
    unreplaced_red_threes: tuple[words.RedThreeSource, ...] = field(
        default=(),
        converter=read.sources,
        metadata=_VALUES.about(
            "choices",
            "A red three that arrives from one of these is laid with no replacement. During the "
            "deal it is always replaced.",
            choices=words.of(words.RedThreeSource),
        ),
    )
    card_values: Mapping[str, int] = field(
        default=Table(words.BASIC_VALUES),
        converter=read.card_values,
        metadata=_VALUES.about(
            "table",
            "What each rank is worth. Give only the values that differ from the basic game's.",
            (0, MOST_POINTS),
            choices=words.RANKS,
        ),
    )
    red_three_penalty: int = field(
        default=300,
        converter=read.penalty,
        metadata=_VALUES.number(
            0,
            MOST_POINTS,
            "What a red three costs when left in a hand or foot. A minus sign is ignored.",
        ),
    )
    black_three_penalty: int = field(
        default=5,
        converter=read.penalty,
        metadata=_VALUES.number(
            0,
            MOST_POINTS,
            "What a black three costs when left in a hand or foot. A minus sign is ignored.",
        ),
    )

    opening_minimums: tuple[int, ...] = field(
        default=(50, 90, 120, 150),
        converter=read.numbers,
        metadata=_OPENING.about(
            "integers",
            "The points that a team's first melds must reach, by round. The last one repeats.",
            (0, MOST_POINTS),
        ),
    )
    opening_thresholds: tuple[int, ...] = field(
        default=(),
        converter=read.thresholds,
        metadata=_OPENING.about(
            "integers",
            "If given, a team's total picks its minimum instead of the round: the first below "
            "the first threshold, the next from there on. One fewer than the minimums, rising.",
            (-MOST_POINTS, MOST_POINTS),
        ),
    )
    opening_melds: words.OpeningMelds = field(
        default="any",
        metadata=_OPENING.choice(
            words.of(words.OpeningMelds),
            "Whether the minimum may be reached with any number of melds, or only with one.",
        ),
    )

    red_books_needed: int = field(
        default=2, metadata=_OUT.number(0, 10, "Red (clean) books needed to go out.")
    )
    black_books_needed: int = field(
        default=2, metadata=_OUT.number(0, 10, "Black (dirty) books needed to go out.")
    )
    wild_books_needed: int = field(
        default=0, metadata=_OUT.number(0, 10, "Wild books needed to go out. Needs wild_melds.")
    )
    rank_books_needed: Mapping[str, int] = field(
        default=Table({}),
        converter=read.by_rank,
        metadata=_OUT.about(
            "table",
            "Books of given ranks needed to go out. Such a book never fills a red or black "
            "book's place, even where 0 are needed.",
            (0, 10),
            choices=words.BOOK_RANKS,
        ),
    )
    red_counts_as_black: bool = field(
        default=False, metadata=_OUT.switch("A spare red book fills a black book's place.")
    )
    wild_counts_as: words.WildCountsAs = field(
        default="none",
        metadata=_OUT.choice(
            words.of(words.WildCountsAs),
            "The colour of book whose place a spare wild book fills. Needs wild_melds.",
        ),
    )
    final_discard: words.FinalDiscard = field(
        default="required",
        metadata=_OUT.choice(
            words.of(words.FinalDiscard),
            "Whether going out needs a last discard, or melding the last card goes out too.",
        ),
    )
    permission: words.Permission = field(
        default="required",
        metadata=_OUT.choice(
            words.of(words.Permission),
            "Whether the partners must say yes first. A player with no partner never asks.",
        ),
    )
    partner_foot: words.PartnerFoot = field(
        default="ignored",
        metadata=_OUT.choice(
            words.of(words.PartnerFoot),
            "What every partner must have done with their foot: nothing, picked it up, or "
            "melded or discarded since picking it up.",
        ),
    )
    floating: bool = field(
        default=False,
        metadata=_OUT.switch(
            "A player in the foot may meld or discard the last card without going out. The turn "
            "ends. A move that meets every condition for going out still goes out.",
        ),
    )
    last_turns: bool = field(
        default=False,
        metadata=_OUT.switch("After a player goes out, every other seat has one more turn."),
    )

    red_book_bonus: int = field(default=500, metadata=_SCORE.points("Bonus for a red book."))
    black_book_bonus: int = field(default=300, metadata=_SCORE.points("Bonus for a black book."))
    wild_book_bonus: int = field(default=1500, metadata=_SCORE.points("Bonus for a wild book."))
    rank_bonuses: Mapping[str, int] = field(
        default=Table({}),
        converter=read.by_rank,
        metadata=_SCORE.about(
            "table",
            "What a red book of a given rank earns instead of red_book_bonus.",
            (-MOST_POINTS, MOST_POINTS),
            choices=words.BOOK_RANKS,
        ),
    )
    book_cards_score: bool = field(
        default=True,
        metadata=_SCORE.switch(
            "The cards in a closed book score their values as well as its bonus."
        ),
    )
    going_out_bonus: int = field(default=100, metadata=_SCORE.points("Bonus for going out."))
    rounds: int = field(default=4, metadata=_SCORE.number(1, 100, "Rounds in a game."))
    target_score: int | None = field(
        default=None,
        metadata=_SCORE.about(
            "integer",
            "The game also ends after a round that leaves a team at or above this total.",
            (-MOST_POINTS, MOST_POINTS),
            nullable=True,
        ),
    )

    # Derived once, because every move reads them.
    _book: Rulebook = field(init=False, eq=False)
    # The plain rules of round 1, 2 and so on, up to the last that `by_round` lists.
    _rounds: tuple["Rules", ...] = field(default=(), init=False, eq=False)

    def __attrs_post_init__(self) -> None:
        refuse_rules(_settle_values(self))
        object.__setattr__(self, "_book", Rulebook(self))
        if "1" not in self.by_round:  # Otherwise no round is played by these values alone.
            refuse_rules(conflicts(self))
        if self.by_round:
            object.__setattr__(self, "_rounds", tuple(_each_round(self)))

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

    def team_names(self, names: Sequence[str]) -> tuple[str, ...]:
        """Each team named after its players, as in "Ana & Cy", for a log or a score sheet."""
        who = namer("names", names, "Seat {}".format)
        return tuple(" & ".join(map(who, self.seats_of(team))) for team in range(self.team_count))

    def value(self, card: Card | str) -> int:
        """What a card is worth in a meld. For a three it is the penalty, as a negative number."""
        card = one_card(card)
        if card._kind != THREE:
            return self._book.values[card._kind]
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


def _each_round(rules: Rules) -> Iterator[Rules]:
    current, changes = rules, dict[str, object](by_round={})
    for round in words.ROUNDS[: max(map(int, rules.by_round))]:
        if round == "1" or round in rules.by_round:
            changes |= rules.by_round.get(round, {})
            try:
                current = changed(rules, changes)
            except InvalidRulesError as error:
                anyway = set(conflicts(rules))  # The round's table is not to blame for these.
                raise refusal(
                    p if p in anyway else in_round(round, p) for p in error.problems
                ) from None
        yield current


def changed(rules: Rules, options: Mapping[str, object]) -> Rules:
    """`attrs.evolve`, for options whose names are not known until the program runs."""
    return cast("Callable[..., Rules]", attrs.evolve)(rules, **options)


OPTIONS: tuple[Option, ...] = tuple(
    Option(name=f.name, default=f.default, **f.metadata) for f in attrs.fields(Rules) if f.init
)
"""Every house rule, in the order of a settings form."""

OPTION_NAMED = {option.name: option for option in OPTIONS}

BASIC = Rules()


def valid_rules(rules: Rules) -> Rules:
    if not isinstance(rules, Rules):
        raise wrong_type("rules", "a Rules, such as Rules() or preset('family')", rules)
    return rules
