"""Play Hand and Foot against bots. The game saves itself; run this again to resume it."""

import argparse
import codecs
import contextlib
import io
import os
import re
import signal
import sys
import tempfile
import tomllib
import unicodedata
import uuid
import zlib
from pathlib import Path
from typing import Literal

from rich.columns import Columns
from rich.console import Console
from rich.markdown import Markdown
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

import handfoot as hf
from handfoot import render
from handfoot.bots import HeuristicBot

YOU = 0
LONGEST_NAME = 20  # What `render.text` shows whole.
# What to type, what it does, and the option without which it is not offered.
HELP = [
    ("draw", "draw from the stock", None),
    ("draw pile", "draw the top discard as one of your cards", "draw_from_pile"),
    ("take 9 9", "take the pile with these cards", "pickup_size"),
    ("take 9 9 depth 3", "take only three cards of the pile", "smaller_pickups"),
    ("lay k k 2", "start a meld (suits are optional; jk is a joker)", None),
    ("add 2 to k", "add to a meld, named by its rank or as #0", None),
    ("discard 3h", "end your turn", None),
    ("ask / yes / no", "ask your partner whether you may go out, or answer", None),
    ("deal", "start the next round", None),
    ("hint", "what a bot would do", None),
    ("moves", "every legal move", None),
    ("undo", "take back a meld", None),
    ("table", "show the table again", None),
    ("score", "the score sheet", None),
    ("rules", "the rules in play", None),
    ("save FILE", "carry on in a new file", None),
    ("quit", "leave (or Ctrl-C, Ctrl-D)", None),
]
COMMANDS = ("help", "hint", "moves", "undo", "table", "score", "rules", "save", "quit")
STYLES = {
    r"\b(10|[2-9JQKA])[DH]\b|(?<=\()(red book|pilha vermelha)": "red",
    r"\b(2[CDHS]|JK)\b": "bold yellow",
    r"(?<!\w)#\d+": "cyan",
    r"^> .*|^(Your hand|Sua mão):": "bold",
}

# With markup off, nothing that is typed or read from a file can be taken for Rich's tags.
console = Console(markup=False, emoji=False, highlight=False)


def coloured(words: str, style: str = "") -> Text:
    text = Text(words, style)
    for pattern, colour in STYLES.items():
        text.highlight_regex(re.compile(pattern, re.MULTILINE), colour)
    return text


def say(words: object, style: str = "") -> None:
    console.print(coloured(str(words), style))


class Words:
    """The game's own words in the player's language. The library translates all the rest."""

    def __init__(self, lang: Literal["en", "pt"]) -> None:
        self.lang: Literal["en", "pt"] = lang
        self.known: dict[str, str] = {}
        if lang != "en":
            file = Path(__file__).with_name(f"terminal_{lang}.toml")
            self.known = tomllib.loads(file.read_text(encoding="utf-8"))

    def __call__(self, english: str, *parts: object) -> str:
        return self.known.get(english, english).format(*parts)

    def typed(self, command: object) -> str:
        """A move or a command, word for word."""
        return " ".join(map(self, str(command).split()))

    def command(self, word: str) -> str:
        """The English for a command, or else the word as it is."""
        return {self(command): command for command in COMMANDS}.get(word, word)


class SaveFile:
    """A file that is replaced whole or not at all, and only while it holds what we last saw."""

    def __init__(self, path: str) -> None:
        self.path = Path(os.path.expanduser(path))
        self.known: bytes | None = None

    def __str__(self) -> str:
        return repr(str(self.path))  # A file's name may hold escape characters.

    def contents(self) -> bytes | None:
        if not self.path.exists():
            return None
        if not self.path.is_file():
            raise OSError("it is not an ordinary file")
        return self.path.read_bytes()

    def load(self) -> hf.State | None:
        self.known = self.contents()
        return None if self.known is None else hf.from_json(hf.State, self.known)

    def store(self, state: hf.State) -> None:
        found, data = self.contents(), hf.to_json(state).encode()
        if found not in (None, self.known, data):
            raise OSError("it holds another game, or something else")
        target = Path(os.path.realpath(self.path))  # Replacing a link would break it.
        mark = f".handfoot-{zlib.crc32(os.fsencode(target.name)):08x}-"
        for left_by_a_crash in target.parent.glob(f"{mark}*.tmp"):
            with contextlib.suppress(OSError):
                left_by_a_crash.unlink()
        # mkstemp's file is for its owner alone, as a save should be: it holds every hand.
        handle, draft = tempfile.mkstemp(dir=target.parent, prefix=mark, suffix=".tmp")
        try:
            with open(handle, "wb") as file:
                file.write(data)
                file.flush()
                os.fsync(handle)
            os.replace(draft, target)
            self.known = data
        finally:
            Path(draft).unlink(missing_ok=True)


class Game:
    """You at seat 0, and a bot at every other."""

    def __init__(self, state: hf.State, file: SaveFile, words: Words) -> None:
        self.state = state
        self.file = file
        self.words = words
        self.undoable: list[hf.State] = []
        self.names = [words("Human"), *(words("Bot {}", n) for n in range(1, state.rules.players))]
        # The table cuts a long name short, so a large team goes by its number.
        teams = state.rules.team_names(self.names)
        self.team_names = teams if max(map(len, teams)) <= LONGEST_NAME else ()

    @property
    def view(self) -> hf.View:
        return hf.view(self.state, YOU)

    @property
    def rules(self) -> hf.Rules:
        return self.state.rules.for_round(self.state.round)

    def run(self) -> None:
        self.wait_for_bots()
        while not self.state.is_over:
            try:
                if not self.obey(input(self.prompt())):
                    return
            except hf.ParseError as error:
                say(error, "magenta")
            except hf.IllegalMoveError as error:
                say(hf.explain(error.violation, self.words.lang), "magenta")

    def prompt(self) -> str:
        wanted = {
            hf.Phase.DRAW: "draw or take" if self.rules.pickup_size else "draw",
            hf.Phase.ANSWER: "yes or no",
            hf.Phase.ROUND_OVER: "deal",
        }.get(self.state.phase, "meld or discard")
        return f"{self.words(wanted)}> "

    def obey(self, line: str) -> bool:
        """Carry out a typed line. False if it says to leave."""
        words, typed = self.words, line.strip().split(maxsplit=1)
        match [*(words.command(first.lower()) for first in typed[:1]), *typed[1:]]:
            case []:
                pass
            case ["quit" | "exit" | "q"]:
                return False
            case ["help" | "?"]:
                self.show_help()
            case ["hint"]:
                say(words("Try: {}", words.typed(self.bot_move())))
            case ["moves"]:
                moves = [coloured(words.typed(move)) for move in hf.legal_moves(self.state)]
                console.print(Columns(moves, padding=(0, 3), column_first=True))
            case ["table"]:
                self.show_table()
            case ["score"]:
                self.show_score()
            case ["rules"]:
                console.print(Markdown(hf.describe(self.state.rules, words.lang)))
            case ["undo"]:
                self.undo()
            case ["save", *name]:
                file = SaveFile(name[0]) if name else self.file
                if self.save(file):
                    say(words("Saved in {}.", file))
            case _:
                self.play(hf.parse_move(line, self.view, lang=words.lang))
                self.wait_for_bots()
        return True

    def bot_move(self) -> hf.Move:
        # A bot with no memory plays a resumed game just as it would have played the original.
        return HeuristicBot(self.state.ply).choose(hf.view(self.state, self.state.to_act))

    def play(self, move: hf.Move) -> None:
        before, self.state = self.state, hf.apply(self.state, move)
        self.undoable = [*self.undoable, before] if hf.can_undo(before, move) else []
        for event in hf.events(before, move, viewer=YOU):
            if not isinstance(event, hf.TurnStarted):
                say(f"  {event.line(self.names, self.team_names, lang=self.words.lang)}")

    def wait_for_bots(self) -> None:
        """Play on until it is your move. You call for every deal, so you see each round's end."""
        while self.state.to_act != YOU and not self.state.round_is_over:
            self.play(self.bot_move())
        self.save(self.file)
        self.show_table()

    def undo(self) -> None:
        if not self.undoable:
            refusal = "Only a meld of this turn that showed you no new card can be undone."
            say(self.words(refusal), "magenta")
            return
        self.state = self.undoable.pop()
        self.save(self.file)
        self.show_table()

    def show_help(self) -> None:
        grid = Table.grid(padding=(0, 3))
        for typed, meaning, option in HELP:
            if option is None or getattr(self.rules, option):
                grid.add_row(self.words.typed(typed), self.words(meaning))
        console.print(grid)

    def show_table(self) -> None:
        seen, width = self.view, console.width - 4
        table = render.text(
            seen, names=self.names, team_names=self.team_names, width=width, lang=self.words.lang
        )
        console.print(Panel(coloured(table), border_style="green"))
        if seen.round_is_over:
            self.show_score()

    def show_score(self) -> None:
        say(hf.score(self.view).sheet(self.names, self.team_names, lang=self.words.lang))

    def save(self, file: SaveFile) -> bool:
        try:
            file.store(self.state)
        except (OSError, ValueError) as error:  # ValueError is for a name that no file can have.
            say(self.words("Not saved in {}: {}. Try 'save FILE'.", file, error), "bold red")
            return False
        self.file = file
        return True

    def leave(self) -> None:
        """Save for the last time: in a temporary folder, if the game's own file will not do."""
        spare = SaveFile(os.path.join(tempfile.gettempdir(), f"handfoot-{uuid.uuid4()}.json"))
        if not (self.save(self.file) or self.save(spare)):
            sys.exit(1)
        say(self.words("The game is saved in {}.", self.file))


def open_game() -> Game:
    """The game that the command line asks for."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--save",
        default="handfoot-save.json",
        metavar="FILE",
        help="the game's file (default: %(default)s)",
    )
    house = parser.add_mutually_exclusive_group()
    house.add_argument("--preset", choices=hf.PRESETS, help="a new game's rules (default: basic)")
    house.add_argument("--rules", metavar="FILE", help="a new game's rule file, TOML or JSON")
    parser.add_argument("--seed", type=int, help="a new game's seed, to repeat a deal")
    parser.add_argument("--lang", choices=["en", "pt"], default="en", help="the language of play")
    options = parser.parse_args()

    file, words = SaveFile(options.save), Words(options.lang)
    elsewhere = words("To start a new game, name another file with --save.")
    try:
        state = file.load()
    except (OSError, hf.HandFootError) as error:
        problem = words("Cannot resume from {}: {}", file, error)
        sys.exit(f"{problem}\n{words('The file is unchanged.')} {elsewhere}")
    if state is not None:
        if (options.preset, options.rules, options.seed) != (None, None, None):
            sys.exit(words("{} already holds a game. {}", file, elsewhere))
        over = words("The game in {} is over. {}", file, elsewhere)
        say(over if state.is_over else words("Resuming {}.", file))
        return Game(state, file, words)
    try:
        named = hf.preset(options.preset or "basic")
        rules = named if options.rules is None else hf.load_rules(options.rules)
        state = hf.new_game(rules, seed=options.seed)
    except (OSError, hf.HandFootError) as error:
        sys.exit(words("Cannot start a game: {}", error))
    return Game(state, file, words)


def nearest_ascii(error: UnicodeError) -> tuple[str, int]:
    """What to print for characters that the terminal's encoding lacks."""
    if not isinstance(error, UnicodeEncodeError):
        raise error
    lacking = error.object[error.start : error.end].translate(str.maketrans("•♣♦♥♠", "*CDHS"))
    letters = (unicodedata.normalize("NFKD", letter)[0] for letter in lacking)  # Less any accent.
    return "".join(letter if letter.isascii() else "?" for letter in letters), error.end


def set_up_terminal() -> None:
    with contextlib.suppress(ImportError):
        import readline  # noqa: F401 (importing it gives input() arrow keys and a history)
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    if isinstance(sys.stdout, io.TextIOWrapper):
        codecs.register_error("nearest_ascii", nearest_ascii)
        sys.stdout.reconfigure(errors="nearest_ascii")
    # Being stopped, or having the window closed, saves the game as Ctrl-C does.
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)


def main() -> None:
    set_up_terminal()
    game = open_game()
    say(game.words("You are Human. Type 'help' for what you can do."))
    try:
        game.run()
    except (KeyboardInterrupt, EOFError):
        console.print()
    game.leave()


if __name__ == "__main__":
    with contextlib.suppress(KeyboardInterrupt):  # Before the game opens, or pressed twice.
        main()
