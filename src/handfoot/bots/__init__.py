"""Computer players, which see only a `View`.

>>> import handfoot as hf
>>> from handfoot.bots import HeuristicBot, play
>>> bots = [HeuristicBot(seat) for seat in range(4)]
>>> *_, (move, state) = play(hf.new_game(seed=7), bots)
>>> state.is_over
True
"""

from handfoot.bots._bot import Bot, play
from handfoot.bots._heuristic import HeuristicBot
from handfoot.bots._random import RandomBot

__all__ = ["Bot", "HeuristicBot", "RandomBot", "play"]
