"""The languages in the package. Listing them reads the disk, so it waits for the first use."""

from handfoot._language.catalogue import shipped_languages

LANGUAGES: tuple[str, ...] = shipped_languages()
"""The tags that `lang` accepts, English first: `("en", "pt")`."""
