"""`handfoot rules`: check a preset or a rule file, and print it for people to read or to edit."""

import os
import sys
from argparse import Namespace

import handfoot as hf
from handfoot._command.arguments import Parser
from handfoot._command.inputs import rules_in
from handfoot._command.streams import write_files_as_utf8
from handfoot._language.catalogue import Translator, marked, translator

SUMMARY = marked("check house rules, and print their sheet")


def add_arguments(parser: Parser, say: Translator) -> None:
    parser.add_argument(
        "rules",
        nargs="?",
        default="basic",
        metavar="PRESET|FILE",
        help=say("a rule file, or one of {presets}", presets=", ".join(hf.PRESETS)),
    )
    parser.add_argument("--players", type=int, metavar="N", help=say("how many people play"))
    parser.add_argument("--template", action="store_true", help=say("print a rule file to edit"))


def run(options: Namespace) -> int:
    say, lang = translator(options.lang), options.lang
    if _is_a_file(options.rules):
        rules = rules_in(options.rules, options.players, lang)
    else:
        rules = hf.preset(options.rules, players=options.players)
    text = hf.format_rules(rules, lang=lang) if options.template else hf.describe(rules, lang)
    if options.template:
        write_files_as_utf8()
    print(text.rstrip())
    if advice := hf.advise(rules, lang=lang):
        lines = [f"- {each.message} ({', '.join(each.options)})" for each in advice]
        heading = say("Advice")
        # A template is sent to a file, where advice would not be TOML and would not be seen.
        stream = sys.stderr if options.template else sys.stdout
        print(f"\n## {heading}\n", *lines, sep="\n", file=stream)
    return 0


def _is_a_file(name: str) -> bool:
    """A preset's name always means the preset. A file of that name is `./family`."""
    return name not in hf.PRESETS and (os.path.exists(name) or "." in name or os.sep in name)
