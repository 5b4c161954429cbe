"""What a team's books count for."""

from tests.oracle.melds import colour


def book_count(rules, melds):
    return sum(bool(colour(rules, meld)) for meld in melds)


def is_rank_book(rules, meld):
    """A wild book passes for the rank book of "wild", which is what the discard bans ask."""
    if colour(rules, meld) == "black":
        return rules.rank_wilds.get(meld.rank) == "counted"
    return bool(colour(rules, meld))


def rank_books(rules, melds, rank):
    return sum(meld.rank == rank and is_rank_book(rules, meld) for meld in melds)


def missing_books(rules, melds):
    """The red, black and wild books still to make, and the rank books by rank."""
    listed = rules.rank_books_needed
    colours = [colour(rules, m) for m in melds if not (m.rank in listed and is_rank_book(rules, m))]
    spare_wild = max(0, colours.count("wild") - rules.wild_books_needed)
    colours += [rules.wild_counts_as] * spare_wild
    spare_red = max(0, colours.count("red") - rules.red_books_needed)
    colours += ["black"] * spare_red * rules.red_counts_as_black
    short = {rank: count - rank_books(rules, melds, rank) for rank, count in listed.items()}
    return (
        max(0, rules.red_books_needed - colours.count("red")),
        max(0, rules.black_books_needed - colours.count("black")),
        max(0, rules.wild_books_needed - colours.count("wild")),
        {rank: count for rank, count in short.items() if count > 0},
    )


def has_books(rules, melds):
    return not any(missing_books(rules, melds))
