"""What the commands read: rules, score pads and stored games."""

import os
import re
from collections.abc import Callable
from typing import TypeVar

import handfoot as hf
from handfoot._basics.text import as_text
from handfoot._command.failures import CommandError, using
from handfoot._formats.json.parsing import parsed
from handfoot._formats.score_pads import score_pad
from handfoot._formats.stored import LONGEST_RECORD, MOVES_HEADING, decoded
from handfoot._language.catalogue import marked, translator
from handfoot._language.phrases import phrase

_T = TypeVar("_T")
_GAME_IN_JSON = re.compile(r'"(moves|stock)"\s*+:\s*+\[')

# What gives a file away when it was handed to the wrong command, and what to say then.
_GAME = (
    re.compile(f"{MOVES_HEADING.pattern}|{_GAME_IN_JSON.pattern}", MOVES_HEADING.flags),
    marked("It looks like a stored game, which 'handfoot replay' or 'handfoot play' reads."),
)
_PAD = (
    re.compile(r"^\[\[rounds\.teams\]\]", re.MULTILINE),
    marked("It looks like a score pad, which 'handfoot score' reads."),
)


def contents(file: str | os.PathLike[str]) -> bytes:
    """A file's bytes, or enough of them for any reader to see that there are too many."""
    with open(file, "rb") as opened:
        return opened.read(LONGEST_RECORD + 1)


def _read(
    file: str, lang: str, reader: Callable[[bytes], _T], *others: tuple[re.Pattern[str], str]
) -> _T:
    """What a reader makes of a file. If it fails, the file may be of one of the other kinds."""
    with using(file, lang):
        data = contents(file)
        try:
            return reader(data)
        except hf.HandFootError:
            for sign, advice in others:
                if sign.search(as_text(data)):
                    raise hf.ParseError(phrase(advice)) from None
            raise


def rules_in(file: str, players: int | None, lang: str) -> hf.Rules:
    """The rules in a file. If it names its players, `--players` may only agree."""
    rules = _read(file, lang, lambda data: hf.parse_rules(data, players=players), _GAME, _PAD)
    if players not in (None, rules.players):
        say = translator(lang)
        text = say(
            "{file} is for {players} players. Change that line of it, or leave out --players.",
            file=repr(file),
            players=rules.players,
        )
        raise CommandError(text)
    return rules


def score_in(file: str, lang: str) -> hf.Score:
    return _read(file, lang, score_pad, _GAME)


def from_any_json(data: bytes) -> hf.Record | hf.State:
    """A record, or else a bare state, as `to_json(state)` writes it."""
    fields = parsed(decoded(data, LONGEST_RECORD))
    is_a_state = isinstance(fields, dict) and "players" in fields
    return hf.from_json(hf.State if is_a_state else hf.Record, data)


def _from_json_or_text(data: bytes) -> hf.Record | hf.State:
    """JSON with something pasted above it still goes to the reader that can say what is wrong."""
    text = as_text(data)
    is_json = text.lstrip()[:1] == "{" or (
        _GAME_IN_JSON.search(text) and not MOVES_HEADING.search(text)
    )
    return from_any_json(data) if is_json else hf.parse_record(data)


def stored_game(file: str, lang: str) -> hf.Record | hf.State:
    """A record, as text or JSON, or a save."""
    return _read(file, lang, _from_json_or_text, _PAD)


def game_in(file: str, lang: str) -> hf.Game:
    """The game that a record tells of."""
    stored = stored_game(file, lang)
    if isinstance(stored, hf.State):
        say = translator(lang)
        text = say("{file} holds a position, without the moves that led to it.", file=repr(file))
        raise CommandError(text)
    with using(file, lang):
        return hf.Game.from_record(stored)


def valid_seat(seat: int, rules: hf.Rules, lang: str) -> int:
    if not 0 <= seat < rules.players:
        say = translator(lang)
        raise CommandError(say("--seat must be from 0 to {last}.", last=rules.players - 1))
    return seat
