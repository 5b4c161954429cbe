"""Whether a state or a view that came from outside is one that can be played on.

Messages name where the fault is, and never a card that is hidden from anyone.
"""

from collections import Counter
from collections.abc import Iterable, Iterator

from handfoot._engine.lookahead.finishing import can_finish
from handfoot._engine.lookahead.outlook import outlook_of
from handfoot._engine.moves.draft import new_meld
from handfoot._engine.moves.legality import check_meld
from handfoot._engine.moves.rounds import dealer_of
from handfoot._engine.moves.turn_end import check_discard
from handfoot._engine.reports.views import view
from handfoot._engine.rules.pile import must_wait
from handfoot._engine.rules.scoring import game_has_ended, meld_points, round_score, totals
from handfoot._engine.turn import Turn
from handfoot._model.arguments import shown, valid_seed
from handfoot._model.cards import RED_THREES, Card, pack
from handfoot._model.errors import InvalidStateError
from handfoot._model.rules import Rules
from handfoot._model.state import State
from handfoot._model.table import ANSWER, DRAW, GAME_OVER, PLAY, ROUND_OVER, Meld
from handfoot._model.view import View


def _require(condition: object, path: str, message: str) -> None:
    if not condition:
        raise InvalidStateError(message, path)


def table_melds(rules: Rules, melds: Iterable[tuple[Card, ...]], path: str) -> tuple[Meld, ...]:
    """One team's melds from their sorted cards, in any order, if it could have laid them all."""
    made = [new_meld(rules._book.melds, cards) for cards in melds]
    laid: tuple[Meld, ...] = ()
    for index, meld in sorted(enumerate(made), key=lambda item: item[1].book is None):
        if violation := check_meld(rules._melds, laid, meld.cards, None):
            raise InvalidStateError(f"an impossible meld. {violation}", f"{path}[{index}]")
        laid += (meld,)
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
    hidden = [card for player in state.players for card in player.hand + player.foot]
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
    _require(at.phase is not ANSWER or rules._asks, "phase", "nobody asks under these rules")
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
        mid_turn = seat == seen.turn and seen.phase in (PLAY, ANSWER)
        floats = seen.rules.floating and player.in_foot and not mid_turn
        _require(player.hand_size or floats or finished, f"{path}.hand", "the hand is empty")
        caught = player.hand_size + player.foot_size if finished else 0
        _require(len(player.left) == caught, f"{path}.left", f"must hold {caught} cards")
    last = len(seen.players) - 1
    _require(seen.seat is None or 0 <= seen.seat <= last, "seat", f"must be from 0 to {last}")
    size = 0 if seen.seat is None else seen.players[seen.seat].hand_size
    _require(len(seen.hand) == size, "hand", f"must hold {size} cards")
    _validate_hand(seen.rules, seen.hand, "hand")
    if finished and seen.seat is not None:
        missing = Counter(seen.hand) - Counter(seen.players[seen.seat].left)
        _require(not missing, "hand", "is not among the cards that the seat was caught with")


def _validate_cards(seen: View) -> None:
    _require(seen.stock_size >= 0, "stock_size", "cannot be negative")
    public = list(face_up(seen))
    held = [card for p in seen.players for card in p.left] if seen.round_is_over else seen.hand
    there = len(public) + seen.stock_size + sum(p.hand_size + p.foot_size for p in seen.players)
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


def _validate_turn(seen: View) -> None:
    rules, player = seen.rules, seen.players[seen.turn]
    team = seen.teams[seen.turn % len(seen.teams)]
    mid_turn = seen.phase in (PLAY, ANSWER)
    if seen.phase is ANSWER or seen.permission is not None:
        path = "phase" if seen.permission is None else "permission"
        _require(rules._asks, path, "nobody asks under these rules")
        _require(player.in_foot, path, "only a player in the foot asks")
        _require(seen.permission is None or seen.phase is PLAY, path, "must be None in this phase")
    if seen.claimed or seen.fill_due:
        taken = 1 + len(seen.claimed) + seen.fill_due
        fits = rules.pickup_size == "all" or taken <= rules.pickup_size
        waits = mid_turn and team.melds and must_wait(rules, team.opened)
        _require(fits and waits, "claimed", "no pickup can have left these cards waiting")
        fills = rules.short_pile == "fill" and rules.pickup_size != "all"
        most = seen.stock_size if fills else 0
        _require(0 <= seen.fill_due <= most, "fill_due", f"must be from 0 to {most}")
    can_draw = seen.phase is not DRAW or seen.stock_size >= rules.draw_count
    _require(can_draw, "stock", f"is too short for a draw of {rules.draw_count}")
    if mid_turn and seen.seat == seen.turn:
        turn = Turn(seen)
        can_end = not check_discard(turn) or (team.melds and can_finish(turn, outlook_of(turn)))
        last = ": a last card needs all that going out does, any permission included"
        fault = "the player cannot end the turn" + (last if team.opened else "")
        _require(can_end, f"players[{seen.turn}].hand", fault)


def _validate_result(seen: View) -> None:
    result, path = seen.finished_rounds[-1], f"finished_rounds[{seen.round - 1}]"
    left = [player.left for player in seen.players]
    went_out = result.out_seat is None or (result.out_seat == seen.turn and not left[seen.turn])
    _require(went_out, f"{path}.out_seat", "that seat has not gone out")
    right = round_score(seen.rules, seen.teams, left, result.out_seat)
    _require(result == right, path, "is not the score of the cards on the table")
    points = totals(seen.starting_totals, seen.finished_rounds)
    over = game_has_ended(seen.rules, seen.round, points)
    _require(over == seen.is_over, "phase", f"must be {GAME_OVER if over else ROUND_OVER}")
