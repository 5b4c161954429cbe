"""The game in a terminal: you at seat 0, and a bot at every other."""

import contextlib
import os
import re
import tempfile
import uuid
from collections.abc import Sequence

from rich.columns import Columns
from rich.console import Console
from rich.markdown import Markdown
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

import handfoot as hf
from handfoot import render
from handfoot._basics.names import namer
from handfoot._command.failures import CommandError, worded
from handfoot._command.save_file import Played, SaveFile, after, state_of
from handfoot._command.terminal_help import command_named, help_rows, nearest_command
from handfoot._formats.typed.vocabulary import as_typed
from handfoot._language.catalogue import translator
from handfoot._model.score_sheet import score_sheet
from handfoot.bots import HeuristicBot
from handfoot.bots._weights import Skill

YOU = 0
_LONGEST_NAME = 20  # What `render.text` shows whole.
_STYLES = {
    r"\b(10|[2-9JQKA])[DH]\b": "red",
    r"\b(2[CDHS]|JK)\b": "bold yellow",
    r"(?<!\w)#\d+": "cyan",
    r"^> .*": "bold",
}


def _coloured(words: str, style: str = "") -> Text:
    text = Text(words, style)
    for pattern, colour in _STYLES.items():
        text.highlight_regex(re.compile(pattern, re.MULTILINE), colour)
    return text


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # Rich would exit with 1, which here means an illegal move.


class Terminal:
    def __init__(self, game: Played, file: SaveFile, skill: Skill, lang: str) -> None:
        self.game, self.file, self.skill = game, file, skill
        self.lang, self.say = lang, translator(lang)
        # With markup off, nothing that is typed or read from a file can be taken for Rich's tags.
        self.console = _Console(markup=False, emoji=False, highlight=False)
        self.undoable: list[Played] = []
        name = namer("names", game.names if isinstance(game, hf.Game) else (), self.unnamed)
        self.names = [name(seat) for seat in range(self.state.rules.players)]
        # The table cuts a long name short, so a large team goes by its number.
        teams = self.state.rules.team_names(self.names, lang)
        self.team_names = teams if max(map(len, teams)) <= _LONGEST_NAME else ()

    def unnamed(self, seat: int) -> str:
        return self.say("Human") if seat == YOU else self.say("Bot {seat}", seat=seat)

    @property
    def state(self) -> hf.State:
        return state_of(self.game)

    @property
    def view(self) -> hf.View:
        return hf.view(self.state, YOU)

    @property
    def rules(self) -> hf.Rules:
        return self.state.rules.for_round(self.state.round)

    def run(self) -> None:
        """Play until the game ends or you leave."""
        try:
            self.greet()
            self.wait_for_bots()
            while not self.state.is_over and self.obey(input(f"{self.prompt()}> ")):
                pass
        except (KeyboardInterrupt, EOFError):
            self.console.print()
        finally:  # Also if the window has gone, and nothing more can be shown.
            self.leave()

    def greet(self) -> None:
        greeting = self.say(
            "You are {name}. The bots' skill is {skill}. Type 'help' for what you can do.",
            name=self.names[YOU],
            skill=self.skill,
        )
        self.show(greeting)

    def prompt(self) -> str:
        match self.state.phase:
            case hf.Phase.DRAW if self.rules.pickup_size:
                return self.say("draw or take")
            case hf.Phase.DRAW:
                return as_typed(self.say, hf.Draw())
            case hf.Phase.ANSWER:
                return self.say("yes or no")
            case hf.Phase.ROUND_OVER:
                return as_typed(self.say, hf.Deal())
        return self.say("meld or discard")

    def obey(self, line: str) -> bool:
        """Carry out a typed line. False if it says to leave."""
        typed = line.strip().split(maxsplit=1)
        match [*(command_named(self.say, first) for first in typed[:1]), *typed[1:]]:
            case []:
                pass
            case ["quit" | "exit" | "q"]:
                return False
            case ["help" | "?", *_]:
                self.show_help()
            case ["hint", *_]:
                self.show_hint()
            case ["moves", *_]:
                moves = [_coloured(as_typed(self.say, move)) for move in hf.legal_moves(self.state)]
                self.console.print(Columns(moves, padding=(0, 3), column_first=True))
            case ["table", *_]:
                self.show_table()
            case ["score", *_]:
                self.show_score()
            case ["rules", *_]:
                self.console.print(Markdown(hf.describe(self.state.rules, self.lang)))
            case ["undo", *_]:
                self.undo()
            case ["save", *name]:
                if self.save(SaveFile(name[0], self.say) if name else self.file):
                    self.show(self.say("The game is saved in {file}.", file=str(self.file)))
            case _:
                self.play_typed(line)
        return True

    def play_typed(self, line: str) -> None:
        try:
            moves = hf.parse_turn(line, self.view, self.lang)
            self.check(moves)
        except hf.ParseError as error:
            command = None if error.violation else nearest_command(self.say, line)
            guess = command and self.say("Did you mean {word}?", word=repr(command))
            self.show(guess or hf.explain(error, self.lang), "magenta")
        except hf.IllegalMoveError as error:
            self.show(hf.explain(error.violation, self.lang), "magenta")
        else:
            for move in moves:
                self.play(move)
            self.wait_for_bots()

    def check(self, moves: Sequence[hf.Move]) -> None:
        """A line is played whole or not at all. You call for each deal, whoever the dealer is."""
        state = self.state
        for move in moves:
            state = hf.apply(state, move, seat=None if state.round_is_over else YOU)

    def play(self, move: hf.Move) -> None:
        before, earlier = self.state, self.game
        self.game = after(earlier, move)
        self.undoable = [*self.undoable, earlier] if hf.can_undo(before, move) else []
        for event in hf.events(before, move, viewer=YOU):
            if not isinstance(event, hf.TurnStarted):
                self.show(f"  {event.line(self.names, self.team_names, lang=self.lang)}")

    def wait_for_bots(self) -> None:
        """Play on until it is your move, or until the round ends, so that you see its score."""
        while self.state.to_act != YOU and not self.state.round_is_over:
            # A bot with no memory plays a resumed game just as it would have played the original.
            bot = HeuristicBot(self.state.ply, self.skill)
            self.play(bot.choose(hf.view(self.state, self.state.to_act)))
        self.save(self.file)
        self.show_table()

    def undo(self) -> None:
        if not self.undoable:
            refusal = self.say(
                "Only a meld of this turn that showed you no new card can be undone."
            )
            self.show(refusal, "magenta")
            return
        self.game = self.undoable.pop()
        self.save(self.file)
        self.show_table()

    def show(self, words: str, style: str = "") -> None:
        self.console.print(_coloured(words, style))

    def show_help(self) -> None:
        grid = Table.grid(padding=(0, 3))
        for row in help_rows(self.say, self.rules):
            grid.add_row(*row)
        self.console.print(grid)

    def show_hint(self) -> None:
        # Between rounds the move is the dealer's, whose view then holds nothing new.
        seen = hf.view(self.state, self.state.to_act)
        hint = HeuristicBot(self.state.ply).suggest(seen, lang=self.lang)
        self.show(self.say("Try: {move}", move=as_typed(self.say, hint.move)))
        self.show(hint.message)

    def show_table(self) -> None:
        width = self.console.width - 4  # Less the panel's border.
        table = render.text(
            self.view, names=self.names, team_names=self.team_names, width=width, lang=self.lang
        )
        self.console.print(Panel(_coloured(table), border_style="green"))
        if self.state.round_is_over:
            self.show_score()

    def show_score(self) -> None:
        score, width = hf.score(self.view), self.console.width
        self.show(score_sheet(score, self.names, self.team_names, self.lang, width))

    def save(self, file: SaveFile) -> bool:
        try:
            file.store(self.game)
        except (OSError, ValueError) as error:  # ValueError is for a name that no file can have.
            warning = self.say(
                "Not saved in {file}: {problem} Try 'save FILE'.",
                file=str(file),
                problem=worded(error, self.lang),
            )
            with contextlib.suppress(OSError):  # A closed window must not stop the next try.
                self.show(warning, "bold red")
            return False
        self.file = file
        return True

    def leave(self) -> None:
        """Save for the last time: in a temporary folder, if the game's own file will not do."""
        spare = os.path.join(tempfile.gettempdir(), f"handfoot-{uuid.uuid4()}.json")
        if not (self.save(self.file) or self.save(SaveFile(spare, self.say))):
            raise CommandError(self.say("The game could not be saved."))
        self.show(self.say("The game is saved in {file}.", file=str(self.file)))
