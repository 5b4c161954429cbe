"""Putting melds in an order in which each may be made when its turn comes."""

from collections.abc import Iterable
from typing import NamedTuple

from handfoot._cards.cards import THREE, Card
from handfoot._cards.meld_rules import BookKind
from handfoot._engine.lookahead.outlook import Outlook
from handfoot._engine.moves.draft import new_add, new_lay
from handfoot._engine.rules.melds import check_meld
from handfoot._model.moves import Add, Lay
from handfoot._model.violation import Violation


class Group(NamedTuple):
    """Sorted cards that are bound for one meld.

    Attributes:
        name: What groups for the same new meld have in common.
        meld: The index of that meld, if it is on the table already.
    """

    name: tuple[str, int]
    meld: int | None
    cards: tuple[Card, ...]


class Schedule:
    """Moves in the making. It knows the rules for melds, but not what the player holds.

    Attributes:
        moves: The moves so far.
        outlooks: The outlook at the start, and after each move.
    """

    def __init__(self, start: Outlook) -> None:
        self.moves: list[Lay | Add] = []
        self.outlooks = [start]
        self._started: dict[tuple[str, int], int] = {}

    def play(self, groups: Iterable[Group]) -> list[Group]:
        """Make a move of each group, if any order allows that, and return those that are left."""
        left = sorted(groups, key=self._urgency)
        while group := next((group for group in left if not self.fault(group)), None):
            left.remove(group)
            now, index = self.outlooks[-1], self._index(group)
            self._started[group.name] = len(now.melds) if index is None else index
            self.moves.append(
                new_lay(group.cards) if index is None else new_add(group.cards, index)
            )
            self.outlooks.append(now.playing(group.cards, index))
        return left

    def fault(self, group: Group) -> Violation | None:
        """Why a group cannot be the next move."""
        now, index = self.outlooks[-1], self._index(group)
        return check_meld(now.rulebook, now.melds, group.cards, index, opened=now.owed is None)

    def _index(self, group: Group) -> int | None:
        return self._started.get(group.name, group.meld)

    def _urgency(self, group: Group) -> tuple[int, int, tuple[Card, ...]]:
        """First what clears the way for other melds, and last what stands in it."""
        now, index, cards = self.outlooks[-1], self._index(group), group.cards
        rulebook = now.rulebook
        if index is None:
            stage = 1 if len(cards) >= rulebook.usual.book_size else 2  # An open meld bars another.
            if cards and cards[0]._kind == THREE and rulebook.threes_go_out:
                stage = 4
        else:
            had = now.melds[index][1] if 0 <= index < len(now.melds) else (0, 0)
            spoils = rulebook.usual.book(*had) is BookKind.RED and any(c.is_wild for c in cards)
            stage = 3 if spoils else 0  # Wilds may need a red book beside them.
        return stage, -sum(rulebook.values[card._kind] for card in cards), cards
