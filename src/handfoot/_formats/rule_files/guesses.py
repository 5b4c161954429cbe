"""The option that someone meant by a name that is none.

Players' words come before spelling, since the nearest spelling is often another game's rule:
`knee_size` is not `hand_size`.
"""

import re
from difflib import get_close_matches

from handfoot._basics.arguments import suggestion
from handfoot._house.options import DECLARATIONS
from handfoot._house.rules import OPTION_NAMED

KEYS = ("format", "preset", *OPTION_NAMED)

_NO_RUNS = "Melds are of one rank: there are no runs."
_ADJUSTMENT = "A bonus like this is no option: score it as an adjustment."
_NO_OPTION = {
    **dict.fromkeys(("run", "sequence", "straight"), _NO_RUNS),
    **dict.fromkeys(("cut", "perfect", "exact", "concealed"), _ADJUSTMENT),
}


def meant(key: str) -> str:
    """A sentence, with a leading space, on what an unknown name may have meant."""
    name = re.sub(r"[\s-]+|(?<=[a-z])(?=[A-Z\d])", "_", key.strip()[:100]).lower()
    if slips := get_close_matches(name, KEYS, n=1, cutoff=0.9):
        return f" Did you mean {slips[0]!r}?"
    typed = _words(name.replace("_", " "))
    # A name fits a phrase if it has all of its words, in any order, singular or plural.
    fitting = [
        (len(_words(phrase)), option)
        for option, declared in DECLARATIONS.items()
        for phrase in declared.also_called
        if _words(phrase) <= typed
    ]
    if fitting:  # The phrase with the most words says the most: "clean bonus" beats "clean".
        return f" Did you mean {max(fitting, key=lambda fit: fit[0])[1]!r}?"
    if missing := [advice for word, advice in _NO_OPTION.items() if word in typed]:
        return f" {missing[0]}"
    return suggestion(name, [known for known in KEYS if known.startswith(name)] or KEYS)


def _words(phrase: str) -> set[str]:
    return {word.removesuffix("s") for word in phrase.split()}
