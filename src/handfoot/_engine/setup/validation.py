"""Whether a state or a view that came from outside is one that can be played on.

Messages name where the fault is, and never a card that is hidden from anyone.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice

from handfoot._engine.lookahead.endings import Terms
from handfoot._engine.lookahead.finishing import can_finish
from handfoot._engine.lookahead.outlook import outlook_of
from handfoot._engine.moves.draft import new_meld
from handfoot._engine.moves.rounds import dealer_of
from handfoot._engine.reports.views import view
from handfoot._engine.rules.bans import ban_on
from handfoot._engine.rules.going_out import obstacles
from handfoot._engine.rules.melds import check_meld
from handfoot._engine.rules.packets import is_released, lock_on, sizes_down
from handfoot._engine.rules.pile import must_wait
from handfoot._engine.rules.quotas import Melds
from handfoot._engine.rules.scoring import game_has_ended, meld_points, round_score, totals
from handfoot._engine.turn import Turn
from handfoot._model.arguments import shown, valid_seed
from handfoot._model.cards import RED_THREES, THREE, Card, pack
from handfoot._model.errors import InvalidStateError
from handfoot._model.meld_rules import SHORTEST_MELD, BookKind
from handfoot._model.rulebook import rulebook_of
from handfoot._model.rules import Rules
from handfoot._model.state import State, cards_left
from handfoot._model.table import ANSWER, DRAW, GAME_OVER, PLAY, ROUND_OVER, Meld
from handfoot._model.view import PlayerView, View

_MOST_MELDS = len(pack(20, 4)) // SHORTEST_MELD
_SMALLEST_PACKET = 2
_ORDER_LAID = {BookKind.RED: 0, None: 2}


def _require(condition: object, path: str, message: str) -> None:
    if not condition:
        raise InvalidStateError(message, path)


def table_melds(rules: Rules, melds: Iterable[tuple[Card, ...]], path: str) -> tuple[Meld, ...]:
    """One team's melds from their sorted cards, in any order, if it could have laid them all."""
    book = rules._book
    made = [new_meld(book.melds, cards) for cards in islice(melds, _MOST_MELDS + 1)]
    _require(len(made) <= _MOST_MELDS, path, f"no pack has the cards for over {_MOST_MELDS} melds")
    laid: Melds = ()
    # Books come before the melds that they allow, and a red book before any wilds of its rank.
    for index in sorted(range(len(made)), key=lambda index: _ORDER_LAID.get(made[index].book, 1)):
        meld, where = made[index], f"{path}[{index}]"
        if violation := check_meld(book, laid, meld.cards, None):
            raise InvalidStateError(f"an impossible meld. {violation}", where)
        if meld._kind == THREE and rules.red_threes == "laid":
            _require(RED_THREES.isdisjoint(meld.cards), where, "red threes are laid, not melded")
        laid += ((meld._kind, meld._shape),)
    return tuple(made)


def face_up(at: State | View) -> Iterator[Card]:
    """The cards that everyone can see, apart from those shown when a round ends."""
    for team in at.teams:
        yield from team.red_threes
        for meld in team.melds:
            yield from meld.cards
    yield from at.pile
    yield from at.claimed


def unused(rules: Rules, cards: Iterable[Card]) -> Counter[Card]:
    """The pack less these cards. A count below zero means more copies than the decks hold."""
    rest = Counter(pack(rules.deck_count, rules.jokers_per_deck))
    rest.subtract(cards)
    return rest


def validate_state(state: State) -> State:
    """Raise `InvalidStateError`, with a path, unless play can go on from this state."""
    valid_seed(state.seed)
    _validate_seats(state)
    for seat, player in enumerate(state.players):
        _validate_hand(state.rules, player.hand, f"players[{seat}].hand")
    validate_view(view(state, state.turn))
    hidden = [card for player in state.players for card in cards_left(player)]
    rest = unused(state.rules, [*face_up(state), *hidden, *state.stock])
    _require(not any(rest.values()), "", "the cards are not those of the decks in play")
    return state


def validate_view(seen: View) -> View:
    """Raise `InvalidStateError`, with a path, unless a game could look like this."""
    _validate_seats(seen)
    _validate_players(seen)
    _validate_cards(seen)
    _validate_rounds(seen)
    _validate_teams(seen)
    _validate_last_turns(seen)
    _validate_turn(seen)
    if seen.round_is_over:
        _validate_result(seen)
    return seen


def _validate_seats(at: State | View) -> None:
    rules = at.rules
    seats, sides = rules.players, rules.team_count
    _require(len(at.players) == seats, "players", f"the rules have {seats} players")
    _require(len(at.teams) == sides, "teams", f"the rules have {sides} teams")
    _require(len(at.starting_totals) == sides, "starting_totals", f"there are {sides} teams")
    _require(1 <= at.round <= rules.rounds, "round", f"must be from 1 to {rules.rounds}")
    dealer = dealer_of(rules, at.round)
    _require(at.dealer == dealer, "dealer", f"seat {dealer} deals round {at.round}")
    _require(0 <= at.turn < seats, "turn", f"must be a seat from 0 to {seats - 1}")
    _require(at.ply >= 0, "ply", "cannot be negative")
    most = rules.reshuffles
    _require(0 <= at.reshuffles_used <= most, "reshuffles_used", f"must be from 0 to {most}")
    partners = [seat for seat in rules.seats_of(at.turn % sides) if seat != at.turn]
    _require(at.phase is not ANSWER or rules._book.asks, "phase", "nobody asks under these rules")
    may_act: list[int] | list[None] = [at.turn]
    if at.phase is ANSWER:
        may_act = partners
    elif at.round_is_over:
        may_act = [None] if at.is_over else [dealer_of(rules, at.round + 1)]
    wanted = " or ".join(map(str, may_act))
    _require(at.to_act in may_act, "to_act", f"must be {wanted} in the {at.phase} phase")


def _validate_hand(rules: Rules, hand: Iterable[Card], path: str) -> None:
    allowed = rules.red_threes == "held" or RED_THREES.isdisjoint(hand)
    _require(allowed, path, "red threes are laid under these rules, so a hand holds none")


def _validate_players(seen: View) -> None:
    finished = seen.round_is_over
    for seat, player in enumerate(seen.players):
        path = f"players[{seat}]"
        _require(min(player.hand_size, player.foot_size) >= 0, path, "a size is negative")
        _require(player.in_foot == (not player.foot_size), path, "in_foot must mean an empty foot")
        _require(player.in_foot or not player.played_from_foot, path, "the foot is not in play")
        _validate_packets(seen, seat)
        _require(player.hand_size or _may_be_empty(seen, seat), f"{path}.hand", "the hand is empty")
        caught = _card_count(player) if finished else 0
        _require(len(player.left) == caught, f"{path}.left", f"must hold {caught} cards")
    last = len(seen.players) - 1
    _require(seen.seat is None or 0 <= seen.seat <= last, "seat", f"must be from 0 to {last}")
    size = 0 if seen.seat is None else seen.players[seen.seat].hand_size
    _require(len(seen.hand) == size, "hand", f"must hold {size} cards")
    _validate_hand(seen.rules, seen.hand, "hand")
    if finished and seen.seat is not None:
        missing = Counter(seen.hand) - Counter(seen.players[seen.seat].left)
        _require(not missing, "hand", "is not among the cards that the seat was caught with")


def _card_count(player: PlayerView) -> int:
    return player.hand_size + sum(sizes_down(player))


def _validate_packets(seen: View, seat: int) -> None:
    book, player, path = rulebook_of(seen), seen.players[seat], f"players[{seat}]"
    most = 0 if player.in_foot else len(book.packets) - 1
    _require(len(player.packet_sizes) <= most, f"{path}.packets", f"there are at most {most}")
    fair = player.books_closed >= 0 if book.counts_own_books else player.books_closed == 0
    wanted = "cannot be negative" if book.counts_own_books else "is 0 under these rules"
    _require(fair, f"{path}.books_closed", wanted)
    # The look-ahead counts on a packet for a discard and one card more. It knows one exception.
    sizes = sizes_down(player) if book.packets[-1].books else player.packet_sizes
    wanted = f"a packet has at least {_SMALLEST_PACKET} cards"
    _require(all(size >= _SMALLEST_PACKET for size in sizes), path, wanted)
    team = seen.teams[seat % len(seen.teams)]
    overdue = is_released(lock_on(book, player, team), team) and not seen.round_is_over
    _require(not overdue, path, "the books have released a packet that is still down")


def _may_be_empty(seen: View, seat: int) -> bool:
    book, player = rulebook_of(seen), seen.players[seat]
    if seen.round_is_over:
        return True
    if seat == seen.turn and seen.phase is not DRAW:
        return False
    if player.in_foot and seen.out_seat is not None:
        return True
    no_refill = player.in_foot or lock_on(book, player, seen.teams[seat % len(seen.teams)])
    return bool(no_refill) and (seen.rules.floating or book.can_corner)


def _validate_cards(seen: View) -> None:
    _require(seen.stock_size >= 0, "stock_size", "cannot be negative")
    public = list(face_up(seen))
    held = [card for p in seen.players for card in p.left] if seen.round_is_over else seen.hand
    there = len(public) + seen.stock_size + sum(map(_card_count, seen.players))
    cards = unused(seen.rules, ()).total()
    _require(there == cards, "", f"the decks hold {cards} cards, but the table has {shown(there)}")
    rest = unused(seen.rules, [*public, *held])
    _require(min(rest.values()) >= 0, "", "there are more copies of a card than the decks hold")


def _validate_rounds(seen: View) -> None:
    count = seen.round - 1 + seen.round_is_over
    _require(len(seen.finished_rounds) == count, "finished_rounds", f"there must be {count}")
    for index, played in enumerate(seen.finished_rounds):
        path, sides = f"finished_rounds[{index}]", len(seen.teams)
        _require(len(played.teams) == sides, f"{path}.teams", f"there are {sides} teams")
        seated = played.out_seat is None or 0 <= played.out_seat < len(seen.players)
        _require(seated, f"{path}.out_seat", "there is no such seat")
        for team, points in enumerate(played.teams):
            _require(points.left <= 0, f"{path}.teams[{team}].left", "must be zero or less")


def _validate_teams(seen: View) -> None:
    rules = seen.rules
    before = totals(seen.starting_totals, seen.finished_rounds[: seen.round - 1])
    for index, team in enumerate(seen.teams):
        path = f"teams[{index}]"
        made = table_melds(rules, [meld.cards for meld in team.melds], f"{path}.melds")
        for place, (meld, right) in enumerate(zip(team.melds, made, strict=True)):
            _require(meld == right, f"{path}.melds[{place}]", "rank or book does not fit its cards")
        minimum = rules.minimum(seen.round, before[index])
        _require(team.minimum == minimum, f"{path}.minimum", f"the rules make it {minimum}")
        allowed = RED_THREES if rules.red_threes == "laid" else frozenset()
        _require(allowed.issuperset(team.red_threes), f"{path}.red_threes", "cannot be laid")
        _require(team.melds or not team.opened, f"{path}.opened", "the team has no melds")
        if team.melds and not team.opened:
            # A round that ends for want of a red three's replacement can cut an opening short.
            its_turn = index == seen.turn % len(seen.teams) and seen.phase is not DRAW
            under_way = its_turn and meld_points(rules, team.melds) < minimum
            _require(under_way, f"{path}.opened", "must be true, as no opening is under way")
            one = len(team.melds) == 1 or not rules._book.opens_with_one
            _require(one, f"{path}.melds", "an opening is one meld under these rules")


def _validate_last_turns(seen: View) -> None:
    out, sides = seen.out_seat, len(seen.teams)
    if out is not None:
        under_way = seen.rules.last_turns and seen.phase in (DRAW, PLAY) and seen.permission is None
        _require(under_way, "out_seat", "must be None, as no last turns are under way")
        _require(0 <= out < len(seen.players) and out != seen.turn, "out_seat", "is no other seat")
        is_out = not _card_count(seen.players[out]) and seen.teams[out % sides].opened
        _require(is_out, "out_seat", "that seat has not gone out")
    if seen.rules._book.threes_go_out and not seen.round_is_over:
        for side, team in enumerate(seen.teams):
            if any(meld._kind == THREE for meld in team.melds):
                going = side == (seen.turn if out is None else out) % sides
                going = going and (out is not None or _is_about_to_go_out(seen))
                _require(going, f"teams[{side}].melds", "threes are melded only on the way out")


def _is_about_to_go_out(seen: View) -> bool:
    turn = Turn(seen)
    hand = turn.hand if seen.seat == seen.turn else ()
    banned = any(ban_on(turn, card._kind, turn.team._shapes, going_out=True) for card in hand)
    last_card = seen.phase is PLAY and seen.players[seen.turn].hand_size == 1
    return last_card and not banned and not any(obstacles(turn, discarding=True))


def _validate_turn(seen: View) -> None:
    rules, book, player = seen.rules, rulebook_of(seen), seen.players[seen.turn]
    team = seen.teams[seen.turn % len(seen.teams)]
    mid_turn = seen.phase in (PLAY, ANSWER)
    if seen.phase is ANSWER or seen.permission is not None:
        path = "phase" if seen.permission is None else "permission"
        _require(book.asks, path, "nobody asks under these rules")
        _require(player.in_foot, path, "only a player in the foot asks")
        _require(seen.permission is None or seen.phase is PLAY, path, "must be None in this phase")
    if seen.claimed or seen.fill_due:
        size, taken = book.pickup_size, 1 + len(seen.claimed)
        room = 0 if size == "all" else size - taken
        waits = mid_turn and team.melds and must_wait(rules, team.opened)
        _require(room >= 0 and waits, "claimed", "no pickup can have left these cards waiting")
        most = min(seen.stock_size, rules.pickup_draws + room * (rules.short_pile == "fill"))
        _require(0 <= seen.fill_due <= most, "fill_due", f"must be from 0 to {most}")
    if seen.phase is DRAW and rules.short_stock == "end":
        count = book.draw_count
        _require(seen.stock_size >= count, "stock", f"is too short for a draw of {count}")
    if mid_turn and seen.seat == seen.turn:
        turn = Turn(seen)
        terms = Terms.FLOATING if book.can_corner else Terms.STRICT
        can_end = can_finish(turn, outlook_of(turn), terms)
        last = ": a last card needs all that going out does, any permission included"
        fault = "the player cannot end the turn" + (last if team.opened else "")
        _require(can_end, f"players[{seen.turn}].hand", fault)


def _validate_result(seen: View) -> None:
    result, path = seen.finished_rounds[-1], f"finished_rounds[{seen.round - 1}]"
    left, out = [player.left for player in seen.players], result.out_seat
    went_out = out is None or ((out == seen.turn or seen.rules.last_turns) and not left[out])
    _require(went_out, f"{path}.out_seat", "that seat has not gone out")
    right = round_score(seen.rules, seen.teams, left, result.out_seat)
    _require(result == right, path, "is not the score of the cards on the table")
    points = totals(seen.starting_totals, seen.finished_rounds)
    over = game_has_ended(seen.rules, seen.round, points)
    _require(over == seen.is_over, "phase", f"must be {GAME_OVER if over else ROUND_OVER}")
