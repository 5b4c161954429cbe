"""`handfoot check`: judge a move, for a program that is not written in Python."""

import json
from argparse import Namespace

import handfoot as hf
from handfoot._command.arguments import Parser
from handfoot._command.failures import ILLEGAL_MOVE, UNUSABLE_INPUT, using, worded
from handfoot._command.inputs import stored_game, valid_seat
from handfoot._language.catalogue import Translator, marked

SUMMARY = marked("judge a move, and answer in JSON")


def add_arguments(parser: Parser, say: Translator) -> None:
    parser.add_argument("save", metavar="SAVE", help=say("a saved game or a record"))
    parser.add_argument("move", metavar="MOVE", nargs="+", help=say("as typed, or in JSON"))
    parser.add_argument(
        "--seat", type=int, metavar="N", help=say("who makes it (default: whoever is to move)")
    )


def run(options: Namespace) -> int:
    lang, stored = options.lang, stored_game(options.save, options.lang)
    # An illegal move in the record is no verdict on this one.
    with using(options.save, lang, if_illegal=UNUSABLE_INPUT):
        state = stored if isinstance(stored, hf.State) else hf.Game.from_record(stored).state
    seat = state.to_act if options.seat is None else valid_seat(options.seat, state.rules, lang)
    moves: tuple[hf.Move, ...] = ()
    try:
        moves = _read(" ".join(options.move), hf.view(state, seat), lang)
        hf.apply_all(state, moves, seat=seat)
    except (hf.IllegalMoveError, hf.ParseError) as error:
        if error.violation is None:
            print(json.dumps({"legal": False, "unreadable": worded(error, lang)}))
            raise
        why = {
            "message": hf.explain(error.violation, lang),
            "violation": hf.to_data(error.violation),
        }
        print(json.dumps({"legal": False, "moves": list(map(str, moves)), **why}))
        return ILLEGAL_MOVE
    print(json.dumps({"legal": True, "moves": list(map(str, moves))}))
    return 0


def _read(text: str, view: hf.View, lang: str) -> tuple[hf.Move, ...]:
    if text.lstrip().startswith("{"):
        return (hf.from_json(hf.Move, text),)
    return hf.parse_turn(text, view, lang)
