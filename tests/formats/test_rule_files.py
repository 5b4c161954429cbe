import json
import os
import sys
import tomllib
from pathlib import Path

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import handfoot as hf
from handfoot import testing
from handfoot._formats.rule_files.syntax import document
from handfoot._house.options import DECLARATIONS
from tests.formats.translated import assert_translated

FILES = Path(__file__).parents[1] / "data" / "rule_files"
OURS = attrs.evolve(
    hf.preset("family"),
    players=6,
    pickup_size=5,
    final_discard="required",
    opening_minimums=(60, 90, 120, 150),
    red_three_penalty=300,
    card_values={"A": 15},
)
BOTH_FORMATS = pytest.mark.parametrize("name", ["clean.toml", "clean.json"])


def sample(name):
    return (FILES / "same" / name).read_text(encoding="utf-8")


def refusal(source, error=hf.InvalidRulesError):
    with pytest.raises(error) as caught:
        hf.parse_rules(source)
    assert_translated(caught.value)
    return caught.value


# How files are saved


@pytest.mark.parametrize("path", sorted(FILES.glob("same/*")), ids=lambda path: path.name)
def test_one_family_file_saved_in_many_ways(path):
    assert hf.load_rules(path) == hf.load_rules(str(path)) == OURS


@pytest.mark.parametrize("path", sorted(FILES.glob("refused/*")), ids=lambda path: path.name)
def test_a_refused_file_names_its_cause(path):
    cause = path.read_text(encoding="utf-8").splitlines()[0].rpartition(": ")[2]
    with pytest.raises((hf.InvalidRulesError, hf.ParseError), match=cause):
        hf.load_rules(path)


@BOTH_FORMATS
@pytest.mark.parametrize(
    "encoding",
    ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac-roman", "cp850"],
)
def test_any_encoding(name, encoding):
    assert hf.parse_rules(sample(name).encode(encoding)) == OURS


@BOTH_FORMATS
@pytest.mark.parametrize(
    ("plain", "saved"),
    [
        *[("\n", end) for end in ("\r\n", "\r", "\r\r\n", "\u2028", " \t\n\n  ")],
        (" ", "\xa0"),
        ("players", "\u200bplayers"),
        ("300", "\u2212300"),
    ],
)
def test_any_line_end_and_what_pasting_does(name, plain, saved):
    assert hf.parse_rules(sample(name).replace(plain, saved)) == OURS


@BOTH_FORMATS
def test_a_mark_at_the_start_and_at_the_end(name):
    assert hf.parse_rules(f"\ufeff\n{sample(name)}\x1a") == OURS


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_whose_end_was_zeroed_by_a_crash_is_refused(encoding):
    data = hf.format_rules(OURS).encode(encoding)
    for kept in range(0, len(data), 512):
        assert "damaged" in str(refusal(data[:kept].ljust(len(data), b"\0"), hf.ParseError))


@pytest.mark.parametrize("nothing", ["", " \n", "\ufeff", b"", b"\xef\xbb\xbf", b"\xff\xfe"])
def test_an_empty_file_is_not_the_basic_game(nothing):
    assert "empty" in str(refusal(nothing, hf.ParseError))


@pytest.mark.parametrize("mark", ["\u2028", "\u2029", "\x85"])
@pytest.mark.parametrize(
    "text",
    [
        "# Ours{}and Ana's\nplayers = 6",
        "\nplayers = 6 # six{}of us",
        "# Was{}rounds = 2\nplayers = 6",
    ],
)
def test_a_soft_line_break_does_not_end_a_comment(text, mark):
    assert tomllib.loads(text.format(mark)) == {"players": 6}
    assert hf.parse_rules(text.format(mark)) == hf.Rules(players=6)


def test_a_string_is_left_as_it_is():
    name = "Ana\xa0\u2013 #1, out = True"
    assert document(f'a = "{name}"\nb = """\nc d = 1"""') == {"a": name, "b": "c d = 1"}


def test_a_comment_may_hold_anything():
    comment = '# Grandma\u2019s "rules [[[[[[[[[[[[ a.b.c.d.e.f.g.h.i.j.k \x07 ' + "x" * 900_000
    assert hf.parse_rules(f"{comment}\nplayers = 6 # it's {{six") == hf.Rules(players=6)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (b"{\\rtf1\\ansi players = 6}", "plain text"),
        (b"PK\x03\x04\x14\x00\xff", "plain text"),
        (b"%PDF-1.7", "plain text"),
        (b"<!doctype html>", "plain text"),
        (b"```toml\nplayers = 6\n```", "plain text"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "plain text"),
    ],
)
def test_a_file_that_is_not_plain_rules(tmp_path, content, cause):
    (tmp_path / "rules.toml").write_bytes(content)
    with pytest.raises(hf.ParseError, match=cause):
        hf.load_rules(tmp_path / "rules.toml")


def test_a_file_that_cannot_be_opened_is_an_os_error(tmp_path):
    with pytest.raises(FileNotFoundError):
        hf.load_rules(tmp_path / "rules.toml")
    with pytest.raises((IsADirectoryError, PermissionError)):
        hf.load_rules(tmp_path)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="this system has no named pipes")
def test_a_pipe_is_not_waited_for(tmp_path):
    os.mkfifo(tmp_path / "rules.toml")
    with pytest.raises(hf.ParseError, match="pipe"):
        hf.load_rules(tmp_path / "rules.toml")


# Where the rules start from


@pytest.mark.parametrize("name", hf.PRESETS)
@pytest.mark.parametrize("players", range(2, 9))
def test_a_preset_is_fitted_to_the_players(name, players):
    fitted = hf.preset(name, players=players)
    assert hf.parse_rules(f'players = {players}\npreset = "{name}"') == fitted
    assert hf.parse_rules({"preset": name, "players": str(players)}) == fitted
    assert hf.parse_rules({"preset": name}, players=players) == fitted


def test_what_a_file_says_wins_over_the_fitting():
    rules = hf.parse_rules('preset = "pagat"\nplayers = 6\nteams = 3\ndecks = 9', players=2)
    assert (rules.players, rules.team_count, rules.deck_count) == (6, 3, 9)


def test_a_file_of_format_1_is_not_fitted():
    assert hf.parse_rules('format = 1\npreset = "pagat"', players=6).team_count == 3


def test_a_wrong_number_of_players_is_reported_once():
    assert len(refusal('preset = "pennies"\nplayers = 13').problems) == 1


# How rules are typed


@pytest.mark.parametrize(
    ("source", "options"),
    [
        ("# No changes yet", {}),
        ({}, {}),
        ("Final Discard = 'OPTIONAL'", {"final_discard": "optional"}),
        ("firstPlayer = 'Left of dealer'", {"first_player": "left_of_dealer"}),
        ("upcard = True\nfloating = 'yes'", {"upcard": True, "floating": True}),
        ({"preset": "family", "upcard": "false"}, {"upcard": False}),
        ({"floating": "on"}, {"floating": True}),
        ("pickup_size = 'All'\nteams = 'Solo'", {"pickup_size": "all", "teams": "solo"}),
        ("max_wilds = 'Unset'", {"max_wilds": None}),
        ('{"max_wilds": null}', {"max_wilds": None}),
        ({"preset": "solo", "target_score": ""}, {"target_score": None}),
        ("permission = 'None'", {"permission": "none"}),
        ("target_score = 10_000", {"target_score": 10000}),
        ('{"target_score": 1e4, "rounds": " +5 "}', {"target_score": 10000, "rounds": 5}),
        ("opening_minimums = 60", {"opening_minimums": [60]}),
        ("opening_minimums = [\n'60',\n90.0,\n120]", {"opening_minimums": [60, 90, 120]}),
        ({"opening_minimums": range(60, 121, 30)}, {"opening_minimums": [60, 90, 120]}),
        ("upcard_rejects = 'Red Three'", {"upcard_rejects": ["red_three"]}),
        ("[Card Values]\nace = 15\nT = 5", {"card_values": {"A": 15, "10": 5}}),
        ("card_values.JK = '40'", {"card_values": {"joker": 40}}),
        ("upcard_rejects = [5, 'Sevens', 'k']", {"upcard_rejects": ["5", "7", "K"]}),
        ("red_threes_need = 7", {"red_threes_need": "7"}),
        ("wild_counts_as = 'None'", {}),
        ("smaller_pickups = 'Any'", {"smaller_pickups": "any"}),
        ("packet_pickup = 'Own Book'", {"packet_pickup": ["own_book"]}),
        ("rank_wilds.sixes = 'After-Book'", {"rank_wilds": {"6": "after_book"}}),
        ("[Discard Bans]\nWilds = 'Always'", {"discard_bans": {"wild": ["always"]}}),
        ("[red_three_totals]\n7 = '1000'", {"red_three_totals": {"7": 1000}}),
        ({"rank_bonuses": {7: 1500}}, {"rank_bonuses": {"7": 1500}}),
        (
            "[card_values]\n7 = 6\n[rank_bonuses]\n7 = 1500",
            {"card_values": {"7": 6}, "rank_bonuses": {"7": 1500}},
        ),
    ],
)
def test_ways_of_writing_a_value(source, options):
    base = hf.preset(source.get("preset", "basic") if isinstance(source, dict) else "basic")
    assert hf.parse_rules(source) == attrs.evolve(base, **options)


@pytest.mark.parametrize(
    "table",
    [
        "by_round = { 5 = { hand_size = 17, rank_books_needed = { 7 = 1 } } }",
        "[by_round.5]\nhand_size = 17\nrank_books_needed = { 7 = 1 }",
        "[By Round . 5]\nHand Size = '17'\n[By Round.5.Rank Books Needed]\nsevens = 1",
        "[by_round]\n5 = { hand_size = 17, rank_books_needed.7 = 1 }",
        "by_round.5.hand_size = 17\nby_round.5.rank_books_needed.7 = 1",
        "[by_round.5]\nhand_size = 17\nrank_books_needed.7 = 1\n[by_round.6]",
    ],
)
def test_ways_of_writing_a_rounds_table(table):
    fifth = {"hand_size": 17, "rank_books_needed": {"7": 1}}
    assert hf.parse_rules(f"hand_size = 13\n{table}") == hf.Rules(hand_size=13, by_round={5: fifth})


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("pikcup_size = 5", "pickup_size"),
        ("clean_books_needed = 1", "red_books_needed"),
        ("Dirty Books = 1", "black_books_needed"),
        ("clean_book_bonus = 1", "red_book_bonus"),
        ("dirty-canasta-bonus = 1", "black_book_bonus"),
        ("add_to_book = 'clean_only'", "red_only"),
        ("add_to_book = 'keep_colour'", "keep_color"),
        ("final_discard = 'optinal'", "optional"),
        ("pickup_with = ['natural_pairs']", "natural_pair"),
        ("presets = 'family'", "preset"),
        ("preset = 'famly'", "family"),
        ("[card_values]\njokr = 40", "joker"),
    ],
)
def test_did_you_mean(text, meant):
    assert f"Did you mean {meant!r}?" in str(refusal(text))


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("card_values = { A = 1, A = 2 }", "'A' is given more than once"),
        ("players = 6\nplayers = 6", "line 2: 'players' is given more than once"),
        ('{"players": 6, "players": 4}', "'players' is given more than once"),
        ({"players": 6, "Players": 4}, "players is given more than once"),
        ("preset = 'solo'\npreset = 'family'", "'preset' is given more than once"),
        ("[card_values]\nA = 1\n[card_values]\nK = 1", "'card_values' is given more than once"),
        ("[card_values]\nA = 1\nace = 2", "card_values gives 'A' more than once"),
        ('{"card_values": {"A": 1, "A": 2}}', "'A' is given more than once"),
        ("[card_values]\nA = 15\nplayers = 6", "players is inside card_values"),
        ("[card_values]\n3 = 5", "just cost their penalties"),
        ("[by_round.5]\nhand_size = 17\nplayers = 6", "round 5: players cannot change by round"),
        ("[by_round.5]\nhand_size = 9\nhand_size = 9", "line 3: 'hand_size' is given more"),
        ("[by_round.5]\nknee = 9", "round 5: There is no option 'knee'"),
        ("[by_round.5]\nhand_size = 30\nfoot_size = 30", "round 5: Too few decks"),
        ("[by_round]\nhand_size = 17", "hand_size needs a round"),
        ("[by_round.1-2]\nhand_size = 9", "from '1' to '100', not '1-2'"),
        ("[by_round.-5]\nhand_size = 9", "not '-5'"),
        ("[round_5]\nhand_size = 17", "[by_round.5]"),
        ("red_threes_need = -7", "not '-7'"),
        ("discard_bans = ['7']", "a mapping of ranks to lists of words"),
        ("discard_bans = { 7 = true }", "must be one of 'always'"),
        ("extra_packets = '13, 11'", "one value in each field"),
        ("smaller_pickups = ['any', 1]", "each entry of smaller_pickups"),
        ("[rules]\nplayers = 6", "under no heading"),
        ("mão = 11", "no option 'mão'"),
        ({6: "players"}, "is text, not 6"),
        ("preset = 3", "preset must be one of basic"),
        ("players = true", "players must be a whole number from 2 to 12, not True"),
        ('{"players": null}', "players must be"),
        ('{"players": NaN}', "players must be"),
        ("players = 2024-01-01", "players must be"),
        ("upcard = 1", "upcard must be true or false"),
        ("card_values = [1]", "card_values must be a mapping"),
        ("opening_minimums = [[50]]", "each entry of opening_minimums"),
        ({"opening_minimums": range(10**12)}, "over 100 entries"),
        ({"players": "9" * 5000}, "players must be"),
        ({"players": 10**5000}, "a huge number"),
    ],
    ids=lambda value: "" if isinstance(value, str) else "mapping",
)
def test_nothing_is_ignored_or_guessed(source, cause):
    error = refusal(source)
    assert cause in str(error)
    assert not isinstance(error, TypeError)


@pytest.mark.parametrize("number", ["10.000", "1_0.000", "'10.000'", "'10,000'"])
def test_ten_thousand_is_never_read_as_ten(number):
    assert "digits alone" in str(refusal(f"target_score = {number}"))


@pytest.mark.parametrize("name", ["max_wilds", "teams"])
def test_none_is_refused_because_it_would_mean_the_opposite(name):
    assert "'unset'" in str(refusal(f"{name} = 'none'"))


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("players = 6\npreset = family", 2, "Words need quotes"),
        ("max_wilds = None", 1, "unset"),
        ("players: 6", 1, "equals sign"),
        ("players =", 1, "missing"),
        ("opening_minimums = 50, 90", 1, "square brackets"),
        ("target_score = 10,000", 1, "thousands"),
        ("; ours\nplayers = 6", 1, "starts with #"),
        ("players = 6\nopening_minimums = [50,\n\n", 2, "opening_minimums"),
        ("players = \uff16", 1, "Type it again"),
        (b"preset = \x93family\x94", 1, "Type it again"),
        ("opening_minimums = [\n60 90]", 2, "commas"),
        ("house/rules.toml", 1, "load_rules"),
        ('{"players": 6,}', 1, "no comma"),
        ('{// ours\n"players": 6}', 1, "no comments"),
        ('{"target_score": 10,000}', 1, "thousands"),
        ("\x1b[32mplayers = 6\x1b[0m", 1, "colour codes"),
        ("{\n'players': 6}", 2, "double quotes"),
        ('{\n"upcard": True}', 2, "true, false and null"),
        ("{\u201cplayers\u201d: 6}", 1, "curly quotes"),
        ('{\n"players": 6', 2, "ends too early"),
    ],
)
def test_a_slip_of_syntax_is_located_and_explained(text, line, cause):
    error = refusal(text, hf.ParseError)
    assert error.path == f"line {line}"
    assert cause in str(error)


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ("{ A = 15, }", "Remove the comma"),
        ("{ A = 15,\n K = 10 }", "on one line"),
        ("{\n A = 15\n}", "on one line"),
        ("{ A = 15  # Aces\n}", "on one line"),
    ],
)
@pytest.mark.skipif(sys.version_info >= (3, 15), reason="its tomllib reads these")
def test_an_inline_table_that_only_newer_toml_allows(table, cause):
    error = refusal(f"players = 6\ncard_values = {table}", hf.ParseError)
    assert error.path == "line 2"
    assert cause in str(error)


def test_json_that_is_a_list():
    assert "one object" in str(refusal('[{"players": 6}]', hf.ParseError))


def test_all_problems_come_at_once():
    error = refusal(
        "colour = 'red'\nrounds = 0\nupcard = 'maybe'\nUpcard = true\n"
        "players = 6\ndecks = 2\nwild_books_needed = 1"
    )
    assert len(str(error).splitlines()) == 6
    assert {"colour", "rounds", "upcard", "decks", "wild_melds"} <= set(error.options)


@pytest.mark.parametrize(
    ("text", "at_fault"),
    [
        ("wild_melds = 'ys'\nwild_books_needed = 1", "wild_melds"),
        ("preset = 'pagatt'\nwild_books_needed = 2", "preset"),
    ],
)
def test_an_unread_value_causes_no_second_problem(text, at_fault):
    assert refusal(text).options == (at_fault,)


def test_a_message_is_short_and_has_no_control_characters():
    message = str(refusal({"\x1b[2J" + "x" * 100_000: 1}))
    assert message.isprintable()
    assert len(message) < 100


def test_thousands_of_faults_give_a_message_of_bounded_length():
    bans = {f"k{key}": [f"word{n}" for n in range(50)] for key in range(100)}
    assert len(refusal({"discard_bans": bans}).problems) == 100


def test_wrong_types_say_what_to_pass():
    with pytest.raises(TypeError, match="load_rules"):
        hf.parse_rules(Path("rules.toml"))
    with pytest.raises(TypeError, match="parse_rules"):
        hf.load_rules(0)
    with pytest.raises(TypeError, match="Rules"):
        hf.format_rules("family")


# Limits

TOO_MUCH = {
    "characters": ("#" * 1_000_001, "1 MB"),
    "toml lists": ("players = " + "[" * 400_000, "inside one another"),
    "toml tables": ("players = " + "{a = " * 100_000, "inside one another"),
    "dotted key": ("a." * 400_000 + "a = 1", "inside one another"),
    "quoted dotted key": ('"#".' * 200_000 + "a = 1", "inside one another"),
    "heading": ("[" + "a . " * 200_000 + "a]", "inside one another"),
    "after a long string": (
        'a = \'\'\'\n#\'\'\'\nb = """\n\\""""\nc = ' + "[" * 9000,
        "inside one another",
    ),
    "json": ('{"a":' * 100_000, "inside one another"),
    "toml digits": ("players = " + "9" * 5000, "too long"),
    "json digits": ('{"players": ' + "9" * 5000 + "}", "too long"),
    "quotes": ('"\\' * 400_000, "line 1"),
}


@pytest.mark.parametrize("name", TOO_MUCH)
def test_absurd_text(name):
    text, cause = TOO_MUCH[name]
    assert cause in str(refusal(text, hf.ParseError))
    with pytest.raises(hf.ParseError):
        hf.parse_record(f"format = 1\nseed = 1\n{text}\n[moves]")


def test_the_largest_rules_can_be_read_back():
    ranks = dict.fromkeys(hf.Rules().card_values.keys() - {"2", "joker"}, 0)
    table = {"hand_size": 9, "foot_size": 9, "extra_packets": [2, 2, 2], "rank_books_needed": ranks}
    table |= {"draw_count": 3, "pickup_size": 3, "wild_books_needed": 0}
    table |= {"red_books_needed": 0, "black_books_needed": 0}
    rules = hf.Rules(by_round=dict.fromkeys(range(1, 101), table), opening_minimums=[50] * 100)
    assert hf.parse_rules(hf.format_rules(rules)) == hf.parse_rules(hf.to_json(rules)) == rules


def test_a_huge_file_is_not_read_to_its_end(tmp_path):
    with open(tmp_path / "rules.toml", "wb") as file:
        file.truncate(50_000_000)
    with pytest.raises(hf.ParseError, match="1 MB"):
        hf.load_rules(tmp_path / "rules.toml")


def test_absurd_mappings():
    endless = {}
    endless["card_values"] = endless["A"] = endless
    assert "card_values" in refusal(endless).options
    endless["by_round"] = endless["5"] = endless["rank_books_needed"] = endless
    assert "by_round" in refusal(endless).options
    for keys in (4000, 50_000):
        assert "too many" in str(refusal({f"k{n}": 1 for n in range(keys)}))


@BOTH_FORMATS
@settings(max_examples=300)
@given(st.integers(0, 200), st.integers(0, 9), st.text("[]{}\"'#=:,.\\\n -_09aeé\0", max_size=4))
def test_a_damaged_file_is_read_or_refused_in_our_family(name, start, length, typed):
    text = sample(name)
    try:
        rules = hf.parse_rules(text[:start] + typed + text[start + length :])
    except (hf.ParseError, hf.InvalidRulesError):
        return
    assert hf.parse_rules(hf.format_rules(rules)) == rules


# Writing


@given(testing.rules())
def test_rules_come_back_from_every_form(rules):
    assert hf.parse_rules(hf.format_rules(rules)) == rules
    assert hf.parse_rules(hf.to_json(rules)) == rules
    assert hf.parse_rules({o.name: getattr(rules, o.name) for o in hf.OPTIONS}) == rules


def test_a_formatted_file_is_plain_toml_with_every_option():
    text = hf.format_rules(hf.Rules())
    written = tomllib.loads(text)
    assert list(written) == ["format", *(option.name for option in hf.OPTIONS)]
    assert written["card_values"] == dict(hf.Rules().card_values)
    assert text.isascii()
    assert '# (0 to 30 or "all")\npickup_size = 0\n' in text


@pytest.mark.parametrize("name", hf.PRESETS)
def test_a_formatted_file_has_no_table_that_is_long_enough_to_wrap(name):
    fifth = {"hand_size": 9, "foot_size": 9, "draw_count": 3, "rank_books_needed": {}}
    rules = attrs.evolve(hf.preset(name), by_round={5: fifth})
    text = hf.format_rules(rules)
    assert max(len(line) for line in text.splitlines() if "{" in line) <= 60
    assert hf.parse_rules(text) == rules


def test_a_formatted_file_may_have_its_comments_in_portuguese():
    text = hf.format_rules(OURS, lang="pt")
    assert '# (0 a 30 ou "all")\npickup_size = 5\n' in text
    assert " the " not in text
    assert hf.parse_rules(text.encode("cp1252")) == OURS


def test_a_line_may_be_moved_to_the_end_of_a_formatted_file():
    text = hf.format_rules(OURS).replace("players = 6\n", "") + "players = 8\n"
    assert hf.parse_rules(text) == attrs.evolve(OURS, players=8)


def test_a_newer_format_asks_for_an_upgrade_and_nothing_else():
    message = str(refusal(json.dumps({"knee_size": 11, "format": 3}), hf.ParseError))
    assert "upgrade handfoot" in message
    assert "knee_size" not in message


@pytest.mark.parametrize("version", [0, True, "toml", None])
def test_a_format_that_never_was(version):
    assert refusal({"format": version}, hf.ParseError).path == "format"


@pytest.mark.parametrize(
    ("key", "meant"),
    [
        ("red_three_bonus", "laid_red_three"),
        ("Red Three Value", "laid_red_three"),
        ("red_3_points", "laid_red_three"),
        ("feet", "foot_size"),
        ("solo", "teams"),
        ("take_top", "pickup_size"),
        *[
            (key, meant)
            for meant, keys in {
                "extra_packets": "knee_size knee KneeCards elbow_size third_hand",
                "packet_pickup": "knee_pickup pick_up_foot_when foot_after_book",
                "rank_books_needed": "sevens_needed book_of_sevens fives_required 7s_book",
                "rank_bonuses": "sevens_bonus seven_canasta_bonus sevens_book_points",
                "rank_wilds": "no_wilds_in_sevens sevens_clean_only",
                "card_values": "ace_value joker_points card_points",
                "discard_bans": "no_wild_discard discard_sevens can_discard_jokers",
                "final_discard": "last_discard discard_to_go_out",
                "last_turns": "one_more_turn final_turn",
                "meld_threes": "meld_black_threes book_of_3s",
                "red_three_totals": "all_red_threes seven_red_threes",
                "unreplaced_red_threes": "replace_red_threes",
                "pickup_freeze": "frozen_pile freeze",
                "min_naturals": "naturals_before_wild naturals_needed",
                "max_wilds": "wilds_per_meld wild_card_limit",
                "opening_minimums": "initial_meld go_down minimum_meld",
                "target_score": "winning_score play_to",
                "wild_books_needed": "wild_canastas wild_piles_required",
                "red_books_needed": "natural_canastas clean_piles",
                "draw_from_pile": "draw_top_discard",
                "permission": "ask_partner",
                "decks": "packs number_of_decks",
            }.items()
            for key in keys.split()
        ],
    ],
)
def test_a_familys_own_word_points_to_the_option_and_not_to_the_nearest_spelling(key, meant):
    assert repr(meant) in str(refusal(f"{key} = 7"))


def test_each_synonym_leads_to_its_own_option():
    for option, declared in DECLARATIONS.items():
        for phrase in declared.also_called:
            assert f"Did you mean {option!r}?" in str(refusal({phrase: 1})), phrase


@pytest.mark.parametrize(
    ("key", "advice"), [("allow_runs", "no runs"), ("perfect_cut_bonus", "adjustment")]
)
def test_a_rule_that_is_no_option_is_said_to_be_none(key, advice):
    assert advice in str(refusal({key: 1}))
