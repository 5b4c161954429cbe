"""Whether the round, the phase and the turn under way are possible, and the turn can be ended."""

from handfoot._basics.errors import InvalidStateError
from handfoot._cards.cards import THREE
from handfoot._engine.lookahead.endings import Terms
from handfoot._engine.lookahead.finishing import can_finish
from handfoot._engine.lookahead.outlook import outlook_of
from handfoot._engine.moves.rounds import dealer_of
from handfoot._engine.rules.bans import ban_on
from handfoot._engine.rules.going_out import obstacles
from handfoot._engine.rules.pile import must_wait
from handfoot._engine.rules.turn import Turn
from handfoot._engine.validation.card_checks import card_count
from handfoot._house.rulebook import rulebook_of
from handfoot._model.state import State
from handfoot._model.table import ANSWER, DRAW, PLAY
from handfoot._model.view import View


def validate_seats(at: State | View) -> None:
    rules = at.rules
    seats, sides = rules.players, rules.team_count
    if len(at.players) != seats:
        raise InvalidStateError(f"the rules have {seats} players", "players")
    if len(at.teams) != sides:
        raise InvalidStateError(f"the rules have {sides} teams", "teams")
    if len(at.starting_totals) != sides:
        raise InvalidStateError(f"there are {sides} teams", "starting_totals")
    if not 1 <= at.round <= rules.rounds:
        raise InvalidStateError(f"must be from 1 to {rules.rounds}", "round")
    dealer = dealer_of(rules, at.round)
    if at.dealer != dealer:
        raise InvalidStateError(f"seat {dealer} deals round {at.round}", "dealer")
    if not 0 <= at.turn < seats:
        raise InvalidStateError(f"must be a seat from 0 to {seats - 1}", "turn")
    if at.ply < 0:
        raise InvalidStateError("cannot be negative", "ply")
    most = rules.reshuffles
    if not 0 <= at.reshuffles_used <= most:
        raise InvalidStateError(f"must be from 0 to {most}", "reshuffles_used")
    if at.phase is ANSWER and not rules._rulebook.asks:
        raise InvalidStateError("nobody asks under these rules", "phase")
    may_act: list[int] | list[None] = [at.turn]
    if at.phase is ANSWER:
        may_act = [seat for seat in rules.seats_of(at.turn % sides) if seat != at.turn]
    elif at.round_is_over:
        may_act = [None] if at.is_over else [dealer_of(rules, at.round + 1)]
    if at.to_act not in may_act:
        wanted = " or ".join(map(str, may_act))
        raise InvalidStateError(f"must be {wanted} in the {at.phase} phase", "to_act")


def validate_last_turns(seen: View) -> None:
    out, sides = seen.out_seat, len(seen.teams)
    if out is not None:
        under_way = seen.rules.last_turns and seen.phase in (DRAW, PLAY) and seen.permission is None
        if not under_way:
            raise InvalidStateError("must be None, as no last turns are under way", "out_seat")
        if out == seen.turn or not 0 <= out < len(seen.players):
            raise InvalidStateError("is no other seat", "out_seat")
        is_out = not card_count(seen.players[out]) and seen.teams[out % sides].opened
        if not is_out:
            raise InvalidStateError("that seat has not gone out", "out_seat")
    if seen.rules._rulebook.threes_go_out and not seen.round_is_over:
        for side, team in enumerate(seen.teams):
            if any(meld._kind == THREE for meld in team.melds):
                going = side == (seen.turn if out is None else out) % sides
                going = going and (out is not None or _is_about_to_go_out(seen))
                if not going:
                    raise InvalidStateError(
                        "threes are melded only on the way out", f"teams[{side}].melds"
                    )


def _is_about_to_go_out(seen: View) -> bool:
    turn = Turn(seen)
    hand = turn.hand if seen.seat == seen.turn else ()
    banned = any(ban_on(turn, card._kind, turn.team._shapes, going_out=True) for card in hand)
    last_card = seen.phase is PLAY and seen.players[seen.turn].hand_size == 1
    return last_card and not banned and not any(obstacles(turn, discarding=True))


def validate_turn(seen: View) -> None:
    rules, rulebook, player = seen.rules, rulebook_of(seen), seen.players[seen.turn]
    team = seen.teams[seen.turn % len(seen.teams)]
    mid_turn = seen.phase in (PLAY, ANSWER)
    if seen.phase is ANSWER or seen.permission is not None:
        path = "phase" if seen.permission is None else "permission"
        if not rulebook.asks:
            raise InvalidStateError("nobody asks under these rules", path)
        if not player.in_foot:
            raise InvalidStateError("only a player in the foot asks", path)
        if seen.permission is not None and seen.phase is not PLAY:
            raise InvalidStateError("must be None in this phase", path)
    if seen.claimed or seen.fill_due:
        size, taken = rulebook.pickup_size, 1 + len(seen.claimed)
        room = 0 if size == "all" else size - taken
        waits = mid_turn and team.melds and must_wait(rules, team.opened)
        if room < 0 or not waits:
            raise InvalidStateError("no pickup can have left these cards waiting", "claimed")
        most = min(seen.stock_size, rules.pickup_draws + room * (rules.short_pile == "fill"))
        if not 0 <= seen.fill_due <= most:
            raise InvalidStateError(f"must be from 0 to {most}", "fill_due")
    if seen.phase is DRAW and rules.short_stock == "end":
        count = rulebook.draw_count
        if seen.stock_size < count:
            raise InvalidStateError(f"is too short for a draw of {count}", "stock")
    if mid_turn and seen.seat == seen.turn:
        turn = Turn(seen)
        terms = Terms.FLOATING if rulebook.can_corner else Terms.STRICT
        if not can_finish(turn, outlook_of(turn), terms):
            last = ": a last card needs all that going out does, any permission included"
            fault = "the player cannot end the turn" + (last if team.opened else "")
            raise InvalidStateError(fault, f"players[{seen.turn}].hand")
