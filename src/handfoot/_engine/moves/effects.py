"""What a legal move does. Nothing here checks it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from handfoot._cards.cards import Card, in_hand_order, joined, without, without_one
from handfoot._engine.moves.draft import (
    Draft,
    draft_of,
    finished,
    new_meld,
    new_player,
    with_books_closed,
    with_hand,
)
from handfoot._engine.moves.rounds import (
    add_to_hand,
    deal,
    draw,
    end_round,
    lay_red_threes,
    start_turn,
)
from handfoot._engine.rules.bans import goes_out
from handfoot._engine.rules.claims import split
from handfoot._engine.rules.packets import ends_turn, is_released, lock_on, next_packet
from handfoot._engine.rules.pile import must_wait, pickup_of
from handfoot._engine.rules.scoring import card_points, meld_points
from handfoot._engine.rules.threes import unreplaced
from handfoot._engine.rules.turn import Turn
from handfoot._model.moves import Add, Answer, Ask, Discard, Draw, Lay, Move, Take
from handfoot._model.state import State, cards_down
from handfoot._model.table import ANSWER, PLAY

if TYPE_CHECKING:
    from handfoot._engine.reports.narration import Log


def advance(state: State, move: Move, log: Log | None = None) -> State:
    """The state after a legal move. The log, if there is one, is told all that happens."""
    game = draft_of(state)
    game.ply += 1
    if type(move) is Draw:
        _draw(game, move.from_pile, log)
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


def _draw(game: Draft, from_pile: bool, log: Log | None) -> None:
    seat, count = game.turn, game.rules._rulebooks[game.round].draw_count
    if not game.stock:
        end_round(game, None, log)
        return
    game.phase = PLAY
    if from_pile:
        top, game.pile, count = game.pile[-1], game.pile[:-1], count - 1
        add_to_hand(game, seat, (top,))
        if log:
            log.took(seat, top, (), False, None)
    lost = draw(game, seat, count, "turn", log)
    if not game.rules._rulebook.laid_threes:
        return
    if lay_red_threes(game, seat, log, lost) and not game.players[seat].hand:
        start_turn(game, log)


def _discard(game: Draft, card: Card, log: Log | None) -> None:
    game.pile += (card,)
    if log:
        log.discarded(game.turn, card)
    player = game.players[game.turn]
    hand = without_one(player.hand, card)
    game.set_player(game.turn, with_hand(player, hand, player.in_foot))
    if hand:
        start_turn(game, log)
    elif player.in_foot:
        _last_card_played(game, card, log)
    elif _bring_packets(game, game.turn, log):
        start_turn(game, log)


def _meld(
    game: Draft, cards: tuple[Card, ...], index: int | None, log: Log | None, collects: bool = False
) -> None:
    """Meld hand cards, and bring what that earns. With `collects`, a pickup's cards come first."""
    seat, stock, sides = game.turn, game.stock, len(game.teams)
    was_open = game.teams[seat % sides].opened
    lost = _collect(game, log) if collects else 0
    player = game.players[seat]
    game.set_player(seat, with_hand(player, without(player.hand, cards), player.in_foot))
    closes = _put_on_table(game, cards, index, log)
    opens = not was_open and game.teams[seat % sides].opened
    if opens and (game.claimed or game.fill_due):
        if log and game.claimed:
            log.collected(seat, game.claimed)
        lost, collects = _collect(game, log), True
    if collects and not lay_red_threes(game, seat, log, lost):
        return
    player = game.players[seat]
    # A red three from the pile is laid at once, so the player could see that this was their last
    # card. If it was one from the stock that left the hand empty, they could not.
    played_all = not player.hand and len(game.stock) == len(stock)
    if played_all and player.in_foot:
        _last_card_played(game, None, log)
        return
    if not player.hand or ((closes or opens) and game.rulebook.waits_for_books):
        is_over = played_all and ends_turn(game.rules, next_packet(game.rulebook, player))
        seats = len(game.players)
        for each in range(seat, seat + seats, sides):
            if not _bring_packets(game, each % seats, log):
                return
        if is_over or not game.players[seat].hand:
            start_turn(game, log)


def _put_on_table(game: Draft, cards: tuple[Card, ...], index: int | None, log: Log | None) -> bool:
    """Start or grow a meld, and tell if that closes a book."""
    rules, side = game.rules, game.turn % len(game.teams)
    team = game.teams[side]
    whole = cards if index is None else joined(team.melds[index].cards, cards)
    meld = new_meld(rules._rulebook.melds, whole)
    opened = team.opened or (
        meld_points(rules, team.melds) + card_points(rules, cards) >= team.minimum
    )
    game.set_meld(side, index, meld, opened)
    closes = meld.book is not None and (index is None or not team.melds[index].book)
    if closes and rules._rulebook.counts_own_books:
        player = game.players[game.turn]
        game.set_player(game.turn, with_books_closed(player, player.books_closed + 1))
    if log:
        log.melded(game, team, index, cards)
    return closes


def _take(game: Draft, move: Take, log: Log | None) -> None:
    seat = game.turn
    pickup = pickup_of(game.rules, game.rulebook, game.pile, len(game.stock), move.depth)
    at_once, game.claimed = split(pickup, move.cards)
    game.pile, game.fill_due = game.pile[: -1 - len(pickup.others)], pickup.from_stock
    waits = must_wait(game.rules, game.teams[seat % len(game.teams)].opened)
    game.phase = PLAY
    add_to_hand(game, seat, at_once)
    if log:
        waiting = waits and bool(game.claimed or game.fill_due)
        log.took(seat, pickup.claimed, pickup.others, waiting, move.depth)
        if waiting and at_once[1:]:
            log.collected(seat, at_once[1:])
    _meld(game, in_hand_order(move.cards + at_once), move.meld, log, collects=not waits)


def _collect(game: Draft, log: Log | None) -> int:
    """The rest of a pickup joins the hand. Count the red threes in it that are unreplaced."""
    add_to_hand(game, game.turn, game.claimed)
    lost = unreplaced(game.rules, game.claimed, "pile")
    if game.fill_due:
        lost += draw(game, game.turn, game.fill_due, "fill", log)
    game.claimed, game.fill_due = (), 0
    return lost


def _bring_packets(game: Draft, seat: int, log: Log | None) -> bool:
    """Give a seat each packet that is due, in order. False if a red three ends the round."""
    rulebook = game.rulebook
    while not (player := game.players[seat]).in_foot:
        team = game.teams[seat % len(game.teams)]
        lock = lock_on(rulebook, player, team)
        if not (is_released(lock, team) if lock else not player.hand):
            break
        packet, *down = cards_down(player)
        hand = in_hand_order(player.hand + packet)
        game.set_player(seat, new_player(hand, tuple(down), player.books_closed))
        if log:
            log.picked_up(seat, packet, is_foot=not down, is_knee=rulebook.has_knee)
        if not lay_red_threes(game, seat, log, unreplaced(game.rules, packet, "packet")):
            return False
    return True


def _last_card_played(game: Draft, discard: Card | None, log: Log | None) -> None:
    """Go out, or else float. Once somebody is out, a last card ends only the turn."""
    turn = Turn(finished(draft_of(game)))
    if turn.out_seat is not None or not goes_out(turn, discard):
        start_turn(game, log)
    elif game.rules.last_turns:
        game.out_seat = game.turn
        if log:
            log.went_out(game.turn)
        start_turn(game, log)
    else:
        end_round(game, game.turn, log)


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
