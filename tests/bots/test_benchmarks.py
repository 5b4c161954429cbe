"""The scripts that measure the bot, at their smallest."""

import re

from tests.benchmarks import bots, mistakes


def test_the_benchmark_prints_a_row_with_intervals(capsys):
    bots.main(["skills", "--presets", "family", "--games", "2"])
    assert re.search(r"\| `family` \| [\d.]+% \(.* to .*\) \|", capsys.readouterr().out)


def test_mistakes_are_played_out_in_pairs(capsys):
    mistakes.main(["--games", "2", "--costliest", "1", "--deals", "1"])
    output = capsys.readouterr().out
    assert "2 mistakes in 2 games, 2 paired playouts" in output
    assert re.search(r"Points lost by a mistake: -?[\d,]+ \(.* to .*\)", output)
