"""Why some text is not JSON, in words that quote none of it: a save is secret."""

import json
import re

from handfoot._language.catalogue import marked

# Each is matched where the parser stopped, or at a comma just before that.
_SLIPS = {
    r",\s*+[]}]": marked("JSON allows no comma before a closing bracket."),
    r",?\s*+(?://|/\*|#)": marked("JSON has no comments."),
    r",?\s*+```": marked("Remove the Markdown ``` fences."),
    r",?\s*+\x1b": marked("Remove the terminal's colour codes."),
    r",?\s*+[\u2018-\u201f\xab\xbb]": marked('Replace the curly quotes with straight ones (").'),
    r",?\s*+'": marked('JSON needs double quotes (").'),
    r",?\s*+(?:True|False|None)\b": marked("JSON writes true, false and null."),
}


def json_slip(error: json.JSONDecodeError) -> str | None:
    """What to mend, if the fault is one that people often make."""
    before = error.doc[: error.pos].rstrip()
    # For a stray comma, some Python versions point at it and others at what follows.
    start = len(before) - 1 if before.endswith(",") else error.pos
    rest = error.doc[start:]
    return next((how for slip, how in _SLIPS.items() if re.match(slip, rest)), None)
