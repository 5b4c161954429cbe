import re
import runpy
import subprocess
import sys
from statistics import mean
from xml.etree import ElementTree

import pytest

import handfoot as hf
from handfoot.bots import HeuristicBot, simulate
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
    assert re.search(r"\nTotal +[\d,]+ +[\d,]+\nWinner: Team \d\.\n$", output)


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


def test_the_search_pattern_ranks_closing_a_book_above_throwing_its_card_away():
    output, failure = run("search_bot.py", "--samples", 4)
    assert failure is None
    ranked = [line.split("  ")[0] for line in output.splitlines()[1:]]
    assert ranked[0] == "add KH to #0"
    assert sorted(ranked[1:]) == ["discard 4C", "discard 9D", "discard KH"]


def test_the_search_pattern_deals_a_seat_the_cards_that_it_is_known_to_hold():
    leads = runpy.run_path(str(EXAMPLES / "search_bot.py"))["leads"]
    table = {"melds": {0: ["KC KD KS"], 1: ["QC QC QD QD QH QH"]}, "feet": {0: "", 1: ""}}
    seen = hf.view(hf.position(hands={0: "4C 9D", 1: "5C 5D 8S"}, stock_size=2, **table), 0)
    certain, by_luck = (leads(seen, hf.Discard("4C"), 12, known) for known in ({1: "QS"}, {}))
    assert mean(certain) < mean(by_luck) - 200
