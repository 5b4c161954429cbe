import re
from string import Formatter

import pytest

import handfoot as hf
from handfoot._language.refusals import CATALOGUE
from tests.engine.refusals import REFUSALS
from tests.engine.situations import opened

SENTENCES = [key for key in CATALOGUE["en"] if key.partition(".")[0] in set(hf.Reason)]


def blanks(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def test_every_language_has_every_entry_with_the_same_blanks():
    english, portuguese = CATALOGUE["en"], CATALOGUE["pt"]
    assert english.keys() == portuguese.keys()
    for key, text in english.items():
        assert blanks(text) == blanks(portuguese[key]), key
        assert text != portuguese[key], key
    assert len(english["ranks"].split()) == len(portuguese["ranks"].split()) == len(hf.Rank)


def test_every_sentence_has_a_situation():
    assert sorted(SENTENCES) == sorted(REFUSALS)


@pytest.mark.parametrize("lang", CATALOGUE)
@pytest.mark.parametrize("key", SENTENCES)
def test_a_situation_gets_its_own_sentence_with_every_blank_filled(key, lang):
    sentence = hf.explain(REFUSALS[key].violation(), lang)
    parts = [re.escape(text) for text, *_ in Formatter().parse(CATALOGUE[lang][key])]
    assert re.fullmatch(r"\S.*".join(parts), sentence)
    assert "None" not in sentence


@pytest.mark.parametrize(
    ("key", "english", "portuguese"),
    [
        (
            "opening_out_of_reach",
            "Your team needs 90 points to open; with these cards you can reach only 75.",
            "Sua equipe precisa de 90 pontos para abrir; com estas cartas você chega só a 75.",
        ),
        (
            "mixed_ranks",
            "A meld is of one rank, and this would mix fives and kings.",
            "Uma combinação tem um só valor, e esta misturaria cincos e reis.",
        ),
        (
            "cannot_go_out.books",
            "You cannot go out in this turn. Your team still needs 2 black books.",
            "Você não consegue bater nesta vez. Sua equipe ainda precisa de 2 pilhas pretas.",
        ),
    ],
)
def test_sentences_as_a_player_reads_them(key, english, portuguese):
    violation = REFUSALS[key].violation()
    assert violation.message == str(violation) == hf.explain(violation) == english
    assert hf.explain(violation, "pt") == hf.explain(violation, "pt-BR") == portuguese


def test_a_long_list_of_cards_is_cut_short():
    violation = hf.check(opened("4H KH"), hf.Lay(["AH"] * 500))
    assert violation.message == f"You do not hold {'AH ' * 12}...."
    assert len(violation.facts.cards) == 500


def test_an_unknown_language_is_named():
    with pytest.raises(hf.ParseError, match="'fr'"):
        hf.explain(REFUSALS["game_over"].violation(), "fr")
