"""Going out, and the end of the game."""

import handfoot as hf
from tests.options.scenario import (
    BOOK_RANKS,
    FOURS,
    MOST,
    NO_QUOTA,
    OK,
    UNASKED,
    cards,
    idle_round,
    idle_turn,
    in_foot,
    play,
    scenario,
    verdict,
    wilds,
)

TEN_BOOKS = {"permission": "none", "book_size": 4, "decks": 12}


def down_to_a_discard(rules, books):
    """The verdict on melding all but one card, which only a player who can go out may do."""
    return verdict(in_foot(rules, "4C 4D 4H 3C", books or ["AC AD AH"]), f"lay {FOURS}")


def books_to_go_out(rules, book):
    books = [book(rank) for rank in "56789TJQKA"]
    return next(n for n in range(11) if down_to_a_discard(rules, books[:n]) == OK)


@scenario("red_books_needed", {n: n for n in range(11)}, black_books_needed=0, **TEN_BOOKS)
def the_fewest_red_books_that_go_out(rules):
    return books_to_go_out(rules, lambda rank: cards(rank, 4))


@scenario("black_books_needed", {n: n for n in range(11)}, red_books_needed=0, **TEN_BOOKS)
def the_fewest_black_books_that_go_out(rules):
    return books_to_go_out(rules, lambda rank: cards(rank, 3) + " JK")


@scenario("wild_books_needed", {n: n for n in range(11)}, wild_melds=True, **NO_QUOTA, **TEN_BOOKS)
def the_fewest_wild_books_that_go_out(rules):
    return books_to_go_out(rules, lambda _: wilds(4))


@scenario(
    "red_counts_as_black",
    {False: ("books_missing", "books_missing"), True: ("books_missing", OK)},
    red_books_needed=1,
    black_books_needed=1,
    permission="none",
)
def one_red_book_and_two_for_a_red_and_a_black(rules):
    kings, queens = cards("K", 7), cards("Q", 7)
    return down_to_a_discard(rules, [kings]), down_to_a_discard(rules, [kings, queens])


@scenario(
    "rank_books_needed",
    [({}, 0)] + [({"7": n}, n) for n in range(1, 11)],
    **NO_QUOTA,
    **TEN_BOOKS,
)
def the_fewest_books_of_sevens_that_go_out(rules):
    return books_to_go_out(rules, lambda _: cards("7", 4))


@scenario(
    "rank_books_needed",
    [({}, BOOK_RANKS)] + [({rank: 1}, [rank]) for rank in BOOK_RANKS],
    meld_threes="always",
    **UNASKED,
)
def the_ranks_whose_book_goes_out(rules):
    def goes_out(rank):
        return verdict(in_foot(rules, "2C 9C", [cards(rank, 7), FOURS]), "add 2C to #1") == OK

    return [rank for rank in BOOK_RANKS if goes_out(rank)]


@scenario(
    "rank_books_needed",
    [({}, {"none", "once", "twice"}), ({"7": 0}, {"none"}), ({"7": 1}, set())],
    red_books_needed=1,
    black_books_needed=0,
    permission="none",
)
def sevens_that_are_set_apart_fill_no_red_place(rules):
    sevens, kings = cards("7", 7), cards("K", 7)
    tables = {"none": [kings], "once": [sevens], "twice": [sevens, sevens]}
    return {name for name, books in tables.items() if down_to_a_discard(rules, books) == OK}


@scenario(
    "rank_wilds",
    [({}, (False, True)), ({"7": "counted"}, (True, False))],
    rank_books_needed={"7": 1},
    red_books_needed=0,
    black_books_needed=1,
    permission="none",
)
def black_sevens_as_the_book_of_sevens_and_as_the_black_book(rules):
    black = cards("7", 6) + " JK"
    tables = [black, cards("K", 6) + " JK"], [black, cards("7", 7)]
    return tuple(down_to_a_discard(rules, books) == OK for books in tables)


@scenario(
    "wild_counts_as",
    {"none": set(), "red": {"red"}, "black": {"black"}},
    wild_melds=True,
    wild_books_needed=1,
    red_books_needed=1,
    black_books_needed=1,
    permission="none",
)
def the_colour_that_a_spare_wild_book_stands_in_for(rules):
    others = {"red": cards("K", 6) + " JK", "black": cards("K", 7)}
    assert all(down_to_a_discard(rules, [wilds(7), book]) != OK for book in others.values())
    tables = {colour: [wilds(7), wilds(7), book] for colour, book in others.items()}
    return {colour for colour, books in tables.items() if down_to_a_discard(rules, books) == OK}


@scenario("last_turns", {False: ([], 0), True: ([1, 2, 3], 0)}, **UNASKED)
def who_plays_after_a_player_goes_out(rules):
    state, seats = play(in_foot(rules, "9C"), "discard 9C"), []
    while not state.finished_rounds:
        seats.append(state.turn)
        state = idle_turn(state)
    return seats, state.finished_rounds[0].out_seat


def ending(state, move):
    if (reason := verdict(state, move)) != OK:
        return reason
    after = play(state, move)
    return "out" if after.finished_rounds else f"seat {after.turn} to {after.phase}"


@scenario("final_discard", {"required": "discard_required", "optional": "out"}, **UNASKED)
def melding_the_last_cards(rules):
    return ending(in_foot(rules, "KC KD KH"), "lay KC KD KH")


@scenario(
    "final_discard",
    {"optional": ("seat 0 to play", "out"), "forbidden": ("discard_banned",) * 2},
    **UNASKED,
)
def discarding_the_last_card(rules):
    return ending(in_foot(rules, "9C 9D 9H 5S"), "lay 9C 9D 9H"), ending(
        in_foot(rules, "4S"), "discard 4S"
    )


@scenario(
    "permission",
    {"required": ("permission_needed", OK), "none": (OK, "permission_not_needed")},
    **NO_QUOTA,
)
def heading_out_unasked_and_asking(rules):
    state = in_foot(rules, "KC KD KH 3C")
    return verdict(state, "lay KC KD KH"), verdict(state, "ask")


@scenario(
    "partner_foot",
    {
        "ignored": [True, True, True],
        "picked_up": [False, True, True],
        "played": [False] * 2 + [True],
    },
    **UNASKED,
)
def going_out_as_the_partner_gets_further(rules):
    def after_partner(hand, *moves):
        state = hf.position(
            rules,
            hands={0: "KC KD", 2: hand, 3: "9C 9D"},
            feet={0: "", 2: "5C 6C 7C"},
            melds={0: [FOURS]},
            stock="8C 8D KH 3C",
            turn=2,
        )
        return play(state, *moves, "draw", "discard 9C", "draw")

    in_hand = after_partner("4S 9S", "discard 9S")
    picked_up = after_partner("9S", "discard 9S")
    played = after_partner("4S", "add 4S to #0", "discard 5C")
    return [verdict(state, "lay KC KD KH") == OK for state in (in_hand, picked_up, played)]


@scenario("floating", {False: "books_missing", True: "seat 1 to draw"})
def melding_the_last_cards_with_no_books(rules):
    return ending(in_foot(rules, "KC KD KH"), "lay KC KD KH")


@scenario("rounds", {n: n for n in (1, 2, 4, 5, 100)}, players=2, decks=1, draw_count=4, **NO_QUOTA)
def the_rounds_in_a_game(rules):
    state = idle_round(hf.new_game(rules, seed=1))
    while not state.is_over:
        state = idle_round(play(state, "deal"))
    return len(state.finished_rounds)


@scenario(
    "target_score",
    {
        None: [],
        MOST: [MOST],
        5000: [5000, MOST],
        0: [0, 4999, 5000, MOST],
        -MOST: [-1, 0, 4999, 5000, MOST],
    },
    players=2,
    decks=4,
    **NO_QUOTA,
)
def the_totals_that_end_the_game_in_its_first_round(rules):
    def ends_at(total):
        before = (total - 115, -2 * MOST)  # Three fours and going out make 115.
        return play(in_foot(rules, "3C", totals=before), "discard 3C").is_over

    return [total for total in (-1, 0, 4999, 5000, MOST) if ends_at(total)]
