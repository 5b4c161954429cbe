"""Making a refusal, and saying it again in another language."""

from collections.abc import Callable
from functools import lru_cache
from typing import cast

import attrs

from handfoot._basics.arguments import wrong_type
from handfoot._basics.errors import HandFootError, IllegalMoveError, PlacedError
from handfoot._basics.names import made_plain
from handfoot._basics.reasons import Reason
from handfoot._house.custom import CustomRule, line_of
from handfoot._house.problems import InvalidRulesError
from handfoot._language.catalogue import ENGLISH, Translator, translator
from handfoot._language.lang import Lang
from handfoot._language.phrases import Phrase, later, on_line, placed, said
from handfoot._model.violation import Facts, Violation
from handfoot._wording.refusal_wording import differs_alone, sentence


def _violation(reason: Reason, facts: Facts) -> Violation:
    return Violation(reason=reason, facts=facts, message=sentence(ENGLISH, reason, facts))


def fresh_refusal(reason: Reason, **facts: object) -> Violation:
    """The violation for a reason, with fields of `Facts`."""
    return _violation(reason, cast("Callable[..., Facts]", Facts)(**facts))


refusal = lru_cache(maxsize=1024)(fresh_refusal)
"""The same, for facts of bounded size. Listing moves meets the same few again and again."""


def refusal_by(rule: CustomRule) -> Violation:
    """The refusal of a move that a custom rule forbids, or turns into a dead end."""
    facts = Facts(rule=rule._name)
    violation = Violation(reason=Reason.CUSTOM_RULE, facts=facts, message=line_of(ENGLISH, rule))
    object.__setattr__(violation, "_rule", rule)
    return violation


def addressed(violation: Violation, alone: bool) -> Violation:
    """A refusal for a player who has partners, or who is `alone` and so has no "your team".

    `Facts.alone` is set only where the sentence differs.
    """
    if not alone:
        return violation
    if not differs_alone(violation.reason, violation.facts):
        return violation
    return _violation(violation.reason, attrs.evolve(violation.facts, alone=True))


def as_phrase(violation: Violation) -> Phrase:
    """A refusal as part of an error, whose reader's language is not known yet."""
    return later(_worded, violation)


def _worded(say: Translator, violation: Violation) -> str:
    if violation.reason is not Reason.CUSTOM_RULE:
        return sentence(say, violation.reason, violation.facts)
    if violation._rule is not None:
        return line_of(say, violation._rule)
    # One that was read from JSON has the rule's name but not its fields, so it stays in English.
    return made_plain(violation.message) or say("A house rule forbids that.")


def explain(violation: Violation | HandFootError, lang: Lang = "en") -> str:
    """A refusal or an error, in `"en"`, `"pt"` or a gettext catalogue's language.

    Errors in what people write are translated: rules, score pads and records as text. Those that
    only a program can cause, such as a save with a field missing, stay in English.

    Raises:
        ParseError: If the library has no such language.
    """
    say = translator(lang)
    match violation:
        case Violation():
            return _worded(say, violation)
        case IllegalMoveError():
            place = "" if violation.line is None else on_line(violation.line)
            return said(say, placed(place, as_phrase(violation.violation)))
        case InvalidRulesError():
            return "\n".join(problem._reported(lang) for problem in violation.problems)
        case PlacedError():
            return said(say, placed(violation._place, violation._text))
        case HandFootError():
            return str(violation)
    raise wrong_type("violation", "a Violation, as from check(), or a HandFootError", violation)
