"""Print the score sheet of a game played with real cards, from a score pad in TOML."""

import argparse
import json
import sys
import tomllib
from pathlib import Path
from typing import Any

import handfoot as hf

SAMPLE = Path(__file__).with_name("score_pad.toml")
COUNTS = {"red_books", "black_books", "wild_books", "rank_books", "melded"}
NOTES = COUNTS | {"melds", "left", "red_threes", "went_out", "adjustment"}


def text_of(pad: Path) -> str:
    """Read a file as Notepad may have saved it: in UTF-8, UTF-16 or Windows-1252."""
    try:
        return pad.read_text(json.detect_encoding(pad.read_bytes()))
    except UnicodeDecodeError:
        return pad.read_text("cp1252", "replace")


def tables(parent: dict[str, object], key: str, *, beside: str = "") -> list[dict[str, Any]]:
    """The `[[key]]` tables. A misspelt name is refused, since skipping it would lose points."""
    if unknown := sorted(parent.keys() - {key, beside}):
        raise ValueError(f"expected {key!r}, not {unknown[0]!r}")
    found = parent.get(key, [])
    if not isinstance(found, list) or not all(isinstance(table, dict) for table in found):
        raise ValueError(f"{key!r} must be tables in double brackets, as in {SAMPLE.name}")
    return found


def team_score(rules: hf.Rules, noted: dict[str, Any]) -> hf.TeamScore:
    """From the team's cards, or from its counts of books and points."""
    if not noted:
        raise ValueError("nothing is noted. For a team that scored nothing, write melded = 0")
    if unknown := sorted(noted.keys() - NOTES):
        raise ValueError(f"there is no {unknown[0]!r}. A team may have: {', '.join(sorted(NOTES))}")
    if not (noted.keys() & COUNTS or type(noted.get("left")) is int):
        return hf.score_team(rules, **noted)
    if "melds" in noted or isinstance(noted.get("left"), str):
        raise ValueError("give cards in quotes, or counts and points as numbers, but not both")
    return hf.score_counts(rules, **noted)


def score(text: str) -> hf.Score:
    pad = tomllib.loads(text)
    if loose := sorted(
        pad.keys() & {"preset", *(option.name for option in hf.OPTIONS)} - {"rounds"}
    ):
        raise ValueError(f"{loose[0]!r} is a rule: put it under [rules]")
    rules = hf.parse_rules(pad.get("rules", {}))
    rounds: list[list[hf.TeamScore]] = []
    for number, played in enumerate(tables(pad, "rounds", beside="rules"), 1):
        rounds.append([])
        for team, noted in enumerate(tables(played, "teams")):
            try:
                rounds[-1].append(team_score(rules, noted))
            except (TypeError, ValueError) as error:
                raise ValueError(f"round {number}, team {team}: {error}") from error
        if len(rounds[-1]) != rules.team_count:
            raise ValueError(
                f"round {number} needs {rules.team_count} teams, not {len(rounds[-1])}"
            )
    if not rounds:
        raise ValueError(f"the pad has no rounds. Write them as in {SAMPLE.name}")
    return hf.score_game(rules, rounds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pad", nargs="?", type=Path, default=SAMPLE, help=f"like {SAMPLE.name}")
    try:
        print(score(text_of(parser.parse_args().pad)))
    except (OSError, RecursionError, TypeError, ValueError) as error:
        sys.exit(f"Cannot score the game: {error}")


if __name__ == "__main__":
    main()
