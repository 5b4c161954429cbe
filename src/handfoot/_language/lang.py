"""What may be passed as `lang`."""

from typing import Protocol, TypeAlias


class Translations(Protocol):
    """A `gettext.NullTranslations`, described so that naming it does not import gettext."""

    def gettext(self, message: str, /) -> str: ...

    def ngettext(self, one: str, many: str, count: int, /) -> str: ...


Lang: TypeAlias = str | Translations
"""`"en"`, `"pt"`, or a catalogue such as `gettext.translation`, Django and Flask-Babel give."""
