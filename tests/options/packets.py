"""The packets between the hand and the foot, and what brings them up."""

import handfoot as hf
from tests.options.scenario import FOURS, cards, play, scenario, verdict

KNEES = {0: ["8C 8D 8H"], 2: ["9C 9D 9H"]}


@scenario(
    "extra_packets",
    {sizes: {sizes} for sizes in [(), (2, 30), (30, 2), (5, 5, 4), *zip(range(2, 31))]},
    decks=6,
)
def everyone_is_dealt_the_packets(rules):
    return {tuple(map(len, player.packets)) for player in hf.new_game(rules, seed=1).players}


@scenario("extra_packets", {(): [11], (3,): [3, 11], (4, 2, 3): [4, 2, 3, 11]})
def the_packets_come_in_order_and_the_foot_last(rules):
    def comes_after(played):
        down = [cards("K", size) for size in rules.extra_packets[played:]]
        state = hf.position(rules, hands={0: "4S"}, packets={0: down}, melds={0: [FOURS]})
        player = play(state, "add 4S to #0").players[0]
        assert player.in_foot == (not down)
        return len(player.hand)

    return [comes_after(played) for played in range(len(rules.extra_packets) + 1)]


def packets_down(state, seat):
    player = state.players[seat]
    return len(player.packets) + (not player.in_foot)


@scenario(
    "packet_pickup",
    {
        ("empty_hand",): [(2, 2), (2, 2)],
        ("own_book",): [(1, 2), (0, 2)],
        ("team_book",): [(1, 1), (0, 0)],
        ("own_book", "empty_hand"): [(1, 2), (1, 2)],
        ("team_book", "empty_hand"): [(1, 1), (1, 1)],
        ("team_book", "own_book"): [(1, 1), (0, 1)],
    },
    extra_packets=(3,),
)
def what_two_partners_have_down_as_one_closes_two_books(rules):
    melds = {0: [cards("K", 6), cards("Q", 6)]}
    state = hf.position(rules, hands={0: "KS QS 5C 6C"}, packets=KNEES, melds=melds)
    first = play(state, "add KS to #0")
    second = play(first, "add QS to #1")
    return [(packets_down(at, 0), packets_down(at, 2)) for at in (first, second)]


@scenario("packet_pickup", {("empty_hand",): "ok", ("own_book",): "packet_locked"})
def melding_the_whole_hand_with_no_book(rules):
    return verdict(hf.position(rules, hands={0: "4S 4S"}, melds={0: [FOURS]}), "add 4S 4S to #0")


def after_melding_the_hand(rules, hand="4S", melds=(FOURS,), **more):
    state = hf.position(rules, hands={0: hand}, melds={0: melds}, **more)
    move = f"add {hand} to #0"
    return play(state, move).to_act if verdict(state, move) == "ok" else verdict(state, move)


@scenario("packet_ends_turn", {False: [0, "books_missing"], True: [1, 1]})
def who_acts_after_the_hand_is_melded_before_a_foot_and_before_a_single_card(rules):
    return [after_melding_the_hand(rules), after_melding_the_hand(rules, feet={0: "9C"})]


@scenario(
    "packet_ends_turn",
    {False: [0, 0], True: [0, 1]},
    extra_packets=(3,),
    packet_pickup=("own_book", "empty_hand"),
)
def only_a_packet_that_an_empty_hand_brings_ends_the_turn(rules):
    knee = after_melding_the_hand(rules, "KS", [cards("K", 6)])
    return [knee, after_melding_the_hand(rules, packets={0: []})]
