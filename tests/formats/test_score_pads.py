from pathlib import Path

import pytest

import handfoot as hf
from handfoot._formats.score_pads import score_pad
from tests.formats.translated import assert_translated

PAD = (Path(__file__).parents[2] / "examples" / "score_pad.toml").read_text(encoding="utf-8")
TOTALS = (2635, 2280)


def totals(text, encoding="utf-8"):
    return score_pad(text.encode(encoding)).totals


def one_round(rules, *teams):
    return f"[rules]\n{rules}\n[[rounds]]\n" + "".join(f"[[rounds.teams]]\n{t}\n" for t in teams)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_pad_may_come_from_notepad(encoding):
    assert totals(f"# Mão e Pé\n{PAD}".replace("\n", "\r\n"), encoding) == TOTALS


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("went_out = true", "Went Out = True"),
        ("went_out = true", 'went-out = "yes"'),
        ("melded = 170", 'MELDED = "170"'),
        ("left = 95", "left = 95.0"),
        ("red_books = 1", "rank_books = { sevens = 1 }"),
        ("left = 95", 'left = "95"'),
        ("[rules]", "[Rules]"),
        ("\n", "\r"),
    ],
)
def test_a_pad_takes_the_spellings_of_a_rule_file(old, new):
    assert old in PAD
    assert totals(PAD.replace(old, new)) == TOTALS


def test_a_pad_follows_its_own_rules():
    pad = one_round(
        "rounds = 1\nrank_bonuses = { 7 = 5000 }", "rank_books.7 = 1", 'melds = "k k k"'
    )
    assert totals(pad) == (5000, 30)
    assert score_pad(pad.encode()).winners == (0,)


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ('preset = "basic"', "rank_bonuses = { 7 = 5.000 }", "digits alone"),
        ("adjustment = 100", "adjustment = 1.000", "digits alone"),
        ("melded = 170", "melded = 1.700", "digits alone"),
        ("melded = 170", "melded = 170\nMelded = 17", "more than once"),
        ("melded = 170", "melded = 170\nmelded = 17", "more than once"),
        ("red_books = 1", "rank_books = { 7 = 1, sevens = 1 }", "more than once"),
        ("adjustment = 100", "\0" * 16, "damaged"),
        (PAD, "\ufeff", "empty"),
        ('"7 7 7"', '"7 7 8"', "round 1, team 0: melds[4]"),
        ("3B 7 9", "3 7 9", "round 2, team 1: Is '3' a red three or a black one?"),
        ("went_out", "wnet_out", "Did you mean 'went_out'?"),
        ("went_out", "name", "These do: red_books"),
        ("[rules]", "", "'preset' is a rule: put it under [rules]"),
        (PAD, "[[rounds]]\n[[rounds.teams]]\nmelded = 0", "round 1: the rules have 2 teams, not 1"),
        ("[rules]", "[rule]", "Did you mean 'rules'?"),
        ("rounds.teams", "rounds.team", "Did you mean 'teams'?"),
        ('"basic"', '"basik"', "basic"),
        ("adjustment = 100", "adjustment = ", "line 28"),
        (PAD, "rounds = 3", "double brackets"),
        (PAD, "[rules]", "no rounds"),
        (PAD, "[[rounds]]\n[[rounds.teams]]\n[[rounds.teams]]", "team 0: Nothing is noted"),
        (PAD, "a = " + "[" * 2000, "inside one another"),
        ('"4 4 q"', "20", "round 1, team 0: Give cards in quotes"),
        ("left = 95", 'left = "k"', "round 2, team 0: Give cards in quotes"),
        ("left = 95", 'left = "4"', "Give cards in quotes"),
        ("left = 95", "left = 1.500", "digits alone"),
        ('"7 7 7"', "777", "Write cards in quotes"),
        ('"4 4 q"', "{ q = -1 }", "must be 0 or more"),
        ('"4 4 q"', "{ q = 99999 }", "too many cards"),
        ("went_out = true", "went_out = 1", "went_out = true"),
        ("red_books = 1", "rank_books = 1", "by rank"),
        ("red_books", "wild_books", "no wild books"),
        ('a 2"', 'a 2"\nwent_out = true', "cannot both have gone out"),
    ],
    ids=range(33),
)
def test_a_mistake_on_the_pad_is_named(old, new, complaint):
    with pytest.raises(hf.HandFootError) as caught:
        totals(PAD.replace(old, new))
    assert complaint in str(caught.value)
    assert_translated(caught.value)


def test_a_pad_from_before_a_preset_was_corrected_still_opens():
    three_pairs = ["melded = 10", "melded = 20", "melded = 30"]
    assert totals(one_round('preset = "pagat"\nplayers = 6', *three_pairs)) == (10, 20, 30)
    assert totals(one_round('preset = "pagat"\nplayers = 6', *three_pairs[:2])) == (10, 20)
    early_wild = ['melds = ["k k 2"]', "melded = 0"]
    assert totals(one_round('preset = "bicycle"', *early_wild)) == (40, 0)
    with pytest.raises(hf.ParseError, match="melds"):
        totals(one_round('format = 2\npreset = "bicycle"', *early_wild))


def test_nothing_left_may_be_noted_either_way():
    assert totals(one_round("", 'melds = "k k k"\nleft = 0', 'melded = 15\nleft = ""')) == (30, 15)


def test_one_error_names_every_team_at_fault():
    with pytest.raises(hf.ParseError) as caught:
        totals(PAD.replace("3B", "3").replace("melded", "meldde"))
    places = [line.partition(":")[0] for line in str(caught.value).split("\n")]
    assert places == ["round 1, team 1", "round 2, team 0", "round 2, team 1"]
    assert_translated(caught.value)


def test_a_round_after_the_end_of_the_game_is_refused():
    with pytest.raises(hf.ParseError, match="round 2: the game ended with round 1"):
        totals(PAD.replace('preset = "basic"', "rounds = 1"))
