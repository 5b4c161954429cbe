import io
import re

import handfoot as hf
from examples.chat_bot import Chat
from handfoot.bots import HeuristicBot
from tests.examples.running import run

NAMES = ["Ana", "Bo"]


def chat(**rules):
    return Chat(hf.Game(hf.Rules(players=2, **rules), seed=7, names=NAMES))


def test_a_typed_turn_is_played_and_only_its_player_sees_the_cards():
    hand = "AH AS AD KH KS KD 9C 8C 7C 6C 5C"
    bot = Chat(hf.Game(hf.Rules(players=2), seed=7, names=NAMES, packs=[hand]))
    news, table = bot.hear("Ana", "Draw!")
    assert news == (None, "Ana draws 2 cards.")
    assert table.to == "Ana"
    assert "KD KH KS" in table.text
    *news, table = bot.hear("Ana", "meld 3 aces and 3 kings, then toss the 5 of clubs")
    assert [to for to, _ in news] == [None] * 5
    assert news[-2].text == "Ana discards 5C."
    assert table.to == "Bo"
    assert "Ana draws 2 cards." in bot.hear("Bo", "log")[0].text


def test_a_refusal_is_private_and_changes_nothing():
    bot = chat()
    before = bot.game
    assert bot.hear("Bo", "draw") == [("Bo", "It is not your turn.")]
    assert bot.hear("Ana", "drw") == [("Ana", "'drw' is not a move. Did you mean 'draw'?")]
    assert bot.hear("Cy", "draw") == []
    assert "Your hand" not in bot.hear("Cy", "table")[0].text
    assert bot.game is before


def test_a_whole_game_ends_with_the_sheet():
    bot, player = chat(rounds=1), HeuristicBot(1)
    while not (state := bot.game.state).is_over:
        replies = bot.hear(NAMES[state.to_act], str(player.choose(hf.view(state, state.to_act))))
        assert bot.game.state.ply == state.ply + 1
    assert replies[-1] == (None, hf.score(state).sheet(NAMES, NAMES))


def test_it_runs_in_a_terminal(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("Ana: draw\nBo: draw\n"))
    assert re.search(r"\[to the channel\]\n(Ana|Bo) draws 2 cards", run("chat_bot.py").output)
