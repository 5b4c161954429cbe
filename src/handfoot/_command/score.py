"""`handfoot score`: the score sheet of a game played with real cards."""

from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter

from handfoot._command.failures import using
from handfoot._command.inputs import contents
from handfoot._formats.score_pads import score_pad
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


def add_arguments(parser: ArgumentParser, say: Translator) -> None:
    parser.add_argument("pad", metavar="PAD", help=say("a score pad, as in the example below"))
    parser.formatter_class = RawDescriptionHelpFormatter
    parser.epilog = EXAMPLE


def run(options: Namespace) -> int:
    with using(options.pad, options.lang):
        score = score_pad(contents(options.pad))
    print(score.sheet(lang=options.lang))
    return 0
