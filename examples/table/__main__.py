"""Serve a Hand and Foot table to browsers."""

import argparse
import sqlite3
from pathlib import Path

import uvicorn

from .server import create_app
from .store import Store

# Far above `messages.LONGEST`, so that a message that is merely too long still gets an answer.
LONGEST_FRAME = 1_000_000


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m examples.table", description=__doc__)
    parser.add_argument("--host", default="127.0.0.1", help="default: this machine only")
    parser.add_argument("--port", type=int, default=8000, help="default: %(default)s")
    parser.add_argument("--db", type=Path, default="table.sqlite", help="default: %(default)s")
    parser.add_argument("--pause", type=float, default=0.8, help="seconds before a bot's move")
    parser.add_argument("--seed", type=int, help="the same deal at every table, for a demo")
    options = parser.parse_args()
    if not 0 <= options.port <= 65535:
        parser.error("--port is a number from 0 to 65535")
    if not options.pause >= 0:
        parser.error("--pause is a number of seconds, 0 or more")
    try:
        store = Store(options.db)
    except (OSError, sqlite3.Error) as error:
        parser.error(f"cannot keep games in {options.db}: {error}")
    app = create_app(store, pause=options.pause, seed=options.seed)
    uvicorn.run(app, host=options.host, port=options.port, ws_max_size=LONGEST_FRAME)


if __name__ == "__main__":
    main()
