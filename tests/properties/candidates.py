"""Moves to try in a position: all that could be legal, and some that only come close."""

from itertools import product

import handfoot as hf
from tests.properties.invariants import FACES, JOKER
from tests.properties.listing import check_listing, hand_cards

CARDLESS = (hf.Draw(), hf.Ask(), hf.Answer(True), hf.Answer(False), hf.Deal())


def plausible_moves(view, rng):
    """Every move whose cards are held and whose ranks do not clash, once, in any suits held."""
    melds = view.teams[view.rules.team_of(view.turn)].melds
    held = {rank: [] for rank in hf.Rank}
    for card in rng.sample(view.hand, len(view.hand)):
        held[card.rank].append(card)
    twos, jokers = held.pop(hf.Rank.TWO), held.pop(hf.Rank.JOKER)
    wilds = [twos[:t] + jokers[:j] for t in range(len(twos) + 1) for j in range(len(jokers) + 1)]
    naturals = [cards[: n + 1] for cards in held.values() for n in range(len(cards))]

    moves = [*CARDLESS, *map(hf.Discard, dict.fromkeys(view.hand))]
    for some, others in product([[], *naturals], wilds):
        cards = some + others
        fitting = [i for i, meld in enumerate(melds) if not some or meld.rank is some[0].rank]
        if view.phase is hf.Phase.PLAY:
            moves += [hf.Lay(cards), *(hf.Add(cards, index) for index in fitting)]
        elif view.phase is hf.Phase.DRAW and len(cards) <= 3:
            moves += [hf.Take(cards, index) for index in (None, *fitting)]
    return moves


def near_misses(view, rng, count, plausible=None):
    """Plausible moves with a card more, fewer or changed, another meld, or another verb."""
    melds = len(view.teams[view.rules.team_of(view.turn)].melds)
    moves = []
    for move in rng.choices(plausible or plausible_moves(view, rng), k=count):
        cards = [card for card in hand_cards(move) if rng.random() < 0.85]
        if rng.random() < 0.4:
            cards.append(
                rng.choice(view.hand if view.hand and rng.random() < 0.8 else [*FACES, JOKER])
            )
        index = rng.choice([*range(-1, melds + 1), getattr(move, "meld", None) or 0])
        verbs = [hf.Lay(cards), hf.Add(cards, index), hf.Take(cards), hf.Take(cards, index)]
        weights = (1, 1, 4, 4) if view.phase is hf.Phase.DRAW else (4, 8, 1, 1)
        moves += rng.choices(verbs, weights)
    return [*moves, hf.Discard(rng.choice(FACES))]


def some_moves(view, rng, count):
    """So many legal moves, so many plausible ones in other suits, and so many near misses."""
    legal = rng.choices(hf.legal_moves(view) or CARDLESS, k=count)
    plausible = plausible_moves(view, rng)
    return legal + rng.choices(plausible, k=count) + near_misses(view, rng, count, plausible)


def check_one_truth(state, move):
    """Every way to ask about a move gives the same verdict. Return its reason, if it is refused."""
    seen, violation = hf.view(state, state.to_act), hf.check(state, move)
    assert hf.check(seen, move) == hf.check(state, move, seat=state.to_act) == violation
    assert (move in hf.legal_moves(seen)) == (violation is None)
    check_listing(state, move, violation is None)
    try:
        after, refusal = hf.apply(state, move), None
    except hf.IllegalMoveError as error:
        after, refusal = None, error.violation
    assert refusal == violation
    assert violation or after.ply == state.ply + 1
    return violation and violation.reason
