"""Whole rounds, and the troubles of a connection, in a real Chromium."""

import pytest
from playwright.sync_api import expect

import handfoot as hf
from examples.table.game import bot_move
from handfoot.bots import HeuristicBot
from tests.examples.table.leaks import assert_nothing_hidden
from tests.examples.table.person import DESKTOP
from tests.examples.table.rig import BOOKS, KINGS, NEVER, serving

HTML_NAME = "<img src=x onerror=alert(1)>"


@pytest.fixture
def server(brisk_server):
    return brisk_server


def play_until(done, state, people):
    """People play as the table's bots do, so the moves to come are known here."""
    while not done(state):
        move = bot_move(hf.view(state, state.to_act))
        if person := people.get(state.to_act):
            person.reaches(state.ply)
            person.play(move)
        state = hf.apply(state, move)
    for person in people.values():
        person.reaches(state.ply)
    return state


def test_a_round_of_hand_knee_foot_is_played_in_portuguese_on_a_phone(server, visit):
    vovo = visit(server.url, locale="pt-BR")
    vovo["#preset"].select_option(label="Mão, Joelho e Pé")
    vovo.page.get_by_label("Lugar 1 com o lugar 3").fill("Vovó 👩‍🦳")
    vovo.press("Pôr a mesa")
    link = vovo.page.get_by_label("Link de Vovó").input_value()
    vovo.page.goto(link)
    vovo.reads("#ours", "mão 15 · joelho 13 · pé 11")
    token = link.partition("#")[2]
    (start,) = server.states(token)
    assert start.rules == hf.preset("hand_knee_foot")

    end = play_until(lambda state: state.round_is_over, start, {0: vovo})
    states, moves = server.states(token), server.saved(token).moves
    assert states[-1] == end
    assert end.players[0].packets == ()
    expect(vovo.page.get_by_role("dialog", name="Placar")).to_be_visible()
    totals = [f"{total:,}".replace(",", ".") for total in hf.score(end).totals]
    expect(vovo["#score .total td"]).to_have_text(totals)
    assert_nothing_hidden(vovo.heard, 0, states)

    # The log has every line of the round, and the switch puts them all in English.
    lines = sum(len(hf.events(*pair, viewer=0)) for pair in zip(states, moves, strict=False))
    assert lines > 200
    vovo.press("Voltar à mesa")
    for lang in ("pt", "en"):
        if lang == "en":
            vovo["#language"].select_option(lang)
        vovo.reads("#log", hf.TurnStarted(seat=0).line(["Vovó 👩‍🦳"], lang=lang))
        expect(vovo["#log li"]).to_have_count(lines)
    vovo.reads("#prompt", "The round is over.")


def test_two_people_play_on_through_a_reload_and_a_crash(tmp_path, visit):
    with serving(tmp_path, "--pause", NEVER) as server:
        tokens = server.seat(KINGS, "North", "", HTML_NAME)
        north = visit(f"{server.url}table.html#{tokens[0]}", DESKTOP)
        south = visit(f"{server.url}table.html#{tokens[2]}")
        south.press("Stock")
        south.reads("#notice", "It is not your turn.")

        # A meld outlives a reload, and nobody else sees it yet.
        north.reaches(0)
        north.play(hf.Lay("AH AS AD"))
        north.reaches(1)
        north.page.reload()
        north.button("Take back").wait_for()
        expect(north["#ours .meld .fan .card"]).to_have_count(3)
        expect(south["#ours .meld .fan .card, #log li"]).to_have_count(0)
        north.play(hf.Discard("4C"))
        south.reads("#log", "North discards 4♣")

        # The server is killed while a bot is to move. Pages and bots carry on by themselves.
        waiting = server.states(tokens[0])[-1]
        server.kill()
        south.reads("#prompt", "Reconnecting")
        server.start("--pause", 0)
        people = {0: north, 2: south}
        end = play_until(lambda state: state.to_act == 0, waiting, people)
        assert server.states(tokens[0])[-1] == end
        for seat, person in people.items():
            assert_nothing_hidden(person.heard, seat, server.states(tokens[0]))
            person.reads("#log", f"{HTML_NAME} is to play.")
            person.reads("#ours", HTML_NAME)
            assert person["img"].count() == 0
        assert not any(token in server.output() for token in tokens.values())


def test_a_partner_is_asked_the_game_is_won_and_another_begins(server, sit, visit):
    start = hf.position(hands={0: "5C 5H 5S 4C"}, feet={0: ""}, melds={0: BOOKS}, round=4)
    north = sit(start, others=["", "South"])
    north.play(hf.Ask())
    north.reads("#prompt", "Waiting for South, who is not at the table.")
    north.reads("#ours .away", "Southaway")
    south = visit(f"{server.url}table.html#{north.tokens[2]}")
    north.reads("#prompt", "Waiting for South to answer…")
    south.reads("#prompt", "North asks: “May I go out?”")
    south.press("Hint")
    south.reads("#prompt", HeuristicBot(1).suggest(hf.view(north.truth(), 2)).message)
    expect(south["#actions button"]).to_have_count(2)
    expect(south["#actions .primary"]).to_have_count(1)
    south.play(hf.Answer(True))
    north.reads("#prompt", "The answer is yes.")
    north.press("Hint")
    expect(north["#hand [aria-pressed=true]"]).to_have_count(3)
    north.press(north["#actions .primary"])
    north.reaches(3)
    north.pick("4C")
    north.press("Discard pile")

    south.reads("#score", "North & South won the game!")
    expect(south.page.get_by_role("link", name="Go to the tables")).to_be_visible()
    south.press(south["#score"].get_by_role("button", name="Play again"))
    north.reads("#round", "Round 1")
    expect(south["#score"]).to_be_hidden()
    expect(north["#log li"]).to_have_count(0)

    # The others go on reading the result, and it can be read again later.
    north.reads("#score[open]", "A new game has begun.")
    north.reads("#score[open]", "North & South won the game!")
    north.page.reload()
    north.press("Score")
    north.reads("#score", "North went out.")
    expect(north["#score [scope=col]"].first.locator("bdi")).to_have_text(["North", "South"])
    north.press("Back to the table")
    north.press("Rules")
    expect(north["#rules h2"].first).to_be_visible()


def test_a_dead_link_says_that_and_nothing_else(server, visit):
    lost = visit(f"{server.url}table.html#guess")
    expect(lost["#no-seat"]).to_be_visible()
    shown = lost["body > :not(header):visible"].all_inner_texts()
    assert [text.split(".")[0] for text in shown] == [
        "This link is not for a seat at any table here"
    ]


def test_a_line_that_goes_silent_is_noticed_and_replaced(sit, slow_line):
    north = sit(KINGS, others=["East"], via=slow_line, clock=True)
    for beat in range(1, 5):  # A line that is merely quiet is kept.
        north.wait(4000)
        north.hears({"type": "pong"}, times=beat)
    assert [message["type"] for message in north.said].count("join") == 1

    slow_line.go_silent()
    north.pick("4C")
    north.hit(north.button("Discard pile"))
    north.wait(12_000)
    north.reads("#prompt", "Reconnecting…")
    north.wait(1000)
    north.reads("#actions", "Discard")
    north.hit(north.button("Discard pile"))
    north.reads("#log", "North discards 4♣")


def test_a_locked_database_is_waited_out_without_a_reload(server, visit):
    token = server.seat(hf.position(turn=3, phase="draw"), "North")[0]
    with server.locked():
        north = visit(f"{server.url}table.html#{token}")
        north.reads("#prompt", "The game cannot be saved just now.")
    north.reads("#prompt", "Your turn!")
