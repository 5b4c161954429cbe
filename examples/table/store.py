"""Games in SQLite: a first state, then a row for each move. The file holds every secret card."""

import hashlib
import secrets
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Literal

import attrs

import handfoot as hf

# What is new goes in a table of its own, so that an older file only needs that table added.
SCHEMA = """
PRAGMA journal_mode = WAL;
CREATE TABLE IF NOT EXISTS games (id INTEGER PRIMARY KEY, start TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS people (token_hash TEXT PRIMARY KEY, game INT, seat INT, name TEXT);
CREATE TABLE IF NOT EXISTS moves (game INT, ply INT, move TEXT, PRIMARY KEY (game, ply));
CREATE TABLE IF NOT EXISTS hosts (token_hash TEXT PRIMARY KEY, game INT, skill TEXT);
CREATE TABLE IF NOT EXISTS old_links (token_hash TEXT PRIMARY KEY, game INT, seat INT);
CREATE TABLE IF NOT EXISTS results (game INT, score TEXT);
"""
SECONDS_FOR_A_LOCK = 2
OWNER_ONLY = 0o600

Skill = Literal["beginner", "club", "expert"]


def new_token() -> str:
    return secrets.token_urlsafe(32)


def digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


@attrs.frozen
class Saved:
    """All that is kept of one game."""

    start: hf.State
    moves: list[hf.Move]
    names: dict[int, str]  # Each seat that was given a name, even if a bot has it now.
    people: dict[int, str]  # Each seat that a person has, and the digest of its token.
    skill: Skill
    earlier: Sequence[hf.Score] = ()  # How the games that were played here before it ended.


class Store:
    """Every change is on disk when its method returns, so the server may be killed at any time.

    A method may wait for the disk or for a lock, so the server calls it in a thread.
    """

    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        with suppress(FileExistsError):
            self.path.touch(OWNER_ONLY, exist_ok=False)
        # While one connection stays open, SQLite need not rebuild its journal for each other one.
        self._idle = sqlite3.connect(self.path)
        self._idle.executescript(SCHEMA)
        for suffix in ("", "-wal", "-shm"):
            with suppress(FileNotFoundError):
                Path(f"{self.path}{suffix}").chmod(OWNER_ONLY)

    def close(self) -> None:
        self._idle.close()

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        """Each has its own connection, so a write that waits for a lock holds up no read."""
        with closing(sqlite3.connect(self.path, SECONDS_FOR_A_LOCK)) as db, db:
            # Each change goes on from the journal to the file, so a copy of that alone is whole.
            db.execute("PRAGMA wal_autocheckpoint = 1")
            yield db

    def create(
        self, start: hf.State, names: Sequence[str], skill: Skill
    ) -> tuple[str, dict[int, str]]:
        """Save a new game. Return the host's token, and one for each seat that has a name."""
        host, tokens = new_token(), {seat: new_token() for seat, name in enumerate(names) if name}
        with self._transaction() as db:
            game = db.execute("INSERT INTO games VALUES (NULL, ?)", [hf.to_json(start)]).lastrowid
            rows = [(digest(token), game, seat, names[seat]) for seat, token in tokens.items()]
            db.executemany("INSERT INTO people VALUES (?, ?, ?, ?)", rows)
            db.execute("INSERT INTO hosts VALUES (?, ?, ?)", [digest(host), game, skill])
        return host, tokens

    def find_seat(self, token: str) -> tuple[int, int] | None:
        """The game and the seat that a token was made for. `Saved.people` says who has it now."""
        links = "SELECT token_hash, game, seat FROM people UNION ALL SELECT * FROM old_links"
        query = f"SELECT game, seat FROM ({links}) WHERE token_hash = ?"
        with self._transaction() as db:
            return next(db.execute(query, [digest(token)]), None)

    def find_host(self, token: str) -> int | None:
        """The game that a token is the host of."""
        with self._transaction() as db:
            rows = db.execute("SELECT game FROM hosts WHERE token_hash = ?", [digest(token)])
            return next((game for (game,) in rows), None)

    def load(self, game: int) -> Saved:
        with self._transaction() as db:
            return _read(db, game)

    def add_moves(self, game: int, ply: int, moves: Sequence[hf.Move]) -> None:
        rows = [(game, at, hf.to_json(move)) for at, move in enumerate(moves, ply)]
        with self._transaction() as db:
            db.executemany("INSERT INTO moves VALUES (?, ?, ?)", rows)

    def remove_move(self, game: int, ply: int) -> None:
        with self._transaction() as db:
            db.execute("DELETE FROM moves WHERE game = ? AND ply = ?", [game, ply])

    def reseat(self, game: int, seat: int, name: str, token: str | None) -> Saved:
        """Give a seat a new token, or with None hand it to a bot."""
        row, key = "FROM people WHERE game = ? AND seat = ?", token and digest(token)
        retire = (
            f"INSERT INTO old_links SELECT token_hash, game, seat {row} AND token_hash NOT NULL"
        )
        with self._transaction() as db:
            db.execute(retire, [game, seat])
            db.execute(f"DELETE {row}", [game, seat])
            db.execute("INSERT INTO people VALUES (?, ?, ?, ?)", [key, game, seat, name])
            return _read(db, game)

    def restart(self, game: int, result: hf.Score, start: hf.State) -> Saved:
        """Begin again with the same seats. The finished game is kept under another number."""
        with self._transaction() as db:
            db.execute("INSERT INTO results VALUES (?, ?)", [game, hf.to_json(result)])
            old = db.execute("INSERT INTO games SELECT NULL, start FROM games WHERE id = ?", [game])
            db.execute("UPDATE moves SET game = ? WHERE game = ?", [old.lastrowid, game])
            db.execute("UPDATE games SET start = ? WHERE id = ?", [hf.to_json(start), game])
            return _read(db, game)


def _read(db: sqlite3.Connection, game: int) -> Saved:
    (start,) = db.execute("SELECT start FROM games WHERE id = ?", [game]).fetchone()
    moves = db.execute("SELECT move FROM moves WHERE game = ? ORDER BY ply", [game])
    seats = list(db.execute("SELECT seat, name, token_hash FROM people WHERE game = ?", [game]))
    host = db.execute("SELECT skill FROM hosts WHERE game = ?", [game]).fetchone()
    results = db.execute("SELECT score FROM results WHERE game = ? ORDER BY rowid", [game])
    return Saved(
        start=hf.from_json(hf.State, start),
        moves=[hf.from_json(hf.Move, move) for (move,) in moves],
        names={seat: name for seat, name, _ in seats},
        people={seat: key for seat, _, key in seats if key},
        skill=host[0] if host else "expert",  # The games of 0.1.0 have no host.
        earlier=[hf.from_json(hf.Score, score) for (score,) in results],
    )
