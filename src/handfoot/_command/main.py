"""From the command line to one of the commands, and from its errors to an exit status."""

import argparse
import contextlib
import sys
from collections.abc import Sequence
from typing import cast

import handfoot as hf
from handfoot._basics.arguments import shown
from handfoot._command import check, play, replay, review, rules, score
from handfoot._command.arguments import Parser
from handfoot._command.failures import UNUSABLE_INPUT, CommandError, worded
from handfoot._command.streams import abandon_output, set_up_streams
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
    set_up_streams()
    try:
        try:
            return _run(arguments)
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:  # Each command reports its own files, so this is the output.
        abandon_output()
        if isinstance(error, BrokenPipeError):
            return _PIPE_CLOSED
        with contextlib.suppress(OSError):  # The window may have been closed.
            print(f"handfoot: Cannot write the output: {worded(error, 'en')}", file=sys.stderr)
        return UNUSABLE_INPUT


def _run(arguments: Sequence[str] | None) -> int:
    options = argparse.Namespace(lang="en")
    try:
        # The language is read first, wherever it stands, since the help is written in it.
        first = argparse.ArgumentParser("handfoot", add_help=False, allow_abbrev=False)
        first.add_argument("--lang")
        _, rest = first.parse_known_args(arguments, options)
        parser = _parser(_translator(options.lang))
        parser.parse_args(rest, options)
        if options.command is None:
            parser.print_help()
            return 0
        return cast("int", COMMANDS[options.command].run(options))
    except CommandError as error:
        print(f"handfoot: {error}", file=sys.stderr)
        return error.status
    except hf.HandFootError as error:
        print(f"handfoot: {worded(error, options.lang)}", file=sys.stderr)
        return UNUSABLE_INPUT


def _translator(lang: str) -> Translator:
    try:
        return translator(lang)
    except hf.ParseError:
        known = ", ".join(hf.LANGUAGES)
        raise CommandError(f"There is no language {shown(lang)}. Choose from {known}.") from None


def _parser(say: Translator) -> Parser:
    parser = Parser("handfoot", say("Play, score and study the card game Hand and Foot."), say)
    parser.add_argument(
        "--version",
        action="version",
        version=f"handfoot {hf.__version__}",
        help=say("show the version"),
    )
    commands = parser.add_subparsers(dest="command", title=say("commands"), metavar="COMMAND")
    for name, command in COMMANDS.items():
        summary = say(command.SUMMARY)
        own = commands.add_parser(name, help=summary, description=summary, say=say)
        command.add_arguments(own, say)
    return parser
