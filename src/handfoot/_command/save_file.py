"""The terminal game's file, which is never left half written and never takes another's place."""

import contextlib
import os
import tempfile
import zlib
from pathlib import Path

import handfoot as hf
from handfoot._command.failures import quoted_path
from handfoot._command.inputs import contents, from_any_json
from handfoot._language.catalogue import Translator

Played = hf.Game | hf.State
"""A game with its history, or without it if it was resumed from the save of a bare state."""


def state_of(game: Played) -> hf.State:
    return game.state if isinstance(game, hf.Game) else game


def after(game: Played, move: hf.Move) -> Played:
    return game.play(move) if isinstance(game, hf.Game) else hf.apply(game, move)


class SaveFile:
    """A file that is replaced whole or not at all, and only while it holds what we last saw."""

    def __init__(self, path: str, say: Translator) -> None:
        self._path = Path(os.path.expanduser(path))
        self.say = say
        self._last_seen: bytes | None = None

    def __str__(self) -> str:
        return quoted_path(str(self._path))

    def _contents(self) -> bytes | None:
        if not self._path.exists():
            return None
        if not self._path.is_file():
            raise OSError(self.say("It is not an ordinary file."))
        return contents(self._path)

    def load(self) -> Played | None:
        """The game in the file, or None if there is no file yet."""
        self._last_seen = self._contents()
        stored = None if self._last_seen is None else from_any_json(self._last_seen)
        return hf.Game.from_record(stored) if isinstance(stored, hf.Record) else stored

    def store(self, game: Played) -> None:
        data = hf.to_json(game.record if isinstance(game, hf.Game) else game).encode()
        if self._contents() not in (None, self._last_seen, data):
            raise OSError(self.say("It holds another game, or something else."))
        target = Path(os.path.realpath(self._path))  # Replacing a link would break it.
        mark = f".handfoot-{zlib.crc32(os.fsencode(target.name)):08x}-"
        for left_by_a_crash in target.parent.glob(f"{mark}*.tmp"):
            with contextlib.suppress(OSError):
                left_by_a_crash.unlink()
        # mkstemp's file is for its owner alone, as a save should be: it gives away every hand.
        handle, draft = tempfile.mkstemp(dir=target.parent, prefix=mark, suffix=".tmp")
        try:
            with open(handle, "wb") as file:
                file.write(data)
                file.flush()
                os.fsync(handle)
            os.replace(draft, target)
            self._last_seen = data
        finally:
            Path(draft).unlink(missing_ok=True)
