"""House rules from real tables that no option covers, each written as a custom rule.

    python examples/custom_rules.py

It prints each rule's line, and lets bots play a round under all of them at once. Copy the rules
that you want into your own program.
"""

import handfoot as hf
from handfoot.bots import HeuristicBot, play


def our_melds(view: hf.View) -> tuple[hf.Meld, ...]:
    return view.teams[view.rules.team_of(view.turn)].melds


def meld_before(view: hf.View, move: hf.Move) -> hf.Meld | None:
    """The meld that a move adds to, or None if it adds to none."""
    if isinstance(move, hf.Add | hf.Take) and move.meld is not None:
        return our_melds(view)[move.meld]
    return None


@hf.custom_rule("most_open_melds")
class MostOpenMelds(hf.CustomRule):
    limit: int = 3

    def line(self, lang: hf.Lang = "en") -> str:
        if lang == "pt":
            return f"Uma equipe pode ter no máximo {self.limit} jogos abertos."
        return f"A team may have at most {self.limit} unfinished melds."

    def forbids(self, view: hf.View, move: hf.Move) -> bool:
        meld = hf.meld_after(view, move)
        if meld is None or meld.book or meld_before(view, move):
            return False
        return sum(not other.book for other in our_melds(view)) >= self.limit


@hf.custom_rule("only_black_books_grow")
class OnlyBlackBooksGrow(hf.CustomRule):
    """A custom rule only narrows the options, so this one needs `add_to_book="any"`."""

    def line(self, lang: hf.Lang = "en") -> str:
        return "Only a black book takes more cards."

    def forbids(self, view: hf.View, move: hf.Move) -> bool:
        before, after = meld_before(view, move), hf.meld_after(view, move)
        if after is None or len(after.cards) <= view.rules.book_size:
            return False
        # One move may both close a book and add to it.
        return ((before and before.book) or after.book) is not hf.BookKind.BLACK


@hf.custom_rule("second_wild")
class SecondWild(hf.CustomRule):
    naturals: int = 5

    def line(self, lang: hf.Lang = "en") -> str:
        return f"A meld needs {self.naturals} natural cards before it takes a second wild."

    def forbids(self, view: hf.View, move: hf.Move) -> bool:
        meld = hf.meld_after(view, move)
        if meld is None or meld.rank is None:  # A meld of wilds alone has no rank.
            return False
        wilds = sum(card.is_wild for card in meld.cards)
        return wilds > 1 and len(meld.cards) - wilds < self.naturals


@hf.custom_rule("pickup_by_rank")
class PickupByRank(hf.CustomRule):
    """It needs every depth to choose from: `pickup_size="all"` and `smaller_pickups="any"`."""

    def line(self, lang: hf.Lang = "en") -> str:
        return "Take as many cards from the pile as the top card's rank: 11 for a jack, up to 14."

    def forbids(self, view: hf.View, move: hf.Move) -> bool:
        if not isinstance(move, hf.Take):
            return False
        rank = view.pile[-1].rank.value
        wanted = {"J": 11, "Q": 12, "K": 13, "A": 14, "joker": 1}.get(rank) or int(rank)
        return (move.depth or len(view.pile)) != min(wanted, len(view.pile))


@hf.custom_rule("no_matching_discard")
class NoMatchingDiscard(hf.CustomRule):
    def line(self, lang: hf.Lang = "en") -> str:
        return "Do not discard the rank that is on top of the pile."

    def forbids(self, view: hf.View, move: hf.Move) -> bool:
        if not isinstance(move, hf.Discard) or not view.pile:
            return False
        return move.card.rank is view.pile[-1].rank


@hf.custom_rule("pure_wild_book")
class PureWildBook(hf.CustomRule):
    """It needs `wild_melds=True`."""

    bonus: int = 500

    def line(self, lang: hf.Lang = "en") -> str:
        return f"A book of only twos, or only jokers, earns {self.bonus:,} more than a mixed one."

    def points(self, finish: hf.Finish) -> int:
        books = [meld for meld in finish.melds if meld.book is hf.BookKind.WILD]
        return self.bonus * sum(len({card.rank for card in book.cards}) == 1 for book in books)


@hf.custom_rule("many_books")
class ManyBooks(hf.CustomRule):
    books: int = 10
    bonus: int = 1000

    def line(self, lang: hf.Lang = "en") -> str:
        return f"A team with {self.books} books or more earns {self.bonus:,}."

    def points(self, finish: hf.Finish) -> int:
        return self.bonus if sum(bool(meld.book) for meld in finish.melds) >= self.books else 0


@hf.custom_rule("unfinished_wilds")
class UnfinishedWilds(hf.CustomRule):
    """It needs `wild_melds=True`."""

    penalty: int = 1000

    def line(self, lang: hf.Lang = "en") -> str:
        return f"A meld of wilds that is not a book when the round ends costs {self.penalty:,}."

    def points(self, finish: hf.Finish) -> int:
        return -self.penalty * sum(meld.rank is None and not meld.book for meld in finish.melds)


RULES = hf.Rules(
    rounds=1,
    add_to_book="any",
    wild_melds=True,
    pickup_size="all",
    smaller_pickups="any",
    custom=[
        MostOpenMelds(limit=5),
        OnlyBlackBooksGrow(),
        SecondWild(),
        PickupByRank(),
        NoMatchingDiscard(),
        PureWildBook(),
        ManyBooks(),
        UnfinishedWilds(),
    ],
)


def main() -> None:
    for rule in RULES.custom:
        print(f"- {rule.line()}")
    bots = [HeuristicBot(seat) for seat in range(RULES.players)]
    *_, (_, state) = play(hf.new_game(RULES, seed=1), bots)
    print(f"\n{hf.score(state)}")


if __name__ == "__main__":
    main()
