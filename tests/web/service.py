"""A FastAPI service that takes and gives every type of `handfoot.pydantic`."""

from fastapi import FastAPI
from pydantic import BaseModel

import handfoot as hf
from handfoot.pydantic import Event, Move, Needs, Rules, Score, State, View, Violation

app = FastAPI()


class Play(BaseModel):
    state: State
    moves: list[Move]


class Played(BaseModel):
    state: State
    view: View
    events: list[Event]
    score: Score
    needs: Needs
    refusal: Violation | None


@app.post("/games")
def start(rules: Rules) -> State:
    return hf.new_game(rules, seed=7)


@app.get("/presets/{name}")
def preset(name: str) -> Rules:
    return hf.preset(name)


@app.post("/moves")
def moves(view: View) -> list[Move]:
    return list(hf.legal_moves(view))


@app.post("/notation")
def notation(move: Move) -> str:
    return str(move)


@app.post("/lines")
def lines(events: list[Event]) -> list[str]:
    return [event.line() for event in events]


@app.post("/play")
def play(request: Play) -> Played:
    state, events, refusal = request.state, [], None
    for move in request.moves:
        if refusal := hf.check(state, move):
            break
        events += hf.events(state, move, viewer=state.to_act)
        state = hf.apply(state, move)
    return Played(
        state=state,
        view=hf.view(state, state.to_act),
        events=events,
        score=hf.score(state),
        needs=hf.needs(state, 0),
        refusal=refusal,
    )


@app.get("/censored", response_model_exclude={"seed", "stock"})
def censored() -> State:
    return hf.new_game(seed=7)


@app.post("/maybe")
def maybe(move: Move | None = None) -> str:
    return str(move)
