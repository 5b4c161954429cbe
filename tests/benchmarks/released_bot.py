"""The heuristic bot of an earlier release, seated at today's table in this process.

Its package comes from the git history. Each view is turned into that package's own values, so the
bot runs on the engine that it was written for, and only its move comes back.
"""

import importlib
import sys
from functools import cache, lru_cache

import attrs

import handfoot as hf
from tests.benchmarks.released import RELEASES, unpacked

OLD_PRESETS = ("basic", "pagat", "bicycle", "family", "solo")


def _unload():
    names = [name for name in sys.modules if name.partition(".")[0] == "handfoot"]
    return {name: sys.modules.pop(name) for name in names}


@cache
def old():
    """The package of 0.1.0, which is left out of `sys.modules`."""
    with unpacked(RELEASES["0.1.0"]) as root:
        ours = _unload()
        sys.path.insert(0, str(root / "src"))
        try:
            importlib.import_module("handfoot.bots")
            package = sys.modules["handfoot"]
            for name in package.__all__:  # It imports some of them only when they are asked for.
                getattr(package, name)
            assert package.__file__.startswith(str(root))
            return package
        finally:
            sys.path.remove(str(root / "src"))
            _unload()
            sys.modules.update(ours)


@cache
def _card(card):
    return old().parse_card(str(card))


def _cards(cards):
    return tuple(map(_card, cards))


@lru_cache(maxsize=512)
def _stored(value):
    """A value that changes seldom, by way of the JSON that both versions read."""
    return old().from_json(getattr(old(), type(value).__name__), hf.to_json(value))


@lru_cache(maxsize=512)
def _meld(meld):
    rank, book = meld.rank and old().Rank(meld.rank), meld.book and old().BookKind(meld.book)
    return old().Meld(rank=rank, cards=_cards(meld.cards), book=book)


@cache
def _fields(name):
    return [field.name for field in attrs.fields(getattr(old(), name)) if field.init]


def _like(value, **converted):
    name = type(value).__name__
    return getattr(old(), name)(**{f: getattr(value, f) for f in _fields(name)} | converted)


@lru_cache(maxsize=512)
def _team(team):
    return _like(team, melds=map(_meld, team.melds), red_threes=_cards(team.red_threes))


@lru_cache(maxsize=512)
def _player(player):
    return _like(player, left=_cards(player.left))


class ReleasedBot:
    """`HeuristicBot` of 0.1.0. It knows only the house rules of that release."""

    def __init__(self, seed=0):
        self._bot = old().bots.HeuristicBot(seed)
        self._rules = self._old_rules = None

    def choose(self, view):
        if view.rules is not self._rules:
            self._rules, self._old_rules = view.rules, _stored(view.rules)
        seen = _like(
            view,
            rules=self._old_rules,
            phase=view.phase.value,
            hand=_cards(view.hand),
            pile=_cards(view.pile),
            claimed=_cards(view.claimed),
            teams=map(_team, view.teams),
            players=map(_player, view.players),
            finished_rounds=map(_stored, view.finished_rounds),
        )
        return hf.parse_move(str(self._bot.choose(seen)))
