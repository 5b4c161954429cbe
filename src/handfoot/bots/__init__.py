"""Computer players, which see only a `View`, and many games between them.

>>> import handfoot as hf
>>> from handfoot.bots import HeuristicBot, play
>>> bots = [HeuristicBot(seat) for seat in range(4)]
>>> *_, (move, state) = play(hf.new_game(seed=7), bots)
>>> state.is_over
True
"""

from handfoot.bots._bot import Bot, play
from handfoot.bots._heuristic import HeuristicBot, Suggestion
from handfoot.bots._passive import PassiveBot
from handfoot.bots._random import RandomBot
from handfoot.bots._results import Estimate, Simulation, Standing
from handfoot.bots._review import Mistake, review
from handfoot.bots._risk import discard_risk
from handfoot.bots._simulate import simulate

__all__ = [
    "Bot",
    "Estimate",
    "HeuristicBot",
    "Mistake",
    "PassiveBot",
    "RandomBot",
    "Simulation",
    "Standing",
    "Suggestion",
    "discard_risk",
    "play",
    "review",
    "simulate",
]
