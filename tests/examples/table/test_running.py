"""The server as a program: its options, its database and its files."""

import asyncio
import mimetypes
import os
import shutil
import signal
import sqlite3
import stat
import string
from contextlib import closing
from functools import reduce
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect

import handfoot as hf
from examples.table.__main__ import main
from examples.table.game import SKILLS, Game
from examples.table.room import Rooms
from examples.table.server import create_app
from examples.table.store import Store
from examples.table.words import WORDS
from tests.examples.table.client import Client
from tests.examples.table.rig import KINGS, NEVER, PATIENCE, PEOPLE, Server, serving


@pytest.fixture
def server(brisk_server):
    return brisk_server


def stored(version, folder):
    path = folder / "table.sqlite"
    with closing(sqlite3.connect(path)) as db:
        db.executescript(Path(__file__).with_name(f"stored-{version}.sql").read_text("utf-8"))
    path.chmod(0o644)
    return path


@pytest.fixture
def old_file(tmp_path):
    return stored("0.1.0", tmp_path)


@pytest.mark.parametrize(
    ("option", "value", "cause"),
    [("--db", ".", "cannot keep games in"), ("--port", 70_000, "65535"), ("--pause", -1, "0 or")],
)
def test_a_bad_option_is_named(tmp_path, monkeypatch, capsys, option, value, cause):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.argv", ["table", option, str(value)])
    with pytest.raises(SystemExit):
        main()
    assert cause in capsys.readouterr().err


def test_a_game_kept_by_0_1_0_opens_with_its_staged_meld_and_goes_on(old_file):
    with (
        serving(old_file.parent, "--pause", 0) as server,
        connect(f"ws://127.0.0.1:{server.port}/seat", proxy=None) as socket,
    ):
        north = Client(socket)
        north.send(type="join", token="north-token")
        north.hear("rules")
        screen = north.hear("screen")
        assert screen["names"] == ["North", "Bot 2", "South", "Bot 4"]
        assert " ".join(screen["view"]["hand"]) == "3S 6C 6H 7H 8H QH 2H 2H"
        assert (screen["view"]["ply"], screen["staged"]) == (24, 1)
        north.play(24, "discard 3S")
        north.screen_where(lambda screen: screen["view"]["to_act"] == 2)
        assert server.states("south-token")[-1].to_act == 2


@pytest.mark.parametrize(
    ("number", "table", "hand", "totals"),
    [
        (1, (65, 2, 2, 2, 60), "3D 3H 4S 5S 7D 7S 9H JH AH 2S JK", (555, 555)),
        (2, (25, 7, 3, 2, 208), "3S 4C 5H 6H 6H 7C 7H JC QS KD KD AD 2C", (0, 0, 0)),
        (3, (6, 5, 2, 2, 226), "5H QS KS AC AH JK", (0, 0)),
        (4, (127, 5, 2, 2, 142), "KD", (1620, 2265)),
    ],
    ids=["a couple", "pagat for six", "bicycle", "finished"],
)
def test_the_games_kept_by_0_2_0_are_the_games_that_it_saw(tmp_path, number, table, hand, totals):
    with closing(Store(stored("0.2.0", tmp_path))) as store:
        saved = store.load(number)
    end = reduce(hf.apply, saved.moves, saved.start)
    rules = end.rules
    assert (
        end.ply,
        rules.deck_count,
        rules.team_count,
        rules.min_naturals,
        len(end.stock),
    ) == table
    assert (end.players[0].hand, hf.score(end).totals) == (hf.parse_cards(hand), totals)


def test_a_table_kept_by_0_2_0_has_its_host_its_seats_and_its_staged_meld(tmp_path):
    with closing(Store(stored("0.2.0", tmp_path))) as store:
        assert (store.find_host("six-host"), store.find_seat("six-0")) == (2, (2, 0))
        saved = store.load(2)
    assert (saved.names, list(saved.people), saved.skill) == ({0: "North", 2: "Ana"}, [0], "club")
    assert Game(saved).staged(0) == 1


@pytest.mark.skipif(os.name != "posix", reason="Windows has no such signals")
@pytest.mark.parametrize("stop", ["SIGTERM", "SIGKILL"])
def test_a_copy_of_the_file_alone_has_every_game_of_a_stopped_server(tmp_path, stop):
    with (
        serving(tmp_path, "--pause", NEVER) as server,
        connect(f"ws://127.0.0.1:{server.port}/seat", proxy=None) as socket,
    ):
        (seat,) = server.post("tables", json={"names": ["North", ""]}).json()["seats"]
        north = Client(socket)
        north.send(type="join", token=seat["link"].partition("#")[2])
        north.hear("rules")
        north.play(0, "draw")
        north.screen_at(1)
        server.process.send_signal(signal.Signals[stop])
        server.process.wait(PATIENCE)
    was_closed = not Path(f"{server.db}-wal").exists()
    assert was_closed == (stop == "SIGTERM")
    with closing(Store(shutil.copy(server.db, tmp_path / "copy.sqlite"))) as copy:
        assert copy.load(1).moves == [hf.Draw()]


@pytest.mark.skipif(os.name != "posix", reason="Windows has no such modes")
@pytest.mark.parametrize("name", ["new.sqlite", "table.sqlite"])
def test_only_its_owner_can_read_the_database(old_file, name):
    with closing(Store(old_file.with_name(name))) as store:
        store.create(KINGS, PEOPLE, "expert")
        modes = [stat.S_IMODE(path.stat().st_mode) for path in old_file.parent.glob(f"{name}*")]
    assert modes == [0o600] * 3


def test_scripts_are_served_as_scripts_whatever_the_system_says(tmp_path):
    mimetypes.add_type("text/plain", ".js")
    with closing(Store(tmp_path / "table.sqlite")) as store:
        client = httpx.AsyncClient(transport=httpx.ASGITransport(create_app(store, pause=0)))
        response = asyncio.run(client.get("http://127.0.0.1/table/table.js"))
    assert response.headers["content-type"].startswith("text/javascript")


def test_a_move_that_cannot_be_saved_is_refused_and_can_be_made_again(server, join):
    token = server.seat(KINGS, *PEOPLE)[0]
    north = join(token)
    with server.locked():
        north.play(0, "discard 4C")
        assert server.post("tables", json={"names": PEOPLE}).status_code == 503
        assert north.hear("refused")["reason"] == "not_saved"
    assert server.states(token) == [KINGS]
    north.play(0, "discard 4C")
    assert north.screen_at(1)["view"]["to_act"] == 1


def test_a_move_that_waits_for_a_lock_holds_up_no_other_game(tmp_path, monkeypatch):
    monkeypatch.setattr("examples.table.store.SECONDS_FOR_A_LOCK", PATIENCE)
    files = Server(tmp_path)
    for _ in range(2):
        files.seat(KINGS, *PEOPLE)

    async def evening(rooms):
        room = await rooms.get(1)
        with files.locked():
            move = asyncio.create_task(room.play(0, [hf.Discard("4C")]))
            await asyncio.sleep(0)
            assert (await rooms.get(2)).game.view(0) == hf.view(KINGS, 0)
            assert not move.done()
        await move
        assert room.game.view(0).to_act == 1

    with closing(Store(files.db)) as store:
        asyncio.run(evening(Rooms(store, pause=0, seed=None)))


def test_a_bot_whose_move_was_not_saved_tries_again(server, join):
    token = server.seat(hf.position(turn=3, phase="draw"), "North")[0]
    with server.locked():
        north = join(token)
        assert north.screen_where(lambda screen: screen["stalled"])["view"]["ply"] == 0
    assert not north.screen_where(lambda screen: screen["view"]["to_act"] == 0)["stalled"]


def test_every_language_has_every_sentence_with_the_same_blanks():
    def blanks(entry):
        forms = entry.values() if isinstance(entry, dict) else [entry]
        return {name for form in forms for _, name, _, _ in string.Formatter().parse(form) if name}

    assert set(WORDS) == set(hf.LANGUAGES)
    english = {key: blanks(entry) for key, entry in WORDS["en"].items()}
    assert {key: blanks(entry) for key, entry in WORDS["pt"].items()} == english
    named = {"preset": hf.PRESETS, "skill": SKILLS, "group": [it.group for it in hf.OPTIONS]}
    assert {f"{kind}.{name}" for kind in named for name in named[kind]} <= english.keys()
