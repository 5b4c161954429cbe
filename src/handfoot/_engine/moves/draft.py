"""A state while one move changes it, and the parts that moves make."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import attrs

from handfoot._basics.construction import builder, thawed
from handfoot._cards.cards import WILD, Card
from handfoot._cards.meld_rules import MeldRules
from handfoot._house.rulebook import Rulebook
from handfoot._house.rules import Rules
from handfoot._model.moves import Add, Lay, Take
from handfoot._model.score import RoundScore
from handfoot._model.state import Player, State
from handfoot._model.table import Meld, Phase, Team

_FIELDS = tuple(attrs.fields_dict(State))
_Cards = tuple[Card, ...]


if TYPE_CHECKING:
    _ThawedState = object
else:
    _ThawedState = thawed(State)


class Draft(_ThawedState):
    """A state whose fields may be set. Nothing outside one move ever sees it."""

    if not TYPE_CHECKING:  # The slots are those of `State`.
        __slots__ = ()

    # For the type checker, which asks for a field here when the engine first uses it.
    rules: Rules
    seed: int
    round: int
    dealer: int
    phase: Phase
    turn: int
    to_act: int | None
    players: tuple[Player, ...]
    teams: tuple[Team, ...]
    stock: _Cards
    packs: tuple[_Cards, ...]
    pile: _Cards
    claimed: _Cards
    fill_due: int
    permission: bool | None
    reshuffles_used: int
    finished_rounds: tuple[RoundScore, ...]
    starting_totals: tuple[int, ...]
    ply: int
    out_seat: int | None

    @property
    def rulebook(self) -> Rulebook:
        return self.rules._rulebooks[self.round]

    def set_player(self, seat: int, player: Player) -> None:
        players = list(self.players)
        players[seat] = player
        self.players = tuple(players)

    def set_meld(self, side: int, index: int | None, meld: Meld, opened: bool) -> None:
        """Replace one of a team's melds, or add one."""
        old = self.teams[side]
        melds, shapes = list(old.melds), list(old._shapes)
        if index is None:
            melds.append(meld)
            shapes.append((meld._kind, meld._shape))
        else:
            melds[index], shapes[index] = meld, (meld._kind, meld._shape)
        self.set_team(side, _with_melds(old, tuple(melds), tuple(shapes), opened))

    def set_team(self, side: int, team: Team) -> None:
        teams = list(self.teams)
        teams[side] = team
        self.teams = tuple(teams)


draft_of: Callable[[State | Draft], Draft] = builder(Draft, copying=_FIELDS, frozen=False)


def finished(game: Draft) -> State:
    """The state that a draft has come to. The draft is used up."""
    game.__class__ = State  # type: ignore[assignment]
    return game  # type: ignore[return-value]


with_hand: Callable[[Player, _Cards, bool], Player] = builder(
    Player, "hand", "played_from_foot", copying=["foot", "in_foot", "packets", "books_closed"]
)
with_books_closed: Callable[[Player, int], Player] = builder(
    Player, "books_closed", copying=["hand", "foot", "in_foot", "played_from_foot", "packets"]
)
_player = builder(Player, "hand", "packets", "foot", "in_foot", "played_from_foot", "books_closed")
with_red_threes: Callable[[Team, _Cards], Team] = builder(
    Team, "red_threes", copying=["melds", "_shapes", "opened", "minimum", "adjustment"]
)
_with_melds = builder(
    Team, "melds", "_shapes", "opened", copying=["red_threes", "minimum", "adjustment"]
)
_meld = builder(Meld, "cards", "rank", "book", "_kind", "_shape")
new_lay: Callable[[_Cards], Lay] = builder(Lay, "cards")
new_add: Callable[[_Cards, int], Add] = builder(Add, "cards", "meld")
new_take: Callable[[_Cards, int | None, int | None], Take] = builder(Take, "cards", "meld", "depth")


def new_player(hand: _Cards, down: tuple[_Cards, ...], books_closed: int = 0) -> Player:
    """A seat that has just got its hand, with these sorted packets still down, the foot last."""
    return _player(hand, down[:-1], down[-1] if down else (), not down, False, books_closed)


def new_meld(by_kind: tuple[MeldRules, ...], cards: _Cards) -> Meld:
    """The meld of these sorted cards."""
    wilds = 0
    for card in cards:
        wilds += card.is_wild
    naturals = len(cards) - wilds
    rank, kind = (cards[0].rank, cards[0]._kind) if naturals else (None, WILD)
    return _meld(cards, rank, by_kind[kind].book(naturals, wilds), kind, (naturals, wilds))
