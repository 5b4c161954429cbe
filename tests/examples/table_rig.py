"""What the browser table's tests share: a real server, its true states, and a check for leaks."""

import json
import re
import subprocess
import sys
import time
from collections import Counter
from contextlib import closing
from itertools import accumulate
from pathlib import Path

import handfoot as hf
from examples.table.store import Store

PATIENCE = 60  # Seconds. Only a test that is about to fail waits this long.
NEVER = 3600  # A bot's pause that outlasts any test.
CARD = re.compile(r"\b(?:(?:10|[2-9JQKA])[CDHS]|JK)\b")
BOOKS = [
    "KH KH KS KS KD KD KC",
    "QH QH QS QS QD QD QC",
    "JH JH JS JS JD 2D 2C",
    "9H 9H 9S 9S 9D 2H 2S",
]


class Server:
    """`python -m examples.table` in its own process, on a free port of the loopback."""

    def __init__(self, folder):
        self.db, self.log = folder / "table.sqlite", folder / "server.log"
        self.port, self.process = 0, None

    def start(self, *options):
        command = [sys.executable, "-m", "examples.table", "--db", self.db, "--port", self.port]
        with self.log.open("a") as log:
            old = log.tell()
            self.process = subprocess.Popen(
                [*map(str, command), *map(str, options)],
                cwd=Path(__file__).parents[2],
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

    def seat(self, state, *names):
        """Put a game on file, and return the tokens of its named seats."""
        with closing(Store(self.db)) as store:
            return store.create(state, names)

    def states(self, token):
        """The true state of a token's game at every ply, staged moves included."""
        with closing(Store(self.db)) as store:
            game, _ = store.find(token)
            return list(accumulate(store.moves(game), hf.apply, initial=store.start(game)))


def in_sight(state, seat):
    """The cards that a seat can see, place by place, worked out without `view`."""
    everyone = [card for player in state.players for card in player.hand + player.foot]
    places = [
        state.players[seat].hand,
        state.pile,
        state.claimed,
        [card for team in state.teams for meld in team.melds for card in meld.cards],
        [card for team in state.teams for card in team.red_threes],
        everyone if state.phase in ("round_over", "game_over") else [],
    ]
    return [Counter(map(str, cards)) for cards in places]


def cards_in(data):
    return Counter(CARD.findall(json.dumps(data)))


def assert_nothing_hidden(messages, seat, states):
    """Every card in a seat's messages is one that it could see, going by the true states.

    With four decks nearly every card has a twin in sight, so a screen is held to the exact count
    of each, and a line of the log to the cards that were seen to move.
    """
    sights = [in_sight(state, seat) for state in states]
    visible = Counter()
    for message in messages:
        if message["type"] != "screen":
            assert cards_in(message).keys() <= visible.keys(), message
            continue
        ply = message["view"]["ply"] - message["staged"]
        visible = sum(sights[ply], Counter())
        assert cards_in({**message, "log": []}) == visible, ply
        for entry in message["log"]:
            at = entry["ply"]
            assert at < ply, entry
            same_round = states[at].round == states[at + 1].round
            moved = Counter()
            for before, after in zip(sights[at], sights[at + 1], strict=True):
                moved += (before - after) + (after - before) if same_round else after
            assert cards_in(entry).keys() <= moved.keys(), entry
