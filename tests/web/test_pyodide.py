"""The manual's Pyodide code, under Node, against a wheel built from this source."""

import hashlib
import json
import shutil
import subprocess
import sys
from itertools import islice

import handfoot as hf
from handfoot.bots import HeuristicBot, play
from tests.test_docs import blocks_of
from tests.web.install import ROOT, WHEELS

SEED = 2**70 + 1  # More than a JavaScript number can hold.
MOVES = 150
REPLAY = """
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { rules } from "./main.js";

const hashes = JSON.parse(readFileSync("games.json")).map(({ preset, seed, moves }) => {
  let save = rules.newGame(preset, seed);
  return moves.map((move) => {
    const seen = JSON.stringify(rules.legalMoves(rules.view(save, JSON.parse(save).to_act)));
    save = rules.apply(save, move);
    return createHash("sha256").update(seen + save).digest("hex");
  });
});
console.log(JSON.stringify(hashes));
"""


def in_cpython(preset):
    """Each move of a game's start, with a hash of the choice before it and the save after it."""
    state = hf.new_game(hf.preset(preset), seed=SEED)
    bots = [HeuristicBot(seat) for seat in range(state.rules.players)]
    for move, after in islice(play(state, bots), MOVES):
        text = hf.to_json(hf.legal_moves(state)) + hf.to_json(after)
        yield hf.to_data(move), hashlib.sha256(text.encode()).hexdigest()
        state = after


def test_the_manual_runs_and_gives_the_states_that_cpython_gives(node, tmp_path):
    wheels = tmp_path / "wheels"
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", wheels]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    for wheel in WHEELS.glob("*.whl"):
        (wheels / wheel.name).symlink_to(wheel)
    shutil.copy(ROOT / "examples" / "pyodide_rules.js", tmp_path)
    blocks = list(blocks_of("docs/web.md"))
    for _, title, _, text in blocks:
        if title:
            (tmp_path / title).write_text(text, encoding="utf-8")
    played = {preset: list(in_cpython(preset)) for preset in hf.PRESETS}
    games = [
        {"preset": preset, "seed": str(SEED), "moves": [move for move, _ in steps]}
        for preset, steps in played.items()
    ]
    (tmp_path / "games.json").write_text(json.dumps(games))
    (tmp_path / "replay.js").write_text(REPLAY)

    *printed, hashes = node("replay.js").splitlines()

    (shown,) = (text for language, *_, text in blocks if language == "text")
    assert printed == shown.splitlines()
    assert json.loads(hashes) == [[digest for _, digest in steps] for steps in played.values()]
