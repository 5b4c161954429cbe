"""What can be typed in the terminal game, in the player's language."""

from collections.abc import Iterator
from difflib import get_close_matches

import handfoot as hf
from handfoot._formats.typed.vocabulary import VERBS, usual_word
from handfoot._language.catalogue import Translator, marked

# An example, what it does, and the option without which it is not offered.
_MOVES = (
    ("draw", marked("draw from the stock"), None),
    ("draw pile", marked("draw the top discard as one of your cards"), "draw_from_pile"),
    ("take 9 9", marked("take the pile with these cards"), "pickup_size"),
    ("take 9 9 depth 3", marked("take only three cards of the pile"), "smaller_pickups"),
    ("lay K K 2", marked("start a meld (suits are optional; JK is a joker)"), None),
    ("add 2 to K", marked("add to a meld, named by its rank or as #0"), None),
    ("discard 3H", marked("end your turn"), None),
    ("ask / yes / no", marked("ask your partner whether you may go out, or answer"), None),
    ("deal", marked("start the next round"), None),
)
_COMMANDS = {
    # Translators: The first of each pair is one word, which a player types in the terminal game.
    marked("hint"): marked("what a bot would do, and why"),
    marked("moves"): marked("every legal move"),
    marked("undo"): marked("take back a meld"),
    marked("table"): marked("show the table again"),
    marked("score"): marked("the score sheet"),
    marked("rules"): marked("the rules in play"),
    marked("help"): marked("this list"),
    marked("save"): marked("carry on in a new file"),
    marked("quit"): marked("leave (or Ctrl-C, Ctrl-D)"),
}


def help_rows(say: Translator, rules: hf.Rules) -> Iterator[tuple[str, str]]:
    """What to type under the rules of one round, and what it does."""
    for example, meaning, option in _MOVES:
        if option is None or getattr(rules, option):
            words = (usual_word(say, word) if word.islower() else word for word in example.split())
            yield " ".join(words), say(meaning)
    for command, meaning in _COMMANDS.items():
        yield say("save FILE") if command == "save" else say(command), say(meaning)


def command_named(say: Translator, word: str) -> str:
    """The command that a word names, in English, or else the word in lower case."""
    word = word.lower().rstrip(".,!?") or word
    return {say(command): command for command in _COMMANDS}.get(word, word)


def nearest_command(say: Translator, line: str) -> str | None:
    """The command that a line of one word may have meant, unless that is nearer to a move."""
    commands = [say(command) for command in _COMMANDS]
    verbs = [usual_word(say, verb) for verb in VERBS.values()]
    word = line.strip()[:40].lower()
    nearest = [] if " " in word else get_close_matches(word, commands + verbs, n=1, cutoff=0.7)
    return next((it for it in nearest if it in commands), None)
