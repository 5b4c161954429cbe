import re

import pytest

import handfoot as hf
from handfoot._language.refusal_texts import SENTENCES
from tests.engine.refusals import REFUSALS
from tests.engine.situations import opened


@pytest.mark.parametrize("key", REFUSALS)
def test_a_situation_gets_its_own_sentence_with_every_blank_filled(key):
    violation = REFUSALS[key].violation()
    forms = [SENTENCES[key]] if isinstance(SENTENCES[key], str) else SENTENCES[key]
    patterns = [r"\S.*".join(map(re.escape, re.split(r"\{\w+\}", form))) for form in forms]
    assert re.fullmatch("|".join(patterns), violation.message)
    assert hf.explain(violation, "pt") != violation.message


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
