"""The bot that plays like a club player."""

from collections.abc import Iterator
from typing import Literal, TypeAlias, get_args

import attrs

from handfoot._engine.lookahead.finishing import could_go_out
from handfoot._engine.lookahead.outlook import outlook_of
from handfoot._engine.moves.legality import check, outlook_after
from handfoot._engine.moves.listing import legal_moves
from handfoot._engine.turn import Turn
from handfoot._model.arguments import shown, suggestion, valid_seed, wrong_type
from handfoot._model.copying import immutable
from handfoot._model.errors import InvalidStateError
from handfoot._model.moves import Answer, Ask, Deal, Discard, Draw, Move, Take
from handfoot._model.table import ANSWER, DRAW, PLAY
from handfoot._model.view import View
from handfoot.bots._bot import seat_to_act
from handfoot.bots._chance import pick
from handfoot.bots._ending import lets_partner_out, plays_on
from handfoot.bots._melding import Melding, cheapest_first, wishes
from handfoot.bots._pile import draw_or_take, least_useful
from handfoot.bots._plan import Plan

Skill: TypeAlias = Literal["beginner", "club", "expert"]


def _valid_skill(skill: Skill) -> Skill:
    skills: tuple[Skill, ...] = get_args(Skill)
    if not isinstance(skill, str):
        raise wrong_type("skill", "'beginner', 'club' or 'expert'", skill)
    if skill not in skills:
        raise InvalidStateError(
            f"must be 'beginner', 'club' or 'expert', not {shown(skill)}."
            f"{suggestion(skill, skills)}",
            "skill",
        )
    return skills[skills.index(skill)]


@immutable
@attrs.frozen
class HeuristicBot:
    """Plays like a sensible club player, under any rules.

    It keeps melds clean for the red books that it needs, spends wilds on black ones, sheds
    threes, hurries to its foot, takes the pile when that pays, and answers its partner by what it
    holds. It remembers nothing, so one bot can play any number of seats and games.

    Attributes:
        seed: What it settles ties by. The same seed and view give the same move, within one
            version of the library.
        skill: How well it plays: "beginner", "club" or "expert".
    """

    seed: int = attrs.field(default=0, converter=valid_seed, repr=False)
    skill: Skill = attrs.field(default="expert", converter=_valid_skill)

    def choose(self, view: View) -> Move:
        """A legal move.

        Raises:
            InvalidStateError: If it is not the view of the seat to act, or the game is over.
        """
        seat = seat_to_act(view)
        if view.phase is PLAY:
            wanted = _plays(Plan(view, seat), self.seed, self.skill)
            return next(move for move in wanted if check(view, move) is None)
        if view.phase is DRAW:
            takes = [move for move in legal_moves(view) if isinstance(move, Take)]
            return draw_or_take(Plan(view, seat), takes) if takes else Draw()
        return Answer(lets_partner_out(Plan(view, seat))) if view.phase is ANSWER else Deal()


def _plays(plan: Plan, seed: int, skill: Skill) -> Iterator[Move]:
    """Moves after the draw, best first. At least one of them is legal."""
    view, turn = plan.view, Turn(plan.view)
    if not (plan.in_foot and could_go_out(turn, outlook_of(turn))):
        yield from wishes(plan)
        if skill == "beginner" or (skill == "club" and not plan.in_foot):
            yield from cheapest_first(plan) if not plan.reds_missing else ()
    elif view.permission or (view.permission is None and not plays_on(plan)):
        yield from _going_out(plan, turn)
    else:  # It keeps a discard and one card more.
        yield from (move for move in wishes(plan) if len(move.cards) + 2 <= len(view.hand))
    yield Discard(pick(least_useful(plan), seed, view))
    yield from legal_moves(view)


def _going_out(plan: Plan, turn: Turn) -> Iterator[Move]:
    """First the melds that it would make anyway, so that a no from its partner costs nothing."""

    def stays_on_course(move: Melding) -> bool:
        if turn.lacks_permission and len(move.cards) == len(turn.hand):
            return False  # That would be floating.
        return check(plan.view, move) is None and could_go_out(turn, outlook_after(turn, move))

    yield from filter(stays_on_course, wishes(plan))
    yield Ask()
    yield from filter(stays_on_course, cheapest_first(plan))
