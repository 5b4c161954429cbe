"""Replay a record as one seat, or a spectator, saw it: the log, the last table and the score."""

import argparse
import sys
from pathlib import Path

import handfoot as hf
from handfoot import render
from handfoot._basics.text import as_text
from handfoot.bots import HeuristicBot, play


def sample() -> hf.Record:
    """The record of one round between bots."""
    rules, seed = hf.Rules(rounds=1), 7
    bots = [HeuristicBot(seat) for seat in range(rules.players)]
    moves = [move for move, _ in play(hf.new_game(rules, seed=seed), bots)]
    return hf.Record(rules=rules, seed=seed, moves=moves)


def read(file: Path) -> hf.Record:
    data = file.read_bytes()
    is_json = as_text(data).lstrip().startswith("{")
    return hf.from_json(hf.Record, data) if is_json else hf.parse_record(data)


def show(record: hf.Record, viewer: int | None) -> None:
    states = hf.replay(record)
    state = next(states)
    for move, after in zip(record.moves, states, strict=True):
        for event in hf.events(state, move, viewer=viewer):
            print(event)
        state = after
    print(f"\n{render.text(hf.view(state, viewer))}\n\n{hf.score(state)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("record", nargs="?", type=Path, help="text or JSON (default: a bots' game)")
    parser.add_argument("--seat", type=int, help="whose cards to show (default: nobody's)")
    options = parser.parse_args()
    try:
        show(read(options.record) if options.record else sample(), options.seat)
    except (OSError, hf.HandFootError) as error:
        sys.exit(f"Cannot replay the record: {error}")


if __name__ == "__main__":
    main()
