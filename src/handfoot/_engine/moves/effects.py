"""What a legal move does. Nothing here checks it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from handfoot._engine.moves.draft import Draft, draft_of, finished, new_meld, with_hand
from handfoot._engine.moves.rounds import (
    add_to_hand,
    deal,
    draw,
    end_round,
    lay_red_threes,
    start_turn,
)
from handfoot._engine.moves.turn_end import obstacle_to_going_out
from handfoot._engine.rules.pile import must_wait, portions
from handfoot._engine.rules.scoring import card_points, meld_points
from handfoot._engine.turn import Turn
from handfoot._model.cards import Card, in_hand_order, without
from handfoot._model.moves import Add, Answer, Ask, Discard, Draw, Lay, Move, Take
from handfoot._model.state import Player, State
from handfoot._model.table import ANSWER, PLAY

if TYPE_CHECKING:
    from handfoot._engine.reports.narration import Log


def advance(state: State, move: Move, log: Log | None = None) -> State:
    """The state after a legal move. The log, if there is one, is told all that happens."""
    game = draft_of(state)
    game.ply += 1
    if type(move) is Draw:
        game.phase = PLAY
        draw(game, game.turn, game.rules.draw_count, "turn", log)
        lay_red_threes(game, game.turn, log)
    elif type(move) is Discard:
        _discard(game, move.card, log)
    elif type(move) is Add:
        _meld(game, move.cards, move.meld, log)
    elif type(move) is Lay:
        _meld(game, move.cards, None, log)
    elif type(move) is Take:
        _take(game, move, log)
    elif type(move) is Ask:
        _ask_next(game, game.turn, log)
    elif type(move) is Answer:
        _answer(game, move.allow, log)
    else:
        deal(game, log)
    return finished(game)


def _play_from_hand(game: Draft, cards: tuple[Card, ...]) -> bool:
    """Remove cards from the hand of the player whose turn it is, and tell if any are left."""
    player = game.players[game.turn]
    hand = without(player.hand, cards)
    game.set_player(game.turn, with_hand(player, hand, player.in_foot))
    return bool(hand)


def _discard(game: Draft, card: Card, log: Log | None) -> None:
    game.pile += (card,)
    if log:
        log.discarded(game.turn, card)
    if _play_from_hand(game, (card,)) or _hand_emptied(game, log, discarding=True):
        start_turn(game, (game.turn + 1) % len(game.players), log)


def _meld(game: Draft, cards: tuple[Card, ...], index: int | None, log: Log | None) -> None:
    seat, side = game.turn, game.turn % len(game.teams)
    team = game.teams[side]
    holds_cards = _play_from_hand(game, cards)
    joined = cards if index is None else in_hand_order(team.melds[index].cards + cards)
    opened = team.opened or (
        meld_points(game.rules, team.melds) + card_points(game.rules, cards) >= team.minimum
    )
    game.set_meld(side, index, new_meld(game.rules._book.melds, joined), opened)
    if log:
        log.melded(game, team, index, cards)

    if opened and (game.claimed or game.fill_due):
        if log and game.claimed:
            log.collected(seat, game.claimed)
        _collect(game, log)
        holds_cards = True
    if lay_red_threes(game, seat, log) and not holds_cards:
        _hand_emptied(game, log, discarding=False)


def _take(game: Draft, move: Take, log: Log | None) -> None:
    taken, game.fill_due = portions(game.rules, len(game.pile), len(game.stock))
    top, game.claimed, game.pile = game.pile[-1], game.pile[-taken:-1], game.pile[:-taken]
    waits = must_wait(game.rules, game.teams[game.turn % len(game.teams)].opened)
    game.phase = PLAY
    add_to_hand(game, game.turn, (top,))
    if log:
        log.took(game.turn, top, game.claimed, waits and bool(game.claimed or game.fill_due))
    if not waits:
        _collect(game, log)
    _meld(game, in_hand_order((*move.cards, top)), move.meld, log)


def _collect(game: Draft, log: Log | None) -> None:
    """The rest of a pickup joins the hand."""
    add_to_hand(game, game.turn, game.claimed)
    draw(game, game.turn, game.fill_due, "fill", log)
    game.claimed, game.fill_due = (), 0


def _hand_emptied(game: Draft, log: Log | None, *, discarding: bool) -> bool:
    """Pick up the foot, go out or float. True if the turn is still this player's."""
    seat = game.turn
    if foot := game.players[seat].foot:
        game.set_player(seat, Player(hand=foot, foot=(), in_foot=True))
        if log:
            log.picked_up_foot(seat, foot)
        return lay_red_threes(game, seat, log)
    if obstacle_to_going_out(Turn(finished(game)), discarding=discarding):
        start_turn(game, (seat + 1) % len(game.players), log)
    else:
        end_round(game, seat, log)
    return False


def _ask_next(game: Draft, after: int, log: Log | None) -> None:
    """Put the question to the next partner clockwise. When none is left, all have said yes."""
    game.to_act = (after + len(game.teams)) % len(game.players)
    if game.to_act == game.turn:
        game.phase, game.permission = PLAY, True
        return
    game.phase = ANSWER
    if log:
        log.asked(game.turn, game.to_act)


def _answer(game: Draft, allow: bool, log: Log | None) -> None:
    assert game.to_act is not None
    if log:
        log.answered(game.to_act, allow)
    if allow:
        _ask_next(game, game.to_act, log)
    else:
        game.phase, game.to_act, game.permission = PLAY, game.turn, False
