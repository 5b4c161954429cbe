"""A record as the plain text that people read and edit."""

import re
from collections.abc import Iterator

from handfoot._basics.arguments import shown
from handfoot._basics.errors import ParseError
from handfoot._engine.history.record import (
    Adjustment,
    Record,
    Step,
    steps_of,
    valid_record,
    with_steps,
)
from handfoot._formats.json.scalar_layouts import Number
from handfoot._formats.notation import parse_move
from handfoot._formats.record_heads import Setting, format_head, line_of, parse_head, settings_in
from handfoot._formats.stored import LONGEST_RECORD, MOST_MOVES, MOVES_HEADING, decoded, within
from handfoot._house.declaring import MOST_POINTS
from handfoot._language.phrases import on_line, phrase, placed
from handfoot._model.moves import Add, Deal, Take

_MOST_LINES = 2 * MOST_MOVES
_NUMBER, _POINTS = Number(), Number(-MOST_POINTS, MOST_POINTS)
_ADJUST = re.compile(
    r"adjust\s++team\s++([0-9]{1,9})\s++by\s++([+-]?[0-9]{1,9})\s*+(?:#.*)?", re.IGNORECASE
)
_LAST_ENTRY = 'last_entry = "{}: {}"  # So that a cut is noticed. Delete it to take moves out.'
# After a move, a # with a number is a meld. Were it a comment, `take 9H 9S #2` would be misread.
_COMMENT = re.compile(r"^#|#(?!\s*+-?\d)")


def format_record(record: Record) -> str:
    """The record as text: the seed, the rules, then one move a line. Save it as UTF-8.

    Raises:
        ParseError: If it is too long for `parse_record` to read back.
    """
    count = len(valid_record(record).moves) + len(record.adjustments)
    _limit(count)
    entries = list(_entries(record))
    last = [_LAST_ENTRY.format(count, entries[-1])] if count else []
    text = "\n".join([*format_head(record), "", *last, "[moves]", *entries, ""])
    within(LONGEST_RECORD, text)
    return text


def _entries(record: Record) -> Iterator[str]:
    round = 1
    yield "# Round 1"
    for step in steps_of(record):
        if isinstance(step, Adjustment):
            yield f"adjust team {step.team} by {step.points:+}"
            continue
        if isinstance(step, Deal):
            round += 1
            yield f"\n# Round {round}"
        elif isinstance(step, Add | Take):
            for number in (step.meld, step.depth if isinstance(step, Take) else None):
                _NUMBER.dump(number or 0)  # Refuses one too large to be read back.
        yield str(step)


def parse_record(text: str | bytes) -> Record:
    """Read what `format_record` writes, or a person does.

    Above the line `[moves]` stand `format`, `seed`, any `names` and `packs`, and the rules as in a
    rule file, so a `preset` will do. Below it are the moves, one a line, and any adjustments, as
    in `adjust team 0 by +100`. Blank lines and `#` comments may be anywhere.

    Raises:
        ParseError: If a line cannot be read, or moves that `format_record` wrote have been cut
            off. Its `path` names the line.
        InvalidRulesError: If a rule is unknown or cannot be played.
    """
    text = decoded(text, LONGEST_RECORD).replace("\r\n", "\n").replace("\r", "\n")
    if text.count("\n") > _MOST_LINES:
        raise ParseError(f"the text is too long: over {_MOST_LINES:,} lines")
    if not text.strip():
        raise ParseError(phrase("the text is empty"))
    if zeros := re.search("\0", text):  # They could hide in a comment, and lose the later moves.
        cause = phrase("the text is damaged: it has zero bytes, as a crash leaves")
        raise ParseError(cause, line_of(zeros))
    if text.lstrip().startswith("{"):
        raise ParseError("this looks like JSON, which from_json(Record, text) reads")
    marker = MOVES_HEADING.search(text)
    head = text[: marker.start()] if marker else text
    settings = settings_in(head)
    if marker is None:
        raise ParseError(phrase("the line '[moves]' is missing, between the rules and the moves"))
    start = parse_head(head, settings)
    steps = _steps(text[marker.end() :], head.count("\n") + 1, start.rules.team_count)
    if "last_entry" in settings:
        _check_whole(settings["last_entry"], len(steps), unended=text.rpartition("\n")[2])
    record = with_steps(start, steps.values())
    object.__setattr__(record, "_lines", tuple(steps))
    return record


def _check_whole(last_entry: Setting, count: int, unended: str) -> None:
    """Refuse a record that has lost its end. A person may well have added moves, or changed some.

    `unended` is the last line if it has no line end: `lay KH KS KD` may once have had a fourth.
    """
    if not (claim := re.fullmatch(r"([0-9]{1,9}):(.*)", last_entry.text)):
        raise ParseError(
            phrase('last_entry is a count and a move, as in "2: discard 3S"'), last_entry.line
        )
    written, last = int(claim[1]), claim[2].strip().lower()
    kept = unended.lower().strip()
    in_mid_line = count == written and kept and kept != last and last.startswith(kept)
    if count < written or in_mid_line:
        fault = phrase(
            "the record is cut short: it should reach entry {number}, {entry}. "
            "If that is meant, delete this line",
            number=written,
            entry=shown(claim[2].strip()),
        )
        raise ParseError(fault, last_entry.line)


def _steps(body: str, first_line: int, teams: int) -> dict[int, Step]:
    """The moves and adjustments, by the number of their line."""
    steps: dict[int, Step] = {}
    known: dict[str, Step] = {}  # A game repeats a few hundred moves.
    ply = 0
    for number, line in enumerate(body.split("\n"), first_line):
        words = _COMMENT.split(line.strip(), maxsplit=1)[0]
        if not words:
            continue
        try:
            if words[:6].lower() == "adjust":
                steps[number] = _adjustment(words, ply, teams)
            else:
                steps[number] = known.get(words) or known.setdefault(words, parse_move(words))
                ply += 1
        except ParseError as error:
            raise ParseError(placed(error._place, error._text), on_line(number)) from None
        _limit(len(steps))
    return steps


def _adjustment(words: str, ply: int, teams: int) -> Adjustment:
    if not (found := _ADJUST.fullmatch(words)):
        raise ParseError(
            phrase("write an adjustment as in 'adjust team 0 by +100', with digits alone")
        )
    Number(0, teams - 1).load(int(found[1]), "team")
    _POINTS.load(int(found[2]), "points")
    return Adjustment(ply, int(found[1]), int(found[2]))


def _limit(moves: int) -> None:
    if moves > MOST_MOVES:
        raise ParseError(f"a stored record has at most {MOST_MOVES:,} moves")
