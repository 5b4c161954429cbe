"""What a screen or a notebook shows of one card, a view, a score, some rules or a simulation."""

import json
from xml.etree import ElementTree

import attrs
import pytest

import handfoot as hf
from examples.custom_rules import MostOpenMelds
from handfoot import render
from handfoot.bots import PassiveBot, simulate
from tests.engine.situations import after, in_foot, opened

CARDS = [hf.Card(rank, suit) for rank in list(hf.Rank)[:-1] for suit in hf.Suit]
CARDS.append(hf.Card(hf.Rank.JOKER))
RULES = hf.Rules(rank_bonuses={"7": 5000}, red_threes="laid", red_threes_need="opening")
BOOKS = ["k " * 7, "q " * 7, "7 " * 7, "9 " * 6 + "2"]


def rows(value):
    page = ElementTree.fromstring(f"<div>{value._repr_html_()}</div>")
    return [[cell.text or "" for cell in row] for row in page.iter("tr")]


def test_a_symbol_is_read_back_as_its_card():
    assert [card.symbol for card in hf.parse_cards("KH 10S 2D 3C JK")] == [
        *("K♥", "10♠", "2♦", "3♣", "JK")
    ]
    assert [hf.parse_card(card.symbol) for card in CARDS] == CARDS


def test_hearts_and_diamonds_are_red():
    assert [card.is_red for card in hf.parse_cards("KH 3D 3C AS JK")] == [True] * 2 + [False] * 3


def test_each_card_and_the_back_has_a_picture_of_its_own():
    pictures = [render.card_svg(card) for card in [*CARDS, None]]
    assert len(set(pictures)) == 54
    titles = [ElementTree.fromstring(picture).findtext("{*}title") for picture in pictures]
    assert titles == [*(card.symbol for card in CARDS), None]
    assert render.card_svg("kh") == render.card_svg(hf.parse_card("KH"))
    with pytest.raises(TypeError, match="a Card"):
        render.card_svg(7)


def test_every_listed_language_can_be_spoken():
    assert hf.LANGUAGES == ("en", "pt")
    assert len({hf.TurnStarted(seat=0).line(lang=lang) for lang in hf.LANGUAGES}) == 2


def test_a_view_prints_as_its_text():
    seen = hf.view(hf.new_game(seed=7), 1)
    assert str(seen) == render.text(seen)


def test_a_bonus_or_a_penalty_is_shown_while_its_round_is_played():
    seen = hf.view(hf.Game(seed=7).adjust(0, 100).adjust(1, -50).state, None)
    for shown in (render.text(seen), render.svg(seen)):
        assert "0 points, +100 adjustment" in shown
        assert "0 points, -50 adjustment" in shown


def test_a_closed_book_names_who_closed_it():
    state = hf.position(hands={2: "KH 4H 5H"}, melds={0: ["KS KS KD KD KC KC"]}, turn=2)
    _, closed = hf.events(state, hf.Add("KH", 0), viewer=None)
    assert (closed.seat, closed.line(["Ana", "Bo", "Cy"])) == (2, "Cy closes a red book of kings.")
    stored = hf.to_data(closed)
    del stored["seat"]
    assert str(hf.from_data(hf.Event, stored)) == "Team 0 closes a red book of kings."


def test_a_score_lists_its_books_by_kind():
    score = hf.score_team(RULES, melds=BOOKS)
    assert [(it.kind, it.rank, it.count, it.each) for it in score.book_list] == [
        ("red", "7", 1, 5000),
        ("red", None, 2, 500),
        ("black", None, 1, 300),
    ]
    assert [it.line() for it in score.book_list] == [
        "1 book of sevens",
        "2 red books",
        "1 black book",
    ]
    assert score.book_list[0].name("pt") == "Pilhas de setes"
    counted = hf.score_counts(RULES, red_books=2, black_books=1, rank_books={"7": 1})
    assert counted.book_list == score.book_list


def test_the_list_outlasts_the_cards_and_a_save_and_is_not_needed_in_one():
    state = after(in_foot("4H", permission=True), "discard 4H", "deal")
    saved = json.loads(hf.to_json(state))
    team = hf.from_data(hf.State, saved).finished_rounds[0].teams[0]
    assert [it.line() for it in team.book_list] == ["2 red books", "2 black books"]
    for team in saved["finished_rounds"][0]["teams"]:
        del team["book_list"]
    older = hf.from_data(hf.State, saved)
    assert older == state
    assert ["  Books", "1,600", "0"] in rows(hf.score(older))


def test_the_sheet_shows_the_books_and_red_threes_that_counted_against():
    us = hf.score_team(RULES, melds=BOOKS, red_threes=1)
    them = hf.score_team(RULES, red_threes=2)
    score = hf.score_game(RULES, [[us, them]])
    assert rows(score)[3:-1] == [
        ["  Books of sevens, 5,000 each", "(1) 5,000", "0"],
        ["  Red books, 500 each", "(2) 1,000", "0"],
        ["  Black books, 300 each", "(1) 300", "0"],
        ["  Red threes", "100", "0"],
        ["  Red threes, counted against", "0", "-200"],
    ]
    assert [" ".join(row).split() for row in rows(score)] == [
        line.split() for line in str(score).splitlines()
    ]


def test_a_notebook_shows_how_rules_differ_from_the_basic_game():
    table = rows(opened("4H", rules={"book_size": 8}).rules)
    assert [row[1:] for row in table[1:]] == [
        ["players", "4"],
        ["teams", "2"],
        ["decks", "4"],
        ["book_size", "8"],
    ]


def test_a_notebook_shows_custom_rules_too():
    table = rows(hf.Rules(custom=[MostOpenMelds(2)]))
    assert table[-1] == ["Custom rule", "custom", "MostOpenMelds(limit=2)"]


def test_a_notebook_shows_a_simulation_and_a_name_stays_text():
    result = simulate(hf.Rules(rounds=1), [PassiveBot], games=2, seed=1)
    named = [attrs.evolve(team, name="<b>&") for team in result.standings]
    result = attrs.evolve(result, standings=tuple(named))
    assert "mathjax_ignore" in ElementTree.fromstring(result._repr_html_()).get("class")
    table = rows(result)
    assert [row[0] for row in table] == ["Bot", "<b>&", "<b>&"]
    assert table[1][1] == f"{named[0].win_rate:.1%}"
