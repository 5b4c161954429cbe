"""From the command line to one of the commands, and from its errors to an exit status."""

import argparse
import os
import sys
from collections.abc import Sequence

import handfoot as hf
from handfoot._command import check, play, replay, review, rules, score
from handfoot._command.failures import ILLEGAL_MOVE, UNUSABLE_INPUT, CommandError, worded
from handfoot._command.streams import tolerate_any_encoding
from handfoot._language.catalogue import Translator, translator

# Each has a SUMMARY, `add_arguments(parser, say)`, and `run(options)` that gives the exit status.
COMMANDS = {
    "play": play,
    "rules": rules,
    "score": score,
    "check": check,
    "replay": replay,
    "review": review,
}
_INTERRUPTED = 130  # What a shell reports for Ctrl-C,
_PIPE_CLOSED = 141  # and for a program whose reader, such as `head`, has left.


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command, and give its exit status."""
    tolerate_any_encoding()
    try:
        status = _run(arguments)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # Python flushes once more as it exits, and would report the same error then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _PIPE_CLOSED
    except OSError as error:  # Each command reports its own files, so this is the output.
        print(f"handfoot: {error}", file=sys.stderr)
        return UNUSABLE_INPUT
    return status


def _run(arguments: Sequence[str] | None) -> int:
    # The language is read first, wherever it stands, since the help is written in it.
    first = argparse.ArgumentParser(prog="handfoot", add_help=False, allow_abbrev=False)
    first.add_argument("--lang", default="en")
    options, rest = first.parse_known_args(arguments)
    lang = "en"
    try:
        parser, lang = _parser(translator(options.lang)), options.lang
        parser.parse_args(rest, namespace=options)
        if options.command is None:
            parser.print_help()
            return 0
        status: int = COMMANDS[options.command].run(options)
    except (CommandError, hf.HandFootError) as error:
        print(f"handfoot: {worded(error, lang)}", file=sys.stderr)
        return ILLEGAL_MOVE if isinstance(error, hf.IllegalMoveError) else UNUSABLE_INPUT
    return status


def _parser(say: Translator) -> argparse.ArgumentParser:
    language = argparse.ArgumentParser(add_help=False)
    languages = say("the language: {languages}", languages=", ".join(hf.LANGUAGES))
    language.add_argument("--lang", default=argparse.SUPPRESS, help=languages)
    parser = argparse.ArgumentParser(
        prog="handfoot",
        description=say("Play, score and study the card game Hand and Foot."),
        parents=[language],
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"handfoot {hf.__version__}")
    commands = parser.add_subparsers(dest="command", title=say("commands"), metavar="COMMAND")
    for name, command in COMMANDS.items():
        summary = say(command.SUMMARY)
        own = commands.add_parser(
            name, help=summary, description=summary, parents=[language], allow_abbrev=False
        )
        command.add_arguments(own, say)
    return parser
