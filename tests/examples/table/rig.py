"""What the browser table's tests share: a real server, and its true states."""

import re
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from itertools import accumulate
from pathlib import Path

import httpx

import handfoot as hf
from examples.table.store import Store

PATIENCE = 60  # Seconds. Only a test that is about to fail waits this long.
NEVER = 3600  # A bot's pause that outlasts any test.
TABLE = ("-m", "examples.table")
PEOPLE = ("North", "East", "South", "West")
BOOKS = [
    "KH KH KS KS KD KD KC",
    "QH QH QS QS QD QD QC",
    "JH JH JS JS JD 2D 2C",
    "9H 9H 9S 9S 9D 2H 2S",
]
KINGS = hf.position(hands={0: "KH KS KD AH AS AD 4C 5C"})


def last_card(round=1):
    """Seat 0 goes out by discarding 4C."""
    rules = hf.Rules(permission="none")
    return hf.position(rules, hands={0: "4C"}, feet={0: ""}, melds={0: BOOKS}, round=round)


class Server:
    """`python -m examples.table` in its own process, on a free port of the loopback."""

    def __init__(self, folder, program=TABLE):
        self.program = program
        self.db, self.log = folder / "table.sqlite", folder / "server.log"
        self.port, self.process = 0, None

    def start(self, *options):
        command = [sys.executable, *self.program, "--db", self.db, "--port", self.port]
        with self.log.open("a") as log:
            old = log.tell()
            self.process = subprocess.Popen(
                [*map(str, command), *map(str, options)],
                cwd=Path(__file__).parents[3],
                stdout=log,
                stderr=log,
            )
        deadline = time.monotonic() + PATIENCE
        while not (found := re.search(r"http://127\.0\.0\.1:(\d+) ", self.output()[old:])):
            assert self.process.poll() is None, self.output()
            assert time.monotonic() < deadline, self.output()
            time.sleep(0.05)
        self.port, self.url = int(found[1]), f"http://127.0.0.1:{found[1]}/"

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()

    def output(self):
        return self.log.read_text(encoding="latin-1")

    def post(self, path, **request):
        return httpx.post(self.url + path, trust_env=False, timeout=PATIENCE, **request)

    def seat(self, state, *names):
        """Put a game on file, and return the tokens of its named seats. The rest are bots."""
        with closing(Store(self.db)) as store:
            self.host, tokens = store.create(state, names, "expert")
            return tokens

    def saved(self, token):
        with closing(Store(self.db)) as store:
            return store.load(store.find_seat(token)[0])

    def states(self, token):
        """The true state of a token's game at every ply, staged moves included."""
        saved = self.saved(token)
        return list(accumulate(saved.moves, hf.apply, initial=saved.start))

    def games(self):
        with closing(sqlite3.connect(self.db)) as db:
            return db.execute("SELECT count(*) FROM games").fetchone()[0]

    @contextmanager
    def locked(self):
        """Hold the database's write lock, as a backup or a forgotten shell might."""
        with closing(sqlite3.connect(self.db, PATIENCE)) as db:
            db.execute("BEGIN IMMEDIATE")
            yield


@contextmanager
def serving(folder, *options, program=TABLE):
    server = Server(folder, program)
    try:
        server.start(*options)
        yield server
    finally:
        server.kill()
    assert "Traceback" not in server.output(), server.output().partition("Traceback")[2][:8000]
