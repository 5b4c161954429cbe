"""Hold a verdict to the moves that are really listed: `in` would only ask the checker again."""

from collections import Counter

import attrs

import handfoot as hf

RED_THREES = hf.parse_cards("3D 3H")


def hand_cards(move):
    return (move.card,) if isinstance(move, hf.Discard) else getattr(move, "cards", ())


def up_to_suits(move):
    """What melding moves that differ only in suits have in common. A three's colour matters."""
    if not hasattr(move, "cards"):
        return move
    ranks = sorted((card.rank, card in RED_THREES) for card in move.cards)
    return type(move), tuple(ranks), getattr(move, "meld", None), getattr(move, "depth", None)


def check_listing(state, move, is_legal):
    """Iterating over the legal moves meets this one, in some suits, exactly if it is legal."""
    moves = hf.legal_moves(state)
    assert (move in moves) == is_legal, f"`in` is wrong about {move}"
    if state.is_over or Counter(hand_cards(move)) - Counter(state.players[state.to_act].hand):
        assert not is_legal, f"{move} cannot be played"
        return
    listed = set(map(up_to_suits, moves))
    if is_legal and getattr(move, "depth", None) and up_to_suits(move) not in listed:
        full = attrs.evolve(move, depth=None)  # The full pickup is listed under one spelling.
        assert hf.apply(state, move) == hf.apply(state, full), f"{move} is not listed"
        move = full
    assert (up_to_suits(move) in listed) == is_legal, f"{move} is listed wrongly"
