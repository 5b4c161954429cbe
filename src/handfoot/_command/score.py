"""`handfoot score`: the score sheet of a game played with real cards."""

from argparse import Namespace

from handfoot._command.arguments import Parser
from handfoot._command.inputs import score_in
from handfoot._language.catalogue import Translator, marked

SUMMARY = marked("score a game played with real cards")
EXAMPLE = """\
[rules]
preset = "family"

[[rounds]]

[[rounds.teams]]
melds = ["k k k k k k k", "5 5 5 5 5 2 jk", "a a a"]
left = "q 4 3R"
went_out = true

[[rounds.teams]]
red_books = 1
black_books = 0
melded = 170
left = 95
"""


def add_arguments(parser: Parser, say: Translator) -> None:
    parser.add_argument("pad", metavar="PAD", help=say("a score pad, as in the example below"))
    parser.epilog = EXAMPLE


def run(options: Namespace) -> int:
    print(score_in(options.pad, options.lang).sheet(lang=options.lang))
    return 0
