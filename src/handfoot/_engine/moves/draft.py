"""Quick construction of frozen values from parts that the engine knows to be right.

A public constructor converts every argument and sets each field through a guard, which would be
most of the cost of a move. So the engine fills in an ordinary object with the same slots, and
then gives it the frozen class. CPython allows that only for classes with no weakref slot.
"""

from handfoot._model.cards import WILD, Card
from handfoot._model.meld_rules import MeldRules
from handfoot._model.moves import Add, Lay, Take
from handfoot._model.rules import Rules
from handfoot._model.score import RoundScore
from handfoot._model.state import Player, State
from handfoot._model.table import Meld, Phase, Team


def _slots(frozen: type) -> tuple[str, ...]:
    return tuple(vars(frozen)["__slots__"])


class Draft:
    """A state under change. Nothing outside one move ever sees it."""

    __slots__ = _slots(State)

    def __init__(self, state: "State | Draft") -> None:
        self.rules: Rules = state.rules
        self.seed: int = state.seed
        self.round: int = state.round
        self.dealer: int = state.dealer
        self.phase: Phase = state.phase
        self.turn: int = state.turn
        self.to_act: int | None = state.to_act
        self.players: tuple[Player, ...] = state.players
        self.teams: tuple[Team, ...] = state.teams
        self.stock: tuple[Card, ...] = state.stock
        self.pile: tuple[Card, ...] = state.pile
        self.claimed: tuple[Card, ...] = state.claimed
        self.fill_due: int = state.fill_due
        self.permission: bool | None = state.permission
        self.reshuffles_used: int = state.reshuffles_used
        self.finished_rounds: tuple[RoundScore, ...] = state.finished_rounds
        self.starting_totals: tuple[int, ...] = state.starting_totals
        self.ply: int = state.ply

    def set_player(
        self, seat: int, hand: tuple[Card, ...], foot: tuple[Card, ...], played_from_foot: bool
    ) -> None:
        players = list(self.players)
        players[seat] = new_player(hand, foot, played_from_foot)
        self.players = tuple(players)

    def set_meld(self, side: int, index: int | None, meld: Meld, opened: bool) -> None:
        """Replace one of a team's melds, or add one."""
        old, team = self.teams[side], _Team()
        melds, shapes = list(old.melds), list(old._shapes)
        if index is None:
            melds.append(meld)
            shapes.append((meld._kind, meld._shape))
        else:
            melds[index], shapes[index] = meld, (meld._kind, meld._shape)
        team.melds, team._shapes = tuple(melds), tuple(shapes)
        team.red_threes, team.minimum, team.opened = old.red_threes, old.minimum, opened
        team.__class__ = Team
        self.set_team(side, team)

    def set_team(self, side: int, team: Team) -> None:
        teams = list(self.teams)
        teams[side] = team
        self.teams = tuple(teams)

    def snapshot(self) -> State:
        """The state as it stands, while the draft goes on."""
        return Draft(self).frozen()

    def frozen(self) -> State:
        """The finished state. The draft is used up."""
        self.__class__ = State  # type: ignore[assignment]
        return self  # type: ignore[return-value]


def _twin(frozen: type) -> type:
    return type(f"Draft{frozen.__name__}", (), {"__slots__": _slots(frozen)})


_Player, _Team, _Meld, _Lay, _Add, _Take = map(_twin, (Player, Team, Meld, Lay, Add, Take))


def new_player(hand: tuple[Card, ...], foot: tuple[Card, ...], played_from_foot: bool) -> Player:
    player = _Player()
    player.hand, player.foot = hand, foot
    player.in_foot, player.played_from_foot = not foot, played_from_foot
    player.__class__ = Player
    return player  # type: ignore[no-any-return]


def new_meld(rules: MeldRules, cards: tuple[Card, ...]) -> Meld:
    """The meld of these sorted cards."""
    wilds = 0
    for card in cards:
        wilds += card.is_wild
    naturals = len(cards) - wilds
    meld = _Meld()
    meld.cards, meld._shape, meld.book = cards, (naturals, wilds), rules.book(naturals, wilds)
    meld.rank, meld._kind = (cards[0].rank, cards[0]._kind) if naturals else (None, WILD)
    meld.__class__ = Meld
    return meld  # type: ignore[no-any-return]


def new_lay(cards: tuple[Card, ...]) -> Lay:
    move = _Lay()
    move.cards = cards
    move.__class__ = Lay
    return move  # type: ignore[no-any-return]


def new_take(cards: tuple[Card, ...], meld: int | None) -> Take:
    move = _Take()
    move.cards, move.meld = cards, meld
    move.__class__ = Take
    return move  # type: ignore[no-any-return]


def new_add(cards: tuple[Card, ...], meld: int) -> Add:
    move = _Add()
    move.cards, move.meld = cards, meld
    move.__class__ = Add
    return move  # type: ignore[no-any-return]
