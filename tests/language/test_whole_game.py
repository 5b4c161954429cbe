"""No English is left when a game is told in another language."""

import re

import pytest

import handfoot as hf
from tests.language import catalogues
from tests.language.strangers import Blotted
from tests.language.whole_game import TABLES, told

CARD = r"\b(?:(?:[2-9JQKA]|10)[CDHS]?|JK)\b"


def words_in(texts):
    return set(re.findall(r"[^\W\d]+", re.sub(rf"{CARD}|\{{\w+\}}", " ", " ".join(texts)).lower()))


def english_only():
    """The words of the English sentences that no Portuguese one has."""
    (path,) = (path for path in catalogues.CATALOGUES if path.parts[-3] == "pt")
    english, portuguese = [], []
    for message in list(catalogues.read(path))[1:]:
        english += message.id if message.pluralizable else [message.id]
        portuguese += message.string if message.pluralizable else [message.string]
    # Notation and the command's flags stay in English, in any language.
    portuguese = [re.sub(r"'.*?'|--\w+", "", text) for text in portuguese]
    return words_in(english) - words_in(portuguese)


@pytest.mark.parametrize("table", TABLES)
def test_every_word_comes_from_the_catalogue(table):
    texts = list(told(TABLES[table], Blotted()))
    assert len(texts) > 500
    assert words_in(texts) == set()


def test_a_game_in_portuguese():
    english = english_only()
    assert {"the", "book", "team", "card", "draws", "seat"} < english
    words = words_in(told(TABLES["knee"], "pt"))
    assert {"joelho", "compra", "precisa", "descartar", "equipe"} < words
    assert words & english == set()


def test_every_word_of_a_settings_form_comes_from_the_catalogue():
    lang = Blotted()
    for option in hf.OPTIONS:
        choices = [option.choice_label(word, lang) for word in (*option.choices, *option.words)]
        assert words_in([option.label(lang), option.help(lang), *choices]) == set(), option.name
