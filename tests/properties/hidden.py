"""Twin states: the same to one viewer, and different in every card hidden from them."""

import attrs

from tests.properties.invariants import packets_down
from tests.properties.listing import RED_THREES


def twin(state, viewer, rng):
    """The state with another seed, and with the cards that the viewer cannot see shuffled."""
    other = _shuffled(state, rng, _hidden_places(state, viewer))
    return attrs.evolve(other, seed=rng.getrandbits(200))


def twin_for_move(state, move_cards, after, viewer, rng):
    """A twin in which the mover still holds the cards played, and the move shows the same cards.

    A move shows a seat what it brings to their hand, and everyone the red threes that it lays.
    """
    mover, hidden, packets = state.turn, _hidden_places(state, viewer), _packets(state)
    is_reshuffled = after.reshuffles_used != state.reshuffles_used
    drawn = len(state.stock) if is_reshuffled else len(state.stock) - len(after.stock)
    lifted = [
        (down, seat)
        for seat, (was, now) in enumerate(zip(state.players, after.players, strict=True))
        for down in range(packets_down(now), packets_down(was))
    ]
    from_stock = [("stock", i) for i in range(drawn)]
    from_packets = [(name, i) for name in lifted for i in range(len(packets[name]))]
    brought = from_stock + from_packets
    laid = RED_THREES if state.rules.red_threes == "laid" else ()

    kept = {(name, i) for name, i in brought if packets[name][i] in laid}
    kept |= {(name, i) for name, i in from_packets if name[1] == viewer}
    if viewer in [mover, *(seat for _, seat in lifted)]:
        kept |= {
            (name, i) for name, i in from_stock if state.stock[i] in after.players[viewer].hand
        }
    kept |= {(("hand", mover), i) for i, c in enumerate(packets["hand", mover]) if c in move_cards}
    other = _shuffled(state, rng, [p for p in hidden if p not in kept], no_laid_threes=brought)
    return other if is_reshuffled else attrs.evolve(other, seed=rng.getrandbits(200))


def _packets(state):
    """Every heap of hidden cards. A seat's packets are numbered back from its foot, which is 0."""
    packets = {"stock": list(state.stock)}
    for seat, player in enumerate(state.players):
        packets["hand", seat] = list(player.hand)
        for down, cards in enumerate([player.foot, *reversed(player.packets)]):
            packets[down, seat] = list(cards)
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
        attrs.evolve(
            player,
            hand=packets["hand", seat],
            packets=[packets[down, seat] for down in range(len(player.packets), 0, -1)],
            foot=packets[0, seat],
        )
        for seat, player in enumerate(state.players)
    ]
    return attrs.evolve(state, players=players, stock=packets["stock"])
