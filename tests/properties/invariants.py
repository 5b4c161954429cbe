"""What is true of every state, and a record of how far play has got."""

from collections import Counter
from contextlib import suppress
from functools import lru_cache
from itertools import chain

import attrs

import handfoot as hf
from tests.oracle.books import book_count
from tests.oracle.house import house
from tests.oracle.melds import melds_of
from tests.oracle.packets import is_due, is_locked
from tests.oracle.scoring import cards_of, round_scores
from tests.oracle.search import Search, TooManyWaysError
from tests.oracle.shuffling import pack
from tests.properties.listing import RED_THREES

END_GAME = {"opening", "foot", "asking", "going out"}
HOUSE_RULES = {"a packet picked up", "locked", "cornered", "threes out", "last turns"}
CUSTOM_RULES = {"a forbidden move", "a custom dead end", "a waiver"}


@lru_cache(maxsize=16)
def copies(rules):
    return Counter(pack(rules))


def packets_down(player):
    return len(player.packets) + (not player.in_foot)


def check_table(state):
    """No card is lost or made, somebody can move until the end, and a round is scored right."""
    rules = house(state.rules, state.round)
    held = map(cards_of, state.players)
    melded = [meld.cards for team in state.teams for meld in team.melds]
    laid = [team.red_threes for team in state.teams]
    cards = chain(state.stock, state.pile, state.claimed, *held, *melded, *laid)
    assert Counter(cards).items() == copies(state.rules).items()
    assert bool(hf.legal_moves(state)) != state.is_over
    assert (state.to_act is None) == state.is_over
    may_run_out = rules.floating or can_corner(rules) or state.round_is_over
    for player in state.players:
        assert player.in_foot == (not player.foot)
        assert not (player.in_foot and player.packets)
        assert player.hand or may_run_out or (player.in_foot and state.out_seat is not None)
        assert rules.red_threes == "held" or not set(player.hand) & set(RED_THREES)
    if state.phase is hf.Phase.DRAW:
        assert len(state.stock) >= rules.draw_count or rules.short_stock == "draw_rest"
        assert (state.claimed, state.fill_due, state.permission) == ((), 0, None)
        assert all(team.opened == bool(team.melds) for team in state.teams)
        assert not any(is_overdue(rules, state, seat) for seat in range(rules.players))
    if state.round_is_over:
        ended = state.finished_rounds[-1]
        assert (ended.teams, state.out_seat) == (round_scores(state, ended.out_seat), None)


def check_saving(state):
    """Loading checks a state, and must take any that play can reach."""
    resumed = hf.from_json(hf.State, hf.to_json(state))
    assert resumed == state
    return resumed


def is_overdue(rules, state, seat):
    player, team = state.players[seat], state.teams[seat % len(state.teams)]
    down = packets_down(player)
    books = book_count(rules, melds_of(team)) if is_locked(rules, down) else 0
    counts = {"own_books": player.books_closed, "team_books": books}
    return is_due(rules, down, is_empty=not player.hand, opened=team.opened, **counts)


def went_out(state):
    """The seat that has gone out in this round, if any."""
    return state.finished_rounds[-1].out_seat if state.round_is_over else state.out_seat


def can_corner(rules):
    has_bans = rules.discard_bans or rules.final_discard == "forbidden"
    return bool(has_bans or rules.unreplaced_red_threes)


def has_an_easy_discard(state):
    """Whether the turn can plainly be ended, which spares most states a search."""
    hand, bans = state.players[state.turn].hand, state.rules.discard_bans
    is_free = any(("wild" if card.is_wild else card.rank) not in bans for card in hand)
    return is_free and len(hand) > 1 and not is_mid_opening(state)


def is_mid_opening(state):
    team = state.teams[state.rules.team_of(state.turn)]
    return bool(team.melds) and not team.opened


def is_cornered(state):
    if state.phase == "play" and can_corner(state.rules) and not has_an_easy_discard(state):
        with suppress(TooManyWaysError):
            return Search(hf.view(state, state.turn), budget=2000).is_cornered
    return False


def most_moves(rules):
    """A bound on the length of a game, so that an endless one fails instead of hanging.

    Every turn melds a card or takes one from the stock, which is refilled only so often. Besides
    melds, a turn has a draw, a question with its answers, and a discard.
    """
    cards = len(pack(rules))
    turns = cards * (rules.reshuffles + 2)
    return rules.rounds * (turns * (rules.players + 2) + cards + 1)


def milestones(state):
    """The parts of the game that this state shows to have been reached."""
    team = state.teams[state.rules.team_of(state.turn)]
    rules, player = house(state.rules, state.round), state.players[state.turn]
    finished, held, down = state.round_is_over, len(player.hand), packets_down(player)
    moves = () if finished else hf.legal_moves(state)
    reached = {
        "mid-opening": is_mid_opening(state),
        "opening": team.opened,
        "foot": player.in_foot,
        "unopened in the foot": player.in_foot and not team.opened,
        "last card": state.phase == "play" and player.in_foot and held == 1,
        "may ask": state.phase == "play" and hf.Ask() in moves,
        "may take": state.phase == "draw" and any(isinstance(m, hf.Take) for m in moves),
        "asking": state.phase is hf.Phase.ANSWER,
        "a no": state.permission is False,
        "going out": finished and state.finished_rounds[-1].out_seat is not None,
        "empty stock": finished and state.finished_rounds[-1].out_seat is None,
        "floating": not finished and not all(player.hand for player in state.players),
        "waiting cards": state.claimed,
        "waiting fill": state.fill_due,
        "short stock": not finished and len(state.stock) < rules.draw_count,
        "reshuffle": state.reshuffles_used,
        "laid three": team.red_threes,
        "a packet picked up": len(player.packets) < len(rules.extra_packets),
        "locked": is_locked(rules, down),
        "locked with few cards": state.phase == "play" and held <= 2 and is_locked(rules, down),
        "cornered": is_cornered(state),
        "threes out": rules.meld_threes == "going_out" and any(m.rank == "3" for m in team.melds),
        "last turns": state.out_seat is not None,
        "game over": state.is_over,
    }
    if state.rules.custom and state.phase in ("draw", "play"):
        reached |= narrowing(state, set(moves))
    return {name for name, is_so in reached.items() if is_so}


@lru_cache(maxsize=512)
def options_of(rules):
    return attrs.evolve(rules, custom=())


def without_custom_rules(state):
    return attrs.evolve(state, rules=options_of(state.rules))


def narrowing(state, legal):
    """What the custom rules have done to the moves that the options allow."""
    seen, rules = hf.view(state, state.turn), state.rules.custom
    offered = set(hf.legal_moves(without_custom_rules(state))) - {hf.Ask()}
    forbidden = {move for move in offered if any(rule.forbids(seen, move) for rule in rules)}
    return {
        "a forbidden move": forbidden - legal,
        "a custom dead end": offered - forbidden - legal,
        "a waiver": forbidden & legal,
    }
