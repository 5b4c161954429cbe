"""What several commands read: rules, and stored games."""

import os

import handfoot as hf
from handfoot._basics.text import as_text
from handfoot._command.failures import CommandError, using
from handfoot._formats.stored import LONGEST_RECORD
from handfoot._language.catalogue import translator


def contents(file: str | os.PathLike[str]) -> bytes:
    """A file's bytes, or enough of them for any reader to see that there are too many."""
    with open(file, "rb") as opened:
        return opened.read(LONGEST_RECORD + 1)


def rules_in(file: str, players: int | None, lang: str) -> hf.Rules:
    """The rules in a file. If it names its players, `--players` may only agree."""
    with using(file, lang):
        rules = hf.parse_rules(contents(file), players=players)
    if players not in (None, rules.players):
        say = translator(lang)
        text = say(
            "{file} is for {count} players. Change that line of it, or leave out --players.",
            file=repr(file),
            count=rules.players,
        )
        raise CommandError(text)
    return rules


def from_any_json(data: bytes) -> hf.Record | hf.State:
    """A record, or else a bare state, as `to_json(state)` writes it."""
    return hf.from_json(hf.Record if '"moves"' in as_text(data) else hf.State, data)


def stored_game(file: str, lang: str) -> hf.Record | hf.State:
    """A record, as text or JSON, or a save."""
    with using(file, lang):
        data = contents(file)
        return from_any_json(data) if as_text(data).lstrip()[:1] == "{" else hf.parse_record(data)


def record_in(file: str, lang: str) -> hf.Record:
    stored = stored_game(file, lang)
    if isinstance(stored, hf.State):
        say = translator(lang)
        text = say("{file} holds a position, without the moves that led to it.", file=repr(file))
        raise CommandError(text)
    return stored


def valid_seat(seat: int, rules: hf.Rules, lang: str) -> int:
    if not 0 <= seat < rules.players:
        say = translator(lang)
        raise CommandError(say("--seat must be from 0 to {last}.", last=rules.players - 1))
    return seat
