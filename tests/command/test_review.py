from pathlib import Path

import handfoot as hf
from handfoot.bots import HeuristicBot, play, review
from tests.command.running import complaint, handfoot


def recorded(skill):
    rules = hf.preset("family")
    bots, moves = [HeuristicBot(0, skill), *[HeuristicBot()] * 3], []
    for move, state in play(hf.new_game(rules, seed=3), bots):
        moves.append(move)
        if state.round_is_over:
            break
    record = hf.Record(rules, 3, moves)
    Path("game.txt").write_text(hf.format_record(record), "utf-8")
    return record


def test_a_beginners_mistakes_come_costliest_first_with_their_reasons():
    mistakes = review(recorded("beginner"), 0)
    status, output, _ = handfoot("review", "game.txt", "--seat", 0)
    assert status == 0
    assert mistakes
    for mistake, report in zip(mistakes, output.split("\n\n"), strict=True):
        assert f"move {mistake.ply + 1}: about {mistake.cost:,} points" in report
        assert f"Better: {mistake.better[0]}" in report
        assert mistake.message in report


def test_the_expert_has_none():
    recorded("expert")
    assert "Nenhuma jogada" in handfoot("review", "game.txt", "--seat", 0, "--lang", "pt").output
    assert "from 0 to 3" in complaint("review", "game.txt", "--seat", 4)
