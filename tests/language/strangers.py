"""Catalogues as a user might bring them."""

import gettext
import re
from io import BytesIO

from babel.messages import Catalog

from tests.language.catalogues import compiled


def catalogue(translations, locale="es", plural_forms=None):
    """What `gettext.translation` gives for a file with these entries."""
    source = Catalog(locale=locale)
    if plural_forms:
        source.locale = None
        source.mime_headers = [("Plural-Forms", plural_forms)]
    for english, translated in translations.items():
        source.add(english, translated)
    return gettext.GNUTranslations(BytesIO(compiled(source)))


class Blotted(gettext.NullTranslations):
    """Turns every word into a blot, so that any letter still to be seen was never translated."""

    def gettext(self, message):
        return re.sub(r"(\{\w+\})|[A-Za-z]+", lambda found: found[1] or "■", message)

    def ngettext(self, one, many, count):
        return self.gettext(many)
