"""Positions near the hard parts of the game, which dealt games reach too seldom."""

from collections import Counter
from contextlib import suppress

import attrs

import handfoot as hf
from tests.oracle.books import book_count
from tests.oracle.cards import names
from tests.oracle.house import house
from tests.oracle.melds import NEW, melds_of
from tests.oracle.packets import books_awaited, is_locked, ways_so_far
from tests.properties.dealer import Dealer
from tests.properties.invariants import packets_down


def near_the_minimum(dealer):
    hand = dealer.some(2, dealer.rng.choice([5, 11]))
    return dealer.position(
        dealer.minimum_near(hand + dealer.take(dealer.ranks[:1])),
        hands={dealer.seat: hand},
        **short_packets(dealer, [dealer.seat], len(dealer.house.extra_packets) + 1),
    )


def short_packets(dealer, seats, down):
    """Short packets for these seats, with red threes in them."""
    least = 2 if dealer.house.extra_packets or is_locked(dealer.house, 1) else 1
    return {
        "packets": {s: [dealer.some(2, 3, red_threes=True) for _ in range(1, down)] for s in seats},
        "feet": {s: dealer.some(least, 2, red_threes=True) for s in seats},
    }


def with_books(dealer, melds, count):
    """These melds, and as many more books as it takes to have so many."""
    shapes = [NEW.plus(names(cards)) for cards in melds]
    lacking = count - book_count(dealer.house, shapes)
    for rank in ("4", "6", "8", "9")[: max(0, lacking)]:
        dealer.lay(melds, rank, dealer.house.book_size, "red")
    return dealer.on_the_table(melds)


def near_a_packet(dealer):
    """A few cards in the hand, and melds that are close to the book that may release a packet."""
    return before_a_packet(dealer, dealer.melds(), dealer.some(1, 4))


def before_a_packet(dealer, melds, hand, **setup):
    rules, rng = dealer.house, dealer.rng
    down = rng.randint(1, len(rules.extra_packets) + 1)
    passed = books_awaited(rules, down + 1)
    if ways_so_far(rules, down)[-1] == "team_book" or rng.random() < 0.3:
        melds = [cards[: max(3, rules.book_size - rng.randint(1, 2))] for cards in melds]
    closes = "own_book" in rules.packet_pickup and rng.random() < 0.7
    return dealer.position(
        melds=with_books(dealer, melds, passed),
        hands={dealer.seat: hand},
        books_closed={dealer.seat: passed} if closes else {},
        **short_packets(dealer, [dealer.seat, *dealer.partners[: rng.randint(0, 1)]], down),
        **setup,
    )


def near_going_out(dealer):
    return in_the_foot(dealer, dealer.melds(), dealer.some(0, dealer.rng.choice([3, 5, 9])))


def with_black_threes(dealer):
    hand = dealer.threes("black", dealer.rng.choice([2, 3, 3, 3, 4, 5])) + dealer.some(0, 3)
    if dealer.rng.random() < 0.2:
        return dealer.position(melds={dealer.team: dealer.melds()}, hands={dealer.seat: hand})
    return in_the_foot(dealer, dealer.melds(shortfalls=[0, 0, 0, 1]), hand)


def unpicked_books(dealer):
    """The books needed, with cards taken back into the hand: there is a way out, or nearly."""
    rng, hand, melds = dealer.rng, [], []
    books = dealer.melds(shortfalls=[0])
    for cards in rng.sample(books, len(books)):
        room = 10 - len(hand) if melds else min(10, len(cards) - 3)
        count = min(rng.choice([0, 1, 1, 2, 3, 4, len(cards)]), room, len(cards))
        kept = rng.sample(cards, len(cards) - count)
        if len(kept) < 3:
            kept = [] if len(cards) <= room else cards
        hand += (Counter(cards) - Counter(kept)).elements()
        melds += [kept] * bool(kept)
    return in_the_foot(dealer, melds, hand + dealer.some(0, 2))


def in_the_foot(dealer, melds, hand, **setup):
    rng = dealer.rng
    seats = [dealer.seat, *(seat for seat in dealer.partners if rng.random() < 0.8)]
    if dealer.asks and not setup and rng.random() < 0.3:
        setup = {"phase": "play", "permission": rng.random() < 0.6}
    return dealer.position(
        melds=with_books(dealer, melds, books_awaited(dealer.house, 1)),
        hands={dealer.seat: hand},
        feet=dict.fromkeys(seats, ""),
        **setup,
    )


def unopened_in_the_foot(dealer):
    hand = dealer.some(1, dealer.rng.choice([3, 10]))
    return lifted(dealer.position(dealer.minimum_near(hand), hands={dealer.seat: hand}))


def lifted(state):
    """As if each packet had been discarded away. `position` cannot say this, but a save can."""
    players, player = list(state.players), state.players[state.turn]
    players[state.turn] = hf.Player(hand=player.hand, foot=(), in_foot=True)
    stock = sum(player.packets, state.stock) + player.foot
    return hf.from_json(hf.State, hf.to_json(attrs.evolve(state, players=players, stock=stock)))


def opening_by_a_pickup(dealer):
    """The minimum takes the claim and most of the hand, so that few cards are left over."""
    rng, (claim, claimed, pile) = dealer.rng, dealer.claim()
    more = dealer.take([rng.choice(dealer.ranks)] * rng.choice([0, 1, 3, 3, 4]))
    hand = claim + more + dealer.some(0, 2)
    state = dealer.position(
        dealer.minimum_near(claim + claimed + more + rng.choice([[], hand[-1:]]), spare=1),
        hands={dealer.seat: hand},
        pile=pile,
        phase="draw",
        **short_packets(dealer, [dealer.seat], len(dealer.house.extra_packets) + 1),
    )
    may_be_in_foot = not books_awaited(dealer.house, 1)
    return lifted(state) if may_be_in_foot and rng.random() < 0.5 else state


def taking_with_few_cards(dealer):
    (claim, _, pile), kind = dealer.claim(), dealer.rng.choice([in_the_foot, before_a_packet])
    return kind(dealer, dealer.melds(), claim + dealer.some(0, 2), pile=pile, phase="draw")


def just_gone_out(dealer):
    """A player discards a last card, and under `last_turns` the others have few cards to play."""
    rules, rng, seats = dealer.rules, dealer.rng, range(dealer.rules.players)
    (last,), awaited = dealer.take(rng.choices(["4", "9", "J"])), books_awaited(dealer.house, 1)
    melds = with_books(dealer, dealer.melds(shortfalls=[0]), awaited)
    following = rules.team_of((dealer.seat + 1) % rules.players)
    melds[following] = with_books(dealer, dealer.melds(), awaited)[dealer.team]
    opened = [seat for seat in seats if melds[rules.team_of(seat)]]
    state = dealer.position(
        melds=melds,
        hands={**{seat: dealer.some(1, 2) for seat in opened}, dealer.seat: [last]},
        feet={seat: "" for seat in opened if seat == dealer.seat or rng.random() < 0.8},
        phase="play",
        permission=dealer.asks or None,
        stock=dealer.some(2, 8, red_threes=True),
    )
    return hf.apply(state, hf.Discard(last))


KINDS = (near_the_minimum, near_going_out, unpicked_books, near_a_packet, unopened_in_the_foot)


def kinds_for(rules):
    has_packets = bool(rules.extra_packets) or set(rules.packet_pickup) != {"empty_hand"}
    return [
        *KINDS,
        *[near_a_packet] * 2 * has_packets,
        *[opening_by_a_pickup, opening_by_a_pickup, taking_with_few_cards]
        * bool(rules.pickup_size),
        *[with_black_threes] * 3 * (rules.meld_threes == "going_out"),
        *[just_gone_out] * (3 if rules.last_turns else 1),
    ]


def has_earned_packets(state, seat):
    """`position` does not ask whether a seat's team has the books that released its packets."""
    rules, team = house(state.rules, state.round), state.teams[state.rules.team_of(seat)]
    awaited = books_awaited(rules, packets_down(state.players[seat]) + 1)
    return book_count(rules, melds_of(team)) >= awaited


def situation(rules, rng, kind=None):
    """A position of one kind or of any, or a fresh deal if the rules leave no room for one."""
    for _ in range(20):
        with suppress(hf.HandFootError):
            state = (kind or rng.choice(kinds_for(rules)))(Dealer(rules, rng))
            if all(has_earned_packets(state, seat) for seat in range(rules.players)):
                return state
    return hf.new_game(rules, seed=rng.getrandbits(32))


def keen_move(at, rng):
    """A legal move, with a taste for melding, taking and asking."""
    moves = hf.legal_moves(at)
    if hf.Ask() in moves and rng.random() < 0.5:
        return hf.Ask()
    tries = rng.choices(moves, k=1 if rng.random() < 0.1 else 3 * min(len(moves), 20))
    return next((m for m in tries if not isinstance(m, hf.Draw | hf.Discard)), tries[0])


def rest_of_turn(state, rng):
    """This state and those after it in the turn, or in the last turns of the round."""
    seat, is_last = state.turn, state.out_seat is not None
    while (state.turn == seat or is_last) and not state.round_is_over:
        yield state
        state = hf.apply(state, keen_move(state, rng))
    yield state


def on_a_yes(state):
    """The state once every partner has said yes, or as it is if the player may not ask."""
    state = state if hf.check(state, hf.Ask()) else hf.apply(state, hf.Ask())
    while state.phase == "answer":
        state = hf.apply(state, hf.Answer(True))
    return state
