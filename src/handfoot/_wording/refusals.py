"""Making a refusal, and saying it again in another language."""

from collections.abc import Callable
from functools import lru_cache
from typing import cast

import attrs

from handfoot._basics.arguments import wrong_type
from handfoot._basics.reasons import Reason
from handfoot._language.lang import Lang
from handfoot._model.violation import Facts, Violation
from handfoot._wording.refusal_wording import differs_alone, sentence


def _violation(reason: Reason, facts: Facts) -> Violation:
    return Violation(reason=reason, facts=facts, message=sentence(reason, facts, "en"))


def fresh_refusal(reason: Reason, **facts: object) -> Violation:
    """The violation for a reason, with fields of `Facts`."""
    return _violation(reason, cast("Callable[..., Facts]", Facts)(**facts))


refusal = lru_cache(maxsize=1024)(fresh_refusal)
"""The same, for facts of bounded size. Listing moves meets the same few again and again."""


def addressed(violation: Violation, alone: bool) -> Violation:
    """A refusal for a player who has partners, or who is `alone` and so has no "your team".

    `Facts.alone` is set only where the sentence differs.
    """
    if not alone:
        return violation
    if not differs_alone(violation.reason, violation.facts):
        return violation
    return _violation(violation.reason, attrs.evolve(violation.facts, alone=True))


def explain(violation: Violation, lang: Lang = "en") -> str:
    """A refusal as a sentence for the player, in `"en"`, `"pt"` or a gettext catalogue's language.

    Raises:
        ParseError: If the library has no such language. A region, as in `pt-BR`, is ignored.
    """
    if not isinstance(violation, Violation):
        raise wrong_type("violation", "a Violation, as from check() or error.violation", violation)
    return sentence(violation.reason, violation.facts, lang)
