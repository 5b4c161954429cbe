"""The library's values as annotations for Pydantic models and FastAPI routes.

Each takes the value itself or its JSON, gives the value, and is written as `to_data` writes it.

>>> from pydantic import BaseModel
>>> from handfoot.pydantic import Move
>>> class Play(BaseModel):
...     move: Move
>>> Play.model_validate_json('{"move": {"type": "discard", "card": "3H"}}')
Play(move=Discard(card='3H'))
"""

from typing import TYPE_CHECKING as _TYPE_CHECKING
from typing import TypeAlias as _TypeAlias

import handfoot as _hf
from handfoot._pydantic.annotation import annotated as _annotated

__all__ = ["Event", "Move", "Needs", "Rules", "Score", "State", "View", "Violation"]

if _TYPE_CHECKING:
    Move: _TypeAlias = _hf.Move
    """Any move. In OpenAPI it is a union discriminated by `type`."""
    View: _TypeAlias = _hf.View
    """What one seat may see."""
    Event: _TypeAlias = _hf.Event
    """Any event. In OpenAPI it is a union discriminated by `type`."""
    Rules: _TypeAlias = _hf.Rules
    """A table's rules, as `to_data` writes them. It is `parse_rules` that reads a preset's name."""
    Score: _TypeAlias = _hf.Score
    """The score of a game so far."""
    Needs: _TypeAlias = _hf.Needs
    """What a team still lacks."""
    Violation: _TypeAlias = _hf.Violation
    """A refusal."""
    State: _TypeAlias = _hf.State
    """A saved game. It holds every card, so never send it to a player."""
else:
    globals().update({name: _annotated(name, getattr(_hf, name)) for name in __all__})
