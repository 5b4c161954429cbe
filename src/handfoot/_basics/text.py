"""Where bytes become text."""

import json


def as_text(data: str | bytes) -> str:
    """Text from UTF-8, UTF-16 or UTF-32, without a byte-order mark.

    A byte that is none of these becomes U+FFFD. Our formats need only ASCII, so a file in
    Windows-1252 opens too: its accents are in comments. Whoever reads a name must refuse U+FFFD.
    """
    text = data.decode(json.detect_encoding(data), "replace") if isinstance(data, bytes) else data
    return text.removeprefix("\ufeff")
