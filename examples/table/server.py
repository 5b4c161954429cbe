"""The routes: two pages, the lobby's requests, and a WebSocket for each seat."""

import mimetypes
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from functools import partial
from pathlib import Path

from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

import handfoot as hf

from . import lobby
from .guest import welcome
from .room import Rooms
from .store import Store
from .words import RefusedError

# Python reads these from the registry on Windows, where `.js` is often text/plain.
TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


class Pages(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = "no-cache"  # Or an upgrade mixes old scripts with new.
        return response


def create_app(store: Store, *, pause: float, seed: int | None = None) -> Starlette:
    """The app closes the store as it stops, since after SIGTERM `uvicorn.run` never returns."""

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        with closing(store):
            yield

    for suffix, media_type in TYPES.items():
        mimetypes.add_type(media_type, suffix)
    rooms = Rooms(store, pause=pause, seed=seed)
    return Starlette(
        routes=[
            Route("/form", lobby.blank_form),
            Route("/rules", lobby.review_rules, methods=["POST"]),
            Route("/rules/file", lobby.review_rules, methods=["POST"]),
            Route("/tables", partial(lobby.new_table, rooms), methods=["POST"]),
            Route("/seats", partial(lobby.reseat, rooms), methods=["POST"]),
            WebSocketRoute("/seat", partial(welcome, rooms)),
            Mount("/", Pages(directory=Path(__file__).parent / "static", html=True)),
        ],
        exception_handlers=dict.fromkeys(
            [RefusedError, hf.HandFootError, sqlite3.Error], lobby.refuse
        ),
        lifespan=lifespan,
    )
