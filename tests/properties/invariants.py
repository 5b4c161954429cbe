"""What is true of every state, and a record of how far play has got."""

from collections import Counter
from functools import cache
from itertools import chain

import handfoot as hf
from tests.oracle.scoring import round_scores
from tests.properties.listing import RED_THREES

FACES = [hf.Card(rank, suit) for rank in hf.Rank if rank != "joker" for suit in hf.Suit]
JOKER = hf.Card(hf.Rank.JOKER)
END_GAME = {"opening", "foot", "asking", "going out"}


def pack(rules):
    return list(copies(rules.deck_count, rules.jokers_per_deck).elements())


@cache
def copies(decks, jokers_per_deck):
    return Counter((FACES + [JOKER] * jokers_per_deck) * decks)


def check_table(state):
    """No card is lost or made, somebody can move until the end, and a round is scored right."""
    rules = state.rules
    held = [player.hand + player.foot for player in state.players]
    melded = [meld.cards for team in state.teams for meld in team.melds]
    laid = [team.red_threes for team in state.teams]
    cards = chain(state.stock, state.pile, state.claimed, *held, *melded, *laid)
    assert Counter(cards).items() == copies(rules.deck_count, rules.jokers_per_deck).items()
    assert bool(hf.legal_moves(state)) != state.is_over
    assert (state.to_act is None) == state.is_over
    for player in state.players:
        assert player.in_foot == (not player.foot)
        assert player.hand or rules.floating or state.round_is_over
        assert rules.red_threes == "held" or not set(player.hand) & set(RED_THREES)
    if state.phase is hf.Phase.DRAW:
        assert len(state.stock) >= rules.draw_count
        assert (state.claimed, state.fill_due, state.permission) == ((), 0, None)
        assert all(team.opened == bool(team.melds) for team in state.teams)
    if state.round_is_over:
        assert state.finished_rounds[-1].teams == round_scores(state)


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
    finished, held = state.round_is_over, len(state.players[state.turn].hand)
    reached = {
        "mid-opening": team.melds and not team.opened,
        "opening": team.opened,
        "foot": state.players[state.turn].in_foot,
        "unopened in the foot": state.players[state.turn].in_foot and not team.opened,
        "last card": state.phase == "play" and state.players[state.turn].in_foot and held == 1,
        "may ask": state.phase == "play" and hf.Ask() in hf.legal_moves(state),
        "may take": state.phase == "draw" and len(hf.legal_moves(state)) > 1,
        "asking": state.phase is hf.Phase.ANSWER,
        "a no": state.permission is False,
        "going out": finished and state.finished_rounds[-1].out_seat is not None,
        "empty stock": finished and state.finished_rounds[-1].out_seat is None,
        "floating": not finished and not all(player.hand for player in state.players),
        "waiting cards": state.claimed,
        "waiting fill": state.fill_due,
        "short stock": not finished and len(state.stock) < state.rules.draw_count,
        "reshuffle": state.reshuffles_used,
        "laid three": team.red_threes,
        "game over": state.is_over,
    }
    return {name for name, is_so in reached.items() if is_so}
