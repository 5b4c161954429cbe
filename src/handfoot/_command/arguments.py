"""`argparse`, with its help in the user's language and its complaints safe to print."""

import argparse
from typing import NoReturn

import handfoot as hf
from handfoot._basics.names import made_plain
from handfoot._command.failures import UNUSABLE_INPUT
from handfoot._language.catalogue import ENGLISH, Translator

_LONGEST_COMPLAINT = 200


class Parser(argparse.ArgumentParser):
    """A parser that has `--help` and `--lang`."""

    def __init__(
        self, prog: str, description: str = "", say: Translator = ENGLISH, **_: object
    ) -> None:
        super().__init__(
            prog,
            description=description,
            formatter_class=argparse.RawDescriptionHelpFormatter,
            add_help=False,
            allow_abbrev=False,
        )
        self.say = say
        self._positionals.title, self._optionals.title = say("arguments"), say("options")
        self.add_argument("-h", "--help", action="help", help=say("show this help"))
        languages = say("the language: {languages}", languages=", ".join(hf.LANGUAGES))
        self.add_argument("--lang", default=argparse.SUPPRESS, help=languages)

    def format_help(self) -> str:
        return super().format_help().replace("usage:", self.say("usage:").ljust(6), 1)

    def error(self, message: str) -> NoReturn:
        """The message repeats what was typed, which may be long or hold escape characters."""
        cut = "..." if len(message) > _LONGEST_COMPLAINT else ""
        complaint = made_plain(message[:_LONGEST_COMPLAINT]) + cut
        advice = self.say("For help, run: {command} --help", command=self.prog)
        self.exit(UNUSABLE_INPUT, f"{self.prog}: {complaint}\n{advice}\n")
