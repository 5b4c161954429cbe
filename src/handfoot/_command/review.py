"""`handfoot review`: a seat's costliest mistakes, as the expert bot sees them."""

from argparse import Namespace
from collections.abc import Iterable

import handfoot as hf
from handfoot._command.arguments import Parser
from handfoot._command.inputs import game_in, valid_seat
from handfoot._formats.typed.vocabulary import as_typed
from handfoot._language.catalogue import Translator, marked, translator
from handfoot.bots import Mistake, review

SUMMARY = marked("list a seat's costliest mistakes in a game")


def add_arguments(parser: Parser, say: Translator) -> None:
    parser.add_argument("record", metavar="RECORD", help=say("a record, or the save of a game"))
    parser.add_argument(
        "--seat", type=int, metavar="N", required=True, help=say("whose play to review")
    )


def run(options: Namespace) -> int:
    lang, game = options.lang, game_in(options.record, options.lang)
    say, seat = translator(lang), valid_seat(options.seat, game.state.rules, lang)
    reports = [_report(say, game, seat, each) for each in review(game.record, seat, lang=lang)]
    print("\n\n".join(reports) or say("No move of this seat was clearly costly."))
    return 0


def _report(say: Translator, game: hf.Game, seat: int, mistake: Mistake) -> str:
    seen = hf.view(game.at(mistake.ply).state, seat)
    lines = [
        say(
            "Round {round}, move {move}: about {points} points lost.",
            round=seen.round,
            move=mistake.ply + 1,
            points=mistake.cost,
        ),
        say("Hand: {cards}", cards=" ".join(map(str, seen.hand))),
        say("Played: {moves}", moves=_typed(say, mistake.played)),
        say("Better: {moves}", moves=_typed(say, mistake.better)),
        mistake.message,
    ]
    return "\n  ".join(lines)


def _typed(say: Translator, moves: Iterable[hf.Move]) -> str:
    return "; ".join(as_typed(say, move) for move in moves)
