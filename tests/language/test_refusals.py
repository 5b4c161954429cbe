import re

import pytest

import handfoot as hf
from handfoot._wording.refusal_texts import SENTENCES
from tests.engine import refusals
from tests.engine.situations import RED_BOOKS, in_foot, opened
from tests.language.situations import SITUATIONS, banning

REFUSALS = SITUATIONS | refusals.REFUSALS
del REFUSALS["custom_rule"]  # Its sentence is the rule's own.


def test_every_sentence_has_a_situation():
    assert sorted(SENTENCES) == sorted(REFUSALS)


@pytest.mark.parametrize("key", REFUSALS)
def test_a_situation_gets_its_own_sentence_with_every_blank_filled(key):
    violation = REFUSALS[key].violation()
    forms = [SENTENCES[key]] if isinstance(SENTENCES[key], str) else SENTENCES[key]
    patterns = [r"\S.*".join(map(re.escape, re.split(r"\{\w+\}", form))) for form in forms]
    assert re.fullmatch("|".join(patterns), violation.message)
    assert hf.explain(violation, "pt") != violation.message
    assert violation.facts.alone == (key.endswith(".alone") or None)
    assert hf.explain(hf.from_json(hf.Violation, hf.to_json(violation))) == violation.message


def test_a_player_alone_is_never_told_of_a_team():
    # Nobody without a partner gets as far as asking.
    of_teams = {k for k, text in SENTENCES.items() if "team" in str(text)} - {"cannot_go_out.books"}
    assert {f"{key}.alone" for key in of_teams} == {k for k in SENTENCES if k.endswith(".alone")}
    for key in of_teams:
        violation = REFUSALS[f"{key}.alone"].violation()
        assert not re.search("team|equipe", violation.message + hf.explain(violation, "pt"))


def test_a_sentence_that_suits_anyone_has_the_same_facts_for_a_player_alone():
    alone = banning("always", teams="solo")
    assert hf.check(alone, hf.Discard("7H")) == REFUSALS["discard_banned.always"].violation()


@pytest.mark.parametrize(
    ("state", "move", "sentence"),
    [
        (
            in_foot("4H 9H", *RED_BOOKS, rules={"rank_books_needed": {"7": 1, "A": 2}, "decks": 6}),
            "ask",
            "still needs 2 black books, 1 book of sevens and 2 books of aces.",
        ),
        (
            opened("JK 4H", rules={"discard_bans": {"wild": ["until_book"]}, "wild_melds": True}),
            "discard JK",
            "You may not discard JK until your team has a book of wilds.",
        ),
        (
            refusals.facing(
                "JK",
                pickup_with=["wild_to_meld", "wild_with_pair"],
                pickup_wilds=True,
                wild_melds=True,
            ),
            "take 9H KH",
            "two more of its kind, a meld on the table for it to join or a pair of naturals.",
        ),
        (refusals.facing("9D"), "take depth 99999999999", "A full pickup is 7 cards."),
        (
            opened("KH 2H 2S 2D JK 4H", rules={"min_naturals": 1, "wild_ratio": "any"}),
            "lay KH 2H 2S 2D JK",
            "with 1 natural a meld may have 3, not 4.",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_fills_the_blanks(state, move, sentence):
    assert hf.check(state, hf.parse_move(move)).message.endswith(sentence)


@pytest.mark.parametrize("reason", hf.Reason)
def test_a_violation_with_no_facts_can_still_be_explained(reason):
    assert hf.explain(hf.Violation(reason=reason, facts=hf.Facts(), message=""), "pt")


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
