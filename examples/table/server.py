"""The routes: two pages, making a table, and a WebSocket for each seat."""

import asyncio
from pathlib import Path

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket, WebSocketDisconnect

import handfoot as hf

from .game import Game
from .messages import LONGEST, RefusedError, read_new_table, read_rules, read_token
from .room import Room, receive, send
from .screen import refusal, rules_sheet
from .store import Store

SECONDS_TO_JOIN = 30
NO_SEAT = 4403  # The closing code that tells the page not to reconnect.


def create_app(store: Store, *, pause: float, seed: int | None = None) -> Starlette:
    rooms: dict[int, Room] = {}  # Only the games that somebody has open.

    async def presets(request: Request) -> Response:
        return JSONResponse(hf.PRESETS)

    async def sheet(request: Request) -> Response:
        return JSONResponse(rules_sheet(read_rules(**request.path_params)))

    async def refuse(request: Request, error: Exception) -> Response:
        return JSONResponse(refusal(error), 400)

    async def new_table(request: Request) -> Response:
        # A browser lets other sites post forms here, but not JSON.
        if request.headers.get("content-type", "").partition(";")[0] != "application/json":
            raise RefusedError("malformed", "Send the table as application/json.")
        body = b""
        async for chunk in request.stream():
            body += chunk
            if len(body) > LONGEST:
                break
        rules, names = read_new_table(body)
        tokens = store.create(hf.new_game(rules, seed=seed), names)
        # Browsers keep what follows "#" out of requests and referrers, and so out of logs.
        links = [{"name": names[s], "link": f"table.html#{token}"} for s, token in tokens.items()]
        return JSONResponse(links, 201)

    async def sit_down(socket: WebSocket) -> None:
        try:
            found = store.find(read_token(await asyncio.wait_for(receive(socket), SECONDS_TO_JOIN)))
            if found is None:
                raise RefusedError("no_seat", "This link is not for a seat at any table here.")
        except RefusedError as error:
            await send(socket, refusal(error))
            return await socket.close(NO_SEAT)
        number, seat = found
        room = rooms[number] = rooms.get(number) or Room(Game(store, number), pause)
        try:
            await room.host(socket, seat)
        finally:
            if not room.guests:
                del rooms[number]

    async def connect(socket: WebSocket) -> None:
        await socket.accept()
        try:
            await sit_down(socket)
        except* (WebSocketDisconnect, TimeoutError):
            pass

    return Starlette(
        routes=[
            Route("/presets", presets),
            Route("/presets/{preset}/{players:int}", sheet),
            Route("/tables", new_table, methods=["POST"]),
            WebSocketRoute("/seat", connect),
            Mount("/", StaticFiles(directory=Path(__file__).parent / "static", html=True)),
        ],
        exception_handlers={RefusedError: refuse, hf.HandFootError: refuse},
    )
