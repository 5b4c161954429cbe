"""Print the score sheet of a game played with real cards, from a score pad in TOML."""

import argparse
import sys
import tomllib
from pathlib import Path
from typing import Any

import handfoot as hf

SAMPLE = Path(__file__).with_name("score_pad.toml")


def tables(parent: dict[str, object], key: str, *, beside: str = "") -> list[dict[str, Any]]:
    """The `[[key]]` tables. A misspelt name is refused, since skipping it would lose points."""
    if unknown := sorted(parent.keys() - {key, beside}):
        raise ValueError(f"expected {key!r}, not {unknown[0]!r}")
    found = parent.get(key, [])
    if not isinstance(found, list) or not all(isinstance(table, dict) for table in found):
        raise ValueError(f"{key!r} must be tables in double brackets, as in {SAMPLE.name}")
    return found


def score(text: str) -> hf.Score:
    pad = tomllib.loads(text)
    rules = hf.parse_rules(pad.get("rules", {}))
    rounds: list[list[hf.TeamScore]] = []
    for number, played in enumerate(tables(pad, "rounds", beside="rules"), 1):
        rounds.append([])
        for team, cards in enumerate(tables(played, "teams")):
            try:
                rounds[-1].append(hf.score_team(rules, **cards))
            except (hf.HandFootError, TypeError) as error:
                raise ValueError(f"round {number}, team {team}: {error}") from error
    return hf.score_game(rules, rounds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pad", nargs="?", type=Path, default=SAMPLE, help=f"like {SAMPLE.name}")
    try:
        print(score(parser.parse_args().pad.read_text(encoding="utf-8-sig")))
    except (OSError, TypeError, ValueError) as error:
        sys.exit(f"Cannot score the game: {error}")


if __name__ == "__main__":
    main()
