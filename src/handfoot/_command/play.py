"""`handfoot play`: start or resume a game against bots. `terminal.py` plays it."""

import contextlib
import importlib
import signal
from argparse import Namespace
from typing import get_args

import handfoot as hf
from handfoot._command.arguments import Parser
from handfoot._command.failures import CommandError, worded
from handfoot._command.inputs import rules_in
from handfoot._command.save_file import Played, SaveFile, state_of
from handfoot._language.catalogue import Translator, marked, translator
from handfoot.bots._weights import Skill

SUMMARY = marked("play against bots; the game saves itself, and resumes")


def add_arguments(parser: Parser, say: Translator) -> None:
    house = parser.add_mutually_exclusive_group()
    presets = say("a new game's rules: {presets}", presets=", ".join(hf.PRESETS))
    house.add_argument("--preset", metavar="NAME", help=presets)
    house.add_argument("--rules", metavar="FILE", help=say("a new game's rule file"))
    parser.add_argument("--players", type=int, metavar="N", help=say("a new game's seats"))
    parser.add_argument("--seed", type=int, metavar="N", help=say("a number, to repeat a deal"))
    skill = say("how well the bots play (default: expert)")
    parser.add_argument("--skill", choices=get_args(Skill), default="expert", help=skill)
    save = say("the game's file (default: handfoot-save.json)")
    parser.add_argument("--save", metavar="FILE", default="handfoot-save.json", help=save)


def run(options: Namespace) -> int:
    say = translator(options.lang)
    try:
        from handfoot._command.terminal import Terminal  # Here, since it alone needs the extra.
    except ModuleNotFoundError as error:
        if (error.name or "").partition(".")[0] != "rich":
            raise
        install = 'pip install "handfoot[cli]"'
        raise CommandError(say("To play, first run: {command}", command=install)) from None
    file = SaveFile(options.save, say)
    game = _resumed(file, options, say) or hf.Game(_rules(options), seed=options.seed)
    _set_up_terminal()
    Terminal(game, file, options.skill, options.lang).run()
    return 0


def _resumed(file: SaveFile, options: Namespace, say: Translator) -> Played | None:
    elsewhere = say("To start a new game, name another file with --save.")
    try:
        game = file.load()
    except (OSError, hf.HandFootError) as error:
        cause = worded(error, options.lang)
        problem = say("Cannot resume from {file}: {problem}", file=str(file), problem=cause)
        unchanged = say("The file is unchanged.")
        raise CommandError(f"{problem}\n{unchanged} {elsewhere}") from None
    if game is None:
        return None
    if not _is_asked_for(state_of(game), options):
        problem = say("{file} already holds another game.", file=str(file))
        raise CommandError(f"{problem} {elsewhere}")
    if state_of(game).is_over:
        print(say("The game in {file} is over.", file=str(file)), elsewhere)
    else:
        print(say("Resuming {file}.", file=str(file)))
    return game


def _is_asked_for(saved: hf.State, options: Namespace) -> bool:
    """Whether a game fits all that the command line says, so that repeating the line resumes it."""
    if options.seed not in (None, saved.seed) or options.players not in (None, saved.rules.players):
        return False
    return (options.preset, options.rules) == (None, None) or _rules(options) == saved.rules


def _rules(options: Namespace) -> hf.Rules:
    if options.rules is None:
        return hf.preset(options.preset or "basic", players=options.players)
    return rules_in(options.rules, options.players, options.lang)


def _set_up_terminal() -> None:
    with contextlib.suppress(ImportError):
        importlib.import_module("readline")  # It gives input() arrow keys and a history.
    # Being stopped, or having the window closed, saves the game as Ctrl-C does.
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)
