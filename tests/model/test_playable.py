"""Combinations of options that are refused, each beside the nearest that is not."""

import pickle
import random
import re
from functools import cache
from itertools import combinations_with_replacement, product

import pytest

import handfoot as hf
from tests.model.refusing import refusal

NO_QUOTA = {"red_books_needed": 0, "black_books_needed": 0}
ONE_DECK = {"players": 2, "decks": 1, **NO_QUOTA}
WILDS = {"wild_melds": True}
NATURALS = ["4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
NO_WILDS = {"rank_wilds": dict.fromkeys(NATURALS, "never")}
ONE_MELD = {"opening_melds": "one"}
SMALL_BOOKS = {"book_size": 4, "min_naturals": 4}


def banning(condition, *spared):
    ranks = [rank for rank in ["3", *NATURALS, "wild"] if rank not in spared]
    return {"discard_bans": {rank: [condition] for rank in ranks}}


def taking(claim, target, **more):
    return {"pickup_size": 2, "pickup_with": [claim], "pickup_onto": [target], **more}


@pytest.mark.parametrize(
    ("playable", "change"),
    [
        ({"players": 6, "teams": 3}, {"teams": 4}),
        ({"teams": 4}, {"teams": 8}),
        ({**ONE_DECK, "hand_size": 14}, {"hand_size": 15}),
        ({"pickup_with": ()}, {"pickup_size": 1}),
        ({"wild_melds": True, "pickup_wilds": True}, {"wild_melds": False}),
        ({"wild_melds": True, "wild_books_needed": 1}, {"wild_melds": False}),
        ({"opening_minimums": [0]}, {"opening_minimums": []}),
        ({**ONE_DECK, "opening_minimums": [580]}, {"opening_minimums": [50, 581]}),
        ({"opening_thresholds": [1, 2, 3]}, {"opening_thresholds": [1, 2]}),
        ({"opening_thresholds": [1, 2, 3]}, {"opening_thresholds": [1, 2, 2]}),
        ({**ONE_DECK, "book_size": 4, "red_books_needed": 1}, {"book_size": 5}),
        ({**ONE_DECK, "black_books_needed": 2}, {"black_books_needed": 3}),
        ({"wild_melds": True, "wild_books_needed": 3}, {"wild_books_needed": 4}),
        ({"wild_melds": True, "wild_books_needed": 2}, {"second_meld": "never"}),
        ({"red_books_needed": 9, "second_meld": "never"}, {"red_books_needed": 10}),
    ],
    ids=str,
)
def test_one_step_from_playable_to_unplayable(playable, change):
    hf.Rules(**playable)
    assert set(change) <= set(refusal(**playable | change).options)


@pytest.mark.parametrize("more", [{"upcard": True}, {"red_threes": "laid"}, {"draw_count": 3}])
def test_the_deal_needs_cards_for_the_upcard_the_red_threes_and_a_draw_each(more):
    every_card_used = {**ONE_DECK, "hand_size": 14}
    assert len(hf.new_game(hf.Rules(**every_card_used), seed=1).stock) == 4
    assert "decks" in refusal(**every_card_used, **more).options


@pytest.mark.parametrize(
    ("playable", "change", "cause"),
    [
        ({**ONE_DECK, "extra_packets": [3]}, {"extra_packets": [2, 2]}, "Too few decks"),
        ({}, {"packet_pickup": []}, "at least one"),
        ({**WILDS, "wild_counts_as": "red"}, {"wild_melds": False}, "melds of wilds"),
        (
            {"meld_threes": "books", "pickup_threes": True, "pickup_size": 3},
            {"meld_threes": "going_out"},
            "A three",
        ),
        ({"draw_from_pile": True}, {"draw_count": 1}, "2 or more"),
        ({"pickup_size": 4, "smaller_pickups": [1, 3]}, {"pickup_size": 3}, "below the full"),
        ({"smaller_pickups": [30], "pickup_size": "all"}, {"pickup_size": 30}, "below"),
        (
            {**WILDS, "pickup_wilds": True, "pickup_with": ["mixed_wilds"]},
            {"pickup_wilds": False},
            "Two wilds",
        ),
        ({"pickup_onto": []}, {"pickup_size": 1}, "never be taken"),
        (
            taking("existing_meld", "new_meld", pickup_freeze=True),
            {"pickup_onto": ["book"]},
            "never be taken",
        ),
        (taking("natural_and_pile", "new_meld"), {"pickup_size": 1}, "never be taken"),
        (taking("existing_meld", "open_meld"), {"pickup_onto": ["new_meld"]}, "never be taken"),
        *[
            ({"meld_threes": allows, name: {"3": value}}, {"meld_threes": bars}, "hrees")
            for name, value, allows, bars in [
                ("card_values", 15, "going_out", "never"),
                ("rank_bonuses", 15, "going_out", "never"),
                ("rank_books_needed", 1, "books", "going_out"),
                ("rank_wilds", "never", "always", "going_out"),
            ]
        ],
        ({"red_threes_need": "7", "laid_red_three": 0}, {"laid_red_three": -1}, "negative"),
        ({"red_threes_need": "opening"}, {"red_three_totals": {"4": -1}}, "negative"),
        # Four aces and three jokers.
        ({**ONE_MELD, "opening_minimums": [230]}, {"opening_minimums": [231]}, "makes 230"),
        ({"opening_minimums": [231]}, ONE_MELD, "one meld"),
        # A three of each suit adds 20 points to a deck.
        (
            {**ONE_DECK, "meld_threes": "always", "opening_minimums": [600]},
            {"opening_minimums": [601]},
            "together make 600",
        ),
        ({"rank_books_needed": {"7": 2}}, {"rank_books_needed": {"7": 3}}, "can supply"),
        ({"rank_books_needed": {"7": 2}}, {"second_meld": "never"}, "only one meld"),
        (
            {"rank_books_needed": {"7": 3}, "rank_wilds": {"7": "counted"}},
            {"rank_wilds": {"7": "after_book"}},
            "can supply",
        ),
        ({"book_size": 4, "min_naturals": 3}, {"min_naturals": 4}, "no room for a wild"),
        ({**NO_WILDS, "black_books_needed": 0}, {"black_books_needed": 1}, "can supply"),
        ({**ONE_DECK, "packet_pickup": ["own_book"]}, {"book_size": 8}, "stays down"),
        (
            {**ONE_DECK, "players": 6, "teams": 2, "hand_size": 2, "foot_size": 2}
            | {"packet_pickup": ["own_book"]},
            {"partner_foot": "picked_up"},
            "closed 3",
        ),
        (
            {"floating": True, "discard_bans": {"playable": ["always"]}},
            {"floating": False},
            "needs",
        ),
        ({"floating": True}, {"discard_bans": {"playable": ["going_out"]}}, "holds always"),
        ({**WILDS, "discard_bans": {"wild": ["until_book"]}}, {"wild_melds": False}, "cannot make"),
        (
            {"meld_threes": "books", "discard_bans": {"3": ["until_all_books"]}},
            {"meld_threes": "going_out"},
            "cannot make",
        ),
        ({**ONE_DECK, "decks": 2, "discard_bans": {"7": ["until_book"]}}, {"decks": 1}, "cannot"),
        (banning("always", "3"), banning("always"), "no card"),
        (
            {**banning("going_out"), "final_discard": "optional"},
            {"final_discard": "required"},
            "any card",
        ),
    ],
)
def test_one_step_from_playable_with_its_cause(playable, change, cause):
    hf.Rules(**playable)
    (problem,) = refusal(**playable | change).problems
    assert cause in problem.message
    assert "_" not in problem.message + problem.line("pt"), "it is for players, not programmers"
    assert not set(re.findall("[a-z]{5,}", problem.message)) & set(problem.line("pt").split())
    assert pickle.loads(pickle.dumps(problem)).line("pt") == problem.line("pt")
    assert set(change) <= set(problem.options)


@pytest.mark.parametrize(
    "way",
    [
        {"add_to_book": "any"},
        {"red_counts_as_black": True},
        {**WILDS, "wild_counts_as": "black"},
        {**WILDS, "wild_counts_as": "red", "red_counts_as_black": True},
    ],
    ids=str,
)
def test_black_places_can_be_filled_without_a_wild_in_an_open_meld(way):
    assert "min_naturals" in refusal(**SMALL_BOOKS).options
    assert hf.Rules(**SMALL_BOOKS, **way).black_books_needed == 2


def test_a_round_that_cannot_be_played_is_named():
    error = refusal(draw_from_pile=True, by_round={"2": {"hand_size": 13}, "3": {"draw_count": 1}})
    assert str(error).startswith("by_round, draw_from_pile, draw_count: From round 3: The top ")
    assert error.options == ("by_round", "draw_from_pile", "draw_count")


def test_a_round_is_checked_with_what_earlier_rounds_changed():
    hf.Rules(by_round={"2": {"hand_size": 30}, "3": {"foot_size": 30, "hand_size": 11}})
    error = refusal(by_round={"2": {"hand_size": 30}, "3": {"foot_size": 30}})
    assert "round 3: Too few decks" in str(error)


def test_values_that_the_first_round_replaces_are_never_played():
    small = {"1": {"hand_size": 5}}
    assert hf.Rules(**ONE_DECK, hand_size=30, by_round=small).for_round(1).hand_size == 5
    assert refusal(teams=3, by_round=small).options == ("teams", "players")


# The same questions, answered by trying melds at the table.


def meld_options(chance):
    return {
        "book_size": chance.choice([4, 5, 7]),
        "wild_ratio": chance.choice(["fewer", "equal", "half", "any"]),
        "max_wilds": chance.choice([1, 2, None]),
        "min_naturals": chance.choice([1, 2, 2, 3, 4, 5]),
        "add_to_book": chance.choice(["never", "naturals", "red_only", "keep_color", "any"]),
        "wild_melds": chance.random() < 0.5,
    }


def loads(**options):
    try:
        hf.Rules(**options)
    except hf.InvalidRulesError:
        return False
    return True


def cards(rank, naturals, jokers, twos=0):
    suited = [f"{rank}{'CDHS'[n % 4]}" for n in range(naturals)]
    return [*suited, *["JK"] * jokers, *(f"2{'CDHS'[n % 4]}" for n in range(twos))]


def can_lay(rules, meld):
    state = hf.position(rules, hands={0: [*meld, "4C", "5C"]})
    return hf.check(state, hf.Lay(meld)) is None


@pytest.mark.parametrize("seed", range(25))
def test_the_best_single_meld_is_the_best_that_can_be_laid(seed):
    table = {**ONE_DECK, "decks": 2, "jokers_per_deck": 1, **meld_options(random.Random(seed))}
    rules = hf.Rules(**table, opening_minimums=[0])
    melds = [cards("A", n, min(w, 2), max(w - 2, 0)) for n, w in product(range(9), range(11))]
    best = max(sum(map(rules.value, meld)) for meld in melds if meld and can_lay(rules, meld))
    assert loads(**table, **ONE_MELD, opening_minimums=[best])
    assert not loads(**table, **ONE_MELD, opening_minimums=[best + 1])


CLAIMS = {
    "natural_pair": ("KS", "KH KD"),
    "natural_and_wild": ("KS", "KH JK"),
    "existing_meld": ("KS", ""),
    "wild_to_meld": ("2S", ""),
    "wild_with_pair": ("2S", "KH KD"),
    "mixed_wilds": ("2S", "2H JK"),
}


def targets_reached(options, claim):
    top, hand = CLAIMS[claim]
    rules = hf.Rules(**options)
    shapes = product(range(rules.book_size + 2), repeat=2)
    melds = [cards("K", n, w) for n, w in shapes if 0 < n + w <= rules.book_size + 1]
    for meld in [None, *(meld for meld in melds if can_lay(rules, meld))]:
        state = hf.position(
            rules,
            hands={0: f"{hand} 4C 5C 6C"},
            melds={0: [meld or "QH QS QD"]},
            pile=f"9C {top}",
            phase="draw",
        )
        move = hf.Take(hand, 0 if meld else None)
        if hf.check(state, move) is None:
            closed = meld and hf.apply(state, move).teams[0].melds[0].book
            was_book = meld and state.teams[0].melds[0].book
            yield (
                "book"
                if was_book
                else "closing_meld"
                if closed
                else "open_meld"
                if meld
                else "new_meld"
            )


@pytest.mark.parametrize("seed", range(36))
def test_a_claim_is_refused_exactly_when_it_has_no_target_at_the_table(seed):
    claim = list(CLAIMS)[seed % len(CLAIMS)]
    table = {**NO_QUOTA, "decks": 8, "opening_minimums": [0], **meld_options(random.Random(seed))}
    table |= {"wild_melds": True, "pickup_wilds": True} if claim == "mixed_wilds" else {}
    # A second claim, which no position here allows, lets the rules load.
    anywhere = {"pickup_size": 2, "pickup_with": [claim, "natural_and_pile"]}
    reached = set(targets_reached(table | anywhere, claim))
    targets = ("new_meld", "open_meld", "closing_meld", "book")
    assert {target for target in targets if loads(**table, **taking(claim, target))} == reached


def books_of_one_rank(rules, rank, most):
    """Each way to use a rank, as its red books, its black books and the wilds in them."""
    supply, how = 4 * rules.deck_count, rules.rank_wilds.get(rank)
    for books in range(2 if rules.second_meld == "never" else most + 1):
        for chosen in combinations_with_replacement(book_shapes(rules), books):
            red, wilds = sum(not w for _, w in chosen), sum(w for _, w in chosen)
            allowed = not wilds or how in (None, "counted") or (how == "after_book" and red)
            if allowed and sum(n for n, _ in chosen) <= supply:
                yield red, books - red, wilds


@cache
def book_shapes(rules):
    shapes = product(range(1, 4 * rules.deck_count + 1), range(4 * rules.deck_count + 1))
    books = [(n, w) for n, w in shapes if rules.book_size <= n + w <= max(rules.book_size, 5) + 1]
    plain = [rank for rank in NATURALS if rank not in rules.rank_wilds][-1]
    return [(n, w) for n, w in books if can_lay(rules, cards(plain, n, 0, w))]


def can_go_out(rules, red, black, sevens):
    wilds = rules.deck_count * (4 + rules.jokers_per_deck)
    reached = {(0, 0, 0)}
    for rank in NATURALS:
        ways = set(books_of_one_rank(rules, rank, most=6))
        if rank == "7" and sevens is not None:
            counted = rules.rank_wilds.get("7") == "counted"
            ways = {(0, b * (not counted), w) for r, b, w in ways if r + b * counted >= sevens}
        joined = product(reached, ways)
        reached = {
            (r + r2, b + b2, w + w2) for (r, b, w), (r2, b2, w2) in joined if w + w2 <= wilds
        }
    wild_books = range(2 if rules.second_meld == "never" else 4)
    for (r, b, w), extra in product(reached, wild_books):
        r += extra * (rules.wild_counts_as == "red")
        b += extra * (rules.wild_counts_as == "black") + (r - red) * rules.red_counts_as_black
        if w + extra * rules.book_size <= wilds and r >= red and b >= black:
            return True
    return False


def test_books_are_refused_exactly_when_no_sharing_of_the_cards_makes_them():
    chance, verdicts = random.Random(1), []
    for _ in range(40):
        table = {**ONE_DECK, "decks": 2, "jokers_per_deck": 0, **meld_options(chance)} | {
            "second_meld": chance.choice(["after_book", "after_book", "never"]),
            "red_counts_as_black": chance.random() < 0.3,
            "rank_wilds": {
                rank: chance.choice(["never", "after_book", "counted"])
                for rank in NATURALS[: chance.choice([4, 10])]
            },
        }
        table["wild_counts_as"] = chance.choice(["red", "black"]) if table["wild_melds"] else "none"
        red, black, sevens = (
            chance.randint(0, 10),
            chance.randint(0, 10),
            chance.choice([None, 0, 1, 2]),
        )
        asked = {"red_books_needed": red, "black_books_needed": black}
        asked |= {} if sevens is None else {"rank_books_needed": {"7": sevens}}
        verdicts.append(can_go_out(hf.Rules(**table), red, black, sevens))
        assert loads(**table | asked) == verdicts[-1], table | asked
    assert 10 <= sum(verdicts) <= 30
