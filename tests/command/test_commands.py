import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import handfoot as hf
from handfoot._command import score
from handfoot._command.main import COMMANDS
from tests.command.running import STORED, complaint, handfoot

HAND = hf.position(hands={0: "KH KS 2C JK 5H 5S 5D 3H"})
DRAWN = hf.Game(seed=7, names=["Ana", "Bo", "Cy", "Di"]).play(hf.Draw())
COMPAT = Path(__file__).parents[1] / "compat" / "stored"
WITH_A_FILE = [("rules",), ("score",), ("replay",), ("play", "--rules"), ("check", "--", "draw")]


def written(name, text, encoding="utf-8"):
    Path(name).write_text(text, encoding)
    return name


def on_file(command, file):
    return [file if word == "--" else word for word in command] + [file] * ("--" not in command)


# Every command


def test_python_runs_it_and_it_knows_its_version():
    output = subprocess.check_output([sys.executable, "-m", "handfoot", "--version"], text=True)
    assert output == f"handfoot {hf.__version__}\n"


def test_with_no_command_it_lists_them():
    status, output, _ = handfoot()
    assert status == 0
    assert all(command.SUMMARY in output for command in COMMANDS.values())


@pytest.mark.parametrize("name", COMMANDS)
def test_the_help_is_in_the_language_asked_for_before_or_after_the_command(name):
    before, after = handfoot("--lang", "pt", name, "-h"), handfoot(name, "--help", "--lang=pt-BR")
    assert before == after
    assert "o idioma" in before.output
    assert not re.search("usage|options|arguments|show", before.output)


def test_a_bad_command_line_is_explained():
    assert "no language 'xx'" in complaint("rules", "--lang", "xx")
    assert "invalid choice" in complaint("deal")
    assert "PAD" in complaint("score")
    assert "handfoot score --help" in complaint("score")
    for junk in ("\x1b[2J", "k" * 10**6):
        for line in (["rules", "basic", junk], ["rules", "--players", junk], [junk]):
            errors = complaint(*line)
            assert "\x1b" not in errors
            assert len(errors) < 300


def test_a_file_for_another_command_is_recognised():
    pad, record = written("pad", score.EXAMPLE), written("game", hf.format_record(DRAWN.record))
    assert "'handfoot score' reads" in complaint("rules", pad)
    assert "'handfoot score' reads" in complaint("replay", pad)
    for game in (record, written("json", hf.to_json(DRAWN.record)), STORED / "save-0.2.0.json"):
        assert "stored game" in complaint("rules", game)
        assert "stored game" in complaint("score", game)


@pytest.mark.parametrize("command", WITH_A_FILE, ids=lambda command: command[0])
def test_a_file_that_cannot_be_used_is_named(command):
    os.mkdir("folder.d")
    Path("photo.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\xff")
    causes = {"gone.txt": "no such file", "photo.png": "zero bytes", written("a.txt", ""): "empty"}
    for file, cause in (causes | {"folder.d": ""}).items():
        errors = complaint(*on_file(command, file))
        assert repr(file) in errors
        assert cause in errors
    assert "Não existe" in complaint(*on_file(command, "gone.txt"), "--lang", "pt")
    assert "\x1b" not in complaint(*on_file(command, "\x1b[2J.txt"))


def test_only_play_needs_the_extra():
    program = """
import sys
sys.modules["rich"] = None
from handfoot._command.main import main
print(main(["rules"]), main(["play"]))
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.stdout.endswith("\n0 2\n")
    assert done.stderr == 'handfoot: To play, first run: pip install "handfoot[cli]"\n'


@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")
def test_streams_that_were_closed_cause_no_traceback():
    pytest.importorskip("rich")
    line = ["sh", "-c", '"$0" -m handfoot play --seed 7 <&- >&-', sys.executable]
    done = subprocess.run(line, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize("argument", ["rules", "--help"])
def test_a_reader_that_leaves_early_causes_no_traceback(argument):
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-m", "handfoot", argument]
    done = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert b"Error" not in done.stderr


# rules


def test_a_preset_is_fitted_and_printed():
    sheet = hf.describe(hf.preset("pagat", players=6), "pt")
    assert handfoot("rules", "Pagat", "--players", 6, "--lang", "pt") == (0, sheet, "")
    assert handfoot("rules").output == hf.describe(hf.Rules())
    assert "Did you mean 'family'?" in complaint("rules", "famly")
    assert "from 2 to 12" in complaint("rules", "--players", 1)


def test_a_template_is_a_file_that_gives_the_same_rules():
    template = handfoot("rules", "pennies", "--players", 4, "--template", "--lang", "pt").output
    assert hf.load_rules(written("ours", template)) == hf.preset("pennies", players=4)
    assert handfoot("rules", "ours") == handfoot("rules", "pennies", "--players", 4)


def test_advice_follows_the_sheet_and_stays_out_of_a_template():
    file = written("ours.toml", "pickup_freeze = true")
    (advice,) = hf.advise(hf.load_rules(file))
    assert advice.message in handfoot("rules", file).output.partition("## Advice")[2]
    _, template, errors = handfoot("rules", file, "--template")
    assert hf.parse_rules(template) == hf.load_rules(file)
    assert advice.message in errors


def test_players_fills_in_for_a_file_but_never_contradicts_it():
    sheet = handfoot("rules", written("a.toml", 'preset = "family"'), "--players", 3).output
    assert sheet == hf.describe(hf.preset("family", players=3))
    assert "is for 6 players" in complaint(
        "rules", written("b.toml", "players = 6"), "--players", 3
    )


def test_a_portuguese_host_reads_the_faults_of_a_file_in_portuguese():
    errors = complaint("rules", written("a.toml", "jogadores = 6\nrounds = 0"), "--lang", "pt")
    assert errors.splitlines() == [
        "handfoot: Não foi possível usar 'a.toml':",
        "Não existe a opção 'jogadores'. Você quis dizer 'players'?",
        "rounds deve ser um número inteiro de 1 a 100, e não 0.",
    ]


def test_a_file_full_of_faults_gets_a_few_lines():
    file = written("a.toml", "".join(f"k{n} = 1\n" for n in range(50)))
    assert complaint("rules", file).endswith("And 40 more faults.\n")


def test_a_custom_rule_needs_a_script_that_defines_it():
    file = written("ours.toml", 'custom = { toast = { words = "Saúde, Łódź" } }')
    refused = subprocess.run([sys.executable, "-m", "handfoot", "rules", file], capture_output=True)
    assert refused.returncode == 2
    assert b"'toast' is not registered" in refused.stderr
    call = re.search(rb"runpy.*\)", refused.stderr)[0].decode()
    script = f"""
import runpy, handfoot as hf

@hf.custom_rule("toast")
class Toast(hf.CustomRule):
    words: str
    def line(self, lang="en"):
        return "Drink to the winners."
{call}
"""
    template = subprocess.check_output(
        [sys.executable, written("ours.py", script), "rules", file, "--template"],
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
    )
    assert 'custom.toast = { words = "Saúde, Łódź" }' in template.decode()


# score


@pytest.mark.parametrize("release", ["0.1.0", "0.2.0"])
def test_the_pad_of_an_earlier_release_has_the_same_totals(release):
    status, output, _ = handfoot("score", STORED / f"pad-{release}.toml")
    assert (status, output.split()[-3:]) == (0, ["Total", "2,635", "2,280"])


def test_the_example_in_the_help_is_a_pad():
    assert score.EXAMPLE in handfoot("score", "--help").output
    assert "Rodada 1" in handfoot("score", written("pad", score.EXAMPLE), "--lang", "pt").output


def test_a_slip_on_a_pad_is_placed_in_portuguese():
    pad = written("pad.toml", score.EXAMPLE.replace("3R", "3"))
    assert "rodada 1, equipe 0: '3' é um três" in complaint("score", pad, "--lang", "pt")


# check


def verdict(move, *options, at=HAND):
    status, output, _ = handfoot("check", written("save.json", hf.to_json(at)), move, *options)
    return status, json.loads(output)


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        ("discard 3h", ["discard 3H"]),
        (hf.to_json(hf.Discard("3H")), ["discard 3H"]),
        ("meld 3 fives, then lay k k jk", ["lay 5D 5H 5S", "lay KH KS JK"]),
    ],
)
def test_a_legal_move(text, moves):
    assert verdict(text) == (0, {"legal": True, "moves": moves})


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["lay k k 2 jk"], "too_many_wilds"),
        (["discard AS"], "cards_not_held"),
        ([hf.to_json(hf.Draw()), "--seat", 1], "not_your_turn"),
    ],
)
def test_an_illegal_move(arguments, reason):
    status, answer = verdict(*arguments, "--lang", "pt")
    assert (status, answer["legal"], answer["violation"]["reason"]) == (1, False, reason)
    assert answer["message"] == hf.explain(hf.from_data(hf.Violation, answer["violation"]), "pt")


@pytest.mark.parametrize("text", ["", "{", '{"a":' * 100_000, "k" * 10**6, "\ud800"], ids=range(5))
def test_junk_for_a_move_gets_a_short_answer(text):
    status, answer = verdict(text)
    assert (status, answer["legal"]) == (2, False)
    assert len(answer["unreadable"]) < 300


def test_a_move_is_judged_at_the_end_of_a_record():
    assert verdict("draw", at=DRAWN.record)[0] == 1
    assert verdict("discard 3S", at=DRAWN.record)[0] == 0


def test_a_broken_record_or_a_missing_seat_is_no_verdict():
    record = hf.format_record(DRAWN.record)
    assert "Cannot use" in complaint("check", written("a.txt", record + "deal\n"), "draw")
    assert "from 0 to 3" in complaint("check", written("b.txt", record), "draw", "--seat", 4)


# replay


@pytest.mark.parametrize("write", [hf.format_record, hf.to_json])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_is_shown_as_one_seat_saw_it(write, encoding):
    file = written("game", write(DRAWN.record), encoding)
    assert "Ana draws 3S 4D." in handfoot("replay", file, "--seat", 0).output
    for others in ([], ["--seat", 1]):
        assert "Ana draws 2 cards." in handfoot("replay", file, *others).output


def test_the_score_lines_up_under_any_letters():
    def sheet(name):
        record = hf.Record(hf.Rules(players=2), 7, [], names=[name, "Bo"])
        return handfoot("replay", written("game", hf.to_json(record))).output.splitlines()[-2:]

    for name, as_wide in (("Joa\u0303o", "Joao"), ("花子", "Hana")):
        assert [line.replace(name, as_wide) for line in sheet(name)] == sheet(as_wide)


def test_a_spectator_is_shown_no_card_of_any_hand():
    output = handfoot("replay", written("game", hf.to_json(DRAWN.record))).output
    held = {str(card) for player in DRAWN.state.players for card in player.hand}
    assert held.isdisjoint(output.replace(".", " ").split())


def test_an_illegal_move_in_a_record_is_placed():
    text = hf.format_record(DRAWN.record) + "deal\n"
    status, _, errors = handfoot("replay", written("game", text), "--lang", "pt")
    assert status == 1
    assert f"'game': linha {len(text.splitlines())}: " in errors
    record = hf.Record(hf.Rules(), 7, [hf.Draw(), hf.Deal()])
    status, _, errors = handfoot("review", written("game", hf.to_json(record)), "--seat", 0)
    assert (status, "'game': move 2: " in errors) == (1, True)


def test_a_record_of_the_first_release_is_replayed_to_its_winner():
    status, output, _ = handfoot("replay", COMPAT / "0.1.0" / "family" / "record.txt")
    assert status == 0
    assert output.splitlines()[-1].startswith("Winner: ")


def test_json_with_something_above_it_is_refused_as_json():
    file = written("game", f"```json\n{hf.to_json(DRAWN.record)}\n```")
    assert "line 1, column 1: this is not JSON" in complaint("replay", file)


def test_a_bare_state_has_nothing_to_replay():
    assert "without the moves" in complaint("replay", STORED / "save-0.2.0.json")
