import os
import re
import signal
import subprocess
import sys
from itertools import chain
from pathlib import Path
from unittest import mock

import pytest

import handfoot as hf
from examples.custom_rules import MostOpenMelds
from handfoot._command.save_file import SaveFile, state_of
from handfoot._language.catalogue import ENGLISH
from handfoot.bots import HeuristicBot
from tests.command.running import STORED, handfoot
from tests.render.tables import ready_to_go_out

pytest.importorskip("rich", reason="the terminal game needs the cli extra")

SAVE = Path("handfoot-save.json")
OPENING = hf.position(hands={0: "KH KS 2C 5C 5H 5S 3H"})


def play(lines, *arguments, at=None):
    """Type the lines, then end the input."""
    if at:
        SAVE.write_text(hf.to_json(at))
    remaining = iter(lines)

    def answer(prompt):
        print(prompt)
        for line in remaining:
            return line
        raise EOFError

    with mock.patch("builtins.input", answer), mock.patch("signal.signal"):
        return handfoot("play", *arguments)


def saved(path=SAVE):
    return state_of(SaveFile(str(path), ENGLISH).load())


def following_hints(hint="hint", lead="Try: "):
    while True:
        yield hint
        yield sys.stdout.getvalue().rpartition(lead)[2].splitlines()[0]


def test_following_the_hints_plays_a_game_to_its_winner():
    Path("rules.toml").write_text("rounds = 2\ndecks = 3\nhand_size = 15")
    status, output, _ = play(following_hints(), "--rules", "rules.toml", "--seed", 1)
    assert status == 0
    assert saved().is_over
    assert "deal> " in output
    names = ["Human", "Bot 1", "Bot 2", "Bot 3"]
    assert hf.score(saved()).sheet(names, ["Human & Bot 2", "Bot 1 & Bot 3"]) in output
    assert "is over. To start a new game" in play([]).output


@pytest.mark.parametrize("preset", ["hand_knee_foot", "pennies"])
def test_a_round_of_a_longer_game_is_played_in_portuguese(preset):
    Path("rules.toml").write_text(f'preset = "{preset}"\nrounds = 1\ndraw_from_pile = true')
    lines = chain(
        ["ajuda", "jogadas", "desfazer", "descartar 2"], following_hints("dica", "Tente: ")
    )
    status, output, _ = play(lines, "--rules", "rules.toml", "--seed", 1, "--lang", "pt")
    assert status == 0
    assert saved().is_over
    assert "comprar lixo" in output
    assert not re.findall(r"(?i)\b(?:the|you|your|to|draws?|melds?|book|hand|round|bot)\b", output)


def test_a_team_too_large_to_name_goes_by_its_number():
    assert "Team 1: 0 points" in play([], "--preset", "pennies").output


def test_the_help_and_the_prompt_follow_the_rules_of_the_round():
    rules = hf.Rules(by_round={"2": {"pickup_size": 5}})
    first, second = (
        play(["help"], at=hf.position(rules, phase="draw", round=n)).output for n in (1, 2)
    )
    assert "take 9 9" not in first
    assert "\ndraw> " in first
    assert "take 9 9" in second
    assert "\ndraw or take> " in second


def test_a_smaller_pickup_is_typed_as_the_help_shows():
    rules = hf.Rules(pickup_size=7, smaller_pickups="any")
    table = {"hands": {0: "9C 9D 5C 6C"}, "melds": {0: ["4C 4D 4H"]}, "pile": "5D 6D 7D 8D 9S"}
    _, output, _ = play(["help", "take 9 9 depth 3"], at=hf.position(rules, **table, phase="draw"))
    assert "take 9 9 depth 3" in output
    assert saved().pile == hf.parse_cards("5D 6D")


def test_shorthand_is_played_and_the_bots_reply_without_showing_their_cards():
    _, output, _ = play(["LAY k k 2", "lay 5 5 5", "discard 3"], at=OPENING)
    assert "Human & Bot 2 opened with 55 points." in output
    assert "Human picks up the foot" in output
    assert re.findall(r"Bot \d draws (.*)\.", output) == ["2 cards"] * 3
    assert (saved().to_act, saved().phase) == (0, "draw")


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("draw", str(hf.check(OPENING, hf.Draw()))),
        ("lay k k 5", "would mix fives and kings"),
        ("lya k k 2", "Did you mean 'lay'?"),
        ("halp", "Did you mean 'help'?"),
        ("Hint!", "Try: "),
        ("help me", "start a meld"),
        ("q q q", "enough queens"),
        ("[/bold]", "'[' is not a move"),
        ("lay [red]:smile:", "'[red]' is not a card"),
        ("\x1b[2J", r"'\x1b[2J' is not a move"),
        ("x" * 1_000_000, "too long"),
        ("save a\0b", "Not saved"),
        ("save " + "x" * 1_000_000, "x'...: "),
        ("undo", "Only a meld of this turn"),
        ("help", "start a meld"),
        ("moves", "lay 5C 5H 5S"),
        ("score", "Total"),
        ("rules", "500"),
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_a_line_that_is_no_legal_move_is_answered_and_changes_nothing(line, reply):
    status, output, _ = play([line, ""], at=OPENING)
    assert reply in output
    assert status == 0
    assert saved() == OPENING


def test_a_meld_can_be_taken_back_but_a_draw_cannot():
    play(["lay k k 2", "lay 5 5 5", "undo", "undo"], at=OPENING)
    assert saved() == OPENING
    play(["draw", "undo"], at=hf.new_game(seed=1))
    assert saved().ply == 1


def test_you_ask_your_partner():
    _, output, _ = play(["ask"], at=ready_to_go_out())
    assert 'Human asks Bot 2: "May I go out?"' in output
    assert f"Bot 2 says {'yes' if saved().permission else 'no'}." in output


def test_your_partner_asks_you():
    asked = ready_to_go_out(hands={2: "8H 8S 8D 4C"}, feet={2: ""}, turn=2, phase="answer")
    _, output, _ = play(["yes"], at=asked)
    assert output.index('Bot 2 asks Human: "May I go out?"') < output.index("yes or no> ")
    assert saved().finished_rounds[0].out_seat == 2
    assert "Melded cards" in output


def test_a_resumed_game_goes_on_as_if_it_had_never_stopped():
    lines = ["draw", "discard 3S", "draw"]
    play(lines, "--seed", 7, "--save", "whole.json")
    play([*lines[:1], "quit", "discard 3S"], "--seed", 7)
    assert saved().ply == 1
    assert "Resuming" in play(lines[1:]).output
    assert saved() == saved("whole.json")


def test_a_preset_is_fitted_to_the_players():
    play([], "--preset", "pagat", "--players", 6)
    assert saved().rules == hf.preset("pagat", players=6)


def test_the_bots_play_with_the_skill_asked_for():
    with mock.patch("handfoot._command.terminal.HeuristicBot", wraps=HeuristicBot) as bots:
        play(["draw", "discard 3S"], "--seed", 7, "--skill", "beginner")
    assert {call.args[1] for call in bots.call_args_list} == {"beginner"}


def test_a_hint_gives_its_reason():
    hint = HeuristicBot(OPENING.ply).suggest(hf.view(OPENING, 0))
    assert f"Try: {hint.move}\n{hint.message}\n" in play(["hint"], at=OPENING).output


def test_a_line_of_several_moves_is_played_whole_or_not_at_all():
    play(["lay k k 2, then draw", "discard 3h, then draw"], at=OPENING)
    assert saved() == OPENING
    play(["meld k k 2 and three fives"], at=OPENING)
    assert saved().ply == 2


def test_the_save_is_a_record_that_the_other_commands_read():
    play(["draw", "discard 3S"], "--seed", 7)
    assert "Seat 0 draws 3S 4D." in handfoot("replay", SAVE, "--seat", 0).output
    assert handfoot("check", SAVE, "draw").status == 0


@pytest.mark.parametrize("release", ["0.1.0", "0.2.0"])
def test_the_save_of_an_earlier_release_is_played_on(release):
    SAVE.write_bytes((STORED / f"save-{release}.json").read_bytes())
    before = saved()
    card = before.players[0].hand[0]
    status, output, _ = play([f"discard {card}"])
    assert status == 0
    assert f"Human discards {card}." in output
    assert saved().ply > before.ply > 0
    assert saved().rules == before.rules


def test_a_bad_rule_file_is_explained_and_starts_nothing():
    Path("rules.toml").write_text("playrs = 6")
    assert "players" in play([], "--rules", "rules.toml").errors
    assert "missing.toml" in play([], "--rules", "missing.toml").errors
    assert not SAVE.exists()


@pytest.mark.parametrize(
    "option", [("--preset", "family"), ("--seed", 99), ("--rules", "r.toml"), ("--players", 2)]
)
def test_a_new_game_does_not_replace_a_saved_one(option):
    Path("r.toml").write_text("hand_size = 13")
    assert "already holds another game" in play([], *option, at=OPENING).errors
    assert saved() == OPENING


@pytest.mark.parametrize("rules", [("--preset", "pagat"), ("--rules", "r.toml"), ()])
def test_the_line_that_started_a_game_resumes_it(rules):
    Path("r.toml").write_text("hand_size = 13")
    line = [*rules, "--players", 2, "--seed", 7, "--skill", "club"]
    play(["draw"], *line)
    before = saved()
    status, output, _ = play([], *line)
    assert (status, saved()) == (0, before)
    assert "Resuming" in output
    assert "skill is club" in output


def test_the_names_in_a_record_are_used_and_stay_text():
    game = hf.Game(seed=7, names=["Ana\x1b[2J", "", "[red]Cy", "Di\x9b\n"])
    _, output, _ = play(["draw", "discard 3S", "score"], at=game.record)
    for words in ("You are Ana?[2J.", "Bot 1 draws", "[red]Cy draws", "Di? draws"):
        assert words in output
    assert output.replace("\n", "").isprintable()
    assert hf.from_json(hf.Record, SAVE.read_bytes()).names == game.names


def test_a_score_sheet_too_wide_for_the_screen_is_split_by_teams(monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    state = hf.position(hf.Rules(players=8, teams="solo"), totals=[1000] * 8)
    totals = re.findall(r"(?m)^Total .*", play(["score"], at=state).output)
    assert [row.split().count("1,000") for row in totals] == [3, 3, 2]


@pytest.mark.parametrize(("error", "status"), [(BrokenPipeError(), 141), (OSError(5, "Gone"), 2)])
def test_the_last_move_is_saved_though_the_screen_has_gone(error, status):
    def lines():
        sys.stdout.write = mock.Mock(side_effect=error)
        yield "lay k k 2"

    with mock.patch("handfoot._command.main.abandon_output"):
        assert play(lines(), at=OPENING).status == status
    assert saved().ply == 1


@pytest.mark.parametrize(
    "contents",
    [
        b"",
        b"format = 2\nseed = 1  # Ours\n[moves]",
        b"Dear diary",
        b"\x89PNG\xff\x00",
        b'{"a": 1}',
        hf.to_json(OPENING).encode()[:-40],
    ],
    ids=["empty", "typed record", "prose", "binary", "foreign", "cut short"],
)
def test_a_file_that_is_not_a_save_is_refused_and_kept(contents):
    SAVE.write_bytes(contents)
    assert "Cannot resume from 'handfoot-save.json'" in play([]).errors
    assert SAVE.read_bytes() == contents


def test_a_folder_is_not_a_save():
    assert "not an ordinary file" in play([], "--save", ".").errors


def test_save_moves_to_a_new_file_but_never_over_another():
    Path("diary.txt").write_text("Dear diary")
    _, output, _ = play(["save diary.txt", "save My Game.json", "lay k k 2"], at=OPENING)
    assert "Not saved in 'diary.txt'" in output
    assert Path("diary.txt").read_text() == "Dear diary"
    assert saved() == OPENING
    assert saved("My Game.json").ply == 1


def test_both_games_survive_when_two_terminals_share_a_file():
    other = hf.new_game(seed=2)

    def lines():
        SAVE.write_text(hf.to_json(other))
        yield "lay k k 2"

    _, output, _ = play(lines(), at=OPENING)
    assert saved() == other
    spare = re.search(r"The game is saved in '.*(handfoot-.*)'\.", output)[1]
    assert saved(spare).ply == 1


def test_a_failed_write_leaves_the_last_save_whole_and_says_so():
    with mock.patch("os.fsync", side_effect=OSError("No space left")):
        status, output, _ = play(["lay k k 2"], at=OPENING)
    assert "No space left" in output
    assert status == 2
    assert saved() == OPENING
    assert os.listdir() == [SAVE.name]


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_to_stop_leaves_cleanly_with_the_game_saved(name):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(
        [sys.executable, "-u", "-m", "handfoot", "play", "--seed", "7"],
        # A test run that was started in the background inherits a deaf ear for Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **pipes,
    ) as game:
        game.stdin.write(b"\xff\xfe\ndraw\n")
        game.stdin.flush()
        assert any(b"Human draws" in line for line in game.stdout)
        game.send_signal(getattr(signal, name))
        output, errors = game.communicate()
    assert (game.returncode, errors) == (0, b"")
    assert b"The game is saved" in output
    assert saved().ply == 1
    assert os.listdir() == [SAVE.name]


def test_the_draft_that_a_crash_leaves_is_cleared_by_the_next_save_of_that_game_alone():
    Path("notes.tmp").touch()
    for name in (SAVE.name, "other.json"):
        crash = mock.patch("os.replace", side_effect=SystemExit)
        with crash, mock.patch("pathlib.Path.unlink"), pytest.raises(SystemExit):
            SaveFile(name, ENGLISH).store(OPENING)
    assert len(os.listdir()) == 3
    play([])
    assert len(list(Path().glob("*.tmp"))) == 2
    play([], "--save", "other.json")
    assert sorted(os.listdir()) == [SAVE.name, "notes.tmp", "other.json"]


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_a_terminal_with_few_characters_gets_the_nearest_ones(encoding):
    game = subprocess.run(
        [sys.executable, "-m", "handfoot", "play", "--save", "Łódź♥.json"],
        input=b"rules\nhelp\ndraw\nmoves\nscore\n",
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": encoding, "PYTHONUTF8": "1"},
    )
    assert (game.returncode, game.stderr) == (0, b"")
    assert re.search(r"saved in '\?[oó]dzH.json'", game.stdout.decode(encoding))


def test_a_custom_rule_is_enforced_and_is_kept_in_the_save():
    Path("r.toml").write_text("custom.most_open_melds.limit = 2")
    play(["draw"], "--rules", "r.toml", "--seed", 7)
    assert saved().rules.custom == (MostOpenMelds(2),)
    assert "Resuming" in play([], "--rules", "r.toml").output
    rules = hf.Rules(custom=[MostOpenMelds(1)])
    at = hf.position(rules, hands={0: "5C 5H 5S 8H 9H"}, melds={0: ["KC KD KH"]})
    assert MostOpenMelds(1).line() in play(["lay 5 5 5"], at=at).output
    assert saved() == at
