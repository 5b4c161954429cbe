"""The frame of a round: the deal, the stock, passing the turn, and the end."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import islice
from typing import TYPE_CHECKING

from handfoot._basics.arguments import valid_seed
from handfoot._cards.card_text import Cards
from handfoot._cards.cards import RED_THREES, THREE, Card, in_hand_order, joined, without
from handfoot._cards.shuffle import shuffled
from handfoot._engine.moves.draft import (
    Draft,
    draft_of,
    finished,
    new_player,
    with_hand,
    with_red_threes,
)
from handfoot._engine.moves.packs import check_packs, pack_to_deal
from handfoot._engine.rules.scoring import game_has_ended, leaders, round_score, totals
from handfoot._engine.rules.threes import unreplaced
from handfoot._house.rules import BASIC, Rules, valid_rules
from handfoot._model.state import Packs, State, cards_left, listed_packs
from handfoot._model.table import DRAW, GAME_OVER, ROUND_OVER, Team

if TYPE_CHECKING:
    from handfoot._engine.reports.narration import Log
    from handfoot._model.events import DrawCause

_SECRET_SEED_BITS = 256


def new_game(
    rules: Rules = BASIC, *, seed: int | None = None, packs: Iterable[Cards] = ()
) -> State:
    """Deal the first round.

    Args:
        rules: The house rules. The default is the basic game.
        seed: What every shuffle follows from. None takes 256 secret bits, as a real game should:
            a small seed can be guessed from one hand.
        packs: Stacks the deal. The n-th entry is the top of round n's pack, in the order of the
            deal: each seat's hand, packets and foot from seat 0 on, any upcard, then the stock.
            The other cards follow from the seed.

    Raises:
        InvalidStateError: If `packs` has cards that the decks lack, or too many rounds.
    """
    if seed is None:
        import secrets  # Slow to import, and many programs always pass a seed.

        seed = secrets.randbits(_SECRET_SEED_BITS)
    stacked = listed_packs(packs)
    check_packs(valid_rules(rules), stacked, secret=False)
    return first_deal(rules, valid_seed(seed), stacked, None)


def first_deal(rules: Rules, seed: int, packs: Packs, log: Log | None) -> State:
    before = State(
        rules=rules,
        seed=seed,
        packs=packs,
        round=0,
        dealer=0,
        phase=ROUND_OVER,
        turn=0,
        to_act=0,
        players=(),
        teams=(),
        stock=(),
        pile=(),
        starting_totals=[0] * rules.team_count,
    )
    game = draft_of(before)
    deal(game, log)
    return finished(game)


def dealer_of(rules: Rules, round: int) -> int:
    return (round - 1) % rules.players


def deal(game: Draft, log: Log | None) -> None:
    """Clear the table and deal the next round. Records depend on the order of dealing."""
    game.round += 1
    rules, rulebook = game.rules, game.rulebook
    game.dealer = dealer_of(rules, game.round)
    game.reshuffles_used = 0
    points = totals(game.starting_totals, game.finished_rounds)
    game.teams = tuple(Team(minimum=rules.minimum(game.round, total)) for total in points)
    rest = iter(pack_to_deal(rules, game.seed, game.packs, game.round))
    sizes = [rulebook.hand_size, *(packet.size for packet in rulebook.packets)]
    seats = ([in_hand_order(islice(rest, size)) for size in sizes] for _ in range(rules.players))
    game.players = tuple(new_player(hand, tuple(down)) for hand, *down in seats)
    game.stock, game.pile = tuple(rest), ()
    if rules.upcard:
        _turn_upcard(game)
    if log:
        log.dealt(game)
    first = game.dealer + (rules.first_player == "left_of_dealer")
    for seat in range(first, first + rules.players):
        # Valid rules leave enough cards to replace them.
        lay_red_threes(game, seat % rules.players, log, dealing=True)
    start_turn(game, log, first % rules.players)


def _turn_upcard(game: Draft) -> None:
    for place, card in enumerate(game.stock):
        three = "red_three" if card in RED_THREES else "black_three"
        sort = "wild" if card.is_wild else three if card._kind == THREE else card.rank.value
        if sort not in game.rules.upcard_rejects:
            game.pile, game.stock = (card,), game.stock[place + 1 :] + game.stock[:place]
            return


def add_to_hand(game: Draft, seat: int, cards: tuple[Card, ...]) -> None:
    player = game.players[seat]
    game.set_player(seat, with_hand(player, joined(player.hand, cards), player.played_from_foot))


def draw(game: Draft, seat: int, count: int, cause: DrawCause, log: Log | None) -> int:
    """Move stock cards to a hand, as far as the stock goes, and count the `unreplaced`."""
    cards, game.stock = game.stock[:count], game.stock[count:]
    add_to_hand(game, seat, cards)
    if log and cards:
        log.drew(seat, cards, cause)
    return unreplaced(game.rules, cards, "stock") if game.rules.unreplaced_red_threes else 0


def lay_red_threes(
    game: Draft, seat: int, log: Log | None, lost: int = 0, *, dealing: bool = False
) -> bool:
    """Lay a hand's red threes, where the rules say so, and replace all but `lost` of them.

    False if the stock cannot, which ends the round.
    """
    hand, laid = game.players[seat].hand, game.rules._rulebook.laid_threes
    if not laid or not hand or hand[0]._kind != THREE or laid.isdisjoint(hand):
        return True
    side, replaced = seat % len(game.teams), True
    while threes := tuple(card for card in game.players[seat].hand if card in laid):
        player, team = game.players[seat], game.teams[side]
        hand = without(player.hand, threes)
        game.set_player(seat, with_hand(player, hand, player.played_from_foot))
        game.set_team(side, with_red_threes(team, in_hand_order(team.red_threes + threes)))
        if log:
            log.laid_threes(seat, side, threes)
        due = len(threes) if dealing else len(threes) - lost
        replaced = replaced and _stock_has(game, due, log)
        lost = draw(game, seat, due, "red_three", log)
    if not replaced:
        end_round(game, None, log)
    return replaced


def _stock_has(game: Draft, count: int, log: Log | None) -> bool:
    """Whether the stock holds so many cards, after a reshuffle if one is needed and allowed."""
    may_reshuffle = game.reshuffles_used < game.rules.reshuffles and len(game.pile) > 1
    if len(game.stock) < count and may_reshuffle:
        game.reshuffles_used += 1
        cards = shuffled(game.pile[:-1], game.seed, game.round, game.reshuffles_used)
        game.stock, game.pile = (*game.stock, *cards), game.pile[-1:]
        if log:
            log.reshuffled(len(cards))
    return len(game.stock) >= count


def start_turn(game: Draft, log: Log | None, seat: int | None = None) -> None:
    """Pass the turn on, or to a seat, unless that one went out or the stock is too short."""
    if seat is None:
        seat = (game.turn + 1) % len(game.players)
    count = game.rules._rulebooks[game.round].draw_count
    if seat == game.out_seat or (
        len(game.stock) < count
        and not _stock_has(game, count, log)
        and game.rules.short_stock == "end"
    ):
        end_round(game, None, log)
        return
    game.phase, game.permission = DRAW, None
    game.turn = game.to_act = seat
    if log:
        log.turn_started(seat)


def end_round(game: Draft, out_seat: int | None, log: Log | None) -> None:
    """Score the round. However the last turns end, whoever went out before them is out."""
    if game.out_seat is not None:
        out_seat, game.out_seat = game.out_seat, None
    left = [cards_left(player) for player in game.players]
    result = round_score(game.rules, game.teams, left, out_seat)
    game.finished_rounds += (result,)
    game.permission = None
    points = totals(game.starting_totals, game.finished_rounds)
    if log:
        log.round_ended(game.round, result, left)
    if game_has_ended(game.rules, game.round, points):
        game.phase, game.to_act = GAME_OVER, None
        if log:
            log.game_ended(points, leaders(points))
    else:
        game.phase, game.to_act = ROUND_OVER, dealer_of(game.rules, game.round + 1)
