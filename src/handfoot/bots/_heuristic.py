"""The bot that weighs its moves, at three strengths."""

from typing import get_args

import attrs

from handfoot._basics.arguments import shown, suggestion, valid_seed, wrong_type
from handfoot._basics.errors import InvalidStateError
from handfoot._basics.immutable import immutable
from handfoot._language.catalogue import translator
from handfoot._language.lang import Lang
from handfoot._model.moves import Move
from handfoot._model.view import View
from handfoot.bots._hint_texts import HINTS
from handfoot.bots._turn import best_choice
from handfoot.bots._weights import SKILLS, Skill
from handfoot.bots._wording import worded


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
@attrs.frozen(kw_only=True)
class Suggestion:
    """A bot's move, and why it makes it.

    Attributes:
        move: The move.
        code: The kind of reason, such as "wait_to_open". Later versions may add codes.
        message: The reason, as one sentence for the player. Show the move beside it.
    """

    move: Move
    code: str
    message: str


@immutable
@attrs.frozen
class HeuristicBot:
    """Plays sensibly under any rules, at one of three strengths.

    The expert counts the cards that are gone, spends a wild where it earns most, works for the
    books and packets that the rules ask for, and minds the score. A club player and a beginner
    lack some of those habits. It remembers nothing, so one bot can play any seats and games.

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
        return best_choice(view, self.seed, SKILLS[self.skill]).move

    def suggest(self, view: View, *, lang: Lang = "en") -> Suggestion:
        """The move of `choose`, with the reason that decided it.

        Raises:
            InvalidStateError: If it is not the view of the seat to act, or the game is over.
        """
        say = translator(lang)
        move, why = best_choice(view, self.seed, SKILLS[self.skill])
        return Suggestion(move=move, code=why.code, message=worded(say, HINTS, why, view))
