"""The scripts that measure and tune the bot, at their smallest."""

import re

import attrs
import pytest

from handfoot.bots._weights import EXPERT
from tests.benchmarks import bots


def test_the_benchmark_prints_a_row_with_intervals(capsys):
    bots.main(["skills", "--presets", "family", "--games", "2"])
    assert re.search(r"\| `family` \| [\d.]+% \(.* to .*\) \|", capsys.readouterr().out)


@pytest.mark.filterwarnings("ignore:Could not import matplotlib")
def test_tuning_moves_the_weights_and_scores_a_poor_candidate_lower():
    pytest.importorskip("cma")
    from tests.benchmarks import tune_bot

    tuned = tune_bot.tune(["bicycle"], generations=1, population=4, games=2, step=0.2)
    assert all(getattr(tuned, name) != getattr(EXPERT, name) for name in tune_bot.TUNED)
    never_opens = attrs.evolve(EXPERT, opening=-1e9)
    even, poor = (tune_bot.fitness(w, ["bicycle"], 0, 4, None) for w in (EXPERT, never_opens))
    assert poor < even == 0
