"""The template and the shipped catalogues are in step with the source."""

import ast
import subprocess
import sys
from gettext import GNUTranslations
from io import BytesIO

import pytest

from handfoot._language.catalogue import blanks_in
from tests.language import catalogues

ADVICE = "run python -m tests.language.catalogues"
TEMPLATE = catalogues.extracted()
shipped = pytest.mark.parametrize("path", catalogues.CATALOGUES, ids=lambda path: path.parts[-3])


def messages(catalogue):
    return [message for message in catalogue if message.id]


def forms(texts):
    return [texts] if isinstance(texts, str) else list(texts)


def _calls():
    """Each call that words a sentence, with the arguments that should be its English forms."""
    for path in catalogues.sources():
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call):
                name = getattr(node.func, "id", None) or getattr(node.func, "attr", None)
                if name in catalogues.KEYWORDS:
                    texts = node.args[: len(catalogues.KEYWORDS[name])]
                    yield f"{path.name}:{node.lineno}", name, node, texts


CALLS = list(_calls())


def test_the_template_is_current():
    stored = catalogues.read(catalogues.TEMPLATE)
    assert [m.id for m in messages(stored)] == [m.id for m in messages(TEMPLATE)], ADVICE


def test_the_template_has_the_sentences_of_the_source_and_nothing_else():
    """Babel reads tokens: it joins the strings of `a if b else c`, and may miss an f-string's."""
    written = {
        texts[0].value for _, _, _, texts in CALLS if texts and isinstance(texts[0], ast.Constant)
    }
    assert written == {forms(message.id)[0] for message in messages(TEMPLATE)}


def test_every_call_fills_the_blanks_of_its_sentence():
    for place, name, call, texts in CALLS:
        literal = all(isinstance(text, ast.Constant) for text in texts)
        given = {keyword.arg for keyword in call.keywords}
        if literal and name in ("say", "plural") and None not in given:
            wanted = blanks_in("".join(text.value for text in texts)) - {"count"}
            assert given == wanted, place


@shipped
def test_a_catalogue_translates_every_sentence(path):
    catalogue = catalogues.read(path)
    assert {m.id for m in messages(catalogue)} == {m.id for m in messages(TEMPLATE)}, ADVICE
    assert catalogues.untranslated(catalogue) == []


@shipped
def test_a_translation_has_the_blanks_of_its_sentence(path):
    catalogue = catalogues.read(path)
    assert list(catalogue.check()) == []
    for message in messages(catalogue):
        spare = {"count"} if message.pluralizable else set()
        wanted = blanks_in("".join(message.id)) - spare
        assert all(blanks_in(form) - spare == wanted for form in forms(message.string)), message.id


@shipped
def test_a_catalogue_is_compiled(path):
    def contents(data):
        return {key: text for key, text in GNUTranslations(BytesIO(data))._catalog.items() if key}

    fresh = catalogues.compiled(catalogues.read(path))
    assert contents(path.with_suffix(".mo").read_bytes()) == contents(fresh), ADVICE


def test_english_loads_no_catalogue():
    program = """
import sys, handfoot as hf
hf.explain(hf.check(hf.new_game(seed=1), hf.Ask()), "en-GB")
print(*sys.modules)
"""
    output = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert "handfoot._wording.refusal_texts" in output.split()
    assert not {"gettext", "babel"} & set(output.split())
