import re
from contextlib import suppress

import attrs
import pytest
from hypothesis import example, given, settings

import handfoot as hf
from handfoot import testing
from tests.options.test_every_option import SCENARIOS

BOTH_LANGUAGES = pytest.mark.parametrize("lang", ["en", "pt"])
NO_QUOTA = {"red_books_needed": 0, "black_books_needed": 0}


@BOTH_LANGUAGES
@pytest.mark.parametrize("name", SCENARIOS)
def test_values_that_play_differently_have_different_sheets(name, lang):
    """The scenarios cover every word of every option, each at a table where it has an effect."""
    option, outcomes, others, _ = SCENARIOS[name]
    if option == "unreplaced_red_threes":  # In a real game only the upcard puts one in the pile.
        others = {**others, "upcard": True}
    sheets = {hf.describe(hf.Rules(**others, **{option: value}), lang) for value, _ in outcomes}
    assert len(sheets) == len(outcomes)


@pytest.mark.parametrize("preset", hf.PRESETS)
def test_the_sheet_says_nothing_of_an_option_that_a_form_would_hide(preset):
    rules = hf.preset(preset)
    idle = {option.name for option in hf.OPTIONS if not option.applies(rules)}
    sheets = []
    for option, outcomes, *_ in SCENARIOS.values():
        for value, _ in outcomes if option in idle else ():
            with suppress(hf.InvalidRulesError):
                sheets.append(hf.describe(attrs.evolve(rules, **{option: value})))
    assert set(sheets) == {hf.describe(rules)}


@BOTH_LANGUAGES
@pytest.mark.parametrize(
    ("table", "idle"),
    [
        ({}, {"upcard_rejects": ["wild"]}),
        ({}, {"pickup_with": ["existing_meld"], "short_pile": "fill", "pickup_to_open": "never"}),
        ({}, {"laid_red_three": 7, "wild_book_bonus": 7}),
        ({}, {"opening_minimums": (50, 90, 120, 150, 180)}),
        ({"decks": 5}, {"extra_decks": 2}),
        ({"pickup_size": 7}, {"pickup_freeze": True}),
        ({"pickup_size": "all"}, {"short_pile": "refuse"}),
        ({"pickup_size": 1}, {"short_pile": "fill", "pickup_to_open": "all_cards"}),
        ({"teams": "solo"}, {"permission": "none", "partner_foot": "played"}),
        ({"black_books_needed": 0}, {"red_counts_as_black": True}),
        ({"jokers_per_deck": 0}, {"card_values": {"joker": 7}}),
        ({"rounds": 1}, {"target_score": 500}),
        ({}, {"by_round": {"5": {"hand_size": 13}}}),
        ({}, {"by_round": {"2": {"hand_size": 11}}}),
        ({}, {"packet_pickup": ["empty_hand", "own_book"]}),
        ({}, {"pickup_draws": 2, "pickup_card": "deepest", "pickup_onto": ["new_meld"]}),
        ({}, {"red_three_totals": {"7": 9}, "unreplaced_red_threes": ["stock"]}),
        ({}, {"min_naturals": 1, "rank_wilds": {"7": "counted"}, "discard_bans": {"7": []}}),
        ({"pickup_size": 1}, {"pickup_card": "deepest", "smaller_pickups": "any"}),
        ({"pickup_size": 7}, {"pickup_onto": ["new_meld", "open_meld", "closing_meld"]}),
        ({"pickup_size": 7}, {"freeze_causes": ["unopened"]}),
        ({"pickup_size": 7, "red_threes": "laid"}, {"unreplaced_red_threes": ["pile"]}),
        ({"opening_minimums": [0]}, {"opening_melds": "one"}),
        ({"wild_melds": True, **NO_QUOTA}, {"wild_counts_as": "red"}),
    ],
    ids=str,
)
def test_an_option_with_no_effect_is_left_out(table, idle, lang):
    assert hf.describe(hf.Rules(**table, **idle), lang) == hf.describe(hf.Rules(**table), lang)


@pytest.mark.parametrize(
    ("options", "english", "portuguese"),
    [
        ({}, "4 decks with 2 jokers each: 216 cards", "4 baralhos com 2 jokers cada: 216 cartas"),
        (
            {"players": 2, "decks": 1, "jokers_per_deck": 1, **NO_QUOTA},
            "1 deck with 1 joker: 53 cards",
            "1 baralho com 1 joker: 53 cartas",
        ),
        ({"decks": 20}, "1,080 cards", "1.080 cartas"),
        ({"players": 6, "teams": 2}, "2 teams of 3", "2 equipes de 3"),
        ({"players": 6, "teams": 2}, "All your partners must say", "Todos os seus parceiros"),
        ({"foot_size": 13}, "of 11 cards and a **foot** of 13", "11 cartas e um **pé** de 13"),
        ({"draw_count": 1}, "Draw 1 card from", "Compre 1 carta do"),
        ({"pickup_size": 1}, "take the top card,", "pegar a carta de cima"),
        ({"max_wilds": 1}, "more than 1 wild.", "mais de 1 curinga."),
        ({"reshuffles": 1}, "at most once", "no máximo uma vez"),
        ({"reshuffles": 2}, "at most 2 times", "no máximo 2 vezes"),
        ({"rounds": 1}, "A game is 1 round.", "O jogo tem 1 rodada."),
        ({"opening_minimums": [1]}, "reach 1 point,", "pelo menos 1 ponto,"),
        ({"opening_minimums": [0]}, "no minimum", "Não há mínimo"),
        ({"rounds": 6}, "| 3 | 120 |\n| 4 to 6 | 150 |", "| 3 | 120 |\n| 4 a 6 | 150 |"),
        (
            {"opening_thresholds": (0, 1500, 3000)},
            "| Below 0 | 50 |\n| 0 to 1,499 | 90 |\n| 1,500 to 2,999 | 120 |\n| 3,000 or more |",
            "| Menos de 0 | 50 |\n| 0 a 1.499 | 90 |\n| 1.500 a 2.999 | 120 |\n| 3.000 ou mais |",
        ),
        (
            {"red_books_needed": 1, "black_books_needed": 3},
            "1 red book and 3 black books.",
            "1 pilha vermelha e 3 pilhas pretas.",
        ),
        (NO_QUOTA, "No books are needed", "Não é preciso ter nenhuma pilha"),
        (
            {"rank_bonuses": {"7": 1500}},
            "| Red book of sevens | +1,500 |\n| Any other red book | +500 |",
            "| Pilha vermelha de setes | +1.500 |\n| Qualquer outra pilha vermelha | +500 |",
        ),
        ({"card_values": {"8": 5}}, "| 4, 5, 6, 7, 8 | 5 |", "| 9, 10, J, Q, K | 10 |"),
        ({"red_three_penalty": -500}, "hand or foot | -500 |", "na mão ou no pé | -500 |"),
        ({"going_out_bonus": 0}, "| Going out | 0 |", "| Bater | 0 |"),
        ({"red_threes": "laid", "laid_red_three": -50}, "laid down | -50 |", "na mesa | -50 |"),
        ({"extra_packets": [13]}, "a **knee** of 13", "um **joelho** de 13"),
        (
            {"extra_packets": [5, 6], "packet_pickup": ["own_book", "empty_hand", "team_book"]},
            "Foot: add it to your hand as soon as your team has closed 2 books.",
            "Maço 1: junte-o à sua mão assim que você, pessoalmente, tiver fechado 1 pilha.",
        ),
        (
            {"rank_books_needed": {"7": 1}},
            "2 black books and 1 book of sevens.",
            "uma pilha de setes, ela tem de ser vermelha.",
        ),
        (
            {"discard_bans": {"7": ["always", "going_out"], "wild": ["always"]}},
            "## Discarding\n\n- You may not discard sevens or wilds.\n- If",
            "Você não pode descartar setes ou curingas.",
        ),
        (
            {"by_round": {"3": {"draw_count": 3}}},
            "## From round 3\n\n- Draw 3 cards from the stock, meld if you wish, then discard",
            "## A partir da rodada 3\n\n- Compre 3 cartas",
        ),
        ({"by_round": {"1": {"hand_size": 9}}}, "**hand** of 9 cards", "**mão** de 9 cartas"),
        (
            {"meld_threes": "always", "card_values": {"3": 7}},
            "| 3 (melded) | 7 |",
            "| 3 (baixado) | 7 |",
        ),
    ],
)
def test_what_the_sheet_says(options, english, portuguese):
    assert english in hf.describe(hf.Rules(**options))
    assert portuguese in hf.describe(hf.Rules(**options), "pt")


@settings(max_examples=100)
@given(testing.rules())
@example(hf.Rules(players=6, teams=2, partner_foot="played"))
@example(hf.Rules(players=6, teams=2, partner_foot="picked_up", permission="none"))
def test_any_sheet_is_finished_and_mentions_only_what_the_table_has(rules):
    english, portuguese = hf.describe(rules), hf.describe(rules, "pt")
    assert english.count("\n") == portuguese.count("\n")
    for sheet in (english, portuguese):
        assert not re.search(r"[{}_]|None|  ", sheet)
        assert all(line.count("|") == 3 * line.startswith("|") for line in sheet.splitlines())
        assert ("joker" in sheet.replace("without jokers", "").replace("sem jokers", "")) == bool(
            rules.jokers_per_deck
        )
    assert not re.search(r"(?<![\d,])1 (card|deck|joker|wild|point|round|time|\w+ book)s", english)
    assert not re.search(r"(?<![\d.])1 (carta|baralho|curinga|ponto|rodada|pilha)s", portuguese)
    in_teams = rules.team_count < rules.players
    assert bool(re.search("team|partner", english)) == in_teams
    assert bool(re.search("equipe|parceiro", portuguese)) == in_teams
    assert ("Wild book" in english) == rules.wild_melds


def test_the_portuguese_sheet_uses_the_words_of_the_game():
    sheet = hf.describe(hf.Rules(), "pt-BR")
    words = ["Mão e Pé", "combinação", "pilha vermelha", "pilha preta", "curinga", "monte", "lixo"]
    assert [word for word in [*words, "equipe", "abrir", "bater"] if word not in sheet] == []


def test_bad_arguments():
    with pytest.raises(hf.ParseError, match="en, pt"):
        hf.describe(hf.Rules(), "fr")
    with pytest.raises(TypeError, match="preset"):
        hf.describe("family")


@pytest.mark.parametrize("preset", hf.PRESETS)
def test_the_sheet_opens_with_how_to_win_and_defines_its_words_before_using_them(preset):
    _, _, sheet = hf.describe(hf.preset(preset)).partition("\n- ")
    assert sheet.startswith("The highest total of points wins.")
    for word in ("meld", "book", "opening", "go out", "natural", "mixed", "stock", "foot"):
        assert sheet.lower().index(word) == sheet.index(f"**{word}") + 2
    assert ("packet" in sheet) == bool(hf.preset(preset).extra_packets)
