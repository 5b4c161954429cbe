"""The table, the deal and the stock."""

import handfoot as hf
from tests.options.scenario import (
    FOURS,
    NATURALS,
    NO_QUOTA,
    OK,
    hand_of,
    idle_turn,
    play,
    scenario,
    verdict,
)

SMALL = {"players": 2, "decks": 1, **NO_QUOTA}


def dealt(rules):
    state = hf.new_game(rules, seed=1)
    return [*state.stock, *state.pile, *(c for p in state.players for c in p.hand + p.foot)]


def seats_that_share_a_meld(rules):
    def may_add(seat):
        state = hf.position(rules, melds={0: [FOURS]}, hands={seat: "4S 9C 9D"}, turn=seat)
        return verdict(state, "add 4S to #0") == OK

    return [seat for seat in range(rules.players) if may_add(seat)]


@scenario("players", {n: n for n in range(2, 13)})
def the_turn_comes_back_after_everyone_has_played(rules):
    state, turns = idle_turn(hf.new_game(rules, seed=1)), 1
    while state.turn != 0:
        state, turns = idle_turn(state), turns + 1
    return turns


@scenario(
    "teams",
    {2: [0, 2, 4, 6, 8, 10], 3: [0, 3, 6, 9], 4: [0, 4, 8], None: [0, 6], 12: [0]},
    players=12,
)
def partners_share_their_melds(rules):
    return seats_that_share_a_meld(rules)


@scenario("teams", {None: [0, 2], "solo": [0]})
def four_may_play_alone(rules):
    return seats_that_share_a_meld(rules)


@scenario("decks", {n: 54 * n for n in range(1, 21)}, players=2, **NO_QUOTA)
def every_deck_is_dealt(rules):
    return len(dealt(rules))


@scenario("decks", {None: 54 * 5, 4: 54 * 4}, extra_decks=1)
def a_number_of_decks_overrides_the_extra_ones(rules):
    return len(dealt(rules))


@scenario("extra_decks", {n: 216 + 54 * n for n in range(9)})
def extra_decks_join_one_a_player(rules):
    return len(dealt(rules))


@scenario("extra_decks", {None: 54 * 6, 0: 54 * 3}, players=3)
def each_side_has_two_decks_unless_the_extra_ones_are_counted(rules):
    return len(dealt(rules))


@scenario("jokers_per_deck", {n: 4 * n for n in range(5)})
def four_decks_bring_their_jokers(rules):
    return dealt(rules).count(hf.parse_card("JK"))


@scenario("hand_size", {n: {n} for n in range(2, 31)})
def everyone_is_dealt_a_hand(rules):
    return {len(player.hand) for player in hf.new_game(rules, seed=1).players}


@scenario("foot_size", {n: {n} for n in range(2, 31)})
def everyone_is_dealt_a_foot(rules):
    return {len(player.foot) for player in hf.new_game(rules, seed=1).players}


@scenario("first_player", {"dealer": (0, 1), "left_of_dealer": (1, 2)})
def who_starts_the_first_two_rounds(rules):
    last_turn = hf.position(rules, hands={0: "9C 9D"}, stock_size=0)
    return hf.new_game(rules, seed=1).turn, play(last_turn, "discard 9C", "deal").turn


@scenario("upcard", {False: (0, 128), True: (1, 127)})
def the_pile_and_the_stock_after_the_deal(rules):
    state = hf.new_game(rules, seed=1)
    return len(state.pile), len(state.stock)


@scenario(
    "upcard_rejects",
    {
        (): {"2", "joker", "3D", "3H", "3C", "3S"},
        ("wild",): {"3D", "3H", "3C", "3S"},
        ("red_three",): {"2", "joker", "3C", "3S"},
        ("black_three",): {"2", "joker", "3D", "3H"},
        ("wild", "red_three", "black_three"): set(),
    },
    upcard=True,
    **SMALL,
)
def the_wilds_and_threes_that_are_turned_up_in_many_deals(rules):
    upcards = {hf.new_game(rules, seed=seed).pile[0] for seed in range(250)}
    return {c.rank if c.is_wild else str(c) for c in upcards if c.is_wild or c.rank == "3"}


@scenario(
    "upcard_rejects",
    {(): set()} | {(rank,): {rank} for rank in NATURALS},
    upcard=True,
    **SMALL,
)
def the_natural_ranks_that_are_never_turned_up(rules):
    return set(NATURALS) - {hf.new_game(rules, seed=seed).pile[0].rank for seed in range(80)}


@scenario("draw_count", {n: 11 + n for n in range(1, 5)})
def the_hand_after_a_draw(rules):
    return len(play(hf.new_game(rules, seed=1), "draw").players[0].hand)


@scenario("reshuffles", {0: 10} | {n: 10 + 9 * n for n in range(1, 11)}, draw_count=1, **SMALL)
def the_turns_that_a_stock_of_ten_lasts(rules):
    state, turns = hf.new_game(rules, seed=1), 0
    while state.phase == "draw":
        state, turns = idle_turn(state), turns + 1
    return turns


@scenario("draw_from_pile", {False: "pickup_not_allowed", True: ("5C 9S KC", 1)})
def the_hand_and_the_pile_after_drawing_the_top_discard(rules):
    state = hf.position(rules, hands={0: "5C"}, pile="7D 9S", stock="KC AC", phase="draw")
    if (reason := verdict(state, "draw pile")) != OK:
        return reason
    drawn = play(state, "draw pile")
    return hand_of(drawn), len(drawn.pile)


@scenario("short_stock", {"end": [], "draw_rest": [1, 0]})
def the_cards_drawn_from_a_stock_of_one(rules):
    state, drawn = play(hf.position(rules, hands={0: "9C 9D"}, stock_size=1), "discard 9C"), []
    while not state.finished_rounds:
        seat, held = state.turn, len(state.players[state.turn].hand)
        state = play(state, "draw")
        drawn.append(len(state.players[seat].hand) - held)
        if not state.finished_rounds:
            state = hf.apply(state, hf.Discard(state.players[seat].hand[0]))
    return drawn
