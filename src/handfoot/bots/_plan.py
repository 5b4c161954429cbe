"""How the heuristic bot reads the table: what it holds, and what each meld is meant to become."""

from collections.abc import Iterable

from handfoot._engine.rules.quotas import by_colour, missing_books
from handfoot._engine.rules.scoring import red_bonus
from handfoot._model.cards import THREE, WILD, Card
from handfoot._model.rulebook import rulebook_of
from handfoot._model.table import Meld, Team
from handfoot._model.view import View

FEW_CARDS = 4
"""A hand that one good draw could empty."""


def wilds_in(meld: Meld) -> int:
    return meld._shape[1]


class Plan:
    """One seat's reading of its view. It is made afresh for every move.

    Attributes:
        side: The seat's team.
        dead_kinds: What the team can never meld: threes, and any rank that is closed for good.
        dead: The cards held of those kinds.
        naturals: The other naturals held, by kind.
        wilds: The wilds held, the most valuable first.
        melds: The team's melds.
        growing: Those that are not yet books, by index, the nearest to closing first.
        reds_missing: Red books still needed to go out; `blacks_missing` and `wilds_missing` too.
        kept_clean: The indexes of the growing melds that are meant to be red books.
    """

    def __init__(self, view: View, seat: int) -> None:
        self.view, self.seat, self.rules = view, seat, view.rules
        self.side = self.rules.team_of(seat)
        self.in_foot = view.players[seat].in_foot
        team = view.teams[self.side]
        self.opened, self.melds = team.opened, team.melds

        self.dead_kinds = self._dead_kinds()
        self.dead: list[Card] = []
        self.naturals: dict[int, list[Card]] = {}
        self.wilds: list[Card] = []
        for card in view.hand:
            if card.is_wild:
                self.wilds.append(card)
            elif card._kind in self.dead_kinds:
                self.dead.append(card)
            else:
                self.naturals.setdefault(card._kind, []).append(card)
        self.wilds.sort(key=self.cost, reverse=True)

        self.reds_missing, self.blacks_missing, self.wilds_missing = self._missing(team)
        unfinished = [(index, meld) for index, meld in enumerate(self.melds) if not meld.book]
        self.growing = dict(sorted(unfinished, key=lambda item: self.gap(item[1])))
        self.kept_clean = self._future_reds()

    def _dead_kinds(self) -> set[int]:
        rules = self.rules._book.usual
        return {THREE} | {
            meld._kind
            for meld in self.melds
            if meld.book
            and rules.bars_another(meld.book)
            and not rules.book_takes(meld.book, wilds=False)
        }

    def _missing(self, team: Team) -> tuple[int, int, int]:
        red, black, wild = by_colour(missing_books(rulebook_of(self.view), team._shapes)).values()
        return red, black, wild

    def _future_reds(self) -> list[int]:
        """The longest clean melds, with one to spare, and any whose rank earns a special bonus."""
        clean = [index for index, meld in self.growing.items() if not wilds_in(meld)]
        needed = self.reds_missing and self.reds_missing + 1
        usual = self.rules.red_book_bonus
        return clean[:needed] + [i for i in clean[needed:] if self.red_bonus(self.melds[i]) > usual]

    def red_bonus(self, meld: Meld) -> int:
        """What a clean meld would earn as a book."""
        return red_bonus(self.rules, meld)

    def cost(self, card: Card) -> int:
        """What it costs to be caught with a card."""
        return (
            -self.rules.value(card) if card._kind == THREE else self.rules._book.values[card._kind]
        )

    def costs(self, cards: Iterable[Card]) -> int:
        return sum(map(self.cost, cards))

    def held_for(self, meld: Meld) -> list[Card]:
        """The naturals in the hand that are of a meld's rank."""
        return self.naturals.get(meld._kind, [])

    def gap(self, meld: Meld) -> int:
        """The cards that a meld would still lack for a book with every natural held."""
        return self.rules.book_size - len(meld.cards) - len(self.held_for(meld))

    def has_place_for(self, card: Card, side: int) -> bool:
        """Whether a team has a meld that would take this natural."""
        takes = self.rules._book.usual.book_takes
        return any(
            meld._kind == card._kind and (not meld.book or takes(meld.book, wilds=False))
            for meld in self.view.teams[side].melds
        )

    @property
    def dirty(self) -> list[int]:
        """The indexes of the growing melds that can only become black books."""
        return [i for i, meld in self.growing.items() if wilds_in(meld) and meld._kind != WILD]

    @property
    def has_books(self) -> bool:
        """Whether the team has every book that going out needs."""
        return not (self.reds_missing or self.blacks_missing or self.wilds_missing)

    @property
    def turns_left(self) -> int:
        """How many more turns the stock is sure to give this seat, if nobody goes out."""
        view, rules = self.view, self.rules
        spare = len(view.pile) if view.reshuffles_used < rules.reshuffles else 0
        return (view.stock_size + spare) // (rules.players * rules.draw_count)

    @property
    def threatened(self) -> bool:
        """Whether an opponent looks about to go out: books made, in the foot, few cards."""
        teams = self.view.teams
        return any(
            player.in_foot
            and player.hand_size <= FEW_CARDS
            and seat % len(teams) != self.side
            and not any(self._missing(teams[seat % len(teams)]))
            for seat, player in enumerate(self.view.players)
        )

    @property
    def ending(self) -> bool:
        """Whether the round may well end before this seat plays again."""
        return not self.turns_left or self.threatened
