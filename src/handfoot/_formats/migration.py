"""What a file of format 1 means: the defaults and the presets of 0.2.0.

Only the differences from today's stand here. Whoever changes a default or a preset adds the old
value, and the stored games in tests/compat fail until they do.
"""

import re

from handfoot._house.presets import preset, preset_name
from handfoot._house.rules import Rules, changed

DEFAULTS_OF_FORMAT_1: dict[str, object] = {"extra_decks": 0}

_PRESETS_OF_FORMAT_1: dict[str, dict[str, object]] = {
    "pagat": {"extra_decks": 1},
    "bicycle": {"extra_decks": 1, "min_naturals": 2},
    "family": {"extra_decks": 1},
    "solo": {"extra_decks": 1},
}
_MOVE_COUNT = re.compile(
    r'^[^\S\n]*+# Written with ([0-9][0-9,]*+) move\(s\), the last being "([^"\n]*+)"', re.MULTILINE
)


def preset_of_format_1(name: str = "basic") -> Rules:
    """The rules that such a file starts from. They were not fitted to the number of players.

    Raises:
        InvalidRulesError: If the name is not in `PRESETS`.
    """
    own = _PRESETS_OF_FORMAT_1.get(preset_name(name), {})
    return changed(preset(name), DEFAULTS_OF_FORMAT_1 | own)


def with_last_entry(head: str) -> str:
    """The head of a record, with the comment in which format 1 counted its moves as a setting."""
    return _MOVE_COUNT.sub(lambda it: f'last_entry = "{it[1].replace(",", "")}: {it[2]}" #', head)
