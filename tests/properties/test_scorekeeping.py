"""A table scores the same from its counts, from its cards, and card by card in the oracle."""

from collections import Counter

import handfoot as hf
from tests.oracle.books import is_rank_book
from tests.oracle.melds import colour, melds_of
from tests.oracle.scoring import cards_of, team_score
from tests.properties.exploring import explore, missing


def books_counted(rules, team):
    """As at a real table, where the books of the ranks that the rules name are counted apart."""
    named = {*rules.rank_bonuses, *rules.rank_books_needed, rules.red_threes_need}
    counts, by_rank = Counter(), Counter()
    for meld in melds_of(team):
        if meld.rank in named and is_rank_book(rules, meld):
            by_rank[meld.rank] += 1
        elif book := colour(rules, meld):
            counts[f"{book}_books"] += 1
    return {**counts, "rank_books": by_rank}


def scoring_holds(state, rng):
    rules, side = state.rules, rng.choice([0, state.rules.team_of(state.turn)])
    team, seats = state.teams[side], rules.seats_of(side)
    melds = [meld.cards for meld in team.melds]
    left = [card for seat in seats for card in cards_of(state.players[seat])]
    rest = {"red_threes": len(team.red_threes), "went_out": team.opened and rng.random() < 0.5}
    expected = team_score(rules, melds, left, **rest)
    assert hf.score_team(rules, melds=melds, left=left, **rest) == expected

    # Counts cannot tell of a meld that is worth nothing, nor of the colour of a rank book.
    books = books_counted(rules, team)
    unpriced = set(books["rank_books"]) - set(rules.rank_bonuses)
    is_unseen = melds and not expected.melded and not any(books.values())
    if is_unseen or any(meld.book == "black" and meld.rank in unpriced for meld in team.melds):
        return
    cards = {"melded": expected.melded, "left": rng.choice([-1, 1]) * expected.left}
    assert hf.score_counts(rules, **books, **cards, **rest) == expected
    yield from (name for name, count in books.items() if count)
    yield from ["red threes lost"] * bool(rules.red_threes_need and expected.red_threes < 0)


def test_counts_score_as_the_cards_do():
    seen = explore(scoring_holds, 1500)
    assert not missing(seen, "red_books", "black_books", "wild_books", "rank_books")
    assert not missing(seen, "red threes lost")
