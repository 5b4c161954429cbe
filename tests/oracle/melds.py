"""Which cards may start or join a meld."""

from typing import NamedTuple

import handfoot as hf
from tests.oracle.cards import THREES, WILDS, names, rank


class Meld(NamedTuple):
    rank: str  # "wild" for a meld of wilds, and "" for one that is not yet laid.
    naturals: int
    wilds: int

    @property
    def size(self):
        return self.naturals + self.wilds

    def plus(self, cards):
        naturals = [card for card in cards if card not in WILDS]
        grown = self.naturals + len(naturals), self.wilds + len(cards) - len(naturals)
        return Meld(self.rank or (rank(naturals[0]) if naturals else "wild"), *grown)


NEW = Meld("", 0, 0)


def melds_of(team):
    return tuple(NEW.plus(names(meld.cards)) for meld in team.melds)


def threes_are_natural(rules):
    return rules.meld_threes in ("books", "always")


def colour(rules, meld):
    if meld.size < rules.book_size or (meld.rank == "3" and not threes_are_natural(rules)):
        return None
    return "wild" if meld.rank == "wild" else "black" if meld.wilds else "red"


def on_the_table(rules, cards):
    """These cards as the library's `Meld`."""
    shape = NEW.plus(names(cards))
    book, of_rank = colour(rules, shape), None if shape.rank == "wild" else hf.Rank(shape.rank)
    return hf.Meld(rank=of_rank, cards=cards, book=book and hf.BookKind(book))


def too_wild(rules, meld):
    _, naturals, wilds = meld
    if meld.rank == "wild" or not wilds:
        return False
    in_ratio = {
        "fewer": wilds < naturals,
        "equal": wilds <= naturals,
        "half": 2 * wilds <= naturals,
        "any": True,
    }[rules.wild_ratio]
    under_cap = rules.max_wilds is None or wilds <= rules.max_wilds
    return not (naturals >= rules.min_naturals and in_ratio and under_cap)


def rank_takes_wilds(rules, melds, index, of_rank):
    if rules.rank_wilds.get(of_rank) == "after_book":
        others = [meld for i, meld in enumerate(melds) if i != index and meld.rank == of_rank]
        return any(colour(rules, meld) == "red" for meld in others)
    return rules.rank_wilds.get(of_rank) != "never"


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
    """Why these cards cannot join that meld, or start one if the index is None.

    The black threes that go out are no ordinary meld, and are refused here.
    """
    if index is not None and not 0 <= index < len(melds):
        return "no_such_meld"
    before = NEW if index is None else melds[index]
    after = before.plus(cards)
    if not threes_are_natural(rules) and (before.rank == "3" or set(cards) & set(THREES)):
        return "threes_not_meldable"
    if any(card not in WILDS and rank(card) != after.rank for card in cards):
        return "mixed_ranks"
    if cards and after.rank == "wild" and not rules.wild_melds:
        return "wild_meld_not_allowed"
    if not cards or after.size < 3:
        return "meld_too_short"
    if reason := growth_refusal(rules, before, after):
        return reason
    if too_wild(rules, after):
        return "too_many_wilds"
    if after.wilds > before.wilds and not rank_takes_wilds(rules, melds, index, after.rank):
        return "too_many_wilds"
    if index is None and rules.second_meld != "any_time":
        for meld in melds:
            if meld.rank == after.rank and (
                rules.second_meld == "never" or not colour(rules, meld)
            ):
                return "duplicate_meld"
    return None


def growth_refusal(rules, before, after):
    """A meld that passes the size of a book must close on the way, and then take the rest."""
    if colour(rules, before):
        return None if book_takes(rules, before, after) else "book_closed"
    if after.size <= rules.book_size:
        return None
    closings = [
        Meld(after.rank, naturals, wilds)
        for naturals in range(before.naturals, after.naturals + 1)
        for wilds in range(before.wilds, after.wilds + 1)
        if naturals + wilds == rules.book_size and (naturals or after.rank == "wild")
    ]
    growing = [book for book in closings if book_takes(rules, book, after)]
    if not growing:
        return "meld_too_long"
    return "too_many_wilds" if all(too_wild(rules, book) for book in growing) else None
