"""Moves to try in a position: all that could be legal, and some that only come close."""

from collections import defaultdict
from itertools import product

import handfoot as hf
from tests.oracle.cards import THREES, WILDS, name
from tests.oracle.house import house
from tests.oracle.shuffling import FACES, JOKER
from tests.properties.listing import check_listing, hand_cards

CARDLESS = (
    hf.Draw(),
    hf.Draw(from_pile=True),
    hf.Ask(),
    hf.Answer(True),
    hf.Answer(False),
    hf.Deal(),
)


def plausible_moves(view, rng):
    """Every move whose cards are held and whose ranks do not clash, once, in any suits held."""
    melds = view.teams[view.rules.team_of(view.turn)].melds
    held = defaultdict(list)
    for card in rng.sample(view.hand, len(view.hand)):
        held[name(card)].append(card)

    def mixtures(*kinds):
        one, other = (held.pop(kind, []) for kind in kinds)
        return [one[:m] + other[:n] for m in range(len(one) + 1) for n in range(len(other) + 1)]

    wilds, threes = mixtures(*WILDS), mixtures(*THREES)[1:]
    naturals = threes + [cards[: n + 1] for cards in held.values() for n in range(len(cards))]
    moves = [*CARDLESS, *map(hf.Discard, dict.fromkeys(view.hand))]
    for some, others in product([[], *naturals], wilds):
        cards = some + others
        fitting = [i for i, meld in enumerate(melds) if not some or meld.rank is some[0].rank]
        if view.phase is hf.Phase.PLAY:
            moves += [hf.Lay(cards), *(hf.Add(cards, index) for index in fitting)]
        elif view.phase is hf.Phase.DRAW and len(cards) <= 2:
            moves += [hf.Take(cards, *way) for way in product((None, *fitting), depths(view))]
    return moves


def depths(view):
    size = house(view.rules, view.round).pickup_size
    deepest = len(view.pile) if size == "all" else min(size, len(view.pile) + 1)
    return [None, *range(1, deepest + 1)] if view.rules.smaller_pickups else [None]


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
        depth = rng.randint(0, len(view.pile) + 2) if rng.random() < 0.25 else None
        verbs = [hf.Lay(cards), hf.Add(cards, index)]
        verbs += [hf.Take(cards, None, depth), hf.Take(cards, index, depth)]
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
