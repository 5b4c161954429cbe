"""The calls that `slow_inputs` times on each large table that loads."""

from collections import Counter
from contextlib import suppress
from functools import partial

import handfoot as hf
from handfoot.bots import HeuristicBot, PassiveBot, RandomBot

MOST_CARDS = 150
CALLS = ("legal_moves", "check", "plans", "arrange", "bots")


def cards_in_reach(state):
    """The hand, with the cards that wait for it or that taking the pile would bring."""
    pile = state.pile if state.phase == "draw" else ()
    return state.players[state.turn].hand + state.claimed + pile


def laid_out(state, rng):
    """Arguments for `arrange`: as many of the cards as fit, in groups that are mostly books."""
    rules, cards = state.rules, list(cards_in_reach(state))
    rng.shuffle(cards)
    wilds = [card for card in cards if card.is_wild]
    naturals = [card for card in cards if not card.is_wild and card.rank is not hf.Rank.THREE]
    melds = state.teams[rules.team_of(state.turn)].melds
    size = rng.choice([rules.book_size] * 3 + [3, 2 * rules.book_size, MOST_CARDS])
    each = rng.choice([0, 1, 1, 2, 3, size])
    lay, add = [], {}

    def filled(rank, start, wanted):
        """Cards that bring a meld to a length, with no more wilds than the scorekeeper accepts."""
        own = [card for card in naturals if card.rank is rank]
        for count in range(min(each, len(wilds), wanted), -1, -1):
            group = own[: wanted - count] + wilds[:count]
            with suppress(hf.InvalidStateError):
                hf.score_team(rules, melds=[[*start, *group]])
                for card in group:
                    (wilds if card.is_wild else naturals).remove(card)
                return group
        return []

    for index, meld in enumerate(melds[:40]):
        if meld.rank and not meld.book:
            add[index] = filled(meld.rank, meld.cards, rules.book_size - len(meld.cards))
    for rank in Counter(card.rank for card in naturals):
        while len(lay) < 60 and (group := filled(rank, (), size)):
            lay.append(group)
            if rules.second_meld == "never" or not hf.score_team(rules, melds=[group]).books:
                break
    discard = rng.choice([None, *(naturals + wilds)[:1]])
    return {
        "lay": lay,
        "add": {at: group for at, group in add.items() if group},
        "discard": discard,
    }


def calls(state, rng):
    """Each call to time, by its name in `CALLS`."""
    if state.to_act is None or len(cards_in_reach(state)) > MOST_CARDS:
        return
    seen = hf.view(state, state.to_act)
    yield "legal_moves", partial(hf.legal_moves, state)
    layout = laid_out(state, rng)
    for move in [hf.Ask(), *map(hf.Lay, layout["lay"][:1]), *map(hf.Discard, seen.hand[-1:])]:
        yield "check", partial(hf.check, state, move)
    yield "plans", partial(hf.plan_opening, state)
    yield "plans", partial(hf.plan_going_out, state)
    yield "arrange", partial(hf.arrange, state, **layout)
    for bot in HeuristicBot(0), rng.choice([RandomBot, PassiveBot])(0):
        yield "bots", partial(bot.choose, seen)
