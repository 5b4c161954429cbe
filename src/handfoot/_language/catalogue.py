"""Saying a sentence in the player's language, through gettext catalogues.

To add a sentence:

1. Write it in English, whole, where it is used. Blanks are plain names, and take text or numbers.

       say = translator(lang)
       say("{player} discards {card}.", player=name, card=str(card))
       say.plural("Draw {count} card.", "Draw {count} cards.", count)

   A table holds `marked("...")` or `marked_plural("...", "...")`, for `say(text)` or
   `say.plural(*texts, count)` later. Only string literals are extracted, so choose between two
   calls and not between two strings in one call, and keep calls out of f-strings. A blank may
   take a name, cards, a number, or things from `words.py`, but never half a sentence. A comment
   that starts `# Translators:` on the line above reaches the catalogues.
2. Run `python -m tests.language.catalogues`, which adds it to `locale/handfoot.pot` and to
   `locale/pt/LC_MESSAGES/handfoot.po`, and lists what is not translated yet.
3. Fill in its `msgstr` in that `.po` file, and run the command again to compile the `.mo`.
"""

import re
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from handfoot._basics.arguments import shown, wrong_type
from handfoot._basics.errors import ParseError
from handfoot._basics.names import is_plain
from handfoot._language.lang import Lang, Translations

DOMAIN = "handfoot"
_FOLDER = Path(__file__).parents[1] / "locale"
# gettext makes a path of the tag, which may come from a web request, so it can hold no slash.
_TAG = re.compile(r"(?P<language>[A-Za-z]{1,8})(?P<rest>(?:[-_.@][A-Za-z0-9]{1,12}){0,8})")
_BLANK = re.compile(r"\{(\w+)\}")


def marked(text: str) -> str:
    """Put a sentence into the catalogues, to be said later."""
    return text


def marked_plural(one: str, many: str) -> tuple[str, str]:
    """The same for a sentence that follows a count."""
    return one, many


class Translator:
    """Sentences in one language. What its catalogue lacks, or gets wrong, comes in English."""

    def __init__(self, catalogue: Translations | None, lang: Lang = "en") -> None:
        self._catalogue = catalogue
        self.lang = lang  # For custom rules, which word their own sentences.

    def __call__(self, text: str, /, **blanks: str | int) -> str:
        if self._catalogue is not None:
            text = _sound(self._catalogue.gettext(text), text, text) or text
        return self._filled(text, blanks)

    def plural(self, one: str, many: str, count: int, /, **blanks: str | int) -> str:
        """The form that the language uses for `count`, which also fills `{count}`."""
        text = one if abs(count) == 1 else many
        if self._catalogue is not None:
            with suppress(ArithmeticError):  # A catalogue brings its own formula for plurals.
                form = _sound(self._catalogue.ngettext(one, many, abs(count)), one, many)
                # Babel fills an empty form with English, but the other language's formula then
                # picks among them: Japanese has one form, and would get "4 deck".
                if form and form not in (one, many):
                    text = form
        return self._filled(text, {"count": count, **blanks})

    def number(self, number: int, *, signed: bool = False) -> str:
        digits = f"{number:+,}" if signed else f"{number:,}"
        return digits.replace(",", _separator(self)) if "," in digits else digits

    def _filled(self, text: str, blanks: Mapping[str, str | int]) -> str:
        words = {
            name: self.number(it) if isinstance(it, int) else it for name, it in blanks.items()
        }
        return text.format_map(words)


ENGLISH = Translator(None)


def _separator(say: Translator) -> str:
    # Translators: A thousand, with the mark that groups digits in your language, if there is one.
    thousand = re.fullmatch(r"1(\D?)000", say("1,000"))
    return thousand[1] if thousand else ","


def blanks_in(text: str) -> set[str]:
    return set(_BLANK.findall(text))


def _sound(translation: object, one: str, many: str) -> str | None:
    """A translation, unless it is unfit to fill in and show. A catalogue is data, not code."""
    if not isinstance(translation, str):
        return None
    plain = str.__str__(translation)  # A subclass, such as Markup, has a `format_map` of its own.
    return plain if _fits(plain, one, many) else None


@lru_cache(maxsize=1024)
def _fits(translation: str, one: str, many: str) -> bool:
    """Whether it is one line with the English sentence's blanks, and no other use of braces.

    That leaves `str.format` no attribute, index or width to act on. A plural form may spell its
    count out, as in "one card".
    """
    spare = {"count"} if one != many else set()
    blanks = blanks_in(translation)
    return (
        blanks - spare == blanks_in(one + many) - spare
        and all(translation.count(f"{{{name}}}") <= _most_uses(name, many) for name in blanks)
        and not re.search("[{}]", _BLANK.sub("", translation))
        and bool(translation.strip())
        and is_plain(translation)
    )


def _most_uses(blank: str, english: str) -> int:
    """Sentences fill one another's blanks, so a repeated blank multiplies the text.

    A language may need a name once more than English does. But `{items}` takes its own sentence's
    result for each item of a list, so even one repeat would double the text every time.
    """
    return 1 if blank == "items" else english.count(f"{{{blank}}}") + 1


def translator(lang: Lang) -> Translator:
    """The translator for a catalogue, or for a tag such as `pt`, `pt-BR` or `en_US.UTF-8`."""
    if isinstance(lang, str):
        return _shipped(lang)
    methods = (getattr(lang, name, None) for name in ("gettext", "ngettext"))
    if isinstance(lang, type) or not all(map(callable, methods)):
        raise wrong_type("lang", "a str such as 'en' or 'pt', or a gettext.NullTranslations", lang)
    return Translator(lang, lang)


@lru_cache(maxsize=64)
def _shipped(lang: str) -> Translator:
    if tag := _TAG.fullmatch(lang):
        language = tag["language"].lower()
        if language in ("en", "c", "posix"):  # The last two are a system's word for untranslated.
            return ENGLISH
        import gettext  # English needs no catalogue, so it never pays for this import.

        with suppress(FileNotFoundError):
            locale = language + tag["rest"].replace("-", "_")
            return Translator(gettext.translation(DOMAIN, _FOLDER, [locale]), language)
    known = ", ".join(shipped_languages())
    raise ParseError(
        f"There is no language {shown(lang)}. Choose from {known}, or pass a catalogue."
    )


def shipped_languages() -> tuple[str, ...]:
    """English, and the tag of each catalogue in the package."""
    return ("en", *sorted(path.parts[-3] for path in _FOLDER.glob(f"*/LC_MESSAGES/{DOMAIN}.mo")))
