"""`handfoot replay`: a record as one seat, or a spectator, saw it."""

from argparse import ArgumentParser, Namespace

import handfoot as hf
from handfoot import render
from handfoot._command.inputs import record_in, valid_seat
from handfoot._language.catalogue import Translator, marked

SUMMARY = marked("print a game's log, its last table and its score")


def add_arguments(parser: ArgumentParser, say: Translator) -> None:
    parser.add_argument("record", metavar="RECORD", help=say("a record, or the save of a game"))
    parser.add_argument(
        "--seat", type=int, metavar="N", help=say("whose cards to show (default: nobody's)")
    )


def run(options: Namespace) -> int:
    lang, record = options.lang, record_in(options.record, options.lang)
    seat = None if options.seat is None else valid_seat(options.seat, record.rules, lang)
    game = hf.Game.from_record(record)
    names, seen = game.names, hf.view(game.state, seat)
    teams = record.rules.team_names(names, lang) if names else ()
    print(*game.log(seat, lang=lang), sep="\n")
    print(f"\n{render.text(seen, names=names, team_names=teams, lang=lang)}\n")
    print(hf.score(seen).sheet(names, teams, lang=lang))
    return 0
