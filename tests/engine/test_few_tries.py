"""The look-ahead's short cuts, which keep a hand full of wilds quick, lose no move."""

import attrs
import pytest

import handfoot as hf
from handfoot._cards.shapes import all_ways
from handfoot._engine.lookahead.safe_melds import _passing

LOOSE = hf.Rules(decks=10, wild_ratio="any", max_wilds=None, add_to_book="any")


@pytest.mark.parametrize("most_wilds", [0, 40])
def test_few_ways_are_tried_whether_most_are_safe_or_unsafe(most_wilds):
    rules, meld, tried = LOOSE._rulebook.usual, (6, 0), []
    ways = all_ways(rules, meld, 3, 30, 10)

    def is_safe(way):
        tried.append(way)
        return way[1] + way[2] <= most_wilds

    passing = _passing(rules, meld, ways, is_safe)
    assert len(tried) < len(ways) / 100
    assert list(passing) == [way for way in ways if is_safe(way)]


def test_two_wilds_wait_for_the_third_that_starts_their_meld():
    rules = hf.Rules(
        pickup_size="all",
        book_size=4,
        wild_melds=True,
        wild_books_needed=1,
        red_books_needed=1,
        black_books_needed=0,
        permission="none",
    )
    state = hf.position(rules, hands={0: "AH AS AD AC 2C 2D 9H"}, pile="2H 2S")
    in_foot = attrs.evolve(state.players[0], foot=(), in_foot=True)
    state = attrs.evolve(state, players=(in_foot, *state.players[1:]), pile=(), claimed=state.pile)
    assert hf.plan_going_out(state) == (
        hf.Lay("AC AD AH AS"),
        hf.Lay("2C 2D 2H 2S"),
        hf.Discard("9H"),
    )


def test_a_whole_book_waits_where_the_opening_is_one_meld():
    rules = hf.Rules(
        opening_melds="one",
        opening_minimums=[50],
        packet_pickup=["own_book"],
        book_size=4,
        discard_bans={"K": ["always"]},
    )
    # Only their book, which brings the foot, gets rid of the kings.
    state = hf.position(rules, hands={0: "AH AS AD KH KS KD KC"})
    assert hf.plan_opening(state) == (hf.Lay("AD AH AS"),)
    assert hf.check(state, hf.Discard("KH"))
    assert not hf.check(state, hf.Lay("AD AH AS"))
