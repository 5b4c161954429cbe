"""The shipped schemas, ready to check data with."""

import json
from functools import cache
from importlib.resources import files

from jsonschema import Draft202012Validator

import handfoot as hf

SCHEMAS = {
    hf.State: "state",
    hf.View: "view",
    hf.Move: "move",
    hf.Event: "event",
    hf.Rules: "rules",
    hf.Score: "score",
    hf.Violation: "violation",
    hf.Record: "record",
    hf.Needs: "needs",
    hf.Option: "option",
    hf.Player: "state#player",
    hf.PlayerView: "view#player_view",
    hf.Team: "view#team",
    hf.Meld: "view#meld",
    hf.Card: "view#card",
    hf.RoundScore: "score#round_score",
    hf.TeamScore: "score#team_score",
    hf.Facts: "violation#facts",
}


def shipped(name):
    return (files("handfoot") / "schemas" / name).read_text(encoding="utf-8")


@cache
def validator(kind):
    name, _, part = SCHEMAS[kind].partition("#")
    schema = json.loads(shipped(f"{name}.json"))
    if part:
        schema = {"$ref": f"#/$defs/{part}", "$defs": schema["$defs"]}
    return Draft202012Validator(schema)
