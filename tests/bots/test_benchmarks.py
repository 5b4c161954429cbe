"""The scripts that measure and tune the bot, at their smallest."""

import re

import attrs
import pytest

import handfoot as hf
from handfoot.bots import play
from handfoot.bots._weights import EXPERT
from tests.benchmarks import bots, released_bot
from tests.benchmarks.released import RELEASES, in_history

needs_history = pytest.mark.skipif(not in_history(RELEASES["0.1.0"]), reason="no git history")


@needs_history
@pytest.mark.parametrize("name", ["pagat", "family"])
def test_the_released_bot_plays_here_the_very_game_that_it_plays_at_home(name):
    old, options = released_bot.old(), {"preset": name, "rounds": 2}
    at_home = old.bots.play(
        old.new_game(old.parse_rules(options), seed=3), [old.bots.HeuristicBot(1)] * 4
    )
    here = play(hf.new_game(hf.parse_rules(options), seed=3), [released_bot.ReleasedBot(1)] * 4)
    assert [str(move) for move, _ in here] == [str(move) for move, _ in at_home]


@needs_history
def test_the_benchmark_prints_a_row_with_intervals(capsys):
    bots.main(["released", "--presets", "family", "--games", "2"])
    assert re.search(r"\| `family` \| 2 \| [\d.]+% \(.* to .*\) \|", capsys.readouterr().out)


@pytest.mark.filterwarnings("ignore:Could not import matplotlib")
def test_tuning_moves_the_weights_and_scores_a_poor_candidate_lower():
    pytest.importorskip("cma")
    from tests.benchmarks import tune_bot

    tuned = tune_bot.tune(["bicycle"], generations=1, population=4, games=2, step=0.2)
    assert all(getattr(tuned, name) != getattr(EXPERT, name) for name in tune_bot.TUNED)
    never_opens = attrs.evolve(EXPERT, opening=-1e9)
    even, poor = (tune_bot.fitness(w, ["bicycle"], 0, 4, None) for w in (EXPERT, never_opens))
    assert poor < even == 0
