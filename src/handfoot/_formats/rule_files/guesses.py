"""The option that someone meant by a name that is none.

Players' words come before spelling, since the nearest spelling is often another game's rule:
`knee_size` is not `hand_size`.
"""

import re
from difflib import get_close_matches

from handfoot._basics.arguments import shown
from handfoot._formats.rule_files.spelling import known
from handfoot._house.custom import registered
from handfoot._house.options import DECLARATIONS
from handfoot._house.rules import OPTION_NAMED
from handfoot._language.phrases import Phrase, Text, did_you_mean, phrase, sentences

KEYS = ("format", "preset", "custom", *OPTION_NAMED)

_NO_RUNS = phrase("Melds are of one rank: there are no runs.")
_ADJUSTMENT = phrase("A bonus like this is no option: score it as an adjustment.")
_NO_OPTION = {
    **dict.fromkeys(("run", "sequence", "straight"), _NO_RUNS),
    **dict.fromkeys(("cut", "perfect", "exact", "concealed"), _ADJUSTMENT),
}


def no_such_option(key: str, hint: Text = "") -> Phrase:
    """The refusal of an unknown name, with the hint, or else with what it may have meant."""
    return sentences(phrase("There is no option {name}.", name=shown(key)), hint or _meant(key))


def _meant(key: str) -> Text:
    if rule := known(key, registered()):
        heading = f"[custom.{rule}]"
        return phrase("It is a custom rule, whose fields go under {heading}.", heading=heading)
    name = re.sub(r"[\s-]+|(?<=[a-z])(?=[A-Z\d])", "_", key.strip()[:100]).lower()
    if slips := get_close_matches(name, KEYS, n=1, cutoff=0.9):
        return phrase("Did you mean {word}?", word=repr(slips[0]))
    typed = _words(name.replace("_", " "))
    # A name fits a synonym if it has all of its words, in any order, singular or plural.
    fitting = [
        (len(_words(synonym)), option)
        for option, declared in DECLARATIONS.items()
        for synonym in declared.also_called
        if _words(synonym) <= typed
    ]
    if fitting:  # The one with the most words says the most: "clean bonus" beats "clean".
        _, option = max(fitting, key=lambda fit: fit[0])
        return phrase("Did you mean {word}?", word=repr(option))
    if missing := [advice for word, advice in _NO_OPTION.items() if word in typed]:
        return missing[0]
    return did_you_mean(name, [it for it in KEYS if it.startswith(name)] or KEYS)


def _words(name: str) -> set[str]:
    return {word.removesuffix("s") for word in name.split()}
