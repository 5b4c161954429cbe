"""The options of one round as plain values, so that no helper of the library is relied on."""

from collections.abc import Mapping
from functools import lru_cache
from types import SimpleNamespace

import handfoot as hf


@lru_cache(maxsize=256)
def house(rules, round, without=None):
    """`without` names an option to put back to its default, be the result playable or not."""
    options = {option.name: getattr(rules, option.name) for option in hf.OPTIONS}
    for number in range(1, round + 1) if without != "by_round" else ():
        options.update(rules.by_round.get(str(number), {}))
    if without:
        options[without] = getattr(hf.Rules(), without)
    return SimpleNamespace(
        custom=tuple(rules.custom),
        **{name: dict(v) if isinstance(v, Mapping) else v for name, v in options.items()},
    )
