"""One browser at one seat, and its WebSocket."""

import asyncio
import json
import sqlite3
from contextlib import suppress

import attrs
from starlette.concurrency import run_in_threadpool
from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketState

import handfoot as hf

from .form import rules_sheet
from .messages import (
    Change,
    Hint,
    Ping,
    Play,
    PlayAgain,
    Select,
    TakeBack,
    Tap,
    read_join,
    read_request,
)
from .offers import choice, hint, is_rash, offer
from .room import Room, Rooms
from .screen import screen
from .store import digest
from .taps import moves_at
from .words import Message, RefusedError, refusal

SECONDS_TO_JOIN = 30
NO_SEAT = 4403  # The closing code that tells the page not to reconnect.


async def send(socket: WebSocket, message: Message) -> None:
    """A browser that has gone is noticed by `receive` alone, so that no save is cut short."""
    with suppress(WebSocketDisconnect):
        if socket.application_state is WebSocketState.CONNECTED:
            await socket.send_text(json.dumps(message))


async def receive(socket: WebSocket) -> str | bytes:
    frame = await socket.receive()
    if frame["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return frame.get("text") or frame.get("bytes") or ""


async def turn_away(socket: WebSocket, error: Exception, lang: str) -> None:
    await send(socket, refusal(error, lang))
    with suppress(WebSocketDisconnect):
        if socket.application_state is WebSocketState.CONNECTED:
            await socket.close(NO_SEAT)


async def welcome(rooms: Rooms, socket: WebSocket) -> None:
    """Seat a browser by its token, and serve it until it leaves."""
    await socket.accept()
    lang = "en"
    try:
        token, lang = read_join(await asyncio.wait_for(receive(socket), SECONDS_TO_JOIN))
        found = await run_in_threadpool(rooms.store.find_seat, token)
        if found is None:
            raise RefusedError("no_seat")
        number, seat = found
        await Guest(socket, await rooms.get(number), seat, digest(token), lang).serve()
    except* (RefusedError, hf.HandFootError) as errors:
        await turn_away(socket, errors.exceptions[0], lang)
    except* (WebSocketDisconnect, TimeoutError, sqlite3.Error):
        pass  # The page tries again.


@attrs.frozen
class Guest:
    socket: WebSocket
    room: Room
    seat: int
    key: str
    lang: str

    def view(self) -> hf.View:
        """The seat's view, unless the host has given the seat away since this guest sat down."""
        if (key := self.room.game.people.get(self.seat)) != self.key:
            raise RefusedError("no_seat.new_link" if key else "no_seat.bot")
        return self.room.game.view(self.seat)

    async def serve(self) -> None:
        """Each browser has its own tasks, so a slow one holds up nobody else."""
        sheet = rules_sheet(self.view().rules, self.lang)
        await send(self.socket, {"type": "rules", "html": sheet})
        redraw = asyncio.Event()
        self.room.watchers[redraw] = self.seat
        self.room.changed()
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self.push_screens(redraw))
                while True:
                    if reply := await self.answer(await receive(self.socket)):
                        await send(self.socket, reply)
        finally:
            del self.room.watchers[redraw]
            self.room.changed()

    async def push_screens(self, redraw: asyncio.Event) -> None:
        game, since = self.room.game, 0
        while True:
            await redraw.wait()
            redraw.clear()
            try:
                ply = self.view().ply
            except RefusedError as error:
                return await turn_away(self.socket, error, self.lang)
            if game is not self.room.game:
                game, since = self.room.game, 0
            shown = screen(game, self.seat, self.lang, set(self.room.watchers.values()), since)
            since = ply - game.staged(self.seat)  # Staged lines may yet be taken back.
            await send(self.socket, shown | {"stalled": self.room.stalled})

    async def answer(self, text: str | bytes) -> Message | None:
        try:
            match read_request(text):
                case Ping():
                    return {"type": "pong"}
                case Select(cards):
                    return offer(self.view(), cards, self.lang)
                case Hint():
                    if not hf.legal_moves(view := self.view()):
                        raise RefusedError("not_your_turn")
                    return hint(view, self.lang)
                case change:
                    async with self.room.lock:
                        return await self.make(change)
        except (RefusedError, hf.HandFootError, sqlite3.Error) as error:
            return refusal(error, self.lang)

    async def make(self, change: Change) -> Message | None:
        view = self.view()
        # Each change names the ply that it was made at, so a second copy of it is out of date.
        if change.ply != view.ply:
            raise RefusedError("stale")
        match change:
            case Play(moves=moves):
                await self.room.play(self.seat, moves)
            case Tap(cards=cards, place=place):
                first, *others = meanings = moves_at(view, cards, place)
                if others or (is_rash(view, first) and not hf.check(view, first)):
                    return choice(view, meanings, self.lang)
                await self.room.play(self.seat, meanings)
            case TakeBack():
                if not self.room.game.staged(self.seat):
                    raise RefusedError("nothing_staged")
                await self.room.take_back(self.seat)
            case PlayAgain():
                if not view.is_over:
                    raise RefusedError("not_over")
                await self.room.play_again(view)
        return None
