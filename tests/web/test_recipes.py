"""The manual's recipes, over whole games: the page itself shows only a move or two."""

import attrs
import pytest

import handfoot as hf
from examples.sprites import Sprites
from handfoot import render
from handfoot.bots import HeuristicBot, play
from tests.examples.running import run
from tests.test_docs import blocks_of

TABLES = {name: hf.preset(name) for name in hf.PRESETS}
TABLES["pickups"] = hf.Rules(
    decks=3,
    reshuffles=2,
    draw_from_pile=True,
    pickup_card="deepest",
    pickup_draws=1,
    pickup_to_open="top_card",
    pickup_with=["natural_pair", "natural_and_pile"],
    smaller_pickups="any",
    last_turns=True,
)


@pytest.fixture(scope="module")
def recipes():
    names = {"__name__": "__main__"}
    for language, _, _, text in blocks_of("docs/front-end.md"):
        if language == "python":
            exec(text, names)
    return names


def steps(table):
    """Each move of two rounds, with the states before and after it."""
    state = hf.new_game(attrs.evolve(TABLES[table], rounds=2), seed=4)
    for move, after in play(state, [HeuristicBot(seat) for seat in range(state.rules.players)]):
        yield state, move, after
        state = after


def shown(sprites):
    """The cards in each place, but for what is known of other hands."""
    return {
        place: sorted(card for _, card in held)
        for place, held in sprites.places.items()
        if held and (place[0] != "hand" or place[1] == sprites.seat)
    }


@pytest.mark.parametrize("table", TABLES)
def test_sprites_that_follow_the_events_are_where_the_view_has_them(table):
    sprites = None
    for state, move, after in steps(table):
        sprites = sprites or Sprites(hf.view(state, 1))
        for event in hf.events(state, move, viewer=1):
            sprites.follow(event)
        assert shown(sprites) == shown(Sprites(hf.view(after, 1)))
        numbers = [number for held in sprites.places.values() for number, _ in held]
        assert len(numbers) == len(set(numbers))
    assert after.is_over


@pytest.mark.parametrize("table", TABLES)
def test_a_time_out_plays_one_turn_at_most_and_a_late_one_plays_nothing(recipes, table):
    game = hf.Game(attrs.evolve(TABLES[table], rounds=2), seed=4)
    for state, move, _ in steps(table):
        later = game.play(move)
        if state.ply % 5 == 0:
            ended = recipes["time_out"](game, state.ply)
            *moves, _ = ended.record.moves[state.ply :]
            assert not any(isinstance(move, hf.Discard | hf.Deal) for move in moves)
            assert ended.state.phase is not hf.Phase.PLAY or state.phase is hf.Phase.ANSWER
            assert recipes["time_out"](later, state.ply) is later
        game = later


def test_a_message_is_played_once_and_only_for_its_sender(recipes):
    game, answers = hf.Game(seed=7), []
    for seat in (3, 0, 0):
        game, answer = recipes["receive"](game, seat, 0, '{"type": "draw"}')
        answers.append(answer)
    assert answers == ["It is not your turn.", "Played.", "The table has moved on."]


def test_the_sprites_run_by_themselves():
    assert run("sprites.py").output.endswith("Card 4 flies from ('hand', 0) to pile.\n")


def test_the_whole_front_end_plays_a_game_and_survives_a_slip(recipes, monkeypatch, capsys):
    views, bot, slips = [], HeuristicBot(1), ["drw", "discard 9"]
    text = render.text
    monkeypatch.setattr(
        render, "text", lambda view, **more: views.append(view) or text(view, **more)
    )
    monkeypatch.setattr(
        "builtins.input", lambda _: slips.pop() if slips else str(bot.choose(views[-1]))
    )
    recipes["play"](hf.Game(hf.Rules(rounds=1), seed=7, names=["Ana", "Bo", "Cy", "Di"]))
    printed = capsys.readouterr().out
    assert "\nDraw first.\n" in printed
    assert "Did you mean 'draw'?" in printed
    assert "Bo draws 2 cards." in printed
    assert "Winner" in printed
