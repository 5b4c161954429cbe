"""One game while it is open: each change to it, and the bots that play while somebody watches."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Sequence
from weakref import WeakValueDictionary

from starlette.concurrency import run_in_threadpool

import handfoot as hf

from .game import Game, bot_move
from .store import Saved, Store

SECONDS_TO_RETRY = 1
logger = logging.getLogger(__name__)


class Rooms:
    """A game has one room, which is forgotten once no browser, bot or host is using it."""

    def __init__(self, store: Store, *, pause: float, seed: int | None) -> None:
        self.store, self.pause, self.seed = store, pause, seed
        self._open = WeakValueDictionary[int, Room]()
        self._opening = asyncio.Lock()

    async def get(self, number: int) -> "Room":
        async with self._opening:
            room = self._open.get(number)
            if room is None:
                game = await run_in_threadpool(lambda: Game(self.store.load(number)))
                room = self._open[number] = Room(self, number, game)
            return room


class Room:
    """A change is checked, then saved, and only then shown. Hold `lock` from check to end."""

    def __init__(self, rooms: Rooms, number: int, game: Game) -> None:
        self.store, self.pause, self.seed = rooms.store, rooms.pause, rooms.seed
        self.number, self.game = number, game
        self.lock = asyncio.Lock()
        self.watchers: dict[asyncio.Event, int] = {}  # Each browser's "redraw" flag, and its seat.
        self.stalled = False  # Whether a bot's move is waiting for the database.
        self._bots: asyncio.Task[None] | None = None

    async def play(self, seat: int, moves: Sequence[hf.Move]) -> None:
        self.game.check(seat, moves)
        await run_in_threadpool(self.store.add_moves, self.number, self.game.view(seat).ply, moves)
        for move in moves:
            self.game.play(move)
        self.stalled = False
        self.changed()

    async def take_back(self, seat: int) -> None:
        await run_in_threadpool(self.store.remove_move, self.number, self.game.view(seat).ply - 1)
        self.game.take_back()
        self.changed()

    async def play_again(self, end: hf.View) -> None:
        start = hf.new_game(end.rules, seed=self.seed)
        await self._reload(lambda: self.store.restart(self.number, hf.score(end), start))

    async def reseat(self, seat: int, name: str, token: str | None) -> None:
        await self._reload(lambda: self.store.reseat(self.number, seat, name, token))

    async def _reload(self, save: Callable[[], Saved]) -> None:
        self.game = await run_in_threadpool(lambda: Game(save()))
        self.stalled = False
        self.changed()

    def changed(self) -> None:
        for redraw in self.watchers:
            redraw.set()
        if self._bots is None or self._bots.done():
            self._bots = asyncio.create_task(self._play_bots())

    async def _play_bots(self) -> None:
        while self.watchers and self.game.waiting_bot() is not None:
            await asyncio.sleep(SECONDS_TO_RETRY if self.stalled else self.pause)
            async with self.lock:
                # The host may have given the seat back to a person during the pause.
                if (seat := self.game.waiting_bot()) is None:
                    return
                try:
                    await self.play(seat, [bot_move(self.game.view(seat), self.game.skill)])
                except sqlite3.Error as error:
                    logger.warning("A bot's move in game %d was not saved: %s", self.number, error)
                    self.stalled = True
                    self.changed()
