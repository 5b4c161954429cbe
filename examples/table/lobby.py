"""A host's requests: try out rules, make a table, and change who has a seat."""

import json
import re
import sqlite3

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

import handfoot as hf

from .form import fields, problems, review
from .game import SKILLS
from .messages import read_json
from .names import read_names
from .room import Rooms
from .store import new_token
from .words import RefusedError, language, refusal

LONGEST = 100_000  # A rule file with every option and its comment is a fifth of this.


def lang_of(request: Request) -> str:
    return language(request.query_params.get("lang"))


async def body_of(request: Request) -> bytes:
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > LONGEST:
            raise RefusedError("too_long", longest=LONGEST)
    return body


async def json_of(request: Request) -> dict[str, object]:
    # A browser lets other sites post forms here, but not JSON.
    if request.headers.get("content-type", "").partition(";")[0] != "application/json":
        raise hf.ParseError("Send the request as application/json.")
    data = read_json(await body_of(request), LONGEST)
    if not isinstance(data, dict):
        raise hf.ParseError("A request is a JSON object.")
    return data


async def refuse(request: Request, error: Exception) -> Response:
    answer = refusal(error, lang_of(request))
    if isinstance(error, hf.InvalidRulesError):
        answer["problems"] = problems(error, lang_of(request))
    status = 503 if isinstance(error, sqlite3.Error) else 400
    # A refusal may quote half of a character, which only JSON's escapes can carry.
    return Response(json.dumps(answer), status, media_type="application/json")


async def blank_form(request: Request) -> Response:
    form = {"presets": hf.PRESETS, "skills": SKILLS, "fields": fields(lang_of(request))}
    return JSONResponse(form)


async def review_rules(request: Request) -> Response:
    """The form's JSON or a rule file. The library gets the bytes, so it sees what was typed."""
    seats = request.query_params.get("players", "")  # For a file that does not say.
    players = int(seats) if re.fullmatch("[0-9]{1,2}", seats) else None
    rules = hf.parse_rules(await body_of(request), players=players)
    return JSONResponse(review(rules, lang_of(request)))


async def new_table(rooms: Rooms, request: Request) -> Response:
    """All but `names` and `skill` is rules, so the library refuses whatever it does not know."""
    asked = await json_of(request)
    typed, skill = asked.pop("names", None), asked.pop("skill", "expert")
    if not isinstance(typed, list) or not all(isinstance(name, str) for name in typed):
        raise hf.ParseError("A new table needs a list of names.")
    if skill not in SKILLS:
        raise hf.ParseError(f"The bots' skill is one of {', '.join(SKILLS)}.")
    rules = hf.parse_rules({"players": len(typed), **asked})
    if rules.players != len(typed):
        raise hf.ParseError(f"There are {rules.players} players, but {len(typed)} names.")
    names, start = read_names(typed), hf.new_game(rules, seed=rooms.seed)
    host, tokens = await run_in_threadpool(rooms.store.create, start, names, skill)
    seats = [{"seat": s, "name": names[s], "link": link(token)} for s, token in tokens.items()]
    return JSONResponse({"host": host, "players": rules.players, "seats": seats}, 201)


async def reseat(rooms: Rooms, request: Request) -> Response:
    """Give a seat a new link, or hand it to a bot. A seat that began as a bot's needs a `name`."""
    match {"name": ""} | await json_of(request):
        case {"host": str(host), "seat": seat, "bot": bool(to_bot), "name": str(typed)} if (
            type(seat) is int
        ):
            number = await run_in_threadpool(rooms.store.find_host, host)
        case _:
            raise hf.ParseError("A change of seat needs host, seat and bot.")
    if number is None:
        raise RefusedError("no_table")
    room, token = await rooms.get(number), None if to_bot else new_token()
    async with room.lock:
        seats, names = range(room.game.players), room.game.names
        if seat not in seats:
            raise hf.ParseError(f"The seats are 0 to {seats[-1]}.")
        name = read_names([names.get(s, typed if s == seat else "") for s in seats])[seat]
        if not name:
            raise RefusedError("no_name.latecomer")
        await room.reseat(seat, name, token)
    return JSONResponse({"seat": seat, "name": name, "link": token and link(token)})


def link(token: str) -> str:
    """Browsers keep what follows "#" out of requests and referrers, and so out of logs."""
    return f"table.html#{token}"
