"""Games in SQLite: a first state, then a row for each move. The file holds every secret card."""

import hashlib
import secrets
import sqlite3
from collections.abc import Sequence
from pathlib import Path

import handfoot as hf

SCHEMA = """
PRAGMA journal_mode = WAL;
CREATE TABLE IF NOT EXISTS games (id INTEGER PRIMARY KEY, start TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS people (token_hash TEXT PRIMARY KEY, game INT, seat INT, name TEXT);
CREATE TABLE IF NOT EXISTS moves (game INT, ply INT, move TEXT, PRIMARY KEY (game, ply));
"""


def digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


class Store:
    """Every change is on disk when its method returns, so the server may be killed at any time."""

    def __init__(self, path: Path) -> None:
        self.db = sqlite3.connect(path)
        self.db.executescript(SCHEMA)

    def close(self) -> None:
        self.db.close()

    def create(self, start: hf.State, names: Sequence[str]) -> dict[int, str]:
        """Save a new game, and return a token for each seat that has a name."""
        tokens = {seat: secrets.token_urlsafe(32) for seat, name in enumerate(names) if name}
        with self.db:
            game = self.db.execute("INSERT INTO games (start) VALUES (?)", [hf.to_json(start)])
            rows = [(digest(tokens[seat]), game.lastrowid, seat, names[seat]) for seat in tokens]
            self.db.executemany("INSERT INTO people VALUES (?, ?, ?, ?)", rows)
        return tokens

    def find(self, token: str) -> tuple[int, int] | None:
        """The game and the seat that a token holds."""
        query = "SELECT game, seat FROM people WHERE token_hash = ?"
        found: tuple[int, int] | None = self.db.execute(query, [digest(token)]).fetchone()
        return found

    def people(self, game: int) -> dict[int, str]:
        return dict(self.db.execute("SELECT seat, name FROM people WHERE game = ?", [game]))

    def start(self, game: int) -> hf.State:
        (text,) = self.db.execute("SELECT start FROM games WHERE id = ?", [game]).fetchone()
        return hf.from_json(hf.State, text)

    def moves(self, game: int) -> list[hf.Move]:
        rows = self.db.execute("SELECT move FROM moves WHERE game = ? ORDER BY ply", [game])
        return [hf.from_json(hf.Move, text) for (text,) in rows]

    def add_move(self, game: int, ply: int, move: hf.Move) -> None:
        with self.db:
            self.db.execute("INSERT INTO moves VALUES (?, ?, ?)", [game, ply, hf.to_json(move)])

    def remove_move(self, game: int, ply: int) -> None:
        with self.db:
            self.db.execute("DELETE FROM moves WHERE game = ? AND ply = ?", [game, ply])
