"""The events of a move. This is the one place that decides what of them a viewer sees."""

from collections.abc import Iterable

from handfoot._basics.arguments import numbered
from handfoot._cards.cards import Card
from handfoot._engine.moves.applying import require_legal, state_argument
from handfoot._engine.moves.draft import Draft
from handfoot._engine.moves.effects import advance
from handfoot._engine.moves.last_call import remembering_last_call
from handfoot._engine.rules.scoring import meld_points
from handfoot._model import events as ev
from handfoot._model.moves import Move
from handfoot._model.score import RoundScore
from handfoot._model.state import State
from handfoot._model.table import Team


@remembering_last_call
def _require_legal(state: State, move: Move) -> None:
    require_legal(state, move)


def events(state: State, move: Move, *, viewer: int | None) -> tuple[ev.Event, ...]:
    """All that a move causes, in order, as one viewer sees it. They are safe to send to them.

    Args:
        state: The state before the move.
        move: The move.
        viewer: A seat, or None for a spectator.

    Raises:
        IllegalMoveError: If the move is illegal. The refusal is for the player who moved alone.
    """
    seats = len(state_argument(state).players)
    log = Log(None if viewer is None else numbered("viewer", viewer, seats))
    _require_legal(state, move)
    advance(state, move, log)
    return tuple(log.events)


class Log:
    """Collects events for one viewer. A card hidden from them is never put into one."""

    def __init__(self, viewer: int | None) -> None:
        self._viewer = viewer
        self.events: list[ev.Event] = []
        self._add = self.events.append

    def _private(self, seat: int, cards: tuple[Card, ...]) -> tuple[Card, ...]:
        return cards if seat == self._viewer else ()

    def dealt(self, game: Draft) -> None:
        dealt = ev.RoundDealt(
            round=game.round,
            dealer=game.dealer,
            hand=() if self._viewer is None else game.players[self._viewer].hand,
            upcard=game.pile[-1] if game.pile else None,
            stock_size=len(game.stock),
            minimums=[team.minimum for team in game.teams],
        )
        self._add(dealt)

    def turn_started(self, seat: int) -> None:
        self._add(ev.TurnStarted(seat=seat))

    def drew(self, seat: int, cards: tuple[Card, ...], cause: ev.DrawCause) -> None:
        seen = self._private(seat, cards)
        self._add(ev.CardsDrawn(seat=seat, count=len(cards), cards=seen, cause=cause))

    def took(
        self, seat: int, top: Card, others: tuple[Card, ...], waiting: bool, depth: int | None
    ) -> None:
        self._add(ev.PileTaken(seat=seat, top=top, cards=others, waiting=waiting, depth=depth))

    def collected(self, seat: int, cards: tuple[Card, ...]) -> None:
        self._add(ev.ClaimCollected(seat=seat, cards=cards))

    def melded(self, game: Draft, before: Team, index: int | None, cards: tuple[Card, ...]) -> None:
        side = game.turn % len(game.teams)
        team = game.teams[side]
        place = len(before.melds) if index is None else index
        rank = team.melds[place].rank
        sort = ev.MeldLaid if index is None else ev.MeldExtended
        self._add(sort(seat=game.turn, team=side, meld=place, rank=rank, cards=cards))
        book, was = team.melds[place].book, None if index is None else before.melds[index].book
        if book is not None and was is None:
            self._add(ev.BookClosed(team=side, meld=place, rank=rank, book=book, seat=game.turn))
        elif book is not None and book is not was:
            self._add(ev.BookTurned(team=side, meld=place, rank=rank, book=book))
        if team.opened and not before.opened:
            self._add(ev.TeamOpened(team=side, points=meld_points(game.rules, team.melds)))

    def laid_threes(self, seat: int, team: int, cards: Iterable[Card]) -> None:
        self.events += [ev.RedThreeLaid(seat=seat, team=team, card=card) for card in cards]

    def picked_up(
        self, seat: int, cards: tuple[Card, ...], *, is_foot: bool, is_knee: bool
    ) -> None:
        count, seen = len(cards), self._private(seat, cards)
        if is_foot:
            self._add(ev.FootPickedUp(seat=seat, count=count, cards=seen))
        else:
            self._add(ev.PacketPickedUp(seat=seat, count=count, cards=seen, is_knee=is_knee))

    def went_out(self, seat: int) -> None:
        self._add(ev.WentOut(seat=seat))

    def discarded(self, seat: int, card: Card) -> None:
        self._add(ev.CardDiscarded(seat=seat, card=card))

    def asked(self, seat: int, partner: int) -> None:
        self._add(ev.PermissionAsked(seat=seat, partner=partner))

    def answered(self, seat: int, allow: bool) -> None:
        self._add(ev.PermissionAnswered(seat=seat, allow=allow))

    def reshuffled(self, count: int) -> None:
        self._add(ev.PileReshuffled(count=count))

    def round_ended(self, round: int, score: RoundScore, left: list[tuple[Card, ...]]) -> None:
        self._add(ev.RoundEnded(round=round, score=score, left=left))

    def game_ended(self, totals: tuple[int, ...], winners: tuple[int, ...]) -> None:
        self._add(ev.GameEnded(totals=totals, winners=winners))
