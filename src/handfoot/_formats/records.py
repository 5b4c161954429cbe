"""A record as the plain text that people read and edit."""

import re
from collections.abc import Iterable, Iterator

from handfoot._basics.arguments import shown, whole
from handfoot._basics.errors import ParseError
from handfoot._engine.history.record import Record, valid_record
from handfoot._formats.json.scalar_layouts import Number
from handfoot._formats.json.stored_layouts import SEED, VERSION
from handfoot._formats.migration import with_last_entry
from handfoot._formats.notation import parse_move
from handfoot._formats.rule_files.files import parse_rules
from handfoot._formats.rule_files.template import toml_lines
from handfoot._formats.stored import (
    FORMAT,
    LONGEST_RECORD,
    MOST_MOVES,
    MOVES_HEADING,
    decoded,
    within,
)
from handfoot._house.rules import OPTIONS, Rules
from handfoot._model.moves import Add, Deal, Move, Take

_MOST_LINES = 2 * MOST_MOVES
_NUMBER = Number()
_TITLE = "# A game of Hand and Foot. The seed gives away every card: keep it from the players."
_SETTING = re.compile(
    r"^[^\S\n]*+(format|seed|last_entry)[^\S\n]*+=((?:\"[^\"\n]*+\"|[^#\n])*+).*",
    re.IGNORECASE | re.MULTILINE,
)
_LAST_ENTRY = 'last_entry = "{}: {}"  # So that a cut is noticed. Delete it to take moves out.'
_LONG_NUMBER = re.compile(r"^[^#\n]*?\d{10}", re.MULTILINE)
# After a move, a # with a number is a meld. Were it a comment, `take 9H 9S #2` would be misread.
_COMMENT = re.compile(r"^#|#(?!\s*+-?\d)")


def format_record(record: Record) -> str:
    """The record as text: the seed, the rules, then one move a line. `parse_record` reads it.

    Raises:
        ParseError: If it is too long to be read back.
    """
    _limit(len(valid_record(record).moves))
    rules = [line for o in OPTIONS for line in toml_lines(o.name, getattr(record.rules, o.name))]
    moves = list(_by_round(record.moves))
    count = [_LAST_ENTRY.format(len(record.moves), moves[-1])] if record.moves else []
    head = [_TITLE, f"format = {FORMAT}", f"seed = {record.seed}", "", *rules, "", *count]
    text = "\n".join([*head, "[moves]", *moves, ""])
    within(LONGEST_RECORD, text)
    return text


def _by_round(moves: Iterable[Move]) -> Iterator[str]:
    round = 1
    yield "# Round 1"
    for move in moves:
        if isinstance(move, Deal):
            round += 1
            yield f"\n# Round {round}"
        elif isinstance(move, Add | Take):
            for number in (move.meld, move.depth if isinstance(move, Take) else None):
                _NUMBER.dump(number or 0)  # Refuses one too large to be read back.
        yield str(move)


def parse_record(text: str | bytes) -> Record:
    """Read what `format_record` writes, or a person does.

    Above the line `[moves]` stand `format`, `seed` and the rules, as in a rule file, so a `preset`
    will do. Below it are the moves, one a line. Blank lines and `#` comments may be anywhere.

    Raises:
        ParseError: If a line cannot be read, or moves that `format_record` wrote have been cut
            off. Its `path` names the line.
        InvalidRulesError: If a rule is unknown or cannot be played.
    """
    text = decoded(text, LONGEST_RECORD).replace("\r\n", "\n").replace("\r", "\n")
    if text.count("\n") > _MOST_LINES:
        raise ParseError(f"the text is too long: over {_MOST_LINES:,} lines")
    if not text.strip():
        raise ParseError("the text is empty")
    if zeros := re.search("\0", text):  # They could hide in a comment, and lose the later moves.
        raise ParseError(
            "the text is damaged: it has zero bytes, as a crash leaves", _line_of(zeros)
        )
    if text.lstrip().startswith("{"):
        raise ParseError("this looks like JSON, which from_json(Record, text) reads")
    marker = MOVES_HEADING.search(text)
    head = with_last_entry(text[: marker.start()] if marker else text)
    settings = _settings(head)
    seed = whole("seed", SEED.load(*settings["seed"]))
    if marker is None:
        raise ParseError("the line '[moves]' is missing, between the rules and the moves")
    rules = _rules(_SETTING.sub(_for_the_rules, head))
    lines, moves = _moves(text[marker.end() :], first_line=head.count("\n") + 1)
    if "last_entry" in settings:
        _check_whole(*settings["last_entry"], len(moves), unended=text.rpartition("\n")[2])
    record = Record(rules, seed, moves)
    object.__setattr__(record, "_lines", tuple(lines))
    return record


def _settings(head: str) -> dict[str, tuple[str, str]]:
    """What stands above the moves and is no rule: the text of each, with its line."""
    found: dict[str, tuple[str, str]] = {}
    for setting in _SETTING.finditer(head):
        name, line = setting[1].lower(), _line_of(setting)
        if name in found:
            raise ParseError(f"{name} is given twice", line)
        found[name] = re.sub(r'^"(.*)"$', r"\1", setting[2].strip()), line
        if name == "format":
            _check_format(*found[name])
    for name, example in (("format", FORMAT), ("seed", 7)):
        if name not in found:
            raise ParseError(f"a record needs a line such as '{name} = {example}' above its moves")
    return found


def _for_the_rules(setting: re.Match[str]) -> str:
    """The rules need the format, which says what they start from, but not the seed."""
    return f"format = {setting[2].strip()}" if setting[1].lower() == "format" else ""


def _rules(head: str) -> Rules:
    if stray := _LONG_NUMBER.search(head):  # An error about the rules would quote it.
        cause = "no rule has so long a number. If it is the seed, keep that on its one line"
        raise ParseError(cause, _line_of(stray))
    return parse_rules(head)


def _check_whole(last_entry: str, line: str, count: int, unended: str) -> None:
    """Refuse a record that has lost its end. A person may well have added moves, or changed some.

    `unended` is the last line if it has no line end: `lay KH KS KD` may once have had a fourth.
    """
    if not (claim := re.fullmatch(r"([0-9]{1,9}):(.*)", last_entry)):
        raise ParseError('last_entry is a count and a move, as in "2: discard 3S"', line)
    written, last = int(claim[1]), claim[2].strip().lower()
    kept = unended.lower().strip()
    if count < written:
        fault = f"it was written with {written:,} entries, and has {count:,}"
    elif count == written and kept and kept != last and last.startswith(kept):
        fault = f"its last entry was {shown(last)}, and is {shown(kept)}"
    else:
        return
    raise ParseError(f"the record is cut short: {fault}. If that is meant, delete this line", line)


def _line_of(found: re.Match[str]) -> str:
    return "line " + str(found.string.count("\n", 0, found.start()) + 1)


def _check_format(written: str, path: str) -> None:
    if not re.fullmatch("[0-9]{1,9}", written):
        raise ParseError(f"the format is a whole number, such as {FORMAT}", path)
    VERSION.load(int(written), path)


def _moves(body: str, first_line: int) -> tuple[list[int], list[Move]]:
    lines: list[int] = []
    moves: list[Move] = []
    known: dict[str, Move] = {}  # A game repeats a few hundred moves.
    for number, line in enumerate(body.split("\n"), first_line):
        words = _COMMENT.split(line.strip(), maxsplit=1)[0]
        if not words:
            continue
        if words not in known:
            try:
                known[words] = parse_move(words)
            except ParseError as error:
                raise ParseError(str(error), f"line {number}") from None
        lines.append(number)
        moves.append(known[words])
        _limit(len(moves))
    return lines, moves


def _limit(moves: int) -> None:
    if moves > MOST_MOVES:
        raise ParseError(f"a stored record has at most {MOST_MOVES:,} moves")
