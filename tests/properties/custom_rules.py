"""Custom rules to test with: some that real tables have, and some that nobody could play by."""

from zlib import crc32

import handfoot as hf
from tests.oracle.cards import WILDS, name, names
from tests.properties.listing import hand_cards

NAMES = {}  # Of each class below.


def registered(cls):
    """Register a rule under a name that no other test or example uses."""
    rule_name = f"tried_{cls.__name__.lower()}"
    cls = hf.custom_rule(rule_name)(cls)
    NAMES[cls] = rule_name
    return cls


class Tried(hf.CustomRule):
    def line(self, lang="en"):
        return f"This table plays {type(self).__name__}."


def own_melds(view):
    return view.teams[view.rules.team_of(view.seat)].melds


def made(view, move):
    return hf.meld_after(view, move) if isinstance(move, hf.Take | hf.Lay | hf.Add) else None


def wilds_in(meld):
    return sum(card in WILDS for card in names(meld.cards))


def hashed(*values):
    """From 0 to 99, and the same in every process."""
    return crc32(repr(values).encode()) % 100


@registered
class FewOpenMelds(Tried):
    limit: int = 3

    def forbids(self, view, move):
        meld, is_new = made(view, move), getattr(move, "meld", None) is None
        unfinished = sum(not meld.book for meld in own_melds(view))
        return bool(meld) and is_new and not meld.book and unfinished >= self.limit


@registered
class OnlyBlackBooksGrow(Tried):
    def forbids(self, view, move):
        index = getattr(move, "meld", None)
        return index is not None and own_melds(view)[index].book in ("red", "wild")


@registered
class NaturalsForWilds(Tried):
    wilds: int = 2
    naturals: int = 5

    def forbids(self, view, move):
        meld = made(view, move)
        if not meld or meld.rank is None:
            return False
        return wilds_in(meld) >= self.wilds and len(meld.cards) - wilds_in(meld) < self.naturals


@registered
class DepthByRank(Tried):
    """The full pickup is only for high cards, and smaller ones only for the others."""

    def forbids(self, view, move):
        if not isinstance(move, hf.Take):
            return False
        return (move.depth is None) != (name(view.pile[-1]) in ("J", "Q", "K", "A", *WILDS))


@registered
class NoEcho(Tried):
    """Do not discard the rank that is on top of the pile."""

    def forbids(self, view, move):
        return isinstance(move, hf.Discard) and move.card.rank in [c.rank for c in view.pile[-1:]]


@registered
class KeepMeldedRanks(Tried):
    """Do not discard a wild, or a rank that anyone has melded. So a meld can forbid the discard."""

    def forbids(self, view, move):
        melded = [meld.rank for team in view.teams for meld in team.melds]
        return isinstance(move, hf.Discard) and (move.card.is_wild or move.card.rank in melded)


@registered
class FinishWhatYouStart(Tried):
    """Nobody goes out while the team has an unfinished meld."""

    def forbids(self, view, move):
        is_last = view.players[view.seat].in_foot and len(view.hand) == 1
        is_unfinished = not all(meld.book for meld in own_melds(view))
        return isinstance(move, hf.Discard) and is_last and is_unfinished


@registered
class FewCardsAMove(Tried):
    """A long meld then takes several moves."""

    most: int = 3

    def forbids(self, view, move):
        return len(hand_cards(move)) > (self.most if isinstance(move, hf.Lay) else 2)


@registered
class Everything(Tried):
    def forbids(self, view, move):
        return True


@registered
class Every(Tried):
    verb: str = "Discard"

    def forbids(self, view, move):
        return type(move).__name__ == self.verb


@registered
class ByHash(Tried):
    """Moves chosen by a hash, which ignores suits apart from a three's colour.

    `reads` is how much of the view goes into it, from none to all that a melding move can change.
    """

    percent: int = 50
    salt: int = 0
    reads: int = 0
    spares_discards: bool = False

    def forbids(self, view, move):
        if self.spares_discards and isinstance(move, hf.Discard):
            return False
        where = [getattr(move, field, None) for field in ("meld", "depth", "from_pile")]
        mover = view.players[view.seat]
        seen = [
            names(view.hand),
            [names(meld.cards) for meld in own_melds(view)],
            (names(view.pile), names(view.claimed), view.fill_due, view.permission),
            (mover.hand_size, mover.played_from_foot, mover.books_closed, view.stock_size),
            [(team.opened, len(team.red_threes)) for team in view.teams],
            view.ply,
        ]
        what = type(move).__name__, names(hand_cards(move)), where
        return hashed(self.salt, what, seen[: self.reads]) < self.percent


@registered
class PureWildBooks(Tried):
    bonus: int = 500

    def points(self, finish):
        books = [meld for meld in finish.melds if meld.book == "wild"]
        return self.bonus * sum(len(set(names(book.cards))) == 1 for book in books)


@registered
class ManyBooks(Tried):
    books: int = 10

    def points(self, finish):
        return 1000 * (sum(bool(meld.book) for meld in finish.melds) >= self.books)


@registered
class PointsByHash(Tried):
    """Points that change with every field of a `Finish`."""

    def points(self, finish):
        melds = [(str(meld.rank), names(meld.cards), str(meld.book)) for meld in finish.melds]
        return hashed(melds, names(finish.left), finish.red_threes, finish.went_out) - 50


def by_hash(rng):
    return ByHash(
        percent=rng.choice([20, 50, 50, 80]),
        salt=rng.randrange(1000),
        reads=rng.choice([0, 1, 2, 5, 6]),
        spares_discards=rng.random() < 0.2,
    )


def realistic(rng):
    return rng.choice(
        [
            FewOpenMelds(limit=rng.randint(1, 3)),
            OnlyBlackBooksGrow(),
            NaturalsForWilds(wilds=rng.randint(1, 2), naturals=rng.randint(3, 5)),
            DepthByRank(),
            NoEcho(),
            KeepMeldedRanks(),
            FinishWhatYouStart(),
            FewCardsAMove(most=rng.randint(3, 4)),
        ]
    )


def any_rule(rng):
    scoring = [PureWildBooks(), ManyBooks(books=rng.randint(1, 3)), PointsByHash(), PointsByHash()]
    every = Every(verb=rng.choice(["Draw", "Take", "Lay", "Add"]))
    return rng.choice([realistic(rng), realistic(rng), by_hash(rng), every, rng.choice(scoring)])


# The rule that each sort of table is sure to have.
SORTS = {
    "realistic rules": realistic,
    "rules by hash": by_hash,
    "no discard": lambda rng: Every(verb="Discard"),
    "nothing allowed": lambda rng: Everything(),
}


def custom_rules(rng, sort):
    """One rule of this sort, and up to two of any."""
    others = [any_rule(rng) for _ in range(rng.randint(0, 2))]
    rules = list({type(rule): rule for rule in [*others, SORTS[sort](rng)]}.values())
    return rng.sample(rules, len(rules))
