"""The browsers that are looking at one game, and the bots that play while they do."""

import asyncio
import json

from starlette.websockets import WebSocket, WebSocketDisconnect

import handfoot as hf

from .game import Game, advice
from .messages import Hint, Play, RefusedError, Select, TakeBack, read_request
from .screen import Message, options, refusal, rules_sheet, screen


async def send(socket: WebSocket, message: Message) -> None:
    await socket.send_text(json.dumps(message))


async def receive(socket: WebSocket) -> str | bytes:
    frame = await socket.receive()
    if frame["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return frame.get("text") or frame.get("bytes") or ""


class Room:
    """Nothing awaits between checking a move and making it, so a game needs no lock."""

    def __init__(self, game: Game, pause: float) -> None:
        self.game, self.pause = game, pause
        self.guests: dict[asyncio.Event, int] = {}  # Each browser's "redraw" flag, and its seat.
        self.bot_timer: asyncio.TimerHandle | None = None

    async def host(self, socket: WebSocket, seat: int) -> None:
        """Serve one browser until it leaves. A slow one holds up nobody else."""
        redraw = asyncio.Event()
        self.guests[redraw] = seat
        try:
            await send(socket, rules_sheet(self.game.view(seat).rules))
            redraw.set()
            self.wake_bot()
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self.push_screens(socket, seat, redraw))
                while True:
                    if reply := self.answer(seat, await receive(socket)):
                        await send(socket, reply)
        finally:
            del self.guests[redraw]
            if not self.guests and self.bot_timer:
                self.bot_timer.cancel()

    async def push_screens(self, socket: WebSocket, seat: int, redraw: asyncio.Event) -> None:
        while await redraw.wait():
            redraw.clear()
            await send(socket, screen(self.game, seat))

    def answer(self, seat: int, text: str | bytes) -> Message | None:
        try:
            match read_request(text):
                case Select(cards):
                    return options(self.game.view(seat), cards)
                case Hint():
                    return self.hint(self.game.view(seat))
                case Play(ply, move):
                    self.game.play(seat, ply, move)
                case TakeBack(ply):
                    self.game.take_back(seat, ply)
        except (RefusedError, hf.HandFootError) as error:
            return refusal(error)
        self.changed()
        return None

    def hint(self, view: hf.View) -> Message:
        if not hf.legal_moves(view):
            raise RefusedError("not_your_turn", "There is nothing for you to do now.")
        return {"type": "hint", "ply": view.ply, "move": hf.to_data(advice(view))}

    def changed(self) -> None:
        for redraw in self.guests:
            redraw.set()
        self.wake_bot()

    def wake_bot(self) -> None:
        seat = self.game.waiting_bot()
        if seat is not None and self.bot_timer is None:
            self.bot_timer = asyncio.get_running_loop().call_later(self.pause, self.move_bot, seat)

    def move_bot(self, seat: int) -> None:
        self.bot_timer = None
        view = self.game.view(seat)
        self.game.play(seat, view.ply, advice(view))
        self.changed()
