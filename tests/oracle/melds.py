"""The meld rules, written from the rule book alone. A card here is just its rank, as text."""

from typing import NamedTuple

WILDS = ("2", "joker")
THREES = ("red three", "black three")


class Meld(NamedTuple):
    rank: str  # "wild" for a meld of wilds, and "" for one that is not yet laid.
    naturals: int
    wilds: int

    @property
    def size(self):
        return self.naturals + self.wilds

    def plus(self, cards):
        naturals = [card for card in cards if card not in WILDS]
        rank = self.rank or (naturals[0] if naturals else "wild")
        return Meld(rank, self.naturals + len(naturals), self.wilds + len(cards) - len(naturals))


NEW = Meld("", 0, 0)


def colour(rules, meld):
    if meld.size < rules.book_size:
        return None
    return "wild" if meld.rank == "wild" else "black" if meld.wilds else "red"


def has_books(rules, melds):
    colours = [colour(rules, meld) for meld in melds]
    spare = colours.count("red") - rules.red_books_needed
    black = colours.count("black") + (spare if rules.red_counts_as_black else 0)
    return (
        spare >= 0
        and black >= rules.black_books_needed
        and colours.count("wild") >= rules.wild_books_needed
    )


def too_wild(rules, meld):
    rank, naturals, wilds = meld
    in_ratio = {
        "fewer": wilds < naturals,
        "equal": wilds <= naturals,
        "half": 2 * wilds <= naturals,
        "any": True,
    }[rules.wild_ratio]
    under_cap = rules.max_wilds is None or wilds <= rules.max_wilds
    return rank != "wild" and not (naturals >= 2 and in_ratio and under_cap)


def book_takes(rules, book, grown):
    is_red, adds_wilds = colour(rules, book) == "red", grown.wilds > book.wilds
    return {
        "never": False,
        "naturals": not adds_wilds,
        "red_only": is_red and not adds_wilds,
        "keep_color": not (is_red and adds_wilds),
        "any": True,
    }[rules.add_to_book]


def meld_refusal(rules, melds, index, cards):
    """Why these cards cannot join that meld, or start one if the index is None."""
    if index is not None and not 0 <= index < len(melds):
        return "no_such_meld"
    before = NEW if index is None else melds[index]
    after = before.plus(cards)
    if any(card in THREES for card in cards):
        return "threes_not_meldable"
    if any(card not in WILDS and card != after.rank for card in cards):
        return "mixed_ranks"
    if cards and after.rank == "wild" and not rules.wild_melds:
        return "wild_meld_not_allowed"
    if not cards or after.size < 3:
        return "meld_too_short"
    if colour(rules, before):
        if not book_takes(rules, before, after):
            return "book_closed"
    elif after.size > rules.book_size:
        closings = [
            Meld(after.rank, naturals, wilds)
            for naturals in range(before.naturals, after.naturals + 1)
            for wilds in range(before.wilds, after.wilds + 1)
            if naturals + wilds == rules.book_size and (naturals or after.rank == "wild")
        ]
        growing = [book for book in closings if book_takes(rules, book, after)]
        if not growing:
            return "meld_too_long"
        if all(too_wild(rules, book) for book in growing):
            return "too_many_wilds"
    if too_wild(rules, after):
        return "too_many_wilds"
    if index is None and rules.second_meld != "any_time":
        for meld in melds:
            if meld.rank == after.rank and (
                rules.second_meld == "never" or not colour(rules, meld)
            ):
                return "duplicate_meld"
    return None
