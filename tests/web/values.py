"""Real values of every type that is offered to web stacks."""

from functools import cache
from itertools import islice

import handfoot as hf
from handfoot import pydantic
from handfoot.bots import HeuristicBot, play
from tests.formats.games import every_event, values_at


@cache
def values_by_type():
    """From the first round of each preset, with an event of every class."""
    values = [*every_event().values(), hf.Ask(), hf.Answer(False), hf.Deal()]
    values += [hf.Draw(from_pile=True), hf.Take("9H 9S", 2, depth=3), hf.Add("2C", 0)]
    for name in hf.PRESETS:
        start = hf.new_game(hf.preset(name), seed=3)
        played = play(start, [HeuristicBot(seat) for seat in range(start.rules.players)])
        for _, state in islice(played, 0, 300, 60):
            values += values_at(state)
    return {
        name: list(dict.fromkeys(v for v in values if isinstance(v, getattr(hf, name))))
        for name in pydantic.__all__
    }
