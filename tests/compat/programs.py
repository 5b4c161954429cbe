"""What the terminal game and the browser table keep, written and read by their own code."""

import sqlite3
from contextlib import closing
from functools import reduce

import handfoot as hf
from examples.table.store import Store
from handfoot._command.save_file import SaveFile
from handfoot._language.catalogue import ENGLISH
from tests.compat.pins import sheet, table


def terminal_save(game, scratch):
    SaveFile(str(path := scratch / "terminal.json"), ENGLISH).store(game)
    return path.read_text("utf-8")


def terminal_game(path):
    return SaveFile(str(path), ENGLISH).load()


def table_database(game, result, scratch):
    """A table in its second game, with one link renewed and one seat handed to a bot.

    Gives the database as SQL, the host's token, and every token that a seat has had.
    """
    start = game.at(0).state
    with closing(Store(scratch / "written.sqlite")) as store:
        host, first = store.create(start, ["João", "", "Cy", "Di"], "club")
        store.restart(1, result, start)
        store.add_moves(1, 0, game.record.moves)
        store.reseat(1, 2, "Cy", "renewed")
        store.reseat(1, 3, "Di", None)
        with closing(sqlite3.connect(store.path)) as db:
            return "\n".join([*db.iterdump(), ""]), host, [*first.values(), "renewed"]


def table_in(sql, host, tokens, scratch):
    """All that the table makes of such a database."""
    with closing(sqlite3.connect(path := scratch / "read.sqlite")) as db:
        db.executescript(sql)
    with closing(Store(path)) as store:
        saved = store.load(store.find_host(host))
        seats = [list(store.find_seat(token)) for token in tokens]
    return {
        "seats": seats,
        "names": {str(seat): name for seat, name in saved.names.items()},
        "people": {str(seat): key for seat, key in saved.people.items()},
        "skill": saved.skill,
        "earlier": [sheet(score) for score in saved.earlier],
        "table": table(reduce(hf.apply, saved.moves, saved.start)),
    }
