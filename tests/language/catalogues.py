"""Update the template and compile the catalogues: `python -m tests.language.catalogues`.

Run it after changing a sentence, and again after translating it.
"""

from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

# The source is read and never imported, so this works while the package is broken.
PACKAGE = Path(__file__).parents[2] / "src" / "handfoot"
TEMPLATE = PACKAGE / "locale" / "handfoot.pot"
CATALOGUES = sorted(PACKAGE.glob("locale/*/LC_MESSAGES/handfoot.po"))
KEYWORDS = {"say": (1,), "marked": (1,), "plural": (1, 2), "marked_plural": (1, 2)}
KEYWORDS |= {"phrase": (1,), "plural_phrase": (1, 2)}
HEADER = """\
# The sentences of handfoot, the rules of the card game Hand and Foot.
# Keep each {blank} as it is. A plural form may leave {count} out.
#"""


def sources():
    return sorted(PACKAGE.rglob("*.py"), key=Path.as_posix)


def extracted():
    """The template as the source now has it."""
    template = Catalog(
        project="handfoot",
        header_comment=HEADER,
        creation_date=datetime(2026, 12, 25, tzinfo=UTC),  # Fixed, so that a run changes nothing.
    )
    for path in sources():
        place = [(path.relative_to(PACKAGE).as_posix(), None)]
        for _, text, comments, _ in extract_from_file(
            "python", path, KEYWORDS, ["Translators:"], strip_comment_tags=True
        ):
            template.add(text, locations=place, auto_comments=comments)
    return template


def read(path):
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def compiled(catalogue):
    output = BytesIO()
    write_mo(output, catalogue)
    return output.getvalue()


def untranslated(catalogue):
    def is_done(message):
        return all(message.string if message.pluralizable else [message.string])

    return [entry.id for entry in catalogue if entry.id and (entry.fuzzy or not is_done(entry))]


def _write(path, catalogue):
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True)


def main():
    template = extracted()
    _write(TEMPLATE, template)
    for path in CATALOGUES:
        catalogue = read(path)
        # A reworded sentence keeps its old translation, marked fuzzy until someone has checked it.
        catalogue.update(template)
        _write(path, catalogue)
        path.with_suffix(".mo").write_bytes(compiled(catalogue))
        for text in untranslated(catalogue):
            print(f"{path.relative_to(PACKAGE)} lacks {text!r}")


if __name__ == "__main__":
    main()
