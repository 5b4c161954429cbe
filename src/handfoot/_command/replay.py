"""`handfoot replay`: a record as one seat, or a spectator, saw it."""

from argparse import Namespace

import handfoot as hf
from handfoot import render
from handfoot._command.arguments import Parser
from handfoot._command.inputs import game_in, valid_seat
from handfoot._language.catalogue import Translator, marked

SUMMARY = marked("print a game's log, its last table and its score")


def add_arguments(parser: Parser, say: Translator) -> None:
    parser.add_argument("record", metavar="RECORD", help=say("a record, or the save of a game"))
    parser.add_argument(
        "--seat", type=int, metavar="N", help=say("whose cards to show (default: nobody's)")
    )


def run(options: Namespace) -> int:
    lang, game = options.lang, game_in(options.record, options.lang)
    rules = game.state.rules
    seat = None if options.seat is None else valid_seat(options.seat, rules, lang)
    names, seen = game.names, hf.view(game.state, seat)
    teams = rules.team_names(names, lang) if any(names) else ()
    print(*game.log(seat, lang=lang), sep="\n")
    print(f"\n{render.text(seen, names=names, team_names=teams, lang=lang)}\n")
    print(hf.score(seen).sheet(names, teams, lang=lang))
    return 0
