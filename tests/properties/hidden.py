"""Twin states: the same to one viewer, and different in every card hidden from them."""

import attrs

from tests.properties.invariants import RED_THREES


def twin(state, viewer, rng):
    """The state with another seed, and with the cards that the viewer cannot see shuffled."""
    other = _shuffled(state, rng, _hidden_places(state, viewer))
    return attrs.evolve(other, seed=rng.getrandbits(200))


def twin_for_move(state, move_cards, after, viewer, rng):
    """A twin in which the mover still holds the cards played, and the move shows the same cards.

    A move shows the mover what it brings to their hand, and everyone the red threes that it lays.
    """
    mover, hidden = state.turn, _hidden_places(state, viewer)
    is_reshuffled = after.reshuffles_used != state.reshuffles_used
    drawn = len(state.stock) if is_reshuffled else len(state.stock) - len(after.stock)
    brought = [("stock", i) for i in range(drawn)]
    if after.players[mover].in_foot:
        brought += [(("foot", mover), i) for i in range(len(state.players[mover].foot))]
    packets, laid = _packets(state), RED_THREES if state.rules.red_threes == "laid" else ()

    kept = {(name, i) for name, i in brought if viewer == mover or packets[name][i] in laid}
    kept |= {(("hand", mover), i) for i, c in enumerate(packets["hand", mover]) if c in move_cards}
    other = _shuffled(state, rng, [p for p in hidden if p not in kept], no_laid_threes=brought)
    return other if is_reshuffled else attrs.evolve(other, seed=rng.getrandbits(200))


def _packets(state):
    packets = {"stock": list(state.stock)}
    for seat, player in enumerate(state.players):
        packets["hand", seat], packets["foot", seat] = list(player.hand), list(player.foot)
    return packets


def _hidden_places(state, viewer):
    """Each is a packet and an index. Once the round is over, only the stock stays face down."""
    packets = _packets(state)
    names = ["stock"] if state.round_is_over else [n for n in packets if n != ("hand", viewer)]
    return [(name, i) for name in names for i in range(len(packets[name]))]


def _shuffled(state, rng, places, no_laid_threes=()):
    packets, laid = _packets(state), RED_THREES if state.rules.red_threes == "laid" else ()
    cards = rng.sample([packets[name][i] for name, i in places], len(places))
    cards.sort(key=lambda card: card in laid)
    # The red threes come last, and so do the places where they may lie.
    places = rng.sample(places, len(places))
    places.sort(key=lambda place: place[0][0] != "hand" and place not in no_laid_threes)
    for (name, i), card in zip(places, cards, strict=True):
        packets[name][i] = card
    players = [
        attrs.evolve(player, hand=packets["hand", seat], foot=packets["foot", seat])
        for seat, player in enumerate(state.players)
    ]
    return attrs.evolve(state, players=players, stock=packets["stock"])
