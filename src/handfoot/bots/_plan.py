"""How the heuristic bot reads the table: what it holds, and what each meld is meant to become."""

from handfoot._engine.going_out import missing_books
from handfoot._model.cards import THREE, Card
from handfoot._model.table import Meld
from handfoot._model.view import View

K: dict[str, int] = {}


class Plan:
    """One seat's reading of its view. It is made afresh for every move.

    Attributes:
        threes: The threes held.
        naturals: The cards that can be melded by rank, by kind.
        wilds: The wilds held, the most valuable first.
        melds: The team's melds.
        growing: Those that are not yet books, by index, the nearest to closing first.
        reds_missing: Red books still needed to go out; `blacks_missing` and `wilds_missing` too.
        kept_clean: The indexes of the melds that are to be the missing red books.
    """

    def __init__(self, view: View, seat: int) -> None:
        self.view = view
        self.rules = rules = view.rules
        self.side = seat % len(view.teams)
        self.in_foot = view.players[seat].in_foot
        self.foot_size = view.players[seat].foot_size
        self.opened = view.teams[self.side].opened
        self.melds = view.teams[self.side].melds

        self.naturals: dict[int, list[Card]] = {}
        self.wilds: list[Card] = []
        for card in view.hand:
            if card.is_wild:
                self.wilds.append(card)
            else:
                self.naturals.setdefault(card._kind, []).append(card)
        self.threes = self.naturals.pop(THREE, [])
        self.wilds.sort(key=self.cost, reverse=True)

        missing = missing_books(rules, [meld._shape for meld in self.melds])
        self.reds_missing, self.blacks_missing, self.wilds_missing = missing
        unfinished = [(index, meld) for index, meld in enumerate(self.melds) if not meld.book]
        self.growing = dict(sorted(unfinished, key=lambda item: self.gap(item[1])))
        clean = [index for index, meld in self.growing.items() if not meld._shape[1]]
        self.kept_clean = clean[: self.reds_missing]

    def cost(self, card: Card) -> int:
        """What it costs to be caught with a card."""
        return (
            abs(self.rules.value(card)) if card._kind == THREE else self.rules._values[card._kind]
        )

    def held_for(self, meld: Meld) -> list[Card]:
        """The naturals in the hand that are of a meld's rank."""
        return self.naturals.get(meld._kind, [])

    def gap(self, meld: Meld) -> int:
        """The cards that a meld would still lack for a book with every natural held."""
        return self.rules.book_size - len(meld.cards) - len(self.held_for(meld))

    def room_for_wilds(self, meld: Meld) -> int:
        """How many more wilds an unfinished meld takes as it stands."""
        naturals, wilds = meld._shape
        return self.rules._melds.wilds_allowed(naturals, self.rules.book_size - naturals) - wilds

    @property
    def has_books(self) -> bool:
        """Whether the team has every book that going out needs."""
        return not (self.reds_missing or self.blacks_missing or self.wilds_missing)

    @property
    def last_turn(self) -> bool:
        """Whether the stock may run out before this seat plays again."""
        view, rules = self.view, self.rules
        spare = len(view.pile) if view.reshuffles_used < rules.reshuffles else 0
        return view.stock_size + spare < rules.players * rules.draw_count

    @property
    def threatened(self) -> bool:
        """Whether an opponent looks about to go out: books made, in the foot, few cards."""
        teams = self.view.teams
        return any(
            player.in_foot
            and player.hand_size <= K.get("threat", 4)
            and seat % len(teams) != self.side
            and sum(missing_books(self.rules, [m._shape for m in teams[seat % len(teams)].melds]))
            <= K.get("tb", 0)
            for seat, player in enumerate(self.view.players)
        )
