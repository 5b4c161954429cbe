"""What a move causes, as one viewer sees it."""

from collections.abc import Iterable, Sequence
from typing import Literal, TypeAlias

import attrs

from handfoot._model.card_text import Cards, listed_cards, sorted_cards
from handfoot._model.cards import Card, Rank, plural, spelled
from handfoot._model.meld_rules import BookKind
from handfoot._model.names import Namer, namer
from handfoot._model.score import RoundScore, numbers_tuple
from handfoot._model.wording import counted

DrawCause: TypeAlias = Literal["turn", "fill", "red_three"]


@attrs.frozen(kw_only=True)
class Event:
    """Something that happened. `str` gives a line for a game log.

    Later versions may add kinds of event, so give a `match` on them a default case.
    """

    def line(self, names: Sequence[str] = (), team_names: Sequence[str] = ()) -> str:
        """The line for a game log, with your own names for seats and teams.

        `Rules.team_names` names the teams after their players.
        The line is plain text, with no control characters. Escape it before it goes into HTML.
        """
        who = namer("names", names, "Seat {}".format)
        return self._tell(who, namer("team_names", team_names, "Team {}".format))

    def _tell(self, who: Namer, side: Namer) -> str:
        return type(self).__name__

    def __str__(self) -> str:
        return self.line()


def _some(count: int, cards: tuple[Card, ...] = ()) -> str:
    return spelled(cards) or counted(count, "card")


@attrs.frozen(kw_only=True)
class RoundDealt(Event):
    """The table is cleared and a round is dealt. Red threes are laid in later events.

    Attributes:
        round: The new round.
        dealer: Who dealt.
        hand: The viewer's own hand. Empty for a spectator.
        upcard: The card that starts the pile, if any.
        stock_size: The cards left in the stock.
        minimums: What each team needs to open.
    """

    round: int
    dealer: int
    hand: tuple[Card, ...] = attrs.field(converter=sorted_cards)
    upcard: Card | None
    stock_size: int
    minimums: tuple[int, ...] = attrs.field(converter=numbers_tuple)

    def _tell(self, who: Namer, side: Namer) -> str:
        turned = f" and turns up {self.upcard}" if self.upcard else ""
        return f"{who(self.dealer)} deals round {self.round}{turned}."


@attrs.frozen(kw_only=True)
class TurnStarted(Event):
    """Play passes to a seat.

    Attributes:
        seat: Whose turn it is.
    """

    seat: int

    def _tell(self, who: Namer, side: Namer) -> str:
        return f"{who(self.seat)} is to play."


@attrs.frozen(kw_only=True)
class CardsDrawn(Event):
    """Cards go from the stock to a hand.

    Attributes:
        seat: Who draws.
        count: How many cards.
        cards: The cards, for that seat alone. Empty for every other viewer.
        cause: The draw of a `turn`, the `fill` of a short pile, or replacing a `red_three`.
    """

    seat: int
    count: int
    cards: tuple[Card, ...] = attrs.field(converter=sorted_cards)
    cause: DrawCause

    def _tell(self, who: Namer, side: Namer) -> str:
        why = {"turn": "", "fill": " to make up the pile", "red_three": " in exchange"}
        return f"{who(self.seat)} draws {_some(self.count, self.cards)}{why[self.cause]}."


@attrs.frozen(kw_only=True)
class PileTaken(Event):
    """Cards leave the pile. The top one joins the hand, and is melded in the next event.

    Attributes:
        seat: Who takes them.
        top: The top card.
        cards: The others, in the order of the pile.
        waiting: Whether any cards wait for the team to open, instead of joining the hand now:
            the others, which then come in `ClaimCollected`, or a fill from the stock.
    """

    seat: int
    top: Card
    cards: tuple[Card, ...] = attrs.field(converter=listed_cards)
    waiting: bool

    def _tell(self, who: Namer, side: Namer) -> str:
        under = f", with {spelled(self.cards)}" if self.cards else ""
        return f"{who(self.seat)} takes {self.top} from the pile{under}."


@attrs.frozen(kw_only=True)
class ClaimCollected(Event):
    """Pile cards that were waiting for the team to open join the hand.

    Attributes:
        seat: Who took them.
        cards: The cards.
    """

    seat: int
    cards: tuple[Card, ...] = attrs.field(converter=listed_cards)

    def _tell(self, who: Namer, side: Namer) -> str:
        return f"{who(self.seat)} collects {spelled(self.cards)} from the pile."


@attrs.frozen(kw_only=True)
class MeldLaid(Event):
    """Cards go from a hand into a new meld.

    Attributes:
        seat: Who lays it.
        team: Whose meld it is.
        meld: Its index in `Team.melds`.
        rank: The rank of the meld, or None if it is all wild.
        cards: Its cards.
    """

    seat: int
    team: int
    meld: int
    rank: Rank | None
    cards: tuple[Card, ...] = attrs.field(converter=sorted_cards)

    def _tell(self, who: Namer, side: Namer) -> str:
        return f"{who(self.seat)} lays {spelled(self.cards)}."


@attrs.frozen(kw_only=True)
class MeldExtended(Event):
    """Cards go from a hand to a meld on the table.

    Attributes:
        seat: Who adds them.
        team: Whose meld it is.
        meld: Its index in `Team.melds`.
        rank: The rank of the meld, or None if it is all wild.
        cards: The cards added.
    """

    seat: int
    team: int
    meld: int
    rank: Rank | None
    cards: tuple[Card, ...] = attrs.field(converter=sorted_cards)

    def _tell(self, who: Namer, side: Namer) -> str:
        return f"{who(self.seat)} adds {spelled(self.cards)} to the {plural(self.rank)}."


@attrs.frozen(kw_only=True)
class BookClosed(Event):
    """A meld becomes a book.

    Attributes:
        team: Whose it is.
        meld: Its index in `Team.melds`.
        rank: The rank of the meld, or None if it is all wild.
        book: Its colour.
    """

    team: int
    meld: int
    rank: Rank | None
    book: BookKind

    def _tell(self, who: Namer, side: Namer) -> str:
        of_rank = f" of {plural(self.rank)}" if self.rank else ""
        return f"{side(self.team)} closes a {self.book} book{of_rank}."


@attrs.frozen(kw_only=True)
class BookTurned(Event):
    """A wild changes the colour of a closed book, under `add_to_book="any"`.

    Attributes:
        team: Whose it is.
        meld: Its index in `Team.melds`.
        rank: The rank of the meld, or None if it is all wild.
        book: Its new colour.
    """

    team: int
    meld: int
    rank: Rank | None
    book: BookKind

    def _tell(self, who: Namer, side: Namer) -> str:
        return f"{side(self.team)} turns a book of {plural(self.rank)} {self.book}."


@attrs.frozen(kw_only=True)
class TeamOpened(Event):
    """A team's melds reach its minimum.

    Attributes:
        team: Who opens.
        points: The value of its melds.
    """

    team: int
    points: int

    def _tell(self, who: Namer, side: Namer) -> str:
        return f"{side(self.team)} opens with {self.points} points."


@attrs.frozen(kw_only=True)
class RedThreeLaid(Event):
    """A red three goes from a hand to the table.

    Attributes:
        seat: Who held it.
        team: Who scores it.
        card: The three.
    """

    seat: int
    team: int
    card: Card

    def _tell(self, who: Namer, side: Namer) -> str:
        return f"{who(self.seat)} lays down a red three, {self.card}."


@attrs.frozen(kw_only=True)
class FootPickedUp(Event):
    """A foot joins the hand, which is empty unless a book released the foot.

    Attributes:
        seat: Whose foot it is.
        count: How many cards.
        cards: The cards, for that seat alone. Empty for every other viewer.
    """

    seat: int
    count: int
    cards: tuple[Card, ...] = attrs.field(converter=sorted_cards)

    def _tell(self, who: Namer, side: Namer) -> str:
        return f"{who(self.seat)} picks up the foot: {_some(self.count, self.cards)}."


@attrs.frozen(kw_only=True)
class PacketPickedUp(Event):
    """A packet that is not the foot, such as a knee, joins the hand.

    Attributes:
        seat: Whose packet it is.
        count: How many cards.
        cards: The cards, for that seat alone. Empty for every other viewer.
    """

    seat: int
    count: int
    cards: tuple[Card, ...] = attrs.field(converter=sorted_cards)

    def _tell(self, who: Namer, side: Namer) -> str:
        return f"{who(self.seat)} picks up the next packet: {_some(self.count, self.cards)}."


@attrs.frozen(kw_only=True)
class CardDiscarded(Event):
    """A card goes from a hand to the pile.

    Attributes:
        seat: Who discards.
        card: The card.
    """

    seat: int
    card: Card

    def _tell(self, who: Namer, side: Namer) -> str:
        return f"{who(self.seat)} discards {self.card}."


@attrs.frozen(kw_only=True)
class PermissionAsked(Event):
    """The question "May I go out?" is put to a partner. Each partner is asked in turn.

    Attributes:
        seat: Who asks.
        partner: Who must answer.
    """

    seat: int
    partner: int

    def _tell(self, who: Namer, side: Namer) -> str:
        return f'{who(self.seat)} asks {who(self.partner)}: "May I go out?"'


@attrs.frozen(kw_only=True)
class PermissionAnswered(Event):
    """A partner answers.

    Attributes:
        seat: Who answers.
        allow: Whether the answer is yes.
    """

    seat: int
    allow: bool

    def _tell(self, who: Namer, side: Namer) -> str:
        return f"{who(self.seat)} says {'yes' if self.allow else 'no'}."


@attrs.frozen(kw_only=True)
class WentOut(Event):
    """A player goes out under `last_turns`, and every other seat has one more turn.

    Without that option the round ends at once, and `RoundEnded` says who went out.

    Attributes:
        seat: Who goes out.
    """

    seat: int

    def _tell(self, who: Namer, side: Namer) -> str:
        return f"{who(self.seat)} goes out. Everyone else has one more turn."


@attrs.frozen(kw_only=True)
class PileReshuffled(Event):
    """The pile, less its top card, is shuffled in under the stock.

    Attributes:
        count: How many cards.
    """

    count: int

    def _tell(self, who: Namer, side: Namer) -> str:
        return f"The stock is made up with {_some(self.count)} shuffled from the pile."


def _hands(hands: Iterable[Cards]) -> tuple[tuple[Card, ...], ...]:
    return tuple(map(sorted_cards, hands))


@attrs.frozen(kw_only=True)
class RoundEnded(Event):
    """The round is over, and all hands and feet are shown.

    Attributes:
        round: The round.
        score: Who went out, and what each team scored.
        left: The cards that each seat was caught with.
    """

    round: int
    score: RoundScore
    left: tuple[tuple[Card, ...], ...] = attrs.field(converter=_hands)

    def _tell(self, who: Namer, side: Namer) -> str:
        out = self.score.out_seat
        how = "The stock runs out" if out is None else f"{who(out)} goes out"
        points = ", ".join(f"{side(t)} {s.total:+,}" for t, s in enumerate(self.score.teams))
        return f"{how}. Round {self.round}: {points}."


@attrs.frozen(kw_only=True)
class GameEnded(Event):
    """The game is over.

    Attributes:
        totals: Each team's final total.
        winners: The teams with the highest one.
    """

    totals: tuple[int, ...] = attrs.field(converter=numbers_tuple)
    winners: tuple[int, ...] = attrs.field(converter=numbers_tuple)

    def _tell(self, who: Namer, side: Namer) -> str:
        verb = "wins" if len(self.winners) == 1 else "share the win"
        points = max(self.totals, default=0)
        return f"{' and '.join(map(side, self.winners))} {verb} with {points:,} points."
