import pickle
import re
from itertools import count

import attrs
import pytest
from hypothesis import given, settings

import handfoot as hf
from handfoot import testing
from tests.formats.games import ALL_TABLES, SEED, played

HEAD = f"format = 2\nseed = {SEED}\n"
TYPED = f"""\
# Sunday at Zoë's
{HEAD}preset = "family"  # but with a longer hand
hand size = 13

[moves]
Draw
  lay kh, k♠, 2c   # just enough

# 2 more to go
add 2C to #0 #the kings
take to # 1
"""
MEANT = hf.Record(
    attrs.evolve(hf.preset("family"), hand_size=13),
    SEED,
    [hf.Draw(), hf.Lay("KH KS 2C"), hf.Add("2C", 0), hf.Take((), 1)],
)


@pytest.mark.parametrize("table", ALL_TABLES)
def test_a_game_replays_from_its_text(table):
    record, states = played(ALL_TABLES[table])
    read = hf.parse_record(hf.format_record(record))
    assert (read, hash(read)) == (record, hash(record))
    assert tuple(hf.replay(read)) == states


@settings(max_examples=50)
@given(testing.rules())
def test_any_rules_survive_in_a_record(rules):
    record = hf.Record(rules=rules, seed=-3, moves=[])
    assert hf.parse_record(hf.format_record(record)) == record


def test_the_text_has_every_rule_and_a_heading_for_each_round():
    text = hf.format_record(hf.Record(hf.Rules(), 7, [hf.Add("2C", 0), hf.Deal()]))
    assert all(re.search(rf"\n{name}[ .]", text) for name in hf.to_data(hf.Rules()))
    assert text.endswith("[moves]\n# Round 1\nadd 2C to #0\n\n# Round 2\ndeal\n")


@pytest.mark.parametrize(
    "text",
    [
        TYPED,
        TYPED.rstrip(),
        "\ufeff" + TYPED.replace("\n", "\r\n"),
        TYPED.replace("\n", "\r"),
        TYPED.replace("\n", " \n    "),
        TYPED.replace(" ", "\xa0"),
        TYPED.upper(),
        TYPED.replace(str(SEED), f'"{SEED}" # secret'),
        TYPED.encode("utf-16"),
        TYPED.replace("♠", "s").encode("cp1252"),
    ],
    ids=count(),
)
def test_a_record_is_read_as_people_type_save_and_paste_it(text):
    assert hf.parse_record(text) == MEANT


def test_a_rule_file_can_be_pasted_in_as_the_head():
    rules = hf.preset("pagat")
    assert hf.parse_record(f"seed = 7\n{hf.format_rules(rules)}[moves]") == hf.Record(rules, 7, [])


@pytest.mark.parametrize(
    ("text", "path", "cause"),
    [
        (" \r\n", "", "is empty"),
        ("seed = 7\n[moves]", "", "needs a line such as 'format = 2'"),
        (f"\x1b[32m# Sunday\n{HEAD}[moves]", "line 1", "colour codes"),
        (f"```\n{HEAD}[moves]\n```", "line 1", "nothing around"),
        (f"format = 1\nsed = {SEED}\n[moves]", "", "needs a line such as 'seed = 7'"),
        ("format = 3\nknees: 3", "line 1", "upgrade handfoot"),
        ("\nformat = one", "line 2", "whole number"),
        (f"format = 1\nseed = {SEED}x\n[moves]", "line 2", "plain digits"),
        (f"format = 1\nseed = {'9' * 5000}\n[moves]", "line 2", "1024 bits"),
        (f"{HEAD}seed = 8\n[moves]", "line 3", "seed is given more than once"),
        (f"format = 1\nseed = 1\n{SEED}\n[moves]", "line 3", "keep that on its one line"),
        (f"{HEAD}draw", "", "'[moves]' is missing"),
        (f"{HEAD}\ndraw\n[moves]", "line 4", "not valid"),
        (f"{HEAD}[moves]\n\ndarw", "line 5", "Did you mean 'draw'?"),
        (f"{HEAD}[moves]\ndraw\n[moves]", "line 5", "is not a move"),
        (f"{HEAD}[moves]\nlay k k k", "line 4", "needs a suit"),
        (f"{HEAD}[moves]\ntake 9H 9S #2", "line 4", "'#2' is not a card"),
        (f"{HEAD}[moves]\ntake 9H 9S to #", "line 4", "by its number"),
        (f"{HEAD}[moves]\nlay {'KH ' * 10**5}", "line 4", "too long"),
        (HEAD + "\n" * 2_000_000, "", "over 2,000,000 lines"),
        (f"{HEAD}[moves]\ndraw\n# Ro\0\0\0", "line 5", "zero bytes"),
        (f"{HEAD}last_entry = draw\n[moves]", "line 3", "a count and a move"),
        (f"{HEAD}names = [Ana]\n[moves]", "line 3", "in straight quotes"),
        (f'{HEAD}names = ["Bo "B" Diddley"]\n[moves]', "line 3", "A quote inside a name"),
        (f'{HEAD}names = ["two\nlines"]\n[moves]', "line 3", "a list of texts"),
        (f'{HEAD}names = ["Ana"\n[moves]', "line 3", "a list of texts"),
        (f"{HEAD}names = {'[' * 5000}\n[moves]", "line 3", "a list of texts"),
        (f'{HEAD}names = ["João"]\n[moves]'.encode("cp1252"), "line 3", "Save it as UTF-8"),
        (f"{HEAD}names = {['A'] * 5}\n[moves]", "line 3", "more names than the 4"),
        (f'{HEAD}packs = [\n"KH",\n]\ndraw\n[moves]', "line 6", "not valid"),
        (f'{HEAD}packs = ["{"KH " * 5}"]\n[moves]', "line 3", "this card is one too many"),
        (f'{HEAD}packs: ["QH QS"]\n[moves]', "line 3", "such as packs = "),
        (f'{HEAD}packs = ["KH"]\n"QH QS"]\n[moves]', "line 4", "such as packs = "),
        (f"{HEAD}[moves]\nadjust team 0 by 1.000", "line 4", "digits alone"),
        (f"{HEAD}[moves]\nadjust team 2 by 100", "line 4", "team: expected at most 1"),
        (hf.to_json(MEANT), "", "from_json"),
    ],
    ids=lambda given: str(given)[:20],
)
def test_a_bad_record_is_refused_with_its_line(text, path, cause):
    with pytest.raises(hf.ParseError) as caught:
        hf.parse_record(text)
    assert caught.value.path == path
    assert cause in str(caught.value)
    assert str(SEED)[:12] not in str(caught.value)
    assert "QH" not in str(caught.value)


def test_a_record_that_has_lost_its_end_is_refused_wherever_the_cut_falls():
    moves = [hf.Draw(), hf.Deal(), hf.Add("2C", 12), hf.Lay("KC KD KH KS")]
    record = hf.Record(hf.Rules(), SEED, moves)
    text = hf.format_record(record)
    for end in range(text.index("last_entry"), len(text) - 1):
        with pytest.raises(hf.ParseError):
            hf.parse_record(text[:end])
    assert hf.parse_record(text.rstrip()) == record
    with pytest.raises(hf.ParseError, match=r"should reach entry 4, 'lay KC KD KH KS'") as caught:
        hf.parse_record(text[: text.rindex("lay")])
    line = int(caught.value.path.removeprefix("line "))
    assert text.splitlines()[line - 1].startswith("last_entry")


def test_a_written_record_can_still_be_edited_by_hand():
    moves = (hf.Draw(), hf.Lay("KC KD KH KS"))
    text = hf.format_record(hf.Record(hf.Rules(), 7, moves))
    assert hf.parse_record(text + "discard 3S").moves == (*moves, hf.Discard("3S"))
    assert hf.parse_record(text.replace(" KS\n", "\n")).moves == (hf.Draw(), hf.Lay("KC KD KH"))
    kept = [line for line in text.splitlines()[:-1] if not line.startswith("last_entry")]
    assert hf.parse_record("\n".join(kept)).moves == (hf.Draw(),)


def test_names_packs_and_adjustments_are_read_as_people_type_them():
    text = f"""{HEAD}Names = ['Zoë', "#2",  # Bo's seat
        "Cy [\\"the \\u2660\\"]"]
        packs = ["kh, k♠ 2c", ""]  # A lesson.
        [moves]
        Adjust  team 1 by 100  # 22 cards were cut.
        draw
        adjust team 0 by -5"""
    names, adjustments = ["Zoë", "#2", 'Cy ["the ♠"]'], [(0, 1, 100), (1, 0, -5)]
    meant = hf.Record(hf.Rules(), SEED, [hf.Draw()], names, ["KH KS 2C", ""], adjustments)
    assert hf.parse_record(text) == hf.parse_record(text.encode("utf-16")) == meant
    written = hf.format_record(meant)
    assert '"Zoë"' in written
    for end in range(written.index("[moves]") + 8, len(written) - 1):
        with pytest.raises(hf.ParseError):
            hf.parse_record(written[:end])


def test_a_name_that_did_not_decode_is_refused_in_json_too():
    text = hf.to_json(hf.Record(hf.Rules(), 7, [], ["Joao"])).replace("Joao", "João")
    assert hf.from_json(hf.Record, text.encode()).names == ("João",)
    with pytest.raises(hf.ParseError, match=r"names\[0\]: .*Save it as UTF-8"):
        hf.from_json(hf.Record, text.encode("cp1252"))


def test_an_adjustment_between_rounds_is_refused_with_its_place():
    record, states = played(ALL_TABLES["small"])
    ply = next(state.ply for state in states if state.round_is_over)
    record = attrs.evolve(record, adjustments=[(ply, 0, 5), (0, 1, 5)])
    text = hf.format_record(record)
    line = text.splitlines().index("adjust team 0 by +5") + 1
    for each, place in (record, "adjustments[1]"), (hf.parse_record(text), f"line {line}"):
        with pytest.raises(hf.InvalidStateError, match="being played") as caught:
            hf.Game.from_record(each)
        assert caught.value.path == place


def test_the_new_moves_survive_in_a_record():
    moves = [hf.Draw(from_pile=True), hf.Take("9H 9S", 2, depth=3), hf.Take("9H 9S", depth=1)]
    record = hf.Record(hf.preset("pennies"), 7, moves)
    assert hf.parse_record(hf.format_record(record)) == record
    with pytest.raises(hf.ParseError, match="a huge number"):
        hf.format_record(hf.Record(hf.Rules(), 7, [hf.Take(depth=10**5000)]))


def test_brackets_that_close_before_they_open_do_not_hide_deep_nesting():
    with pytest.raises(hf.ParseError):
        hf.parse_record(HEAD + "}" * 600 + "\nb = " + "[" * 600 + "]" * 600 + "\n[moves]")


def test_the_fault_of_a_typed_record_can_be_told_in_portuguese():
    with pytest.raises(hf.ParseError) as caught:
        hf.parse_record(f'{HEAD}names = ["João"]\n[moves]'.encode("cp1252"))
    assert hf.explain(caught.value, "pt").startswith("linha 3: names[0]: o nome")


def test_a_misspelt_rule_is_not_ignored():
    with pytest.raises(hf.InvalidRulesError, match="Did you mean 'players'"):
        hf.parse_record(f"{HEAD}playres = 6\n[moves]")


def test_replay_names_the_line_of_an_illegal_move_after_yielding_what_came_before():
    record = hf.parse_record(f"{HEAD}[moves]\r\n# Ana\r\ndraw\r\n\r\ndraw\r\n")
    states = hf.replay(pickle.loads(pickle.dumps(record)))
    assert [next(states).ply, next(states).ply] == [0, 1]
    with pytest.raises(hf.IllegalMoveError, match="index 1, on line 7") as caught:
        next(states)
    assert caught.value.violation.reason is hf.Reason.WRONG_PHASE


def test_a_changed_record_forgets_its_lines():
    record = attrs.evolve(hf.parse_record(f"{HEAD}[moves]\ndraw"), moves=[hf.Draw(), hf.Draw()])
    with pytest.raises(hf.IllegalMoveError) as caught:
        list(hf.replay(record))
    assert (caught.value.index, caught.value.line) == (1, None)


def test_a_record_does_not_show_its_seed():
    assert repr(hf.Record(hf.Rules(players=6), SEED, [hf.Draw()] * 2)) == (
        "<Record: 2 moves under Rules(players=6)>"
    )


@pytest.mark.parametrize(
    ("call", "advice"),
    [
        (lambda: hf.Record("basic", 7, []), "preset"),
        (lambda: hf.Record(hf.Rules(), "7", []), "an int"),
        (lambda: hf.Record(hf.Rules(), 7, ["draw"]), "parse_move"),
        (lambda: hf.replay(TYPED), "parse_record"),
        (lambda: hf.format_record(hf.new_game()), "a Record"),
        (lambda: hf.parse_record(None), "a str or bytes"),
    ],
)
def test_a_wrong_python_type_is_told_what_to_pass(call, advice):
    with pytest.raises(TypeError, match=advice):
        call()
