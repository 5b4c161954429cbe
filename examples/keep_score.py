"""Print the score sheet of a game played with real cards, from a score pad in TOML."""

import argparse
import sys
from pathlib import Path

import handfoot as hf
from handfoot._formats.rule_files.files import contents
from handfoot._formats.score_pads import score_pad

SAMPLE = Path(__file__).with_name("score_pad.toml")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pad", nargs="?", type=Path, default=SAMPLE, help=f"like {SAMPLE.name}")
    try:
        print(score_pad(contents(parser.parse_args().pad)))
    except (OSError, hf.HandFootError) as error:
        sys.exit(f"Cannot score the game: {error}")


if __name__ == "__main__":
    main()
