"""The words of a settings form."""

import re
from typing import Literal, get_args, get_origin, get_type_hints

import pytest

import handfoot as hf

OPTION = {option.name: option for option in hf.OPTIONS}
both_languages = pytest.mark.parametrize("lang", ["en", "pt"])


def choices_of(option):
    booleans = [True, False] * (option.kind == "boolean")
    return [*option.choices, *option.words, *booleans, *[None] * option.nullable]


def words_in(annotation):
    inside = get_args(annotation)
    return set(inside) if get_origin(annotation) is Literal else set().union(*map(words_in, inside))


def test_an_options_type_has_the_same_words_as_its_declaration():
    hints = get_type_hints(hf.Rules)
    typed = {name: words_in(hints[name]) for name in OPTION if words_in(hints[name])}
    assert len(typed) > 20
    for name, words in typed.items():
        assert words == set(OPTION[name].words or OPTION[name].choices), name


@both_languages
def test_a_host_sees_no_python_and_no_two_labels_alike(lang):
    assert len({option.label(lang) for option in hf.OPTIONS}) == len(hf.OPTIONS)
    for option in hf.OPTIONS:
        choices = [option.choice_label(choice, lang) for choice in choices_of(option)]
        assert len(set(choices)) == len(choices), option.name
        assert option.help(lang).endswith(".")
        for text in [option.label(lang), option.help(lang), *choices]:
            assert text[0].isupper()
            assert not re.search(r'[_"`={}]|\b(None|True|False)\b', text.replace("If none", ""))


def test_the_description_is_the_english_help():
    assert [option.description for option in hf.OPTIONS] == [option.help() for option in hf.OPTIONS]


@pytest.mark.parametrize(
    ("name", "choice", "english", "portuguese"),
    [
        ("pickup_size", "all", "The whole pile", "O lixo inteiro"),
        ("max_wilds", None, "No limit", "Sem limite"),
        ("max_wilds", "unset", "No limit", "Sem limite"),
        ("floating", False, "No", "Não"),
        ("discard_bans", "K", "Kings", "Reis"),
        ("discard_bans", "going_out", "To go out", "Na batida"),
        ("by_round", "5", "From round 5", "A partir da rodada 5"),
        ("by_round", "hand_size", "Cards in the hand", "Cartas na mão"),
        ("red_three_totals", "7", "Set of 7 red threes", "Conjunto de 7 três vermelhos"),
    ],
)
def test_the_label_of_a_choice(name, choice, english, portuguese):
    assert OPTION[name].choice_label(choice) == english
    assert OPTION[name].choice_label(choice, "pt") == portuguese


def test_a_choice_that_the_option_lacks_is_refused():
    with pytest.raises(hf.InvalidRulesError, match="Did you mean 'dealer'"):
        OPTION["first_player"].choice_label("deeler")
    with pytest.raises(hf.InvalidRulesError, match="no choice None"):
        OPTION["first_player"].choice_label(None)
    with pytest.raises(TypeError, match="choice must be"):
        OPTION["first_player"].choice_label(True)


def test_a_programs_own_option_keeps_its_words():
    own = hf.Option(
        name="timer",
        group="Ours",
        default="on",
        description="Ours.",
        kind="choice",
        choices=("on",),
    )
    assert [own.label("pt"), own.help("pt"), own.choice_label("on", "pt")] == [
        "timer",
        "Ours.",
        "On",
    ]
