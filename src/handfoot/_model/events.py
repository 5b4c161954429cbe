"""What a move causes, as one viewer sees it."""

from collections.abc import Iterable, Sequence
from typing import Literal, TypeAlias

import attrs

from handfoot._basics.immutable import immutable
from handfoot._basics.names import Namer
from handfoot._cards.card_text import Cards, listed_cards, sorted_cards
from handfoot._cards.cards import Card, Rank, spelled
from handfoot._cards.meld_rules import BookKind
from handfoot._cards.words import rank_name
from handfoot._language.catalogue import Translator, translator
from handfoot._language.lang import Lang
from handfoot._language.words import seat_namer, team_namer
from handfoot._model import log
from handfoot._model.score import RoundScore, members_tuple, numbers_tuple

DrawCause: TypeAlias = Literal["turn", "fill", "red_three"]


@immutable
@attrs.frozen(kw_only=True)
class Event:
    """Something that happened. `str` gives a line for a game log.

    Later versions may add kinds of event, so give a `match` on them a default case.
    """

    def line(
        self, names: Sequence[str] = (), team_names: Sequence[str] = (), lang: Lang = "en"
    ) -> str:
        """The line for a game log, with your own names for seats and teams.

        `Rules.team_names` names the teams after their players.
        The line is plain text, with no control characters. Escape it before it goes into HTML.
        """
        say = translator(lang)
        return self._line(say, seat_namer(say, names), team_namer(say, team_names))

    def _line(self, say: Translator, who: Namer, side: Namer) -> str:
        return type(self).__name__

    def __str__(self) -> str:
        return self.line()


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

    def _line(self, say: Translator, who: Namer, side: Namer) -> str:
        dealer = who(self.dealer)
        if self.upcard is None:
            return say("{player} deals round {round}.", player=dealer, round=self.round)
        return say(
            "{player} deals round {round} and turns up {card}.",
            player=dealer,
            round=self.round,
            card=str(self.upcard),
        )


@attrs.frozen(kw_only=True)
class TurnStarted(Event):
    """Play passes to a seat.

    Attributes:
        seat: Whose turn it is.
    """

    seat: int

    def _line(self, say: Translator, who: Namer, side: Namer) -> str:
        return say("{player} is to play.", player=who(self.seat))


@attrs.frozen(kw_only=True)
class CardsDrawn(Event):
    """Cards go from the stock to a hand.

    Attributes:
        seat: Who draws.
        count: How many cards.
        cards: The cards, for that seat alone. Empty for every other viewer.
        cause: The draw of a `turn`, a `fill` that comes with a pickup, or replacing a `red_three`.
    """

    seat: int
    count: int
    cards: tuple[Card, ...] = attrs.field(converter=sorted_cards)
    cause: DrawCause

    def _line(self, say: Translator, who: Namer, side: Namer) -> str:
        return log.arrival(say, self.cause, who(self.seat), self.count, self.cards)


@attrs.frozen(kw_only=True)
class PileTaken(Event):
    """Cards leave the pile. The claimed one joins the hand, and is melded at once.

    Under `draw_from_pile` the top card comes alone, before the rest of the draw, and need not be
    melded.

    Attributes:
        seat: Who takes them.
        top: The claimed card: the top one, unless `pickup_card` is `"deepest"`.
        cards: The others, in the order of the pile.
        waiting: Whether any cards wait for the team to open, instead of joining the hand now:
            the others, which then come in `ClaimCollected`, or a fill from the stock.
        depth: The `Take.depth` of a smaller pickup, which never fills.
    """

    seat: int
    top: Card
    cards: tuple[Card, ...] = attrs.field(converter=listed_cards)
    waiting: bool
    depth: int | None = None

    def _line(self, say: Translator, who: Namer, side: Namer) -> str:
        player, top = who(self.seat), str(self.top)
        if not self.cards:
            return say("{player} takes {card} from the pile.", player=player, card=top)
        return say(
            "{player} takes {card} from the pile, with {cards}.",
            player=player,
            card=top,
            cards=spelled(self.cards),
        )


@attrs.frozen(kw_only=True)
class ClaimCollected(Event):
    """Pile cards that were waiting for the team to open join the hand.

    Attributes:
        seat: Who took them.
        cards: The cards.
    """

    seat: int
    cards: tuple[Card, ...] = attrs.field(converter=listed_cards)

    def _line(self, say: Translator, who: Namer, side: Namer) -> str:
        cards = spelled(self.cards)
        return say("{player} collects {cards} from the pile.", player=who(self.seat), cards=cards)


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

    def _line(self, say: Translator, who: Namer, side: Namer) -> str:
        return say("{player} lays {cards}.", player=who(self.seat), cards=spelled(self.cards))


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

    def _line(self, say: Translator, who: Namer, side: Namer) -> str:
        player, cards, ranks = who(self.seat), spelled(self.cards), rank_name(say, self.rank)
        return say("{player} adds {cards} to the {ranks}.", player=player, cards=cards, ranks=ranks)


@attrs.frozen(kw_only=True)
class BookClosed(Event):
    """A meld becomes a book.

    Attributes:
        team: Whose it is.
        meld: Its index in `Team.melds`.
        rank: The rank of the meld, or None if it is all wild.
        book: Its colour.
        seat: Who closed it. None only in an event that was stored without it.
    """

    team: int
    meld: int
    rank: Rank | None
    book: BookKind
    seat: int | None = None

    def _line(self, say: Translator, who: Namer, side: Namer) -> str:
        closer = side(self.team) if self.seat is None else who(self.seat)
        return say(log.CLOSED[self.book], player=closer, ranks=rank_name(say, self.rank))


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

    def _line(self, say: Translator, who: Namer, side: Namer) -> str:
        ranks = rank_name(say, self.rank)
        return say("{team}: a book of {ranks} turns black.", team=side(self.team), ranks=ranks)


@attrs.frozen(kw_only=True)
class TeamOpened(Event):
    """A team's melds reach its minimum.

    Attributes:
        team: Who opens.
        points: The value of its melds.
    """

    team: int
    points: int

    def _line(self, say: Translator, who: Namer, side: Namer) -> str:
        return say.plural(
            "{team} opened with {count} point.",
            "{team} opened with {count} points.",
            self.points,
            team=side(self.team),
        )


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

    def _line(self, say: Translator, who: Namer, side: Namer) -> str:
        card = str(self.card)
        return say("{player} lays down a red three, {card}.", player=who(self.seat), card=card)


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

    def _line(self, say: Translator, who: Namer, side: Namer) -> str:
        return log.arrival(say, "foot", who(self.seat), self.count, self.cards)


@attrs.frozen(kw_only=True)
class PacketPickedUp(Event):
    """A packet that is not the foot, such as a knee, joins the hand.

    Attributes:
        seat: Whose packet it is.
        count: How many cards.
        cards: The cards, for that seat alone. Empty for every other viewer.
        is_knee: Whether it is the round's only packet between the hand and the foot.
    """

    seat: int
    count: int
    cards: tuple[Card, ...] = attrs.field(converter=sorted_cards)
    is_knee: bool = False

    def _line(self, say: Translator, who: Namer, side: Namer) -> str:
        packet = "knee" if self.is_knee else "packet"
        return log.arrival(say, packet, who(self.seat), self.count, self.cards)


@attrs.frozen(kw_only=True)
class CardDiscarded(Event):
    """A card goes from a hand to the pile.

    Attributes:
        seat: Who discards.
        card: The card.
    """

    seat: int
    card: Card

    def _line(self, say: Translator, who: Namer, side: Namer) -> str:
        return say("{player} discards {card}.", player=who(self.seat), card=str(self.card))


@attrs.frozen(kw_only=True)
class PermissionAsked(Event):
    """The question "May I go out?" is put to a partner. Each partner is asked in turn.

    Attributes:
        seat: Who asks.
        partner: Who must answer.
    """

    seat: int
    partner: int

    def _line(self, say: Translator, who: Namer, side: Namer) -> str:
        return log.question(say, who(self.seat), who(self.partner))


@attrs.frozen(kw_only=True)
class PermissionAnswered(Event):
    """A partner answers.

    Attributes:
        seat: Who answers.
        allow: Whether the answer is yes.
    """

    seat: int
    allow: bool

    def _line(self, say: Translator, who: Namer, side: Namer) -> str:
        if self.allow:
            return say("{player} says yes.", player=who(self.seat))
        return say("{player} says no.", player=who(self.seat))


@attrs.frozen(kw_only=True)
class WentOut(Event):
    """A player goes out under `last_turns`, and every other seat has one more turn.

    Without that option the round ends at once, and `RoundEnded` says who went out.

    Attributes:
        seat: Who goes out.
    """

    seat: int

    def _line(self, say: Translator, who: Namer, side: Namer) -> str:
        return say("{player} is out. Everyone else has one more turn.", player=who(self.seat))


@attrs.frozen(kw_only=True)
class PileReshuffled(Event):
    """The pile, less its top card, is shuffled in under the stock.

    Attributes:
        count: How many cards.
    """

    count: int

    def _line(self, say: Translator, who: Namer, side: Namer) -> str:
        return say.plural(
            "The stock is made up with {count} card shuffled from the pile.",
            "The stock is made up with {count} cards shuffled from the pile.",
            self.count,
        )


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

    def _line(self, say: Translator, who: Namer, side: Namer) -> str:
        return log.round_result(say, self.round, self.score, who, side)


@attrs.frozen(kw_only=True)
class GameEnded(Event):
    """The game is over.

    Attributes:
        totals: Each team's final total.
        winners: The teams with the highest one.
    """

    totals: tuple[int, ...] = attrs.field(converter=numbers_tuple)
    winners: tuple[int, ...] = attrs.field(converter=members_tuple)

    def _line(self, say: Translator, who: Namer, side: Namer) -> str:
        return log.game_result(say, self.totals, self.winners, side)
