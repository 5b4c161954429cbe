"""An event as a line of the game's log."""

from collections.abc import Sequence

from handfoot._basics.names import Namer
from handfoot._cards.cards import Card, spelled
from handfoot._cards.meld_rules import BookKind
from handfoot._cards.words import rank_name
from handfoot._language.catalogue import Translator, marked, marked_plural, translator
from handfoot._language.lang import Lang
from handfoot._language.words import all_of, seat_namer, series, team_namer
from handfoot._model import events

# Cards that reach a hand: a line for their owner, who sees them, and one for everyone else.
_ARRIVALS = {
    "turn": (
        marked("{player} draws {cards}."),
        marked_plural("{player} draws {count} card.", "{player} draws {count} cards."),
    ),
    "fill": (
        marked("{player} draws {cards} to make up the pile."),
        marked_plural(
            "{player} draws {count} card to make up the pile.",
            "{player} draws {count} cards to make up the pile.",
        ),
    ),
    "red_three": (
        # Translators: In exchange for red threes.
        marked("{player} draws {cards} in exchange."),
        marked_plural(
            "{player} draws {count} card in exchange.", "{player} draws {count} cards in exchange."
        ),
    ),
    "packet": (
        marked("{player} picks up the next packet: {cards}."),
        marked_plural(
            "{player} picks up the next packet: {count} card.",
            "{player} picks up the next packet: {count} cards.",
        ),
    ),
    "knee": (
        marked("{player} picks up the knee: {cards}."),
        marked_plural(
            "{player} picks up the knee: {count} card.",
            "{player} picks up the knee: {count} cards.",
        ),
    ),
    "foot": (
        marked("{player} picks up the foot: {cards}."),
        marked_plural(
            "{player} picks up the foot: {count} card.",
            "{player} picks up the foot: {count} cards.",
        ),
    ),
}
_CLOSED = {
    BookKind.RED: marked("{team} closes a red book of {ranks}."),
    BookKind.BLACK: marked("{team} closes a black book of {ranks}."),
    BookKind.WILD: marked("{team} closes a wild book."),
}


def log_line(
    event: events.Event, names: Sequence[str], team_names: Sequence[str], lang: Lang
) -> str:
    say = translator(lang)
    who, side = seat_namer(say, names), team_namer(say, team_names)
    line = _of_a_player(say, event, who) or _of_the_table(say, event, who, side)
    return line or type(event).__name__


def _of_a_player(say: Translator, event: events.Event, who: Namer) -> str | None:
    match event:
        case events.TurnStarted(seat=seat):
            return say("{player} is to play.", player=who(seat))
        case events.CardsDrawn(seat=seat):
            return _arrival(say, event.cause, who(seat), event.count, event.cards)
        case events.PacketPickedUp(seat=seat):
            packet = "knee" if event.is_knee else "packet"
            return _arrival(say, packet, who(seat), event.count, event.cards)
        case events.FootPickedUp(seat=seat):
            return _arrival(say, "foot", who(seat), event.count, event.cards)
        case events.PileTaken(seat=seat, top=top, cards=()):
            return say("{player} takes {card} from the pile.", player=who(seat), card=str(top))
        case events.PileTaken(seat=seat):
            return say(
                "{player} takes {card} from the pile, with {cards}.",
                player=who(seat),
                card=str(event.top),
                cards=spelled(event.cards),
            )
        case events.ClaimCollected(seat=seat, cards=cards):
            return say(
                "{player} collects {cards} from the pile.", player=who(seat), cards=spelled(cards)
            )
        case events.MeldLaid(seat=seat, cards=cards):
            return say("{player} lays {cards}.", player=who(seat), cards=spelled(cards))
        case events.MeldExtended(seat=seat):
            cards_added, ranks = spelled(event.cards), rank_name(say, event.rank)
            return say(
                "{player} adds {cards} to the {ranks}.",
                player=who(seat),
                cards=cards_added,
                ranks=ranks,
            )
        case events.RedThreeLaid(seat=seat, card=card):
            return say("{player} lays down a red three, {card}.", player=who(seat), card=str(card))
        case events.CardDiscarded(seat=seat, card=card):
            return say("{player} discards {card}.", player=who(seat), card=str(card))
        case events.PermissionAsked(seat=seat, partner=partner):
            return question(say, who(seat), who(partner))
        case events.PermissionAnswered(seat=seat) if event.allow:
            return say("{player} says yes.", player=who(seat))
        case events.PermissionAnswered(seat=seat):
            return say("{player} says no.", player=who(seat))
        case events.WentOut(seat=seat):
            return say("{player} is out. Everyone else has one more turn.", player=who(seat))
    return None


def question(say: Translator, player: str, partner: str) -> str:
    return say('{player} asks {partner}: "May I go out?"', player=player, partner=partner)


def _arrival(say: Translator, how: str, player: str, count: int, cards: tuple[Card, ...]) -> str:
    seen, unseen = _ARRIVALS[how]
    if cards:
        return say(seen, player=player, cards=spelled(cards))
    return say.plural(*unseen, count, player=player)


def _of_the_table(say: Translator, event: events.Event, who: Namer, side: Namer) -> str | None:
    match event:
        case events.RoundDealt(dealer=dealer, round=round, upcard=None):
            return say("{player} deals round {round}.", player=who(dealer), round=round)
        case events.RoundDealt():
            return say(
                "{player} deals round {round} and turns up {card}.",
                player=who(event.dealer),
                round=event.round,
                card=str(event.upcard),
            )
        case events.BookClosed(team=team, rank=rank):
            return say(_CLOSED[event.book], team=side(team), ranks=rank_name(say, rank))
        case events.BookTurned(team=team, rank=rank):
            ranks = rank_name(say, rank)
            return say("{team} turns a book of {ranks} black.", team=side(team), ranks=ranks)
        case events.TeamOpened():
            return say.plural(
                "{team} opens with {count} point.",
                "{team} opens with {count} points.",
                event.points,
                team=side(event.team),
            )
        case events.PileReshuffled():
            return say.plural(
                "The stock is made up with {count} card shuffled from the pile.",
                "The stock is made up with {count} cards shuffled from the pile.",
                event.count,
            )
        case events.RoundEnded():
            return _round_result(say, event, who, side)
        case events.GameEnded():
            return _game_result(say, event, side)
    return None


def _round_result(say: Translator, event: events.RoundEnded, who: Namer, side: Namer) -> str:
    out, totals = event.score.out_seat, [team.total for team in event.score.teams]
    scores = series(say, (f"{side(t)} {say.number(n, signed=True)}" for t, n in enumerate(totals)))
    if out is None:
        return say("The stock runs out. Round {round}: {scores}.", round=event.round, scores=scores)
    # Translators: {scores} is a list such as "Team 0 +725, Team 1 -380".
    return say(
        "{player} goes out. Round {round}: {scores}.",
        player=who(out),
        round=event.round,
        scores=scores,
    )


def _game_result(say: Translator, event: events.GameEnded, side: Namer) -> str:
    points, winners = max(event.totals, default=0), all_of(say, map(side, event.winners))
    if len(event.winners) == 1:
        return say.plural(
            "{team} wins with {count} point.",
            "{team} wins with {count} points.",
            points,
            team=winners,
        )
    return say.plural(
        "{teams} share the win with {count} point.",
        "{teams} share the win with {count} points.",
        points,
        teams=winners,
    )
