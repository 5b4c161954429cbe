import re
import runpy
import subprocess
import sys
from functools import partial
from xml.etree import ElementTree

import pytest

import handfoot as hf
from handfoot.bots import HeuristicBot, RandomBot, simulate
from tests.examples.running import EXAMPLES, run

SHORT = "rounds = 1\nplayers = 2\nred_books_needed = 1\nblack_books_needed = 1\n"
ODD_NAME = "[red]$a^$.toml"  # Markup to Rich, and a broken formula to Matplotlib.


def command(script, *arguments, folder):
    """Run an example in its own process, as one that starts workers must be."""
    done = subprocess.run(
        [sys.executable, EXAMPLES / script, *map(str, arguments)],
        cwd=folder,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_quick_start_shows_a_refusal_players_going_out_and_the_sheet():
    output, failure = run("quickstart.py")
    assert failure is None
    assert "Your team needs 50 points to open; with these cards you can reach only 15." in output
    assert len(re.findall(r"^Seat \d goes out\. Round \d", output, re.MULTILINE)) >= 3
    assert re.search(r"\nTotal +[\d,]+ +[\d,]+\nTeam \d wins\.\n$", output)


@pytest.mark.parametrize("where", [(), ("--dask", "local")], ids=["pool", "dask"])
def test_two_rule_files_are_compared_in_a_table_and_a_plot(tmp_path, where):
    if where:
        pytest.importorskip("distributed", reason="Dask is optional")
    files = {"short.toml": SHORT, ODD_NAME: SHORT + "draw_count = 3\n"}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    options = ("--games", 6, "--workers", 1, "--plot", "plot.svg", *where)
    output = command("compare_rules.py", *files, *options, folder=tmp_path)

    assert output.count("6/6") == 2
    assert output.count(ODD_NAME) == 2
    for text in files.values():
        assert f"{simulate(hf.parse_rules(text), [HeuristicBot], games=6).mean_turns:.1f}" in output
    assert ElementTree.parse(tmp_path / "plot.svg").getroot().tag.endswith("svg")
    assert "short.toml (6 rounds)" in (tmp_path / "plot.svg").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("script", "arguments", "message"),
    [
        ("compare_rules.py", ["famly"], "Did you mean 'family'?"),
        ("compare_rules.py", ["family"], "two different"),
        ("compare_rules.py", ["--games", 0], "at least 1"),
        ("compare_rules.py", ["--plot", "plot.txt"], "--plot must end in"),
        ("compare_rules.py", ["--plot", "nowhere/plot.png"], "a folder that exists"),
        ("search_bot.py", ["--samples", 1], "at least 2"),
    ],
)
def test_bad_arguments_are_refused_before_any_game(script, arguments, message):
    output, failure = run(script, *arguments)
    assert failure == 2
    assert message in output


@pytest.fixture(scope="module")
def search_bot():
    return runpy.run_path(str(EXAMPLES / "search_bot.py"))["SearchBot"]


def test_the_search_bot_overrules_a_habit_that_throws_points_away(search_bot):
    class Hasty:
        """Discards when it could close a book, on the round's last turn."""

        def choose(self, view):
            return hf.Discard(view.hand[0])

    state = hf.position(
        hands={0: "4C 9D KH"}, feet={0: ""}, melds={0: ["KC KC KD KD KS KS"]}, stock_size=1
    )
    bot = search_bot(1, samples=3)
    bot.habit = Hasty()
    assert bot.choose(hf.view(state, 0)) == hf.Add("KH", 0)


def test_the_search_bot_plays_whole_games_under_other_rules(search_bot):
    rules = hf.parse_rules(SHORT + "pickup_size = 3\nbook_size = 4\n")
    result = simulate(rules, [partial(search_bot, samples=2), RandomBot], games=2)
    assert result.standings[0].wins == 2


def test_the_search_bot_is_measured_against_the_heuristic(tmp_path):
    output = command("search_bot.py", "--games", 2, "--samples", 2, "--workers", 1, folder=tmp_path)
    assert re.search(r"\nSearchBot +[\d.]+% \(.*\nHeuristicBot +[\d.]+% \(", output)
