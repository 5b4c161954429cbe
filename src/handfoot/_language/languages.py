"""The languages that the library writes."""

from typing import Literal, TypeAlias, get_args

from handfoot._model.arguments import shown, wrong_type
from handfoot._model.errors import ParseError

Language: TypeAlias = Literal["en", "pt"]
LANGUAGES: tuple[Language, ...] = get_args(Language)


def language(lang: str) -> Language:
    """The language of a tag such as `pt`, `pt-BR` or `en_US`."""
    if not isinstance(lang, str):
        raise wrong_type("lang", "a str such as 'en' or 'pt'", lang)
    for known in LANGUAGES:
        if lang.lower().replace("_", "-").partition("-")[0] == known:
            return known
    raise ParseError(f"There is no language {shown(lang)}. Choose from {', '.join(LANGUAGES)}.")
