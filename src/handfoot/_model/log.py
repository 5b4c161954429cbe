"""The longer lines of a game's log, and those that several events share."""

from collections.abc import Sequence

from handfoot._basics.names import Namer
from handfoot._cards.cards import Card, spelled
from handfoot._cards.meld_rules import BookKind
from handfoot._cards.words import point_count
from handfoot._language.catalogue import Translator, marked, marked_plural
from handfoot._language.words import all_of, series
from handfoot._model.score import RoundScore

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
CLOSED = {
    BookKind.RED: marked("{player} closes a red book of {ranks}."),
    BookKind.BLACK: marked("{player} closes a black book of {ranks}."),
    BookKind.WILD: marked("{player} closes a wild book."),
}


def question(say: Translator, player: str, partner: str) -> str:
    return say('{player} asks {partner}: "May I go out?"', player=player, partner=partner)


def arrival(say: Translator, how: str, player: str, count: int, cards: tuple[Card, ...]) -> str:
    seen, unseen = _ARRIVALS[how]
    if cards:
        return say(seen, player=player, cards=spelled(cards))
    return say.plural(*unseen, count, player=player)


def round_result(say: Translator, round: int, score: RoundScore, who: Namer, side: Namer) -> str:
    out, totals = score.out_seat, [team.total for team in score.teams]
    scores = series(say, (f"{side(t)} {say.number(n, signed=True)}" for t, n in enumerate(totals)))
    if out is None:
        return say("The stock runs out. Round {round}: {scores}.", round=round, scores=scores)
    # Translators: {scores} is a list such as "Team 0 +725, Team 1 -380".
    return say(
        "{player} goes out. Round {round}: {scores}.",
        player=who(out),
        round=round,
        scores=scores,
    )


def game_result(say: Translator, totals: Sequence[int], teams: Sequence[int], side: Namer) -> str:
    points, winners = max(totals, default=0), all_of(say, map(side, teams))
    if len(teams) == 1:
        return say.plural(
            "Winner: {team}, with {count} point.",
            "Winner: {team}, with {count} points.",
            points,
            team=winners,
        )
    return say.plural(
        "{teams} share the win with {count} point.",
        "{teams} share the win with {count} points.",
        points,
        teams=winners,
    )


def adjustment_line(say: Translator, team: str, points: int) -> str:
    amount = point_count(say, abs(points))
    if points < 0:
        return say("Penalty for {team}: {points}.", team=team, points=amount)
    return say("Bonus for {team}: {points}.", team=team, points=amount)
