"""The words of a settings form."""

import attrs

from handfoot._basics.arguments import plain, shown, suggestion, wrong_type
from handfoot._cards.words import RANK_NAMES, rank_name, red_three_set
from handfoot._house import rules
from handfoot._house.option_texts import ABOUT
from handfoot._house.options import Option
from handfoot._house.problems import InvalidRulesError
from handfoot._language.catalogue import Translator, translator
from handfoot._language.lang import Lang

OPTIONS: tuple[Option, ...] = tuple(
    attrs.evolve(option, description=ABOUT[option.name].help if option.name in ABOUT else "")
    for option in rules.OPTIONS
)
"""Every house rule, in the order of a settings form."""


def option_label(option: Option, lang: Lang) -> str:
    say, about = translator(lang), ABOUT.get(option.name)
    return say(about.label) if about else option.name


def option_help(option: Option, lang: Lang) -> str:
    say, about = translator(lang), ABOUT.get(option.name)
    return say(about.help) if about else option.description


def choice_label(option: Option, choice: str | bool | None, lang: Lang) -> str:
    say, about = translator(lang), ABOUT.get(option.name)
    word = None if choice == "unset" and option.nullable else plain(choice)
    if isinstance(word, bool) and option.kind == "boolean":
        return say("Yes") if word else say("No")
    if word is not None and not isinstance(word, str):
        raise wrong_type("choice", "one of the option's choices or words", choice)
    known = (*option.choices, *option.words)
    if not (option.nullable if word is None else word in known):
        hint = suggestion(word or "", known)
        raise InvalidRulesError(f"{option.name} has no choice {shown(word)}.{hint}", [option.name])
    if about and word in about.choices:
        return say(about.choices[word])
    return _key_label(say, option, word or "unset")


def _key_label(say: Translator, option: Option, key: str) -> str:
    """The label for a round, an option that changes in one, a count or a rank."""
    if option.name == "by_round" and key in ABOUT:
        return say(ABOUT[key].label)
    if option.name == "by_round":
        return say("From round {round}", round=key)
    if option.name == "red_three_totals":
        return red_three_set(say, int(key))
    name = rank_name(say, key) if key in RANK_NAMES else key
    return name[:1].upper() + name[1:]
